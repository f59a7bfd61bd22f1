"""What only bots and the lab hear: `bots like 2`, and `note jam`."""

from __future__ import annotations

from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.step import Parts, Step, Steps, Word, worth_of
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.writer import Writer, summed


class Liking(Step):
    silent = True

    def __init__(self, scope: Scope, amount: Term) -> None:
        super().__init__(scope)
        self.amount = amount

    def worth(self, g: Writer, rest: Steps) -> str:
        return summed(g.code(self.amount), worth_of(g, rest))


class Jam(Step):
    silent = True

    def emit(self, g: Writer, rest: Steps) -> None:
        g.line(f"if s.watched: s.note(JAM, {g.m.players})")


def _read(parts: Parts) -> Step:
    return Jam(parts.scope) if parts.verb == "jam" else Liking(parts.scope, term_of(parts.main, parts.scope, "number"))


WORD = Word(
    _read,
    lines={"like": "bots like (?P<main>.+)|봇 선호 (?P<ko>.+)", "jam": "note jam|막힘 기록"},
    examples=("bots like 1",),
)
