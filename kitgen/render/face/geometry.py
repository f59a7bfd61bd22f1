"""Where each box lies: freely in a group, or one after another in a row, a column or a grid."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from kitgen.model import Size
from kitgen.render.face.boxes import Box
from kitgen.render.face.language import Length
from kitgen.render.face.leaves import SLACK, Block, Room, offset, picture_block, shape_block, text_block
from kitgen.render.shapes import MOST_BLEED, Group, Paint, Rect, Shape, turned

_SQUEEZES = (1, 0.95, 0.9, 0.85, 0.8, 0.72, 0.62, 0.5, 0.3, 0.01)
_TIGHTEST = _SQUEEZES[-1]


def arrange_face(boxes: Sequence[Box], size: Size) -> Block:
    return _free(boxes, Room(size.width, size.height), is_face=True)


def _arrange(box: Box, room: Room) -> Block:
    element = box.element
    if element.rotate % 180 == 90 and room.height is not None:
        block = _framed(box, room._replace(width=room.height, height=room.width, hug=False))
        width, height = room.width, room.height
    else:
        block = _framed(box, room)
        width, height = block.width, block.height
    if not element.rotate:
        return block
    upright = turned(block.shapes, Size(block.width, block.height), (width / 2, height / 2), element.rotate)
    return Block((upright,), width, height, block.overflow)


def _framed(box: Box, room: Room) -> Block:
    """The content inside its padding, over the box's own fill."""
    element = box.element
    down, across = element.padding[0], element.padding[-1]
    if down or across:
        height = None if room.height is None else max(0, room.height - 2 * down)
        inner = _content(box, room._replace(width=max(0, room.width - 2 * across), height=height))
        block = Block((Group(inner.shapes, across, down),), inner.width + 2 * across, inner.height + 2 * down, inner[3])
    else:
        block = _content(box, room)
    if box.paint is None or element.kind == "shape":
        return block
    ground = Rect(0, 0, block.width, block.height, box.paint, element.radius)
    return block._replace(shapes=(*block.shapes, ground) if box.paint.fill is None else (ground, *block.shapes))


def _content(box: Box, room: Room) -> Block:
    kind = box.element.kind
    if box.copy is not None:
        return text_block(box, room)
    if kind == "shape":
        return shape_block(box, room)
    if kind in ("group", "use"):
        return _free(box.children, room)
    if kind not in ("row", "column", "grid"):
        return picture_block(box, room)
    flow = {"row": _row, "column": _column, "grid": _grid}[kind]
    block = flow(box, room)
    # Only the outermost box that is short of room searches, or nested ones would multiply the tries.
    if block.overflow and room.squeeze == 1 and (room.height is not None or kind == "row"):
        tightest = flow(box, room._replace(squeeze=_TIGHTEST))
        if tightest.overflow:
            return tightest
        tries = (flow(box, room._replace(squeeze=squeeze)) for squeeze in _SQUEEZES[1:-1])
        return next((tried for tried in tries if not tried.overflow), tightest)
    return block


def _span(start: Length | None, end: Length | None, extent: Length | None, whole: float) -> tuple[float, float]:
    """Where a box starts and how long it is. With a length and neither edge, it is centred."""
    before, after = start.of(whole) if start else 0, end.of(whole) if end else 0
    if extent is None:
        return before, max(0, whole - before - after)
    length = extent.of(whole)
    return before if start else whole - after - length if end else (whole - length) / 2, length


def _free(boxes: Sequence[Box], room: Room, *, is_face: bool = False) -> Block:
    if room.hug and room.height is not None:
        room = room._replace(width=min(room.width, room.height))
    whole = room.height
    if whole is None:
        whole = max((_lowest_point(box, room) for box in boxes), default=0)
    shapes: list[Shape] = []
    overflow = None
    for box in boxes:
        element = box.element
        x, width = _span(element.left, element.right, element.width, room.width)
        y, height = _span(element.top, element.bottom, element.height, whole)
        if box.repetition:
            x += box.repetition * element.step[0]
            y += box.repetition * (element.step[1] if len(element.step) > 1 else 0)
        block = _arrange(box, Room(width, height, squeeze=room.squeeze))
        overflow = overflow or block.overflow
        margins = (x, y, room.width - x - width, whole - y - height)
        if min(margins) < -SLACK and _has_text(box):
            overflow = overflow or box
        if is_face and min(margins) <= SLACK:
            shapes += _bleed(box, Rect(x, y, width, height), margins)
        shapes.append(Group(block.shapes, x, y))
    return Block(shapes, room.width, whole, overflow)


def _lowest_point(box: Box, room: Room) -> float:
    element = box.element
    width = _span(element.left, element.right, element.width, room.width)[1]
    height = element.height.mm if element.height else _arrange(box, Room(width, None, squeeze=room.squeeze)).height
    return height + sum(edge.mm for edge in (element.top, element.bottom) if edge)


def _has_text(box: Box) -> bool:
    return box.copy is not None or any(map(_has_text, box.children))


def _bleed(box: Box, at: Rect, margins: Sequence[float]) -> Iterator[Shape]:
    """Colour or a filling picture that reaches the cut goes on past it, so that a slip of the knife shows no white."""
    left, top, right, bottom = (MOST_BLEED if margin <= SLACK else 0 for margin in margins)
    x, y, width, height = at.x - left, at.y - top, at.width + left + right, at.height + top + bottom
    element = box.element
    if element.rotate % 180 or element.radius:
        return
    if box.picture and element.fit == "fill":
        yield Group(picture_block(box, Room(width, height)).shapes, x, y)
    elif box.paint and box.paint.fill and (element.kind != "shape" or element.value == "rect"):
        yield Rect(x, y, width, height, Paint(box.paint.fill))


