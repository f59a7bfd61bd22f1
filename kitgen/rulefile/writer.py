"""Python source for checked rules. Only integers and the names made here get into it, never a designer's text.

A routine is cut into blocks wherever a player decides, so that a waiting game is its frames and nothing else.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from kitgen.engine.match import MOST_ROUNDS
from kitgen.expr.values import Unclear
from kitgen.model import Place, Words
from kitgen.rulefile.components import Design, Number, Zone
from kitgen.rulefile.folding import as_loop
from kitgen.rulefile.limits import MOST_CODE, MOST_DECISIONS, MOST_LOOPS
from kitgen.rulefile.runtime.machine import BACK, HEADER, Machine
from kitgen.rulefile.tightening import source_of

if TYPE_CHECKING:
    from kitgen.rulefile.program import Program
    from kitgen.rulefile.terms.term import Term, Var

TRUE, FALSE, ZERO = "True", "False", "0"


def all_of(*tests: str) -> str:
    tests = tuple(test for test in tests if test != TRUE)
    return FALSE if FALSE in tests else f"({' and '.join(tests)})" if len(tests) > 1 else tests[0] if tests else TRUE


def any_of(*tests: str) -> str:
    tests = tuple(test for test in tests if test != FALSE)
    return TRUE if TRUE in tests else f"({' or '.join(tests)})" if len(tests) > 1 else tests[0] if tests else FALSE


def negated(test: str) -> str:
    return {TRUE: FALSE, FALSE: TRUE}.get(test, f"(not {test})")


def summed(*amounts: str) -> str:
    amounts = tuple(amount for amount in amounts if amount != ZERO)
    return f"({' + '.join(amounts)})" if len(amounts) > 1 else amounts[0] if amounts else ZERO


def chosen(test: str, then: str, otherwise: str) -> str:
    if test == FALSE or then == otherwise:
        return otherwise
    return then if test == TRUE else f"({then} if {test} else {otherwise})"


def literal(value: Number | bool) -> str:
    assert type(value) in (int, float, bool)
    return repr(value) if value >= 0 else f"({value!r})"


@dataclass
class _Function:
    lines: list[str]
    depth: int = 1


@dataclass
class Layout:
    """Of a routine's frame."""

    size: int = HEADER
    slots: dict[Var, int] = field(default_factory=dict)
    cards: list[int] = field(default_factory=list)


class Offered(NamedTuple):
    label: Callable[[], Words]
    picks: Any
    then: str
    worth: str
    target: str | None


class Asked(NamedTuple):
    name: str
    options: str
    otherwise: str
    private: bool
    prompt: Callable[[], Words]
    chooser: int


