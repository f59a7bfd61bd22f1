"""`either`: the player takes one option. `first`: the first that is possible. `may`: it, or nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kitgen.expr.values import Unclear
from kitgen.model import Message
from kitgen.rulefile.reading.cells import step_nodes
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.step import Label, Parts, Step, Steps, Word, declined, said, worth_of
from kitgen.rulefile.terms.cards import Pile
from kitgen.rulefile.terms.term import Var
from kitgen.rulefile.voice import Line, Voice, simple
from kitgen.rulefile.writer import FALSE, TRUE, ZERO, Writer, any_of, chosen, summed


class Either(Step):
    asks = True

    def __init__(self, scope: Scope, how: str, options: Sequence[Block]) -> None:
        super().__init__(scope)
        self.how, self.options = how, options
        self.must = how == "either" and scope.ability is None  # an ability does what it can

    @property
    def _secret(self) -> bool:
        """Which options there are may depend on cards that the others can't see."""
        terms = (term for step in _openers(self) for term in step.terms())
        return any(
            term.hidden if isinstance(term, Var) else isinstance(term, Pile) and term.zone.seen_by == "owner"
            for term in terms
        )

    def emit(self, g: Writer, rest: Steps) -> None:
        stuck = g.expression("s, f", f"s.fail({g.place(self.place)}, NO_MOVE)") if self.must else ""
        self.ask(g, lambda after: self.offer(g, (), after, None), private=self._secret, otherwise=stuck)

    def offer(self, g: Writer, rest: Steps, after: str, label: Label | None) -> None:
        before = g.name("n")
        if self.how == "first":
            g.line(f"{before} = len(m)")
        for number, option in enumerate(self.options):
            with g.indented(f"if {f'len(m) == {before}' if self.how == 'first' and number else TRUE}:"):
                option.offer(g, (), after, label)
        if self.how == "may":
            declined(g, "decline", after)

    def can(self, g: Writer, rest: Steps) -> str:
        return TRUE if self.how == "may" and rest else any_of(*(option.as_option(g)[0] for option in self.options))

    def worth(self, g: Writer, rest: Steps) -> str:
        options = [pair for option in self.options if (pair := option.as_option(g))[0] != FALSE]
        best = ZERO
        if self.how == "first":
            for can, worth in reversed(options):
                best = chosen(can, worth, best)
        elif any(worth != ZERO for _, worth in options):
            worths = "".join(f"{chosen(can, worth, ZERO)}, " for can, worth in options)
            best = f"max({worths}{0 if self.how == 'may' else -9})"
        return summed(best, worth_of(g, rest))

    def inner(self) -> Sequence[Steps]:
        return [[option] for option in self.options]

    def prompt(self) -> Label:
        return super().prompt() if self.how == "may" else lambda: Message.of("rulefile.choose")

    def say(self, v: Voice) -> list[Line]:
        if self.how == "may":
            lines = said(v, self.options)
            if clauses := simple(lines, 1):
                return [Line(clauses=[clauses[0]._replace(may=True)])]
            who = v.subject or v("", "you")
            return [Line(v(f"{who}{'은 ' * bool(who)}원하면 다음을 합니다.", f"{who} may:"), lines)]
        options = [
            line
            for option in self.options
            if option.test is None or option.test.known({}) is not False
            for line in _option(v, option)
        ]
        if self.how == "first":
            head = v("다음 중 할 수 있는 첫 번째 것을 합니다.", "Do the first of these that is possible:")
            return [Line(head, options, options=True)]
        words = v.clause(("다음 중 하나를 골라", "하"), ("do", "one of these"))
        return [Line(v.sentence(words[0].clauses)[:-1] + v(".", ":"), options, options=True)]


def _openers(step: Step) -> Iterator[Step]:
    """The steps on which it hangs whether an option is there."""
    yield step
    for steps in step.inner():
        for first in steps[:1]:
            yield from _openers(first)


def _option(v: Voice, option: Block) -> list[Line]:
    while (
        option.test is None
        and not option.name
        and not option.text
        and len(option.steps) == 1
        and isinstance(option.steps[0], Block)
    ):
        option = option.steps[0]
    first = option.steps[0] if len(option.steps) == 1 else option
    name = option.name or first.name
    lines = [Line(option.text.get(v.lang))] if option.text else v.joined(said(v, option.steps))
    if not name and not option.test and len(lines) == 1 and isinstance(first, Either) and first.how == "either":
        return lines[0].under or lines  # one choice among several is just more options
    head = f"**{name.get(v.lang)}**" if name else ""
    if option.otherwise:
        lines = v.joined(option.say(v))
    elif option.test and option.test.known({}) is None and not option.text:
        when = option.test.state(v, "that")
        head += v.finished(v(f"({when} 경우에만)", f"{' ' * bool(head)}({'only' if head else 'Only'} if {when})"))
    head += ":" * bool(name)
    if not any(line.under for line in lines):
        return [Line(" ".join(filter(None, (head, *map(v.text, lines)))))]
    if lines[0].under and len(lines) > 1:
        return [Line(head or v("차례대로 합니다.", "In order:"), lines)]
    return [Line(f"{head} {v.text(lines[0])}".strip(), lines[0].under or lines[1:], options=lines[0].options)]


def _read(parts: Parts) -> Step:
    scope = parts.scope
    scope.player()
    nodes = [parts.body] if parts.verb == "may" else step_nodes(parts.body)
    if not nodes:
        raise Unclear("rulecheck.no-steps")
    options = []
    for node in nodes:
        steps = parts.read(node, inner := scope.inner())
        options.append(
            steps[0]
            if len(steps) == 1 and isinstance(steps[0], Block) and not steps[0].heading
            else Block(inner, steps)
        )
        if node:
            scope.program.typed.setdefault(options[-1], node)
    return Either(scope, parts.verb, options)


WORD = Word(
    _read,
    heads={
        "either": "either|one of|choose one|하나 고르기|하나를 고르기|택일|다음 중 하나",
        "first": "first|first possible|가능한 첫 ?번째",
        "may": "may|you may|i may|원하면",
    },
    examples=("either:", "first:", "may: draw 1"),
)
