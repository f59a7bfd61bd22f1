"""A rectangle, an ellipse, a line or a polygon."""

from collections.abc import Iterator
from functools import lru_cache

from kitgen.render.face.boxes import Context
from kitgen.render.face.element import Box, Element, Laid, Room
from kitgen.render.face.settings import OneOrMore
from kitgen.render.shapes import Ellipse, Gradient, Line, Paint, Rect, Shape
from kitgen.schema.kinds import Choice, Number
from kitgen.schema.records import ListOf


class ShapeElement(Element):
    takes, settings = Choice("rect", "ellipse", "line", "polygon"), {"points": ListOf(OneOrMore(Number()))}
    paints_itself = True
    points: tuple[tuple[float, ...], ...] = ()

    def put(self, box: Box, context: Context) -> bool:
        if self.repeat:
            context.filling.content.append(self.value)  # a row of pips is a number too
        return True

    def bleed(self, box: Box, at: Rect, past: Rect) -> Iterator[Shape]:
        return super().bleed(box, at, past) if self.value == "rect" else iter(())

    def draw(self, box: Box, room: Room) -> Laid:
        return _drawn(self, box.paint or Paint(), room)

    def drawn(self, paint: Paint, room: Room) -> Laid:
        is_line = self.value == "line"
        height = room.height if room.height is not None else self.line if is_line else 0
        width = (self.line if is_line else min(room.width, height)) if room.hug else room.width
        points = [(point[0] * width / 100, point[-1] * height / 100) for point in self.points]
        shape: Shape
        if self.value == "ellipse":
            shape = Ellipse(0, 0, width, height, paint)
        elif self.value == "rect":
            shape = Rect(0, 0, width, height, paint, self.radius)
        elif is_line:
            along = [(0, height / 2), (width, height / 2)] if width >= height else [(width / 2, 0), (width / 2, height)]
            colour = paint.fill.colours[0] if isinstance(paint.fill, Gradient) else paint.fill
            shape = Line(tuple(points or along), paint._replace(fill=None, stroke=paint.stroke or colour))
        else:
            points = points or [(width / 2, 0), (width, height / 2), (width / 2, height), (0, height / 2)]
            shape = Line((*points, points[0]), paint)
        return Laid((shape,), width, height)


_drawn = lru_cache(maxsize=1024)(ShapeElement.drawn)  # a frame is the same on every card
KIND = ShapeElement
