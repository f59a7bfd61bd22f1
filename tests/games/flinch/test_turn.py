"""The deal, the opening and a turn, rule by rule."""

from random import Random

import pytest

from kitgen.engine import OVER, Table
from kitgen.games.flinch import RULES
from kitgen.games.flinch.data import JOKER
from kitgen.games.flinch.moves import END, FROM_HAND, FROM_RESERVE, FROM_STOCK, JOKER_FROM_HAND, LAY, STOP, move_of
from kitgen.games.flinch.opening import open_play
from kitgen.games.flinch.position import Cards
from kitgen.words import say
from tests.games.flinch.staging import flinch, play, staged

OTHER = Cards([14, 14], [13, 13])
FULL = [[9], [10], [11], [12], [13]]


def dealt(players, **rules):
    return RULES.setup(flinch(**rules), Table(players))(Random(1))


@pytest.mark.parametrize(("players", "cards"), [(2, 135), (4, 135), (5, 270), (8, 270)])
def test_the_deal_uses_a_set_for_every_four_and_no_jokers(players, cards):
    state = dealt(players)
    assert [(len(seat.stock), len(seat.hand), len(seat.reserve)) for seat in state.seats] == [(10, 5, 5)] * players
    keys = [key for pile in state.piles() for key in pile.cards]
    assert len(keys) == cards and "jokers/joker" not in keys


def test_the_variant_shuffles_the_jokers_in():
    assert [key for pile in dealt(2, jokers_wild=True).piles() for key in pile.cards].count("jokers/joker") == 9


@pytest.mark.parametrize("holder", [Cards([5], [1, 9]), Cards([5, 1], [9])], ids=["hand", "stock"])
def test_the_first_holder_of_a_one_starts_and_must_play_it(holder):
    state = staged(Cards([1, 5], [9]), holder, Cards([5], [1]), fouls=(0, 1, 2))
    open_play(state)
    assert state.to_move == 1
    assert list(state.legal()) in ([move_of(FROM_HAND, 1)], [move_of(FROM_STOCK, 1)])


def test_with_no_one_all_lay_their_hands_out_and_the_question_is_not_put_again():
    state = staged(Cards([9], [2, 3, 4]), Cards([9], [5, 6, 7]), draw=[1, 8, 8, 9, 9, 9], hand_size=3, reserve_slots=2)
    open_play(state)
    assert [seat.reserve for seat in state.seats] == [[(2, 4), (3,)], [(5, 7), (6,)]]
    assert [seat.hand for seat in state.seats] == [[9, 9, 9], [1, 8, 8]]
    assert state.to_move == 0


def test_a_card_goes_only_on_the_number_below_it_and_may_be_held_back():
    state = staged(Cards([12], [3, 4, 5, 8]), OTHER, piles=[3, 7])
    assert set(state.legal()) == {move_of(FROM_HAND, 4), move_of(FROM_HAND, 8), STOP}
    assert set(play(state, move_of(FROM_HAND, 4)).legal()) == {move_of(FROM_HAND, 5), move_of(FROM_HAND, 8), STOP}


def test_every_one_starts_a_pile_and_must_be_played():
    state = staged(Cards([12], [1, 1, 9]), OTHER, piles=[1])
    for _ in range(2):
        assert list(state.legal()) == [move_of(FROM_HAND, 1)]
        state.apply(move_of(FROM_HAND, 1))
    assert len(state.waiting[2]) == 3


def test_a_one_on_the_reserve_must_be_played_only_while_it_is_open():
    assert list(staged(Cards([12], [9], [[1], *FULL[1:]]), OTHER).legal()) == [move_of(FROM_RESERVE, 1, 0)]
    assert list(staged(Cards([12], [9], [[1]]), OTHER).legal()) == [move_of(LAY, 9, 1)]


def test_the_stock_goes_first_and_its_next_card_is_turned_up_at_once():
    state = staged(Cards([9, 5, 4], [1, 4, 5]), OTHER, piles=[3])
    for number in (4, 5):
        assert list(state.legal()) == [move_of(FROM_STOCK, number)]
        state.apply(move_of(FROM_STOCK, number))
    assert list(state.legal()) == [move_of(FROM_HAND, 1)]


def test_emptying_a_slot_locks_the_reserve_in_mid_turn():
    state = play(staged(Cards([12], [9], [[4], [5], *FULL[2:]]), OTHER, piles=[3]), move_of(FROM_RESERVE, 4, 0))
    assert list(state.legal()) == [move_of(LAY, 9, 0)]


