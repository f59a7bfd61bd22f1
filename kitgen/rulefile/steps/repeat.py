"""`repeat`, `until` and `while`, and `stop`, which leaves them."""

from __future__ import annotations

from collections.abc import Sequence

from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.each import Each
from kitgen.rulefile.steps.either import Either
from kitgen.rulefile.steps.step import Parts, Step, Steps, Word, can_do, emit, said, worth_of
from kitgen.rulefile.terms.numbers import bracketed
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.terms.tests import Not
from kitgen.rulefile.voice import Line, Voice, for_each, simple, spaced
from kitgen.rulefile.writer import TRUE, ZERO, Writer, negated, summed


class Repeat(Step):
    def __init__(self, scope: Scope, times: Term | None, until: Term | None) -> None:
        super().__init__(scope)
        self.times, self.until = times, until
        self.steps: Steps = ()
        self.verb = "until"

    def emit(self, g: Writer, rest: Steps) -> None:
        g.exits[self] = after = g.name("b")
        if self.times is None:
            g.loop(negated(g.code(self.until)) if self.until else TRUE, lambda: emit(g, self.steps), self.place)
        else:
            left = g.slot()
            g.line(f"{left} = {g.code(self.times)}")

            def once() -> None:
                g.line(f"{left} -= 1")
                emit(g, self.steps)

            g.loop(f"{left} >= 1", once, self.place, bounded=True)
        g.go_on_at(after)

    def can(self, g: Writer, rest: Steps) -> str:
        return can_do(g, self.steps)

    def worth(self, g: Writer, rest: Steps) -> str:
        once = worth_of(g, self.steps)
        return summed(f"{g.code(self.times)} * {once}" if self.times and once != ZERO else once, worth_of(g, rest))

    def inner(self) -> Sequence[Steps]:
        return (self.steps,)

    def _how(self, v: Voice) -> str:
        if self.until:
            going = self.verb == "while"
            when = self.until.state(v, "that" if going else "until", denied=going)
            return v(f"{when} 동안", f"while {when}") if going else v(when, f"until {when}")
        if self.times is None:
            return ""
        if (known := self.times.known({})) is not None:
            return v(f"{known:g}번", "twice" if known == 2 else f"{known:g} times")
        if (each := self.times.per(v)) and each[0] == 1:
            return v(f"{each[1]}마다 한 번씩", f"once {for_each(each[1])}")
        times = bracketed(v, self.times)
        return v(f"{times}만큼", f"as many times as {times}")

    def say(self, v: Voice) -> list[Line]:
        if self.times and self.times.known({}) == 1:
            return said(v, self.steps)
        how, lines = self._how(v), said(v, self.steps)
        if how and (clauses := simple(lines, 1)) and not clauses[0].may:
            one = clauses[0]
            if v.korean:
                words = f"{how} {one.words} {one.verb}기를" if self.until else f"{one.words} {one.verb}기를 {how}"
                return [Line(clauses=[one._replace(words=words, verb="반복하")])]
            return [Line(clauses=[one._replace(words=f"{one.words}, {'again and again ' * bool(self.until)}{how}")])]
        only = self.steps[0] if len(self.steps) == 1 else None
        if isinstance(only, Either) and only.how == "either" and len(lines) == 1 and lines[0].options:
            head = v(spaced(how, "다음 중 하나를 골라 하기를 반복합니다"), spaced("keep doing one of these", how))
            return [Line(f"{head}:", lines[0].under, options=True)]
        return [Line(v(spaced(how, "다음을 반복합니다:"), spaced("repeat", how) + ":"), lines)] if lines else []


class Stop(Step):
    ends = True

    def __init__(self, scope: Scope) -> None:
        super().__init__(scope)
        self.loop, self.exit = scope.loop, scope.loop or scope.effect
        if isinstance(self.loop, Each):
            self.loop.stopped = True

    def emit(self, g: Writer, rest: Steps) -> None:
        g.line(f"return {g.exits[self.exit]}")

    def worth(self, g: Writer, rest: Steps) -> str:
        return ZERO

    def say(self, v: Voice) -> list[Line]:
        if isinstance(self.loop, Each):
            ko, en = (
                ("카드는", "no other card counts")
                if self.loop.var.type == "card"
                else ("사람은", "nobody else does this")
            )
            return v.clause((f"여기서 멈추고 남은 {ko}", "건너뛰"), ("stop", f"here, and {en}"))
        return (
            v.clause(("반복을", "마치"), ("stop", "repeating"))
            if self.loop
            else v.clause(("여기서", "멈추"), ("stop", "here"))
        )


def _read(parts: Parts) -> Step:
    scope = parts.scope
    if parts.verb == "stop":
        parts.bare("here", "repeating", "여기서", "반복을", "되풀이를")
        return Stop(scope)
    times = term_of(parts.main, scope, "number") if parts.verb == "repeat" and parts.main else None
    test = term_of(parts.main, scope, "truth") if parts.verb != "repeat" else None
    loop = Repeat(scope, times, Not(test) if test and parts.verb == "while" else test)
    loop.verb = parts.verb
    loop.steps = parts.read(parts.body, scope.inner(loop=loop))
    return loop


WORD = Word(
    _read,
    verbs={"stop": "그만하|그만두|멈추"},
    heads={
        "until": "(?:repeat )?until (?P<main>.+)|(?P<ko>.+?)(?:[이가] 될|일|을)? ?때까지(?: 반복하기)?",
        "while": "(?:repeat )?while (?P<main>.+)|(?P<ko>.+?) 동안(?: 반복하기)?",
        "repeat": "repeat(?: (?P<main>.+?))?(?: times?)?|(?:(?P<ko>.+?) )?반복하기",
    },
    examples=("repeat 3:", "until deck is empty:", "stop"),
)
