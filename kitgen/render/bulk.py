"""How much there is to paint."""

from collections.abc import Sequence

from kitgen.render.shapes import Face, Group, Line, Run, Shape

_LETTERS_A_SHAPE = 20


def shapes_in(shapes: Sequence[Shape], most: int) -> int:
    """A face counts each time that it is shown. Counting stops once it is past `most`."""
    count, pending = 0, [shapes]
    while pending and count <= most:
        for shape in pending.pop():
            count += 1
            if isinstance(shape, Group | Face):
                pending.append(shape.shapes)
            elif type(shape) is Line:
                count += len(shape.points) // 4
            elif type(shape) is Run:
                count += len(shape.text) // _LETTERS_A_SHAPE
    return count
