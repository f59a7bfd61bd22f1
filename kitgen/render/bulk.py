"""How much there is to paint."""

from collections.abc import Sequence

from kitgen.render.shapes import Face, Group, Line, Run, Shape

MOST_DEPTH = 100  # painting recurses
_LETTERS_A_SHAPE = 20


def shapes_in(shapes: Sequence[Shape], most: int) -> int:
    """A face counts each time that it is shown. Counting stops once it is past `most`, as too deep a nest is."""
    count, pending = 0, [(shapes, 0)]
    while pending and count <= most:
        inside, depth = pending.pop()
        if depth > MOST_DEPTH:
            return most + 1
        for shape in inside:
            count += 1
            if isinstance(shape, Group | Face):
                pending.append((shape.shapes, depth + 1))
            elif type(shape) is Line:
                count += len(shape.points) // 4
            elif type(shape) is Run:
                count += len(shape.text) // _LETTERS_A_SHAPE
    return count
