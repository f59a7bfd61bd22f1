"""Elements placed freely in a box."""

from kitgen.render.face.element import Box, Element, Laid, Room
from kitgen.render.face.geometry import free


class GroupElement(Element):
    def draw(self, box: Box, room: Room) -> Laid:
        return free(box.children, room)


KIND = GroupElement
