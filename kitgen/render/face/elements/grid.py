"""Elements in equal cells, in reading order. Without `columns`, as many as make the cells largest."""

import math
from typing import ClassVar

from kitgen.render.face.element import Box, Element, Laid, Room
from kitgen.render.face.geometry import arrange, first_overflow, lowest_point, squeezed
from kitgen.render.face.settings import Measure
from kitgen.render.shapes import Group
from kitgen.schema.kinds import Whole


class GridElement(Element):
    settings: ClassVar = {"gap": Measure(-100, 100), "columns": Whole(1, 100)}
    gap, columns = 0.0, 0

    def draw(self, box: Box, room: Room) -> Laid:
        return squeezed(self._flow, box, room, bounded=room.height is not None)

    def _flow(self, grid: Box, room: Room) -> Laid:
        gap, boxes = self.gap, grid.children

        def cell(columns: int) -> tuple[float, float]:
            rows = math.ceil(len(boxes) / columns)
            width = (room.width + gap) / columns - gap
            return width, width if room.height is None else (room.height + gap) / rows - gap

        if not boxes:
            return Laid((), room.width, room.height or 0)
        square = room.height is not None
        columns = self.columns or (max(range(1, len(boxes) + 1), key=lambda n: min(cell(n))) if square else len(boxes))
        width, height = (max(0, side) for side in cell(columns))
        if room.height is None:
            height = max(lowest_point(box, room._replace(width=width)) for box in boxes) or width
        blocks = [arrange(box, Room(width, height, False, room.squeeze, "middle")) for box in boxes]
        shapes = [
            Group(block.shapes, index % columns * (width + gap), index // columns * (height + gap))
            for index, block in enumerate(blocks)
        ]
        return Laid(shapes, room.width, math.ceil(len(boxes) / columns) * (height + gap) - gap, first_overflow(blocks))


KIND = GridElement
