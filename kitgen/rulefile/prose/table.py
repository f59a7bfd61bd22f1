"""Passages on what is on the table: the zones, the counters, the game's own terms, and how it is all set up."""

from __future__ import annotations

from collections.abc import Iterator

from kitgen.model import Text
from kitgen.rulefile.components import Counter, Zone
from kitgen.rulefile.limits import LARGEST
from kitgen.rulefile.program import Program
from kitgen.rulefile.steps.gain_words import so_much
from kitgen.rulefile.terms.cards import Pile
from kitgen.rulefile.terms.numbers import Cases, Row, Sum, is_conditional, so_much_each
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.usual_names import usual_name
from kitgen.rulefile.voice import Line, Voice, spaced
from kitgen.words import english

_MOST_KINDS = 8  # more kinds of card than this are counted, and not listed
_ZONES = {
    (False, "all"): ("모두 함께 쓰며, 카드는 앞면으로 둡니다.", "Shared by all, face up."),
    (False, "nobody"): ("모두 함께 쓰며, 뒷면으로 쌓아 둡니다.", "Shared by all, in a face-down pile."),
    (True, "all"): ("각자 자기 앞에 앞면으로 둡니다.", "Each player has their own, face up."),
    (True, "owner"): (
        "각자 따로 가지며, 자기만 볼 수 있습니다.",
        "Each player has their own, which only they may see.",
    ),
    (True, "nobody"): (
        "각자 자기 앞에 뒷면으로 쌓아 두며, 자기도 볼 수 없습니다.",
        "Each player has their own, in a face-down pile that nobody may look at.",
    ),
}
_KEPT = {
    "player": ("각자 따로 기록합니다.", "Each player keeps their own."),
    "game": ("모두 함께 하나를 기록합니다.", "Kept for the whole table."),
    "card": (
        "카드마다 따로 표시하고, 그 카드가 자리를 떠나면 지웁니다.",
        "Marked on a card, and cleared when the card moves.",
    ),
}
_RESETS = {
    "turn": ("차례가 바뀔 때마다", "at the start of every turn"),
    "my_turn": ("자기 차례가 시작될 때", "at the start of that player's turn"),
    "round": ("라운드가 시작될 때", "at the start of each round"),
}


def headword(v: Voice, name: Text) -> str:
    return f"**{v.finished(name.get(v.lang))}:**"


