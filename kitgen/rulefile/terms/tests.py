"""Conditions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from kitgen.rulefile.components import Type, Word
from kitgen.rulefile.terms.cards import Pile, Piles
from kitgen.rulefile.terms.filters import described, narrowed, stated, trait_of
from kitgen.rulefile.terms.numbers import COMPARED, FieldOf, Held, being, one_if
from kitgen.rulefile.terms.players import Players, Seat
from kitgen.rulefile.terms.term import Facts, Spelt, Term, Var
from kitgen.rulefile.terms.traits import Trait, bounded, so_many
from kitgen.rulefile.voice import Ending, Stranger, Voice, predicate
from kitgen.rulefile.writer import Writer, all_of, any_of, negated
from kitgen.words import english

_OPPOSITE = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"=": "=", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_ENGLISH = {
    "=": "equal to",
    "!=": "different from",
    "<": "less than",
    ">": "more than",
    "<=": "at most",
    ">=": "at least",
}
_AS_MANY = {
    "=": "as many {} as", "!=": "more or fewer {} than", "<": "fewer {} than", ">": "more {} than",
    "<=": "no more {} than", ">=": "at least as many {} as",
}  # fmt: skip


class Test(Term):
    type: Type = "truth"

    def say(self, v: Voice) -> str:
        return one_if(v, self)


def _a(v: Voice, word: Word) -> str:
    """As what a card is."""
    name = v.name(word.name)
    if v.korean or not word.names_card or name.lower().startswith("the "):
        return name
    return f"{'the' if word.unique else english.article(name)} {name}"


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
            return COMPARED[self.sign](left, right)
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

    def _sides(self, v: Voice, denied: bool) -> tuple[str, Term, Term]:
        """What is being tested comes first."""
        sign, left, right = _OPPOSITE[self.sign] if denied else self.sign, self.left.spelt, self.right.spelt
        if v.candidate and v.candidate in right.parts() and v.candidate not in left.parts():
            return _MIRRORED[sign], right, left
        return sign, left, right

    def _as_is(self) -> Term | None:
        """`suit = hearts` is `it is hearts`. A mere number or letter needs its field's name."""
        left, right = self.left, self.right
        if not isinstance(left, FieldOf) or not isinstance(right, Spelt) or self.sign not in ("=", "!="):
            return None
        word, holders = right.word, right.word.fields.get(left.field.id, set())
        telling = holders == word.designs and len(word.name.get("en")) > 1 and not word.name.get("en").isdecimal()
        if not word.designs or not (telling or left.field.id == "name"):
            return None
        return Is(left.card, word) if self.sign == "=" else Not(Is(left.card, word))

    def kind(self, card: Term) -> Word | None:
        return test.kind(card) if (test := self._as_is()) else None

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        if test := self._as_is():
            return test.state(v, ending, denied)
        sign, left, right = self._sides(v, denied)
        number = right.known({}) if right.type == "number" else None
        if number is not None and (own := left.compared(v, sign, number, ending)):
            return own
        if (isinstance(right, Seat) and right.which == "nobody") or (right.type != "number" and right.known({}) == 0):
            said = v.of(left)
            return v(
                f"{said}이 {predicate('없' if sign == '=' else '있', ending)}",
                f"there is {'no' if sign == '=' else 'a'} {said.removeprefix('the ')}",
            )
        if v.korean:
            return _in_korean(v, sign, left, right, ending)
        if left.type != "number":
            left, right = (right, left) if right is v.you else (left, right)
            return being(v, left, v.of(right), ending, sign == "!=")
        if left.holder and left.holder.type == "player" and isinstance(left, Held) and english.is_amount(left.label(v)):
            return v.doing(left.holder, "", "have", _having(v, sign, left, right))
        if number is not None and isinstance(left, Held) and not left.owner and english.is_plural(left.label(v)):
            return f"there {'are' if english.is_plural(many := so_many(sign, number, left.label(v))) else 'is'} {many}"
        said = v.of(left)
        return f"{said} is {f'{_ENGLISH[sign]} {v.of(right)}' if number is None else bounded(sign, number)}"

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        if test := self._as_is():
            return test.trait(v, denied)
        sign, left, right = self._sides(v, denied)
        if left is v.candidate:
            return Trait("are", v.of(right), sign == "!=")
        if left.holder is not v.candidate:
            return None
        if (
            sign in ("=", "!=")
            and isinstance(left, FieldOf)
            and left.field.names_cards
            and _names_field(v, left, right)
        ):
            return Trait("have", "that name", sign == "!=")
        number = right.known({}) if right.type == "number" else None
        if number is not None and (own := left.trait_at(v, sign, number)):
            return own
        return Trait("have", _having(v, sign, left, right))


