"""A position laid out by hand, from the cards that the deck really holds."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.games.flinch.seat import Seat
from kitgen.games.flinch.state import Flinch
from kitgen.games.flinch.tables import Tables


class Cards(NamedTuple):
    """One player's. The top of a pile is its last card."""

    stock: Sequence[int]
    hand: Sequence[int] = ()
    reserve: Sequence[Sequence[int]] = ()


def position(tables: Tables, players: Sequence[Cards], piles: Sequence[int] = ()) -> Flinch | None:
    """Seat 0 is to play. `piles` gives the top of each play pile, and what is left over is the draw pile, highest on
    top. None where the deck lacks the cards."""
    left = Counter(tables.cards)
    left.subtract(number for top in piles for number in range(1, top + 1))
    seats = []
    for stock, hand, reserve in players:
        left.subtract([*stock, *hand, *(card for pile in reserve for card in pile)])
        empty: list[tuple[int, ...]] = [()] * (tables.slots - len(reserve))
        seats.append(Seat(list(stock), list(hand), [*map(tuple, reserve), *empty]))
    if min(left.values(), default=0) < 0:
        return None
    state = Flinch(tables, seats, sorted(left.elements()), luck=0)
    for top in piles:
        for number in range(1, top + 1):
            state.place(number, number)
    state.set_aside()
    state.begin_turn(0)
    return state
