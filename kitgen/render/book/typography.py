"""Blocks as strips: the look of every document."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from kitgen.render.book.blocks import (
    AnswerBlock,
    Block,
    Columns,
    Figures,
    Heading,
    Items,
    Mark,
    Note,
    Paragraph,
    Space,
    TableBlock,
)
from kitgen.render.book.strips import Strip, held_together, spaced, stacked
from kitgen.render.book.tables import table_strips
from kitgen.render.edition import Edition
from kitgen.render.shapes import Blank, Bookmark, Drawing, Group, Line, Paint, Rect, Shape
from kitgen.render.type.direction import RIGHT_TO_LEFT_MARK, starts_from_the_right
from kitgen.render.type.markup import plain
from kitgen.render.type.setter import Pen

BODY = Pen(size=10, colour="#1a1a1a", leading=1.52)
_HEADINGS = {
    1: (Pen("title", 30, leading=1.25), 8.0),
    2: (Pen("title", 15.5, leading=1.3), 7.5),
    3: (Pen(size=11.5, bold=True, leading=1.4), 4.8),
}
_ACCENT = {"ink": "#1a1a1a", "color": "#9c2f24"}
_NOTE = {"ink": Paint(None, "#8c8c8c", 0.2), "color": Paint("#faf5ea", "#d9c9a3", 0.2)}
_INDENT, _GUTTER, _NOTE_PADDING = 5.5, 7.0, 3.0
_ASIDES, _ASIDE_INDENT = ("◇ ", "※ "), 4.5
_TALLEST_BOX = 200.0
_HANDWRITTEN_LINE = 6.0
_FEW_LINES = 3


class Compositor:
    def __init__(self, edition: Edition) -> None:
        self.edition, self.accent = edition, _ACCENT[edition.style]

    def strips(self, blocks: Sequence[Block], width: float, pen: Pen = BODY) -> Iterator[Strip]:
        width = max(width, 5)
        for before, block, following in zip((None, *blocks), blocks, (*blocks[1:], None), strict=False):
            strips = list(self._block(block, width, pen))
            opens = (
                isinstance(before, Heading) and isinstance(following, Heading) and 1 < before.level < following.level
            )
            # Steps stay with their diagram, and a chapter's opening words with its first section.
            if (isinstance(block, Items) and isinstance(following, Figures)) or (opens and len(strips) <= _FEW_LINES):
                strips = [strip._replace(keep=True) for strip in strips]
            elif strips and isinstance(block, Paragraph) and isinstance(following, Items | TableBlock | Figures | Note):
                strips[-1] = strips[-1]._replace(keep=True)
            yield from strips

    def _block(self, block: Block, width: float, pen: Pen) -> Iterator[Strip]:
        match block:
            case Paragraph() if block.text.startswith(_ASIDES):
                yield from spaced(self._aside(block.text, width, pen), 0.14 * pen.size)
            case Paragraph():
                yield from spaced(self._lines(block.text, width, pen), 0.22 * pen.size)
            case Heading():
                yield self._heading(block, width)
            case Items():
                yield from spaced(held_together(list(self._items(block, width, pen))), 1.5)
            case Note():
                yield from self._note(block, width, pen)
            case TableBlock():
                cell_pen = pen._replace(size=min(pen.size, 9), leading=1.38)
                yield from spaced(table_strips(block, width, cell_pen, self.edition, self.strips), 3)
            case Figures():
                yield from self._figures(block, width, pen)
            case Columns():
                yield from self._columns(block, width, pen)
            case Space():
                yield Strip((), block.height)
            case AnswerBlock():
                yield self._answer(block, width, pen)
            case Mark("rule"):
                yield Strip((Line(((0, 0), (width, 0)), Paint(None, "#8c8c8c", 0.2)),), 1, 4)
            case Mark("page-break"):
                yield Strip((), 0, breaks_page=True)

    def _lines(self, text: str, width: float, pen: Pen) -> Iterator[Strip]:
        copy = self.edition.setter.measure(text, pen)
        lines = copy.broken(width, pen.size).lines
        for row, line in enumerate(lines):
            alone_otherwise = row < len(lines) - 1 and row in (0, len(lines) - 2)
            yield Strip(list(copy.draw(line, pen, width, 0)), pen.line_height, keep=alone_otherwise)

    def _aside(self, text: str, width: float, pen: Pen) -> Iterator[Strip]:
        """Smaller, and hanging from its mark, so that the main rule stands out."""
        pen = pen._replace(size=min(pen.size, 9.2), leading=1.45)
        mark = self.edition.setter.line(text[0], pen._replace(colour=self.accent), _INDENT)
        for row, strip in enumerate(self._lines(text[2:], width - _ASIDE_INDENT, pen)):
            yield strip._replace(shapes=(*(() if row else mark), Group(strip.shapes, _ASIDE_INDENT)))

    def _heading(self, heading: Heading, width: float) -> Strip:
        pen, before = _HEADINGS[min(heading.level, 3)]
        shapes, _, height = stacked(self._lines(heading.text, width, pen._replace(colour=self.accent)), width)
        if heading.level == 2:
            shapes = [*shapes, Line(((0, height + 0.6), (width, height + 0.6)), Paint(None, self.accent, 0.35))]
            height += 1.2
        title = " ".join(re.sub(r"\*\*|:[\w-]+:", "", plain(heading.text)).split())
        return Strip(shapes, height, before, True, Bookmark(title, heading.level - 1) if heading.level <= 3 else None)

    def _items(self, items: Items, width: float, pen: Pen) -> Iterator[list[Strip]]:
        for index, item in enumerate(items.items):
            label = "•" if items.first_number is None else f"{items.first_number + index}."
            mirrored = bool(item) and isinstance(item[0], Paragraph) and starts_from_the_right(plain(item[0].text))
            label_pen = pen._replace(bold=True, colour=self.accent, align="left" if mirrored else "right")
            bullet = self.edition.setter.line(RIGHT_TO_LEFT_MARK * mirrored + label, label_pen, _INDENT - 1.8)
            bullet = [Group(bullet, width - _INDENT + 1.8)] if mirrored else bullet
            yield [
                strip._replace(shapes=(*(() if row else bullet), Group(strip.shapes, 0 if mirrored else _INDENT)))
                for row, strip in enumerate(spaced(self.strips(item, width - _INDENT, pen), 0.9))
            ]

    def _note(self, note: Note, width: float, pen: Pen) -> Iterator[Strip]:
        inner = width - 2 * _NOTE_PADDING - 1
        strips = list(self.strips(note.blocks, inner, pen._replace(size=min(pen.size, 9.5), leading=1.45)))
        shapes, _, height = stacked(strips, inner)
        if height > _TALLEST_BOX:
            yield from (strip._replace(shapes=(Group(strip.shapes, _NOTE_PADDING),)) for strip in strips)
            return
        frame = Rect(0, 0, width, height + 2 * _NOTE_PADDING - 1, _NOTE[self.edition.style], 1.5)
        yield Strip((frame, Group(shapes, _NOTE_PADDING + 0.5, _NOTE_PADDING - 0.5)), frame.height, 3)

    def _answer(self, answer: AnswerBlock, width: float, pen: Pen) -> Strip:
        shapes, _, top = stacked(self._lines(answer.question, width, pen._replace(size=9.5, bold=True)), width)
        height = answer.lines * _HANDWRITTEN_LINE + 3
        frame = Rect(0, top + 0.5, width, height, _NOTE["ink"], 1)
        blank = Blank(answer.name, answer.question, 0.7, top + 1.2, width - 1.4, height - 1.4, answer.lines)
        return Strip((*shapes, frame, blank), top + 0.5 + height, 2.5)

    def _figures(self, figures: Figures, width: float, pen: Pen) -> Iterator[Strip]:
        caption_pen = pen._replace(size=8.5, colour="#444444", align="center", leading=1.3, bold=False)
        rows: list[list[tuple[Drawing, str]]] = [[]]
        for index, drawing in enumerate(figures.drawings):
            if drawing.width > width:
                scale = width / drawing.width
                drawing = Drawing((Group(drawing.shapes, scale=scale),), width, drawing.height * scale)
            if rows[-1] and sum(held.width + figures.gap for held, _ in rows[-1]) + drawing.width > width + 0.01:
                rows.append([])
            rows[-1].append((drawing, figures.captions[index] if index < len(figures.captions) else ""))
        for row in filter(None, rows):
            tallest, below = max(drawing.height for drawing, _ in row), 0.0
            spare = width + figures.gap - sum(drawing.width + figures.gap for drawing, _ in row)
            x = spare * {"center": 0.5, "right": 1}.get(figures.align, 0)
            shapes: list[Shape] = []
            for drawing, words in row:
                shapes.append(Group(drawing.shapes, x, (tallest - drawing.height) / 2))
                if words:
                    alone = len(row) == 1 and figures.align == "center"
                    room = width if alone else drawing.width + max(0, figures.gap - 1)
                    caption = stacked(self._lines(words, room, caption_pen), room)
                    shapes.append(Group(caption.shapes, x + (drawing.width - room) / 2, tallest + 1.2))
                    below = max(below, caption.height + 1.2)
                x += drawing.width + figures.gap
            yield Strip(shapes, tallest + below, 3)

    def _columns(self, columns: Columns, width: float, pen: Pen) -> Iterator[Strip]:
        unit = (width - _GUTTER * (len(columns.shares) - 1)) / sum(columns.shares)
        x, height = 0.0, 0.0
        shapes = []
        every: list[Strip] = []
        for share, blocks in zip(columns.shares, columns.columns, strict=False):
            strips = list(self.strips(blocks, share * unit, pen))
            column = stacked(strips, share * unit)
            shapes.append(Group(column.shapes, x))
            x, height = x + column.width + _GUTTER, max(height, column.height)
            every += strips
        if height > _TALLEST_BOX + 40:  # too tall for a page side by side: one after the other
            yield from self.strips([block for blocks in columns.columns for block in blocks], width, pen)
        elif every:
            yield Strip(shapes, height, max(2.5, every[0].before), bookmark=every[0].bookmark)
