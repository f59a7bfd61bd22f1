"""Nothing that a seat can't see reaches its screen."""

import copy
from dataclasses import replace
from random import Random

import pytest

from kitgen.cli.terminal.display import Display
from kitgen.engine import OVER, Pile, Ruleset
from kitgen.engine.state import Happening
from kitgen.files.workspace import find_source
from kitgen.model import GameError
from kitgen.project.project import open_project
from kitgen.table.session import Session
from kitgen.table.sight import overheard, sight_of
from tests.support import ROOT

CARDS = ["talents/archer", "talents/spy", "talents/monk"]


def bundled(name):
    return open_project(find_source(name, ROOT))


@pytest.mark.parametrize("name", ["joseon", "flinch"])
def test_the_screen_is_the_same_however_the_hidden_cards_lie(name):
    project, rng, differed = bundled(name), Random(0), 0
    session = Session(project.game, project.rules, [None, None, "greedy"], 3)
    display = Display(session, "ko")
    while (question := session.advance()) and len(session.moves) < 250:
        state, move = session._state, rng.choice(list(question.moves))
        for seat in session.people:
            other = state.resample(seat, rng)
            differed += other.piles() != state.piles()
            screens = [list(display.table(sight_of(one, seat), seat, whole=True)) for one in (state, other)]
            assert screens[0] == screens[1]
            if seat == question.seat:
                assert {move: other.describe(move) for move in other.legal()} == question.moves
        session.choose(move)
    assert differed > 50


@pytest.mark.parametrize("name", ["joseon", "flinch"])
def test_a_hint_is_the_same_however_the_hidden_cards_lie(name):
    project = bundled(name)
    peeking = replace(project.rules, bots={"search": lambda state, _: Random(str(state.piles())).choice(state.legal())})
    session, hints = Session(project.game, peeking, [None, "random"], 1), set()
    assert len(session.advance().moves) > 2
    for seed in range(10):
        session._state = session._state.resample(0, Random(seed))
        hints.add(session.hint())
    assert len(hints) == 1


class Bare:
    """Each seat names a number, and the highest wins."""

    def __init__(self):
        self.to_move = self.turns = 0
        self.bids = []

    def legal(self):
        return [0, 1, 2]

    def apply(self, move):
        self.bids.append(move)
        self.turns += 1
        self.to_move = self.turns if self.turns < 3 else OVER

    def winners(self):
        return [seat for seat, bid in enumerate(self.bids) if bid == max(self.bids) and self.to_move == OVER]

    def copy(self):
        return copy.deepcopy(self)

    def resample(self, seat, rng):
        return self.copy()


class Sealed(Bare):
    def describe(self, move):
        return f"Bid {move}"


class Open(Sealed):
    def scores(self):
        return [*self.bids, 0, 0, 0][:3]


class Carded(Sealed):
    def __init__(self, seen_by):
        super().__init__()
        self.seen_by = seen_by

    def piles(self):
        laid = [CARDS[bid] for bid in self.bids[:1]]
        return [
            Pile("hand", 0, [card for card in CARDS if card not in laid], "owner"),
            Pile("bid", 0, laid, self.seen_by),
        ]


class Drafted(Carded):
    """What is left of the hand goes to the next seat, who can't tell from it what was taken."""

    def piles(self):
        hand, kept = super().piles()
        return [hand._replace(owner=self.turns), kept]


@pytest.mark.parametrize(
    ("state", "heard"),
    [
        (Bare(), None),
        (Sealed(), None),
        (Open(), "Bid 2"),
        (Carded("all"), "Bid 2"),
        (Carded("owner"), None),
        (Drafted("owner"), None),
    ],
)
def test_a_move_is_told_only_where_the_table_shows_it(state, heard):
    assert overheard(bundled("joseon").game, state, 2, 1) == heard


def session_of(kind, **rules):
    return Session(bundled("joseon").game, Ruleset(lambda *_: lambda _: kind(), **rules), ["random", None, "search"], 7)


def test_a_bare_state_can_be_played():
    session = session_of(Bare)
    question, display = session.advance(), Display(session, "en")
    assert list(display.news(session.news_for(1), 1)) == ["Seat 1 (random): (a move that you can't see)"]
    assert [line.strip() for line in display.choices(question)] == ["1) Move 0", "2) Move 1", "3) Move 2"]
    assert list(display.table(session.sight(1), 1)) == [] and session.hint() in question.moves
    session.choose(2)
    assert session.advance() is None and 1 in session.result()[0]


def test_people_are_not_taken_to_be_honest():
    tables = []
    Session(bundled("joseon").game, Ruleset(lambda _, table: tables.append(table) or str), [None, "random"], 0)
    assert tables[0].honest == {1}


def test_a_fault_goes_to_the_rules_with_the_seed_and_the_moves():
    class Faulty(Bare):
        def apply(self, move):
            super().apply(move // (self.turns != 1))

    def on_fault(*told):
        raise GameError(told)

    session = session_of(Faulty, on_fault=on_fault)
    session.advance()
    with pytest.raises(GameError) as raised:
        session.choose(2)
    fault, seed, number, moves = raised.value.findings[0]
    assert (type(fault), seed, number, len(moves), moves[-1]) == (ZeroDivisionError, 7, 0, 2, 2)


class Reacting(Bare):
    """Seat 0 attacks. Seat 1 is asked whether it blocks, if it holds a shield or if skipping it would show."""

    chronicle = None

    def __init__(self, table, shielded):
        super().__init__()
        self.asks, self.shielded = shielded or 1 not in table.honest, shielded

    def legal(self):
        return [1, 2] if self.to_move == 0 else [0, 1] if self.shielded else [0]

    def waiver(self):
        return 0 if self.to_move == 1 else None

    def apply(self, move):
        if self.to_move == 0:
            self.chronicle.append(Happening(0, "attacks", "attacks with a 2", frozenset({0})))
        self.to_move = 1 if self.to_move == 0 and self.asks else 0
        if self.to_move == 0:
            self.chronicle.append(Happening(None, "it hits"))


def attacked(defender, shielded):
    bots = {"greedy": lambda state, _: state.legal()[0]}
    rules = Ruleset(lambda _, table: lambda _: Reacting(table, shielded), bots=bots)
    session = Session(bundled("flinch").game, rules, [None, defender], 0)
    session.choose(2)
    return session


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_bots_no_takes_no_step_and_leaves_no_line_whether_or_not_it_could_have_said_yes(bot):
    for shielded in (True, False):
        session = attacked(bot, shielded)
        assert not session.is_busy and [news.words for news in session.news[0]] == ["attacks with a 2", "it hits"]


@pytest.mark.parametrize("shielded", [True, False])
def test_among_people_one_who_can_only_say_no_is_asked_all_the_same(shielded):
    session = attacked(None, shielded)
    assert session.advance().seat == 1 and [news.words for news in session.news[1]] == ["attacks"]


def test_where_nobody_can_foul_bots_are_asked_as_people_are():
    tables = []
    rules = Ruleset(lambda _, table: tables.append(table) or str, fouls=False)
    Session(bundled("flinch").game, rules, [None, "random"], 0)
    assert tables[0].honest == set()
