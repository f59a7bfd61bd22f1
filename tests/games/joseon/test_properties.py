"""What must hold after every move of any game, with the bundled data and with odd data."""

import pickle
from collections import Counter
from random import Random

import pytest

from kitgen.engine import OVER, Diagnosed, Laid, Logged, Narrated, Scored, Table
from kitgen.engine.bots import random_bot
from kitgen.engine.match import Match
from kitgen.rulefile.runtime.greedy import greedy
from kitgen.words import say
from tests.games.joseon import table as staged
from tests.games.joseon.table import bundled, card, edited, every, every_effect, rules

RULES = bundled().rules
PLAYED = ("talents", "quests", "treasures", "crown")


def positions(game, players, seed, most=700):
    """Bots of both kinds, and half the seats asked as people would be."""
    rng = Random(seed)
    state = RULES.setup(game, Table(players, frozenset(range(seed % 2, players, 2))))(rng)
    for _ in range(most):
        yield state
        if state.to_move == OVER:
            return
        state.apply((greedy if rng.random() < 0.5 else random_bot)(state, rng))


def view(state, seat):
    return [
        (pile.name, pile.owner, list(pile.cards) if pile.seen_by == "all" or pile.owner == seat else len(pile.cards))
        for pile in state.piles()
    ]


def assert_sound(state, game):
    laid = Counter(key for pile in state.piles() for key in pile.cards)
    assert laid == {one.key: one.count for one in game.cards() if one.count and one.deck in PLAYED}
    assert min(state.scores()) >= 0
    moves = state.legal()
    assert len(set(moves)) == len(moves) and bool(moves) == (state.to_move != OVER)
    assert sorted(state.copy().legal()) == sorted(moves)


@pytest.mark.parametrize("seed", range(6))
def test_every_card_is_in_one_place_and_there_is_a_move(seed):
    for state in positions(bundled().game, 2 + seed % 3, seed):
        assert_sound(state, bundled().game)
    assert state.to_move == OVER


ODD = {
    "spent-officials": {"game": rules(spend_officials=True, crown_fame=1), "talents": every(needs_fame=0)},
    "common-effects": {"talents": every_effect("talents"), "quests": card("bandits", needs={"wanderer": 1, "monk": 1})},
    "dark-effects": {"talents": every_effect("talents", group="dark"), "game": rules(dark_cost=3, start_fame=4)},
    "official-effects": {"talents": every_effect("talents", group="official"), "game": rules(crown_fame=0)},
    "treasure-effects": {"treasures": every_effect("treasures"), "quests": every(reward={"fame": 1, "treasure": 3})},
    "no-talents": {"talents": every(count=0)},
    "few-talents": {"talents": every(count=1), "game": rules(crown_fame=1)},
    "no-quests": {"quests": list.clear},
    "twin-quests": {"quests": every(count=3), "game": rules(open_quests=20, start_hand=0)},
    "nothing-else": {"treasures": list.clear, "crown": list.clear, "boards": list.clear},
    "one-sided-crowns": {
        "crown": card("crown", back="", count=2),
        "game": rules(win_fame=9, hand_limits=[{"from": 3, "cards": 2}]),
    },
    "only-words": {
        "talents": card("archer", abilities=[{"text": "Shoot"}]),
        "quests": card("bandits", needs="", reward=""),
        "treasures": every(abilities=[], text="Shine"),
    },
    "won-already": {"game": rules(win_fame=1, start_fame=5)},
}


@pytest.mark.parametrize("name", ODD)
def test_odd_data_plays_and_is_shown(tmp_path, name):
    project = edited(tmp_path, **ODD[name])
    assert project.shown is not None
    for example in RULES.examples.values():
        example(project.shown)
    for players in (2, 4):
        for state in positions(project.game, players, players, most=150):
            assert_sound(state, project.game)
        assert say(state.why_stuck(), "ko")


@pytest.mark.parametrize("seed", range(3))
def test_a_copy_is_whole_and_independent(seed):
    for state in positions(bundled().game, 3, seed):
        if state.to_move == OVER:
            break
        before, one, other = state.piles(), state.copy(), state.copy()
        assert (one.piles(), one.gauges(), one.legal()) == (before, state.gauges(), state.legal())
        for twin in (one, other):
            rng = Random(0)
            for _ in range(5):
                if twin.to_move != OVER:
                    twin.apply(random_bot(twin, rng))
        assert one.piles() == other.piles() and state.piles() == before


