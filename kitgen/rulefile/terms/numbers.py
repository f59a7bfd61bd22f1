"""Amounts, and other single values: sums, counters, the rules' numbers, a card's fields."""

from __future__ import annotations

import operator
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from kitgen.expr.amounts import ARITHMETIC
from kitgen.expr.values import ORDERS
from kitgen.model import Text
from kitgen.rulefile.components import CardField, Counter, Design, Number, Type, Word
from kitgen.rulefile.limits import LARGEST
from kitgen.rulefile.runtime.questions import Table, looked_up
from kitgen.rulefile.terms.flags import flag_state, flag_trait
from kitgen.rulefile.terms.term import Facts, Term
from kitgen.rulefile.terms.traits import Trait
from kitgen.rulefile.usual_names import usual_name
from kitgen.rulefile.voice import Ending, Voice, for_each, predicate
from kitgen.rulefile.writer import Writer, chosen, literal
from kitgen.words import english

COMPARED: dict[str, Callable[[Any, Any], bool]] = {**ORDERS, "=": operator.eq, "!=": operator.ne}


@dataclass(eq=False)
class Sum(Term):
    sign: str
    one_side: Term
    other: Term
    type: Type = "number"

    def known(self, facts: Facts) -> Any:
        one, other = self.one_side.known(facts), self.other.known(facts)
        if one is None or other is None:
            return None
        return max(-LARGEST, min(LARGEST, ARITHMETIC[self.sign](one, other)))

    def code(self, g: Writer) -> str:
        one, other = g.code(self.one_side), g.code(self.other)
        if self.sign == "/":
            return f"int(DIVIDED({one}, {other}))"
        if self.sign == "*" and self.one_side.known(g.facts) is None and self.other.known(g.facts) is None:
            return f"max(-{LARGEST}, min({LARGEST}, {one} * {other}))"
        return f"({one} {self.sign} {other})"

    def say(self, v: Voice) -> str:
        if self.sign == "-" and self.one_side.known({}) == 0:
            return f"−({v.of(self.other)})"
        if self.spelt is not self:
            return v.of(self.spelt)
        if is_conditional(self):
            amount, test = sorted((self.one_side, self.other), key=lambda side: side.type == "truth")
            said, when = bracketed(v, amount), test.state(v, "if")
            return v(f"({when} {said})", f"({said} if {when})")
        if _by_groups(self) and (each := so_much_each(v, self)):
            return each
        # Brackets make it right both from left to right and by the rules of arithmetic.
        first, second = _sign_of(self.one_side), _sign_of(self.other)
        chained = first == "*" or (first in ("+", "-") and self.sign in "+-")
        one = v.of(self.one_side) if chained and not _by_groups(self.one_side) else bracketed(v, self.one_side)
        other = v.of(self.other) if second == self.sign == "+" else bracketed(v, self.other)
        said = f"{one} {dict(zip('+-*/', '+−×÷', strict=True))[self.sign]} {other}"
        return said + v("(나머지는 버림)", " (rounded down)") * (self.sign == "/")

    @property
    def spelt(self) -> Term:
        for factor, other in ((self.one_side, self.other), (self.other, self.one_side)):
            if self.sign == "*" and factor.known({}) == 1 and other.type == "number":
                return other.spelt
        return self

    def per(self, v: Voice) -> tuple[Number, str] | None:
        for factor, other in ((self.one_side, self.other), (self.other, self.one_side)):
            if self.sign == "*" and (times := factor.known({})) and (each := other.per(v)):
                return times * each[0], each[1]
        if self.sign == "/" and (size := self.other.known({})) and (some := self.one_side.spelt.so_many(v, size)):
            return 1, some
        return None

    def label(self, v: Voice) -> str:
        return v.marked(v(f"({self.say(v)})", f"result of ({self.say(v)})"))


def _sign_of(amount: Term) -> str:
    """Of the sum that it is printed as, if any. One with a condition brings its own brackets."""
    amount = amount.spelt
    if not isinstance(amount, Sum) or amount.known({}) is not None or is_conditional(amount):
        return ""
    return amount.sign


def _by_groups(amount: Term) -> bool:
    return any(isinstance(part, Sum) and part.sign == "/" for part in amount.parts())


