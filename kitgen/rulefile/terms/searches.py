"""Questions about many cards or players: which of them, how many, the total, the best, and sets."""

from __future__ import annotations

from dataclasses import dataclass

from kitgen.rulefile.components import Design, Number, Type
from kitgen.rulefile.terms.cards import Every, Pile, Piles, Several
from kitgen.rulefile.terms.filters import narrowed
from kitgen.rulefile.terms.numbers import FieldOf
from kitgen.rulefile.terms.players import Players
from kitgen.rulefile.terms.term import Literal, Reach, Term, Var
from kitgen.rulefile.terms.tests import Compare, Filled, Inside, Quantified
from kitgen.rulefile.terms.traits import so_many, superlative
from kitgen.rulefile.voice import Ending, Voice, predicate
from kitgen.rulefile.writer import TRUE, Writer, listing
from kitgen.words import english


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
        return g.folded("list", name, name, g.code(self.things), test)

    def size(self, g: Writer) -> str:
        name = g.name("v")
        return g.folded("sum", "1", name, g.code(self.things), g.given(self.var, name, lambda: g.code(self.test)))

    def filled(self, g: Writer) -> str:
        return g.over(self.things, self.var, lambda: g.code(self.test), "any")

    def designs(self, reach: Reach) -> set[Design]:
        return {one for one in self.things.designs(reach) if self.test.known({self.var: one}) in (None, True)}

    def noun(self, v: Voice, several: bool = False) -> str:
        if self.type == "players" and isinstance(self.things, Several):
            one = self.things.spelt
            when = self.test.state(v.about(self.var), "that")
            return v.of(one) + v(f"({when} 경우에만)", f", if {when},")
        if self.type == "players" or isinstance(self.things, Every):
            return narrowed(v, self.var, self.test, several, self.things.noun(v, several)).said(v)
        place = v.of(self.things) if v.korean else self.things.inside(v)
        cards = narrowed(v, self.var, self.test, several)
        return v(
            f"{place}{'에서' if cards.rest else '에 있는' if '의 ' in place else '의'} {cards.said(v)}",
            cards.said(v, place),
        )

    def say(self, v: Voice) -> str:
        return v("", "the ") + self.noun(v, several=True)

    def subject(self, v: Voice) -> str:
        if not isinstance(self.things, Several):
            return super().subject(v)
        if not v.korean:
            return self.noun(v)
        return f"{v.of(self.things.spelt)}은 {self.test.state(v.about(self.var), 'that')} 경우에만"

    @property
    def holder(self) -> Term | None:
        return self.things.holder


@dataclass(eq=False)
class Values(Term):
    """A value for each of the things."""

    things: Term
    var: Var
    value: Term
    type: Type = "values"

    def loop(self, g: Writer) -> tuple[str, str, str, str]:
        """The value, the name of each thing, the things, and the test that one must pass."""
        name, things = g.name("v"), self.things
        value = g.given(self.var, name, lambda: g.code(self.value))
        if isinstance(things, Where):  # one loop for both
            return value, name, g.code(things.things), g.given(things.var, name, lambda: g.code(things.test))
        return value, name, g.code(things), TRUE

    def code(self, g: Writer) -> str:
        return "[{} for {} in {} if {}]".format(*self.loop(g))

    def members(self, g: Writer) -> list[str] | None:
        return [g.given(self.var, one, lambda: g.code(self.value)) for one in self.things.members(g) or ()] or None

    def name(self, v: Voice) -> str:
        return v.marked(self.value.label(v.about(self.var)))

    def say(self, v: Voice) -> str:
        things, name = v.of(self.things), self.name(v)
        return v(f"{things}의 {name}", f"{name} of {things}")

    @property
    def holder(self) -> Term | None:
        return self.things.holder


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

    @property
    def most(self) -> tuple[str, str]:
        return superlative(self.values.name(Voice("en")), self.high, owned=self.values.value.is_owned)

    def noun(self, v: Voice, several: bool = False) -> str:
        things, name = self.values.things, self.values.name(v)
        ko, en = self.most
        ko, en = f"{name}이 가장 {ko}", f"with the {en} {name}"
        if not v.korean:
            return f"{things.noun(v, several)} {en}"
        if isinstance(things, Players):
            return f"{ko} {things.noun(v)}"
        return f"{v.of(things)} 중 {ko} {'카드' if self.type == 'cards' else '플레이어'}"

    def say(self, v: Voice) -> str:
        return v("", "the ") + self.noun(v, several=True)

    def subject(self, v: Voice) -> str:
        return f"{v.marked(self.noun(v) + '(동률이면 모두)')}이" if v.korean else self.some(v, "each")


