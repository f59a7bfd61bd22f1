"""A program step by step, as typed and in words, so that a family's templates can tell what they don't know."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from kitgen.games.extras import Way
from kitgen.model import Node, Place, Text
from kitgen.rulefile.analysis import zones_of
from kitgen.rulefile.declarations import bare
from kitgen.rulefile.program import Passage, Program
from kitgen.rulefile.prose.card_values import values_read
from kitgen.rulefile.prose.endings import ways_to_end
from kitgen.rulefile.prose.passages import passage_text, rows, steps_text
from kitgen.rulefile.prose.sentences import LANGUAGES
from kitgen.rulefile.prose.winning import closing
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.choose import ChooseSide
from kitgen.rulefile.steps.step import Step, Steps
from kitgen.rulefile.terms.numbers import Held, Named, Sum
from kitgen.rulefile.terms.searches import Folded
from kitgen.rulefile.terms.tests import Compare
from kitgen.rulefile.voice import Voice


@dataclass(frozen=True)
class StepPart:
    program: Program
    passage: Passage
    step: Step

    @cached_property
    def typed(self) -> Any:
        return bare(self.program.typed[self.step])

    @property
    def name(self) -> Text | None:
        """Its own, or that of the one step which it wraps."""
        inner = [step for steps in self.step.inner() for step in steps]
        return self.step.name or (inner[0].name if len(inner) == 1 else None)

    @property
    def inner(self) -> list[StepPart]:
        return [part for steps in self.step.inner() for part in _parts(self.program, self.passage, steps)]

    @cached_property
    def told(self) -> Text:
        return steps_text(self.program, self.passage._replace(steps=[self.step]))

    @property
    def moves(self) -> set[tuple[str, str]]:
        flows = (flow for step in _own(self.step) for flow in step.flows())
        return {(pile.zone.id, to.id) for cards, to in flows for pile in zones_of(cards)}

    @property
    def flips(self) -> bool:
        return any(isinstance(step, ChooseSide) for step in _own(self.step))


def _own(step: Step) -> Iterator[Step]:
    if not (isinstance(step, Block) and step.heading):
        yield step
        yield from (found for steps in step.inner() for one in steps for found in _own(one))


def _parts(program: Program, passage: Passage, steps: Steps) -> Iterator[StepPart]:
    for step in steps:
        if step in program.typed:
            yield StepPart(program, passage, step)
        else:  # it only holds others together
            yield from (part for inner in step.inner() for part in _parts(program, passage, inner))


@dataclass(frozen=True)
class ProgramOutline:
    program: Program

    def _node(self, section: str) -> Node:
        return self.program.sections.get(section) or Node("", self.program.game.place("engine"))

    def typed(self, section: str) -> Any:
        return bare(self._node(section))

    def place(self, section: str, *path: str | int) -> Place:
        return self._node(section).find(*path).place

    def steps(self, passage: str) -> list[StepPart]:
        program = self.program
        known = [*program.passages.items(), *((f"effects.{key}", one) for key, (_, one) in program.effects.items())]
        known += [("always", Passage(one.steps, one.me, one.place)) for one in program.abilities if not one.design]
        return [part for name, one in known if name == passage for part in _parts(program, one, one.steps)]

    def ways_to_end(self, *numbers: str) -> list[Way]:
        return list(ways_to_end(self.program, frozenset(numbers)))

    def closing(self) -> Text:
        said = {v.lang: rows(v, closing(self.program, v), numbered=False) for v in map(Voice, LANGUAGES)}
        return Text({lang: "\n".join(f"{'    ' * n}- {words}" for n, _, words in its) for lang, its in said.items()})

    def decks_in(self, zone: str) -> set[str]:
        found = self.program.zones.get(zone)
        return {one.card.deck for one in self.program.reach[found] if one.card} if found else set()

    def reads(self, name: str) -> bool:
        return any(isinstance(one, Named) and one.id == name for step in self.program.steps for one in step.terms())

    def thresholds(self, counter: str) -> Iterator[tuple[int, Place]]:
        program = self.program
        tests = [(term, step.place) for step in program.steps for term in step.terms()]
        tests += [(term, self.place("end")) for term in (program.end.parts() if program.end else ())]
        for test, place in tests:
            if isinstance(test, Compare) and test.sign in (">=", ">", "=") and (bound := test.right.known({})):
                parts = list(test.left.parts())
                held = any(isinstance(one, Held) and one.counter.id == counter for one in parts)
                added = any(isinstance(one, Sum) or (isinstance(one, Folded) and one.how == "sum") for one in parts)
                if held and not added:
                    yield int(bound) + (test.sign == ">"), place

    def values(self, card: str, *, back: bool = False) -> dict[str, Text]:
        front = next(one for one in self.program.cards.designs if one.key == card)
        return values_read(self.program, front.back if back and front.back else front)

    def name(self, section: str, key: str) -> Text | None:
        found = getattr(self.program, section).get(key)
        return None if found is None else found[0] if isinstance(found, tuple) else found.name

    def told(self, section: str, only: Collection[str]) -> Text:
        entries = getattr(self.program, section).items()
        kept = {key: one for key, one in entries if key in only or one is self.program.box}
        program = replace(self.program, **{section: kept})  # type: ignore[arg-type]
        return passage_text(program, section)
