"""`change`: a card counts as another until it leaves its zone. The card that did so lies on it as a marker."""

from __future__ import annotations

from collections.abc import Iterator

from kitgen.expr.values import Unclear
from kitgen.rulefile.components import Zone
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.step import Parts, Step, Steps, Word, worth_of
from kitgen.rulefile.terms.cards import Every, Pile, Piles
from kitgen.rulefile.terms.term import Spelt, Term
from kitgen.rulefile.voice import Line, Voice
from kitgen.rulefile.writer import Writer, summed
from kitgen.words import english


class Change(Step):
    def __init__(self, scope: Scope, card: Term, into: Spelt) -> None:
        super().__init__(scope)
        self.card, self.into, self.marker = card, into, scope.this
        self.design = min(into.word.designs, key=lambda design: design.number, default=None)
        scope.program.becomes |= {self.design} if self.design else set()

    def flows(self) -> Iterator[tuple[Term, Zone]]:
        origins = [part for origin in getattr(self.card, "origins", ()) for part in origin.parts()]
        zones = [part.zone for part in origins if isinstance(part, Pile | Piles)]
        return ((Every(self.into.word), zone) for zone in zones or self.program.zones.values())

    def emit(self, g: Writer, rest: Steps) -> None:
        g.line(f"s.become({g.code(self.card)}, {g.constant(self.design)}, {g.code(self.marker) if self.marker else 0})")

    def can(self, g: Writer, rest: Steps) -> str:
        return f"(s.m.design_of[{g.code(self.card)}] is not {g.constant(self.design)})"

    def worth(self, g: Writer, rest: Steps) -> str:
        return summed(f"j.becoming({g.code(self.card)}, s.m.spares[{g.constant(self.design)}])", worth_of(g, rest))

    def say(self, v: Voice) -> list[Line]:
        card, into = v.of(self.card), v.of(self.into)
        mark = self.marker is not None and self.marker is not self.card
        korean = f"{'이 카드를 올려 두어 ' * mark}{card}을 {into}로"
        return v.clause(
            (korean, "바꾸"),
            ("change", f"{card} into {english.article(into)} {into}{' by laying this card on it' * mark}"),
        )


def _read(parts: Parts) -> Step:
    into = parts.term("to", None)
    if not isinstance(into, Spelt) or not (into.word.names_card or into.word.number == 0):
        raise Unclear("rulecheck.change-into")
    return Change(parts.scope, parts.one_card(parts.main), into)


WORD = Word(_read, verbs={"change": "바꾸"}, markers=("to",), examples=("change it into archer",))
