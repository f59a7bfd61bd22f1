"""`if`, `else`, and steps that are merely kept together: under a name, or as an effect that is used by name."""

from __future__ import annotations

from collections.abc import Sequence

from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.step import Label, Parts, Step, Steps, Word, can_do, emit, said, worth_of
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.voice import Line, Voice, simple
from kitgen.rulefile.writer import FALSE, TRUE, ZERO, Writer, all_of, chosen, summed


class Block(Step):
    def __init__(self, scope: Scope, steps: Steps, test: Term | None = None) -> None:
        super().__init__(scope)
        self.steps, self.test = steps, test
        self.otherwise: Steps = ()
        self.exit: object = None  # of an effect that has a `stop`
        self.heading = False  # it is told under its name once, and only named elsewhere
        self.cost = self.cost or (bool(steps) and all(step.cost for step in steps))
        self.silent = all(step.silent for step in steps) and test is None

    def _test(self, g: Writer) -> str:
        return g.code(self.test) if self.test else TRUE

    def emit(self, g: Writer, rest: Steps) -> None:
        if self.exit:
            g.exits[self.exit] = g.name("b")
        if self.test is None:
            emit(g, self.steps, rest)
        else:
            otherwise = (lambda: emit(g, self.otherwise)) if self.otherwise else None
            g.branch(self._test(g), lambda: emit(g, self.steps), otherwise)
        if self.exit:
            g.go_on_at(g.exits[self.exit])

    def affordable(self, g: Writer) -> str:
        if self.test and not self.cost:
            return TRUE
        return chosen(self._test(g), *(can_do(g, steps, only_costs=True) for steps in self.inner()))

    def can(self, g: Writer, rest: Steps) -> str:
        """An `if` may be about hidden cards, so it is not looked into, unless it guards a cost."""
        test = self._test(g)
        if self.cost or test in (TRUE, FALSE):
            return chosen(test, can_do(g, self.steps), can_do(g, self.otherwise or (() if self.cost else rest)))
        return TRUE

    def worth(self, g: Writer, rest: Steps) -> str:
        then, otherwise = worth_of(g, self.steps), worth_of(g, self.otherwise)
        return summed(ZERO if then == otherwise == ZERO else chosen(self._test(g), then, otherwise), worth_of(g, rest))

    def offer(self, g: Writer, rest: Steps, after: str, label: Label | None) -> None:
        """As an option, it is there only while its condition holds."""
        if self.otherwise or (rest and self.test):
            super().offer(g, rest, after, label)
        elif (test := self._test(g)) != FALSE:
            if self.exit:
                g.exits[self.exit] = after
            with g.indented(f"if {test}:"):
                offer(
                    g,
                    self.steps or [Nothing.like(self)],
                    after,
                    _called(self) or label,
                    rest,
                )

    def as_option(self, g: Writer) -> tuple[str, str]:
        """Whether it can be taken, and its worth."""
        if self.otherwise:
            return TRUE, self.worth(g, ())
        return all_of(self._test(g), can_do(g, self.steps)), worth_of(g, self.steps)

    def inner(self) -> Sequence[Steps]:
        return self.steps, self.otherwise

    def say(self, v: Voice) -> list[Line]:
        if self.heading and self.name:
            name = v.quoted(self.name.get(v.lang))
            return v.clause((f"{name}을", "진행하"), ("carry out", name))
        known = self.test.known({}) if self.test else True
        if known is not None:
            return said(v, self.steps if known else self.otherwise)
        assert self.test is not None
        when = self.test.state(v, "if")
        lines = conditional(v, v(when, f"if {when},"), said(v, self.steps))
        v.recent.clear()
        otherwise = said(v, self.otherwise)
        chained = len(self.otherwise) == 1 and isinstance(after := self.otherwise[0], Block) and after.test
        if not lines and otherwise:
            unless = self.test.state(v, "if", denied=True)
            return conditional(v, v(unless, f"if {unless},"), otherwise)
        if chained and otherwise:
            return [*lines, v.led(v("그렇지 않고", "otherwise,"), otherwise[0]), *otherwise[1:]]
        return lines + conditional(v, v("그렇지 않으면", "otherwise,"), otherwise)


def conditional(v: Voice, condition: str, lines: list[Line]) -> list[Line]:
    if clauses := simple(lines):
        return [Line(clauses=[clauses[0]._replace(condition=condition), *clauses[1:]])]
    if len(lines) == 1 and lines[0].options:
        return [v.led(condition, lines[0])]
    return [Line(f"{condition.removesuffix(',')}:", lines)] if lines else []


class Nothing(Step):
    @classmethod
    def like(cls, step: Step) -> Nothing:
        nothing = object.__new__(cls)
        vars(nothing).update(vars(step), name=None, text=None)
        return nothing

    def say(self, v: Voice) -> list[Line]:
        return v.clause(("아무것도 하지 않고", "넘어가"), ("do", "nothing"))


def _called(step: Step) -> Label | None:
    name = step.name
    return (lambda: name) if name else None


def offer(g: Writer, steps: Steps, after: str, label: Label | None, rest: Steps = ()) -> None:
    """One option: its first step's moves are the option's, and the other steps follow."""
    hints = [step for step in steps if step.silent]
    first, *others = [step for step in steps if not step.silent] or steps
    then = g.name("b") if others or (hints and not first.silent) else after
    following = [*(hints * (not first.silent)), *others]
    first.offer(g, [*following, *rest], then, label or _called(first))
    if then != after:
        with g.function(name=then):
            g.settle()
            emit(g, following, rest)
            g.line(f"return {after}")


def _read(parts: Parts) -> Step:
    scope = parts.scope
    test = term_of(parts.main, scope, "truth") if parts.verb != "else" else None
    return Block(scope, parts.read(parts.body, scope.inner()), test)


WORD = Word(
    _read,
    heads={
        "else": "else|otherwise|아니면|그렇지 않으면",
        "else if": "(?:else|otherwise),? if (?P<main>.+)|(?:그렇지 않고|그렇지 않으면|아니면),? (?P<ko>.+)",
        "if": "(?:if|만약) (?P<main>.+)|(?!원하면)(?P<ko>.+(?:면| 때| 경우))",
    },
    examples=("if my hand is empty:",),
)
