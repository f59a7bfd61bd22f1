"""An expression's words and signs. Names may have spaces in them, and Korean ones a particle behind."""

import re
from collections.abc import Container, Iterable, Mapping
from typing import Final, Literal, NamedTuple

from kitgen.expr.values import DIGITS, Unclear, narrow

MOST_LETTERS: Final = 1000


class Token(NamedTuple):
    kind: Literal["number", "name", "text", "sign"]
    value: str  # for a sign, its one meaning
    typed: str


def by_spelling(meanings: Mapping[str, str]) -> dict[str, str]:
    """From each meaning's spellings, parted by `|`."""
    return {spelling: meaning for meaning, spelt in meanings.items() for spelling in spelt.split("|")}


_SIGNS = by_spelling(
    {
        "or": "or|또는",
        "and": "and|그리고",
        "not": "not",
        "=": "=|==|is|are|am",
        "!=": "!=|≠|is not|are not|am not|isn't",
        "<": "<|is less than|is under",
        "<=": "<=|≤|is at most",
        ">": ">|is more than|is over",
        ">=": ">=|≥|is at least",
        "has": "has|have|holds",
        "lacks": "has no|have no|holds no",
        "in": "in",
        "empty": "empty|비었|비어 있|빌",
        "filled": "비지 않|비지 않았|남아 있",
        "there": "있",
        "none": "없",
        "isn't": "아님|아니",
        "or more": "or more|이상",
        "or less": "or less|or fewer|이하",
        "over": "초과",
        "under": "미만",
        "of": "of",
        "where": "where",
        "with": "with",
        "among": "중|중에서|가운데",
        "highest": "가장 높은|가장 많은|가장 큰",
        "lowest": "가장 낮은|가장 적은|가장 작은",
        "'s": "'s|’s|'|’",
        "*": "*|×",
        "/": "/|÷",
        "as": "->|→",
        **{sign: sign for sign in "+-(),"},
    }
)
_PARTICLES = by_spelling(
    {
        "'s": "의",
        "subject": "이|가|은|는",
        "object": "을|를|만큼",
        "from": "에서|에게서|부터",
        "until": "까지",
        "to": "로|으로|에|에게",
        "and": "과|와|이고|고",
        "or": "이나|나|이거나|거나",
        "then": "이면|면|으면|이라면|라면|다면",
        "that": "인",
        "": "음|다|이다|임|씩|",
    }
)
_UNITS = "장|개|매|명|점|원|번|회"
_NUMBER = re.compile(rf"(?:{DIGITS})(?: ?%)?")
_AFTER_NUMBER = re.compile(rf"(?:{_UNITS})?씩?([가-힣]*)(?!-?\w)")  # 2-5 may be a range, so a minus has spaces
_QUOTED = re.compile(r'"([^"]*)"|“([^”]*)”|(?<!\w)\'([^\']*)\'(?!\w)|(\{[^{}]*\})')
_WORD = re.compile(r"\w+(?:[.-]\w+)*|\S")
_TAIL = re.compile(r"\w*(?:[.-]\w+)*")


class Vocabulary:
    """The names that an expression may use, beyond single words, and the signs of whoever reads it."""

    def __init__(self, names: Iterable[str] = (), signs: Mapping[str, str] | None = None) -> None:
        self.signs = {**_SIGNS, **(signs or {})}
        self.names = {plain(name) for name in names}
        self.longest = max(map(len, (*self.names, *self.signs)))

    def split(self, typed: str, more: Container[str] = ()) -> list[Token]:
        """`more` are further names, already `plain`."""
        if len(typed) > MOST_LETTERS:
            raise Unclear("expr.too-long", most=MOST_LETTERS)
        text, at = " ".join(narrow(typed).split()), 0
        tokens: list[Token] = []
        while at < len(text):
            if text[at] == " ":
                at += 1
                continue
            token, at, particle = self._next(text, at, more)
            tokens.append(token)
            if _PARTICLES[particle]:
                tokens.append(Token("sign", _PARTICLES[particle], particle))
        return tokens

    def _next(self, text: str, at: int, more: Container[str]) -> tuple[Token, int, str]:
        if quoted := _QUOTED.match(text, at):
            tail = _tail(text, quoted.end())
            tail = tail if tail in _PARTICLES else ""
            return Token("text", quoted[quoted.lastindex or 0], quoted[0]), quoted.end() + len(tail), tail
        number = _NUMBER.match(text, at)
        after = _AFTER_NUMBER.match(text, number.end()) if number else None
        if number and after and after[1] in _PARTICLES:
            shortest = number.end()  # a name that merely looks like this number is the number
        else:
            shortest, after = at, None
        for end in range(min(len(text), at + max(self.longest, 40)), shortest, -1):
            spelt = text[at:end].lower()
            if spelt in self.signs or spelt in self.names or spelt in more:
                tail = _tail(text, end) if text[end - 1].isalnum() or spelt == ")" else ""
                if tail in _PARTICLES:
                    if spelt in self.signs:
                        return Token("sign", self.signs[spelt], text[at:end]), end + len(tail), tail
                    return Token("name", spelt, text[at:end]), end + len(tail), tail
        if number and after:
            return Token("number", number[0], number[0]), after.end(), after[1]
        word = _WORD.match(text, at)
        assert word is not None
        return Token("name", word[0].lower(), word[0]), word.end(), ""


def _tail(text: str, at: int) -> str:
    """The rest of the word."""
    rest = _TAIL.match(text, at)
    return rest[0] if rest else ""


def plain(name: str) -> str:
    return " ".join(narrow(name).lower().split())


def without_particle(word: str) -> str:
    """The likeliest stem of a word that isn't known, for a hint."""
    return next((word.removesuffix(end) for end in sorted(_PARTICLES, key=len, reverse=True) if word.endswith(end)), "")
