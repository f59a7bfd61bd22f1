"""Piles, and the cards in them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.rulefile.components import Design, Type, Word, Zone
from kitgen.rulefile.terms.term import Reach, Term
from kitgen.rulefile.voice import Voice, owning
from kitgen.rulefile.writer import Writer, any_of, summed
from kitgen.words import english


def _read(g: Writer, zone: Zone, owner: Term | None) -> None:
    """A bot that judges a move may not look at hidden cards."""
    if g.judging and zone.seen_by != "all" and not (zone.seen_by == "owner" and owner is g.decider):
        g.peeks = True


def preposition(zone: Zone) -> str:
    name = zone.name.get("en").lower()
    return "among" if english.is_plural(name) else "on" if name.endswith(("table", "board", "throne")) else "in"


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
        return v.whose(self.owner, v.name(self.zone.name))

    def inside(self, v: Voice) -> str:
        return f"{v.of(self)}에" if v.korean else f"{preposition(self.zone)} {v.of(self)}"

    @property
    def holder(self) -> Term | None:
        return self.owner


class Discards(Pile):
    """Where no place is named. `discarding` settles its zone once all steps are read."""


@dataclass(eq=False)
class Piles(Term):
    """One zone of several players."""

    zone: Zone
    owners: Term
    type: Type = "cards"

    def code(self, g: Writer) -> str:
        _read(g, self.zone, None)
        return f"cards_in(s, {g.pile(self.zone)}, {g.code(self.owners)})"

    def size(self, g: Writer) -> str:
        if members := self.owners.members(g):
            return summed(*(f"len(z[{g.pile(self.zone, seat)}])" for seat in members))
        seat = g.name("v")
        return g.folded("sum", f"len(z[{g.pile(self.zone, seat)}])", seat, g.code(self.owners))

    def filled(self, g: Writer) -> str:
        members = self.owners.members(g)
        return any_of(*(f"z[{g.pile(self.zone, seat)}]" for seat in members)) if members else super().filled(g)

    def designs(self, reach: Reach) -> set[Design]:
        return reach[self.zone]

    def say(self, v: Voice) -> str:
        owners, name = self.owners.some(v, "every"), v.name(self.zone.name)
        short = len(owners.split()) <= 3
        return v(owning(v.marked(owners), name), f"{owners}'s {name}" if short else f"the {name} of {owners}")

    def any_of(self, v: Voice) -> str:
        owner, name = self.owners.noun(v), v.name(self.zone.name)
        short = len(owner.split()) <= 2
        return v(
            owning(f"{owner}{'들' * short}", name), f"any {owner}'s {name}" if short else f"the {name} of any {owner}"
        )

    def inside(self, v: Voice) -> str:
        return f"{v.of(self)}에" if v.korean else f"{preposition(self.zone)} {self.any_of(v)}"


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
        if len(self.items) == 1 and self.items[0].type == "card":
            return f"(1 if {g.code(self.items[0])} else 0)"
        whole = all(item.type == self.type for item in self.items)
        return summed(*(item.size(g) for item in self.items)) if whole else super().size(g)

    def designs(self, reach: Reach) -> set[Design]:
        return set().union(*(item.designs(reach) for item in self.items))

    def say(self, v: Voice) -> str:
        return places(v, self.items)

    @property
    def spelt(self) -> Term:
        return self.items[0] if len(self.items) == 1 else self

    def inside(self, v: Voice) -> str:
        return f"{v.of(self)}에" if v.korean else f"in {v.of(self)}"

    def subject(self, v: Voice) -> str:
        return self.items[0].subject(v) if len(self.items) == 1 else v(f"{v.of(self)}은 각자", f"each of {v.of(self)}")


class Everywhere(Several):
    """All the piles in play."""

    def say(self, v: Voice) -> str:
        return v("모든 카드", "all the cards")


def places(v: Voice, items: Sequence[Term], *, either: bool = False) -> str:
    """An owner is named once: `your hand or table`."""
    said, owner = [], None
    for item in items:
        if isinstance(item, Pile) and item.owner is owner is not None:
            said.append(v.name(item.zone.name))
        else:
            said.append(v.marked(item.any_of(v)) if either and isinstance(item, Piles) else v.of(item))
        owner = item.owner if isinstance(item, Pile) else None
    return v.marked(v.listed(said, either=either))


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
        cards, count = v.of(self.cards), v.cards(self.count) if self.count else v("카드", "card")
        end = v("위", "top") if self.top else v("아래", "bottom")
        return v(f"{cards} 맨 {end} {count}", f"the {end} {count.removeprefix('1 ')} of {cards}")


@dataclass(eq=False)
class Lone(End):
    """The card of a pile that is meant to hold one."""

    def say(self, v: Voice) -> str:
        if not isinstance(self.cards, Pile):
            return self.cards.noun(v) if v.korean else f"the {self.cards.noun(v)}"
        if not self.cards.zone.per_player:
            return super().say(v)
        place = self.cards.inside(v)
        return v(f"{place} 있는 카드", f"the card {place}")

    @property
    def holder(self) -> Term | None:
        return self.cards.holder


@dataclass(eq=False)
class Rest(Term):
    """Those of some cards that were not taken."""

    cards: Term
    taken: Term
    type: Type = "cards"

    def code(self, g: Writer) -> str:
        name = g.name("v")
        return f"[{name} for {name} in {g.code(self.cards)} if {name} not in {g.code(self.taken)}]"

    def say(self, v: Voice) -> str:
        return v("나머지", "the rest")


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
        return v("", "the ") + self.noun(v, several=True)

    def noun(self, v: Voice, several: bool = False) -> str:
        return v.name(self.word.name, several=several and not self.word.unique)
