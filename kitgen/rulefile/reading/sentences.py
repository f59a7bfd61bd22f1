"""A sentence may hold a condition and several steps: `손패가 비었으면 2장을 뽑고 1장을 버릴 수 있습니다`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from kitgen.expr.tokens import MOST_LETTERS, plain
from kitgen.expr.values import Unclear
from kitgen.model import Node
from kitgen.rulefile.limits import MOST_NESTING
from kitgen.rulefile.reading import english_idioms, korean_idioms
from kitgen.rulefile.reading.english import several_steps
from kitgen.rulefile.reading.lines import STEMS, is_verb, line_of
from kitgen.rulefile.reading.masking import Masked, pattern
from kitgen.rulefile.reading.scope import NOUNS, Scope
from kitgen.words.korean import conjugated

_CONDITION_END = re.compile(r"(?:면|때[는만]?|경우[에는만]*),? ")
_AND_THEN = re.compile(r"(?<![^ ])(?P<verb>[가-힣]+)(?:(?<=고)(?: 나서)?| (?:뒤|다음|후)에?),? ")
_OR = re.compile(r"(?<![^ ])(?P<verb>[가-힣]+거나),? ")
_CARDS = r"(?:\d+|한|두|세|네|다섯) ?장"
_SHOWS = r"(?:\S+에게만? )?(?:공개|보여)"
_CHOOSING = re.compile(r"(명을|상대를|플레이어를) 골라서? ")
_AN_OPPONENT = {
    False: (
        "<<(?:an|one|1) opponent( with the (?:most|fewest|least) <counter>>>)?(?='s |$| (?!where|with))",
        "target opponent{}",
        "target",
    ),
    True: (
        "(?:(?:^|(?<=[을를] ))(<counter>[이가] 가장 (?:많은|적은|높은|낮은) )|(?<![인은는] )<<)"
        "(?:상대|다른 플레이어) (?:한 |1)명(?=[이은의과]|에게)",
        "{}상대 노리기",
        "대상",
    ),
}
_ONLY_CHOOSES = "^(?:\\S+ )?(?:choose|target|name|may)s? (?:an|one|1) opponent|^(?:\\S+ )?may "
_MAY = re.compile(r"(?<![^ ])(?P<verb>[가-힣]+)(?: 수(?:도)? 있(?:습니다|다|음)| 수 있기)$")
_SUBJECT_END = re.compile(r"(?:[이가은는]|각자|각각) ")
_TOPIC = re.compile(r"(?:.+?[은는] (?:각자 |각각 )?|각자 )(?=.*[이가] )")
_EACH = re.compile("각자|각각")
_PLAYERS = ("me", "target", "who", "players", "opponents", "next", "previous", "current", "first")
_JOINED = {  # 뽑고, and the 뽑은 of 뽑은 뒤
    form: stem for stem in STEMS for form in (stem + "고", stem + "거나", conjugated(stem, "after").removesuffix(" 뒤"))
}
_ABLE = {conjugated(stem, "may").removesuffix(" 수 있습니다"): stem for stem in STEMS}


def unfolded(nodes: list[Node], scope: Scope) -> Iterator[Node]:
    """The same steps, with one to a line. Each waits for its turn, as it may use a name that another gives."""
    for node in nodes:
        found = [node]
        typed = node.value if isinstance(node.value, str) and len(node.value) <= MOST_LETTERS else ""
        if typed and plain(typed) not in scope.glossary.effects:
            with suppress(Unclear):  # reading the line itself will say it
                found = _one_to_a_line(typed.rstrip("."), node, scope)
        yield from found


def _one_to_a_line(typed: str, node: Node, scope: Scope) -> list[Node]:
    given = scope.masked(typed, (name for name in scope.glossary.effects if not is_verb(name)))
    if given.korean:
        said = _drawn(_counted_as_cards(given, scope), scope)
        said = said.respelt(korean_idioms.STEPS).respelt(korean_idioms.PHRASES)
    else:
        said = given.respelt(english_idioms.NUMBERS).respelt(english_idioms.STEPS)
    said = _if_done(said)
    if (sentences := pattern(r"(?<=[^ ])\. ").split(said.text))[1:]:
        return list(unfolded([Node(said.shown(one), node.place) for one in sentences], scope))
    line = node if said == given else Node(said.shown(), node.place)
    if pattern(f"^{_AN_OPPONENT[said.korean][0]}").match(said.text) and (aimed := _aimed(line, [], scope)):
        return [aimed]  # any choice in the sentence is theirs
    found = _unfolded(said.shown(), line, scope) if said.korean else several_steps(said, line) or [line]
    for at, one in enumerate(found):
        if aimed := _aimed(one, found[at + 1 :], scope):
            return [*unfolded(found[:at], scope), aimed]
    return list(unfolded(found, scope)) if len(found) > 1 else found


def _counted_as_cards(said: Masked, scope: Scope) -> Masked:
    """Where a card and a counter share a name, `동전 1장` is the card, and `동전 1개` the counter."""

    def quoted(found: re.Match[str]) -> str:
        word = scope.program.cards.find(said.shown(found[1]))
        return f'"{found[1]}"' if word and word.names_card else found[0]

    return said.respelt({f"<<(<counter>)(?: 카드)?(?=[을를이가]? {_CARDS})": quoted})


def _drawn(said: Masked, scope: Scope) -> Masked:
    """The card of `1장을 뽑아 버립니다` comes from the deck, and that of `1장을 뽑아 공개합니다` is kept."""

    def meant(found: re.Match[str]) -> str:
        clause = re.split("[고면],? ", found.string[: found.start()])[-1]
        zones = [scope.glossary.zones.get(plain(said.shown(one))) for one in pattern("<zone>").findall(clause)]
        face_down = "에게서" not in clause and all(zone and zone.seen_by == "nobody" for zone in zones)
        if found["shown"] and (first := {"가져와": "가져오고", "뽑아": "뽑고" * face_down}.get(found["verb"])):
            those = "그 카드를" if re.search(r"(?:(?<!\d)1|한) ?장", found["cards"]) else "그 카드들을"
            return f"{found['cards']}{first} {those} "
        placed = found["verb"] == "가져와" or pattern("(?:에게?서|<zone>(?![에로]|으로))").search(clause)
        return found[0] if placed else f"덱에서 {found[0]}"

    cards = f"(?P<cards>(?:<word>[을를]? )?(?:카드를? )?{_CARDS}씩?을? (?:더 )?)"
    verb = "(?P<verb>뽑아|뒤집어|가져와)서? (?!그 ?중|그 가운데)"
    return said.respelt({f"<<{cards}{verb}(?=(?P<shown>{_SHOWS})?)": meant})


def _if_done(said: Masked) -> Masked:
    """`You may discard 1. If you do, draw 2` is one offer."""

    def korean(found: re.Match[str]) -> str:
        return f"원하면 {_ABLE[found[1]]}고 " if found[1] in _ABLE else found[0]

    english = {r"(<<may .+?)[.,] if (?:you|i|they) do,? ": r"\1 and "}
    return said.respelt(
        {r"<<([가-힣]+) 수 있습니다\. (?:그러면|그렇게 (?:하|했다)면),? ": korean} if said.korean else english
    )


def _aimed(line: Node, later: list[Node], scope: Scope) -> Node | None:
    """`an opponent discards 1` aims at one. With nobody to aim at, no more is skipped than the rest of the sentence."""
    if not isinstance(line.value, str) or scope.actor is None:
        return None
    said = scope.masked(line.value)
    step, joint, condition = said.text.partition(" if ")
    form, aim, target = _AN_OPPONENT[said.korean]
    if not (found := pattern(form).search(step)) or pattern(_ONLY_CHOOSES).search(step):
        return None
    first = Node(said.shown(pattern(form).sub(target, step, count=1)), line.place)
    steps = Node([Node(said.shown(aim.format(found[1] or "")), line.place), first, *later], line.place)
    return Node({said.shown(f"if {condition}"): steps}, line.place) if joint else steps


def _unfolded(text: str, node: Node, scope: Scope) -> list[Node]:
    def line(typed: str) -> Node:
        return Node(typed, node.place)

    def under(head: str, steps: list[Node]) -> list[Node]:
        return [Node({head: Node(steps, node.place)}, node.place)]

    for end in islice(_CONDITION_END.finditer(text), MOST_NESTING):
        test, rest = text[: end.end()].rstrip(", "), text[end.end() :]
        if test in ("아니면", "그렇지 않으면"):
            return under(test, [line(rest)])
        if scope.tokens(test)[-1][:2] != ("sign", "then"):
            continue
        *before, test = _clauses(test)
        who = _subject(before[0], scope) if before else _topic(test, scope)
        head = test.removeprefix(who)
        steps = [line(one.removeprefix(who)) for one in before]
        steps += under(head if re.match("만약 |아니면|그렇지 않", head) else f"만약 {head}", [line(rest)])
        return under(_EACH.sub("", who).strip() or "각자", steps) if who else steps
    text = _CHOOSING.sub(r"\1 고르고 ", text)
    if (options := _clauses(text, _OR))[1:]:
        who = _subject(_clauses(options[0])[0], scope)
        either = under("다음 중 하나", [line(option.removeprefix(who)) for option in options])
        return under(who.strip(), either) if who else either
    wished = re.search(r"(?<![^ ])원하면,? ", text)
    able = _MAY.search(text)
    if able and able["verb"] in _ABLE:
        text = f"{text[: able.start()]}{_ABLE[able['verb']]}기"
    elif not wished and len(_clauses(text)) == 1:
        return [node]
    first, *others = _clauses(text.replace(wished[0], "", 1) if wished else text)
    who = _subject(first, scope)
    if wished or able:
        steps = under("원하면", [line(one) for one in (first.removeprefix(who).strip(), *others)])
        return under(who.strip(), steps) if who else steps
    return [line(first), *(line(one if _subject(one, scope) else who + one) for one in others)]


def _clauses(text: str, joint: re.Pattern[str] = _AND_THEN) -> list[str]:
    clauses, start = [], 0
    for found in joint.finditer(text):
        if stem := _JOINED.get(found["verb"]):
            clauses.append(f"{text[start : found.start()]}{stem}기")
            start = found.end()
    return [*clauses, text[start:]]


def _topic(test: str, scope: Scope) -> str:
    """The `대상은` of `대상은 손패가 없으면`, which holds for the whole sentence."""
    found = _TOPIC.match(test)
    names = [token.value for token in scope.tokens(found[0]) if token.kind == "name"] if found else []
    return found[0] if found and names and NOUNS.get(names[-1]) in _PLAYERS else ""


def _subject(clause: str, scope: Scope) -> str:
    """The words that the clause starts with, if they say who does it."""
    with suppress(Unclear):
        if subject := line_of(clause, scope).subject:
            for end in _SUBJECT_END.finditer(clause):
                if scope.tokens(clause[: end.end()])[: len(subject)] == subject:
                    return clause[: end.end()]
    return ""
