"""`pay needs of it`: a field that names cards or counters, and how many of each."""

from __future__ import annotations

from collections.abc import Iterator

from kitgen.expr.values import Unclear
from kitgen.rulefile.components import Zone
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.runtime.needs import Needs
from kitgen.rulefile.steps.gain import counts_in, each_counter
from kitgen.rulefile.steps.selection import usual_pile
from kitgen.rulefile.steps.step import Parts, Step, Steps, worth_of
from kitgen.rulefile.terms.cards import Pile
from kitgen.rulefile.terms.numbers import FieldOf
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.voice import Line, Voice
from kitgen.rulefile.writer import Writer, summed

_NOW = 1.5


class PayCards(Step):
    def __init__(self, scope: Scope, needs: FieldOf, source: Pile, to: Pile) -> None:
        super().__init__(scope)
        self.needs, self.source, self.to, self.cost = needs, source, to, True
        scope.program.played_from.add(source.zone)

    def flows(self) -> Iterator[tuple[Term, Zone]]:
        yield self.source, self.to.zone

    def table(self, g: Writer) -> str:
        field, wilds = self.needs.field, g.program.wilds
        return g.once(
            ("needs", field),
            lambda: Needs(g.m.design_of, field.values, {one: wild.stands_for for one, wild in wilds.items()}),
        )

    def emit(self, g: Writer, rest: Steps) -> None:
        card = self.needs.card.face(g)
        g.line(f"{self.table(g)}.pay(s, {card}, {self.source.index(g)}, {self.to.index(g)}, {self.seat(g)})")

    def counts(self, g: Writer) -> str:
        if not any(wild.test and not wild.test.known({}) for wild in g.program.wilds.values()):
            unit, card = g.constant(g.names[self.table(g)].unit), g.name("v")
            return g.folded("sum", f"{unit}[{card}]", card, f"z[{self.source.index(g)}]")
        return f"{self.table(g)}.counts(s, {self.source.index(g)}, {self.seat(g)})"

    def can(self, g: Writer, rest: Steps) -> str:
        needs, card = g.names[self.table(g)], self.needs.card.face(g)
        lacks = g.once(("lacks", needs), lambda: [lacking.__getitem__ for lacking in needs.lacking])
        masks = g.once(("masks", needs), lambda: [lacking.mask for lacking in needs.lacking])
        return f"(not {lacks}[{card}]({g.held.get(self) or self.counts(g)} & {masks}[{card}]))"

    def worth(self, g: Writer, rest: Steps) -> str:
        """The cards were gathered for this, and a rival may get there first. Little speaks for the cheaper of two."""
        totals = g.by_card(("total", self.needs.field), lambda one: sum(self.needs.field.values.get(one, {}).values()))
        return summed(f"-0.01 * {totals}[{self.needs.card.face(g)}]", f"{_NOW} * {worth_of(g, rest)}")

    def say(self, v: Voice) -> list[Line]:
        needs, source = v.whose(self.needs.card, v.name(self.needs.field.name)), v.of(self.source)
        to = "" if self.to.zone.role == "discards" else v.of(self.to)
        wild = v("모자라는 카드는 만능 카드로 대신할 수 있습니다.", "wild cards can make up for any that are missing.")
        return v.clause(
            (f"{source}에서 {needs}에 맞는 카드를 {to}{'에' * bool(to)} 비용으로", "놓" if to else "버리"),
            ("put" if to else "discard", f"cards from {source}{to and f' into {to}'} to meet {needs}"),
            cost=True,
            note=wild * bool(self.program.wilds),
        )


def read(parts: Parts) -> Step | None:
    """None where the step names no such field."""
    scope, needs = parts.scope, counts_in(parts)
    if needs is None:
        return None
    of_cards = parts.verb == "pay" and parts.marked and not any(needs.field.values.values())  # no card has needs yet
    if not of_cards and (step := each_counter(parts, needs)):
        return step
    words = (word for wanted in needs.field.values.values() for word in wanted)
    if unknown := [word.name for word in words if not word.designs or parts.verb != "pay"]:
        raise Unclear("rulecheck.unpayable", field=needs.field.id, typed=unknown[0])
    parts.only("from", "to")
    source = parts.term("from", "cards") or usual_pile("hand", scope, "from")
    to = parts.term("to", "cards") or usual_pile("discards", scope, "to")
    if not isinstance(source, Pile) or not isinstance(to, Pile):
        raise Unclear("rulecheck.no-pile")
    return PayCards(scope, needs, source, to)
