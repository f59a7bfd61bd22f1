"""Numbers as a designer types them: on a card, or in a check, where one may name an entry of `rules:`."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple

from kitgen.model import Message, Text
from kitgen.model.spelling import hint
from kitgen.schema.claims import Span

_NUMBER = re.compile(r"([+-]?(?:\d{1,15}|\d{1,3}(?:,\d{3}){1,4})(?:\.\d{1,9})?) ?(?:(%)|[장개매명점원])?")
_LONGEST_SUM = 200


class Unclear(Exception):
    """What was asked names nothing in the game, or makes no sense."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, values)


def number_in(value: object) -> Fraction | None:
    """A text is a number only if it is the same one in every language."""
    if isinstance(value, Text):
        numbers = {number_in(words) for words in value.by_language.values()}
        return numbers.pop() if len(numbers) == 1 else None
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", str(value)).replace("−", "-").strip())
    return Fraction(match[1].replace(",", "")) / (100 if match[2] else 1) if match else None


def figure(number: Fraction) -> str:
    return str(number) if number.denominator == 1 else f"{float(number):.10g}"


def amount(typed: str, rules: Mapping[str, Any], players: int | None = None) -> Fraction:
    """Numbers and names of rules, joined by + and *. A rule may give a number for each table size."""
    if (number := number_in(typed)) is not None:
        return number
    if len(typed) > _LONGEST_SUM:
        raise Unclear("claims.no-amount", typed=typed[:40], hint=hint("", rules))
    terms = (term.replace("×", "*").split("*") for term in typed.split("+"))
    return Fraction(sum(prod(_factor(word.strip(), rules, players) for word in term) for term in terms))


def _factor(word: str, rules: Mapping[str, Any], players: int | None) -> Fraction:
    value: Any = rules
    for step in [word] if word in rules else word.split("."):
        value = value.get(step) if isinstance(value, Mapping) else None
    if value is None:
        if (number := number_in(word)) is None:
            raise Unclear("claims.no-amount", typed=word, hint=hint(word, rules))
        return number
    if isinstance(value, Mapping) and players is not None:
        value = value.get(str(players), value.get(players))
        if value is None:
            raise Unclear("claims.rule-lacks-size", rule=word, players=players)
    if (number := number_in(value)) is None:
        raise Unclear("claims.rule-no-number", rule=word)
    return number


def whole(number: Fraction) -> int:
    if number < 0 or number.denominator != 1:
        raise Unclear("claims.not-whole", typed=figure(number))
    return int(number)


class Range(NamedTuple):
    least: Fraction | None
    most: Fraction | None

    @classmethod
    def of(cls, span: Span, rules: Mapping[str, Any]) -> "Range":
        least, most = (amount(end, rules) if end else None for end in span)
        if least is not None and most is not None and least > most:
            raise Unclear("claims.backwards", least=span.least, most=span.most)
        return cls(least, most)

    def holds(self, number: Fraction | int) -> bool:
        return (self.least is None or number >= self.least) and (self.most is None or number <= self.most)

    def said(self, unit: str = "") -> Message:
        scale = 100 if unit == "%" else 1
        least, most = ("" if end is None else figure(end * scale) + unit for end in self)
        if least == most:
            return Message.of("claims.exactly", number=least)
        if least and most:
            return Message.of("claims.between", least=least, most=most)
        return Message.of("claims.at-least", number=least) if least else Message.of("claims.at-most", number=most)
