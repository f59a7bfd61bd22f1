"""What a key suggests about the value under it. Each is only evidence: the structure has the last word."""

import re
from functools import lru_cache
from typing import Literal, TypeAlias

from kitgen.schema.vocabulary import folded, guessed_role_of, role_of, split_language, usual_role_of

Sense: TypeAlias = Literal[
    "", "cards", "items", "groups", "label", "about", "maybe about", "base", "part", "figure", "field"
]

_WORDS: dict[Sense, str] = {
    "cards": "cards cardlist allcards 카드 카드목록 카드들 カード 卡牌 karten cartes cartas",
    "items": "items entries list data contents questions prompts words 목록 질문 질문들 문제 항목",
    "groups": "decks groups suits sets categories types factions packs piles expansions 덱목록",
    # Whose value names a group.
    "label": "deck deckname group category suit set pack pile type section faction 덱 덱이름 분류 묶음 종류",
    # Never cards.
    "about": (
        "meta metadata config configuration version schema format author authors designer credits license copyright "
        "url date language locale default defaults template templates anchors aliases definitions layout layouts "
        "style styles fonts icons keywords glossary order 버전 작성자 제작자 디자이너 기본값 용어 키워드"
    ),
    # Cards only if they are like the others.
    "maybe about": (
        "game info about settings options rules setup players notes colors colours tags ranks rarities "
        "page print output 게임 정보 설정 규칙 준비 인원 메모"
    ),
    # What cards are merged from, or a group of them.
    "base": "base common shared 기본 공통",
    # Of a card, though they may hold lists and mappings.
    "part": (
        "effect effects ability abilities stats attributes properties props costs cost reward rewards needs requires "
        "requirements front back upgrade upgraded triggers traits tags choices answers steps do when while display "
        "능력 효과 능력치 비용 보상 필요 조건 앞면 뒷면 태그"
    ),
    "figure": (
        "power attack atk defense defence def health hp life strength toughness damage speed range level rank tier "
        "rarity number amount repeat 공격 공격력 방어 방어력 체력 힘 레벨 등급 희귀도"
    ),
    "field": "color colour subtype subtitle element note rule body question answer action 색 색깔 색상 속성 정답 내용",
}
_SETS = {sense: frozenset(words.split()) for sense, words in _WORDS.items()}
_RANK = re.compile(
    r"\d+|[AJQK]|ace|jack|queen|king|joker|page|knight|two|three|four|five|six|seven|eight|nine|ten", re.I
)


@lru_cache(maxsize=8192)
def means(key: str, *senses: Sense) -> bool:
    return any(folded(key) in _SETS[sense] for sense in senses)


@lru_cache(maxsize=4096)
def role(key: str) -> str:
    """The field of kitgen's that `key` names, in any language."""
    head = split_language(key)[0].split(".")[0]
    return role_of(head)[0] or guessed_role_of(head)[0]


def is_field(key: str) -> bool:
    return bool(role(key) or usual_role_of(key)[0]) or means(key, "part", "figure", "field", "label")


def is_played(key: str) -> bool:
    """What a card has, and a group of cards does not."""
    return role(key) == "count" or usual_role_of(key)[0] in ("cost", "value") or means(key, "figure") or key == "text"


def is_private(key: str) -> bool:
    """Not a blank to be filled in."""
    return key.startswith("_") and not key.startswith("___")


def is_about(key: str) -> bool:
    last = re.split(r"[_-]", key)[-1]
    return (
        is_private(key)
        or key.startswith((".", "$", "x-"))
        or means(key, "about")
        or (key.islower() and means(last, "about"))
    )


def is_rank(key: str) -> bool:
    return bool(_RANK.fullmatch(key))


def is_name(key: str) -> bool:
    """Written as a name is, and not as a program's field."""
    return not re.fullmatch(r"[a-z_][A-Za-z0-9_.-]*", key)
