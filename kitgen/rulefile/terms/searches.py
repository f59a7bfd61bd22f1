"""Questions about many cards or players: which of them, how many, the total, the best, and sets."""

from __future__ import annotations

from dataclasses import dataclass

from kitgen.rulefile.components import Design, Type
from kitgen.rulefile.terms.numbers import FieldOf
from kitgen.rulefile.terms.players import Players
from kitgen.rulefile.terms.term import Reach, Term, Var
from kitgen.rulefile.terms.tests import described
from kitgen.rulefile.voice import Voice
from kitgen.rulefile.writer import TRUE, Writer, listing


@dataclass(eq=False)
class Where(Term):
    things: Term
    var: Var
    test: Term

    def __post_init__(self) -> None:
        self.type = self.things.type

    def code(self, g: Writer) -> str:
        name = g.name("v")
        test = g.given(self.var, name, lambda: g.code(self.test))
        return f"[{name} for {name} in {g.code(self.things)} if {test}]"

    def filled(self, g: Writer) -> str:
        return g.over(self.things, self.var, lambda: g.code(self.test), "any")

    def designs(self, reach: Reach) -> set[Design]:
        return {one for one in self.things.designs(reach) if self.test.known({self.var: one}) in (None, True)}

    def say(self, v: Voice) -> str:
        things = v.of(self.things)
        if self.type == "players":
            return described(v, self.var, self.test, things)
        cards = described(v, self.var, self.test, v("카드", "cards"))
        return v(
            f"{things} 중 {cards}",
            f"the {cards} in {things}"
            if len(cards.split()) < 3
            else f"those of {things} {cards.removeprefix('cards ')}",
        )

    def one(self, v: Voice) -> str:
        return described(v, self.var, self.test, self.things.one(v)) if self.type == "players" else super().one(v)


@dataclass(eq=False)
class Values(Term):
    """A value for each of the things."""

    things: Term
    var: Var
    value: Term
    type: Type = "values"

    def code(self, g: Writer) -> str:
        if isinstance(things := self.things, Where):  # one loop for both
            name = g.name("v")
            value = g.given(self.var, name, lambda: g.code(self.value))
            test = g.given(things.var, name, lambda: g.code(things.test))
            return f"[{value} for {name} in {g.code(things.things)} if {test}]"
        name = g.name("v")
        return f"[{g.given(self.var, name, lambda: g.code(self.value))} for {name} in {g.code(things)}]"

    def members(self, g: Writer) -> list[str] | None:
        return [g.given(self.var, one, lambda: g.code(self.value)) for one in self.things.members(g) or ()] or None

    def name(self, v: Voice) -> str:
        return v.about(self.var).of(self.value).replace("its ", "", 1).replace("their ", "", 1)

    def say(self, v: Voice) -> str:
        things, name = v.of(self.things), self.name(v)
        return v(f"{things}의 {name}", f"{name} of {things}")


@dataclass(eq=False)
class Best(Term):
    """All that share the highest value, or the lowest."""

    values: Values
    high: bool

    def __post_init__(self) -> None:
        self.type = self.values.things.type

    def code(self, g: Writer) -> str:
        things = self.values.things
        if isinstance(things, Players) and not things.rivals and (each := self.values.members(g)):
            return f"leaders({listing(each)}, {g.code(things)}, {'max' if self.high else 'min'})"
        name = g.name("v")
        measure = g.given(self.values.var, name, lambda: g.code(self.values.value))
        return f"extreme({g.code(self.values.things)}, lambda {name}: {measure}, {1 if self.high else -1})"

    def designs(self, reach: Reach) -> set[Design]:
        return self.values.things.designs(reach)

    def say(self, v: Voice) -> str:
        things, name = v.of(self.values.things), self.values.name(v)
        ko, en = (
            f"{name}이 가장 {'높은' if self.high else '낮은'}",
            f"with the {'highest' if self.high else 'lowest'} {name}",
        )
        if self.type == "cards":
            return v(f"{things} 가운데 {ko} 카드", f"the card {en} among {things}")
        if isinstance(self.values.things, Players):
            return v(f"{ko} {things}", f"{things} {en}")
        return v(f"{things} 가운데 {ko} 사람", f"those {en} among {things}")


@dataclass(eq=False)
class One(Term):
    """The first of some players in the order of play; or with `alone`, nobody unless there is just one."""

    things: Term
    alone: bool

    def __post_init__(self) -> None:
        self.type = "player" if self.things.type == "players" else "card"

    def code(self, g: Writer) -> str:
        nothing = g.m.players if self.type == "player" else 0
        if self.alone and isinstance(self.things, Best) and (seats := self.things.values.things.members(g)):
            each = self.things.values.members(g) or ()
            return f"sole({listing(each)}, {listing(seats)}, {'max' if self.things.high else 'min'}, {nothing})"
        things = g.code(self.things)
        return f"only({things}, {nothing})" if self.alone else f"({things} or ({nothing},))[0]"

    def say(self, v: Voice) -> str:
        said = v.of(self.things)
        if not v.korean and self.type == "player":
            said = "the " + said.replace("players", "player", 1).replace("opponents", "opponent", 1).replace(
                "those", "one", 1
            )
        if self.alone:
            return v(f"{said}(단독일 때만)", f"{said} (if there is only one)")
        return v(f"{said}(여럿이면 차례가 먼저인 쪽)", f"{said} (the earliest in turn, if several)")


