"""The id line. Its revision is added once the whole face is filled."""

from collections.abc import Iterator

from kitgen.render.face.boxes import Context
from kitgen.render.face.element import Box
from kitgen.render.face.elements.text import OUTLINE, TextElement
from kitgen.schema.kinds import Word

_FLOOR = 2.5
_MOST_LETTERS = 26


class StampElement(TextElement):
    takes, settings = Word(), OUTLINE
    lines = 1

    def put(self, box: Box, context: Context) -> bool:
        typed = context.text(self.value, self.place)
        box.text = typed if len(typed) <= _MOST_LETTERS else typed[: _MOST_LETTERS - 1] + "…"
        context.filling.stamps.append(box)
        self.put_outline(box, context)
        return True

    def says(self, box: Box) -> Iterator[str]:
        return iter(())

    def least_size(self, box: Box) -> float:
        return _FLOOR


KIND = StampElement