def is_conditional(amount: Term) -> bool:
    return isinstance(amount, Sum) and amount.sign == "*" and "truth" in (amount.one_side.type, amount.other.type)


def is_difference(amount: Term) -> bool:
    """Something is taken from something, so that it may come to less than 0."""
    if isinstance(amount, Named):
        return is_difference(amount.value)
    if not isinstance(amount, Sum) or amount.known({}) is not None:
        return False
    return amount.sign == "-" or is_difference(amount.one_side) or is_difference(amount.other)


def bracketed(v: Voice, amount: Term, aside: str = "") -> str:
    """So that the words around a sum aren't taken for a part of it."""
    return v.marked(f"({v.of(amount)}{aside})") if aside or _sign_of(amount) else v.of(amount)


def so_much_each(v: Voice, amount: Term) -> str:
    """`1 for every 2 cards in your hand`, if it can be said so."""
    if not (each := amount.per(v)):
        return ""
    number = f"{each[0]:g}".replace("-", "−")
    return v(f"{each[1]}마다 {number}", f"{number} {for_each(each[1])}")


@dataclass(eq=False)
class Bound(Term):
    """The highest or lowest of a few amounts."""

    how: str
    amounts: Sequence[Term]
    type: Type = "number"

    def code(self, g: Writer) -> str:
        return f"{self.how}({', '.join(map(g.code, self.amounts))})"

    def say(self, v: Voice) -> str:
        said, high = v.listed([v.of(amount) for amount in self.amounts]), self.how == "max"
        most = ("high" if high else "low") + ("er" if len(self.amounts) == 2 else "est")
        return v(f"{said} 중 {'가장 ' * (len(self.amounts) > 2)}{'큰' if high else '작은'} 수", f"the {most} of {said}")


@dataclass(eq=False)
class Cases(Term):
    cases: Sequence[tuple[Term, Term]]  # each condition with its value
    otherwise: Term
    type: Type = "number"

    def known(self, facts: Facts) -> Any:
        for test, value in self.cases:
            if (holds := test.known(facts)) is None or holds:
                return value.known(facts) if holds else None
        return self.otherwise.known(facts)

    def code(self, g: Writer) -> str:
        code = g.code(self.otherwise)
        for test, value in reversed(self.cases):
            code = chosen(g.code(test), g.code(value), code)
        return code

    def say(self, v: Voice) -> str:
        cases = [(test.state(v, "if"), v.of(value)) for test, value in self.cases]
        said, rest = [v(f"{when} {value}", f"{value} if {when}") for when, value in cases], v.of(self.otherwise)
        return v(f"({', 그렇지 않고 '.join(said)}, 그 밖에는 {rest})", f"({'; else '.join(said)}; otherwise {rest})")


@dataclass(eq=False)
class Row(Term):
    """A value from a table. With no key, the table is by the number of players."""

    rows: Sequence[tuple[Number, Number]]  # each from its key on
    key: Term | None
    type: Type = "number"

    def known(self, facts: Facts) -> Any:
        key = self.key.known(facts) if self.key else facts.get("players")
        return None if key is None else looked_up(self.rows, key)

    def code(self, g: Writer) -> str:
        assert self.key is not None
        return f"{g.constant(Table(self.rows), tuple(self.rows))}[{g.code(self.key)}]"

    def spans(self, v: Voice) -> list[tuple[str, Number]]:
        """The keys that give each value. The last has no end."""
        rows = [row for at, row in enumerate(self.rows) if not at or row[1] != self.rows[at - 1][1]]
        spans = [
            (f"{start:g}" if after - start <= 1 else f"{start:g}{v('~', '–')}{after - 1:g}", value)
            for (start, value), (after, _) in pairwise(rows)
        ]
        return [*spans, (f"{rows[-1][0]:g}+", rows[-1][1])]

    def by_seats(self) -> list[tuple[str, Number]]:
        return [] if self.key else self.spans(Voice("en"))

    def say(self, v: Voice) -> str:
        if self.key is None:
            return f"{self.rows[0][1]:g}{v.for_other_tables(self)}"
        key, spans = v.of(self.key), ", ".join(f"{span} → {value:g}" for span, value in self.spans(v))
        return v(f"{key}에 따른 수({spans})", f"a number that goes by {key} ({spans})")


