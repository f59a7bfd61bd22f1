"""Text with `**bold**` and `:icon:` as runs and icons."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from kitgen.model.sentinels import BOLD
from kitgen.render.pictures import Pictures
from kitgen.render.shapes import BLACK, MM_PER_POINT, Art, Run, Shape
from kitgen.render.type.fonts import Font, Fonts
from kitgen.render.type.line_breaks import CLOSING, Fragment, Lines, SetWord, break_lines, word_of

_BOLD = re.compile(r"\*\*(?=\S)(.+?)(?<=\S)\*\*", re.DOTALL)
_ICON = re.compile(r":([\w-]+):")
# Marks with nothing to draw go, and unusual spaces and line ends become the usual ones.
_TIDY = str.maketrans(
    "\t\u3000\u2028\u2029\x85\x0b", "  \n\n\n\n", "\r\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff"
)
_UNTIDY = re.compile("[" + "".join(map(chr, _TIDY)) + "]")
_LOOSE_CLOSING = re.compile(f" [{re.escape(''.join(CLOSING))}]")
_ALIGNED = {"center": 0.5, "right": 1}
_ICON_EMS, _ICON_GAP = 1.2, 0.06
_MIDDLE_TO_BASELINE = 0.35  # ems: puts Hangul and digits in the optical middle of their line


def plain(text: str) -> str:
    """As it reads. An icon stays as its `:name:`."""
    return _BOLD.sub(r"\1", text) if "**" in text else text


class Pen(NamedTuple):
    font: str = "body"
    size: float = 9.5
    min_size: float = 0
    bold: bool = False
    colour: str = BLACK
    align: str = "left"
    leading: float = 1.35

    @property
    def line_height(self) -> float:
        return self.size * self.leading * MM_PER_POINT


class MissingGlyphError(Exception):
    def __init__(self, letter: str) -> None:
        super().__init__(letter)
        self.letter = letter


class Copy(NamedTuple):
    """Measured text, ready to be broken into lines at any size."""

    paragraphs: list[list[SetWord]]
    space: Fragment

    def broken(self, width: float, size: float) -> Lines:
        return break_lines(self.paragraphs, width / (size * MM_PER_POINT), self.space.width)

    def widest_word(self, size: float) -> float:
        return max((word.width for words in self.paragraphs for word in words), default=0) * size * MM_PER_POINT

    def draw(self, line: tuple[list[SetWord], float], pen: Pen, width: float, top: float) -> list[Shape]:
        words, ems = line
        size, colour = pen.size, pen.colour
        em = size * MM_PER_POINT
        x = (width - ems * em) * _ALIGNED.get(pen.align, 0)
        middle = top + em * pen.leading / 2
        baseline = middle + _MIDDLE_TO_BASELINE * em
        font = self.space.drawn_with
        plain = [word.text for word in words if word.font is font]
        if words and len(plain) == len(words) and isinstance(font, Font):  # as nearly every line is
            return [Run(x, baseline, " ".join(plain), font, size, colour)]
        shapes: list[Shape] = []
        for drawn_with, text, ems in self._merged(words):
            if isinstance(drawn_with, Font):
                shapes.append(Run(x, baseline, text, drawn_with, size, colour))
            else:
                wide, high = (ems - 2 * _ICON_GAP) * em, _ICON_EMS * em
                shapes.append(Art(drawn_with, x + _ICON_GAP * em, middle - high / 2, wide, high, colour))
            x += ems * em
        return shapes

    def _merged(self, words: list[SetWord]) -> Iterator[Fragment]:
        pieces = [piece for word in words for piece in (self.space, *word.pieces)][1:]
        if not pieces:
            return
        current, text, width = pieces[0]
        for drawn_with, more, ems in pieces[1:]:
            if drawn_with is current and more:
                text += more
                width += ems
            else:
                yield Fragment(current, text, width)
                current, text, width = drawn_with, more, ems
        yield Fragment(current, text, width)


class Setter:
    def __init__(self, fonts: Fonts, pictures: Pictures) -> None:
        self.fonts, self.pictures = fonts, pictures
        self._words: dict[tuple[str, bool], dict[str, SetWord]] = {}

    def measure(self, text: str, pen: Pen) -> Copy:
        """Raises `MissingGlyphError` for a character that no font has."""
        if _UNTIDY.search(text):
            text = text.translate(_TIDY)
        if "**" in text:
            text = _BOLD.sub(f"{BOLD}\\1{BOLD}", text)
        font, bold = pen.font, pen.bold
        space = self._word(" ", font, bold).pieces[0]
        if BOLD not in text and not _LOOSE_CLOSING.search(text):
            known = self._words[font, bold].get
            lines = [line.split(" ") for line in text.split("\n")]
            return Copy([[known(typed) or self._word(typed, font, bold) for typed in line] for line in lines], space)
        return self._marked(text, pen, space)

    def _marked(self, text: str, pen: Pen, space: Fragment) -> Copy:
        strong = False
        paragraphs = []
        for line in text.split("\n"):
            words: list[SetWord] = []
            for typed in line.split(" "):
                word = self._word(typed, pen.font, pen.bold or strong) if BOLD not in typed else None
                if word is None:
                    parts = enumerate(typed.split(BOLD), strong)
                    runs = (self._word(part, pen.font, pen.bold or turn % 2 == 1) for turn, part in parts)
                    word = word_of([piece for run in runs for piece in run.pieces])
                    strong ^= typed.count(BOLD) % 2 == 1
                if words and word.pieces and word.pieces[0].text[:1] in CLOSING:
                    word = word_of([*words.pop().pieces, space, *word.pieces])  # it may not start a line
                words.append(word)
            paragraphs.append(words)
        return Copy(paragraphs, space)

    def line(self, text: str, pen: Pen, width: float) -> list[Shape]:
        """One line from the origin, for a label: made smaller if it is wider than `width`."""
        copy = self.measure(" ".join(text.split()), pen)
        (line,) = copy.broken(float("inf"), pen.size).lines
        size = min(pen.size, width / (line[1] * MM_PER_POINT or 1))
        return copy.draw(line, pen._replace(size=size), width, 0)

    def _word(self, typed: str, family: str, bold: bool) -> SetWord:
        known = self._words.setdefault((family, bold), {})
        word = known.get(typed)
        if word is None:
            split = self._pieces if ":" in typed else self._letters
            word = known[typed] = word_of(list(split(typed, family, bold)))
        return word

    def _pieces(self, typed: str, family: str, bold: bool) -> Iterator[Fragment]:
        done = start = 0
        while match := _ICON.search(typed, start):
            start = match.end() - 1
            if icon := self.pictures.icon(match[1]):
                yield from self._letters(typed[done : match.start()], family, bold)
                yield Fragment(icon, "", _ICON_EMS * icon.width / icon.height + 2 * _ICON_GAP)
                done = start = match.end()
        yield from self._letters(typed[done:], family, bold)

    def _letters(self, typed: str, family: str, bold: bool) -> Iterator[Fragment]:
        start = 0
        for font, run in groupby(self.fonts.for_letters(typed, family, bold)):
            if font is None:
                raise MissingGlyphError(typed[start])
            text = typed[start : start + len(list(run))]
            yield Fragment(font, text, sum(map(font.advances.__getitem__, map(ord, text))) / 1000)
            start += len(text)
