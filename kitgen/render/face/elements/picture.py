"""A picture file: whole and in proportion, unless it is to fill its box."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from kitgen.model import GameError, error, warning
from kitgen.render.face.boxes import Context
from kitgen.render.face.element import Box, Element, Laid, Room
from kitgen.render.face.geometry import offset
from kitgen.render.pictures import Picture
from kitgen.render.shapes import Art, Group, Rect, Shape
from kitgen.schema.kinds import Choice, Flag, Kind, Word


class PictureElement(Element):
    takes: ClassVar[Kind] = Word()
    settings: ClassVar[Mapping[str, Kind]] = {"fit": Choice("fit", "fill"), "optional": Flag()}
    fit, optional = "fit", False

    def put(self, box: Box, context: Context) -> bool:
        box.picture = self.find(context)
        context.filling.content.append(box.picture.digest if box.picture else "")
        return box.picture is not None

    def find(self, context: Context) -> Picture | None:
        edition = context.filling.tools.edition
        name = context.text(self.value, self.place)
        if not name:
            return None
        place = context.typed_at(self.value, self.place)
        if path := edition.library.picture(name, place):
            return edition.pictures.at(path, place)
        if not self.optional:
            raise GameError(error("missing-picture", place, typed=name))
        edition.report(warning("missing-picture", place, typed=name))
        return None

    def draw(self, box: Box, room: Room) -> Laid:
        source = box.face.size if box.face else box.picture
        assert source is not None
        aspect = source.width / source.height
        height = room.width / aspect if room.height is None else room.height
        width = min(room.width, height * aspect) if room.hug else room.width
        high = (max if self.fit == "fill" else min)(height, width / aspect)
        if high <= 0:
            return Laid((), width, height)
        x = offset(width - high * aspect, self.pen.get("align", "center"))
        shape = self.placed(box, Rect(x, offset(height - high, self.valign or "middle"), high * aspect, high))
        if self.fit == "fill":
            shape = Group((shape,), clip=Rect(0, 0, width, height, radius=self.radius))
        return Laid((shape,), width, height)

    def placed(self, box: Box, at: Rect) -> Shape:
        assert box.picture is not None
        return Art(box.picture, *at[:4], box.pen.colour, box.wash)

    def bleed(self, box: Box, room: Room) -> Sequence[Shape]:
        return self.draw(box, room).shapes if self.fit == "fill" else super().bleed(box, room)


KIND = PictureElement
