"""Shapes as PDF operators. The origin is the page's top left, so a shape's y is negated."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from kitgen.render.pdf.canvas import FORM_PREFIX
from kitgen.render.pdf.subsets import Lettering
from kitgen.render.shapes import (
    MM_PER_POINT,
    Art,
    Ellipse,
    Face,
    Gradient,
    Group,
    Line,
    Page,
    Paint,
    Rect,
    Run,
    Shape,
    is_see_through,
)

PT = 1 / MM_PER_POINT
_ARC = 1 - 0.5523  # where a quarter circle's control points lie, from the corner

Form: TypeAlias = Art | Face | Gradient


class Painted(NamedTuple):
    operators: str
    forms: tuple[str, ...]  # those that they call
    alphas: tuple[str, ...]  # the graphics states that they set, named as `KitCanvas.put` takes them


class Painter:
    """Knows no file, so what it has painted can go into several."""

    def __init__(self) -> None:
        self.lettering = Lettering()
        self.forms: dict[str, Form] = {}
        self._names: dict[object, str] = {}
        self._painted: dict[Page | Face, Painted] = {}
        self._operators: list[str] = []
        self._called: dict[str, None] = {}
        self._alphas: dict[str, None] = {}

    def painted(self, whole: Page | Face) -> Painted:
        if whole not in self._painted:
            self._operators, self._called, self._alphas = [], {}, {}
            self._paint(whole.shapes, 0, 0)
            self._painted[whole] = Painted("\n".join(self._operators), tuple(self._called), tuple(self._alphas))
        return self._painted[whole]

    def _paint(self, shapes: Sequence[Shape], x: float, y: float) -> None:
        emit = self._operators.append
        for shape in shapes:
            if type(shape) is Group:
                if shape.outline:
                    self._outline(shape.shapes, shape.outline, x + shape.x, y + shape.y)
                if shape.turn or shape.scale != 1 or shape.clip is not None:
                    self._transformed(shape, x + shape.x, y + shape.y)
                else:
                    self._paint(shape.shapes, x + shape.x, y + shape.y)
            elif type(shape) is Run:
                emit(self._seen_through(self._letters(shape, x, y), shape.colour))
            elif type(shape) is Face:
                if shape.repeats:
                    self._form(shape, shape, f"1 0 0 1 {x * PT:.2f} {-y * PT:.2f}")
                else:
                    self._paint(shape.shapes, x, y)
            elif type(shape) is Art:
                solid = shape._replace(colour=shape.colour[:7], wash=shape.wash[:7])
                self._form(solid.look, solid, _unit_square(shape[1:5], x, y))
                if shape.picture.svg:
                    emit(self._seen_through(self._operators.pop(), shape.colour, shape.colour))
            elif isinstance(shape, Rect | Ellipse | Line):
                self._figure(shape, x, y)

    def _letters(self, run: Run, x: float, y: float) -> str:
        shown = self.lettering.shown(run, (x + run.x) * PT, -(y + run.baseline) * PT)
        return f"BT {_rgb(run.colour)} rg {shown} ET"

    def _outline(self, shapes: Sequence[Shape], paint: Paint, x: float, y: float) -> None:
        """The letters once more, as thick strokes. They stand for no text, so that a search finds each word once."""
        letters = "\n".join(self._letters(run, x, y) for run in shapes if type(run) is Run)
        strokes = f"q {_painting(None, *paint[1:])[0]} 1 j 1 J 1 Tr /Span<</ActualText()>>BDC {letters} EMC Q"
        self._operators.append(self._seen_through(strokes, None, paint.stroke))

    def _figure(self, shape: Rect | Ellipse | Line, x: float, y: float) -> None:
        fill, stroke, line, dash = shape.paint
        if isinstance(fill, Gradient):
            self._operators.append(f"q {_path(shape, x, y)} W n")
            self._form(fill, fill, _unit_square(_bounds(shape), x, y))
            self._operators.append("Q")
            fill = None
        if fill or stroke:
            settings, finish = _painting(fill, stroke, line, dash)
            self._operators.append(self._seen_through(f"{settings} {_path(shape, x, y)} {finish}", fill, stroke))

    def _seen_through(self, operators: str, fill: str | None, stroke: str | None = None) -> str:
        for key, colour in (("ca", fill), ("CA", stroke)):
            if colour and is_see_through(colour):
                self._alphas[key + colour[7:]] = None
                operators = f"q /{key}{colour[7:]} gs {operators} Q"
        return operators

    def _form(self, key: object, shape: Form, matrix: str) -> None:
        name = self._names.get(key)
        if name is None:
            name = self._names[key] = f"f{len(self._names)}"
            self.forms[name] = shape
        self._called[name] = None
        self._operators.append(
            f"q {matrix} cm [] 0 d /{FORM_PREFIX}{name} Do Q"
        )  # an SVG takes a solid line for granted

    def _transformed(self, group: Group, x: float, y: float) -> None:
        emit = self._operators.append
        emit(f"q {_turning(group.turn, group.scale)} {x * PT:.2f} {-y * PT:.2f} cm")
        if group.clip is not None:
            emit(_clipping(group.clip))
        self._paint(group.shapes, 0, 0)
        emit("Q")


@lru_cache(maxsize=256)
def _turning(turn: float, scale: float) -> str:
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return f"{cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f}"


@lru_cache(maxsize=256, typed=True)
def _clipping(outline: Rect | Ellipse) -> str:
    return f"{_path(outline, 0, 0)} W n"


@lru_cache(maxsize=1024)
def _rgb(colour: str) -> str:
    return " ".join(f"{level / 255:.3g}" for level in bytes.fromhex(colour[1:7]))


@lru_cache(maxsize=1024)
def _painting(fill: str | None, stroke: str | None, line: float, dash: float) -> tuple[str, str]:
    settings = f"{_rgb(fill)} rg " if fill else ""
    if not (stroke and line):
        return settings, "f" if fill else "n"
    dashes = f"{dash * PT:.2f}" if dash else ""
    return f"{settings}{_rgb(stroke)} RG {line * PT:.2f} w [{dashes}] 0 d", "B" if fill else "S"


def _bounds(shape: Rect | Ellipse | Line) -> tuple[float, float, float, float]:
    if not isinstance(shape, Line):
        return shape[:4]
    across, down = zip(*shape.points, strict=True)
    return min(across), min(down), max(across) - min(across), max(down) - min(down)


def _unit_square(box: tuple[float, float, float, float], x: float, y: float) -> str:
    left, top, width, height = box
    return f"{width * PT:.3f} 0 0 {height * PT:.3f} {(x + left) * PT:.2f} {-(y + top + height) * PT:.2f}"


@lru_cache(maxsize=1024, typed=True)  # a frame is the same on every card
def _path(shape: Rect | Ellipse | Line, x: float, y: float) -> str:
    if isinstance(shape, Line):
        first, *rest = (f"{(x + across) * PT:.2f} {-(y + down) * PT:.2f}" for across, down in shape.points)
        closed = len(rest) > 1 and rest[-1] == first
        return " ".join([f"{first} m", *(f"{point} l" for point in rest)]) + " h" * closed
    left, top, width, height = (x + shape.x) * PT, -(y + shape.y) * PT, shape.width * PT, shape.height * PT
    if isinstance(shape, Ellipse):
        return _rounded(left, top, width, height, width / 2, height / 2)
    if shape.radius:
        radius = min(shape.radius * PT, width / 2, height / 2)
        return _rounded(left, top, width, height, radius, radius)
    return f"{left:.2f} {top:.2f} {width:.2f} {-height:.2f} re"


def _rounded(left: float, top: float, width: float, height: float, across: float, down: float) -> str:
    right, bottom, near_x, near_y = left + width, top - height, across * _ARC, down * _ARC
    steps = (
        (left + across, top, "m"),
        (right - across, top, "l"),
        (right - near_x, top, right, top - near_y, right, top - down, "c"),
        (right, bottom + down, "l"),
        (right, bottom + near_y, right - near_x, bottom, right - across, bottom, "c"),
        (left + across, bottom, "l"),
        (left + near_x, bottom, left, bottom + near_y, left, bottom + down, "c"),
        (left, top - down, "l"),
        (left, top - near_y, left + near_x, top, left + across, top, "c h"),
    )
    return " ".join(part if isinstance(part, str) else f"{part:.2f}" for step in steps for part in step)
