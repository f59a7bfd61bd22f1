from random import Random

import pytest

from kitgen.engine import OVER, Table
from kitgen.engine.bots import bot_named, random_bot
from kitgen.engine.match import Match
from kitgen.engine.search import Search
from kitgen.files.workspace import find_source
from kitgen.project.project import open_project
from tests.lab.toy import Bare
from tests.support import ROOT


class Doors:
    """A prize lies behind one of four doors, and the one seat may not know which."""

    def __init__(self, prize):
        self.prize, self.opened, self.to_move, self.turns = prize, None, 0, 0

    def legal(self):
        return range(4)

    def apply(self, move):
        self.opened, self.to_move, self.turns = move, OVER, 1

    def winners(self):
        return [0] * (self.opened == self.prize)

    def copy(self):
        return Doors(self.prize)

    def resample(self, seat, rng):
        return Doors(rng.randrange(4))


class Nim:
    """Take one or two; whoever takes the last wins. The only good move leaves a multiple of three."""

    def __init__(self, left, to_move=0, turns=0):
        self.left, self.to_move, self.turns = left, to_move, turns

    def legal(self):
        return (1, 2)[: self.left]

    def apply(self, move):
        self.left, self.turns = self.left - move, self.turns + 1
        self.to_move = self.turns % 2 if self.left else OVER

    def winners(self):
        return [] if self.left else [(self.turns - 1) % 2]

    def copy(self):
        return Nim(self.left, self.to_move, self.turns)

    def resample(self, seat, rng):
        return self.copy()


def bundled(name):
    project = open_project(find_source(name, ROOT))
    return project.game, project.rules


def test_a_hidden_card_never_sways_it():
    search = Search(random_bot, guided=False)
    for seed in range(20):
        assert len({search(Doors(prize), Random(seed)) for prize in range(4)}) == 1


@pytest.mark.parametrize("left", [4, 5, 7, 8])
def test_it_finds_the_one_good_move_of_a_game_that_it_was_never_told_of(left):
    search = Search(random_bot, guided=False, iterations=1200)
    assert {search(Nim(left), Random(seed)) for seed in range(5)} == {left % 3}


def test_it_overrules_a_guide_that_is_wrong():
    search = Search(lambda state, rng: 1, guided=True, iterations=40)
    assert search(Nim(2), Random(0)) == 2


def test_it_gambles_when_only_luck_can_win_and_not_when_ahead():
    def last_move(head_start):
        state = Bare({"head_start": head_start, "rounds": 1, "breaks_at": None}, 2, Random(0))
        state.apply(0)
        return Search(random_bot, guided=False)(state, Random(1))

    assert (last_move(2), last_move(-1)) == (1, 0)


@pytest.mark.parametrize("name", ["flinch", "joseon"])
def test_in_a_bundled_game_it_moves_alike_whatever_is_hidden_and_leaves_the_position_alone(name):
    game, rules = bundled(name)
    search, rng = bot_named(rules, "search:12"), Random(3)
    state, asked = rules.setup(game, Table(2))(rng), 0
    while state.to_move != OVER and asked < 15:
        if len(state.legal()) > 1 and rng.random() < 0.3:
            before, twin = state.piles(), state.resample(state.to_move, rng)
            assert search(state, Random(asked)) == search(twin, Random(asked))
            assert state.piles() == before != twin.piles()
            asked += 1
        state.apply(rules.bots["greedy"](state, rng))
    assert asked > 5


@pytest.mark.parametrize("name", ["flinch", "joseon"])
def test_a_seed_and_a_budget_repeat_its_games(name):
    match = Match(*bundled(name), ("search:8", "greedy"), seed=5)
    assert list(match.play(range(2))) == list(match.play(range(2)))
