"""Another layout's elements, as a group. The colours of the layout that uses it come first."""

from kitgen.render.face.boxes import Context
from kitgen.render.face.element import Box
from kitgen.render.face.elements.group import GroupElement
from kitgen.schema.kinds import Word


class UseElement(GroupElement):
    takes = Word()

    def put(self, box: Box, context: Context) -> bool:
        used = context.filling.tools.layout(context.text(self.value, self.place), self.place, context.filling.scale)
        box.children = context._replace(palette=context.palette.over(used.palette)).boxes(used.elements, box.pen)
        return True


KIND = UseElement
