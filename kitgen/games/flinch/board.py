"""The cards on the table, and what is done with them whoever decides."""

from __future__ import annotations

from random import Random
from typing import Final, Literal, Self

from kitgen.games.flinch.data import JOKER
from kitgen.games.flinch.seat import Seat
from kitgen.games.flinch.tables import Tables
from kitgen.rules import OVER, Event, Happening

ONE: Final = 1 << 1
NOBODY: Final = -1

# Phases.
PLAYING: Final = 0
ENDING: Final = 1  # the player has stopped, and has yet to lay a card
CALLING: Final = 2  # the other seats answer `last`, one after another


class Board:
    __slots__ = (
        "aside", "draw", "idle", "last", "last_card", "log", "luck", "one_seen", "out_of_order", "phase", "player",
        "pledged", "seats", "swept", "tables", "to_move", "told", "turns", "waiting", "wanted", "winner",
    )  # fmt: skip

    def __init__(self, tables: Tables, seats: list[Seat], draw: list[int], luck: int) -> None:
        self.tables = tables
        self.seats = seats
        self.draw = draw
        self.luck = luck  # seeds the next shuffle; a number is far cheaper to copy than a generator
        # By the number that they wait for. A play pile is a run from 1, so it is kept as the mask of its jokers.
        self.waiting: list[tuple[int, ...]] = [()] * (tables.top + 2)
        self.wanted = ONE  # the numbers that can be played
        self.aside: tuple[int, ...] = ()
        self.player = 0  # whose turn it is
        self.to_move = 0
        self.turns = 0
        self.phase = PLAYING
        self.winner = NOBODY
        self.pledged = False  # the player has announced a 1 and has yet to play
        self.idle = 0  # turns begun since a card last moved
        self.swept = False  # no card has been played since the last sweep
        # What a call would be about.
        self.last = 0
        self.last_card = 0
        self.out_of_order = False
        self.one_seen = False
        self.log: list[Event] | None = None
        self.told: list[Happening] | None = None

    def copy(self) -> Self:
        twin = type(self)(self.tables, [seat.copy() for seat in self.seats], self.draw[:], self.luck)
        twin.waiting, twin.wanted, twin.aside = self.waiting[:], self.wanted, self.aside
        twin.player, twin.to_move, twin.turns = self.player, self.to_move, self.turns
        twin.phase, twin.winner, twin.pledged = self.phase, self.winner, self.pledged
        twin.idle, twin.swept = self.idle, self.swept
        twin.last, twin.last_card = self.last, self.last_card
        twin.out_of_order, twin.one_seen = self.out_of_order, self.one_seen
        return twin

    def place(self, card: int, number: int) -> None:
        waiting = self.waiting
        pile = 0
        if number > 1:
            piles = waiting[number]
            pile = piles[-1]
            waiting[number] = piles[:-1]
            if len(piles) == 1:
                self.wanted ^= 1 << number
        waiting[number + 1] += (pile | 1 << number if card == JOKER else pile,)
        if number < self.tables.top:
            self.wanted |= 2 << number

    def lift(self, number: int) -> None:
        """Undoes `place`."""
        *others, pile = self.waiting[number + 1]
        self.waiting[number + 1] = tuple(others)
        if not others:
            self.wanted &= ~(2 << number)
        if number > 1:
            self.waiting[number] += (pile & ~(1 << number),)
            self.wanted |= 1 << number

    def pile_tops(self) -> tuple[int, ...]:
        return tuple(awaited - 1 for awaited, piles in enumerate(self.waiting) for _ in piles)

    def set_aside(self) -> None:
        self.aside += self.waiting[-1]
        self.waiting[-1] = ()

    def refill(self, seat: int) -> None:
        """Draws an empty hand, or as much of one as there is."""
        size = self.tables.hand_size
        hand = self.draw[-size:]
        del self.draw[-size:]
        if len(hand) < size and self.aside:
            self.shuffle_into_draw([card for pile in self.aside for card in run_of(pile, self.tables.top)])
            self.aside = ()
            self.note("reshuffle")
            lacking = size - len(hand)
            hand += self.draw[-lacking:]
            del self.draw[-lacking:]
        if hand:
            self.seats[seat].hold(hand)
            self.idle = 0
            if self.log is not None:
                for card in hand:
                    self.note("drawn", seat, card)

    def shuffle_into_draw(self, cards: list[int]) -> None:
        rng = Random(self.luck)
        self.draw += cards
        rng.shuffle(self.draw)
        self.luck = rng.getrandbits(64)

    def begin_turn(self, seat: int) -> None:
        self.player = self.to_move = seat
        self.phase = PLAYING
        if not self.seats[seat].hand:
            self.refill(seat)
        self.idle += 1

    def turn_up(self, seat: int) -> None:
        """After a stock's top card has gone."""
        stock = self.seats[seat].stock
        if not stock:
            self.winner, self.to_move = seat, OVER
            self.turns += 1
        elif self.log is not None:
            self.note("drawn", seat, stock[-1])

    def note(
        self, kind: Literal["drawn", "used", "reshuffle", "jam"], seat: int | None = None, card: int | None = None
    ) -> None:
        if self.log is not None:
            self.log.append(Event(kind, self.turns, seat, "" if card is None else self.tables.designs[card][0].key))


def run_of(pile: int, height: int) -> list[int]:
    """The cards of a play pile, bottom first."""
    return [JOKER if pile >> number & 1 else number for number in range(1, height + 1)]
