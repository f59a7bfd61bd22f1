"""The keys of a file of rules, and the few fixed values that they take, in both languages."""

from collections.abc import Sequence
from typing import Final

from kitgen.expr.tokens import plain
from kitgen.expr.values import Unclear
from kitgen.model import Finding, Node, error
from kitgen.model.spelling import hint

KOREAN: Final = {
    # The file
    "format": "형식", "zones": "구역", "counters": "수치", "terms": "용어", "names": "이름들", "setup": "준비",
    "round": "라운드", "turn": "차례", "always": "상시", "end": "종료", "score": "점수", "ties": "동점",
    "effects": "효과", "bots": "봇", "rules": "규칙", "fields": "항목", "for_show": "장식", "reference": "요약 카드",
    "levers": "조절", "family": "바탕",
    # Zones and counters
    "name": "이름", "text": "설명", "per": "단위", "seen_by": "공개", "cards": "카드", "refill": "보충",
    "starts": "시작", "least": "최소", "most": "최대", "resets": "초기화", "holds": "내용", "is": "값",
    # Abilities and steps
    "abilities": "능력", "effect": "효과", "do": "동작", "cost": "비용", "target": "대상", "when": "시점",
    "while": "위치", "if": "조건", "else": "아니면", "by": "주체", "counts_as": "대신", "scores": "득점",
    "with": "값들", "from": "출발", "to": "도착", "where": "카드 조건", "as": "별명",
    # Kinds
    "default": "기본값", "also": "다른 이름",
    "one_of": "선택지", "card_of": "카드 덱", "counts_of": "장수 덱", "parts": "부분", "rows": "표",
    # Values
    "player": "플레이어", "game": "게임", "card": "카드", "all": "모두", "owner": "주인", "nobody": "아무도",
    "my_turn": "내 차례", "me": "나", "opponent": "상대", "anyone": "누구든", "number": "숫자", "word": "낱말",
}  # fmt: skip
_ALSO: Final = {"카운터": "counters", "영역": "zones", "턴": "turn", "게임_준비": "setup", "게임_종료": "end"}


def spelt(typed: str, known: Sequence[str]) -> str | None:
    """The one of `known` that was typed, in either language, with a space, `-` or `_` between its words."""
    bare = plain(typed).replace("-", "_").replace(" ", "_")
    bare = _ALSO.get(bare, bare)
    return next((key for key in known if bare in (key, KOREAN.get(key, key).replace(" ", "_"))), None)


def one_of(node: Node, known: Sequence[str]) -> str:
    typed = node.value if isinstance(node.value, str) else ""
    if found := spelt(typed, known):
        return found
    raise Unclear("rulecheck.unknown-value", typed=typed, hint=hint(typed, _as_typed(typed, known)))


def _as_typed(typed: str, known: Sequence[str]) -> list[str]:
    return list(known) if typed.isascii() else [KOREAN.get(key, key) for key in known]


def without_nulls(node: Node) -> Node:
    """Programs that write YAML put `null` or `~` where a person leaves a value empty."""
    if isinstance(node.value, dict):
        return node._replace(value={key: without_nulls(item) for key, item in node.value.items()})
    if isinstance(node.value, list):
        return node._replace(value=list(map(without_nulls, node.value)))
    return node._replace(value="") if node.value in ("null", "~") else node


def mapping(node: Node | None, findings: list[Finding]) -> dict[str, Node]:
    if node is None or node.value == "":
        return {}
    if isinstance(node.value, dict):
        return node.value
    findings.append(error("bad-rule", node.place, reason=Unclear("rulecheck.no-mapping").message))
    return {}


def entries(node: Node | None, known: Sequence[str], findings: list[Finding]) -> dict[str, Node]:
    """By their English keys. Those left empty are left out."""
    found = {}
    for typed, item in mapping(node, findings).items():
        key = spelt(typed, known)
        if key is None:
            findings.append(error("unknown-field", item.place, typed=typed, hint=hint(typed, _as_typed(typed, known))))
        elif key in found:
            findings.append(error("given-twice", item.place, field=typed))
        elif item.value != "":
            found[key] = item
    return found


def items(node: Node | None) -> list[Node]:
    return [] if node is None or node.value == "" else node.value if isinstance(node.value, list) else [node]
