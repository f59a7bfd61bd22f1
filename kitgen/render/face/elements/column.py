"""Elements one under another."""

from typing import ClassVar

from kitgen.render.face.element import Box, Element, Laid, Room
from kitgen.render.face.geometry import SLACK, arrange, first_overflow, offset, squeezed, starts
from kitgen.render.face.settings import Measure
from kitgen.render.shapes import Group


class ColumnElement(Element):
    settings: ClassVar = {"gap": Measure(-100, 100)}
    gap = 0.0

    def draw(self, box: Box, room: Room) -> Laid:
        return squeezed(self._flow, box, room, bounded=room.height is not None)

    def _flow(self, column: Box, room: Room) -> Laid:
        gap, boxes = self.gap, column.children

        def laid(box: Box, more: float | None = None) -> Laid:
            element = box.element
            height = element.height.of(room.height or 0) if element.height else None
            height = height if more is None else (height or 0) + more
            width = element.width.of(room.width) if element.width else room.width
            return arrange(box, Room(width, height, room.hug and not element.width, room.squeeze))

        grows = [box.element.grow if room.height is not None else 0 for box in boxes]
        fixed = [None if grow else laid(box) for box, grow in zip(boxes, grows, strict=True)]
        least = [box.element.height.of(room.height or 0) if box.element.height else 0 for box in boxes]
        used = sum(block.height if block else low for block, low in zip(fixed, least, strict=True))
        used += gap * max(0, len(boxes) - 1)
        height = used if room.height is None else room.height
        spare = max(0, height - used) / (sum(grows) or 1)
        blocks = [block or laid(box, spare * grow) for box, block, grow in zip(boxes, fixed, grows, strict=True)]
        width = max((block.width for block in blocks), default=0) if room.hug else room.width
        tops = starts([block.height for block in blocks], gap, height, self.valign or room.valign)
        shapes = [
            Group(block.shapes, offset(width - block.width, column.pen.align), top)
            for block, top in zip(blocks, tops, strict=True)
        ]
        return Laid(shapes, width, height, first_overflow(blocks) or (column if used > height + SLACK else None))


KIND = ColumnElement