def _same_measure(left: Term, right: Term) -> Term | None:
    """Whose the right side is, if both are one field or counter."""
    if isinstance(left, FieldOf) and isinstance(right, FieldOf) and left.field is right.field:
        return right.card
    return right.owner if isinstance(left, Held) and isinstance(right, Held) and left.counter is right.counter else None


def _names_field(v: Voice, left: Term, right: Term) -> bool:
    """As `the suit led` and `that suit` do."""
    if isinstance(right, Var):
        return isinstance(left, FieldOf) and right.field is left.field
    return isinstance(right, Held) and isinstance(left, FieldOf) and left.field.name.get(v.lang) in right.label(v)


def _in_korean(v: Voice, sign: str, left: Term, right: Term, ending: Ending) -> str:
    if sign in ("=", "!=") and isinstance(left, FieldOf) and _names_field(v, left, right):
        return being(v, left.card, v.of(right), ending, sign == "!=")
    if sign in ("=", "!=") and (right.known({}) is not None or left.type in ("card", "player")):
        left, right = (right, left) if right is v.you else (left, right)
        return being(v, left, v.of(right), ending, sign == "!=")
    said, other = v.of(left), v.of((sign not in ("<=", ">=") and _same_measure(left, right)) or right)
    if sign in ("=", "!="):
        return f"{said}이 {other}과 {predicate('같' if sign == '=' else '다르', ending)}"
    if sign in ("<", ">"):
        return f"{said}이 {other}보다 {predicate(('작크', '적많')[left.is_owned][sign == '>'], ending)}"
    return f"{said}이 {other} {v.marked('이상' if sign == '>=' else '이하')}{predicate('이', ending)}"


def _having(v: Voice, sign: str, left: Term, right: Term) -> str:
    """What the left side's holder has, in English."""
    name, other = left.label(v), _same_measure(left, right)
    a_name, number = f"{english.article(name)} {name}", right.known({})
    if left.type == "number" and (english.is_amount(name) or (isinstance(left, Held) and (sign, number) == ("=", 0))):
        if number is not None:
            return so_many(sign, number, name)
        return f"{_AS_MANY[sign].format(name)} {v.of(other or right)}"
    if other and sign not in ("<=", ">="):
        how = {"=": "the same {} as", "!=": "a different {} from", "<": "a lower {} than", ">": "a higher {} than"}
        return f"{how[sign].format(name)} {v.of(other)}"
    said = v.of(right)
    if sign == "=" and _names_field(v, left, right):
        return said
    if sign == "=" and left.type == "word" and number is None:
        return f"the same {name} as {said}"
    if sign == "!=":
        return f"{a_name} other than {said}"
    if number is not None:
        return f"{name} {said}" if sign == "=" else f"{a_name} of {bounded(sign, number)}"
    return f"{a_name} {'equal to' if sign == '=' else f'of {_ENGLISH[sign]}'} {said}"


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

    def _choices(self, v: Voice) -> str:
        return v.listed([v.of(one) for one in self.choices], either=True)

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        return being(v, self.value, self._choices(v), ending, denied)

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        if self.value.holder is not v.candidate:
            return None
        return Trait("have", f"{self.value.label(v)} {self._choices(v)}", denied)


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
        return being(v, self.card, _a(v, self.word), ending, denied)

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        return Trait("are", _a(v, self.word), denied) if self.card is v.candidate else None

    def kind(self, card: Term) -> Word | None:
        return self.word if card is self.card else None


@dataclass(eq=False)
class Matches(Test):
    """The same, for a word that is known only in play."""

    card: Term
    word: Term

    def code(self, g: Writer) -> str:
        words = g.by_card("words", lambda design: {word.number for word in g.m.words if design in word.designs})
        return f"({g.code(self.word)} in {words}[{self.card.face(g)}])"

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        return being(v, self.card, v.of(self.word), ending, denied)

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        field = self.word.field if isinstance(self.word, Var) else None
        verb: Literal["are", "have"] = "have" if field and not field.names_cards else "are"
        return Trait(verb, v.of(self.word), denied) if self.card is v.candidate else None


