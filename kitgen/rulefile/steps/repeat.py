"""`repeat`, `until` and `while`, and `stop`, which leaves them."""

from __future__ import annotations

from collections.abc import Sequence

from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.step import Parts, Step, Steps, Word, can_do, emit, said, worth_of
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.terms.tests import Not
from kitgen.rulefile.voice import Line, Voice, simple
from kitgen.rulefile.writer import TRUE, ZERO, Writer, negated, summed


class Repeat(Step):
    def __init__(self, scope: Scope, times: Term | None, until: Term | None) -> None:
        super().__init__(scope)
        self.times, self.until = times, until
        self.steps: Steps = ()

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

    def say(self, v: Voice) -> list[Line]:
        if self.times and self.times.known({}) == 1:
            return said(v, self.steps)
        if self.times:
            times, fixed = v.of(self.times), self.times.known({}) is not None
            how = v(f"{times}{'번' if fixed else '만큼'}", f"{times} times" if fixed else f"as many times as {times}")
        else:
            how = v(*(f"{word}{self.until.state(v, 'until')}" for word in [v("", "until ")] * 2)) if self.until else ""
        lines = said(v, self.steps)
        if how and (clauses := simple(lines, 1)) and not clauses[0].may:
            one = clauses[0]
            if v.korean:
                return [Line(clauses=[one._replace(words=f"{one.words} {one.verb}기를 {how}", verb="되풀이하")])]
            return [Line(clauses=[one._replace(words=f"{one.words}, {'again and again ' * bool(self.until)}{how}")])]
        return [Line(v(f"{how} 다음을 되풀이합니다.".strip(), f"Repeat {how}".strip() + ":"), lines)]


class Stop(Step):
    ends = True

    def __init__(self, scope: Scope) -> None:
        super().__init__(scope)
        self.loop, self.exit = scope.loop, scope.loop or scope.effect

    def emit(self, g: Writer, rest: Steps) -> None:
        g.line(f"return {g.exits[self.exit]}")

    def worth(self, g: Writer, rest: Steps) -> str:
        return ZERO

    def say(self, v: Voice) -> list[Line]:
        return (
            v.clause(("되풀이를", "그만두"), ("stop", "repeating"))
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
    loop.steps = parts.read(parts.body, scope.inner(loop=loop))
    return loop


WORD = Word(
    _read,
    verbs={"stop": "그만|그만하|그만두|멈추"},
    heads={
        "until": "(?:repeat )?until (?P<main>.+)|(?P<ko>.+?)(?:[이가] 될|일|을)? ?때까지(?: 반복)?",
        "while": "(?:repeat )?while (?P<main>.+)|(?P<ko>.+?)[는인] 동안(?: 반복)?",
        "repeat": "repeat(?: (?P<main>.+?))?(?: times?)?|(?:(?P<ko>.+?)(?: ?번|만큼)? )?반복",
    },
    examples=("repeat 3:", "until deck is empty:", "stop"),
)
