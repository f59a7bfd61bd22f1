"""The data, compiled once for a table of players."""

from typing import Final

from kitgen.games.flinch import data
from kitgen.games.flinch.moves import END, LAY, move_of, numbers_in
from kitgen.rules import Card, Game, Table

# What a player may do to end a turn, where it isn't the index of the slot to be filled.
COVER_OR_END: Final = -1
COVER: Final = -2

_MOST_REMEMBERED: Final = 20_000


class Tables:
    __slots__ = (
        "_endings", "_lays", "cards", "designs", "hand_size", "honest", "penalty", "players", "slots", "stock_size",
        "top", "watched",
    )  # fmt: skip

    def __init__(self, game: Game, table: Table) -> None:
        sets = data.sets_for(game, table.players)
        self.players = table.players
        self.honest = tuple(seat in table.honest for seat in range(table.players))
        self.watched = not all(self.honest)  # only then can there be a foul or a call
        self.stock_size: int = game.rules["stock_size"]
        self.hand_size: int = game.rules["hand_size"]
        self.slots: int = game.rules["reserve_slots"]
        self.penalty: int = game.rules["penalty_cards"]
        self.top = data.top_number(game)
        self.cards = data.one_set(game) * sets
        # The design of each copy. Copies play alike, so only `piles` needs to tell one joker from another.
        self.designs: dict[int, list[Card]] = {
            number: [card] * (card.count * sets) for number, card in data.numbered(game).items()
        }
        self.designs[data.JOKER] = [card for card in data.wild_cards(game) for _ in range(card.count * sets)]
        self._lays = [tuple(move_of(LAY, card, slot) for slot in range(self.slots)) for card in range(self.top + 1)]
        self._endings: dict[int, tuple[int, ...]] = {}

    @property
    def can_deal(self) -> bool:
        return self.top > 0 and len(self.cards) >= self.players * (self.stock_size + self.hand_size)

    def endings(self, held: int, where: int) -> tuple[int, ...]:
        """The ways to end a turn. The same few thousand hands come up again and again, so they are remembered."""
        key = held << 5 | where - COVER
        moves = self._endings.get(key)
        if moves is None:
            if len(self._endings) >= _MOST_REMEMBERED:
                self._endings.clear()
            moves = ()
            for card in numbers_in(held):
                moves += self._lays[card] if where < 0 else (self._lays[card][where],)
            if where == COVER_OR_END or not held:
                moves += (END,)
            self._endings[key] = moves
        return moves