@dataclass(eq=False)
class Named(Term):
    """An entry of `rules:` or `terms:`. Lasting effects may change it, for each seat on its own."""

    id: str
    name: Text | None  # None: it is spelt out wherever it is used
    value: Term
    seat: Term | None
    changed: Container[object]
    own: bool  # it is a different value for each player
    rule: bool = False

    def __post_init__(self) -> None:
        self.type = self.value.type

    def known(self, facts: Facts) -> Any:
        return None if self.id in self.changed else self.value.known(facts)

    def code(self, g: Writer) -> str:
        return g.program.lasting.of(g, self.id, self.seat, g.code(self.value))

    @property
    def called(self) -> Text | None:
        """What a card changes has to be named."""
        if self.id in self.changed:
            return self.name or usual_name(self.id)
        return None if self.rule else self.name

    @property
    def spelt(self) -> Term:
        return self if self.called else self.value.spelt

    @property
    def holder(self) -> Term | None:
        if self.called is None:
            return self.value.holder
        return self.seat if self.own or self.id in self.changed else None

    def say(self, v: Voice) -> str:
        if self.called is None:
            return v.of(self.value)
        if self.type == "truth":
            return one_if(v, self)
        said, usual = v.whose(self.holder, v.name(self.called)), self.value.known({})
        return said if usual is None else said + v(f"(기본 {usual:g})", f" (normally {usual:g})")

    def label(self, v: Voice) -> str:
        return v.name(self.called) if self.called else self.value.label(v)

    def per(self, v: Voice) -> tuple[Number, str] | None:
        return None if self.called else self.value.per(v)

    def by_seats(self) -> list[tuple[str, Number]]:
        return [] if self.called else self.value.by_seats()

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        if self.called is None:
            return self.value.state(v, ending, denied)
        return flag_state(v, self.holder, self.called, not denied, ending)

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        if self.called is None:
            return self.value.trait(v, denied)
        return flag_trait(v, self.called, not denied) if self.holder is v.candidate else None

    def kind(self, card: Term) -> Word | None:
        return None if self.called else self.value.kind(card)

    def split(self, every: bool) -> list[Term]:
        return [self] if self.called else self.value.split(every)


def being(v: Voice, term: Term, what: str, ending: Ending, denied: bool) -> str:
    korean = f"{v.marked(what)}{'이 ' * denied}{predicate('아니' if denied else '이', ending)}"
    return v.doing(term, korean, "are", f"{'not ' * denied}{what}")


def one_if(v: Voice, test: Term) -> str:
    """A condition as an amount."""
    when = test.state(v, "if")
    return v(f"({when} 1)", f"(1 if {when})")


@dataclass(eq=False)
class Held(Term):
    """What a counter holds."""

    counter: Counter
    owner: Term | None

    def __post_init__(self) -> None:
        self.type = self.counter.type

    def stored(self, g: Writer) -> str:
        first = g.m.first_count[self.counter]
        if self.counter.per == "card":
            assert self.owner is not None
            return f"s.marks.get(({first}, {g.code(self.owner)}), 0)"
        return f"c[{first} + {g.code(self.owner)}]" if self.owner else f"c[{first}]"

    def code(self, g: Writer) -> str:
        if self.counter.per == "card":
            return self.stored(g)
        return g.program.lasting.of(g, self.counter, self.owner, self.stored(g))

    @property
    def holder(self) -> Term | None:
        return self.owner

    def label(self, v: Voice) -> str:
        return v.name(self.counter.name)

    def say(self, v: Voice) -> str:
        if self.counter.flag:
            return one_if(v, self)
        name = self.label(v)
        counted = self.owner is None and self.type == "number" and english.is_plural(name) and not v.korean
        return v.whose(self.owner, f"number of {name}" if counted else name)

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        return flag_state(v, self.owner, self.counter.name, not denied, ending)

    @property
    def is_owned(self) -> bool:
        return self.counter.pieces or english.is_amount(self.counter.name.get("en"))

    def so_many(self, v: Voice, size: Number) -> str:
        if self.owner is not (v.they or v.you) or not self.is_owned:
            return ""
        return v(
            f"{v.of(self)} {size:g}{'개' * self.counter.pieces}",
            f"{size:g} {self.label(v)} that {'they' if v.they else 'you'} have",
        )

    def _on(self, sign: str, number: Number) -> bool | None:
        """Whether a flag that compares so is on."""
        off, on = (COMPARED[sign](value, number) for value in (0, 1))
        return on if self.counter.flag and on != off else None

    def compared(self, v: Voice, sign: str, number: Number, ending: Ending) -> str:
        if (on := self._on(sign, number)) is not None:
            return self.state(v, ending, not on)
        none = (sign, number, self.counter.least) == ("<=", 0, 0) and english.is_plural(self.counter.name.get("en"))
        return f"{v.of(self)}이 {predicate('없', ending)}" if none and v.korean else ""

    def trait_at(self, v: Voice, sign: str, number: Number) -> Trait | None:
        return None if (on := self._on(sign, number)) is None else flag_trait(v, self.counter.name, on)


