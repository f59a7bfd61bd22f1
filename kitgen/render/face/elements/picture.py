"""A picture file: whole and in proportion, unless it is to fill its box."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import ClassVar

from kitgen.model import GameError, error, warning
from kitgen.render.face.boxes import Context
from kitgen.render.face.crop import Crop
from kitgen.render.face.element import Box, Element, Laid, Room
from kitgen.render.face.geometry import offset
from kitgen.render.pictures import Picture
from kitgen.render.shapes import Art, Group, Rect, Shape
from kitgen.schema.kinds import Choice, Flag, Kind, Word

_THE_CARDS = ("{picture}", "{slot.picture}")
_LEAST_KEPT = 0.33  # of a picture that `fit: auto` crops


class PictureElement(Element):
    takes: ClassVar[Kind] = Word()
    settings: ClassVar[Mapping[str, Kind]] = {"fit": Choice("fit", "fill", "auto"), "optional": Flag()}
    fit, optional = "fit", False

    def put(self, box: Box, context: Context) -> bool:
        box.picture = self.find(context)
        context.filling.content.append(box.picture.digest if box.picture else "")
        if box.picture and self.value in _THE_CARDS and context.filling.crop:
            box.crop = context.filling.crop
            context.filling.content.append(str(tuple(box.crop)))
        return box.picture is not None

    def find(self, context: Context) -> Picture | None:
        edition = context.filling.tools.edition
        name = context.text(self.value, self.place)
        if not name:
            return None
        place = context.typed_at(self.value, self.place)
        if pasted := edition.library.pasted(name, place):
            return edition.pictures.held(pasted, name, place)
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
        fills = self._fills(box, width / aspect, height)
        high = max(height, width / aspect) if fills else min(height, width / aspect)
        if high <= 0:
            return Laid((), width, height)
        if fills and box.crop:
            high *= box.crop.zoom
            x, y = _centred(box.crop.across, high * aspect, width), _centred(box.crop.down, high, height)
        else:
            x = offset(width - high * aspect, self.pen.get("align", "center"))
            y = offset(height - high, self.valign or "middle")
            if self.fit == "auto" and fills and not self.valign:
                y /= 4  # heads are near the top
        shape = self.placed(box, Rect(x, y, high * aspect, high))
        if fills:
            shape = Group((shape,), clip=Rect(0, 0, width, height, radius=self.radius))
        return Laid((shape,), width, height)

    def _fills(self, box: Box, high: float, height: float) -> bool:
        """`high` is the picture at the box's width."""
        if box.crop:
            return bool(box.crop.zoom)
        if self.fit == "auto":
            return min(high, height) >= _LEAST_KEPT * max(high, height) and not (box.picture and box.picture.cut_out)
        return self.fit == "fill"

    def placed(self, box: Box, at: Rect) -> Shape:
        assert box.picture is not None
        return Art(box.picture, *at[:4], box.pen.colour, box.wash)

    def bleed(self, box: Box, at: Rect, past: Rect) -> Iterator[Shape]:
        if box.picture and self._fills(box, at.width * box.picture.height / box.picture.width, at.height):
            larger = replace(box, crop=box.crop or (Crop() if self.fit == "auto" else None))
            yield Group(self.draw(larger, Room(past.width, past.height)).shapes, past.x, past.y)
        else:
            yield from super().bleed(box, at, past)


def _centred(share: float, length: float, room: float) -> float:
    return min(0, max(room - length, room / 2 - share * length))


KIND = PictureElement
