"""The rules as a rulebook tells them, passage by passage."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from kitgen.rulefile.analysis import guarded
from kitgen.rulefile.components import Counter, Zone
from kitgen.rulefile.program import Passage, Program
from kitgen.rulefile.steps.ending import Ending, Win
from kitgen.rulefile.steps.gain import Gain
from kitgen.rulefile.steps.move import Move
from kitgen.rulefile.steps.play import Play
from kitgen.rulefile.steps.step import said
from kitgen.rulefile.terms.numbers import Cases, Computed
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.voice import Line, Voice


def _steps(passage: Passage | None, lang: str) -> list[Line]:
    v = Voice(lang, passage.me if passage else None)
    return finished(v, said(v, passage.steps)) if passage else []


def finished(v: Voice, lines: Sequence[Line]) -> list[Line]:
    return [Line(v.text(line), finished(v, line.under), options=line.options) for line in lines]


def _cards(program: Program, zone: Zone, v: Voice) -> str:
    """What a zone starts with: whole decks by their names, else card by card."""
    most = program.game.players[-1] if zone.per_player and program.game.players else 1
    parts = []
    for deck in program.game.decks.values():
        own = [design for design in zone.starts_with if design.card and design.card.deck == deck.id and design.copies]
        own.sort(key=lambda design: design.number)
        total, name = sum(design.copies // most for design in own), v.name(deck.name)
        if own and len(own) == len(deck.printed) and not zone.per_player:
            parts.append(v(f"{name} {total}장", f"the {total} {name}" if total > 1 else f"the {name}"))
        elif len(own) == len(deck.printed) > 3 and all(design.copies // most == 1 for design in own):
            parts.append(v(f"{name} 한 벌(종류마다 1장씩 {total}장)", f"a set of {name} ({total} cards, one of each)"))
        else:
            parts += [
                v(f"{v.name(one.name)} {one.copies // most}장", f"{one.copies // most} × {v.name(one.name)}")
                for one in own
            ]
    return v.marked(v.listed([v.marked(part) for part in parts]))


def setup(program: Program, lang: str) -> list[Line]:
    v, lines = Voice(lang), []
    for zone in program.zones.values():
        if any(design.copies for design in zone.starts_with):
            cards = _cards(program, zone, v)
            name, down = v.name(zone.name), zone.seen_by == "nobody"
            if zone.per_player:
                korean = f"각자 {cards}을 받아 {'섞은 뒤 뒷면으로 쌓아 ' * down}자기 {name}로 삼습니다."
                english = f"Each player takes {cards}{' and shuffles them, face down,' * down} as their {name}."
            elif down:
                korean, english = (
                    f"{cards}을 섞고 뒷면으로 쌓아 {name}를 만듭니다.",
                    f"Shuffle {cards}, face down, to form the {name}.",
                )
            else:
                korean, english = f"{cards}을 {name}에 앞면으로 둡니다.", f"Lay {cards} face up in the {name}."
            lines.append(Line(v(korean, english)))
    for counter, start in program.starts.items():
        if counter.type == "number" and counter.per != "card" and not counter.resets and not counter.id.startswith("_"):
            name, value = v.name(counter.name), v.of(start)
            if counter.per == "player":
                lines.append(Line(v(f"각자 {name} {value}로 시작합니다.", f"Each player starts with {value} {name}.")))
            elif start.known({}) != 0:
                lines.append(Line(v(f"{name}은 {value}에서 시작합니다.", f"The {name} starts at {value}.")))
    first = Line(
        v(
            "시작 플레이어를 아무나 정합니다. 차례는 왼쪽으로 돌아갑니다.",
            "Pick a first player in any way. Play passes to the left.",
        )
    )
    return [*finished(v, [first, *lines]), *_steps(program.passages.get("setup"), lang)]


def zones(program: Program, lang: str) -> list[Line]:
    v, lines = Voice(lang), []
    for zone in program.zones.values():
        if zone is program.box:
            continue
        where = (
            v("각자 하나씩 있습니다.", "Each player has their own.")
            if zone.per_player
            else v("모두 함께 씁니다.", "Shared by all.")
        )
        seen = {
            "all": v("카드는 앞면이 보이게 둡니다.", "Cards lie face up."),
            "owner": v("자기만 볼 수 있습니다.", "Only its owner sees the cards."),
            "nobody": v("뒷면으로 쌓아 두고 아무도 보지 않습니다.", "It lies face down, and nobody looks."),
        }[zone.seen_by]
        spent = v.name(zone.refill.name) if zone.refill else ""
        refill = spent and v(
            f"카드가 필요한데 비어 있으면 {spent}를 섞어 새로 만듭니다.",
            f"When a card is needed and it is empty, shuffle the {spent} to form it anew.",
        )
        lines.append(
            Line(
                " ".join(filter(None, (_term(v, zone), zone.text.get(lang) if zone.text else "", where, seen, refill)))
            )
        )
    return finished(v, lines)


def _term(v: Voice, thing: Zone | Counter) -> str:
    return f"**{v.finished(thing.name.get(v.lang))}:**"


def counters(program: Program, lang: str) -> list[Line]:
    v, lines = Voice(lang), []
    for counter in (one for one in program.counters.values() if not one.id.startswith("_")):
        parts = [_term(v, counter), counter.text.get(lang) if counter.text else ""]
        kept = {
            "player": ("각자 따로 기록합니다.", "Each player keeps their own."),
            "card": (
                "카드마다 따로 표시하고, 그 카드가 자리를 떠나면 지웁니다.",
                "It is marked on a card, and cleared when the card leaves its place.",
            ),
        }
        parts.append(v(*kept.get(counter.per, ("모두 함께 하나를 씁니다.", "There is one for the whole table."))))
        falls = any(
            isinstance(step, Gain) and step.held.counter is counter and step.sign < 0 and not step.cost
            for step in program.steps
        )
        if counter.type == "number" and falls and counter.least > -(10**9):
            least = v.marked(str(counter.least))
            parts.append(v(f"{least} 아래로는 내려가지 않습니다.", f"It never falls below {least}."))
        if counter.most < 10**9:
            parts.append(v(f"{v.marked(str(counter.most))}을 넘지 않습니다.", f"It never rises above {counter.most}."))
        if counter.resets:
            when = {
                "turn": ("차례가 바뀔 때마다", "every turn"),
                "my_turn": ("자기 차례가 시작될 때", "its owner's turn"),
                "round": ("라운드가 시작될 때", "each round"),
            }[counter.resets]
            start = v.of(program.starts[counter]) if counter.type != "word" else v.marked(v("없음", "none"))
            parts.append(v(f"{when[0]} {start}로 돌아갑니다.", f"It goes back to {start} at the start of {when[1]}."))
        lines.append(Line(" ".join(filter(None, parts))))
    return finished(v, lines)


def _amount(v: Voice, head: str, value: Term) -> Line:
    if not isinstance(value, Cases):
        return Line(f"{head} {v.of(value)}")
    cases = [(test.state(v, "if"), v.of(amount)) for test, amount in value.cases]
    rows = [Line(v(f"{when} {amount}", f"If {when}: {amount}")) for when, amount in cases]
    return Line(
        f"{head} {v('다음 중 처음으로 맞는 것', 'the first of these that applies')}",
        [*rows, Line(v("그 밖에는 ", "Otherwise: ") + v.of(value.otherwise))],
        options=True,
    )


def terms(program: Program, lang: str) -> list[Line]:
    lines = []
    for name, amount in program.terms.values():
        v = Voice(lang, amount.me)
        head = f"**{v.finished(name.get(lang))}:**"
        if amount.value.type == "truth" and amount.value.known({}) is None:
            lines += finished(v, [Line(f"{head} {amount.value.state(v, 'that')}{v(' 경우', '')}")])
        else:
            lines += finished(v, [_amount(v, head, amount.value)])
    return lines


def effects(program: Program, lang: str) -> list[Line]:
    return [Line(f"**{name.get(lang)}**", _steps(passage, lang)) for name, passage in program.effects.values()]


def always(program: Program, lang: str) -> list[Line]:
    rules = (ability for ability in program.abilities if ability.design is None)
    told = ((one.name, one.text.get(lang) if one.text else one.say(lang)) for one in rules)
    return [Line((f"**{name.get(lang)}:** " if name else "") + text.replace("\n", " ")) for name, text in told]


def end(program: Program, lang: str) -> list[Line]:
    v, lines = Voice(lang), []
    if program.end:
        when, moment = (
            program.end.state(v, "if"),
            ("라운드", "round") if "round" in program.passages else ("차례", "turn"),
        )
        lines.append(
            Line(
                v(
                    f"{moment[0]}가 끝났을 때 {when} 게임이 끝납니다.",
                    f"The game ends after any {moment[1]} in which {when}.".replace("in which", "at whose end"),
                )
            )
        )
    for step, test in guarded(program, Win):
        if isinstance(step, Win) and not step.nobody and (step.ability is None or step.ability.design is None):
            own = Voice(lang, step.me)
            when = test.state(own, "if")
            lines.append(Line(own.sentence([step.say(own)[0].clauses[0]._replace(condition=own(when, f"if {when},"))])))
    if any(isinstance(step, Ending) and step.what == "game" for step in program.steps):
        lines.append(
            Line(
                v(
                    "규칙이나 카드가 게임을 끝내라고 하면 그 즉시 끝납니다.",
                    "The game also ends as soon as a rule or a card says so.",
                )
            )
        )
    if program.knocks_out and not program.brings_back:
        lines.append(
            Line(
                v(
                    "한 명만 남고 모두 탈락하면 남은 사람이 그 즉시 승리합니다.",
                    "If all but one player are out, that player wins at once.",
                )
            )
        )
    scored = program.end or any(isinstance(step, Ending) and step.what == "game" for step in program.steps)
    if program.scores and scored:
        among = v("탈락하지 않은 사람 중 ", "Of those still in, ") * program.knocks_out
        lines.append(
            Line(
                v(
                    f"게임이 끝나면 {among}점수가 가장 높은 사람이 승리합니다.",
                    f"{among}the highest score {'then ' * (not among)}wins.",
                )
            )
        )
        for number, score in enumerate(program.scores):
            own = Voice(lang, score.me)
            head = (
                own("동점이면 다음이 더 높은 사람이 이깁니다:", "A tie goes to the higher of this:")
                if number
                else own("**내 점수:**", "**Your score:**")
            )
            value = (
                getattr(score.value, "value", score.value) if getattr(score.value, "name", 1) is None else score.value
            )
            lines += finished(own, [_amount(own, head, value)])
        if any(isinstance(part, Computed) for part in program.scores[0].value.parts()):
            lines.append(Line(v("카드의 점수는 그 카드에 적혀 있습니다.", "Each card says what it scores.")))
        lines.append(
            Line(
                v(
                    "그래도 같으면 함께 승리합니다." if program.scores[1:] else "동점이면 함께 승리합니다.",
                    f"Players who {'still ' * bool(program.scores[1:])}tie share the win.",
                )
            )
        )
    return [line if line.under else Line(v.text(line)) for line in {line.text: line for line in lines}.values()]


def general(program: Program, lang: str) -> list[Line]:
    """What the engine always does, as far as this game can run into it."""
    v, steps, abilities = Voice(lang), program.steps, [one for one in program.abilities if one.design]
    moves = [step for step in steps if isinstance(step, Move)]
    active = any(one.set_off_by(None) for one in abilities)
    rules = [
        (
            moves,
            "카드가 적힌 수보다 적으면 있는 만큼만 옮깁니다.",
            "Where there are fewer cards than a rule names, use those that there are.",
        ),
        (
            any(step.cost for step in steps),
            "치러야 하는 것은 전부 치를 수 있을 때만 그 행동을 할 수 있습니다.",
            "What must be paid is paid in full, or you can't take that action.",
        ),
        (
            any(step.cards.sight(one) == "blind" for step in moves for one in step.cards.sources),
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


PASSAGES: Final[dict[str, Callable[[Program, str], list[Line]]]] = {
    "end": end,
    "zones": zones,
    "counters": counters,
    "setup": setup,
    "round": lambda program, lang: _steps(program.passages.get("round"), lang),
    "turn": lambda program, lang: _steps(program.passages.get("turn"), lang),
    "effects": effects,
    "always": always,
    "general": general,
    "terms": terms,
}
NUMBERED: Final = ("setup", "round", "turn")


def outline(lines: Sequence[Line], *, numbered: bool, depth: int = 0) -> Iterator[str]:
    """As a Markdown list. Steps in order are numbered, and alternatives are not."""
    for number, line in enumerate(lines, 1):
        yield f"{'    ' * depth}{f'{number}.' if numbered and len(lines) > 1 else '-'} {' '.join(line.text.split())}"
        yield from outline(line.under, numbered=not line.options, depth=depth + 1)
