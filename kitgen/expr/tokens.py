"""An expression's words and signs. Names may have spaces in them, and Korean ones a particle behind."""

import re
from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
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
        "empty": "empty|비었|비어 있|비어있|빌",
        "filled": "비지 않|비지 않았|비어 있지 않|남아 있|남았",
        "there": "있",
        "none": "없",
        "isn't": "아님|아니|아닙니다",
        "or more": "or more|이상",
        "or less": "or less|or fewer|이하",
        "over": "초과",
        "under": "미만",
        "of": "of",
        "where": "where",
        "with": "with",
        "among": "중|중에|중에서|가운데|가운데서|가운데에서",
        "highest": "가장 높은|가장 많은|가장 큰|제일 높은|제일 많은|제일 큰",
        "lowest": "가장 낮은|가장 적은|가장 작은|제일 낮은|제일 적은|제일 작은",
        "alone": "단독으로|혼자",
        "then": "되면|된다면",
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
        "object": "을|를",
        "from": "에서|에게서|한테서|부터|에서부터|로부터|으로부터",
        "until": "까지|까지의",
        "to": "로|으로|에|에게|한테",
        "and": "과|와|이고|고|이며|으며",
        "or": "이나|나|이거나|거나",
        "then": "이면|면|으면|이라면|라면|다면",
        "that": "인",
        "than": "보다",
        "much": "만큼",
        "": "음|다|이다|임|입니다|습니다|씩|",
    }
)
_UNITS = "장|개|매|명|점|원|번|회"
_NUMBER = re.compile(rf"(?:{DIGITS})(?: ?%)?")
_NUMERALS = ("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열")
_NUMERAL = re.compile(rf"({'|'.join(_NUMERALS)})(?: (?=점)| ?(?=[장개명번]))")
_AFTER_NUMBER = re.compile(
    rf"(?:(?:{_UNITS})(?:만(?!큼))?)?씩?([가-힣]*)(?!-?\w)"
)  # 2-5 may be a range, so a minus has spaces
_QUOTED = re.compile(r'"([^"]*)"|“([^”]*)”|(?<!\w)\'([^\']*)\'(?!\w)|(\{[^{}]*\})')
_WORD = re.compile(r"\w+(?:[.-]\w+)*|\S")
# Forms whose stem changes or runs on into the next word, as the regular ones that mean the same.
_WHEN = r" (?:때|경우)(?:에?[는만]|에)?(?=[ ,]|$)"
_RESPELT = [
    (re.compile(rf"(?<![^ ]){typed}"), meant)
    for typed, meant in {
        rf"(?:비면(?![^ ,])|[빈빌]{_WHEN})": "비었으면",
        rf"(?:아닐|아닌){_WHEN}": "아니면",
        r"(?<=[이가] )빈(?![^ ])": "비어 있는",
        r"(?<=[이가] )아닌(?![^ ])": "아니인",
        rf"(\S*)(?:일|인){_WHEN}": r"\1이면",
        rf"(\S*)(?:을|는|은){_WHEN}": r"\1으면",
        rf"(?:클|큰){_WHEN}": "크면",
        rf"(?:다를|다른){_WHEN}": "다르면",
    }.items()
]
# After 보다 or 와: the adjective, and how it ends.
_ENDING = r"(?P<no>지 않)?(?:[아어]?[지질진])?(?:으|다)?(?P<end>면|고|거나|며|은|습니다|니다|음|을)?(?!\w)"
_COMPARED = {
    "than": re.compile(rf" (?:더 )?(?P<how>[크큰클큽큼커많높작적낮])(?P<same>거나 같)?{_ENDING}"),
    "and": re.compile(rf" (?P<how>같|다[르른를릅름]|달라){_ENDING}(?<!다른(?= (?:플레이어|사람)))"),
}
_ENDS = {"면": "then", "고": "and", "며": "and", "거나": "or", "은": "that"}
_TAIL = re.compile(r"\w*(?:[.-]\w+)*")


class Vocabulary:
    """The names that an expression may use, beyond single words, and the signs of whoever reads it."""

    def __init__(self, names: Iterable[str] = (), signs: Mapping[str, str] | None = None) -> None:
        self.signs = {**_SIGNS, **(signs or {})}
        self.names = {plain(name) for name in names}
        if "가운데" in self.names:  # as a zone is often called
            self.signs = {spelt: sign for spelt, sign in self.signs.items() if not spelt.startswith("가운데")}
        self.longest = max(map(len, (*self.names, *self.signs)))

    def split(self, typed: str, more: Container[str] = ()) -> list[Token]:
        """`more` are further names, already `plain`."""
        if len(typed) > MOST_LETTERS:
            raise Unclear("expr.too-long", most=MOST_LETTERS)
        text, at = " ".join(narrow(typed).split()), 0
        if not text.isascii() and '"' not in text:
            for form, regular in _RESPELT:
                text = form.sub(regular, text)
        tokens: list[Token] = []
        while at < len(text):
            if text[at] == " ":
                at += 1
                continue
            token, at, particle = self._next(text, at, more)
            tokens.append(token)
            sign = _PARTICLES[particle]
            if sign in _COMPARED and (compared := _COMPARED[sign].match(text, at)):
                tokens += _comparison(compared)
                at = compared.end()
            elif sign:
                tokens.append(Token("sign", sign, particle))
        return tokens

    def _next(self, text: str, at: int, more: Container[str]) -> tuple[Token, int, str]:
        if quoted := _QUOTED.match(text, at):
            tail = _tail(text, quoted.end())
            counted = _AFTER_NUMBER.fullmatch(tail) if quoted[0][0] == "{" else None  # {cards}장을
            particle = counted[1] if counted else tail
            tail, particle = (tail, particle) if particle in _PARTICLES else ("", "")
            return Token("text", quoted[quoted.lastindex or 0], quoted[0]), quoted.end() + len(tail), particle
        number = _NUMBER.match(text, at) or _NUMERAL.match(text, at)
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
            digits = str(_NUMERALS.index(number[1]) + 1) if number.re is _NUMERAL else number[0]
            return Token("number", digits, digits), after.end(), after[1]
        word = _WORD.match(text, at)
        assert word is not None
        return Token("name", word[0].lower(), word[0]), word.end(), ""


def _comparison(found: re.Match[str]) -> list[Token]:
    """`3보다 크면` as `3 초과이면`, and `하트와 다른` as `하트가 아닌`."""
    how, typed, denied = found["how"], found[0].strip(), bool(found["no"])
    if found.re is _COMPARED["and"]:
        signs = ["subject", "isn't"] * (denied == (how == "같"))
    else:
        more, same = (how not in "작적낮") != denied, bool(found["same"]) != denied
        signs = [("or more" if same else "over") if more else "or less" if same else "under"]
    end = "은" if how in ("큰", "다른") else found["end"]
    return [Token("sign", sign, typed) for sign in signs] + ([Token("sign", _ENDS[end], end)] if end in _ENDS else [])


def _tail(text: str, at: int) -> str:
    """The rest of the word."""
    rest = _TAIL.match(text, at)
    return rest[0] if rest else ""


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    return " ".join(narrow(name).lower().split())


def without_particle(word: str) -> str:
    """The likeliest stem of a word that isn't known, for a hint."""
    return next((word.removesuffix(end) for end in sorted(_PARTICLES, key=len, reverse=True) if word.endswith(end)), "")
