"""From one number to another, however it is typed."""

import re
from fractions import Fraction
from typing import NamedTuple

from kitgen.expr.values import DIGITS, figure, narrow, number_in
from kitgen.model import Message

_END = rf"[+-]?(?:{DIGITS})(?: ?%)?"
_BETWEEN = rf"(?:between )?({_END}) ?(?:\.\.|[-–~]|to|and|에서) ?({_END})"
_AT_MOST = r"<=?|at most|under|below|less than|fewer than|up to|이하|미만|이내|최대"
_AT_LEAST = r">=?|at least|over|above|more than|이상|초과|최소"


class Span(NamedTuple):
    """The least and the most, as typed: either may name an entry of `rules:`. An empty end is open."""

    least: str
    most: str

    @classmethod
    def typed(cls, words: str) -> "Span":
        """`3`, `3+`, `1-5`, `1..5`, `1~5`, `1 to 5`, `>=3`, `3 이상`, `<=3` or `at most 3`."""
        words = " ".join(narrow(words).split())
        if end := re.fullmatch(r"(?:>=|at least |최소 )(.+?)\+?|(.+)(?:\+| 이상)", words):
            return cls((end[1] or end[2]).strip(), "")
        if end := re.fullmatch(r"(?:<=|at most |up to |최대 )(.+)|(.+) 이하", words):
            return cls("", (end[1] or end[2]).strip())
        least, between, most = words.replace("~", "..").partition("..")
        if between and (least or most):
            return cls(least.strip(), most.strip())
        match = re.fullmatch(_BETWEEN, words)
        return cls(match[1], match[2]) if match else cls(words, words)

    @classmethod
    def within(cls, words: str) -> "tuple[Span | None, str]":
        """The first span in a sentence, and the rest of the sentence. For estimates, where `under` is `at most`."""
        words = " ".join(narrow(words).split())
        found = re.search(rf"(?![+-])(?:{_BETWEEN}|({_END}))", words)
        if found is None:
            return None, words
        rest, above = re.subn(_AT_MOST, "", words[: found.start()] + words[found.end() :])
        rest, below = re.subn(_AT_LEAST, "", rest)
        if found[3] is None:
            return cls(found[1], found[2]), rest
        return cls("" if above else found[3], "" if below and not above else found[3]), rest

    def numbers(self) -> "Range | None":
        """Where both ends are plain numbers, or open."""
        least, most = (number_in(end) if end else None for end in self)
        return None if (self.least and least is None) or (self.most and most is None) else Range(least, most)


class Range(NamedTuple):
    least: Fraction | None
    most: Fraction | None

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
