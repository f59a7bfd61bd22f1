"""Words, shrunk until they fit."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from kitgen.model.text import HANGUL
from kitgen.render.face.boxes import Context
from kitgen.render.face.element import Box, Element, Laid, Room
from kitgen.render.face.geometry import SLACK, offset
from kitgen.render.face.settings import Colour, Measure
from kitgen.render.shapes import MM_PER_POINT, Group, Paint
from kitgen.render.type.markup import plain
from kitgen.schema.kinds import Kind, Prose, Whole

KOREAN_FLOOR, LATIN_FLOOR = 8.0, 6.5
_SHRINK_STEP = 0.95
_LONGEST_REAL_WORD = 24  # a longer one is broken rather than shrunk for
OUTLINE: Mapping[str, Kind] = {"outline": Colour(), "outline-width": Measure(0, 10)}


class TextElement(Element):
    takes: ClassVar[Kind] = Prose()
    settings: ClassVar[Mapping[str, Kind]] = {"lines": Whole(1, 100), **OUTLINE}
    lines, outline_width = 0, 0.3
    outline: Mapping[str, str] | None = None

    def put(self, box: Box, context: Context) -> bool:
        box.text = self.words(context).strip()
        if box.text:
            box.copy = context.filling.tools.edition.setter.measure(box.text, box.pen)
        context.filling.content.append(box.text)
        self.put_outline(box, context)
        return bool(box.text)

    def put_outline(self, box: Box, context: Context) -> None:
        if self.outline and (colour := context.colour(self.outline, self.source.find("outline").place)):
            box.outline = Paint(None, colour, 2 * self.outline_width)  # the letter covers half of it

    def words(self, context: Context) -> str:
        return context.text(self.value.get(context.scope.lang), self.place)

    def says(self, box: Box) -> Iterator[str]:
        return filter(None, plain(box.text, stars=box.pen.stars).splitlines())

    def least_size(self, box: Box) -> float:
        return KOREAN_FLOOR if HANGUL.search(box.text) else LATIN_FLOOR

    def draw(self, box: Box, room: Room) -> Laid:
        assert box.copy is not None
        pen = box.pen
        floor = max(self.least_size(box), pen.min_size)
        size = max(floor, pen.size * room.squeeze)
        while True:
            lines, split = box.copy.broken(max(room.width, SLACK), size)
            height = len(lines) * size * pen.leading * MM_PER_POINT
            widest = max(line.width for line in lines) * size * MM_PER_POINT
            fits = (room.height is None or height <= room.height + SLACK) and not 0 < self.lines < len(lines)
            fits = fits and widest <= room.width + SLACK
            if size <= floor or (fits and not 0 < split <= _LONGEST_REAL_WORD):
                break
            size = max(floor, round(size * _SHRINK_STEP, 2))
        if pen.balance and pen.align == "center" and fits and len(lines) > len(box.copy.paragraphs):
            lines = box.copy.balanced(room.width, size)
        if size != pen.size:
            pen = pen._replace(size=size)
        width = widest if room.hug else room.width
        top = offset((room.height or height) - height, self.valign or room.valign)
        step = pen.line_height
        shapes = [
            shape for row, line in enumerate(lines) for shape in box.copy.draw(line, pen, width, top + row * step)
        ]
        if box.outline:
            shapes = [Group((shape,), outline=box.outline) for shape in shapes]
        return Laid(shapes, width, height if room.height is None else room.height, None if fits else box)


KIND = TextElement
