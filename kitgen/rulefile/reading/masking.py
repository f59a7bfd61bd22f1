"""Rewriting a line by patterns that know what kind of thing each of the game's names is, and never alter one."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping
from functools import cache, lru_cache
from typing import Final, NamedTuple, TypeAlias

from kitgen.expr.tokens import MOST_LETTERS, plain

Idioms: TypeAlias = Mapping[str, "str | Callable[[re.Match[str]], str]"]

# While patterns are tried, a name is one letter for private use, out of the range of its kind.
KINDS: Final = ("zone", "counter", "term", "field", "word")
_FIRST, _SPAN = 0xE000, 32  # a wide range makes every pattern slow to compile
_CLASSES: Final = {
    **{
        f"<{kind}>": f"[{chr(_FIRST + at * _SPAN)}-{chr(_FIRST + (at + 1) * _SPAN - 1)}]"
        for at, kind in enumerate(KINDS)
    },
    "<name>": f"[{chr(_FIRST)}-{chr(_FIRST + len(KINDS) * _SPAN - 1)}]",
    "<<": "(?<![^ (])",  # a word starts
    ">>": "(?![^ ),])",
}
_MASK: Final = re.compile(_CLASSES["<name>"])
_START: Final = re.compile(r'"[^"]*"|“[^”]*”|\{[^{}]*\}|(?<![\w.-])\w')
_END: Final = re.compile(
    r"(?:의|[이가은는을를와과인면]|에서?|에게서?|이?나|보다|으?로|만큼|마다|별로|이면)?(?![\w-]|\.\w)"
)
# The verb, and not the zone.
_DISCARDING: Final = re.compile(
    r"discards? (?!(?:to|into|is|are|has|have|holds|and|or|where|with|if|as|at|from|contains)\b)[\w({]", re.IGNORECASE
)
_HANGUL: Final = re.compile("[가-힣]")
_LONGEST_NAME = 40


@cache
def pattern(typed: str) -> re.Pattern[str]:
    """`<zone>` and the other `KINDS` match a name of that kind, `<name>` any, `<<` and `>>` the edges of a word."""
    return re.compile(
        re.sub(f"(?<![?]P)(?:{'|'.join(_CLASSES)})", lambda found: _CLASSES[found[0]], typed), re.IGNORECASE | re.ASCII
    )


@cache
def _needs(typed: str) -> list[str]:
    """Letters that any match has: those outside the pattern's groups, sets and options."""
    bare, groups = re.sub(r"\\.|\[[^\]]*\]|<[a-z]+>", ".", typed), 1
    while groups:
        bare, groups = re.subn(r"\([^()]*\)", ".", bare)
    return [] if "|" in bare else re.findall("[a-z가-힣]+(?![?*{])", bare)


@lru_cache(maxsize=16384)
def may_match(typed: str, text: str) -> bool:
    """Most patterns are for words that a game never uses, and compiling them all would take longer than reading it."""
    return all(map(text.lower().__contains__, _needs(typed)))


class Masked(NamedTuple):
    text: str
    names: Mapping[int, str]
    whole: bool = True  # no name is left unmasked

    @property
    def korean(self) -> bool:
        return _HANGUL.search(self.text) is not None

    def respelt(self, idioms: Idioms) -> Masked:
        text = self.text
        for typed, meant in idioms.items() if self.whole else ():
            text = pattern(typed).sub(meant, text) if len(text) <= MOST_LETTERS and may_match(typed, text) else text
        return self._replace(text=text)

    def shown(self, part: str | None = None) -> str:
        """The text, or a part of it, with its names back in."""
        return (self.text if part is None else part).translate(self.names)


def masked(typed: str, kinds: Mapping[str, str], more: Container[str] = ()) -> Masked:
    """`kinds` has each name's kind. `more` names, and whatever is in quotes or braces, count as terms."""
    text, at = " ".join(typed.split()), 0
    if len(text) > MOST_LETTERS or _MASK.search(text):
        return Masked(text, {}, whole=False)
    parts, names = list[str](), dict[int, str]()
    while start := _START.search(text, at):
        end, kind = (start.end(), "term") if len(start[0]) > 1 else _name_at(text, start.start(), kinds, more)
        if kind:
            first, name = _FIRST + KINDS.index(kind) * _SPAN, text[start.start() : end]
            letter = next((one for one in range(first, first + _SPAN) if names.setdefault(one, name) == name), 0)
            if not letter:  # a long list of cards, which no pattern is for
                return Masked(text, {}, whole=False)
        parts.append(text[at : start.start()] + chr(letter) if kind else text[at:end])
        at = end
    return Masked("".join(parts) + text[at:], names)


def _name_at(text: str, at: int, kinds: Mapping[str, str], more: Container[str]) -> tuple[int, str]:
    """Where the longest name ends, and its kind."""
    lower = text[at : at + _LONGEST_NAME].lower()
    lower = lower if lower.isascii() or len(narrowed := plain(lower)) != len(lower) else narrowed
    for size in range(len(lower), 0, -1):
        known = lower[:size] in kinds or lower[:size] in more
        if known and _END.match(text, at + size) and not (size <= len("discards") and _DISCARDING.match(text, at)):
            return at + size, kinds.get(lower[:size], "term")
    return at + 1, ""
