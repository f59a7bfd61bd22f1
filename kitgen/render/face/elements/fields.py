"""A line for each field of the designer's own."""

from kitgen.render.face.boxes import Context
from kitgen.render.face.elements.text import OUTLINE, TextElement
from kitgen.schema.kinds import Choice


class FieldsElement(TextElement):
    takes, settings = Choice("own"), OUTLINE

    def words(self, context: Context) -> str:
        context.filling.shows_fields = True
        return "\n".join(context.filling.own_fields)


KIND = FieldsElement
