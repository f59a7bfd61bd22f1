"""The first letters of a name, as large as their box allows: an emblem for what has no picture."""

from collections.abc import Iterator
from typing import ClassVar

from kitgen.render.face.boxes import Context
from kitgen.render.face.element import Box, Element, Laid, Room
from kitgen.render.shapes import MM_PER_POINT, Ellipse
from kitgen.schema.kinds import Whole, Word


class MonogramElement(Element):
    """An ornament, so it is no part of what the face says, and may be smaller than any text."""

    takes = Word()
    settings: ClassVar = {"letters": Whole(1, 8), "unless-icon": Word()}
    paints_itself = True
    letters, unless_icon = 1, ""

    def put(self, box: Box, context: Context) -> bool:
        edition = context.filling.tools.edition
        if context.text(self.unless_icon, self.place) in edition.library.icons:
            return False
        name = context.text(self.value, self.place)
        box.text = (
            name if len(name) <= self.letters else "".join(filter(str.isalnum, name))[: self.letters].capitalize()
        )
        box.copy = edition.setter.measure(box.text, box.pen)
        return bool(box.text)

    def says(self, box: Box) -> Iterator[str]:
        return iter(())

    def draw(self, box: Box, room: Room) -> Laid:
        assert box.copy is not None
        side = room.width if room.height is None else min(room.width, room.height)
        width, height = side if room.hug else room.width, room.height or side
        (line,) = box.copy.broken(float("inf"), box.pen.size).lines
        em = 0.9 * side / (1 + line[1] ** 2) ** 0.5  # their corners lie within the circle
        pen = box.pen._replace(size=max(0.1, round(em / MM_PER_POINT, 2)), align="center", leading=1)
        disc = Ellipse((width - side) / 2, (height - side) / 2, side, side, box.paint) if box.paint else None
        ground = [disc] if disc and (self.fill or self.stroke) else []
        return Laid([*ground, *box.copy.draw(line, pen, width, (height - em) / 2)], width, height)


KIND = MonogramElement
