"""Boxes that hold no others, drawn into the room that they are given."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.model.text import HANGUL
from kitgen.render.face.boxes import Box
from kitgen.render.shapes import MM_PER_POINT, Art, Ellipse, Group, Line, Paint, Rect, Shape

KOREAN_FLOOR, LATIN_FLOOR, STAMP_FLOOR = 8.0, 6.5, 2.5
SLACK = 0.01
_SHRINK_STEP = 0.95
_LONGEST_REAL_WORD = 24  # a longer one is broken rather than shrunk for
_ICON_EMS = 1.3
_SHARE = {"center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Room(NamedTuple):
    width: float
    height: float | None  # None: as tall as the content
    hug: bool = False  # as wide as the content, up to `width`
    squeeze: float = 1  # of type sizes, so that a column's texts shrink together
    valign: str = "top"


class Block(NamedTuple):
    shapes: Sequence[Shape]
    width: float
    height: float
    overflow: Box | None = None  # a box that didn't fit


def offset(spare: float, alignment: str) -> float:
    return spare * _SHARE.get(alignment, 0)


def text_block(box: Box, room: Room) -> Block:
    assert box.copy is not None
    pen, element = box.pen, box.element
    floor = STAMP_FLOOR if element.kind == "stamp" else KOREAN_FLOOR if HANGUL.search(box.text) else LATIN_FLOOR
    floor = max(floor, pen.min_size)
    size = max(floor, pen.size * room.squeeze)
    most_lines = 1 if element.kind == "stamp" else element.lines
    while True:
        lines, split = box.copy.broken(max(room.width, SLACK), size)
        height = len(lines) * size * pen.leading * MM_PER_POINT
        widest = max(width for _, width in lines) * size * MM_PER_POINT
        fits = (room.height is None or height <= room.height + SLACK) and not 0 < most_lines < len(lines)
        fits = fits and widest <= room.width + SLACK
        if size <= floor or (fits and not 0 < split <= _LONGEST_REAL_WORD):
            break
        size = max(floor, round(size * _SHRINK_STEP, 2))
    if size != pen.size:
        pen = pen._replace(size=size)
    width = widest if room.hug else room.width
    top = offset((room.height or height) - height, element.valign or room.valign)
    step = pen.line_height
    shapes = [shape for row, line in enumerate(lines) for shape in box.copy.draw(line, pen, width, top + row * step)]
    return Block(shapes, width, height if room.height is None else room.height, None if fits else box)


def picture_block(box: Box, room: Room) -> Block:
    """An icon, a picture or a card: whole and in proportion, unless it is to fill its box."""
    source = box.face.size if box.face else box.picture
    assert source is not None
    aspect, element = source.width / source.height, box.element
    height = room.height
    if height is None:
        as_letter = element.kind == "icon" and element.width is None
        height = box.pen.size * room.squeeze * _ICON_EMS * MM_PER_POINT if as_letter else room.width / aspect
    width = min(room.width, height * aspect) if room.hug else room.width
    high = (max if element.fit == "fill" else min)(height, width / aspect)
    if high <= 0:
        return Block((), width, height)
    x = offset(width - high * aspect, element.pen.get("align", "center"))
    y = offset(height - high, element.valign or "middle")
    if box.face:
        return Block((box.face.pictured(x, y, high / source.height),), width, height)
    assert box.picture is not None
    art: Shape = Art(box.picture, x, y, high * aspect, high, box.pen.colour, box.wash)
    if element.fit == "fill":
        art = Group((art,), clip=Rect(0, 0, width, height, radius=element.radius))
    return Block((art,), width, height)


def shape_block(box: Box, room: Room) -> Block:
    element, paint = box.element, box.paint or Paint()
    is_line = element.value == "line"
    height = room.height if room.height is not None else element.line if is_line else 0
    width = (element.line if is_line else min(room.width, height)) if room.hug else room.width
    points = [(point[0] * width / 100, point[-1] * height / 100) for point in element.points]
    shape: Shape
    if element.value == "ellipse":
        shape = Ellipse(0, 0, width, height, paint)
    elif element.value == "rect":
        shape = Rect(0, 0, width, height, paint, element.radius)
    elif is_line:
        along = [(0, height / 2), (width, height / 2)] if width >= height else [(width / 2, 0), (width / 2, height)]
        shape = Line(points or along, paint._replace(fill=None, stroke=paint.stroke or paint.fill))
    else:
        points = points or [(width / 2, 0), (width, height / 2), (width / 2, height), (0, height / 2)]
        shape = Line([*points, points[0]], paint)
    return Block((shape,), width, height)
