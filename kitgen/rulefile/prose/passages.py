"""The rules as a rulebook tells them, passage by passage."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Final

from kitgen.model import Message, Text
from kitgen.rulefile.program import Passage, Program
from kitgen.rulefile.prose.abilities import told
from kitgen.rulefile.prose.card_values import card_values
from kitgen.rulefile.prose.sentences import LANGUAGES, filled
from kitgen.rulefile.prose.table import counters, headword, preparations, terms, zones
from kitgen.rulefile.prose.winning import end, goal
from kitgen.rulefile.steps.move import Move
from kitgen.rulefile.steps.play import Play
from kitgen.rulefile.steps.step import said
from kitgen.rulefile.steps.turns import Turns
from kitgen.rulefile.voice import Line, Voice, spaced
from kitgen.words import say


def _steps(passage: Passage | None, v: Voice) -> list[Line]:
    return said(v.to(passage.me), passage.steps) if passage else []


def setup(program: Program, v: Voice) -> list[Line]:
    return [*preparations(program, v), *_steps(program.passages.get("setup"), v)]


def effects(program: Program, v: Voice) -> list[Line]:
    return [
        Line(f"**{v.finished(name.get(v.lang))}**", _steps(passage, v)) for name, passage in program.effects.values()
    ]


def always(program: Program, v: Voice) -> list[Line]:
    lines = []
    for rule in (ability for ability in program.abilities if ability.design is None):
        made, own = told(rule, v), filled(program, rule, rule.text, v.lang) if rule.text else ""
        text = f"{made} {say(Message.of('explain.own', text=own), v.lang)}" if own and v.candid else own or made
        first, *options = text.split("\n• ")
        head = headword(v, rule.name) if rule.name else ""
        lines.append(Line(spaced(head, first), [Line(option) for option in options], options=True))
    return lines


def general(program: Program, v: Voice) -> list[Line]:
    """What the engine always does, as far as this game can run into it."""
    steps, abilities = program.steps, [one for one in program.abilities if one.design]
    moves = [step for step in steps if isinstance(step, Move)]
    active = any(one.set_off_by(None) for one in abilities)
    rules = [
        (
            moves,
            "카드가 적힌 수보다 적으면 있는 만큼만 옮깁니다.",
            "Where there are fewer cards than a rule names, use those that there are.",
        ),
        (
            len({zone.refill or program.zone_for("discards") for zone in program.zones.values()} - {None}) > 1,
            "버리는 카드는 그 카드의 더미를 새로 만들 때 쓰는 곳에 놓습니다.",
            "A discarded card goes to the pile from which its own deck is formed anew.",
        ),
        (
            any(step.cost for step in steps),
            "치러야 하는 것은 전부 치를 수 있을 때만 그 행동을 할 수 있습니다.",
            "What must be paid is paid in full, or you can't take that action.",
        ),
        (
            any(step.cards.sight(one) == "blind" for step in moves if step.cards.count for one in step.cards.sources),
            "남의 손패처럼 내가 볼 수 없는 곳에서는 보지 않고 뽑습니다.",
            "From cards that you can't see, such as another's hand, you pick blind.",
        ),
        (
            active and any(isinstance(step, Play) and step.verb == "play" for step in steps),
            "낸 카드의 효과는 할 수 있는 만큼 합니다. 고를 대상이 없으면 거기서 효과가 끝납니다.",
            "A card that is played does as much as it can. If there is nothing to choose, its effect ends there.",
        ),
        (
            any(isinstance(step, Play) and step.verb == "use" for step in steps),
            "효과를 쓰려고 내는 카드는 그 효과가 실제로 일어날 때만 낼 수 있습니다.",
            "A card can be used for its effect only if that would do something.",
        ),
        (
            any(sum(one.set_off_by(None) for one in own) > 1 for own in program.printed_on.values()),
            "효과가 여럿인 카드는 그중 하나를 골라 씁니다.",
            "Of a card's several effects, you choose one.",
        ),
        (
            any(one.event and one.optional for one in abilities),
            "반응하는 카드는 내 차례가 아니어도 쓸 수 있고, 한 가지 일에 한 사람이 한 장만 씁니다.",
            "A card that reacts may be used out of turn. Each player may react once to one thing.",
        ),
        (
            any(isinstance(step, Turns) and step.first is None for step in steps),
            "따로 정하지 않으면 시작 플레이어부터 하고, 라운드가 바뀌어도 돌던 순서를 이어 갑니다.",
            "Unless a rule says otherwise, the first player begins, and each round carries on in order.",
        ),
        (
            "targeted" in program.events,
            "카드의 효과로 상대나 상대의 카드를 골라 공격하는 것을 ‘노린다’고 합니다.",
            "A card targets the player whom, or whose card, it is aimed at.",
        ),
        (
            program.wilds,
            "만능 카드는 대신하는 카드의 효과를 쓰거나, 그 카드 대신 치르거나, 묶음의 빈자리를 채웁니다.",
            "A wild card may use the effect of a card that it stands for, be paid in its place, or complete a set.",
        ),
        (
            program.becomes,
            "다른 카드로 바뀐 카드는 놓인 곳을 떠날 때 원래대로 돌아가고, 위에 올린 카드는 그때 치웁니다.",
            "A changed card is itself again when it leaves its place, and the card that marked it is then put away.",
        ),
        (
            program.knocks_out,
            "탈락한 사람은 차례를 하지 않고, 효과의 대상도 되지 않습니다.",
            "A player who is out takes no turns, and can't be chosen.",
        ),
    ]
    return [Line(v(korean, english)) for applies, korean, english in rules if applies]


PASSAGES: Final[dict[str, Callable[[Program, Voice], list[Line]]]] = {
    "goal": goal,
    "values": card_values,
    "end": end,
    "zones": zones,
    "counters": counters,
    "setup": setup,
    "round": lambda program, v: _steps(program.passages.get("round"), v),
    "turn": lambda program, v: _steps(program.passages.get("turn"), v),
    "effects": effects,
    "always": always,
    "general": general,
    "terms": terms,
}
# Those that tell all of the rules, each thing once.
ORDER: Final = ("zones", "counters", "terms", "setup", "round", "turn", "effects", "always", "general", "end")
NUMBERED: Final = ("setup", "round", "turn")


def rows(v: Voice, lines: Sequence[Line], *, numbered: bool, depth: int = 0) -> Iterator[tuple[int, str, str]]:
    """The depth, mark and words of each item. Steps in order are numbered, and alternatives are not."""
    for number, line in enumerate(lines, 1):
        yield depth, f"{number}." if numbered and len(lines) > 1 else "-", spaced(v.text(line))
        yield from rows(v, line.under, numbered=not line.options, depth=depth + 1)


def passage(program: Program, name: str, v: Voice) -> list[str]:
    """As a Markdown list."""
    items = rows(v, PASSAGES[name](program, v), numbered=name in NUMBERED)
    return [f"{'    ' * depth}{mark} {words}" for depth, mark, words in items]


def passage_text(program: Program, name: str) -> Text:
    return Text({lang: "\n".join(passage(program, name, Voice(lang))) for lang in LANGUAGES})


def steps_text(program: Program, steps: Passage) -> Text:
    return passage_text(replace(program, passages={"turn": steps}), "turn")
