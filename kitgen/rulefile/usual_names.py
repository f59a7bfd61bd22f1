"""Names that most card games use, which therefore need no translation in a file of rules."""

from typing import Final

from kitgen.expr.tokens import plain
from kitgen.model import Text

# The English name, the Korean one, and further spellings.
_USUAL: Final = """
deck|카드 더미|덱|draw pile|더미|뽑기 더미
hand|손패|손
discard pile|버린 카드 더미|discards|discard|버림 더미|버린 더미|버린 카드
box|상자
cards|카드
market|시장
play area|앞자리|table|tableau
rank|숫자|끗
suit|무늬
points|점수
value|값
cost|비용
price|가격
type|종류
kind|종류
colour|색|color|색깔
power|힘
number|숫자
name|이름
coins|동전|coin
gold|금화
life|생명력|lives
health|체력|hp
energy|기력
mana|마나
actions|행동|action
damage|피해
attack|공격
defence|방어|defense
speed|속도
spades|스페이드|♠
hearts|하트|♥
diamonds|다이아몬드|♦
clubs|클로버|♣|클럽
red|빨강
blue|파랑
green|초록
yellow|노랑
black|검정
white|하양
"""
_ROWS = [row.split("|") for row in _USUAL.split("\n") if row]
_BY_SPELLING = {spelling: row for row in reversed(_ROWS) for spelling in row}
_ROLES = {"deck": "deck", "hand": "hand", "discard pile": "discards"}


def usual_name(typed: str) -> Text:
    """What was typed stays the name in its own language, unless it is only an id's short form."""
    row = _BY_SPELLING.get(plain(typed))
    if row is None:
        return Text.plain(typed.replace("_", " ").strip())
    if not typed.isascii():
        return Text({"en": row[0], "ko": typed if typed.isalpha() or " " in typed else row[1]})
    return Text({"en": row[0] if row[0] in (*_ROLES, "play area") else typed, "ko": row[1]})


def usual_spellings(typed: str) -> list[str]:
    return _BY_SPELLING.get(plain(typed), [])


def role_of(zone: str) -> str:
    return _ROLES.get(_BY_SPELLING.get(plain(zone), [""])[0], "")