@dataclass(eq=False)
class Count(Term):
    things: Term
    type: Type = "number"

    def code(self, g: Writer) -> str:
        return self.things.size(g)

    def say(self, v: Voice) -> str:
        things = v.of(self.things)
        if self.things.type == "players":
            return v(
                f"{'남은 ' * isinstance(self.things, Players)}{things} 수",
                f"the number of {things}{' still in' * isinstance(self.things, Players)}",
            )
        plain = isinstance(self.things, Where) and things.startswith("the ")
        return v(f"{things} 장수", f"the number of {things.replace('the ', '', 1) if plain else f'cards in {things}'}")


@dataclass(eq=False)
class Folded(Term):
    """`sum`, `max` or `min` of values; of none it is 0."""

    how: str
    values: Values
    type: Type = "number"

    def code(self, g: Writer) -> str:
        value = self.values.value
        if each := self.values.members(g):
            return f"({' + '.join(each)})" if self.how == "sum" or len(each) == 1 else f"{self.how}({', '.join(each)})"
        if isinstance(value, FieldOf) and value.card is self.values.var and not isinstance(self.values.things, Where):
            table = g.given(self.values.var, "", lambda: value.code(g))[:-2]
            values = f"map({table}.__getitem__, {g.code(self.values.things)})"
        else:
            values = g.code(self.values)
        return f"sum({values})" if self.how == "sum" else f"{self.how}({values}, default=0)"

    def contenders(self, g: Writer, sign: str) -> list[str] | None:
        return self.values.members(g) if self.how == {">": "max", "<": "min"}.get(sign[0]) else None

    def say(self, v: Voice) -> str:
        values = v.of(self.values)
        ko, en = {"sum": (" 합계", "total"), "max": (" 최댓값", "highest"), "min": (" 최솟값", "lowest")}[self.how]
        return v(values + ko, f"the {en} {values}")


@dataclass(eq=False)
class CountsTotal(Term):
    """How many cards a field such as `needs` asks for in all."""

    counts: FieldOf
    type: Type = "number"

    def code(self, g: Writer) -> str:
        values = self.counts.field.values
        table = g.by_card(("total", self.counts.field), lambda design: sum(values.get(design, {}).values()))
        return f"{table}[{self.counts.card.face(g)}]"

    def say(self, v: Voice) -> str:
        counts = v.of(self.counts)
        return v(f"{counts} 장수", f"the number in {counts}")


_SETS = {
    "different": ("{things}의 {name} 가짓수", "the number of different {name} values in {things}"),
    "pairs": ("{things}에서 {name}이 같은 2장 묶음의 수", "the number of pairs of one {name} in {things}"),
    "triples": ("{things}에서 {name}이 같은 3장 묶음의 수", "the number of threes of one {name} in {things}"),
    "fours": ("{things}에서 {name}이 같은 4장 묶음의 수", "the number of fours of one {name} in {things}"),
    "sets": ("{things}에서 {name}별로 1장씩 모은 묶음의 수", "the number of sets with one of each {name} in {things}"),
    "alike": ("{things}에서 {name}이 같은 카드의 최대 장수", "the most cards of one {name} in {things}"),
    "run": ("{things}에서 {name}이 가장 길게 이어지는 장수", "the length of the longest run by {name} in {things}"),
}


@dataclass(eq=False)
class Sets(Term):
    """Wild cards fill in for any value, except when counting how many differ."""

    how: str
    values: Values
    type: Type = "number"

    def code(self, g: Writer) -> str:
        things, var, value = self.values.things, self.values.var, self.values.value
        wilds = g.program.wilds if things.type == "cards" else {}
        name = g.name("v")
        one = g.given(var, name, lambda: g.code(value))
        wild = f"{g.by_card('wild', wilds.__contains__)}[{name}]" if wilds else ""
        counted = " and ".join(filter(None, (wild and f"not {wild}", one if value.type == "word" else ""))) or TRUE
        values = f"[{one} for {name} in {g.code(things)} if {counted}]"
        spare = f"sum([{wild} for {name} in {g.code(things)}])" if wild else "0"
        if self.how == "different":
            return f"len(set({values}))"
        if self.how == "sets":
            designs = things.designs(g.program.reach) - wilds.keys()
            kinds = {value.known({var: design}) for design in designs if design.copies} - (
                {0} if value.type == "word" else set()
            )
            return f"full_sets({values}, {len(kinds)}, {spare})"
        if self.how in ("alike", "run"):
            return f"{'most_alike' if self.how == 'alike' else 'longest_run'}({values}, {spare})"
        return f"alike({values}, {('pairs', 'triples', 'fours').index(self.how) + 2}, {spare})"

    def say(self, v: Voice) -> str:
        return v(*_SETS[self.how]).format(things=v.of(self.values.things), name=self.values.name(v))