@dataclass(eq=False)
class Leads(Inside):
    """A player is among the best."""

    things: Best

    def state(self, v: Voice, ending: Ending, denied: bool = False) -> str:
        if not isinstance(everyone := self.things.values.things, Players) or everyone.rivals:
            return super().state(v, ending, denied)
        if v.korean:
            name, high = self.things.values.name(v), self.things.high
            stem = ("작크", "적많")[self.things.most[0] in ("많은", "적은")][high]
            most = f"{v.whose(self.thing, name)}이 동률을 포함해 가장 "
            return most + (f"{stem}지 {predicate('않', ending)}" if denied else predicate(stem, ending))
        most = (
            self.things.noun(v)
            .removeprefix("player with ")
            .replace("their", "your" if self.thing is v.you else "their")
        )
        return v.doing(self.thing, "", "do" if denied else "have", f"{'not have ' * denied}{most} (ties count)")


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
        said = v("", "the ") + self.things.noun(v)
        if self.alone:
            nobody = "nobody" if self.type == "player" else "none"
            tied = v("(동률이면 해당 없음)", f" ({nobody}, in a tie)")
            return said + (tied if isinstance(self.things, Best) else v("(하나뿐일 때만)", " (if there is just one)"))
        return said + v("(여럿이면 차례가 먼저인 쪽)", " (the first in turn order, if there are several)")


@dataclass(eq=False)
class Count(Term):
    things: Term
    type: Type = "number"

    def code(self, g: Writer) -> str:
        return self.things.size(g)

    @property
    def holder(self) -> Term | None:
        return self.things.holder

    def label(self, v: Voice) -> str:
        things = self.things
        if isinstance(things, Players):
            return v(f"남은 {things.noun(v)} 수", f"{things.noun(v, several=True)} in the game")
        if not v.korean:
            return things.noun(v, several=True)
        return v.of(things) + (
            " 수" if things.type == "players" else "의 장수" if isinstance(things, Several) else " 장수"
        )

    def say(self, v: Voice) -> str:
        return v("", "the number of ") + self.label(v)

    def per(self, v: Voice) -> tuple[Number, str] | None:
        return 1, self.things.some(v, "one") if v.korean else self.things.noun(v)

    def so_many(self, v: Voice, size: Number) -> str:
        unit = "명" if self.things.type == "players" else "장"
        return v(f"{self.things.noun(v)} {size:g}{unit}", f"{size:g} {self.things.noun(v, several=True)}")

    def compared(self, v: Voice, sign: str, number: Number, ending: Ending) -> str:
        if (sign, number) in ((">", 0), (">=", 1), ("!=", 0), ("=", 0), ("<=", 0), ("<", 1)):
            return Filled(self.things).state(v, ending, denied=sign in ("=", "<=", "<"))
        if not v.korean:
            things = so_many(sign, number, self.label(v))
            one = number == 1 and sign not in ("<=", ">=")
            return f"there {'is' if one else 'are'} {things}"
        if sign == "!=":
            return ""
        number += {">": 1, "<": -1}.get(sign, 0)
        bound = " 이상" if ">" in sign else " 이하" if "<" in sign else ""
        many = v.marked(f"{number:g}{'명' if self.things.type == 'players' else '장'}{bound}")
        things = "남은 " * isinstance(self.things, Players) + v.marked(self.things.noun(v))
        return f"{things}이 {many}{predicate('이', ending)}"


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
        if self.how == "sum":
            return g.folded("sum", *self.values.loop(g))
        if isinstance(value, FieldOf) and value.card is self.values.var and not isinstance(self.values.things, Where):
            table = g.given(self.values.var, "", lambda: value.code(g))[:-2]
            values = f"map({table}.__getitem__, {g.code(self.values.things)})"
        else:
            values = g.code(self.values)
        return f"{self.how}({values}, default=0)"

    def contenders(self, g: Writer, sign: str) -> list[str] | None:
        return self.values.members(g) if self.how == {">": "max", "<": "min"}.get(sign[0]) else None

    @property
    def holder(self) -> Term | None:
        return self.values.holder

    def label(self, v: Voice) -> str:
        name, things = self.values.name(v), self.values.things
        piled = isinstance(things, Pile | Piles) and things.zone.role != "hand"
        if self.how != "sum":
            ko, en = ("높은", "highest") if self.how == "max" else ("낮은", "lowest")
            if v.korean:
                return f"{v.of(things)}{'에서' if piled else ' 중'} 가장 {ko} {name}"
            return f"{en} {'number of ' * english.is_plural(name)}{name} {things.inside(v)}"
        if isinstance(things, Players):
            return v(f"모든 {things.noun(v)}의 {name} 합계", f"total {name} of all {things.noun(v, several=True)}")
        if v.korean:
            return f"{things.inside(v)} 있는 카드의 {name} 합계" if piled else f"{v.of(things)}의 {name} 합계"
        return f"total {name} of {f'the cards in {v.of(things)}' if piled else v.of(things)}"

    def say(self, v: Voice) -> str:
        return v("", "the ") + self.label(v)

    def compared(self, v: Voice, sign: str, number: Number, ending: Ending) -> str:
        """The highest is at least 14 where anyone's is."""
        values = self.values
        if self.how == "sum" or sign in ("=", "!=") or values.things.type != "players":
            return ""
        every = (self.how == "max") != (">" in sign)
        return Quantified(every, values.things, values.var, Compare(sign, values.value, Literal(number))).state(
            v, ending
        )


