"""`2 cards of the same rank`, or of different ones. They are picked one by one, so the first must have company."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kitgen.rulefile.terms.cards import End, Several
from kitgen.rulefile.terms.numbers import FieldOf
from kitgen.rulefile.terms.searches import Count, Sets, Values, Where
from kitgen.rulefile.terms.term import Term, Var
from kitgen.rulefile.terms.tests import Compare, Holds, Joined, Not, Wild

if TYPE_CHECKING:
    from kitgen.rulefile.steps.selection import Selection


def first_and_later(cards: Selection, taken: Var) -> tuple[Selection, Selection]:
    """What may be picked first, and what once some are `taken`. A wild card joins any that are the same."""
    assert cards.alike is not None
    (field, same), card, other = cards.alike, cards.var, Var("card", cards.var.called)
    tests = [*filter(None, [cards.test]), *cards.hidden_tests]
    offered = Where(Several(cards.sources), card, Joined(True, tests))

    def match(one: Term, another: Term) -> Term:
        return Compare("=", FieldOf(field, one), FieldOf(field, another))

    if same:
        first: list[Term] = [Not(Wild(card))]
        most: Term = Count(Where(offered, other, Joined(False, [match(other, card), Wild(other)])))
        later: Term = Joined(False, [match(card, End(taken, top=False)), Wild(card)])
    else:
        first, most = [], Sets("different", Values(offered, other, FieldOf(field, other)))
        later = Not(Holds(taken, other, match(other, card)))
    if cards.count and not cards.up_to:
        first.append(Compare(">=", most, cards.count))
    return (
        replace(cards, hidden_tests=[*cards.hidden_tests, *first]),
        replace(cards, hidden_tests=[*cards.hidden_tests, later]),
    )