@pytest.mark.parametrize("seed", range(4))
def test_hidden_cards_change_neither_the_view_nor_greedys_choice(seed):
    changed = 0
    for number, state in enumerate(positions(bundled().game, 2 + seed % 3, seed)):
        seat = state.to_move
        if seat == OVER:
            break
        other = state.resample(seat, Random(number))
        assert_sound(other, bundled().game)
        assert view(other, seat) == view(state, seat)
        assert list(other.legal()) == list(state.legal())
        assert greedy(other, Random(1)) == greedy(state, Random(1))
        assert other.resample(seat, Random(2)).piles() == state.resample(seat, Random(2)).piles()
        changed += other.piles() != state.piles()
    assert changed == number


def test_only_the_searching_seat_keeps_the_deck():
    table = staged.Table()
    table.set_fame(10)
    table.crown(0)
    table.give(0, "minister", "judge")
    table.give(1, "general")
    table.use("minister")
    deck = table.pile("deck")
    kept = [sorted(table.state.resample(seat, Random(1)).z[deck]) == sorted(table.state.z[deck]) for seat in (0, 1)]
    assert kept == [True, False]


def test_every_move_and_pile_has_words_and_moves_differ_in_them():
    for seed in range(3):
        for state in positions(bundled().game, 3, seed):
            said = [say(state.describe(move), "ko") for move in state.legal()]
            assert len(set(said)) == len(said)
        assert all(say(pile.name, "en") for pile in state.piles())
    assert all(isinstance(state, protocol) for protocol in (Laid, Narrated, Scored, Diagnosed, Logged))


def test_greedy_uses_every_ability_block_treasure_and_side():
    game, unseen = bundled().game, {"king", "traitor"}
    for one in bundled().shown.cards():
        unseen |= {one.key for ability in one.fields.get("abilities", ()) if ability["played"] or ability["reacts"]}
    for seed in range(1000):
        rng, players = Random(seed), 2 if seed % 10 else 3
        state = RULES.setup(game, Table(players, frozenset(range(players))))(rng)
        state.log = []
        while state.to_move != OVER:
            state.apply(greedy(state, rng))
        if not (unseen := unseen - {event.subject for event in state.log if event.kind in ("activated", "chose")}):
            break
    assert unseen == set()


def test_greedy_breaks_ties_at_random():
    table = staged.Table(3)
    table.set_fame(0, 5, 5)
    table.give(0, "storyteller")
    table.use("storyteller")
    assert len({greedy(table.state, Random(seed)) for seed in range(20)}) == 2


def test_the_log_tells_the_game_and_copies_keep_none():
    rng = Random(3)
    state = RULES.setup(bundled().game, Table(4))(rng)
    state.log = []
    while state.to_move != OVER:
        state.apply(greedy(state, rng))
    kinds = Counter(event.kind for event in state.log)
    assert kinds["shown"] >= kinds["removed"] > 0 and all(
        kinds[kind] for kind in ("drawn", "used", "reshuffle", "chose")
    )
    assert all(bundled().game.card(event.subject) for event in state.log if event.kind in ("drawn", "used", "shown"))
    assert state.copy().log is None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_greedy_games_end_in_the_intended_time_also_in_a_worker(players):
    game = bundled().game
    match = pickle.loads(pickle.dumps(Match(game, RULES, ("greedy",) * players)))
    outcomes = sorted(match.play(range(60)), key=lambda outcome: outcome.turns)
    assert all(outcome.winners for outcome in outcomes)
    assert game.about["rounds"]["min"] <= outcomes[30].turns / players <= game.about["rounds"]["max"]


@pytest.mark.parametrize("bots", [("greedy", "random"), ("random", "greedy")])
def test_greedy_beats_random(bots):
    outcomes = Match(bundled().game, RULES, bots).play(range(50))
    assert sum(outcome.winners == (bots.index("greedy"),) for outcome in outcomes) >= 45
