"""`repeat`, `until` and `while`, and `stop`, which leaves them."""

from __future__ import annotations

from collections.abc import Sequence

from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.each import Each
from kitgen.rulefile.steps.either import options_alone
from kitgen.rulefile.steps.step import Label, Parts, Step, Steps, Word, can_do, emit, said, worth_of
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
        if options := options_alone(self.steps, lines):
            return [self._choosing(v, how, options)]
        head = v(v.doing_this(spaced(how, "다음을"), "반복하"), spaced("repeat", how) + ":")
        return [Line(head, lines)] if lines else []

    def _choosing(self, v: Voice, how: str, options: list[Line]) -> Line:
        """An option that only stops is told in the heading."""
        others = [one for one in options if one.text != v.text(_stopping(v)[0])]
        if not how and 0 < len(others) < len(options):
            ko, en = ("다음 중 하나를 골라", "one of these") if others[1:] else ("다음을", "this")
            english = f"{v.subject or 'you'} may do {en}, any number of times:"
            return Line(v(v.doing_this(f"{v.subject} 원하면 몇 번이든 {ko}", "하"), english), others, options=True)
        stop = v.clause(("여기서", "그만두"), ("stop", "here"))[0]
        options = [one if one in others else stop for one in options]
        before, after = (how, "") if self.until else ("", how)
        korean = v.doing_this(spaced(before, "다음 중 하나를 골라 하기를", after), "반복하")
        english = (
            f"{how}, choose one of these and do it:" if self.times else f"{spaced('keep doing one of these', how)}:"
        )
        return Line(v(korean, english), options, options=True)


def _stopping(v: Voice) -> list[Line]:
    return v.clause(("반복을", "마치"), ("stop", "repeating"))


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
        return _stopping(v) if self.loop else v.clause(("여기서", "멈추"), ("stop", "here"))

    def label(self, steps: Steps) -> Label:
        return self.spoken(lambda v: v("그만하기", "Stop"))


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
