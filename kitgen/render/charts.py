"""Charts as drawings for a document. Each takes plain numbers, and says nothing by colour alone."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil, floor, log10
from typing import NamedTuple, TypeAlias

from kitgen.render.shapes import Drawing, Ellipse, Group, Line, Paint, Rect, Shape
from kitgen.render.type.setter import Pen, Setter

Spread: TypeAlias = tuple[float, float, float]  # a value, and the ends of its interval

_INK, _ACCENT, _BAR, _WASH = "#1a1a1a", "#9c2f24", "#9db7c6", "#f6efdf"
_GRID, _AXIS = Paint(None, "#dcdcdc", 0.15), Paint(None, "#777777", 0.2)
_WHISKER, _MARK = Paint(None, _INK, 0.25), Paint(None, _ACCENT, 0.3, 0.8)
_TICK = Pen(size=7, colour="#555555", align="center", leading=1)
_LABEL = Pen(size=8.5, colour=_INK, leading=1)
_LEFT, _TOP, _BELOW = 9.0, 4.0, 9.0
_MOST_BARS = 30


class Tile(NamedTuple):
    figure: str
    interval: str
    label: str


def _step(span: float, most_ticks: int) -> float:
    """The smallest of 1, 2, 5, 10, 20 and so on that crosses `span` in so many ticks."""
    rough = max(span, 1e-9) / most_ticks
    power = 10.0 ** floor(log10(rough))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= rough)


class Charts:
    def __init__(self, setter: Setter) -> None:
        self.setter = setter

    def _text(self, text: str, pen: Pen, x: float, middle: float, width: float) -> Group:
        """`x` is the left, the middle or the right of the text, as the pen aligns it."""
        left = x - width * {"center": 0.5, "right": 1}.get(pen.align, 0)
        return Group(self.setter.line(text, pen, width), left, middle - pen.line_height / 2)

    def tiles(self, tiles: Sequence[Tile], width: float) -> Drawing:
        gap, height = 3.0, 23.0
        each = (width + gap) / len(tiles) - gap
        shapes: list[Shape] = []
        for index, tile in enumerate(tiles):
            left = index * (each + gap)
            lines = (
                (tile.label, _LABEL._replace(size=8, align="center"), 4.5),
                (tile.figure, Pen(size=19, bold=True, colour=_ACCENT, align="center", leading=1), 12),
                (tile.interval, _TICK._replace(size=7.5), 19),
            )
            shapes.append(Rect(left, 0, each, height, Paint(_WASH), 1.5))
            shapes += [self._text(text, pen, left + each / 2, y, each - 4) for text, pen, y in lines]
        return Drawing(shapes, width, height)

    def _share_grid(self, most: float, width: float, base: float) -> tuple[list[Shape], float]:
        """Lines across at round percentages, and the height of a share of 1."""
        step = _step(most, 5)
        ticks = max(1, ceil(most / step - 1e-9))
        scale = (base - _TOP) / (ticks * step)
        shapes: list[Shape] = []
        for tick in range(ticks + 1):
            y = base - tick * step * scale
            shapes.append(Line(((_LEFT, y), (width, y)), _GRID if tick else _AXIS))
            shapes.append(self._text(f"{100 * tick * step:g}%", _TICK._replace(align="right"), _LEFT - 1, y, _LEFT - 1))
        return shapes, scale

    def histogram(
        self, counts: Mapping[int, int], band: tuple[int, int] | None, axis: str, width: float, height: float
    ) -> Drawing:
        """The share of `counts` at each value. The last bar takes in the rarest high ones; `band` is shaded."""
        total, seen, last = sum(counts.values()), 0, 0
        for last in sorted(counts):
            seen += counts[last]
            if seen >= 0.98 * total:
                break
        low, high = min([*counts, *(band or ())]), max([last, *(band or ())])
        wide = max(1, int(_step(high - low + 1, _MOST_BARS)))
        low -= low % wide
        bars = [0] * ((high - low) // wide + 1)
        for value, count in counts.items():
            bars[min((value - low) // wide, len(bars) - 1)] += count
        base, each = height - _BELOW, (width - _LEFT) / len(bars)
        grid, scale = self._share_grid(max(bars) / total, width, base)
        shapes: list[Shape] = []
        if band:
            left, right = (_LEFT + (end - low) / wide * each for end in (band[0], band[1] + 1))
            shapes.append(Rect(left, _TOP, right - left, base - _TOP, Paint(_WASH)))
        shapes += grid
        every, gathers = max(1, int(_step(len(bars) * wide, 8))), max(counts) >= low + len(bars) * wide
        for index, count in enumerate(bars):
            left, tall, value = _LEFT + index * each, count / total * scale, low + index * wide
            shapes.append(Rect(left + 0.1 * each, base - tall, 0.8 * each, tall, Paint(_BAR)))
            if gathers and index == len(bars) - 1:
                shapes.append(self._text(f"{value}+", _TICK, left + each / 2, base + 2.3, 10))
            elif value % every < wide and not (gathers and (len(bars) - 1 - index) * each < 6):
                shapes.append(self._text(str(value), _TICK, left + each / 2, base + 2.3, 10))
        shapes.append(self._text(axis, _TICK, (_LEFT + width) / 2, base + 6.5, width - _LEFT))
        return Drawing(shapes, width, height)

    def shares(
        self, points: Sequence[tuple[str, Spread]], mark: float, axis: str, width: float, height: float, *, joined: bool
    ) -> Drawing:
        """Bars, or points that a line joins, with their intervals and a dashed line at `mark`."""
        base, each = height - _BELOW, (width - _LEFT) / len(points)
        shapes, scale = self._share_grid(max(mark, *(spread[2] for _, spread in points)), width, base)
        placed = [
            (_LEFT + (index + 0.5) * each, *(base - share * scale for share in spread))
            for index, (_, spread) in enumerate(points)
        ]
        if joined and len(placed) > 1:
            shapes.append(Line(tuple((x, y) for x, y, _, _ in placed), Paint(None, _BAR, 0.7)))
        for (label, spread), (x, y, low, high) in zip(points, placed, strict=True):
            if joined:
                shapes.append(Ellipse(x - 0.7, y - 0.7, 1.4, 1.4, Paint(_INK)))
            else:
                shapes.append(Rect(x - 0.3 * each, y, 0.6 * each, base - y, Paint(_BAR)))
                inside = base - low > 5
                shapes.append(
                    self._text(
                        f"{spread[0]:.1%}", _TICK._replace(colour=_INK), x, base - 2 if inside else high - 2, each
                    )
                )
            shapes += _whisker((x, low), (x, high))
            shapes.append(self._text(label, _TICK, x, base + 2.3, each))
        shapes.append(Line(((_LEFT, base - mark * scale), (width, base - mark * scale)), _MARK))
        shapes.append(self._text(axis, _TICK, (_LEFT + width) / 2, base + 6.5, width - _LEFT))
        return Drawing(shapes, width, height)

    def reading(self, figure: str, interval: str) -> Drawing:
        """A figure with its interval in small type. Readings line up under one another in a table."""
        middle, between, width = 1.6, 10.5, 23.5
        shapes = (
            self._text(figure, _LABEL._replace(bold=True, align="right"), between, middle, between),
            self._text(interval, _TICK._replace(align="left"), between + 1, middle + 0.15, width - between - 1),
        )
        return Drawing(shapes, width, 2 * middle)

    def gauge(self, spread: Spread, most: float, mark: float | None, width: float) -> Drawing:
        """One bar from 0 to `most`, small enough for a cell of a table."""
        height = 3.2
        value, low, high = (width * min(1, end / most) for end in spread)
        shapes: list[Shape] = [Rect(0, 0, width, height, Paint("#f1f1f1")), Rect(0, 0, value, height, Paint(_BAR))]
        shapes += _whisker((low, height / 2), (high, height / 2))
        if mark is not None:
            shapes.append(
                Line(((width * mark / most, -0.6), (width * mark / most, height + 0.6)), _MARK._replace(dash=0))
            )
        return Drawing(shapes, width, height)


def _whisker(one: tuple[float, float], other: tuple[float, float]) -> Iterator[Line]:
    across, down = (0.8, 0.0) if one[1] != other[1] else (0.0, 0.7)
    yield Line((one, other), _WHISKER)
    for x, y in (one, other):
        yield Line(((x - across, y - down), (x + across, y + down)), _WHISKER)
