"""A picture of a card, or of a deck's back."""

from kitgen.model import GameError, error
from kitgen.render.bulk import shapes_in
from kitgen.render.face.boxes import Context
from kitgen.render.face.element import Box
from kitgen.render.face.elements.picture import PictureElement
from kitgen.render.shapes import Rect, Shape
from kitgen.schema.kinds import Choice, Word

MOST_SHAPES_SHOWN = 100_000  # on the other cards that a face shows, and on those that they show


class CardElement(PictureElement):
    takes, settings = Word(), {"side": Choice("front", "back")}
    side = "front"

    def put(self, box: Box, context: Context) -> bool:
        filling = context.filling
        value = context.scope.lookup(self.value.strip("{}"))[0] if self.value.startswith("{") else None
        name = getattr(value, "key", None) or getattr(value, "id", None) or context.text(self.value, self.place)
        box.face = filling.tools.face_of(name, self.side, self.place)
        filling.content.append(box.face.content)
        filling.shapes_shown += shapes_in(box.face.shapes, MOST_SHAPES_SHOWN)
        if filling.shapes_shown > MOST_SHAPES_SHOWN:
            raise GameError(error("cards-in-cards", self.place))
        return True

    def placed(self, box: Box, at: Rect) -> Shape:
        assert box.face is not None
        return box.face.pictured(at.x, at.y, at.height / box.face.size.height)


KIND = CardElement
