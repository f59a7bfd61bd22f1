"""Text with its markup and `:icon:`s as measured words."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from unicodedata import normalize

from kitgen.render.pictures import Picture, Pictures
from kitgen.render.shapes import MM_PER_POINT, Shape
from kitgen.render.type.direction import OBJECT, RIGHT_TO_LEFT, levels_of
from kitgen.render.type.fonts import Fonts, Style
from kitgen.render.type.fragments import Fragment, Surroundings, fragments
from kitgen.render.type.line_breaks import CLOSING, SetWord, word_of
from kitgen.render.type.lines import ICON_EMS, ICON_GAP, Copy
from kitgen.render.type.markup import MAY_BE_MARKED, Span, spans
from kitgen.render.type.pen import Pen

__all__ = ["Copy", "Pen", "Setter"]

_ICON = re.compile(r":([\w-]+):")
# Marks with nothing to draw go, and unusual spaces and line ends become the usual ones.
_TIDY = str.maketrans(
    "\t\u3000\u2028\u2029\x85\x0b",
    "  \n\n\n\n",
    "\r\u00ad\u200b\u2060\ufe0e\ufe0f\ufeff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069",
)
_IDLE_JOINERS = "(?<![^\0-\u052f\u3000-\ud7a3])[\u200c\u200d]+"  # after letters that never join; slow to compile
_UNTIDY = re.compile("[\u200c\u200d\uf900-\ufaff" + "".join(map(chr, _TIDY)) + "]")
_LOOSE_CLOSING = re.compile(f" [{re.escape(''.join(CLOSING))}]")
_ALONE = Surroundings()
_SPACE_OR_WORD = re.compile(" |[^ ]+")


class Setter:
    """`lacking` is told of the letters that no font has, which are set as empty boxes."""

    def __init__(self, fonts: Fonts, pictures: Pictures, lang: str, lacking: Callable[[Sequence[str]], None]) -> None:
        self.fonts, self.pictures, self.lang, self.lacking = fonts, pictures, lang, lacking
        self._words: dict[tuple[Style, Surroundings], dict[str, SetWord]] = {}

    def measure(self, text: str, pen: Pen) -> Copy:
        if _UNTIDY.search(text):
            text = normalize("NFC", re.sub(_IDLE_JOINERS, "", text.translate(_TIDY)))  # Hanja typed by a second reading
        style = Style(pen.font, pen.bold, pen.italic)
        space = self._word(" ", style).pieces[0]
        if MAY_BE_MARKED.search(text) or RIGHT_TO_LEFT.search(text):
            paragraphs = [self._marked(paragraph, style, space) for paragraph in _paragraphs(text, pen.stars)]
        else:
            known = self._words[style, _ALONE].get
            lines = [line.split(" ") for line in text.split("\n")]
            paragraphs = [[known(typed) or self._word(typed, style) for typed in line] for line in lines]
        if "*" in text or _LOOSE_CLOSING.search(text):
            paragraphs = [_closings_joined(words, space) for words in paragraphs]
        return Copy(paragraphs, space)

    def line(self, text: str, pen: Pen, width: float) -> list[Shape]:
        """One line from the origin, for a label: made smaller if it is wider than `width`."""
        copy = self.measure(" ".join(text.split()), pen)
        (line,) = copy.broken(float("inf"), pen.size).lines
        size = min(pen.size, width / (line.width * MM_PER_POINT or 1))
        return copy.draw(line, pen._replace(size=size, align="left" if pen.align == "start" else pen.align), width, 0)

    def _marked(self, paragraph: Sequence[Span], style: Style, space: Fragment) -> list[SetWord]:
        text = "".join(span.text for span in paragraph)
        base, levels = self._levels(text) if RIGHT_TO_LEFT.search(text) else (0, [0] * len(text))
        words, at = [(space, list[Fragment]())], 0
        for span in paragraph:
            own = Style(style.family, style.bold or span.bold, style.italic != span.italic)
            for typed in _SPACE_OR_WORD.findall(span.text):
                if typed == " ":
                    words.append((space._replace(level=levels[at], link=span.link), []))
                    at += 1
                    continue
                for level, run in groupby(levels[at : at + len(typed)]):
                    start, at = at, at + len(list(run))
                    before, after = (text[max(0, start - 2) : start], text[at : at + 2]) if level % 2 else ("", "")
                    around = Surroundings(level, before.rpartition(" ")[2], after.partition(" ")[0])
                    pieces = self._word(text[start:at], own, around).pieces
                    words[-1][1].extend((piece._replace(link=span.link) for piece in pieces) if span.link else pieces)
        return [word_of(parts, gap, from_the_right=base == 1) for gap, parts in words]

    def _levels(self, text: str) -> tuple[int, list[int]]:
        parts = (typed if icon is None else OBJECT * len(typed) for typed, icon in self._icons_apart(text))
        return levels_of("".join(parts))

    def _word(self, typed: str, style: Style, around: Surroundings = _ALONE) -> SetWord:
        known = self._words.setdefault((style, around), {})
        if typed in known:
            return known[typed]
        pieces: list[Fragment | str] = []
        for letters, icon in self._icons_apart(typed) if ":" in typed else ((typed, None),):
            if icon:
                pieces.append(Fragment(icon, "", ICON_EMS * icon.width / icon.height + 2 * ICON_GAP, (), around.level))
            else:
                pieces += fragments(letters, style, around, self.fonts, self.lang)
        word = word_of([self._box(around) if isinstance(piece, str) else piece for piece in pieces])
        if lacking := [piece for piece in pieces if isinstance(piece, str)]:
            self.lacking(lacking)
        else:
            known[typed] = word
        return word

    def _box(self, around: Surroundings) -> Fragment:
        (font,) = self.fonts.for_each("□", Style("body"))
        assert font is not None
        return Fragment(font, "□", font.advances["□"], (), around.level)

    def _icons_apart(self, text: str) -> Iterator[tuple[str, Picture | None]]:
        done = start = 0
        while match := _ICON.search(text, start):
            start = match.end() - 1
            if icon := self.pictures.icon(match[1]):
                yield text[done : match.start()], None
                yield match[0], icon
                done = start = match.end()
        yield text[done:], None


def _closings_joined(words: Sequence[SetWord], space: Fragment) -> list[SetWord]:
    """A closing mark may not start a line, even after a space."""
    joined: list[SetWord] = []
    for word in words:
        if joined and word.pieces and word.pieces[0].text[:1] in CLOSING:
            last = joined.pop()
            pieces = (*last.pieces, word.space or space, *word.pieces)
            word = word_of(pieces, last.space, from_the_right=word.from_the_right)
        joined.append(word)
    return joined


def _paragraphs(text: str, stars: bool) -> list[list[Span]]:
    paragraphs: list[list[Span]] = [[]]
    for span in spans(text, stars=stars):
        first, *further = span.text.split("\n")
        paragraphs[-1].append(span._replace(text=first))
        paragraphs += ([span._replace(text=line)] for line in further)
    return paragraphs
