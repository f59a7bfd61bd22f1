"""The rulebook's worked examples. Each is played through the engine, and is None if it no longer comes out as told."""

from collections.abc import Mapping
from itertools import cycle, islice
from typing import Any

from kitgen.games.flinch import data
from kitgen.games.flinch.moves import CALL_ORDER, FROM_HAND, FROM_RESERVE, FROM_STOCK, LAY, move_of
from kitgen.games.flinch.position import Cards, position
from kitgen.games.flinch.state import Flinch
from kitgen.games.flinch.tables import Tables
from kitgen.rules import Game, Table

_MOST_IN_A_PICTURE = 8


def a_turn(game: Game) -> Mapping[str, Any] | None:
    """Hand and reserve build up to the stock card; the reserve locks; a 1 is played; the gap is filled."""
    tables = Tables(game, Table(2, honest=frozenset({0, 1})))
    pile, from_hand, from_reserve, stock, locked, turned_up, laid = 3, 4, 5, 6, 7, 10, 9
    if not (3 <= tables.hand_size <= _MOST_IN_A_PICTURE and 2 <= tables.slots <= _MOST_IN_A_PICTURE):
        return None
    if tables.stock_size < 2 or tables.top < turned_up:
        return None
    idle = cycle(range(tables.top, locked, -1))  # too high to be played in this turn
    hand = sorted([1, from_hand, laid, *islice(idle, tables.hand_size - 3)])
    tops = [from_reserve, locked, *islice(idle, tables.slots - 2)]
    state = position(tables, [Cards([turned_up, stock], hand, [[top] for top in tops]), Cards([2])], [pile])
    if state is None or not _played(state, move_of(FROM_HAND, from_hand), move_of(FROM_RESERVE, from_reserve)):
        return None
    if list(state.legal()) != [move_of(FROM_STOCK, stock)] or not _played(state, *state.legal()):
        return None
    if list(state.legal()) != [move_of(FROM_HAND, 1)] or not _played(state, *state.legal(), move_of(LAY, laid)):
        return None
    return {
        "pile": pile,
        "stock": stock,
        "hand": tuple(hand),
        "reserve": tuple(tops),
        "from_hand": from_hand,
        "from_reserve": from_reserve,
        "turned_up": state.seats[0].stock[-1],
        "locked": locked,
        "laid": laid,
        "piles_after": state.pile_tops(),
        "hand_after": tuple(sorted(state.seats[0].hand)),
        "reserve_after": tuple(state.seats[0].tops),
    }


def a_call(game: Game) -> Mapping[str, Any] | None:
    """A hand card is played ahead of the stock card, and the next player calls."""
    tables = Tables(game, Table(2, honest=frozenset({1})))
    low, high = 2, 7
    size = tables.stock_size
    if size <= tables.penalty or tables.top <= high + 1:
        return None
    under = cycle(range(tables.top, 0, -1))
    accused = Cards([*islice(under, size - 1), high + 1], [low + 1])
    state = position(tables, [accused, Cards(list(islice(under, size)))], [low, high])
    if state is None or not _played(state, move_of(FROM_HAND, low + 1), CALL_ORDER):
        return None
    if state.player != 1 or state.seats[0].hand != [low + 1]:
        return None
    return {
        "piles": state.pile_tops(),
        "stock": state.seats[0].stock[-1],
        "played": low + 1,
        "before": size,
        "accused_after": len(state.seats[0].stock),
        "caller_after": len(state.seats[1].stock),
    }


def the_table(game: Game) -> Mapping[str, Any]:
    """For each number of players, the sets to use and what the deal leaves to draw; and cards to picture a deal."""
    cards = data.one_set(game)
    sizes = []
    for players in game.players:
        sets = data.sets_for(game, players)
        left = max(0, sets * len(cards) - data.cards_dealt(game, players))
        sizes.append({"players": players, "sets": sets, "draw": left})
    numbers = [card for card in cards if card != data.JOKER]
    shown = min(game.rules["hand_size"], _MOST_IN_A_PICTURE) if numbers else 0
    return {
        "top": data.top_number(game),
        "sizes": tuple(sizes),
        "most_sets": max((size["sets"] for size in sizes), default=1),
        "stock": numbers[len(numbers) * 3 // 4] if numbers else None,
        "hand": tuple(numbers[len(numbers) * index // shown] for index in range(shown)),
    }


def _played(state: Flinch, *moves: int) -> bool:
    for move in moves:
        if move not in state.legal():
            return False
        state.apply(move)
    return True


EXAMPLES = {"turn": a_turn, "call": a_call, "table": the_table}
