"""Words into lines. Korean breaks between words, as English does. Widths are in ems."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.render.pictures import Picture
from kitgen.render.type.fonts import Font

CLOSING = frozenset(".,:;!?%)]}’”」』》〉】…·、。，．！？）")
OPENING = frozenset("([{‘“「『《〈【（")
_SLACK = 1e-6


class Fragment(NamedTuple):
    """Letters of one font, or one icon."""

    drawn_with: Font | Picture
    text: str
    width: float


class SetWord(NamedTuple):
    pieces: tuple[Fragment, ...]
    width: float
    font: Font | None  # where the whole word is in one
    text: str


def word_of(pieces: Sequence[Fragment]) -> SetWord:
    if len(pieces) == 1 and isinstance(font := pieces[0].drawn_with, Font):
        return SetWord(tuple(pieces), pieces[0].width, font, pieces[0].text)
    return SetWord(tuple(pieces), sum(piece.width for piece in pieces), None, "")


class Lines(NamedTuple):
    lines: list[tuple[list[SetWord], float]]  # each with its width
    longest_split: int  # letters in the longest word that had to be broken inside; 0 if none


def break_lines(paragraphs: Sequence[Sequence[SetWord]], room: float, space: float) -> Lines:
    lines: list[tuple[list[SetWord], float]] = []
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
                lines.append((line, used))
            if word.width > room:
                longest_split = max(longest_split, sum(len(piece.text) or 1 for piece in word.pieces))
                *whole, word = _split(word, room)
                lines.extend(([part], part.width) for part in whole)
            line, used = [word], word.width
        lines.append((line, max(used, 0)))
    return Lines(lines, longest_split)


def _split(word: SetWord, room: float) -> Iterator[SetWord]:
    part: list[Fragment] = []
    used = 0.0
    for letter in _letters(word):
        if part and used + letter.width > room:
            cut = len(part)
            while cut > 1 and ([*part, letter][cut].text in CLOSING or part[cut - 1].text in OPENING):
                cut -= 1
            cut = cut if cut > 1 else len(part)
            yield word_of(part[:cut])
            part = part[cut:]
            used = sum(kept.width for kept in part)
        part.append(letter)
        used += letter.width
    yield word_of(part)


def _letters(word: SetWord) -> Iterator[Fragment]:
    for piece in word.pieces:
        if isinstance(font := piece.drawn_with, Font):
            yield from (Fragment(font, letter, font.advances[ord(letter)] / 1000) for letter in piece.text)
        else:
            yield piece
