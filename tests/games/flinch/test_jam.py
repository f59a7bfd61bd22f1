"""When cards run short."""

from kitgen.engine import OVER
from kitgen.games.flinch.moves import END, FROM_HAND, LAY, STOP, move_of
from kitgen.games.flinch.position import Cards
from kitgen.words import say
from tests.games.flinch.staging import play, staged

FULL = [[9], [10], [11], [12], [13]]


def dry(*players, **more):
    """The draw pile is gone before anyone can draw from it."""
    state = staged(*players, draw=[], **more)
    state.seats[0].hold(list(players[0].hand))
    return state


def test_a_short_draw_takes_what_there_is():
    state = play(staged(Cards([12], [4]), Cards([12], [9]), piles=[3], draw=[8, 9]), move_of(FROM_HAND, 4))
    assert state.seats[0].hand == [8, 9]


def test_with_no_hand_the_turn_just_ends_and_the_next_begins_with_a_draw():
    state = dry(Cards([12]), Cards([12], [15, 9]), piles=[14])
    assert list(state.legal()) == [END]
    play(state, END, move_of(FROM_HAND, 15), move_of(LAY, 9, 0))
    assert (state.to_move, len(state.seats[0].hand)) == (0, 5)


def test_after_an_idle_round_a_card_must_be_laid():
    state = play(staged(Cards([12], [8, 8], FULL), Cards([12], [8, 8], FULL)), END, END)
    assert END not in state.legal()
    assert END in play(state, move_of(LAY, 8, 0)).legal()


def test_a_jam_sweeps_all_but_the_top_reserve_cards_into_a_draw_pile():
    state = dry(Cards([12], [], [[7, 8, 9]]), Cards([12], [], [[5, 10], [11]]), piles=[6])
    state.log = []
    play(state, END, END, END, END)
    assert [seat.reserve[:2] for seat in state.seats] == [[(9,), ()], [(10,), (11,)]]
    assert sorted(state.seats[0].hand) == [5, 7, 8]
    assert state.log[0].kind == "jam"


def test_a_card_that_is_held_back_is_no_jam():
    state = dry(Cards([12], [], [[8, 7], *FULL[1:]]), Cards([12]), piles=[6])
    play(state, *[STOP, END, END] * 4)
    assert state.to_move == 0 and state.seats[0].reserve[0] == (8, 7)


def test_with_nothing_to_sweep_nobody_wins():
    state = play(dry(Cards([12], [], [[9]]), Cards([12]), piles=[6, 6]), END, END, END, END)
    assert (state.to_move, state.winners()) == (OVER, ())
    assert say(state.why_stuck(), "en") == "every pile waits for a 7"
    assert say(state.why_stuck(), "ko") == "모든 플레이 파일이 7을 기다립니다"


def test_when_a_sweep_lets_no_card_be_played_nobody_wins():
    state = dry(Cards([12], [], [[8, 9]]), Cards([12], [], [[10]]), piles=[6], reserve_slots=1)
    play(state, END, END, END, END, move_of(LAY, 8, 0), END, END, END, END)
    assert (state.to_move, state.winners()) == (OVER, ())