def _starts(lengths: Sequence[float], gap: float, whole: float, alignment: str) -> Iterator[float]:
    spare = whole - sum(lengths) - gap * (len(lengths) - 1)
    if alignment == "spread" and len(lengths) > 1:
        gap += spare / (len(lengths) - 1)
    at = offset(spare, alignment)
    for length in lengths:
        yield at
        at += length + gap


def _first_overflow(blocks: Sequence[Block]) -> Box | None:
    return next((block.overflow for block in blocks if block.overflow), None)


def _column(column: Box, room: Room) -> Block:
    gap, boxes = column.element.gap, column.children

    def laid(box: Box, more: float | None = None) -> Block:
        element = box.element
        height = element.height.of(room.height or 0) if element.height else None
        height = height if more is None else (height or 0) + more
        width = element.width.of(room.width) if element.width else room.width
        return _arrange(box, Room(width, height, room.hug and not element.width, room.squeeze))

    grows = [box.element.grow if room.height is not None else 0 for box in boxes]
    fixed = [None if grow else laid(box) for box, grow in zip(boxes, grows, strict=True)]
    least = [box.element.height.of(room.height or 0) if box.element.height else 0 for box in boxes]
    used = sum(block.height if block else low for block, low in zip(fixed, least, strict=True))
    used += gap * max(0, len(boxes) - 1)
    height = used if room.height is None else room.height
    spare = max(0, height - used) / (sum(grows) or 1)
    blocks = [block or laid(box, spare * grow) for box, block, grow in zip(boxes, fixed, grows, strict=True)]
    width = max((block.width for block in blocks), default=0) if room.hug else room.width
    tops = _starts([block.height for block in blocks], gap, height, column.element.valign or room.valign)
    shapes = [
        Group(block.shapes, offset(width - block.width, column.pen.align), top)
        for block, top in zip(blocks, tops, strict=True)
    ]
    return Block(shapes, width, height, _first_overflow(blocks) or (column if used > height + SLACK else None))


def _row(row: Box, room: Room) -> Block:
    gap, boxes, valign = row.element.gap, row.children, row.element.valign or "middle"

    def laid(box: Box, width: float, hug: bool, tall: float | None = room.height) -> Block:
        height = box.element.height.of(room.height or 0) if box.element.height else tall
        return _arrange(box, Room(max(0, width), height, hug, room.squeeze, valign))

    given = [box.element.width.of(room.width) if box.element.width else 0 for box in boxes]
    left = room.width - sum(given) - gap * max(0, len(boxes) - 1)
    grows = [0 if room.hug else box.element.grow for box in boxes]
    placed: dict[int, Block] = {}
    # Text goes last, so that it wraps in what the pictures leave.
    for index in sorted((index for index, grow in enumerate(grows) if not grow), key=lambda i: _has_text(boxes[i])):
        hug = boxes[index].element.width is None
        placed[index] = laid(boxes[index], left if hug else given[index], hug)
        left -= placed[index].width if hug else 0
    for index, grow in enumerate(grows):
        if grow:
            placed[index] = laid(boxes[index], given[index] + max(0, left) * grow / sum(grows), False)
    height = max((block.height for block in placed.values()), default=0) if room.height is None else room.height
    blocks = [
        laid(box, placed[index].width, False, height) if box.element.kind == "shape" else placed[index]
        for index, box in enumerate(boxes)
    ]
    width = room.width - max(0, left) if room.hug else room.width
    lefts = _starts([block.width for block in blocks], gap, width, row.pen.align)
    shapes = [
        Group(block.shapes, x, offset(height - block.height, valign)) for block, x in zip(blocks, lefts, strict=True)
    ]
    too_small = left < -SLACK or any(block.height > height + SLACK for block in blocks)
    return Block(shapes, width, height, _first_overflow(blocks) or (row if too_small else None))


def _grid(grid: Box, room: Room) -> Block:
    """Equal cells, in reading order. Without `columns`, as many as make the cells largest."""
    gap, boxes = grid.element.gap, grid.children

    def cell(columns: int) -> tuple[float, float]:
        rows = math.ceil(len(boxes) / columns)
        width = (room.width + gap) / columns - gap
        return width, width if room.height is None else (room.height + gap) / rows - gap

    if not boxes:
        return Block((), room.width, room.height or 0)
    square = room.height is not None
    columns = grid.element.columns or (
        max(range(1, len(boxes) + 1), key=lambda n: min(cell(n))) if square else len(boxes)
    )
    width, height = (max(0, side) for side in cell(columns))
    if room.height is None:
        height = max(_lowest_point(box, room._replace(width=width)) for box in boxes) or width
    blocks = [_arrange(box, Room(width, height, False, room.squeeze, "middle")) for box in boxes]
    shapes = [
        Group(block.shapes, index % columns * (width + gap), index // columns * (height + gap))
        for index, block in enumerate(blocks)
    ]
    return Block(shapes, room.width, math.ceil(len(boxes) / columns) * (height + gap) - gap, _first_overflow(blocks))
