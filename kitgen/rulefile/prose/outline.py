"""A program step by step, as typed and in words, so that a family's templates can tell what they don't know."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from kitgen.model import Node, Place, Text
from kitgen.rulefile.declarations import bare
from kitgen.rulefile.program import Program
from kitgen.rulefile.prose.passages import passage_text
from kitgen.rulefile.steps.step import Step, Steps


@dataclass(frozen=True)
class StepPart:
    program: Program
    passage: str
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
        alone = self.program.passages[self.passage]._replace(steps=[self.step])
        program = replace(self.program, passages={"turn": alone})
        return passage_text(program, "turn")


def _parts(program: Program, passage: str, steps: Steps) -> Iterator[StepPart]:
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
        found = self.program.passages.get(passage)
        return list(_parts(self.program, passage, found.steps)) if found else []

    def name(self, section: str, key: str) -> Text | None:
        found = getattr(self.program, section).get(key)
        return None if found is None else found[0] if isinstance(found, tuple) else found.name

    def told(self, section: str, only: Collection[str]) -> Text:
        entries = getattr(self.program, section).items()
        kept = {key: one for key, one in entries if key in only or one is self.program.box}
        program = replace(self.program, **{section: kept})  # type: ignore[arg-type]
        return passage_text(program, section)
