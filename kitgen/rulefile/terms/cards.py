"""Piles, and the cards in them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.rulefile.components import Design, Type, Word, Zone
from kitgen.rulefile.terms.term import Reach, Term
from kitgen.rulefile.voice import Voice
from kitgen.rulefile.writer import Writer, any_of, summed


def _read(g: Writer, zone: Zone, owner: Term | None) -> None:
    """A bot that judges a move may not look at hidden cards."""
    if g.judging and zone.seen_by != "all" and not (zone.seen_by == "owner" and owner is g.decider):
        g.peeks = True


@dataclass(eq=False)
class Pile(Term):
    zone: Zone
    owner: Term | None
    type: Type = "cards"

    def index(self, g: Writer) -> str:
        return g.pile(self.zone, g.code(self.owner) if self.owner else "0")

    def code(self, g: Writer) -> str:
        _read(g, self.zone, self.owner)
        return f"z[{self.index(g)}]"

    def size(self, g: Writer) -> str:
        return f"len(z[{self.index(g)}])"

    def filled(self, g: Writer) -> str:
        return f"z[{self.index(g)}]"

    def designs(self, reach: Reach) -> set[Design]:
        return reach[self.zone]

    def say(self, v: Voice) -> str:
        name = v.name(self.zone.name)
        if self.owner is v.candidate is not None and v.korean:
            return name
        return f"{v.owner(self.owner)} {name}" if self.owner else v(name, f"the {name}")


@dataclass(eq=False)
class Piles(Term):
    """One zone of several players."""

    zone: Zone
    owners: Term
    type: Type = "cards"

    def code(self, g: Writer) -> str:
        _read(g, self.zone, None)
        seat, card = g.name("v"), g.name("v")
        return f"[{card} for {seat} in {g.code(self.owners)} for {card} in z[{g.pile(self.zone, seat)}]]"

    def size(self, g: Writer) -> str:
        if members := self.owners.members(g):
            return summed(*(f"len(z[{g.pile(self.zone, seat)}])" for seat in members))
        seat = g.name("v")
        return f"sum([len(z[{g.pile(self.zone, seat)}]) for {seat} in {g.code(self.owners)}])"

    def filled(self, g: Writer) -> str:
        members = self.owners.members(g)
        return any_of(*(f"z[{g.pile(self.zone, seat)}]" for seat in members)) if members else super().filled(g)

    def designs(self, reach: Reach) -> set[Design]:
        return reach[self.zone]

    def say(self, v: Voice) -> str:
        owners, name = v.of(self.owners), v.name(self.zone.name)
        return v(f"모든 {owners}의 {name}", f"the {name} of all {owners}")


@dataclass(eq=False)
class Several(Term):
    """Cards or players that are named one by one."""

    items: Sequence[Term]
    type: Type = "cards"

    def code(self, g: Writer) -> str:
        nothing = 0 if self.type == "cards" else g.m.players
        parts = [f"*{g.code(item)}" if item.type == self.type else g.code(item) for item in self.items]
        if all(item.type == self.type for item in self.items):
            return f"[{', '.join(parts)}]"
        name = g.name("v")
        if len(parts) == 1:
            return f"just({parts[0]}, {nothing})"
        return f"[{name} for {name} in ({', '.join(parts)},) if {name} != {nothing}]"

    def size(self, g: Writer) -> str:
        whole = all(item.type == self.type for item in self.items)
        return summed(*(item.size(g) for item in self.items)) if whole else super().size(g)

    def designs(self, reach: Reach) -> set[Design]:
        return set().union(*(item.designs(reach) for item in self.items))

    def say(self, v: Voice) -> str:
        return v.listed([v.of(item) for item in self.items])


@dataclass(eq=False)
class End(Term):
    """The top or bottom card of some cards; with a count, that many."""

    cards: Term
    top: bool
    count: Term | None = None

    def __post_init__(self) -> None:
        self.type = "cards" if self.count else "card"

    def code(self, g: Writer) -> str:
        cards = g.code(self.cards)
        if self.count is None:
            return f"({cards} or NO_CARD)[{-self.top}]"
        return f"{cards}[::{-1 if self.top else 1}][:max(0, int({g.code(self.count)}))]"

    def size(self, g: Writer) -> str:
        return f"min({self.cards.size(g)}, {g.code(self.count)})" if self.count else super().size(g)

    def designs(self, reach: Reach) -> set[Design]:
        return self.cards.designs(reach)

    def say(self, v: Voice) -> str:
        cards, count, end = v.of(self.cards), v.of(self.count) if self.count else "", "top" if self.top else "bottom"
        korean = f"{cards} 맨 {'위' if self.top else '아래'} {f'{count}장' if count else '카드'}"
        return v(korean, f"the {end} {f'{count} cards' if count else 'card'} of {cards}")


@dataclass(eq=False)
class Lone(End):
    """The card of a pile that is meant to hold one."""

    def say(self, v: Voice) -> str:
        if self.cards.type == "cards" and isinstance(self.cards, Pile) and not self.cards.zone.per_player:
            return super().say(v)
        cards = v.of(self.cards)
        return cards if not isinstance(self.cards, Pile) else v(f"{cards}에 놓인 카드", f"the card in {cards}")


@dataclass(eq=False)
class Every(Term):
    """All cards of a deck, a kind or a name, wherever they are."""

    word: Word
    type: Type = "cards"

    def code(self, g: Writer) -> str:
        cards = range(1, g.m.real + 1)
        return g.once(self.word, lambda: [card for card in cards if g.m.design_of[card] in self.word.designs])

    def designs(self, reach: Reach) -> set[Design]:
        return self.word.designs

    def say(self, v: Voice) -> str:
        return v.name(self.word.name)
