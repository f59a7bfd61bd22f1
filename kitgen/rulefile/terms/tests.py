"""Conditions."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kitgen.expr.values import ORDERS
from kitgen.rulefile.components import Type, Word
from kitgen.rulefile.terms.cards import Pile, Piles
from kitgen.rulefile.terms.numbers import Held
from kitgen.rulefile.terms.term import Facts, Term, Var
from kitgen.rulefile.voice import Ending, Voice, predicate
from kitgen.rulefile.writer import Writer, all_of, any_of, negated
from kitgen.words import english

_OPPOSITE = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"=": "=", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_ENGLISH = {
    "=": "is",
    "!=": "is not",
    "<": "is less than",
    ">": "is more than",
    "<=": "is at most",
    ">=": "is at least",
}


class Test(Term):
    type: Type = "truth"

    def say(self, v: Voice) -> str:
        """As an amount."""
        when = self.state(v, "if")
        return v(f"({when} 1)", f"(1 if {when})")


def _is(v: Voice, subject: str, what: str, ending: Ending, denied: bool) -> str:
    """With no subject, Korean says only what it is."""
    if v.korean:
        subject = "내가 " if subject == v.marked("나") else f"{subject}이 " if subject else ""
        return f"{subject}{v.marked(what)}{'이 ' * denied}{predicate('아니' if denied else '이', ending)}"
    return f"{subject} {'are' if subject in ('you', 'them') else 'is'} {'not ' * denied}{what}"


@dataclass(eq=False)
class Compare(Test):
    sign: str
    left: Term
    right: Term

    def __post_init__(self) -> None:
        if self.left.known({}) is not None and self.right.known({}) is None:
            self.sign, self.left, self.right = _MIRRORED[self.sign], self.right, self.left

    def known(self, facts: Facts) -> Any:
        left, right = self.left.known(facts), self.right.known(facts)
        if left is not None and right is not None:
            return {**ORDERS, "=": operator.eq, "!=": operator.ne}[self.sign](left, right)
        for held, bound, sign in ((self.left, right, self.sign), (self.right, left, _MIRRORED[self.sign])):
            if isinstance(held, Held) and bound is not None and sign in (">=", ">") and held.type == "number":
                if sign == ">=" and bound <= held.counter.least:
                    return True
                if held.counter in facts and bound + (sign == ">") >= facts[held.counter]:
                    return False
        return None

    def code(self, g: Writer) -> str:
        if self.right.known(g.facts) is not None and (each := self.left.contenders(g, self.sign)):
            return any_of(*(f"{one} {self.sign} {g.code(self.right)}" for one in each))
        return f"({g.code(self.left)} {'==' if self.sign == '=' else self.sign} {g.code(self.right)})"

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        sign = _OPPOSITE[self.sign] if denied else self.sign
        left = "" if self.left is v.candidate and v.korean else v.of(self.left)
        right, plain = v.of(self.right), self.right.known({}) is not None or self.left.type in ("card", "player")
        if sign in ("=", "!=") and (plain or not v.korean):
            return _is(v, left, right, ending, sign == "!=")
        if not v.korean:
            return f"{left} {_ENGLISH[sign]} {right}"
        if sign in ("=", "!="):
            return f"{left}이 {right}과 {predicate('같' if sign == '=' else '다르', ending)}"
        if sign in ("<", ">"):
            return f"{left}이 {right}보다 {predicate('크' if sign == '>' else '작', ending)}"
        bound = "이상" if sign == ">=" else "이하"
        return f"{left}이 {right} {bound}{predicate('이', ending)}".replace("이하이 될", "이하가 될")


@dataclass(eq=False)
class Among(Test):
    """A value is one of several."""

    value: Term
    choices: Sequence[Term]

    def known(self, facts: Facts) -> Any:
        values = [term.known(facts) for term in (self.value, *self.choices)]
        return None if None in values else values[0] in values[1:]

    def code(self, g: Writer) -> str:
        return f"({g.code(self.value)} in ({', '.join(map(g.code, self.choices))},))"

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        return _is(v, v.of(self.value), v.listed([v.of(one) for one in self.choices], either=True), ending, denied)


@dataclass(eq=False)
class Is(Test):
    """A card has this name, or this word in one of its fields."""

    card: Term
    word: Word

    def known(self, facts: Facts) -> Any:
        design = self.card.design(facts)
        return None if design is None else design in self.word.designs

    def code(self, g: Writer) -> str:
        return f"{g.by_card(('is', self.word), self.word.designs.__contains__)}[{self.card.face(g)}]"

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        name = v.name(self.word.name)
        subject = "" if self.card is v.candidate and v.korean else v.of(self.card)
        return _is(
            v,
            subject,
            name if v.korean or not self.word.names_card else f"{english.article(name)} {name}",
            ending,
            denied,
        )


@dataclass(eq=False)
class Matches(Test):
    """The same, for a word that is known only in play."""

    card: Term
    word: Term

    def code(self, g: Writer) -> str:
        words = g.by_card("words", lambda design: {word.number for word in g.m.words if design in word.designs})
        return f"({g.code(self.word)} in {words}[{self.card.face(g)}])"

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        subject = "" if self.card is v.candidate and v.korean else v.of(self.card)
        return _is(v, subject, v.of(self.word), ending, denied)


@dataclass(eq=False)
class Filled(Test):
    """There is at least one of these."""

    things: Term

    def code(self, g: Writer) -> str:
        return (
            f"bool({self.things.filled(g)})" if isinstance(self.things, Piles) else f"(not not {self.things.filled(g)})"
        )

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        things, there = v.of(self.things), predicate("없" if denied else "있", ending)
        if isinstance(self.things, Pile | Piles):
            return v(f"{things}에 카드가 {there}", f"{things} is {'not ' * (not denied)}empty")
        return v(f"{things}이 {there}", f"there are {'no' if denied else 'any'} {things.replace('the ', '', 1)}")


@dataclass(eq=False)
class Holds(Test):
    """Some cards hold one that passes the test."""

    things: Term
    var: Var
    test: Term

    def code(self, g: Writer) -> str:
        return g.over(self.things, self.var, lambda: g.code(self.test), "any")

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        things, card = v.of(self.things), described(v, self.var, self.test, v("카드", "card"))
        there = predicate("없" if denied else "있", ending)
        return v(f"{things}에 {card}이 {there}", f"{things} has {'no' if denied else english.article(card)} {card}")


@dataclass(eq=False)
class Inside(Test):
    thing: Term
    things: Term

    def code(self, g: Writer) -> str:
        if isinstance(self.things, Pile):
            return f"(s.at[{g.code(self.thing)}] == {self.things.index(g)})"
        return f"({g.code(self.thing)} in {g.code(self.things)})"

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        thing, things = v.of(self.thing), v.of(self.things)
        if self.thing.type == "player":
            return _is(v, thing, v(things, f"among the {things}"), ending, denied)
        return v(
            f"{thing}이 {things}에 {predicate('없' if denied else '있', ending)}",
            f"{thing} is {'not ' * denied}in {things}",
        )


@dataclass(eq=False)
class Not(Test):
    test: Term

    def known(self, facts: Facts) -> Any:
        known = self.test.known(facts)
        return None if known is None else not known

    def code(self, g: Writer) -> str:
        return negated(g.code(self.test))

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        return self.test.state(v, ending, not denied)


@dataclass(eq=False)
class Joined(Test):
    every: bool
    tests: Sequence[Term]

    def known(self, facts: Facts) -> Any:
        known = [test.known(facts) for test in self.tests]
        if any(one is not None and bool(one) != self.every for one in known):
            return not self.every
        return None if None in known else self.every

    def code(self, g: Writer) -> str:
        return (all_of if self.every else any_of)(*map(g.code, self.tests))

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        tests = [test for test in self.tests if test.known({}) is None] or self.tests
        joint: Ending = "and" if self.every != denied else "or"
        parts = [test.state(v, joint if test is not tests[-1] else ending, denied) for test in tests]
        if any(isinstance(test, Joined) for test in tests) and len(tests) > 1:
            return v(
                ", ".join(parts),
                f", {joint} ".join(
                    f"either {part}" if isinstance(test, Joined) and joint == "and" else part
                    for test, part in zip(tests, parts, strict=True)
                ),
            )
        return v(" ", f" {joint} ").join(parts)


@dataclass(eq=False)
class Quantified(Test):
    """`any hand is empty`: it holds for some player, or for every one."""

    every: bool
    things: Term
    var: Var
    test: Term

    def code(self, g: Writer) -> str:
        return g.over(self.things, self.var, lambda: g.code(self.test), "all" if self.every else "any")

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        things = v.of(self.things)
        if self.every != denied:
            v.strangers[self.var] = v(
                f"모든 {things}", "every " + things.replace("players", "player").replace("opponents", "opponent")
            )
        else:
            v.strangers[self.var] = v(
                f"어느 한 {things}", "any " + things.replace("players", "player").replace("opponents", "opponent")
            )
        return self.test.state(v, ending, denied)


def described(v: Voice, var: Var, test: Term | None, noun: str) -> str:
    """`noun`, narrowed to those that pass the test."""
    if test is None or test.known({}):
        return noun
    if isinstance(test, Is) and test.card is var:
        name = v.name(test.word.name, 2 if noun.endswith("s") and test.word.names_card else 1)
        return name if test.word.names_card else v.marked(f"{name} {noun}")
    said = test.state(v.about(var), "that")
    if v.korean:
        return v.marked(f"{said} {noun}")
    several = noun.endswith("s")
    for start, lead in (
        ("its ", "whose "),
        ("their ", "whose "),
        ("it is ", f"that {'are' if several else 'is'} "),
        ("them are ", f"who {'are' if several else 'is'} "),
    ):
        if said.startswith(start):
            return f"{noun} {lead}{said.removeprefix(start)}"
    return f"{noun} (only if {said})"


@dataclass(eq=False)
class Wild(Test):
    """A card may stand for one that the word describes; with no word, for any."""

    card: Term
    word: Word | None = None

    def code(self, g: Writer) -> str:
        wilds = {
            design: ability
            for design, ability in g.program.wilds.items()
            if self.word is None or not ability.stands_for.isdisjoint(self.word.designs)
        }
        card = g.code(self.card)
        if all(ability.test is None or ability.test.known({}) for ability in wilds.values()):
            return f"{g.by_card(('wild', self.word), wilds.__contains__)}[{card}]" if wilds else "False"
        names = [wilds[design].allowed_name if design in wilds else "NOTHING" for design in g.m.design_of]
        return f"{g.functions(('wild if', self.word), lambda: names)}[{card}](s, s.m.owner_of[s.at[{card}]], {card})"

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        subject = "" if self.card is v.candidate and v.korean else v.of(self.card)
        return _is(v, subject, v("만능 카드", "wild"), ending, denied)
