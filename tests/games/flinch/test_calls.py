"""Fouls, and calling "Flinch!" on them."""

from random import Random

import pytest

from kitgen.engine import OVER
from kitgen.games.flinch.bot import greedy
from kitgen.games.flinch.moves import CALL_HIDDEN, CALL_ORDER, END, FROM_HAND, FROM_RESERVE, LAY, PASS, STOP, move_of
from kitgen.games.flinch.position import Cards
from tests.games.flinch.staging import play, staged

CALLER = Cards([14, 13], [12, 12])
FULL = [[9], [10], [11], [12], [13]]
LAY_NINE = move_of(LAY, 9, 0)


def stocks(state):
    return [seat.stock for seat in state.seats]


def test_a_hidden_one_costs_a_stock_card_and_shows_the_hand():
    state = play(staged(Cards([7, 8], [1, 9]), CALLER, fouls=(0, 1)), STOP, LAY_NINE, CALL_HIDDEN)
    assert stocks(state) == [[13, 7, 8], [14]]
    assert (state.seats[0].shown, state.player, state.turns) == ((1,), 1, 1)


@pytest.mark.parametrize("call", [CALL_HIDDEN, CALL_ORDER])
def test_a_wrong_call_does_the_reverse_and_play_goes_on(call):
    state = play(staged(Cards([7, 8], [5, 9]), CALLER, CALLER, fouls=(0, 2)), LAY_NINE, call)
    assert stocks(state) == [[7], [14, 13], [8, 14, 13]]
    assert (state.seats[0].reserve[0], state.to_move) == ((9,), 1)


def test_cards_drawn_as_the_turn_ends_do_not_count():
    state = play(staged(Cards([7, 8], [9]), CALLER, fouls=(0, 1), draw=[1] * 5), LAY_NINE, CALL_HIDDEN)
    assert stocks(state) == [[7], [8, 14, 13]]
    assert (state.seats[0].hand, state.seats[0].shown) == ([1] * 5, ())


@pytest.mark.parametrize(
    ("cards", "ending"),
    [
        (Cards([7, 8], [9], [[1], *FULL[1:]]), END),
        (Cards([7, 8], [9], [[1], *FULL[1:]]), LAY_NINE),
        (Cards([7, 8], [1, 9]), move_of(LAY, 1, 0)),
    ],
    ids=["left on the reserve", "covered", "laid on the reserve"],
)
def test_a_one_in_plain_sight_is_called_by_an_honest_seat(cards, ending):
    state = play(staged(cards, CALLER, fouls=(0,)), STOP, ending)
    assert list(state.legal()) == [PASS, CALL_HIDDEN]
    assert stocks(play(state, greedy(state, Random(0)))) == [[13, 7, 8], [14]]


def test_a_one_that_the_last_card_only_just_unlocked_is_no_foul():
    state = play(staged(Cards([7, 8], [9, 5], [[1], *FULL[2:]]), CALLER, fouls=(0, 1)), move_of(LAY, 9, 4), CALL_HIDDEN)
    assert stocks(state) == [[7], [8, 14, 13]]


def test_too_late_once_the_next_turn_has_begun():
    state = play(staged(Cards([7, 8], [1, 9]), CALLER, fouls=(0, 1)), STOP, LAY_NINE, PASS)
    assert state.player == 1 and CALL_HIDDEN not in state.legal()


@pytest.mark.parametrize("foul", [move_of(FROM_HAND, 15), move_of(FROM_RESERVE, 15, 0)])
def test_out_of_order_the_card_goes_back_before_any_draw_or_clearing_and_the_caller_takes_the_turn(foul):
    state = staged(Cards([7, 4], [15], [[15], *FULL[1:]]), CALLER, CALLER, piles=[3, 14], fouls=(0,))
    before = state.copy()
    play(state, foul, PASS, CALL_ORDER)
    assert stocks(state) == [[13, 7, 4], [14, 13], [14]]
    assert (state.seats[0].hand, state.seats[0].reserve) == ([15], before.seats[0].reserve)
    assert (state.waiting, state.wanted, state.draw, state.aside) == (before.waiting, before.wanted, before.draw, ())
    assert (state.player, state.to_move, state.turns) == (2, 2, 1)


def test_a_foul_that_nobody_calls_stands():
    state = play(staged(Cards([7, 4], [15]), CALLER, piles=[3, 14], fouls=(0,)), move_of(FROM_HAND, 15), PASS)
    assert (state.to_move, len(state.seats[0].hand), len(state.aside)) == (0, 5, 1)


def test_ending_the_turn_on_a_playable_stock_card_is_out_of_order():
    state = play(staged(Cards([7, 4], [9]), CALLER, piles=[3], fouls=(0,)), STOP, LAY_NINE, CALL_ORDER)
    assert stocks(state) == [[13, 7, 4], [14]]
    assert (state.seats[0].hand, state.seats[0].reserve[0], state.player) == ([9], (), 1)


def test_of_several_callers_the_nearest_on_the_left_counts():
    state = play(staged(Cards([7, 8], [1, 9]), CALLER, CALLER, fouls=(0, 1, 2)), STOP, LAY_NINE)
    assert state.to_move == 1
    assert stocks(play(state, CALL_HIDDEN)) == [[13, 7, 8], [14], [14, 13]]
    assert CALL_HIDDEN not in state.legal()


@pytest.mark.parametrize(("hand", "moves", "winner"), [([1, 9], [STOP, LAY_NINE], 1), ([5, 9], [LAY_NINE], 0)])
def test_giving_away_the_last_stock_card_wins(hand, moves, winner):
    state = play(staged(Cards([8], hand), Cards([13], [12]), fouls=(0, 1)), *moves, CALL_HIDDEN)
    assert (state.to_move, state.winners()) == (OVER, (winner,))


def test_the_penalty_is_a_number_of_the_rules():
    state = staged(Cards([8], [1, 9]), Cards([14, 13, 12], [12]), fouls=(0, 1), penalty_cards=2)
    assert stocks(play(state, STOP, LAY_NINE, CALL_HIDDEN)) == [[13, 12, 8], [14]]


@pytest.mark.parametrize(("fouls", "asked"), [((0,), False), ((0, 1), True)])
def test_being_asked_tells_nothing_of_the_hand(fouls, asked):
    guilty = play(staged(Cards([7, 8], [1, 9]), CALLER, fouls=fouls), STOP, LAY_NINE)
    innocent = play(staged(Cards([7, 8], [5, 9]), CALLER, fouls=fouls), LAY_NINE)
    assert list(guilty.legal()) == list(innocent.legal())
    assert (PASS in guilty.legal()) is asked
    assert greedy(guilty, Random(0)) != CALL_HIDDEN
