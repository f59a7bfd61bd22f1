"""What every kind of element is: read from a layout, filled for one card as a `Box`, and drawn into a `Room`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from kitgen.expr.conditions import Condition
from kitgen.model import Node
from kitgen.render.face.crop import Crop
from kitgen.render.face.settings import PEN, Length
from kitgen.render.pictures import Picture
from kitgen.render.shapes import Face, Gradient, Paint, Rect, Shape, is_see_through
from kitgen.render.type.setter import Copy, Pen
from kitgen.schema.kinds import Kind

if TYPE_CHECKING:
    from kitgen.render.face.boxes import Context


class Element:
    takes: ClassVar[Kind | None] = None  # what follows the key; None for a list of elements
    settings: ClassVar[Mapping[str, Kind]] = {}  # its own, each an attribute as the common ones are
    paints_itself: ClassVar[bool] = False  # else `fill` and `stroke` paint its box

    name: str = ""
    left: Length | None = None
    top: Length | None = None
    right: Length | None = None
    bottom: Length | None = None
    width: Length | None = None
    height: Length | None = None
    grow: float = 0
    padding: tuple[float, ...] = (0,)
    valign: str = ""
    rotate: float = 0
    show_if: tuple[Condition, ...] = ()
    repeat: str = ""
    step: tuple[float, ...] = (0,)
    color: Mapping[str, str] | None = None
    fill: Mapping[str, str] | tuple[Mapping[str, str], ...] | None = None
    fade: str = "down"
    stroke: Mapping[str, str] | None = None
    wash: Mapping[str, str] | None = None
    line: float = 0.25
    dash: float = 0
    radius: float = 0

    def __init__(self, key: str, source: Node, fields: dict[str, Any]) -> None:
        self.key, self.source, self.place, self.value = key, source, source.place, fields.pop(key)
        self.pen = {name.replace("-", "_"): item for name, item in fields.items() if name in PEN}
        for name in fields.keys() - PEN.keys():
            setattr(self, name.replace("-", "_"), fields[name])

    def put(self, box: Box, context: Context) -> bool:
        """Gives the box its content. False when there is nothing to show, so that it takes no room."""
        box.children = context.boxes(self.value, box.pen)
        return True

    def draw(self, box: Box, room: Room) -> Laid:
        raise NotImplementedError

    def bleed(self, box: Box, at: Rect, past: Rect) -> Iterator[Shape]:
        """What lies `at` the cut, run on to `past`."""
        fill = box.paint and box.paint.fill
        if isinstance(fill, str) and not is_see_through(fill):
            yield past._replace(paint=Paint(fill))
        elif fill:
            yield from _around(at, past, fill)

    def says(self, box: Box) -> Iterator[str]:
        """Its words, a line at a time."""
        return said(box.children)


@dataclass(slots=True)
class Box:
    element: Element
    pen: Pen
    paint: Paint | None
    wash: str
    repetition: int
    text: str = ""
    copy: Copy | None = None
    picture: Picture | None = None
    crop: Crop | None = None
    face: Face | None = None
    outline: Paint | None = None
    children: Sequence[Box] = ()


class Room(NamedTuple):
    width: float
    height: float | None  # None: as tall as the content
    hug: bool = False  # as wide as the content, up to `width`
    squeeze: float = 1  # of type sizes, so that a column's texts shrink together
    valign: str = "top"


class Laid(NamedTuple):
    shapes: Sequence[Shape]
    width: float
    height: float
    overflow: Box | None = None  # a box that didn't fit


def said(boxes: Sequence[Box]) -> Iterator[str]:
    """What is turned is left out: it repeats what is upright, as a playing card's corners do."""
    return (line for box in boxes if not box.element.rotate for line in box.element.says(box))


def _around(at: Rect, past: Rect, fill: str | Gradient) -> Iterator[Rect]:
    """Strips that go on from each edge as it is there, and cover nothing twice."""
    before = after = beside = fill
    across = False
    if isinstance(fill, Gradient):
        across = fill.direction in ("left", "right")
        before, after = fill.colours[0], fill.colours[-1]
        if fill.direction == "out":
            before = beside = after
        elif fill.direction in ("up", "left"):
            before, after = after, before
    (x, y, width, height), (left, top, wide, high) = ((r[1], r[0], r[3], r[2]) if across else r[:4] for r in (at, past))
    for a, b, c, d, colour in (
        (left, top, wide, y - top, before),
        (left, y + height, wide, top + high - y - height, after),
        (left, y, x - left, height, beside),
        (x + width, y, left + wide - x - width, height, beside),
    ):
        if min(c, d) > 1e-6:
            yield Rect(b, a, d, c, Paint(colour)) if across else Rect(a, b, c, d, Paint(colour))
