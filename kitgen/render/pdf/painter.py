"""Shapes as PDF operators. The origin is the page's top left, so a shape's y is negated."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kitgen.render.pdf.canvas import FORM_PREFIX
from kitgen.render.pdf.subsets import Lettering
from kitgen.render.shapes import MM_PER_POINT, Art, Ellipse, Face, Group, Line, Page, Paint, Rect, Run, Shape

PT = 1 / MM_PER_POINT
_ARC = 1 - 0.5523  # where a quarter circle's control points lie, from the corner


class Painted(NamedTuple):
    operators: str
    forms: tuple[str, ...]  # those that they call


class Painter:
    """Knows no file, so what it has painted can go into several."""

    def __init__(self) -> None:
        self.lettering = Lettering()
        self.forms: dict[str, Art | Face] = {}
        self._names: dict[object, str] = {}
        self._painted: dict[Page | Face, Painted] = {}
        self._operators: list[str] = []
        self._called: dict[str, None] = {}

    def painted(self, whole: Page | Face) -> Painted:
        if whole not in self._painted:
            self._operators, self._called = [], {}
            self._paint(whole.shapes, 0, 0)
            self._painted[whole] = Painted("\n".join(self._operators), tuple(self._called))
        return self._painted[whole]

    def _paint(self, shapes: Sequence[Shape], x: float, y: float) -> None:
        emit = self._operators.append
        for shape in shapes:
            if type(shape) is Group:
                if shape.turn or shape.scale != 1 or shape.clip is not None:
                    self._transformed(shape, x + shape.x, y + shape.y)
                else:
                    self._paint(shape.shapes, x + shape.x, y + shape.y)
            elif type(shape) is Run:
                shown = self.lettering.shown(shape, (x + shape.x) * PT, -(y + shape.baseline) * PT)
                emit(f"BT {_rgb(shape.colour)} rg {shown} ET")
            elif type(shape) is Face:
                if shape.repeats:
                    self._form(shape, shape, f"1 0 0 1 {x * PT:.2f} {-y * PT:.2f}")
                else:
                    self._paint(shape.shapes, x, y)
            elif type(shape) is Art:
                left, bottom = (x + shape.x) * PT, -(y + shape.y + shape.height) * PT
                matrix = f"{shape.width * PT:.3f} 0 0 {shape.height * PT:.3f} {left:.2f} {bottom:.2f}"
                self._form(shape.look, shape, matrix)
            elif isinstance(shape, Rect | Ellipse | Line) and (shape.paint.fill or shape.paint.stroke):
                settings, finish = _painting(shape.paint)
                emit(f"{settings} {_path(shape, x, y)} {finish}")

    def _form(self, key: object, shape: Art | Face, matrix: str) -> None:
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
    return " ".join(f"{level / 255:.3g}" for level in bytes.fromhex(colour[1:]))


@lru_cache(maxsize=1024)
def _painting(paint: Paint) -> tuple[str, str]:
    settings = f"{_rgb(paint.fill)} rg " if paint.fill else ""
    if not (paint.stroke and paint.line):
        return settings, "f" if paint.fill else "n"
    dash = f"{paint.dash * PT:.2f}" if paint.dash else ""
    return f"{settings}{_rgb(paint.stroke)} RG {paint.line * PT:.2f} w [{dash}] 0 d", "B" if paint.fill else "S"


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
