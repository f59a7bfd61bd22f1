"""Choices whose options hang on cards that the chooser can't see. At a table nobody could tell what is allowed."""

from __future__ import annotations

from collections.abc import Iterator

from kitgen.model import Finding, Place, warning
from kitgen.rulefile.analysis import zones_of
from kitgen.rulefile.components import Zone
from kitgen.rulefile.program import Program
from kitgen.rulefile.steps.choose import Choose
from kitgen.rulefile.steps.either import Either
from kitgen.rulefile.steps.look import Look
from kitgen.rulefile.steps.move import Move
from kitgen.rulefile.steps.selection import Selection
from kitgen.rulefile.steps.step import Step
from kitgen.rulefile.terms.cards import Pile, Piles, Several
from kitgen.rulefile.terms.searches import Count
from kitgen.rulefile.terms.term import Term, Var
from kitgen.rulefile.terms.tests import Filled


def peeking(program: Program) -> Iterator[Finding]:
    """A zone that the same card, or the rules themselves, have somebody look at may be known."""
    looks = [step for step in program.steps if isinstance(step, Look)]
    tests: list[tuple[Place, object, Term | None, Term]] = [
        (step.place, step.ability, step.doer, term) for step in program.steps for term in _deciding(step)
    ]
    for one in program.abilities:
        if one.test and one.design and (one.set_off_by(None) or (one.event and one.optional)):
            tests.append((one.place, one, one.me, one.test))
    for place, ability, chooser, term in tests:
        seen = {pile.zone for look in looks if look.ability is ability for pile in zones_of(look.cards)}
        if zone := next((zone for zone in _hidden(term, chooser) if zone not in seen), None):
            yield warning("hidden-options", place, zone=zone.name)


def _deciding(step: Step) -> Iterator[Term]:
    """What the step's options hang on."""
    if isinstance(step, Either) and step.how != "first":
        yield from (option.test for option in step.options if option.test and not option.otherwise)
    things = step.cards if isinstance(step, Move) else step.things if isinstance(step, Choose) and step.asks else None
    if not isinstance(things, Selection):
        yield from [things] if things else ()
    elif things.asks and not things.named:
        yield from [things.test] if things.test else ()
        yield from (one for one in things.sources if things.sight(one) == "open")


def _whole(term: Term) -> bool:
    return isinstance(term, Pile | Piles) or (isinstance(term, Several) and all(map(_whole, term.items)))


def _hidden(term: object, chooser: Term | None) -> Iterator[Zone]:
    """Everyone can see how many cards a pile has."""
    if isinstance(term, Pile | Piles):
        own = isinstance(term, Pile) and term.owner is chooser and term.zone.seen_by == "owner"
        yield from [term.zone] * (term.zone.seen_by != "all" and not own)
    elif isinstance(term, list | tuple):
        yield from (zone for one in term for zone in _hidden(one, chooser))
    elif isinstance(term, Term) and not isinstance(term, Var):
        counted = isinstance(term, Count | Filled) and _whole(term.things)
        yield from () if counted else _hidden(list(vars(term).values()), chooser)
