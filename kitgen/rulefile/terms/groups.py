"""An amount for each colour, or other value of a field, that some cards have."""

from __future__ import annotations

from dataclasses import dataclass

from kitgen.rulefile.components import CardField, Number, Type
from kitgen.rulefile.terms.numbers import FieldOf
from kitgen.rulefile.terms.term import Term, Var, both
from kitgen.rulefile.voice import Voice
from kitgen.rulefile.writer import Writer


class Group(Var):
    """The cards that share one value of the field."""

    def __init__(self, cards: Term, field: CardField) -> None:
        name = field.name
        super().__init__("cards", both(f"그 {name.get('ko')}의 카드", f"the cards of that {name.get('en')}"))
        self.origins, self.shared = [cards], field

    def noun(self, v: Voice, several: bool = False) -> str:
        return v(v.of(self), f"card{'s' * several} of that {v.name(self.shared.name)}")


@dataclass(eq=False)
class EachGroup(Term):
    """The amounts are added. A card without the field is in no group."""

    cards: Term
    group: Group
    amount: Term
    type: Type = "number"

    @property
    def field(self) -> CardField:
        return self.group.shared

    def code(self, g: Writer) -> str:
        card, (one, value, group) = Var("card", self.group.called), (g.name("v") for _ in range(3))
        its, cards = g.given(card, one, lambda: g.code(FieldOf(self.field, card))), g.code(self.cards)
        has = g.by_card(("has", self.field), self.field.values.__contains__)
        values = f"{{{its} for {one} in {cards} if {has}[{one}]}}"
        groups = f"[[{one} for {one} in {cards} if {has}[{one}] and {its} == {value}] for {value} in sorted({values})]"
        return f"sum([{g.given(self.group, group, lambda: g.code(self.amount))} for {group} in {groups}])"

    @property
    def holder(self) -> Term | None:
        return self.cards.holder

    def _each(self, v: Voice) -> str:
        name, place = v.name(self.field.name), self.cards.inside(v)
        return v(f"{place} 있는 {name}", f"{name} {place}")

    def per(self, v: Voice) -> tuple[Number, str] | None:
        known = self.amount.known({})
        return None if known is None else (known, self._each(v) + v(" 한 가지", ""))

    def say(self, v: Voice) -> str:
        each, amount = self._each(v), v.of(self.amount)
        return v(f"{each}마다 {amount}을 따져 모두 더한 수", f"the sum, for each {each}, of {amount}")
