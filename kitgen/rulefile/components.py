"""What lies on the table of a game whose rules are data: zones, counters and the designs of its cards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from kitgen.engine.state import SeenBy
from kitgen.model import Card, Node, Place, Text

Number: TypeAlias = int | float
Type: TypeAlias = Literal["number", "truth", "word", "card", "cards", "player", "players", "values", "counts"]


@dataclass(eq=False)
class Zone:
    id: str
    name: Text
    place: Place
    per_player: bool = False
    seen_by: SeenBy = "all"
    refill: Zone | None = None
    role: str = ""  # deck, hand or discards: where `draw` and `discard` go unless told otherwise
    starts_with: frozenset[Design] = frozenset()
    text: Text | None = None


@dataclass(eq=False)
class Counter:
    id: str
    name: Text
    place: Place
    per: Literal["game", "player", "card"] = "game"
    type: Type = "number"
    least: int = 0
    most: int = 10**9
    resets: str = ""  # turn, my turn or round
    text: Text | None = None
    flag: bool = False  # it is only ever 0 or 1, and is told as off or on
    spent: bool = False  # some step takes from it
    pieces: bool = False  # the rules count it with 개


@dataclass(eq=False)
class Design:
    """One face that a card can show. Number 0 is no card at all, as on top of an empty pile."""

    number: int
    card: Card | None
    fields: Mapping[str, Any]
    name: Text
    path: tuple[str, ...] = ()  # in the card's source: ("back",) for its other side
    back: Design | None = None

    @property
    def key(self) -> str:
        return self.card.key if self.card else ""

    @property
    def copies(self) -> int:
        return self.card.count if self.card else 0

    @property
    def source(self) -> Node:
        assert self.card is not None
        return self.card.source.find(*self.path)


@dataclass(eq=False)
class Word:
    """A value that is no number, such as a suit. All its spellings, in every language, are this one object."""

    number: int
    name: Text
    designs: set[Design] = field(default_factory=set)  # those that it describes: `hearts`, `archer`, a deck
    names_card: bool = False
    fields: dict[str, set[Design]] = field(default_factory=dict)  # those that hold it

    @property
    def unique(self) -> bool:
        """It names a card of which the game has one."""
        return self.names_card and sum(design.copies for design in self.designs) == 1


@dataclass(eq=False)
class CardField:
    id: str
    name: Text
    type: Type
    values: dict[Design, Any]  # a number, a `Word`, or for counts a mapping from words to numbers

    @property
    def names_cards(self) -> bool:
        """It is the cards' name, and the game has no word of its own for that, such as `job`."""
        return self.id == self.name.get("en") == "name"
