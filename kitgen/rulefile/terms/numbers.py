"""Amounts, and other single values: sums, counters, the rules' numbers, a card's fields."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kitgen.expr.amounts import ARITHMETIC
from kitgen.model import Text
from kitgen.rulefile.components import CardField, Counter, Design, Number, Type, Word
from kitgen.rulefile.limits import LARGEST
from kitgen.rulefile.runtime.questions import Table, looked_up
from kitgen.rulefile.terms.term import Facts, Term
from kitgen.rulefile.voice import Ending, Voice, predicate
from kitgen.rulefile.writer import Writer, chosen, literal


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
        if self.sign == "*" and "truth" in (self.one_side.type, self.other.type):
            amount, test = sorted((self.one_side, self.other), key=lambda side: side.type == "truth")
            said, when = v.of(amount), test.state(v, "if")
            return v(f"({when} {said})", f"({said} if {when})")
        one, other = (
            f"({v.of(side)})" if isinstance(side, Sum) and side.sign in "+-" and loose else v.of(side)
            for side, loose in ((self.one_side, self.sign in "*/"), (self.other, self.sign != "+"))
        )
        said = f"{one} {dict(zip('+-*/', '+−×÷', strict=True))[self.sign]} {other}"
        return said + v("(나머지는 버림)", " (rounded down)") * (self.sign == "/")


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
        return v(f"{said} 중 {'큰' if high else '작은'} 쪽", f"the {'higher' if high else 'lower'} of {said}")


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
        return v(f"{', 그렇지 않고 '.join(said)}, 그 밖에는 {rest}", f"{'; else '.join(said)}; otherwise {rest}")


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

    def say(self, v: Voice) -> str:
        if self.key is None:
            seats, values = ("/".join(f"{one:g}" for one in column) for column in zip(*self.rows, strict=True))
            return v(f"{values}({seats}인)", f"{values} ({seats} players)")
        spans = []
        for (start, value), after in zip(self.rows, [*self.rows[1:], None], strict=True):
            span = f"{start:g}" if after and after[0] - start <= 1 else f"{start:g}–{after[0] - 1:g}" if after else ""
            spans.append(f"{span or v(f'{start:g} 이상', f'{start:g} or more')} → {value:g}")
        key = v.of(self.key)
        return v(f"{key}에 따른 값({', '.join(spans)})", f"a number set by {key} ({', '.join(spans)})")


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

    def say(self, v: Voice) -> str:
        if self.name is None or (self.rule and self.id not in self.changed):
            return v.of(self.value)
        usual = self.value.known({})
        if usual is not None and self.type == "number":
            return v.name(self.name) + v(f"(보통 {usual:g})", f" (usually {usual:g})")
        return owned(v, self.seat if self.own else None, v.name(self.name))

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        if self.name is None and self.id not in self.changed:
            return self.value.state(v, ending, denied)
        name = v.name(self.name) if self.name else self.id
        return v(
            f"{name} 상태{'가 ' * denied}{predicate('아니' if denied else '이', ending)}",
            f"{name} {'does not apply' if denied else 'applies'}",
        )


def owned(v: Voice, owner: Term | None, name: str) -> str:
    if owner is None:
        return v(name, f"the {name}")
    if owner is v.candidate:
        return v(name, f"{'their' if owner and owner.type == 'player' else 'its'} {name}")
    if owner.type == "player":
        return f"{v.owner(owner)} {name}"
    said = v.of(owner)
    return v(f"{said}의 {name}", f"{said}'s {name}" if len(said.split()) < 3 else f"the {name} of {said}")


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

    def say(self, v: Voice) -> str:
        return owned(v, self.owner, v.name(self.counter.name))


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

    def say(self, v: Voice) -> str:
        return owned(v, self.card, v.name(self.field.name))

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        name = v.name(self.field.name)
        who = "" if self.card is v.candidate and v.korean else v.of(self.card)
        return v(
            f"{who}{'이 ' * bool(who)}{name}{'이 ' * denied}{predicate('아니' if denied else '이', ending)}",
            f"{who} is {'not ' * denied}{name}",
        )


@dataclass(eq=False)
class Computed(Term):
    """What a card's `scores` comes to for the player who has it."""

    amounts: Mapping[Design, Any]  # each an `Amount`, which has a routine's names of its own
    card: Term
    type: Type = "number"

    def parts(self) -> Any:
        yield self
        yield from self.card.parts()
        for amount in self.amounts.values():
            yield from amount.value.parts()

    def code(self, g: Writer) -> str:
        def functions() -> list[Any]:
            written: dict[Design, str] = {}
            for design, amount in self.amounts.items():
                with g.binding(amount.me, "me"), g.binding(amount.this, "this"):
                    written[design] = g.expression("s, me, this", g.code(amount.value))
            return [written.get(design, "NOTHING") for design in g.m.design_of]

        table = g.functions("scores", functions)
        return f"(lambda v: {table}[v](s, s.m.owner_of[s.at[v]], v))({g.code(self.card)})"

    def say(self, v: Voice) -> str:
        return owned(v, self.card, v("점수", "score"))


@dataclass(eq=False)
class RoundNumber(Term):
    type: Type = "number"

    def code(self, g: Writer) -> str:
        return "s.round"

    def say(self, v: Voice) -> str:
        return v("지금까지의 라운드 수", "the number of rounds so far")


@dataclass(eq=False)
class TableSize(Term):
    type: Type = "number"

    def known(self, facts: Facts) -> Any:
        return facts.get("players")

    def code(self, g: Writer) -> str:
        return literal(g.m.players)

    def say(self, v: Voice) -> str:
        return v("인원수", "the number of players")
