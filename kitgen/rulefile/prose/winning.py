"""Passages on winning: the goal, for a reader who knows no term yet, and the end in full."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from kitgen.rulefile.analysis import guarded
from kitgen.rulefile.program import Amount, Program
from kitgen.rulefile.prose.table import defined
from kitgen.rulefile.steps.block import Block, conditional
from kitgen.rulefile.steps.each import Each
from kitgen.rulefile.steps.ending import Ending, Out, Win
from kitgen.rulefile.steps.step import Step, all_in
from kitgen.rulefile.terms.filters import stated
from kitgen.rulefile.terms.numbers import Computed, Held, Named, RoundNumber, Sum
from kitgen.rulefile.terms.searches import Count, Where
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.terms.tests import Compare
from kitgen.rulefile.terms.traits import superlative
from kitgen.rulefile.voice import Line, Voice


def _ended_by_step(program: Program) -> bool:
    return any(isinstance(step, Ending) and step.what == "game" for step in program.steps)


def _is_scored(program: Program) -> bool:
    return bool(program.scores) and (program.end is not None or _ended_by_step(program))


def _measure(score: Amount) -> tuple[Term, bool]:
    """What is compared, and whether more is better."""
    value = score.value.spelt
    if isinstance(value, Sum) and value.sign == "-" and value.one_side.known({}) == 0:
        return value.other.spelt, False
    return value, True


def _best(v: Voice, score: Amount) -> tuple[str, bool]:
    """Who wins by it, and whether that says how it is counted."""
    value, high = _measure(score)
    whole = isinstance(value, Held | Named | Count) and value.holder is score.me
    name = v.marked(value.label(v.about(score.me)) if whole else v("점수", "score"))
    ko, en = superlative(
        value.label(Voice("en").about(score.me)) if whole else "", high, owned=whole and value.is_owned
    )
    return v(f"{name}이 가장 {ko} 사람", f"the player with the {en} {name}"), whole


def _ways_out(program: Program, v: Voice) -> Iterator[Line]:
    """Those that are looked at in every turn or round. Any other stands only where it happens."""
    for passage in (passage for name, passage in program.passages.items() if name != "setup"):
        own = v.to(passage.me)
        for step in passage.steps:
            sure = takewhile(lambda one: not (one.inner() or one.cost or one.ends), next(iter(step.inner()), ()))
            out = next((one for one in sure if isinstance(one, Out)), None)
            if out and isinstance(step, Each) and isinstance(step.things, Where) and out.seats.spelt is step.var:
                yield Line(own.text(out.say(own.acting(step.var, step.things.subject(own)))[0]))
            elif out and isinstance(step, Block) and step.test:
                when = step.test.state(own, "if")
                yield Line(own.text(conditional(own, own(when, f"if {when},"), out.say(own))[0]))


def _under_two_tests(program: Program) -> set[Step]:
    """Steps of the rules that the condition just above them would not tell the whole truth about."""
    rules = [(one.test, one.steps) for one in program.abilities if one.design is None]
    blocks = [step for step in program.steps if isinstance(step, Block) and not (step.ability and step.ability.design)]
    outer = [steps for test, steps in rules if test] + [steps for one in blocks if one.test for steps in one.inner()]
    inner = (step for steps in outer for step in all_in(steps) if isinstance(step, Block) and step.test)
    return {step for block in inner for step in all_in(block.steps)}


def _at_once(program: Program, v: Voice) -> Iterator[Line]:
    conditional_on_more = _under_two_tests(program)
    for step, test in sorted(guarded(program, Win), key=lambda pair: isinstance(pair[0], Win) and pair[0].nobody):
        told = isinstance(step, Win) and (program.as_one or not step.nobody)
        if told and step in conditional_on_more:
            yield Line(v("규칙이 승자를 정하면 즉시 끝납니다.", "the game ends as soon as a rule names its winners."))
        elif told and (step.ability is None or step.ability.design is None):
            own = v.to(step.me or step.doer)
            when = test.state(own, "if")
            yield Line(own.text(conditional(own, own(when, f"if {when},"), step.say(own))[0]))
    if program.knocks_out and not program.brings_back:
        yield from _ways_out(program, v)
    yield from _last_left(program, v)


def _last_left(program: Program, v: Voice) -> Iterator[Line]:
    if program.knocks_out and not program.brings_back:
        yield Line(
            v(
                "다른 사람이 모두 탈락하면 마지막에 남은 사람이 승리합니다.",
                "if everyone else is out, the last player left wins.",
            )
        )


def _once_each(lines: list[Line]) -> list[Line]:
    return list({line.text: line for line in lines}.values())


def goal(program: Program, v: Voice) -> list[Line]:
    lines = list(_at_once(program, v))
    if _is_scored(program):
        best = _best(v, program.scores[0])[0]
        lead = v("그렇지 않으면 ", "otherwise, ") * bool(lines)
        lines.append(Line(lead + v(f"게임이 끝났을 때 {best}이 승리합니다.", f"{best} at the end of the game wins.")))
    return _once_each(lines) or [
        Line(v("규칙이나 카드에 적힌 승리 조건을 먼저 이루면 승리합니다.", "you win when a rule or a card says so."))
    ]


def ending(program: Program, v: Voice) -> list[Line]:
    """The condition of `end`."""
    if program.end is None:
        return []
    ko, en = ("라운드", "round") if "round" in program.passages else ("차례", "turn")
    ways, only = program.end.split(False), program.end.spelt
    if en == "round" and isinstance(only, Compare) and isinstance(only.left.spelt, RoundNumber):
        last = only.right.known({})
        if last is not None and only.sign in ("=", ">=", ">"):
            last = f"{last + (only.sign == '>'):g}"
            return [Line(v(f"{last}라운드가 끝나면 게임이 끝납니다.", f"the game ends after round {last}."))]
    if len(ways) > 1 and not v.brief:
        rows = [Line(way.state(v, "that") + v(" 경우", ".")) for way in ways]
        korean = f"{ko}가 끝났을 때 다음 중 하나에 해당하면 게임이 끝납니다:"
        return [Line(v(korean, f"the game ends if, at the end of a {en}, any of these is so:"), rows, options=True)]
    when = stated(v, ways, False, "if")
    return [Line(v(f"{ko}가 끝났을 때 {when} 게임이 끝납니다.", f"the game ends if, at the end of a {en}, {when}."))]


def _scoring(program: Program, v: Voice) -> Iterator[Line]:
    for number, score in enumerate(program.scores):
        own, (best, whole), (value, high) = v.to(score.me), _best(v, score), _measure(score)
        if not number:
            among = v("탈락하지 않은 사람 중 ", "of those still in, ") * program.knocks_out
            yield Line(v(f"게임이 끝나면 {among}{best}이 승리합니다.", f"when the game ends, {among}{best} wins."))
            yield from [] if whole else [defined(own, v("**내 점수:**", "**Your score:**"), value)]
            if any(isinstance(part, Computed) for part in score.value.parts()):
                yield Line(v("카드의 점수는 그 카드에 적혀 있습니다.", "each card says what it is worth."))
        elif whole:
            yield Line(v(f"동점이면 그중 {best}이 승리합니다.", f"a tie goes to {best}."))
        else:
            way = v("높은", "higher") if high else v("낮은", "lower")
            yield defined(
                own,
                v(f"동점이면 다음이 더 {way} 사람이 승리합니다:", f"a tie goes to whoever is {way} in this:"),
                value,
            )
    still = len(program.scores) > 1
    yield Line(
        v(
            f"{'그래도 같으면' if still else '동점이면'} 함께 승리합니다.",
            f"players who {'still ' * still}tie share the win.",
        )
    )


def closing(program: Program, v: Voice) -> list[Line]:
    """What the end needs beside the steps that bring it."""
    return [*_last_left(program, v), *ending(program, v), *(_scoring(program, v) if _is_scored(program) else ())]


def end(program: Program, v: Voice) -> list[Line]:
    lines = [*_at_once(program, v), *ending(program, v)]
    if _ended_by_step(program):
        lines.append(
            Line(
                v(
                    "규칙이나 카드가 게임을 끝내라고 하면 즉시 끝납니다.",
                    "the game ends as soon as a rule or a card says so.",
                )
            )
        )
    return _once_each([*lines, *(_scoring(program, v) if _is_scored(program) else ())]) or goal(program, v)