class Writer:
    def __init__(self, program: Program, machine: Machine) -> None:
        self.program, self.m = program, machine
        self.names: dict[str, Any] = {}
        self.offers: list[Offered] = []
        self.sites: list[Asked] = []
        self.layout = Layout()
        self.bound: dict[Var, str] = {}  # what isn't read from the frame
        self.likes: dict[Var, str] = {}
        self.facts: dict[object, Any] = {"players": machine.players}  # and the design of each card that is known here
        self.exits: dict[object, str] = {}  # by loop, or by None for the routine: the block after it
        self.moved: tuple[str, str] = ("0", "")  # in a worth: the card that was just moved, and where to
        self.judging = False  # in a worth
        self.decider: Term | None = None
        self.peeks = False
        self.held: dict[object, str] = {}  # by step or term, a value that was worked out ahead of a loop
        self.asked: dict[object, str] = {}  # by step, the site of its first decision
        self.late: dict[str, list[str]] = {}  # tables of functions, by their names
        self._functions: list[_Function] = []
        self._now = _Function([])
        self._tables: dict[object, str] = {}
        self._count = self._size = 0

    def name(self, letter: str) -> str:
        self._count += 1
        return f"{letter}{self._count}"

    def constant(self, value: object, key: object = None) -> str:
        return self.once(id(value) if key is None else key, lambda: value)

    def once(self, key: object, make: Callable[[], object]) -> str:
        if key not in self._tables:
            value = make()
            self._tables[key] = name = self.name("T")
            self.names[name] = value
        return self._tables[key]

    def functions(self, key: object, write: Callable[[], list[str]]) -> str:
        """A table of functions that are written here."""
        if key not in self._tables:
            self._tables[key], held, self.held = self.name("T"), self.held, {}
            self.late[self._tables[key]] = write()
            self.held = held
        return self._tables[key]

    def by_card(self, key: object, value: Callable[[Design], object]) -> str:
        return self.once(key, lambda: list(map(value, self.m.design_of)))

    def place(self, place: Place) -> int:
        self.m.places.append(place)
        return len(self.m.places) - 1

    def code(self, term: Term) -> str:
        if term in self.held:
            return self.held[term]
        known = term.known(self.facts)
        code = term.code(self) if known is None else literal(known)
        self._size += len(code) // 4  # it is counted again in whatever holds it
        if self._size > MOST_CODE:
            raise Unclear("rulecheck.too-large")
        return code

    def pile(self, zone: Zone, seat: str = ZERO) -> str:
        first = self.m.first_pile[zone]
        return str(first) if not zone.per_player else summed(str(first), seat)

    # Values that outlive a decision

    def slot(self, *, cards: bool = False) -> str:
        self.layout.cards += [self.layout.size] * cards
        self.layout.size += 1
        return f"f[{self.layout.size - 1}]"

    def var(self, var: Var) -> str:
        if var in self.bound:
            return self.bound[var]
        if var not in self.layout.slots:  # nothing has set it: a bot is looking ahead, past a blind pick
            return {"cards": "()", "player": str(self.m.players)}.get(var.type, ZERO)
        return f"f[{self.layout.slots[var]}]"

    def assign(self, var: Var, value: str) -> None:
        if var not in self.layout.slots:
            self.layout.slots[var] = self.layout.size
            self.slot(cards=var.type in ("card", "cards"))
        self.line(f"f[{self.layout.slots[var]}] = {value}")

    @contextmanager
    def binding(self, var: Var, code: str, design: Design | None = None) -> Iterator[None]:
        before = self.bound, self.facts
        self.bound = {**self.bound, var: code}
        self.facts = {**self.facts, var: design}
        try:
            yield
        finally:
            self.bound, self.facts = before

    def given(self, var: Var, code: str, inner: Callable[[], str], design: Design | None = None) -> str:
        with self.binding(var, code, design):
            return inner()

    def over(self, things: Term, var: Var, inner: Callable[[], str], how: str, where: Term | None = None) -> str:
        """`any`, `all`, `sum` or `max` of `inner`, with `var` as each of the things that `where` holds for."""
        nothing = {"any": FALSE, "all": TRUE, "sum": ZERO, "max": "-1e9"}[how]

        def one() -> str:
            test, value = self.code(where) if where else TRUE, inner()
            return all_of(test, value) if how == "any" else chosen(test, value, nothing)

        members = things.members(self) if len(self.bound) < 8 else None
        if members:  # written out, which takes a third of a loop's time
            parts = [self.given(var, member, one) for member in members]
            if how == "max":
                return f"max({', '.join(parts)})" if len(set(parts)) > 1 else parts[0]
            return {"any": any_of, "all": all_of, "sum": summed}[how](*parts)
        name = self.name("v")
        value = self.given(var, name, one)
        if value == nothing:
            return nothing
        if how == "any" and value == TRUE:
            return things.filled(self)
        if how == "max":
            return f"max([{value} for {name} in {self.code(things)}], default={nothing})"
        return self.folded(how, value, name, self.code(things))

    def folded(self, how: str, value: str, name: str, things: str, where: str = TRUE) -> str:
        """`any`, `all`, `sum` or `list` of `value`, with `name` as each of the things. The last two take `where`."""
        if not (loop := as_loop(how, name, *[where] * (how in ("sum", "list")), value)):
            return f"{how}([{value} for {name} in {things} if {where}])"
        takes, lines = loop
        if (key := (takes, *lines)) not in self._tables:
            with self.function(f"things, {takes}", self.name("h")) as self._tables[key]:
                for line in lines:
                    self.line(line[1:])
        return f"{self._tables[key]}({things}, {takes})"

    @contextmanager
    def ahead(self, terms: Iterable[Term], var: Var) -> Iterator[None]:
        """Of a loop over `var`: those of these terms that don't hang on it are worked out once."""
        before, self.held = self.held, dict(self.held)
        each = self.name("v")
        for term in terms:
            with self.binding(var, each):
                code = self.code(term)
            if term.known(self.facts) is None and not re.search(rf"\b{each}\b", code):
                self.held[term] = self.name("n")
                self.line(f"{self.held[term]} = {code}")
        yield
        self.held = before

    # Statements

    def line(self, code: str) -> None:
        self._size += len(code)
        if self._size > MOST_CODE:
            raise Unclear("rulecheck.too-large")
        self._now.lines.append(" " * self._now.depth + code)

    def start(self, name: str, takes: str = "s, f") -> None:
        self._now = _Function([f"def {name}({takes}):"])
        self._functions.append(self._now)

    @contextmanager
    def function(self, takes: str = "s, f", name: str = "") -> Iterator[str]:
        """One that stands beside whatever is being written."""
        before, name = self._now, name or self.name("b")
        self.start(name, takes)
        yield name
        self._now = before

    def expression(self, takes: str, code: str) -> str:
        if (takes, code) not in self._tables:
            with self.function(takes) as self._tables[takes, code]:
                self.line(f"return {code}")
        return self._tables[takes, code]

    @contextmanager
    def indented(self, head: str, after: str = "") -> Iterator[None]:
        """If a decision inside has begun a new block, that one goes on to `after`."""
        here = self._now
        if head != f"if {TRUE}:":
            self.line(head)
            here.depth += 1
        lines = len(here.lines)
        yield
        if self._now is not here:
            self.line(f"return {after}")
            self._now = here
        if head != f"if {TRUE}:":
            if len(here.lines) == lines:
                self.line("pass")
            here.depth -= 1

    def go_on_at(self, block: str) -> None:
        self.line(f"return {block}")
        self.start(block)

    def branch(self, test: str, then: Callable[[], object], otherwise: Callable[[], object] | None = None) -> None:
        if test in (TRUE, FALSE):
            if body := then if test == TRUE else otherwise:
                body()
            return
        join, here, left = self.name("b"), self._now, False
        for head, body in ((f"if {test}:", then), ("else:", otherwise)):
            if body:
                with self.indented(head, join):
                    body()
                    left |= self._now is not here
        if left:
            self.go_on_at(join)

    def loop(self, test: str, body: Callable[[], None], place: Place, *, bounded: bool = False) -> None:
        """Of loops inside each other, the one that may never end is the first to be blamed."""
        top = self.name("b")
        self.go_on_at(top)
        with self.indented(f"while {test}:", top):
            self.line("s.fuel -= 1")
            self.line(f"if s.fuel < {-MOST_LOOPS * bounded}: s.fail({self.place(place)}, ENDLESS)")
            body()

    def each(self, var: Var, things: str, body: Callable[[], None], place: Place) -> None:
        left = self.slot(cards=var.type == "card")
        self.line(f"{left} = tuple({things})")

        def one() -> None:
            self.assign(var, f"{left}[0]")
            self.line(f"{left} = {left}[1:]")
            body()

        self.loop(left, one, place, bounded=True)

    def then(self, call: str) -> None:
        """`call` has a `{}` for the block that follows it."""
        after = self.name("b")
        self.line(f"return {call.format(after)}")
        self.start(after)

    def refuel(self, also: str = FALSE) -> None:
        """Mostly little is used, and the game is young."""
        due = any_of(f"s.fuel < {MOST_LOOPS}", f"s.turns >= {MOST_ROUNDS * self.m.players}", also)
        self.line(f"if {due} and not s.refuel(): return s.finish(())")

    def back(self) -> None:
        """`Flow.back`, written out."""
        self.line(f"back, s.f = s.f[{BACK}], s.stack.pop()")
        self.line("return back")

    def hear(self, event: object, *about: str) -> bool:
        """Gives whether anything listens."""
        if event in self.program.events:
            self.then(f"hear(s, {self.constant(event, ('event', event))}, {{}}, {', '.join(about)})")
        return event in self.program.events

    def settle(self) -> None:
        """After a step that may have set off a card."""
        if self.program.hears_changes:
            again = self.name("b")
            self.go_on_at(again)
            self.line(f"if s.pending: return hear_pending(s, {again})")

    # Decisions

    def offer(
        self, label: Callable[[], Words], picks: str, then: str, worth: Callable[[], str], target: str = ""
    ) -> int:
        """`worth` may use `p`, the pick."""
        number = len(self.m.offers) + len(self.offers)
        if number >= MOST_DECISIONS:
            raise Unclear("rulecheck.too-large")
        with self.looking_ahead():
            judged = self.expression("s, f, j, p", worth())
        self.offers.append(Offered(label, picks, then, judged, self.expression("s, f", target) if target else None))
        return number

    @contextmanager
    def looking_ahead(self) -> Iterator[None]:
        before = self.judging, self.moved
        self.judging = True
        yield
        self.judging, self.moved = before

    def site(
        self, options: Callable[[], None], otherwise: str, prompt: Callable[[], Words], *, private: bool, seat: str = ""
    ) -> str:
        """`options` writes what puts each legal move into `m`."""
        with self.function() as name:
            self.line("m = {}")
            options()
            self.line("return m")
        slot = re.fullmatch(r"f\[(\d+)\]", seat)
        self.sites.append(Asked(self.name("S"), name, otherwise, private, prompt, int(slot[1]) if slot else 0))
        return self.sites[-1].name

    def ask(self, site: str, seat: str, forced: str) -> None:
        """The usual case of `Flow.ask` is written out."""
        self.line(f"m = {next(one.options for one in reversed(self.sites) if one.name == site)}(s, f)")
        if not forced:
            with self.indented(f"if len(m) > 1 and not s.sealed and {seat} < {self.m.players}:"):
                self.line(f"s.site, s.menu, s.to_move = {site}, m, {seat}")
                self.line("return None")
        self.line(f"return s.ask({site}, m, {seat}{forced and f', {forced}'})")

    def source(self, starts: Iterable[str]) -> str:
        """`starts` are the first blocks of the routines."""
        kept = {*starts, *(offer.then for offer in self.offers), *(site.otherwise for site in self.sites)}
        return "\n".join(source_of([function.lines for function in self._functions], kept))


def listing(names: Sequence[str]) -> str:
    return f"({''.join(f'{name}, ' for name in names)})"
