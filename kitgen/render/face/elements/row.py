"""Elements side by side."""

from collections.abc import Iterator
from typing import ClassVar

from kitgen.render.face.element import Box, Element, Laid, Room
from kitgen.render.face.geometry import SLACK, arrange, first_overflow, has_text, offset, squeezed, starts
from kitgen.render.face.settings import Measure
from kitgen.render.shapes import Group


class RowElement(Element):
    settings: ClassVar = {"gap": Measure(-100, 100)}
    gap = 0.0

    def says(self, box: Box) -> Iterator[str]:
        lines = list(super().says(box))
        return iter([" ".join(lines)] if 0 < len(lines) <= len(box.children) else lines)

    def draw(self, box: Box, room: Room) -> Laid:
        return squeezed(self._flow, box, room, bounded=True)

    def _flow(self, row: Box, room: Room) -> Laid:
        gap, boxes, valign = self.gap, row.children, self.valign or "middle"

        def laid(box: Box, width: float, hug: bool, tall: float | None = room.height) -> Laid:
            height = box.element.height.of(room.height or 0) if box.element.height else tall
            return arrange(box, Room(max(0, width), height, hug, room.squeeze, valign))

        given = [box.element.width.of(room.width) if box.element.width else 0 for box in boxes]
        left = room.width - sum(given) - gap * max(0, len(boxes) - 1)
        grows = [0 if room.hug else box.element.grow for box in boxes]
        placed: dict[int, Laid] = {}
        # Text goes last, so that it wraps in what the pictures leave.
        for index in sorted((index for index, grow in enumerate(grows) if not grow), key=lambda i: has_text(boxes[i])):
            hug = boxes[index].element.width is None
            placed[index] = laid(boxes[index], left if hug else given[index], hug)
            left -= placed[index].width if hug else 0
        for index, grow in enumerate(grows):
            if grow:
                placed[index] = laid(boxes[index], given[index] + max(0, left) * grow / sum(grows), False)
        height = max((block.height for block in placed.values()), default=0) if room.height is None else room.height
        blocks = [
            laid(box, placed[index].width, False, height) if box.element.paints_itself else placed[index]
            for index, box in enumerate(boxes)
        ]
        width = room.width - max(0, left) if room.hug else room.width
        lefts = starts([block.width for block in blocks], gap, width, row.pen.align)
        shapes = [
            Group(block.shapes, x, offset(height - block.height, valign))
            for block, x in zip(blocks, lefts, strict=True)
        ]
        too_small = left < -SLACK or any(block.height > height + SLACK for block in blocks)
        return Laid(shapes, width, height, first_overflow(blocks) or (row if too_small else None))


KIND = RowElement
