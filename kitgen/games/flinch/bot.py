"""A sensible player: it heads for its own stock card, does a leader no favours, and never fouls.

It reads its own hand and what lies face up, and nothing else.
"""

from random import Random

from kitgen.games.flinch import calls
from kitgen.games.flinch.board import CALLING, ONE, PLAYING, Board
from kitgen.games.flinch.data import JOKER
from kitgen.games.flinch.moves import (
    END,
    FROM_HAND,
    FROM_RESERVE,
    FROM_STOCK,
    JOKER_FROM_HAND,
    LAY,
    NUMBER_SHIFT,
    PASS,
    SLOT_SHIFT,
    STOP,
    move_of,
    numbers_in,
)
from kitgen.games.flinch.seat import EMPTY, Seat


def greedy(board: Board, rng: Random) -> int:
    if board.phase == CALLING:
        sure = calls.sure_calls(board)
        return sure[0] if sure else PASS
    seat = board.seats[board.player]
    if board.phase == PLAYING:
        goal = seat.stock[-1]
        if board.wanted >> goal & 1:
            return FROM_STOCK | goal << NUMBER_SHIFT
        if goal == JOKER:
            return move_of(FROM_STOCK, _any(board.wanted & ~_gifts(board) or board.wanted, rng))
        if (seat.held | seat.offered) & (board.wanted | 1):
            return _play(board, seat, goal, rng)
    return _lay(seat, rng)


def _play(board: Board, seat: Seat, goal: int, rng: Random) -> int:
    at_hand = seat.held | seat.offered
    nearest = (board.wanted & (1 << goal) - 1).bit_length() - 1
    lacking = (1 << goal) - (1 << nearest) & ~at_hand
    if not lacking or (at_hand & 1 and lacking.bit_count() <= _jokers(seat)):
        return _play_as(seat, nearest, rng)
    if at_hand & ONE:
        return _play_as(seat, 1, rng)
    playable = at_hand & board.wanted
    if board.draw and board.idle <= board.tables.players:
        # A gift is harmless if the next number can follow it at once.
        playable &= ~_gifts(board) | at_hand >> 1
    elif not playable:
        playable = board.wanted  # cards are running short, so a joker is spent to keep the piles moving
    return _play_as(seat, _any(playable, rng), rng) if playable else STOP


def _gifts(board: Board) -> int:
    """The number that would let the next player play from the stock, if that player is ahead."""
    theirs = board.seats[(board.player + 1) % board.tables.players].stock
    return 1 << theirs[-1] >> 1 if len(theirs) < len(board.seats[board.player].stock) else 0


def _jokers(seat: Seat) -> int:
    return seat.hand.count(JOKER) + (seat.tops.count(JOKER) if seat.offered else 0)


def _play_as(seat: Seat, number: int, rng: Random) -> int:
    """From the hand if it can, which brings a new hand nearer and never locks the reserve."""
    if seat.held >> number & 1:
        return FROM_HAND | number << NUMBER_SHIFT
    card = number if seat.offered >> number & 1 else JOKER
    if card == JOKER and seat.held & 1:
        return move_of(JOKER_FROM_HAND, number)
    return FROM_RESERVE | number << NUMBER_SHIFT | _slot_of(seat, card, rng) << SLOT_SHIFT


def _lay(seat: Seat, rng: Random) -> int:
    if not seat.held:
        return END
    spare = seat.held & ~1 or seat.held
    tops = seat.offered
    if not tops:
        card, slot = _least_needed(seat, spare), seat.tops.index(EMPTY)
    elif spare & tops >> 1:  # a falling run comes off again in the order of play
        card = _any(spare & tops >> 1, rng)
        slot = _slot_of(seat, card + 1, rng)
    elif spare & tops:
        card = _any(spare & tops, rng)
        slot = _slot_of(seat, card, rng)
    else:
        card, slot = _least_needed(seat, spare), _slot_of(seat, _least_needed(seat, tops), rng)
    return LAY | card << NUMBER_SHIFT | slot << SLOT_SHIFT


def _least_needed(seat: Seat, cards: int) -> int:
    """Cards from the stock card's number up can't lead to it; below it, the lowest is the least help."""
    if cards >> seat.stock[-1]:
        return cards.bit_length() - 1
    cards = cards & ~1 or cards
    return (cards & -cards).bit_length() - 1


def _slot_of(seat: Seat, card: int, rng: Random) -> int:
    tops = seat.tops
    if tops.count(card) == 1:
        return tops.index(card)
    slots = [slot for slot, top in enumerate(tops) if top == card]
    return slots[int(rng.random() * len(slots))]


def _any(cards: int, rng: Random) -> int:
    if not cards & cards - 1:
        return cards.bit_length() - 1
    numbers = numbers_in(cards)
    return numbers[int(rng.random() * len(numbers))]
