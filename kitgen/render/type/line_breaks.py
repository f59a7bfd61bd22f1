"""Words into lines. Korean breaks between words, as English does. Widths are in ems."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.render.type.font import Font
from kitgen.render.type.fragments import Fragment

CLOSING = frozenset(".,:;!?%)]}’”」』》〉】…·、。，．！？）")
OPENING = frozenset("([{‘“「『《〈【（")
# Japanese and Thai break inside what has no space, but not at small kana, nor between a vowel and its consonant.
_NEVER_FIRST = CLOSING | frozenset("ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々ะาำๅๆฯ")
_NEVER_LAST = OPENING | frozenset("เแโใไ\u0e31")
_SLACK, _TIGHTER = 1e-6, 0.01


class SetWord(NamedTuple):
    pieces: tuple[Fragment, ...]
    width: float
    font: Font | None  # where the whole word is plain letters of one
    text: str
    space: Fragment | None = None  # before it, in text that has markup or two directions
    from_the_right: bool = False  # its paragraph


def word_of(pieces: Sequence[Fragment], space: Fragment | None = None, *, from_the_right: bool = False) -> SetWord:
    first = pieces[0].drawn_with if pieces else None
    font, letters, whole = first if isinstance(first, Font) else None, "", 0.0
    for drawn_with, text, width, clusters, level, link in pieces:
        if drawn_with is not font or clusters or level or link:
            font = None
        letters, whole = letters + text, whole + width
    return SetWord(tuple(pieces), whole, font, letters, space, from_the_right)


class TextLine(NamedTuple):
    words: list[SetWord]
    width: float
    ends_paragraph: bool = False


class Lines(NamedTuple):
    lines: list[TextLine]
    longest_split: int  # letters in the longest word that had to be broken inside; 0 if none


def break_lines(paragraphs: Sequence[Sequence[SetWord]], room: float, space: float) -> Lines:
    lines: list[TextLine] = []
    longest_split = 0
    room += _SLACK
    for paragraph in paragraphs:
        line: list[SetWord] = []
        used = -space
        for word in paragraph:
            if (longer := used + space + word.width) <= room:
                line.append(word)
                used = longer
                continue
            if line:
                lines.append(TextLine(line, used))
            if word.width > room:
                longest_split = max(longest_split, sum(len(piece.text) or 1 for piece in word.pieces))
                *whole, word = _split(word, room)
                lines.extend(TextLine([part], part.width) for part in whole)
            line, used = [word], word.width
        lines.append(TextLine(line, max(used, 0), True))
    return Lines(lines, longest_split)


def balanced(paragraph: Sequence[SetWord], room: float, space: float) -> list[TextLine]:
    """As many lines as `room` takes, but as short as can be, so that the last is not left with one word."""
    lines = break_lines((paragraph,), room, space).lines
    while len(lines) > 1:
        tighter, split = break_lines((paragraph,), max(line.width for line in lines) - _TIGHTER, space)
        if split or len(tighter) > len(lines):
            break
        lines = tighter
    return lines


def _split(word: SetWord, room: float) -> Iterator[SetWord]:
    part: list[Fragment] = []
    used = 0.0
    for letter in _letters(word):
        if part and used + letter.width > room:
            cut = len(part)
            while cut > 1 and ([*part, letter][cut].text[:1] in _NEVER_FIRST or part[cut - 1].text[-1:] in _NEVER_LAST):
                cut -= 1
            cut = cut if cut > 1 else len(part)
            yield word_of(part[:cut], from_the_right=word.from_the_right)
            part = part[cut:]
            used = sum(kept.width for kept in part)
        part.append(letter)
        used += letter.width
    yield word_of(part, from_the_right=word.from_the_right)


def _letters(word: SetWord) -> Iterator[Fragment]:
    for piece in word.pieces:
        if isinstance(font := piece.drawn_with, Font):
            for one in piece.clusters or map(font.letters.__getitem__, piece.text):
                yield Fragment(
                    font, one.text, one.advance / font.em, piece.clusters and (one,), piece.level, piece.link
                )
        else:
            yield piece
