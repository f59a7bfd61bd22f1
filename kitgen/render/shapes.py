"""What a page is made of. Lengths are millimetres from the top left, type sizes points, colours `#rrggbb[aa]`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from kitgen.model import Size

if TYPE_CHECKING:
    from kitgen.render.pictures import Picture
    from kitgen.render.type.font import Cluster, Font

MM_PER_POINT = 25.4 / 72
BLACK, WHITE = "#000000", "#ffffff"
MOST_BLEED = 6.0


class Gradient(NamedTuple):
    colours: tuple[str, ...]  # evenly spaced
    direction: str = "down"  # up, left, right; out, from the middle to the edges


class Paint(NamedTuple):
    fill: str | Gradient | None = None
    stroke: str | None = None
    line: float = 0.25
    dash: float = 0


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    paint: Paint = Paint()
    radius: float = 0


class Ellipse(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    paint: Paint = Paint()


class Line(NamedTuple):
    """Through every point; closed when it has a fill or ends where it starts."""

    points: tuple[tuple[float, float], ...]
    paint: Paint


class Run(NamedTuple):
    x: float
    baseline: float
    text: str
    font: Font
    size: float
    colour: str
    clusters: Sequence[Cluster] = ()  # from the left, where the text was shaped


class Art(NamedTuple):
    picture: Picture
    x: float
    y: float
    width: float
    height: float
    colour: str = BLACK  # an SVG's currentColor
    wash: str = WHITE  # an SVG's var(--wash)

    @property
    def look(self) -> tuple[object, ...]:
        """Alike for all that differ in size and place alone."""
        return (self.picture, self.colour, self.wash) if self.picture.svg else (self.picture,)


class Blank(NamedTuple):
    """Where a form takes an answer. It draws nothing; those of `Page.blanks` become the PDF's fields."""

    name: str
    label: str
    x: float
    y: float
    width: float
    height: float
    lines: int = 1
    hidden: str | None = None  # a value that the form carries unseen


class Link(NamedTuple):
    """Where a click leads to an address, or to the heading `#name`. It draws nothing."""

    address: str
    x: float
    y: float
    width: float
    height: float
    heading: tuple[int, float] | None = None  # once it is found: how many pages on, and its y


class Group(NamedTuple):
    """Shapes moved to (x, y), then turned clockwise and scaled about that point. `clip` is in their own terms."""

    shapes: Sequence[Shape]
    x: float = 0
    y: float = 0
    turn: float = 0
    scale: float = 1
    clip: Rect | Ellipse | None = None
    outline: Paint | None = None  # its stroke goes round the letters among the shapes, and behind them


@dataclass(frozen=True, eq=False, slots=True)
class Face:
    """One side of a card. Its shapes may run `MOST_BLEED` past the cut, so whoever places it clips it."""

    size: Size
    shapes: Sequence[Shape]
    content: str = ""  # a digest of its words and pictures, whatever the style
    round: bool = False
    repeats: bool = False  # worth storing once in a PDF
    text: Sequence[str] = ()  # what it says, a line for each paragraph or row, without markup or stamp
    stamp: str = ""  # its id line; of several, the one in the smallest type

    def outline(self, margin: float = 0, paint: Paint = Paint(), radius: float = 0) -> Rect | Ellipse:  # noqa: B008
        box = (-margin, -margin, self.size.width + 2 * margin, self.size.height + 2 * margin)
        return Ellipse(*box, paint) if self.round else Rect(*box, paint, radius)

    def pictured(self, x: float, y: float, scale: float) -> Group:
        """As a cut-out card, for a rulebook or a diagram."""
        radius = 0.045 * min(self.size)
        card = Group((self.outline(0, Paint(WHITE), radius), self), clip=self.outline(radius=radius))
        return Group((card, self.outline(0, Paint(None, "#555555", 0.2 / scale), radius)), x, y, scale=scale)


Shape: TypeAlias = Rect | Ellipse | Line | Run | Art | Blank | Link | Group | Face


class Drawing(NamedTuple):
    shapes: Sequence[Shape]
    width: float
    height: float


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    y: float = 0


@dataclass(frozen=True, eq=False, slots=True)
class Page:
    size: Size
    shapes: Sequence[Shape]
    bookmarks: Sequence[Bookmark] = ()
    blanks: Sequence[Blank] = ()
    links: Sequence[Link] = ()


def is_see_through(colour: str) -> bool:
    return len(colour) > len(BLACK)


def turned(shapes: Sequence[Shape], size: Size, centre: tuple[float, float], turn: float) -> Group:
    """Shapes that fill `size`, turned about their middle, which lands on `centre`."""
    if not turn:
        return Group(shapes, centre[0] - size.width / 2, centre[1] - size.height / 2)
    return Group((Group(shapes, -size.width / 2, -size.height / 2),), *centre, turn)
