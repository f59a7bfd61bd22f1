"""What the pages ask of each picture: how wide it prints, and which part of it is ever seen."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from kitgen.render.pictures.bitmap import WHOLE, Window
from kitgen.render.shapes import Art, Ellipse, Face, Group, Page, Rect, Shape

_STEPS = 50  # a window's edges fall on these, so that a small change of layout needs no new pixels


class Order(NamedTuple):
    art: Art
    width: float  # millimetres, of the whole picture where it is largest
    window: Window

    def joined(self, other: Order) -> Order:
        (left, top, right, bottom), more = self.window, other.window
        window = min(left, more[0]), min(top, more[1]), max(right, more[2]), max(bottom, more[3])
        return Order(self.art, max(self.width, other.width), window)


def orders_in(pages: Iterable[Page]) -> Iterator[Order]:
    seen: set[Hashable] = set()

    def walk(shapes: Sequence[Shape], scale: float, clip: Rect | Ellipse | None) -> Iterator[Order]:
        for shape in shapes:
            if type(shape) is Group:
                yield from walk(shape.shapes, scale * shape.scale, shape.clip)
            elif type(shape) is Face and (shape, scale) not in seen:
                seen.add((shape, scale))
                yield from walk(shape.shapes, scale, None)
            elif type(shape) is Art and not shape.picture.as_paths:
                yield Order(shape, shape.width * scale, _window(shape, clip))

    for page in pages:
        yield from walk(page.shapes, 1, None)


def _window(art: Art, clip: Rect | Ellipse | None) -> Window:
    if clip is None or art.picture.svg or art.width <= 0 or art.height <= 0:
        return WHOLE
    left, right = _span((clip.x - art.x) / art.width, clip.width / art.width)
    top, bottom = _span((clip.y - art.y) / art.height, clip.height / art.height)
    return (left, top, right, bottom) if left < right and top < bottom else WHOLE


def _span(start: float, length: float) -> tuple[float, float]:
    return max(0, math.floor(start * _STEPS) / _STEPS), min(1, math.ceil((start + length) * _STEPS) / _STEPS)
