"""A game as kitgen understood it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from kitgen.model.finding import Finding
from kitgen.model.node import Node, Place
from kitgen.model.text import Text


class Size(NamedTuple):
    """Millimetres."""

    width: float
    height: float


POKER = Size(63, 88)


@dataclass(frozen=True, slots=True)
class Card:
    """One design, of which the deck holds `count` copies.

    `fields` holds everything but the id and the count. A field that the engine declares has its kind's type;
    a designer's own is a `Text`, or a tuple or dict of them.
    """

    deck: str
    id: str
    count: int
    fields: Mapping[str, Any]
    source: Node = field(compare=False, repr=False)

    @property
    def name(self) -> Text:
        name: Text = self.fields.get("name") or Text.plain(self.id)
        return name

    @property
    def key(self) -> str:
        """Unique in the game, where an id is unique only in its deck."""
        return f"{self.deck}/{self.id}"

    def place(self, *path: str | int) -> Place:
        return self.source.find(*path).place

    def showing(self, **derived: object) -> Card:
        """This card with further fields for layouts and rulebooks."""
        return replace(self, fields={**self.fields, **derived})


@dataclass(frozen=True)
class Deck:
    id: str
    name: Text
    cards: tuple[Card, ...]  # those with a count of 0 too
    source: Node = field(compare=False, repr=False)  # its entry in game.yaml
    file: str = ""
    size: Size = POKER
    round: bool = False
    layout: str = ""  # empty: the one named after the deck, else the default
    back: str = ""  # the layout of the other side; empty: the front's if two-sided, else the default
    same_back_as: str = ""  # the first of the decks that the rules shuffle it with, perhaps itself
    theme: str = ""  # empty: the game's
    slots: Mapping[str, str] = field(default_factory=dict, hash=False)  # the fields that fill a theme's slots
    two_sided: bool = False  # the back matters in play, so it shows the card's fields and is always printed
    optional: bool = False  # printed only when asked for by name
    declared: frozenset[str] = frozenset()  # fields that the engine reads
    unprinted: frozenset[str] = frozenset()  # own fields that stand for one of kitgen's, or steer another program
    italics: bool = False  # `*word*` is markup on its cards; otherwise the stars are printed

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)

    @property
    def printed(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.count)

    @property
    def is_hidden(self) -> bool:
        """Whether a card of it, face down, has anything to hide."""
        return not self.two_sided and len(self.printed) > 1

    def place(self, *path: str | int) -> Place:
        return self.source.find(*path).place


@dataclass(frozen=True)
class Game:
    id: str
    title: Text
    languages: tuple[str, ...]
    decks: Mapping[str, Deck]
    source: Node = field(compare=False, repr=False)  # game.yaml
    version: str = ""
    engine: str = ""
    players: range = range(0)  # the table sizes
    rules: Mapping[str, Any] = field(default_factory=dict)
    about: Mapping[str, Any] = field(default_factory=dict)  # the rest of game.yaml: credits, age, minutes, rounds
    words: Mapping[str, Text] = field(default_factory=dict)  # from words.yaml in the templates, by dotted key
    rulefile: Node | None = field(default=None, compare=False, repr=False)  # where its rules are data
    as_typed: Game | None = field(default=None, compare=False, repr=False)  # before such rules added their words
    # What is amiss in each of their passages, which matters only to a rulebook that prints it.
    passage_findings: Mapping[str, tuple[Finding, ...]] = field(default_factory=dict, compare=False, repr=False)

    def cards(self) -> Iterator[Card]:
        for deck in self.decks.values():
            yield from deck.cards

    def card(self, name: str) -> Card | None:
        """By `deck/id`; by id alone, in the first deck that has it; or by a name that only one card has."""
        return self._index.get(name) or self._by_name.get(name)

    def place(self, *path: str | int) -> Place:
        return self.source.find(*path).place

    def with_cards(self, deck: str, cards: tuple[Card, ...]) -> Game:
        return replace(self, decks={**self.decks, deck: replace(self.decks[deck], cards=cards)})

    @cached_property
    def _index(self) -> dict[str, Card]:
        cards = list(self.cards())
        return {card.id: card for card in reversed(cards)} | {card.key: card for card in cards}

    @cached_property
    def _by_name(self) -> dict[str, Card | None]:
        named: dict[str, Card | None] = {}
        for card in self.cards():
            for name in set(card.name.by_language.values()) - {""}:
                named[name] = None if name in named else card
        return named
