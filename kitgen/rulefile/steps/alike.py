"""Cards of the same rank, of different ones, or in a run. They are picked one by one, so the first needs company."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kitgen.rulefile.components import CardField
from kitgen.rulefile.terms.cards import End, Several
from kitgen.rulefile.terms.numbers import FieldOf
from kitgen.rulefile.terms.searches import Count, Sets, Values, Where
from kitgen.rulefile.terms.term import Literal, Term, Var, both
from kitgen.rulefile.terms.tests import Compare, Holds, Joined, Not, Test, Wild
from kitgen.rulefile.writer import Writer

if TYPE_CHECKING:
    from kitgen.rulefile.steps.selection import Selection


@dataclass(eq=False)
class Continues(Test):
    """With this card, those that are taken can still become a run of `least`, or are a longer one."""

    field: CardField
    card: Term
    offered: Term
    least: Term
    taken: Term | None = None

    def code(self, g: Writer) -> str:
        name, card, taken = g.name("v"), g.code(self.card), g.code(self.taken) if self.taken else "()"
        wild = g.given(other := Var("card", both("", "")), name, lambda: g.code(Wild(other)))
        value = f"None if {wild} else {g.given(other, name, lambda: g.code(FieldOf(self.field, other)))}"
        numbered = g.by_card(("has", self.field), self.field.values.__contains__)
        fits, picked = f"({wild} or {numbered}[{name}])", f"(*{taken}, {card})"
        others = f"[{value} for {name} in {g.code(self.offered)} if {fits} and {name} not in {picked}]"
        size = f"max(int({g.code(self.least)}), len({taken}) + 1)"
        run = f"makes_run([{value} for {name} in {picked}], {others}, {size})"
        return f"(({g.code(Wild(self.card))} or {numbered}[{card}]) and {run})"


def first_and_later(cards: Selection, taken: Var) -> tuple[Selection, Selection]:
    """What may be picked first, and what once some are `taken`. A wild card serves after the first."""
    assert cards.alike is not None
    (field, how), card, other = cards.alike, cards.var, Var("card", cards.var.called)
    tests = [*filter(None, [cards.test]), *cards.hidden_tests]
    offered = Where(Several(cards.sources), card, Joined(True, tests))

    def match(one: Term, another: Term) -> Term:
        return Compare("=", FieldOf(field, one), FieldOf(field, another))

    least = cards.count if cards.count and not cards.up_to else Literal(max(1, cards.least))
    most: Term | None = None
    if how == "run":
        first: list[Term] = [Continues(field, card, offered, least)]
        later: Term = Continues(field, card, offered, least, taken)
    elif how == "same":
        first = [Not(Wild(card))]
        most = Count(Where(offered, other, Joined(False, [match(other, card), Wild(other)])))
        later = Joined(False, [match(card, End(taken, top=False)), Wild(card)])
    else:
        first, most = [], Sets("different", Values(offered, other, FieldOf(field, other)))
        later = Not(Holds(taken, other, match(other, card)))
    if most and least.known({}) != 1:
        first.append(Compare(">=", most, least))
    return (
        replace(cards, hidden_tests=[*cards.hidden_tests, *first]),
        replace(cards, hidden_tests=[*cards.hidden_tests, later]),
    )
