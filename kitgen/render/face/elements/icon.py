"""A file of `icons/` by its name; of several names, the first that has one."""

from kitgen.model import GameError, error
from kitgen.model.spelling import hint
from kitgen.render.face.boxes import Context
from kitgen.render.face.element import Box, Laid, Room
from kitgen.render.face.elements.picture import PictureElement
from kitgen.render.face.settings import OneOrMore
from kitgen.render.pictures import Picture
from kitgen.render.shapes import MM_PER_POINT
from kitgen.schema.kinds import Word

_EMS = 1.3  # its height where it has no size


class IconElement(PictureElement):
    takes = OneOrMore(Word())

    def find(self, context: Context) -> Picture | None:
        edition = context.filling.tools.edition
        names = [context.text(name, self.place) for name in self.value]
        place = context.typed_at(self.value[0], self.place)
        icon = next(filter(None, (edition.pictures.icon(name, place) for name in names)), None)
        if icon is None and not self.optional and (typed := next(filter(None, names), "")):
            raise GameError(error("unknown-icon", place, typed=typed, hint=hint(typed, edition.library.icons)))
        return icon

    def draw(self, box: Box, room: Room) -> Laid:
        if room.height is None and self.width is None:
            room = room._replace(height=box.pen.size * room.squeeze * _EMS * MM_PER_POINT)
        return super().draw(box, room)


KIND = IconElement