def test_a_reserve_pile_gives_its_cards_from_the_top():
    state = staged(Cards([12], [9], [[5, 4], *FULL[1:]]), OTHER, piles=[3, 4])
    assert move_of(FROM_RESERVE, 5, 0) not in state.legal()
    assert move_of(FROM_RESERVE, 5, 0) in play(state, move_of(FROM_RESERVE, 4, 0)).legal()


def test_a_hand_is_refilled_only_when_empty_and_the_turn_goes_on():
    state = play(staged(Cards([12], [4, 5]), OTHER, piles=[3]), move_of(FROM_HAND, 4))
    assert state.seats[0].hand == [5]
    play(state, move_of(FROM_HAND, 5))
    assert (len(state.seats[0].hand), state.to_move, state.turns) == (5, 0, 0)


def test_laying_the_last_card_draws_a_hand_and_still_ends_the_turn():
    state = play(staged(Cards([12], [9]), OTHER, draw=[1] * 5), move_of(LAY, 9, 0))
    assert (state.seats[0].hand, state.to_move, state.turns) == ([1] * 5, 1, 1)


def test_an_empty_slot_is_filled_first_and_a_full_reserve_makes_laying_optional():
    assert list(staged(Cards([12], [8], FULL[:4]), OTHER).legal()) == [move_of(LAY, 8, 4)]
    assert set(staged(Cards([12], [8], FULL), OTHER).legal()) == {END, *(move_of(LAY, 8, slot) for slot in range(5))}


def test_a_finished_pile_is_set_aside_and_becomes_the_next_draw_pile():
    state = play(staged(Cards([12], [15]), OTHER, piles=[14], draw=[9, 9]), move_of(FROM_HAND, 15))
    hand = state.seats[0].hand
    assert len(hand) == 5 and sorted(hand + state.draw) == sorted([9, 9, *range(1, 16)])
    assert not any(state.waiting) and not state.aside


def test_the_run_ends_at_the_highest_number_of_the_deck():
    state = play(staged(Cards([12], [15, 16, 9]), OTHER, piles=[14], counts={16: 9}), move_of(FROM_HAND, 15))
    assert not state.aside
    assert play(state, move_of(FROM_HAND, 16)).aside


def test_an_empty_stock_wins_at_once():
    state = play(staged(Cards([4], [1, 9], FULL), OTHER, piles=[3]), move_of(FROM_STOCK, 4))
    assert (state.to_move, state.winners(), state.legal(), state.scores()) == (OVER, (0,), (), [10, 8])


def test_a_joker_stands_for_any_number_and_comes_back_as_a_joker():
    state = staged(Cards([12], [JOKER, 9]), OTHER, piles=[14], jokers_wild=True)
    assert set(state.legal()) == {move_of(JOKER_FROM_HAND, 1), move_of(JOKER_FROM_HAND, 15), STOP}
    play(state, move_of(JOKER_FROM_HAND, 15))
    (aside,) = (pile for pile in state.piles() if say(pile.name, "en") == "Finished piles")
    assert aside.cards[-2:] == ["numbers/14", "jokers/joker"]


def test_a_joker_need_not_be_played_even_from_the_stock():
    state = staged(Cards([9, JOKER], [4], [[JOKER], *FULL[1:]]), OTHER, piles=[3], jokers_wild=True)
    assert {STOP, move_of(FROM_HAND, 4), move_of(FROM_STOCK, 4), move_of(FROM_RESERVE, 1, 0)} <= set(state.legal())


def test_moves_are_told_in_both_languages():
    state = staged(Cards([12], [JOKER, 2]), OTHER, piles=[1], jokers_wild=True)
    assert say(state.describe(move_of(FROM_HAND, 2)), "ko") == "핸드에서 2를 냅니다"
    assert say(state.describe(move_of(JOKER_FROM_HAND, 2)), "en") == "Play a Joker from the hand as a 2"


def test_a_watcher_sees_cards_used_and_drawn():
    state = staged(Cards([9, 4], [8]), OTHER, piles=[3])
    state.log = []
    play(state, move_of(FROM_STOCK, 4))
    assert state.log == [("used", 0, 0, "numbers/4"), ("drawn", 0, 0, "numbers/9")]
    assert state.copy().log is None
