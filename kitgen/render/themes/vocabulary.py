"""What designers call the fields that fill a theme's slots, and the types and suits whose look is a given."""

import re
from collections.abc import Iterable, Mapping

from kitgen.expr.values import folded, spellings
from kitgen.model.looks import HUE_NAMES


def _by_word(table: Mapping[str, str]) -> dict[str, str]:
    return {folded(word): meaning for meaning, words in table.items() for word in words.split()}


# The likelier first: of two fields that could fill a slot, the other is printed under its own name.
_SLOTS = {
    "name": "name",
    "text": "text",
    "picture": "picture",
    "flavor": "flavor flavour flavortext flavourtext lore quote 플레이버 플레이버텍스트 이야기 배경설명 대사",
    "cost": "cost price manacost mana 비용 코스트 가격 마나",
    "value": "value rank number 값 숫자 랭크 끗",
    "points": "points point vp victorypoints score 점수 승점",
    "type": "type cardtype kind category class faction group element 종류 카드종류 유형 타입 분류 속성 진영 세력 계열",
    "suit": "suit color colour 무늬 수트 슈트 문양 색 색깔 색상",
}
# How an engine that reads a card is told what it does. The card's sentence says that.
STRUCTURE = frozenset(("do", "abilities", "when", "while", "target", "effect", "counts_as", "if", "by", "scores"))

JOKER = "★"
HEX = re.compile("#[0-9a-fA-F]{6}")
SUITS = _by_word(
    {
        "spade": "spades spade ♠ ♤ ♠️ 스페이드",
        "heart": "hearts heart ♥ ♡ ♥️ 하트",
        "diamond": "diamonds diamond ♦ ♢ ◆ ♦️ 다이아몬드 다이아",
        "club": "clubs club clover ♣ ♧ ♣️ 클럽 클로버 클로바",
    }
)
RANKS = _by_word(
    {"A": "a ace 에이스", "J": "j jack 잭", "Q": "q queen 퀸", "K": "k king 킹", JOKER: "joker 조커"}
    | {str(number): str(number) for number in range(1, 11)}
)
COLOURS = _by_word(HUE_NAMES)
# A hue and a mark.
TYPES = _by_word(
    {
        "red sword": "attack weapon combat 공격 무기 전투",
        "blue shield": "defense defence armor armour reaction 방어 방어구 반응",
        "purple star": "magic spell sorcery 마법 주문",
        "yellow coin": "treasure money coin gold 보물 재물 돈 금화 재화",
        "green paw": "creature monster beast animal 생물 몬스터 괴물 동물 야수",
        "teal gem": "item equipment gear artifact relic 아이템 장비 유물",
        "pink spark": "event 이벤트 사건",
        "green crown": "victory 승점 승리",
        "orange bolt": "action 행동 액션",
        "yellow bolt": "lightning electric thunder 번개 전기",
        "green cross": "heal healing 회복 치유",
        "red flame": "fire 불 화염",
        "blue drop": "water 물",
        "green leaf": "nature grass wood forest plant 자연 풀 나무 숲",
        "brown triangle": "earth ground mountain 땅 흙 대지 산",
        "black moon": "dark darkness shadow curse 어둠 암흑 저주",
        "yellow sun": "light sun holy 빛 해 태양",
    }
)


def fields_for_slots(names: Iterable[str]) -> dict[str, str]:
    """Which of a deck's fields fills each slot, by its name alone."""
    typed = {"".join(filter(str.isalnum, folded(name))): name for name in names if not name.startswith("_")}
    found = {slot: next((typed[word] for word in words.split() if word in typed), "") for slot, words in _SLOTS.items()}
    if found["suit"] and "rank" in typed:  # beside it, a `value` is what the card counts for
        found["value"] = typed["rank"]
    return {slot: name for slot, name in found.items() if name} | {slot: slot for slot in ("name", "text", "picture")}


def meaning(table: Mapping[str, str], value: object) -> str:
    """In whichever of its languages the table knows it."""
    return next((table[word] for word in map(folded, spellings(value)) if word in table), "")
