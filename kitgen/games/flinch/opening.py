"""The deal and the opening. Seat 0 is at the dealer's left."""

from functools import partial
from random import Random

from kitgen.games.flinch.seat import Seat
from kitgen.games.flinch.state import Flinch
from kitgen.games.flinch.tables import Tables
from kitgen.rules import OVER, Deal, Game, Table


def setup(game: Game, table: Table) -> Deal:
    return partial(deal, Tables(game, table))


def deal(tables: Tables, rng: Random) -> Flinch:
    draw = tables.cards[:]
    rng.shuffle(draw)
    stock_size, hand_size = (tables.stock_size, tables.hand_size) if tables.can_deal else (0, 0)
    seats = [Seat(_take(draw, stock_size), _take(draw, hand_size), [()] * tables.slots) for _ in range(tables.players)]
    state = Flinch(tables, seats, draw, rng.getrandbits(64))
    if tables.can_deal:
        open_play(state)
    else:
        state.to_move = OVER
    return state


def _take(draw: list[int], count: int) -> list[int]:
    return [draw.pop() for _ in range(count)]


def open_play(state: Flinch) -> None:
    """The dealer asks who has a 1."""
    holders = [at for at, seat in enumerate(state.seats) if 1 in seat.hand or seat.stock[-1] == 1]
    if holders:
        for at in holders:
            if state.seats[at].stock[-1] != 1:
                state.seats[at].shown = (1,)  # the answer has told everyone
        state.pledged = True
        state.begin_turn(holders[0])
        return
    for at, seat in enumerate(state.seats):
        for index, card in enumerate(seat.hand):
            seat.lay(card, index % state.tables.slots)
        seat.hold([])
        state.refill(at)
    state.begin_turn(0)
