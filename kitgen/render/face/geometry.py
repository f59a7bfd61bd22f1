"""Where each box lies: freely in a group, or one after another in a row, a column or a grid."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from kitgen.model import Size
from kitgen.render.face.element import Box, Element, Laid, Room
from kitgen.render.face.settings import Length
from kitgen.render.shapes import MOST_BLEED, Group, Rect, Shape, turned

SLACK = 0.01
_SHARE = {"center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SQUEEZES = (1, 0.95, 0.9, 0.85, 0.8, 0.72, 0.62, 0.5, 0.3, 0.01)
_TIGHTEST = _SQUEEZES[-1]


def arrange_face(boxes: Sequence[Box], size: Size) -> Laid:
    return free(boxes, Room(size.width, size.height), is_face=True)


def arrange(box: Box, room: Room) -> Laid:
    element = box.element
    if not element.rotate:
        return _framed(box, room)
    if element.rotate % 180 == 90 and room.height is not None:
        block = _framed(box, room._replace(width=room.height, height=room.width, hug=False))
        width, height = room.width, room.height
    else:
        block = _framed(box, room)
        width, height = block.width, block.height
    upright = turned(block.shapes, Size(block.width, block.height), (width / 2, height / 2), element.rotate)
    return Laid((upright,), width, height, block.overflow)


def _framed(box: Box, room: Room) -> Laid:
    """The content inside its padding, over the box's own fill."""
    element = box.element
    down, across = element.padding[0], element.padding[-1]
    if down or across:
        height = None if room.height is None else max(0, room.height - 2 * down)
        inner = element.draw(box, room._replace(width=max(0, room.width - 2 * across), height=height))
        block = Laid((Group(inner.shapes, across, down),), inner.width + 2 * across, inner.height + 2 * down, inner[3])
    else:
        block = element.draw(box, room)
    if box.paint is None or element.paints_itself:
        return block
    ground = Rect(0, 0, block.width, block.height, box.paint, element.radius)
    return block._replace(shapes=(*block.shapes, ground) if box.paint.fill is None else (ground, *block.shapes))


def _span(start: Length | None, end: Length | None, extent: Length | None, whole: float) -> tuple[float, float]:
    """Where a box starts and how long it is. With a length and neither edge, it is centred."""
    before, after = start.of(whole) if start else 0, end.of(whole) if end else 0
    if extent is None:
        return before, max(0, whole - before - after)
    length = extent.of(whole)
    return before if start else whole - after - length if end else (whole - length) / 2, length


@lru_cache(maxsize=1024)
def _spans(element: Element, width: float, height: float) -> tuple[float, float, float, float]:
    across = _span(element.left, element.right, element.width, width)
    return *across, *_span(element.top, element.bottom, element.height, height)


def free(boxes: Sequence[Box], room: Room, *, is_face: bool = False) -> Laid:
    if room.hug and room.height is not None:
        room = room._replace(width=min(room.width, room.height))
    whole = room.height
    if whole is None:
        whole = max((lowest_point(box, room) for box in boxes), default=0)
    shapes: list[Shape] = []
    overflow = None
    for box in boxes:
        element = box.element
        x, width, y, height = _spans(element, room.width, whole)
        if box.repetition:
            x += box.repetition * element.step[0]
            y += box.repetition * (element.step[1] if len(element.step) > 1 else 0)
        block = arrange(box, Room(width, height, squeeze=room.squeeze))
        overflow = overflow or block.overflow
        margins = (x, y, room.width - x - width, whole - y - height)
        if min(margins) < -SLACK and has_text(box):
            overflow = overflow or box
        if is_face and min(margins) <= SLACK:
            shapes += _bleed(box, Rect(x, y, width, height), margins)
        shapes.append(Group(block.shapes, x, y))
    return Laid(shapes, room.width, whole, overflow)


def lowest_point(box: Box, room: Room) -> float:
    element = box.element
    width = _span(element.left, element.right, element.width, room.width)[1]
    height = element.height.mm if element.height else arrange(box, Room(width, None, squeeze=room.squeeze)).height
    return height + sum(edge.mm for edge in (element.top, element.bottom) if edge)


def has_text(box: Box) -> bool:
    return box.copy is not None or any(map(has_text, box.children))


def _bleed(box: Box, at: Rect, margins: Sequence[float]) -> Iterator[Shape]:
    """Colour or a filling picture that reaches the cut goes on past it, so that a slip of the knife shows no white."""
    left, top, right, bottom = (MOST_BLEED if margin <= SLACK else 0 for margin in margins)
    x, y, width, height = at.x - left, at.y - top, at.width + left + right, at.height + top + bottom
    if not (box.element.rotate % 180 or box.element.radius):
        yield from box.element.bleed(box, at, Rect(x, y, width, height))


def starts(lengths: Sequence[float], gap: float, whole: float, alignment: str) -> Iterator[float]:
    spare = whole - sum(lengths) - gap * (len(lengths) - 1)
    if alignment == "spread" and len(lengths) > 1:
        gap += spare / (len(lengths) - 1)
    at = offset(spare, alignment)
    for length in lengths:
        yield at
        at += length + gap


def first_overflow(blocks: Sequence[Laid]) -> Box | None:
    return next((block.overflow for block in blocks if block.overflow), None)


def offset(spare: float, alignment: str) -> float:
    return spare * _SHARE.get(alignment, 0)


def squeezed(flow: Callable[[Box, Room], Laid], box: Box, room: Room, *, bounded: bool) -> Laid:
    """A row, column or grid, its texts shrunk together as far as they must be."""
    block = flow(box, room)
    # Only the outermost box that is short of room searches, or nested ones would multiply the tries.
    if block.overflow and room.squeeze == 1 and bounded:
        tightest = flow(box, room._replace(squeeze=_TIGHTEST))
        if tightest.overflow:
            return tightest
        tries = (flow(box, room._replace(squeeze=squeeze)) for squeeze in _SQUEEZES[1:-1])
        return next((tried for tried in tries if not tried.overflow), tightest)
    return block
