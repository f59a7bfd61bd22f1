"""A typed value as a number, as true or false, and beside another value."""

import operator
import re
import unicodedata
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, Final, TypeVar

from kitgen.model import Card, Message, Text

T = TypeVar("T")

DIGITS: Final = r"(?:\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{1,15})(?:\.\d{1,15})?|\.\d{1,15}"
COUNTS: Final = frozenset(
    ("", "장", "개", "매", "부", "명", "점", "원", "x", "×", "card", "cards", "copy", "copies", "ea", "pcs")
)
AMOUNTS: Final = COUNTS | {"%"}
LENGTHS: Final = frozenset(("", "mm", "pt"))
ORDERS: Final[Mapping[str, Callable[[Any, Any], bool]]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_NUMBER = re.compile(rf"(?:[x×] ?)?([+-]?(?:{DIGITS}))(?:\.|,00?)?(e[+-]?\d\d?)?\s*(\D*)")
_DOTTED_THOUSAND = re.compile(r"\.000(?!\d)")
_FLAGS = dict.fromkeys(("true", "yes", "on", "예"), True) | dict.fromkeys(
    ("false", "no", "off", "아니오", "아니요"), False
)


class Unclear(Exception):
    """What was typed names nothing in the game, or makes no sense."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, values)


def narrow(typed: str) -> str:
    """Keys and numbers may be typed full-width; prose never goes through this."""
    return unicodedata.normalize("NFKC", typed).replace("−", "-").strip()


def spellings(value: object) -> list[str]:
    """Each way to call a value: a text in all its languages, a card by its id or name."""
    if isinstance(value, Card):
        return [value.id, *spellings(value.name)]
    if isinstance(value, Text):
        return [words for words in value.by_language.values() if words]
    return [str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)]


def _in_every_language(read: Callable[[str], T | None], value: object) -> T | None:
    meanings = {read(words) for words in spellings(value)}
    return meanings.pop() if len(meanings) == 1 else None


@lru_cache(maxsize=4096)
def _number(typed: str, units: frozenset[str]) -> Fraction | None:
    match = _NUMBER.fullmatch(narrow(typed).lower()) if len(typed) <= 60 else None
    if match is None or match[3] not in units:
        return None
    return Fraction(match[1].replace(",", "") + (match[2] or "")) / (100 if match[3] == "%" else 1)


def number_in(value: object, units: frozenset[str] = AMOUNTS) -> Fraction | None:
    """`2`, `2.0`, `２`, `2장` and `x2` are all 2. A text is a number only if it is the same one in every language."""
    return _in_every_language(lambda words: _number(words, units), value)


def whole_number(typed: str) -> int | None:
    """A count. `1.000` is none, since it is a thousand in much of Europe."""
    if len(typed) < 16 and typed.isascii() and typed.isdecimal():
        return int(typed)
    number = _number(typed, COUNTS)
    if number is None or number.denominator != 1 or _DOTTED_THOUSAND.search(narrow(typed)):
        return None
    return int(number)


def figure(number: Fraction) -> str:
    return str(number) if number.denominator == 1 else f"{float(number):.10g}"


def flag_in(value: object) -> bool | None:
    return _in_every_language(lambda words: _FLAGS.get(narrow(words).lower()), value)


def is_true(value: object) -> bool:
    """All but nothing, an empty list, 0 and the words for false."""
    if isinstance(value, tuple | list | dict | Card):
        return bool(value)
    return any(spellings(value)) and flag_in(value) is not False and number_in(value) != 0


@lru_cache(maxsize=4096)
def folded(words: str) -> str:
    """Case, width, spacing and the way that a number or a truth is written make no difference."""
    if (number := number_in(words)) is not None:
        return figure(number)
    flag = flag_in(words)
    return " ".join(narrow(words).casefold().split()) if flag is None else str(flag).lower()


def same(one: object, other: object) -> bool:
    return not {*map(folded, spellings(one) or [""])}.isdisjoint(map(folded, spellings(other) or [""]))
