"""A document as horizontal strips, each of which stays on one page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kitgen.render.shapes import Bookmark, Drawing, Group, Shape

_SHORT_MM = 60


class Strip(NamedTuple):
    shapes: Sequence[Shape]
    height: float
    before: float = 0  # space above, dropped at the top of a page
    keep: bool = False  # on the same page as the next
    bookmark: Bookmark | None = None
    header: Strip | None = None  # a table's, repeated when this row starts a page
    breaks_page: bool = False


def spaced(strips: Iterable[Strip], before: float) -> Iterator[Strip]:
    for index, strip in enumerate(strips):
        yield strip if index else strip._replace(before=before)


def held_together(parts: Sequence[Sequence[Strip]]) -> list[Strip]:
    """A short list or table stays on one page, and a long one leaves no part alone at either end."""
    parts = [part for part in parts if part]
    short = sum(strip.before + strip.height for part in parts for strip in part) <= _SHORT_MM
    return [
        strip._replace(keep=True) if (short or at in (0, len(parts) - 2)) and strip is not parts[-1][-1] else strip
        for at, part in enumerate(parts)
        for strip in part
    ]


def stacked(strips: Iterable[Strip], width: float) -> Drawing:
    shapes, y = [], 0.0
    for index, strip in enumerate(strips):
        y += strip.before if index else 0
        shapes.append(Group(strip.shapes, 0, y))
        y += strip.height
    return Drawing(shapes, width, y)


def paginate(strips: Sequence[Strip], room: float) -> Iterator[tuple[list[Shape], list[Bookmark]]]:
    shapes: list[Shape] = []
    marks: list[Bookmark] = []
    y = 0.0
    for index, strip in enumerate(strips):
        starts_run = not index or not strips[index - 1].keep
        needed = _run_height(strips, index) if starts_run else 0
        needed = needed if 0 < needed <= room else strip.before + strip.height
        if shapes and (strip.breaks_page or y + needed > room):
            yield shapes, marks
            shapes, marks, y = [], [], 0.0
            if strip.header:
                shapes.append(Group(strip.header.shapes))
                y = strip.header.height
        if strip.breaks_page:
            continue
        y += strip.before if shapes else 0
        scale = min(1, (room - y) / strip.height) if strip.height else 1  # taller than a page: smaller, never cut
        shapes.append(Group(strip.shapes, 0, y, scale=scale))
        if strip.bookmark:
            marks.append(strip.bookmark._replace(y=y))
        y += strip.height * scale
    if shapes:
        yield shapes, marks


def _run_height(strips: Sequence[Strip], index: int) -> float:
    height = strips[index].before + strips[index].height
    while strips[index].keep and index + 1 < len(strips):
        index += 1
        height += strips[index].before + strips[index].height
    return height
