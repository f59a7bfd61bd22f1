"""Measured text, and its lines as shapes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.render.shapes import MM_PER_POINT, Art, Line, Link, Paint, Run, Shape
from kitgen.render.type.direction import from_the_left
from kitgen.render.type.font import Cluster, Font
from kitgen.render.type.fragments import Fragment
from kitgen.render.type.line_breaks import Lines, SetWord, TextLine, balanced, break_lines
from kitgen.render.type.pen import Pen

ICON_EMS, ICON_GAP = 1.2, 0.06
_ALIGNED = {"left": 0, "spread": 0, "center": 0.5, "right": 1}
_MIDDLE_TO_BASELINE = 0.35  # ems: puts Hangul and digits in the optical middle of their line
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
_UNDERLINE_DROP, _UNDERLINE = 0.18, 0.045


class Copy(NamedTuple):
    """Ready to be broken into lines at any size."""

    paragraphs: list[list[SetWord]]
    space: Fragment

    def broken(self, width: float, size: float) -> Lines:
        return break_lines(self.paragraphs, width / (size * MM_PER_POINT), self.space.width)

    def balanced(self, width: float, size: float) -> list[TextLine]:
        room = width / (size * MM_PER_POINT)
        return [line for words in self.paragraphs for line in balanced(words, room, self.space.width)]

    def widest_word(self, size: float) -> float:
        return max((word.width for words in self.paragraphs for word in words), default=0) * size * MM_PER_POINT

    def draw(self, line: TextLine, pen: Pen, width: float, top: float) -> list[Shape]:
        words, ems, ends_paragraph = line
        if not words:
            return []
        em = pen.size * MM_PER_POINT
        spare, stretch = width - ems * em, 0.0
        if pen.align == "justify" and not ends_paragraph and len(words) > 1:
            spare, stretch = 0, spare / em / (len(words) - 1)
        x = spare * _ALIGNED.get(pen.align, words[0].from_the_right)
        middle = top + em * pen.leading / 2
        font = self.space.drawn_with
        plain = [word.text for word in words if word.font is font]
        if len(plain) == len(words) and isinstance(font, Font) and not stretch:  # as nearly every line is
            return [Run(x, middle + _MIDDLE_TO_BASELINE * em, " ".join(plain), font, pen.size, pen.colour)]
        shapes: list[Shape] = []
        for alike, gap in self._stretches(words, stretch):
            wide = sum(piece.width for piece in alike) * em
            shapes += _drawn(alike, pen, x, middle, wide)
            if alike[0].link:
                shapes += _linked(alike[0].link, pen, x, middle, wide + gap * em)
            x += wide + gap * em
        return shapes

    def _stretches(self, words: Sequence[SetWord], stretch: float) -> Iterator[tuple[list[Fragment], float]]:
        """From the left, the fragments that make one run, and the room that justifying leaves after them."""
        pieces = [
            (piece, 0 if index else stretch)
            for word in words
            for index, piece in enumerate((word.space or self.space, *word.pieces))
        ][1:]
        if any(piece.level for piece, _ in pieces):
            pieces = [pieces[at] for at in from_the_left([piece.level for piece, _ in pieces])]
        alike: list[Fragment] = []
        for piece, gap in pieces:
            if alike and not (piece.text and _manner(piece) == _manner(alike[0])):
                yield alike, 0
                alike = []
            alike.append(piece)
            if gap:
                yield alike, gap
                alike = []
        if alike:
            yield alike, 0


def _manner(piece: Fragment) -> tuple[object, ...]:
    return piece.drawn_with, piece.level % 2, piece.link


def _drawn(alike: list[Fragment], pen: Pen, x: float, middle: float, wide: float) -> Iterator[Shape]:
    font, em = alike[0].drawn_with, pen.size * MM_PER_POINT
    if not isinstance(font, Font):
        high = ICON_EMS * em
        yield Art(font, x + ICON_GAP * em, middle - high / 2, wide - 2 * ICON_GAP * em, high, pen.colour)
        return
    text = "".join(piece.text for piece in (alike[::-1] if alike[0].level % 2 else alike))
    shaped = any(piece.clusters for piece in alike)
    clusters = tuple(one for piece in alike for one in _from_the_left(piece, font)) if shaped else ()
    yield Run(x, middle + _MIDDLE_TO_BASELINE * em, text, font, pen.size, pen.colour, clusters=clusters)


def _from_the_left(piece: Fragment, font: Font) -> Iterator[Cluster]:
    clusters = piece.clusters or [font.letters[letter] for letter in piece.text]
    if piece.level % 2 == 0:
        yield from clusters
        return
    # Readers find right-to-left text by turning each line round, brackets too. So a ligature gives
    # each of its letters a code and a share of its width, and the first from the left draws it.
    for typed, advance, glyphs in reversed(clusters):
        text = typed.translate(_MIRRORED)
        share = advance // len(text)
        yield Cluster(text[-1], advance - share * (len(text) - 1), glyphs)
        yield from (Cluster(letter, share, ()) for letter in text[-2::-1])


def _linked(address: str, pen: Pen, x: float, middle: float, wide: float) -> Iterator[Shape]:
    em = pen.size * MM_PER_POINT
    under = middle + (_MIDDLE_TO_BASELINE + _UNDERLINE_DROP) * em
    yield Line(((x, under), (x + wide, under)), Paint(None, pen.colour, _UNDERLINE * em))
    yield Link(address, x, middle - 0.6 * em, wide, 1.2 * em)
