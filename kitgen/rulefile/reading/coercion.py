"""What may stand for what: a term of one type where another is wanted, and a word as a test of a card."""

from __future__ import annotations

from typing import Final

from kitgen.expr.tokens import plain
from kitgen.expr.values import Unclear, number_in
from kitgen.model import Message
from kitgen.rulefile.components import Type, Word
from kitgen.rulefile.limits import MOST_SEARCHES, MOST_TRIED
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.terms.cards import Every, Lone, Several
from kitgen.rulefile.terms.numbers import FieldOf
from kitgen.rulefile.terms.players import Seat
from kitgen.rulefile.terms.searches import Count, One, Values
from kitgen.rulefile.terms.term import Literal, Spelt, Term, Var
from kitgen.rulefile.terms.tests import (
    Compare,
    Filled,
    Is,
    Matches,
)

MANY: Final[dict[Type, Type]] = {"card": "cards", "player": "players"}


def searching(scope: Scope, var: Var) -> Scope:
    """For a test of each of several cards or players."""
    if scope.searches >= MOST_SEARCHES:
        raise Unclear("rulecheck.too-many-searches", most=MOST_SEARCHES)
    inner = scope.inner(searches=scope.searches + 1, quantifiers=None)
    if var.type == "card":
        inner.candidate, inner.breadth = var, scope.breadth * scope.glossary.cards_in_play
        if inner.breadth > MOST_TRIED:
            raise Unclear("rulecheck.too-many-searches", most=scope.searches)
        inner.names |= {"it": var} | ({"outer it": scope.names["it"]} if "it" in scope.names else {})
    else:
        inner.subject = var
    return inner


def word_named(typed: str, scope: Scope) -> Word | None:
    cards = scope.program.cards
    word = cards.find(typed) or cards.find(scope.glossary.plurals.get(plain(typed), typed))
    if word and word.names_card and scope.this is None:
        scope.program.mentioned |= word.designs
    return word


def is_word(card: Term, word: Word, scope: Scope) -> Term:
    fields = {frozenset(designs): name for name, designs in word.fields.items()}
    if len(fields) > 1 and not word.names_card:
        raise Unclear("rulecheck.which-field", typed=word.name, fields=list(fields.values()))
    scope.program.read |= {scope.program.cards.fields[name] for name in word.fields}
    return Is(card, word)


def coerced(term: Term, want: Type | None, scope: Scope) -> Term:  # one table of what may stand for what
    have = term.type
    if want is None or want == have or (want, have) == ("number", "truth"):
        return term
    card = scope.candidate or scope.names.get("it")
    if want == "truth":
        if isinstance(term, Spelt) and card:
            return is_word(card, term.word, scope)
        if have == "word" and card and not isinstance(term, FieldOf) and scope.candidate:
            return Matches(card, term)
        if have in ("cards", "players"):
            return Filled(term)
        if have == "number":
            return Compare(">", term, Literal(0))
        if have in ("player", "word", "card"):
            nothing = Seat("nobody") if have == "player" else Spelt(scope.program.cards.words[0])
            return Compare("!=", term, nothing)
    if want == "number" and have in ("cards", "players"):
        return Count(term)
    if want == "word" and have == "card":
        return FieldOf(scope.program.cards.fields["name"], term)
    if MANY.get(have) == want:
        return Several([term], want)
    if (want, have) in MANY.items():
        return Lone(term, top=True) if want == "card" else One(term, alone=False)
    if isinstance(term, Spelt) and want in ("cards", "card") and term.word.designs:
        return coerced(Every(term.word), want, scope)
    raise Unclear("rulecheck.wrong-type", want=_kind(want), have=_kind(have), hint=_mend(term, want, scope))


def _kind(type: Type) -> Message:
    return Message(f"rulecheck.a-{type}")


def _mend(term: Term, want: Type, scope: Scope) -> Message | str:
    if isinstance(term, Values):
        return Message.of("rulecheck.total-or-top")
    if isinstance(term, Spelt) and want == "number" and term.word.designs:
        return Message.of("rulecheck.counted-where", name=term.word.name)
    if isinstance(term, FieldOf) and want == "number" and term.field.id in scope.program.cards.typed:
        typed = scope.program.cards.typed[term.field.id]
        design, value = next((pair for pair in typed.items() if number_in(pair[1]) is None), next(iter(typed.items())))
        place = str(design.source.find(term.field.id).place)
        return Message.of("rulecheck.not-all-numbers", field=term.field.id, typed=str(value)[:20], place=place)
    return ""
