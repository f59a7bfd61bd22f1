"""`either`: the player takes one option. `first`: the first that is possible. `may`: it, or nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kitgen.expr.values import Unclear
from kitgen.model import Message, Text
from kitgen.rulefile.reading.cells import step_nodes
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.play import Play
from kitgen.rulefile.steps.step import Label, Parts, Step, Steps, Word, declined, said, worth_of
from kitgen.rulefile.terms.cards import Pile
from kitgen.rulefile.terms.term import Var
from kitgen.rulefile.voice import Clause, Line, Voice, simple, spaced
from kitgen.rulefile.writer import FALSE, TRUE, ZERO, Writer, any_of, chosen, summed


class Either(Step):
    asks = True

    def __init__(self, scope: Scope, how: str, options: Sequence[Block]) -> None:
        super().__init__(scope)
        self.how, self.options = how, options
        self.must = how == "either" and scope.ability is None  # an ability does what it can
        only_pays = all(option.cost for option in options)
        self.cost |= only_pays and how != "may" and not self.must  # a choice of prices is a price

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
            if clauses := simple(lines, 2):
                return [Line(clauses=allowed(v, clauses))]
            if len(lines) == 1 and lines[0].options:
                return [v.led(v("원하면", "if you wish,"), lines[0])]
            head = v(v.doing_this(spaced(v.subject, "원하면 다음을"), "하"), f"{v.subject or 'you'} may:")
            return [Line(head, lines)] if lines else []
        options = [one for one in self.options if one.test is None or one.test.known({}) is not False]
        if self.how == "first" and (chain := _chain(v, options)):
            return [chain]
        lines = [line for option in options for line in _option(v, option)]
        if self.how == "first":
            opening = v.clause(("다음 중 할 수 있는 첫 번째 것을", "하"), ("do", "the first of these that is possible"))
        else:
            opening = v.clause(("다음 중 하나를 골라", "하"), ("do", "one of these"))
        return [Line(v.sentence(opening[0].clauses)[:-1] + ":", lines, options=True)]


def options_alone(steps: Steps, lines: Sequence[Line]) -> list[Line]:
    """Where the steps are one choice and no more, so that a heading above them can offer it."""
    only = steps[0] if len(steps) == 1 else None
    plain = isinstance(only, Either) and only.how == "either" and not only.text
    return lines[0].under if plain and len(lines) == 1 and lines[0].options else []


def _openers(step: Step) -> Iterator[Step]:
    """The steps on which it hangs whether an option is there."""
    yield step
    for steps in step.inner():
        for first in steps[:1]:
            yield from _openers(first)


def allowed(v: Voice, clauses: Sequence[Clause]) -> list[Clause]:
    """`may` goes with the first verb in English, and with the last in Korean."""
    at = len(clauses) - 1 if v.korean else 0
    return [clause._replace(may=number == at) for number, clause in enumerate(clauses)]


def _name(option: Block) -> Text | None:
    return option.name or (option.steps[0].name if len(option.steps) == 1 else None)


def _alone(option: Block | None) -> Play | None:
    plain = option and len(option.steps) == 1 and not (option.test or option.text or option.steps[0].text)
    return option.steps[0] if option and plain and isinstance(option.steps[0], Play) else None


def _chain(v: Voice, options: Sequence[Block]) -> Line | None:
    """`Do this. If you can't, do that.` It serves where each option is one sentence."""
    sentences = []
    for before, option in zip((None, *options), options, strict=False):
        play = _alone(option)
        lines = play.instead(v) if play and play.goes_like(_alone(before)) else said(v, [option])
        clauses = lines[0].clauses if len(lines) == 1 else simple(lines)
        if not clauses or _name(option):
            return None
        sentences.append(Line(clauses=clauses))
    cannot = v("못 하면" if v.brief else "그럴 수 없으면", "failing that," if v.subject else "if you can't,")
    rest = [v.text(v.led(cannot, line)) for line in sentences[1:]]
    return Line(" ".join([v.unfinished(sentences[0]), *rest])) if sentences else None


def _option(v: Voice, option: Block) -> list[Line]:
    while len(option.steps) == 1 and not (option.test or option.name or option.text):
        if type(inner := option.steps[0]) is not Block or inner.heading:
            break
        option = inner
    name = _name(option)
    head = f"**{v.finished(name.get(v.lang))}**" if name else ""
    if option.test and option.test.known({}) is None and not (option.text or option.otherwise):
        when = option.test.state(v, "that")
        head += v(f"({when} 경우에만)", f" (only if {when})" if head else f"(Only if {when})")
    if name and v.named_only:
        return [Line(head)]
    whole = option.text or option.otherwise or type(option) is not Block  # as `target discards 1`, with its subject
    lines = v.joined(said(v, [option] if whole else option.steps))
    if not head and len(lines) == 1 and isinstance(first := option.steps[0], Either) and first.how == "either":
        return lines[0].under or lines  # one choice among several is just more options
    return [_folded(v, head + ":" * bool(name), lines or v.clause(("아무것도 하지 않고", "넘어가"), ("do", "nothing")))]


def _folded(v: Voice, head: str, lines: Sequence[Line]) -> Line:
    """An option is one item of a list, with as little under it as can be."""
    nested = [at for at, line in enumerate(lines) if line.under]
    if nested in ([], [len(lines) - 1]):
        return Line(spaced(head, *map(v.text, lines)), lines[-1].under, options=lines[-1].options)
    if nested == [0] and lines[0].options:
        after = [v.led(v("무엇을 했든 그다음에", "whichever it was,"), lines[1]), *lines[2:]]
        return Line(spaced(head, v.text(lines[0])[:-1] + ".", *map(v.text, after)), lines[0].under, options=True)
    if nested[0]:
        return Line(spaced(head, *map(v.text, lines[: nested[0]]), v("이어서:", "Then:")), list(lines[nested[0] :]))
    return Line(head or v("다음을 차례대로:", "these, in order:"), list(lines))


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
        "either": "either|one of|choose one|(?:다음 중 )?하나를? (?:고르기|선택하기|하기)|택일|다음 중 하나",
        "first": "first|first possible|가능한 첫 ?번째",
        "may": "may|you may|i may|원하면",
    },
    examples=("either:", "first:", "may: draw 1"),
)