def _cards(program: Program, zone: Zone, v: Voice) -> str:
    """What a zone starts with: whole decks by their names, else card by card."""
    most = program.game.players[-1] if zone.per_player and program.game.players else 1
    parts = []
    for deck in program.game.decks.values():
        own = [design for design in zone.starts_with if design.card and design.card.deck == deck.id and design.copies]
        own.sort(key=lambda design: design.number)
        called = usual_name(deck.id) if deck.name == Text.plain(deck.id) else deck.name
        total, name = sum(design.copies // most for design in own), v.name(called)
        left = [card for card in deck.printed if card.key not in {design.key for design in own}]
        counted = name if english.is_plural(name) or total == 1 else f"{name} cards"
        if own and not left and not zone.per_player:
            parts.append(v(f"{name} {total}장", f"the {total} {counted}" if total > 1 else f"the {name}"))
        elif not left and len(own) > 3 and all(design.copies // most == 1 for design in own):
            parts.append(v(f"{name} 한 벌(종류마다 1장씩 {total}장)", f"a set of {counted} ({total}, one of each)"))
        elif len(own) > _MOST_KINDS and 0 < len(left) <= _MOST_KINDS and not zone.per_player:
            but = v.listed([v.name(program.cards.own_word(card).name) for card in left])
            parts.append(v(f"{v.marked(but)}을 뺀 {name} {total}장", f"the {total} {counted} other than {but}"))
        else:
            each = ((one.copies // most, one.name) for one in own)
            parts += [v(f"{v.name(kind)} {n}장", f"{n} × {v.name(kind)}") for n, kind in each]
    return v.marked(v.listed(parts))


def _laying(program: Program, zone: Zone, v: Voice) -> Line:
    cards, name, down = _cards(program, zone, v), v.name(zone.name), zone.seen_by == "nobody"
    if zone.per_player:
        korean = f"각자 {cards}을 받아 {'섞은 뒤 뒷면으로 쌓아 ' * down}자기 {name}로 삼습니다."
        return Line(v(korean, f"each player takes {cards}{', shuffled and face down,' * down} as their {name}."))
    if down:
        return Line(
            v(f"{cards}을 잘 섞고 뒷면으로 쌓아 {name}를 만듭니다.", f"shuffle {cards} to form the {name}, face down.")
        )
    return Line(v(f"{cards}을 {name}에 앞면으로 둡니다.", f"lay {cards} face up {Pile(zone, None).inside(v)}."))


def preparations(program: Program, v: Voice) -> Iterator[Line]:
    """What comes before the steps of `setup`."""
    yield Line(
        v("시작 플레이어를 정합니다. 차례는 왼쪽으로 돌아갑니다.", "pick a first player. Play passes to the left.")
    )
    yield from (
        _laying(program, zone, v) for zone in program.zones.values() if any(one.copies for one in zone.starts_with)
    )
    own = []
    for counter, start in program.starts.items():
        if counter.type != "number" or counter.resets or start.known({}) == 0:
            continue
        name, rows = counter.name.get(v.lang), start.by_seats()
        value, others = f"{rows[0][1]:g}" if rows else v.of(start), v.for_other_tables(start)
        if counter.per == "player":
            own.append(v.marked(so_much(v, name, value, pieces=counter.pieces) + others))
        else:
            korean = f"{v.marked(name)}은 {value}{others}에서 시작합니다."
            yield Line(v(korean, f"the {'number of ' * english.is_plural(name)}{name} starts at {value}{others}."))
    if own:
        yield Line(v(f"각자 {v.listed(own)}을 가지고 시작합니다.", f"each player starts with {v.listed(own)}."))


def zones(program: Program, v: Voice) -> list[Line]:
    lines = []
    for zone in (zone for zone in program.zones.values() if zone is not program.box):
        spent = v.name(zone.refill.name) if zone.refill else ""
        refill = spent and v(
            f"카드가 필요한데 다 떨어졌으면 {spent}를 섞어 새로 만듭니다.",
            f"When it has run out and a card is needed, shuffle the {spent} to form it anew.",
        )
        own, kept = zone.text.get(v.lang) if zone.text else "", v(*_ZONES[zone.per_player, zone.seen_by])
        lines.append(Line(spaced(headword(v, zone.name), own, kept, refill)))
    return lines


def _bounds(program: Program, counter: Counter, v: Voice) -> Iterator[str]:
    if counter.flag:
        yield v("처음에는 이 상태가 아닙니다.", "It is either on or off, and starts off.")
        if counter.resets:
            yield v("{} 풀립니다.", "It goes off {}.").format(v(*_RESETS[counter.resets]))
        return
    start, least, most = program.starts[counter], v.marked(str(counter.least)), v.marked(str(counter.most))
    if counter.type == "number" and counter.per != "card" and not counter.resets and start.known({}) == 0:
        yield v("0에서 시작합니다.", "It starts at 0.")
    if counter.spent and counter.least > -LARGEST:
        yield v(f"{least} 아래로는 내려가지 않습니다.", f"It never falls below {least}.")
    if counter.most < LARGEST:
        yield v(f"{most}을 넘지 않습니다.", f"It never rises above {most}.")
    if counter.resets:
        when, value = v(*_RESETS[counter.resets]), v.of(start)
        back = v(f"{when} {value}로 돌아갑니다.", f"It goes back to {value} {when}.")
        yield back if counter.type == "number" else v(f"{when} 지웁니다.", f"It is cleared {when}.")


def counters(program: Program, v: Voice) -> list[Line]:
    return [
        Line(
            spaced(
                headword(v, one.name),
                one.text.get(v.lang) if one.text else "",
                v(*_KEPT[one.per]),
                *_bounds(program, one, v),
            )
        )
        for one in program.counters.values()
        if not one.id.startswith("_")
    ]


def _added(value: Term) -> list[Term]:
    value = value.spelt
    return [*_added(value.one_side), *_added(value.other)] if isinstance(value, Sum) and value.sign == "+" else [value]


def _part_of_sum(v: Voice, part: Term) -> str:
    return part.say(v)[1:-1] if is_conditional(part) else so_much_each(v, part) or v.of(part)


def defined(v: Voice, head: str, value: Term) -> Line:
    """An amount, with its cases or its table as a list."""
    value = value.spelt
    if isinstance(value, Row):
        key = v.of(value.key) if value.key else v("인원수", "the number of players")
        rows = [Line(f"{span.replace('+', v(' 이상', ' or more'))}: **{number:g}**") for span, number in value.spans(v)]
        return Line(f"{head} {v(f'{key}에 따라 정해집니다.', f'It goes by {key}.')}", rows, options=True)
    parts = _added(value)
    if len(parts) > 2 or (parts[1:] and any(isinstance(one, Sum) and one.sign == "/" for one in value.parts())):
        rows = [Line(_part_of_sum(v, part)) for part in parts]
        return Line(f"{head} {v('다음을 모두 더합니다.', 'Add these up.')}", rows, options=True)
    if is_conditional(value):
        said = v.finished(_part_of_sum(v, value))
        return Line(f"{head} {said}{v(', 아니면 0입니다', '; otherwise 0')}.")
    if not isinstance(value, Cases):
        return Line(f"{head} {v.finished(v.of(value))}{v('입니다', '')}.")
    cases = [(test.state(v, "if"), v.of(amount)) for test, amount in value.cases]
    rows = [Line(v(f"{when}: {amount}", f"if {when}: {amount}")) for when, amount in cases]
    rows.append(Line(v("그 밖에는: ", "otherwise: ") + v.of(value.otherwise)))
    return Line(
        f"{head} {v('다음 중 처음으로 맞는 것을 따릅니다.', 'The first of these that applies.')}", rows, options=True
    )


def terms(program: Program, v: Voice) -> list[Line]:
    lines = []
    for id, (name, amount) in program.terms.items():
        own, head, value = v.to(amount.me), headword(v, name), amount.value
        designs = (change.ability.design for change in program.lasting.changes.get(id, ()))
        cards = v.listed(list(dict.fromkeys(v.name(design.name) for design in designs if design)), either=True)
        changed = cards and v(f"카드의 효과({cards})로 바뀔 수 있습니다.", f"A card's effect can change it: {cards}.")
        if value.type != "truth":
            line = defined(own, head, value)
        elif (on := value.known({})) is None:
            when = value.state(own, "that")
            line = Line(f"{head} {v(f'{when} 상태입니다.', f'It applies when {when}.')}")
        else:
            usually = v("처음부터 이 상태입니다.", "It applies from the start.")
            line = Line(f"{head} {usually if on else v('처음에는 이 상태가 아닙니다.', 'It does not apply at first.')}")
        lines.append(Line(spaced(line.text, changed), line.under, options=line.options))
    return lines