@dataclass(eq=False)
class CountsTotal(Term):
    """How many cards a field such as `needs` asks for in all."""

    counts: FieldOf
    type: Type = "number"

    def code(self, g: Writer) -> str:
        values = self.counts.field.values
        table = g.by_card(("total", self.counts.field), lambda design: sum(values.get(design, {}).values()))
        return f"{table}[{self.counts.card.face(g)}]"

    @property
    def holder(self) -> Term | None:
        return self.counts.holder

    def label(self, v: Voice) -> str:
        return v(f"{self.counts.label(v)} 장수", f"cards in its {self.counts.label(v)}")

    def say(self, v: Voice) -> str:
        counts = v.of(self.counts)
        return v(f"{counts} 장수", f"the number of cards in {counts}")


# What is counted: one of them in Korean, and several in English.
_COUNTED = {
    "different": ("{things}에 있는 서로 다른 {name}", "different {names} {inside}"),
    "pairs": ("{things}에서 {name}이 같은 2장 묶음", "pairs of the same {name} {inside}"),
    "triples": ("{things}에서 {name}이 같은 3장 묶음", "sets of three of the same {name} {inside}"),
    "fours": ("{things}에서 {name}이 같은 4장 묶음", "sets of four of the same {name} {inside}"),
    "sets": ("{things}에서 모든 {name}을 1장씩 모은 묶음", "full sets (one of each {name}) {inside}"),
}
_LONGEST = {
    "alike": ("{things}에서 {name}이 같은 카드의 최대 장수", "size of the largest group of one {name} {inside}"),
    "run": ("{things}에서 {name}이 연속되는 최대 장수", "length of the longest run of {names} {inside}"),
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

    @property
    def holder(self) -> Term | None:
        return self.values.holder

    def _words(self, v: Voice) -> str:
        things, name = self.values.things, self.values.name(v)
        place = v.of(things) if v.korean else things.inside(v)
        names = name if english.is_plural(name) else english.plural(name)
        return v.marked(v(*(_COUNTED | _LONGEST)[self.how]).format(things=place, inside=place, name=name, names=names))

    def label(self, v: Voice) -> str:
        return self._words(v) + v(" 수", "") * (self.how in _COUNTED)

    def say(self, v: Voice) -> str:
        return v("", "the number of " if self.how in _COUNTED else "the ") + self.label(v)

    def per(self, v: Voice) -> tuple[Number, str] | None:
        words = self._words(v)
        return (1, v(f"{words} 하나", english.singular(words))) if self.how in _COUNTED else None

    def compared(self, v: Voice, sign: str, number: Number, ending: Ending) -> str:
        if self.how == "alike" and sign in (">=", "<"):
            things, name, none = self.values.things, self.values.name(v), sign == "<"
            korean = (
                f"{things.inside(v)} {name}이 같은 카드가 {number:g}장 이상 {predicate('없' if none else '있', ending)}"
            )
            return v(korean, f"there are {'no ' * none}{number:g} cards of the same {name} {things.inside(v)}")
        if self.how not in _COUNTED or (sign, number) not in ((">", 0), (">=", 1), ("=", 0)):
            return ""
        words, none = self._words(v), sign == "="
        there = f"there is {'no' if none else 'a'} {english.singular(words)}"
        return v(f"{words.replace('에서 ', '에 ', 1)}이 {predicate('없' if none else '있', ending)}", there)
