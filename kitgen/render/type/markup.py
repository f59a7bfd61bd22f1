"""`**bold**`, `*italic*` and a document's links, as stretches of text in one style."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.model.sentinels import BOLD, ITALIC, LINK_END, LINK_START, LINK_TEXT

# The stars of `d***` open nothing, and a stray pair doesn't reach into the next field's label.
_BOLD = re.compile(r"\*{3,}+(?![^\s,.;:!?|/+)])|\*\*(?=\S)((?:(?!\n\*\*).)+?)(?<=\S)\*\*", re.DOTALL)
# Cards use * for times and for footnotes, so a pair counts only at the edges of words, on one line.
# Hangul may follow, for a particle.
_ITALIC = re.compile(
    rf"""(?<![^\s(\[“‘"'「『《〈【（—–{BOLD}{LINK_TEXT}])(\\?)\*(?!\s)([^*\n]++)(?<!\s)\*(?![*A-Za-z0-9])"""
)
_LETTER = re.compile(r"[^\W\d_]")
_LINK = re.compile(f"{LINK_START}([^{LINK_START}{LINK_TEXT}]*){LINK_TEXT}")
_SWITCH = re.compile(f"([{BOLD}{ITALIC}{LINK_TEXT}{LINK_END}])")
MAY_BE_MARKED = re.compile(f"[*{LINK_START}]")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    link: str = ""


def linked(text: str, address: str) -> str:
    return f"{LINK_START}{address}{LINK_TEXT}{text}{LINK_END}"


def unlinked(text: str) -> str:
    return _LINK.sub("", text).replace(LINK_END, "")


def spans(text: str, *, stars: bool = False) -> Iterator[Span]:
    addresses = iter(_LINK.findall(text))  # taken out first, since one may hold a *
    switched = _BOLD.sub(lambda pair: BOLD + pair[1] + BOLD if pair[1] else pair[0], _LINK.sub(LINK_TEXT, text))
    switched = switched if stars else _ITALIC.sub(_italic, switched)
    bold, italic, link = False, False, ""
    for part in _SWITCH.split(switched):
        if part == BOLD:
            bold = not bold
        elif part == ITALIC:
            italic = not italic
        elif part in (LINK_TEXT, LINK_END):
            link = next(addresses, "") if part == LINK_TEXT else ""
        elif part:
            yield Span(part, bold, italic, link)


def plain(text: str, *, stars: bool = False) -> str:
    """As it reads. An icon stays as its `:name:`."""
    return "".join(span.text for span in spans(text, stars=stars)) if MAY_BE_MARKED.search(text) else text


def _italic(pair: re.Match[str]) -> str:
    escape, inside = pair.groups()
    if not _LETTER.search(inside):
        return pair[0]
    return "*" + inside.removesuffix("\\") + "*" if escape else ITALIC + inside + ITALIC
