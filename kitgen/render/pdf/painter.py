"""Shapes as PDF operators. The origin is the page's top left, so a shape's y is negated."""

import math
from collections.abc import Sequence
from functools import lru_cache

from kitgen.render.pdf import art as art_forms
from kitgen.render.pdf.canvas import KitCanvas
from kitgen.render.shapes import MM_PER_POINT, MOST_BLEED, Art, Ellipse, Face, Group, Line, Paint, Rect, Run, Shape

PT = 1 / MM_PER_POINT
_ARC = 1 - 0.5523  # where a quarter circle's control points lie, from the corner


class Painter:
    def __init__(self, canvas: KitCanvas) -> None:
        self.canvas = canvas
        self._forms: dict[object, str] = {}
        self._undefined: list[tuple[str, Art | Face]] = []

    def paint(self, shapes: Sequence[Shape], x: float = 0, y: float = 0) -> None:
        emit = self.canvas.operators.append
        for shape in shapes:
            if type(shape) is Group:
                self._group(shape, x + shape.x, y + shape.y)
            elif type(shape) is Run:
                emit(self._text(shape, x, y))
            elif type(shape) is Face:
                if shape.repeats:
                    self._form(shape, shape, f"1 0 0 1 {x * PT:.2f} {-y * PT:.2f}")
                else:
                    self.paint(shape.shapes, x, y)
            elif type(shape) is Art:
                left, bottom = (x + shape.x) * PT, -(y + shape.y + shape.height) * PT
                matrix = f"{shape.width * PT:.3f} 0 0 {shape.height * PT:.3f} {left:.2f} {bottom:.2f}"
                self._form(art_forms.form_key(shape), shape, matrix)
            elif isinstance(shape, Rect | Ellipse | Line):
                settings, finish = _painting(shape.paint)
                emit(f"{settings} {_path(shape, x, y)} {finish}")

    def define_forms(self) -> None:
        """After the last page. A face's form may call for further ones."""
        while self._undefined:
            name, shape = self._undefined.pop()
            if isinstance(shape, Art):
                art_forms.draw_form(self.canvas, name, shape)
                continue
            past, right, bottom = (math.ceil((side + MOST_BLEED) * PT) for side in (0, *shape.size))
            self.canvas.beginForm(name, -past, -bottom, right, past)
            self.paint(shape.shapes)
            self.canvas.endForm()

    def _form(self, key: object, shape: Art | Face, matrix: str) -> None:
        name = self._forms.get(key)
        if name is None:
            name = self._forms[key] = f"f{len(self._forms)}"
            self._undefined.append((name, shape))
        # An SVG takes a solid line for granted.
        self.canvas.operators.append(f"q {matrix} cm [] 0 d")
        self.canvas.doForm(name)
        self.canvas.operators.append("Q")

    def _group(self, group: Group, x: float, y: float) -> None:
        if not group.turn and group.scale == 1 and group.clip is None:
            self.paint(group.shapes, x, y)
            return
        cos, sin = (group.scale * part(math.radians(group.turn)) for part in (math.cos, math.sin))
        emit = self.canvas.operators.append
        emit(f"q {cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f} {x * PT:.2f} {-y * PT:.2f} cm")
        if group.clip is not None:
            emit(f"{_path(group.clip, 0, 0)} W n")
        self.paint(group.shapes)
        emit("Q")

    def _text(self, run: Run, x: float, y: float) -> str:
        ttf, document = run.font.ttf, self.canvas.document
        shown = "".join(
            f"{ttf.getSubsetInternalName(subset, document)} {run.size:.2f} Tf<{codes.hex()}>Tj"
            for subset, codes in ttf.splitString(run.text, document)
        )
        return f"BT {_rgb(run.colour)} rg {(x + run.x) * PT:.2f} {-(y + run.baseline) * PT:.2f} Td{shown} ET"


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
