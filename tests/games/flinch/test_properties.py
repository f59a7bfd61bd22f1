"""What holds in every position of seeded games, and how the bots do."""

import pickle
from collections import Counter
from random import Random
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.engine import OVER, Diagnosed, Laid, Logged, Narrated, Scored, Table
from kitgen.engine.match import Match
from kitgen.games.flinch import RULES
from kitgen.games.flinch.bot import greedy
from kitgen.games.flinch.jam import is_jammed
from kitgen.games.flinch.moves import CALL_HIDDEN, CALL_ORDER, PASS
from kitgen.words import say
from tests.games.flinch.staging import flinch

TABLES = [
    (Table(2, frozenset({0, 1})), {}),
    (Table(3), {}),
    (Table(5, frozenset({1, 2})), {"jokers_wild": True}),
    (Table(4, frozenset({0})), {"stock_size": 27, "jokers_wild": True, "penalty_cards": 2}),
]


def positions(game, table, seed, most=500):
    """Random play, fouls included. Calls are made rarer, or they would end every game in a few turns."""
    rng = Random(seed)
    state = RULES.setup(game, table)(rng)
    for _ in range(most):
        if state.to_move == OVER:
            return
        yield state
        moves = state.legal()
        state.apply(PASS if PASS in moves and rng.random() < 0.85 else rng.choice(moves))


@pytest.fixture(params=TABLES, ids=["honest", "fouls", "two sets", "short of cards"])
def walk(request):
    table, rules = request.param
    return (state for seed in range(2) for state in positions(flinch(**rules), table, seed))


def layout(state):
    return [(pile.name, pile.owner, list(pile.cards)) for pile in state.piles()]


def seen_by(state, seat):
    return [
        list(pile.cards) if pile.seen_by == "all" or (pile.seen_by, pile.owner) == ("owner", seat) else len(pile.cards)
        for pile in state.piles()
    ]


def census(state):
    return Counter(key for pile in state.piles() for key in pile.cards)


def whole_deck(state):
    return Counter(card.key for designs in state.tables.designs.values() for card in designs)


def test_every_card_is_in_one_place_and_there_is_a_move_with_words(walk):
    for state in walk:
        assert census(state) == whole_deck(state)
        moves = state.legal()
        assert len(set(moves)) == len(moves) > 0
        assert say(state.describe(moves[0]), "ko") != say(state.describe(moves[0]), "en")


def test_a_copy_plays_alike_and_leaves_the_original_alone(walk):
    rng = Random(0)
    for state in walk:
        if rng.random() < 0.1:
            before, twins = layout(state), (state.copy(), state.copy())
            assert all(getattr(twins[0], name) == getattr(state, name) for name in ("idle", "last", "luck", "phase"))
            for _ in range(40):
                if twins[0].to_move != OVER:
                    move = rng.choice(twins[0].legal())
                    for twin in twins:
                        twin.apply(move)
            assert layout(state) == before
            assert layout(twins[0]) == layout(twins[1])


def test_hidden_cards_change_neither_the_view_nor_the_moves_nor_greedy(walk):
    for step, state in enumerate(walk):
        seat = state.to_move
        twin = state.resample(seat, Random(step))
        assert list(twin.legal()) == list(state.legal())
        assert greedy(twin, Random(step)) == greedy(state, Random(step))
        if step % 5 == 0:
            assert seen_by(twin, seat) == seen_by(state, seat) and census(twin) == census(state)
            assert layout(twin) != layout(state) or len(state.draw) < 10
            assert layout(twin.resample(seat, Random(0))) == layout(state.resample(seat, Random(0)))


def test_a_resample_keeps_what_all_have_seen():
    kept = 0
    for state in positions(flinch(), Table(3), seed=4):
        twin = state.resample(0, Random(1))
        for seat, other in zip(state.seats, twin.seats, strict=True):
            assert other.stock[: seat.seen_under] == seat.stock[: seat.seen_under]
            assert Counter(seat.shown) <= Counter(other.hand)
            kept += bool(seat.seen_under and seat.shown)
    assert kept


def test_greedy_never_fouls_or_guesses_though_it_may():
    for seed in range(10):
        rng = Random(seed)
        state = RULES.setup(flinch(jokers_wild=seed % 2), Table(3))(rng)
        while state.to_move != OVER:
            move = greedy(state, rng)
            assert move in state.legal() and move not in (CALL_ORDER, CALL_HIDDEN)
            if PASS in state.legal():
                assert not state.out_of_order and not state.one_seen and 1 not in state.seats[state.player].hand
            state.apply(move)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    counts=st.lists(st.integers(0, 6), min_size=15, max_size=15) | st.just([0] * 15) | st.just([40] + [0] * 14),
    players=st.integers(1, 6),
    rules=st.fixed_dictionaries(
        dict.fromkeys(("stock_size", "hand_size", "reserve_slots", "players_per_set"), st.integers(1, 7))
        | {"jokers_wild": st.booleans()}
    ),
)
def test_any_data_plays_to_an_end(counts, players, rules):
    game, rng = flinch(dict(enumerate(counts, 1)), **rules), Random(0)
    state = RULES.setup(game, Table(players, frozenset(range(players))))(rng)
    while state.to_move != OVER:
        move = greedy(state, rng)
        assert move in state.legal() and state.turns < 500 * players
        state.apply(move)
    assert census(state) == whole_deck(state)
    if not state.winners():
        dealt = any(counts) and players * (rules["stock_size"] + rules["hand_size"]) <= sum(whole_deck(state).values())
        assert (state.why_stuck().key != "flinch.stuck-deal") == dealt
        assert not dealt or is_jammed(state)
    for example in RULES.examples.values():
        example(game)


def outcomes(bots, games=100, **changes):
    return list(Match(flinch(**changes), RULES, bots).play(range(games)))


@pytest.mark.parametrize("players", range(2, 9))
def test_greedy_finishes_at_every_table(players):
    played = outcomes(("greedy",) * players)
    assert all(outcome.winners for outcome in played)
    assert 55 < median(outcome.turns for outcome in played) < (75 if players <= 4 else 100)


@pytest.mark.parametrize("bots", [("greedy", "random"), ("random", "greedy")])
def test_greedy_beats_random(bots):
    assert sum(outcome.winners == (bots.index("greedy"),) for outcome in outcomes(bots)) > 70


@pytest.mark.parametrize("changes", [{"stock_size": 28}, {"counts": {7: 0}}, {"counts": {1: 0}}, {"stock_size": 40}])
def test_a_hopeless_game_ends_soon_and_says_why(changes):
    played = outcomes(("greedy",) * 4, 30, **changes)
    assert sum(outcome.stuck is not None for outcome in played) > 20
    assert max(outcome.turns for outcome in played) < 600


def test_the_rules_travel_to_a_worker_and_offer_every_protocol():
    state = pickle.loads(pickle.dumps(RULES)).setup(flinch(), Table(2))(Random(0))
    assert all(isinstance(state, protocol) for protocol in (Laid, Narrated, Scored, Diagnosed, Logged))
