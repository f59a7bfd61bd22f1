"""A table as strips, one for each row, with columns as wide as their content asks."""

from collections.abc import Callable, Iterator, Sequence

from kitgen.render.book.blocks import Block, Figures, Paragraph, TableBlock
from kitgen.render.book.strips import Strip, held_together, stacked
from kitgen.render.edition import Edition
from kitgen.render.shapes import MM_PER_POINT, Art, Drawing, Group, Line, Paint, Shape
from kitgen.render.type.setter import Pen

_ACROSS, _DOWN = 1.8, 1.25
_SHORT_MM = 30  # a cell this short reads badly when wrapped
_HEAVY, _LIGHT = Paint(None, "#1a1a1a", 0.3), Paint(None, "#b4b4b4", 0.15)

StripMaker = Callable[[Sequence[Block], float, Pen], Iterator[Strip]]


def table_strips(table: TableBlock, width: float, pen: Pen, edition: Edition, strips: StripMaker) -> list[Strip]:
    pens = [pen._replace(bold=True), *[pen] * (len(table.rows) - 1)]
    asked = [[_asked(cell, row_pen, edition) for cell in row] for row, row_pen in zip(table.rows, pens, strict=True)]
    least, most = (
        [max(cell[end] for cell in column) + 2 * _ACROSS for column in zip(*asked, strict=True)] for end in (0, 1)
    )
    pictured = [
        all(isinstance(block, Figures) for cell in column for block in cell) for column in zip(*table.rows, strict=True)
    ]
    widths = _shared(least, most, width, pictured)
    header, rows = None, list[list[Strip]]()
    for number, (row, row_pen) in enumerate(zip(table.rows, pens, strict=True)):
        if not number and not any(row):
            continue
        cells = [
            stacked(strips(cell, wide - 2 * _ACROSS, row_pen._replace(align=align)), wide)
            for cell, wide, align in zip(row, widths, table.aligns, strict=True)
        ]
        height = max(cell.height for cell in cells) + 2 * _DOWN
        shapes: list[Shape] = [Line(((0, height), (width, height)), _LIGHT if number else _HEAVY)]
        for column, cell in enumerate(cells):
            shapes.append(Group(cell.shapes, sum(widths[:column]) + _ACROSS, (height - cell.height) / 2))
        strip = Strip(shapes, height, keep=number < min(2, len(table.rows) - 1), header=header)
        header = header if number else strip
        rows.append([strip])
    return held_together(rows)


def _asked(cell: Sequence[Block], pen: Pen, edition: Edition) -> tuple[float, float]:
    """The least width at which a cell can be set, and the most that it can use."""
    least = most = 0.0
    for block in cell:
        if isinstance(block, Paragraph):
            copy = edition.setter.measure(block.text, pen)
            unbroken = max(line.width for line in copy.broken(float("inf"), pen.size).lines) * pen.size * MM_PER_POINT
            least = max(least, copy.widest_word(pen.size), unbroken if unbroken <= _SHORT_MM else 0)
            most = max(most, unbroken)
        elif isinstance(block, Figures):
            least = max([least, *map(_narrowest, block.drawings)])
            most = max(most, sum(drawing.width + block.gap for drawing in block.drawings) - block.gap)
    return least + 0.05, most + 0.05


def _narrowest(drawing: Drawing) -> float:
    """A picture file gives way to the words beside it. Cards and diagrams have type of their own."""
    return min(drawing.width, _SHORT_MM) if all(type(shape) is Art for shape in drawing.shapes) else drawing.width


def _shared(least: Sequence[float], most: Sequence[float], width: float, pictured: Sequence[bool]) -> list[float]:
    if sum(most) <= width:  # what is spare goes to the words, so that pictures stay beside them
        shares = most if all(pictured) else [wide * (not fixed) for wide, fixed in zip(most, pictured, strict=True)]
        return [wide + (width - sum(most)) * share / sum(shares) for wide, share in zip(most, shares, strict=True)]
    if sum(least) >= width:  # the widest give way, so that a number or a short name is not broken
        ranked = sorted(least)
        limit = max((width - sum(ranked[:at])) / (len(ranked) - at) for at in range(len(ranked)))
        return [min(wide, limit) for wide in least]
    part = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * part for low, high in zip(least, most, strict=True)]
