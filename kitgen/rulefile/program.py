"""A game's rules, read and checked: all that compiling, wording and reviewing them start from."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from kitgen.model import Finding, Game, Node, Place, Text
from kitgen.rulefile.cardset import CardSet
from kitgen.rulefile.components import CardField, Counter, Design, Zone
from kitgen.rulefile.keys import items
from kitgen.rulefile.lasting import Lasting
from kitgen.rulefile.terms.term import Term, This, Var

if TYPE_CHECKING:
    from kitgen.rulefile.ability import Ability
    from kitgen.rulefile.steps.step import Step


class Amount(NamedTuple):
    """A term that stands alone, with the names that it has for its player and its card."""

    value: Term
    me: Var
    this: This
    place: Place


class Passage(NamedTuple):
    steps: list[Step]
    me: Var | None
    place: Place


@dataclass(eq=False)
class Program:
    game: Game
    sections: dict[str, Node]
    cards: CardSet
    findings: list[Finding]
    zones: dict[str, Zone] = field(default_factory=dict)  # the last is the box
    counters: dict[str, Counter] = field(default_factory=dict)
    starts: dict[Counter, Term] = field(default_factory=dict)
    passages: dict[str, Passage] = field(default_factory=dict)  # setup, round, turn
    end: Term | None = None
    scores: list[Amount] = field(default_factory=list)  # the score, then what breaks ties
    abilities: list[Ability] = field(default_factory=list)  # those of `always:` too
    printed_on: dict[Design, list[Ability]] = field(default_factory=dict)
    wilds: dict[Design, Ability] = field(default_factory=dict)
    card_scores: dict[Design, Amount] = field(default_factory=dict)
    terms: dict[str, tuple[Text, Amount]] = field(default_factory=dict)  # those with a name, for the glossary
    effects: dict[str, tuple[Text, Passage]] = field(default_factory=dict)  # those that the rules use by name
    hints: dict[Zone | Counter, Amount] = field(default_factory=dict)
    lasting: Lasting = field(default_factory=Lasting)
    steps: list[Step] = field(default_factory=list)  # every one
    typed: dict[Step, Node] = field(default_factory=dict)  # what each was read from
    read: set[str | CardField] = field(default_factory=set)  # rules, terms, effects and fields that something uses
    mentioned: set[Design] = field(default_factory=set)  # cards that the rules call by name
    bare: list[tuple[Counter, Place]] = field(default_factory=list)  # the `coins` of `coins or wood > 3`
    # What follows from all that
    events: set[object] = field(default_factory=set)
    reach: dict[Zone, set[Design]] = field(default_factory=dict)  # the cards that can ever lie in each zone
    ceilings: dict[Counter, float] = field(default_factory=dict)  # whoever gets that far has won
    played_from: set[Zone] = field(default_factory=set)  # by `play`, `use` or `pay`
    knocks_out: bool = False
    brings_back: bool = False
    as_one: bool = False  # the players win or lose together
    turns_over: bool = False
    becomes: set[Design] = field(default_factory=set)
    worths: dict[Counter, float] = field(default_factory=dict)  # to `greedy`, beyond what the score says
    scored: set[Zone | Counter] = field(default_factory=set)  # what the score reads
    shown: Game | None = None  # as `annotated` last gave it

    @property
    def hears_changes(self) -> bool:
        return any(isinstance(event, tuple) for event in self.events)

    @property
    def for_show(self) -> set[str]:
        """Decks, and `deck.field`s, that the designer has said are not meant to be played."""
        return {str(node.value) for node in items(self.sections.get("for_show"))}

    @property
    def box(self) -> Zone:
        return list(self.zones.values())[-1]

    def cares_for(self, counter: Counter) -> bool:
        return bool(self.worths.get(counter)) or counter in self.scored or counter in self.ceilings

    def listens(self, event: object, design: Design | None) -> bool:
        """Whether the event, caused by a card of that design, could set anything off."""
        waiting = (ability for ability in self.abilities if ability.event == event)
        return any(one.test is None or one.test.known({one.it: design}) is not False for one in waiting)

    def spent_on(self, design: Design) -> Zone | None:
        """The pile from which the card's own deck is rebuilt."""
        return next((zone.refill for zone in self.zones.values() if design in zone.starts_with), None)

    def zone_for(self, role: str) -> Zone | None:
        return next((zone for zone in self.zones.values() if zone.role == role), None)