@dataclass(eq=False)
class Filled(Test):
    """There is at least one of these."""

    things: Term

    def code(self, g: Writer) -> str:
        return f"(not not {self.things.filled(g)})"

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        things, there = self.things.spelt, predicate("없" if denied else "있", ending)
        if isinstance(things, Piles) and not denied:
            return v(
                f"{v.marked(things.any_of(v))}에 카드가 한 장이라도 {there}", f"there is a card {things.inside(v)}"
            )
        if not isinstance(things, Pile | Piles):
            noun = v.marked(things.noun(v, several=denied))
            return v(
                f"{noun}이 {there}", f"there are no {noun}" if denied else f"there is {english.article(noun)} {noun}"
            )
        name = v.name(things.zone.name)
        if v.korean:
            of_cards = things.zone.role == "hand" or things.zone.name.get("ko").endswith("카드")
            return f"{v.of(things)}{'이' if of_cards else '에 카드가'} {there}"
        if isinstance(things, Pile) and english.is_plural(name):
            some = f"{'no' if denied else 'any'} {name}"
            return v.doing(things.owner, "", "have", some) if things.owner else f"there are {some}"
        return f"{v.of(things)} {'are' if english.is_plural(name) else 'is'} {'not ' * (not denied)}empty"

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        things = self.things.spelt
        if things.holder is not v.candidate:
            return None
        if isinstance(things, Pile) and english.is_plural(name := v.name(things.zone.name)):
            return Trait("have", f"{'no' if denied else 'any'} {name}")
        noun = things.noun(v, several=denied)
        return Trait("have", f"{'no' if denied else english.article(noun)} {noun}")


@dataclass(eq=False)
class Holds(Test):
    """Some cards hold one that passes the test."""

    things: Term
    var: Var
    test: Term

    def code(self, g: Writer) -> str:
        return g.over(self.things, self.var, lambda: g.code(self.test), "any")

    def _card(self, v: Voice, denied: bool) -> str:
        if (
            isinstance(self.test, Matches)
            and isinstance(word := self.test.word, Var)
            and word.field
            and word.field.names_cards
        ):
            return v.of(word) if v.korean or not denied else f"no copy of {v.of(word)}"
        card = narrowed(v, self.var, self.test)
        lead = "no" if denied else "the" if card.unique else english.article(card.noun)
        return v(card.said(v), f"{lead} {card.said(v)}")

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        things = v.of(self.things)
        card, there = self._card(v, denied), predicate("없" if denied else "있", ending)
        several = english.is_plural(things) and not things.endswith("'s")
        return v(
            f"{things}{' 중' * isinstance(self.things, Var)}에 {card}이 {there}",
            f"{things} {'include' if several else 'holds'} {card}",
        )

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        if self.things.holder is not v.candidate:
            return None
        return Trait("have", f"{self._card(v, denied)} {self.things.inside(v)}")


@dataclass(eq=False)
class Inside(Test):
    thing: Term
    things: Term

    def code(self, g: Writer) -> str:
        if isinstance(self.things, Pile):
            return f"(s.at[{g.code(self.thing)}] == {self.things.index(g)})"
        return f"({g.code(self.thing)} in {g.code(self.things)})"

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        if isinstance(self.things, Players) and not self.things.rivals:
            korean = f"{'탈락해' if denied else '게임에 남아'} {predicate('있', ending)}"
            return v.doing(self.thing, korean, "are", "out" if denied else "still in")
        if self.thing.type == "player":
            return being(v, self.thing, self.things.noun(v) if v.korean else self.things.some(v, "one"), ending, denied)
        place, there = self.things.inside(v), predicate("없" if denied else "있", ending)
        return v.doing(self.thing, f"{place} {there}", "are", f"{'not ' * denied}{place}")

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        return Trait("are", self.things.inside(v), denied) if self.thing is v.candidate else None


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

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        return self.test.trait(v, not denied)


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
        return stated(v, self.tests, self.every, ending, denied)

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        return trait_of(v, self.tests, self.every, denied)

    def split(self, every: bool) -> list[Term]:
        alike = every == self.every or len(self.tests) == 1
        return [part for test in self.tests for part in test.split(every)] if alike else [self]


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
        every = self.every != denied
        if v.korean and not every:
            found = described(v, self.var, Not(self.test) if denied else self.test, noun=self.things.noun(v))
            return f"{found}이 {predicate('있', ending)}"
        v.strangers[self.var] = Stranger(self.things.some(v, "every" if every else "any"))
        said = self.test.state(v, ending, denied)
        v.recent.discard(self.var)
        return said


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
        return being(v, self.card, v("만능 카드", "wild"), ending, denied)

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        return Trait("are", v("만능 카드", "wild"), denied) if self.card is v.candidate else None