@dataclass(eq=False)
class FieldOf(Term):
    field: CardField
    card: Term

    def __post_init__(self) -> None:
        self.type = self.field.type

    def _of(self, design: Design) -> Any:
        value = self.field.values.get(design, 0)
        return value.number if isinstance(value, Word) else value

    def known(self, facts: Facts) -> Any:
        design = self.card.design(facts)
        return None if design is None or self.type == "counts" else self._of(design)

    def code(self, g: Writer) -> str:
        return f"{g.by_card(self.field, self._of)}[{self.card.face(g)}]"

    @property
    def holder(self) -> Term | None:
        return self.card.holder or self.card

    def label(self, v: Voice) -> str:
        name = v.name(self.field.name)
        if self.card.holder is None:
            return name
        card = v.of(self.card)
        return v(f"{card}의 {name}", f"{name} of {card}")

    def say(self, v: Voice) -> str:
        return one_if(v, self) if self.type == "truth" else v.whose(self.card, v.name(self.field.name))

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        return being(v, self.card, v.name(self.field.name), ending, denied)

    def trait(self, v: Voice, denied: bool = False) -> Trait | None:
        return Trait("are", v.name(self.field.name), denied) if self.card is v.candidate else None


@dataclass(eq=False)
class Computed(Term):
    """What a card's `scores` comes to for the player who has it."""

    amounts: Mapping[Design, Any]  # each an `Amount`, which has a routine's names of its own
    card: Term
    type: Type = "number"

    def held(self) -> list[object]:
        return [self.card, *(amount.value for amount in self.amounts.values())]

    def code(self, g: Writer) -> str:
        def functions() -> list[Any]:
            written: dict[Design, str] = {}
            for design, amount in self.amounts.items():
                with g.binding(amount.me, "me"), g.binding(amount.this, "this"):
                    written[design] = g.expression("s, me, this", g.code(amount.value))
            return [written.get(design, "NOTHING") for design in g.m.design_of]

        table = g.functions("scores", functions)
        return f"(lambda v: {table}[v](s, s.m.owner_of[s.at[v]], v))({g.code(self.card)})"

    @property
    def holder(self) -> Term | None:
        return self.card

    def label(self, v: Voice) -> str:
        return v("점수", "score")

    def say(self, v: Voice) -> str:
        return v.whose(self.card, self.label(v))


@dataclass(eq=False)
class RoundNumber(Term):
    type: Type = "number"

    def code(self, g: Writer) -> str:
        return "s.round"

    def say(self, v: Voice) -> str:
        return v("라운드 수", "the round number")

    def compared(self, v: Voice, sign: str, number: Number, ending: Ending) -> str:
        number += {">": 1, "<": -1}.get(sign, 0)
        sign = "=" if "<" in sign and number == 1 else sign
        ko, en = (" 이후", " or later") if ">" in sign else ("", " or earlier") if "<" in sign else ("", "")
        which = v.marked(f"{number:g}라운드{ko}" if "<" not in sign else f"1~{number:g}라운드")
        korean = f"{which}이 {predicate('아니', ending)}" if sign == "!=" else which + predicate("이", ending)
        return v(korean, f"it is {'not ' * (sign == '!=')}round {number:g}{en}")


@dataclass(eq=False)
class TableSize(Term):
    type: Type = "number"

    def known(self, facts: Facts) -> Any:
        return facts.get("players")

    def code(self, g: Writer) -> str:
        return literal(g.m.players)

    def say(self, v: Voice) -> str:
        return v("인원수", "the number of players")
