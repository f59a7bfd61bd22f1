"""A sheet as a page: faces, cut marks, ruler and label."""

from collections.abc import Iterator, Sequence

from kitgen.model import Size
from kitgen.render.edition import Edition
from kitgen.render.face.faces import Faces
from kitgen.render.shapes import BLACK, WHITE, Ellipse, Face, Group, Line, Page, Paint, Shape, turned
from kitgen.render.sheet.grid import LABEL_MARGIN, UNPRINTABLE, Area, SheetGrid
from kitgen.render.sheet.imposition import Sheet
from kitgen.render.type.setter import Pen

RULER_MM = 50
_MARK, _HALO, _HAIRLINE = Paint(None, BLACK, 0.15), Paint(None, WHITE, 0.45), Paint(None, "#b4b4b4", 0.1)
_FOLD = Paint(None, "#555555", 0.25, dash=1.5)
_ARM, _TICK = 1.2, 2.4
_LABEL = Pen(size=8, colour="#333333", leading=1.15)

_RULER_TICKS = [((mm, 0), (mm, -1.5 if mm % 10 else -2.8)) for mm in range(0, RULER_MM + 1, 5)]
_RULER = Face(Size(RULER_MM, 0), [Line(ends, _MARK) for ends in (((0, 0), (RULER_MM, 0)), *_RULER_TICKS)], repeats=True)

Segment = tuple[tuple[float, float], tuple[float, float]]


def draw_sheets(sheets: Sequence[Sheet], faces: Faces, bleed: float, series: str = "") -> list[Page]:
    """Each is numbered in its corner, after `series` if these are not the cards' own sheets."""
    pages = []
    marks: dict[object, Shape] = {}  # most sheets are cut alike
    for number, sheet in enumerate(sheets, 1):
        shapes = list(_faces(sheet, faces, bleed))
        if not sheet.is_reverse:  # a printer's drift would put marks on the backs themselves
            key = (sheet.spots[0].copy.deck.round, tuple(spot.box for spot in sheet.spots), tuple(sheet.folds))
            if key not in marks:
                marks[key] = Face(sheet.grid.paper, list(_marks(sheet, bleed)), repeats=True)
            shapes.append(marks[key])
        shapes.append(_margins(sheet, faces.edition, bleed, f"{series} {number} / {len(sheets)}".lstrip()))
        pages.append(Page(sheet.grid.paper, shapes))
    return pages


def _faces(sheet: Sheet, faces: Faces, bleed: float) -> Iterator[Shape]:
    for copy, side, (left, top, width, height), turn in sheet.spots:
        face = faces.of(copy.card, side)
        yield turned((Group((face,), clip=face.outline(bleed)),), face.size, (left + width / 2, top + height / 2), turn)


def _marks(sheet: Sheet, bleed: float) -> Iterator[Shape]:
    boxes = [Area(*(round(side, 3) for side in spot.box)) for spot in sheet.spots]
    if sheet.spots[0].copy.deck.round:
        yield from (Ellipse(*box, _HAIRLINE._replace(stroke="#777777")) for box in boxes)
    else:
        if not bleed:
            yield from (Line(edge, _HAIRLINE) for edge in _edges(boxes) if not _on_fold(edge, sheet))
        # Ticks at the paper's edge go with the first cut, so every corner has a cross too.
        arms = [arm for arm in _crosses(boxes) if not _on_fold(arm, sheet)]
        yield from (Line(arm, paint) for paint in (_HALO, _MARK) for arm in arms)
        yield from (Line(tick, _MARK) for tick in _ticks(boxes, sheet.grid, bleed) if not _cuts_fold(tick, sheet))
    for x, top, bottom in sheet.folds:
        yield Line(((x, top), (x, bottom)), _FOLD)


def _corners(box: Area) -> list[tuple[float, float]]:
    right, bottom = round(box.left + box.width, 3), round(box.top + box.height, 3)
    return [(box.left, box.top), (right, box.top), (box.left, bottom), (right, bottom)]


def _edges(boxes: Sequence[Area]) -> list[Segment]:
    return list(dict.fromkeys(edge for a, b, c, d in map(_corners, boxes) for edge in ((a, b), (c, d), (a, c), (b, d))))


def _crosses(boxes: Sequence[Area]) -> Iterator[Segment]:
    for x, y in dict.fromkeys(corner for box in boxes for corner in _corners(box)):
        yield (x - _ARM, y), (x + _ARM, y)
        yield (x, y - _ARM), (x, y + _ARM)


def _ticks(boxes: Sequence[Area], grid: SheetGrid, bleed: float) -> Iterator[Segment]:
    corners = [corner for box in boxes for corner in _corners(box)]
    near = max(bleed, _ARM)
    far = max(bleed + 1, _TICK)
    for x in dict.fromkeys(x for x, _ in corners):
        for edge, outward in ((grid.top, -1), (grid.paper.height - grid.top, 1)):
            yield (x, edge + outward * near), (x, edge + outward * far)
    for y in dict.fromkeys(y for _, y in corners):
        for edge, outward in ((grid.left, -1), (grid.paper.width - grid.left, 1)):
            yield (edge + outward * near, y), (edge + outward * far, y)


def _cuts_fold(segment: Segment, sheet: Sheet) -> bool:
    (x, _), (other_x, _) = segment
    return x == other_x and any(abs(x - fold) < 0.01 for fold, _, _ in sheet.folds)


def _on_fold(segment: Segment, sheet: Sheet) -> bool:
    middle = (segment[0][1] + segment[1][1]) / 2
    return _cuts_fold(segment, sheet) and any(
        abs(segment[0][0] - x) < 0.01 and top - 0.01 <= middle <= bottom + 0.01 for x, top, bottom in sheet.folds
    )


def _margins(sheet: Sheet, edition: Edition, bleed: float, page: str) -> Shape:
    grid = sheet.grid
    upright = grid.top - bleed >= LABEL_MARGIN - 1e-6
    label = list(dict.fromkeys(edition.scope.say(spot.copy.deck.name) for spot in sheet.spots))
    label += [edition.words("sheet.backs")] if sheet.is_reverse else []
    advice = [edition.words("sheet.fold")] if sheet.folds else []
    start = max(UNPRINTABLE, min(grid.left if upright else grid.top, 20))
    return draw_margins(edition, grid.paper, start, upright, label, advice, page)


def draw_margins(
    edition: Edition, paper: Size, start: float, upright: bool, label: Sequence[str], advice: Sequence[str], page: str
) -> Shape:
    """The label in one margin and the ruler in the other: top and bottom if `upright`, else the sides."""
    strip = paper if upright else Size(paper.height, paper.width)
    length = strip.width - 2 * start
    heading = " · ".join(dict.fromkeys(filter(None, (edition.title, edition.game.version, *label))))
    footing = " ".join((edition.words("sheet.actual-size", mm=RULER_MM), *advice))
    base = strip.height - UNPRINTABLE - 0.2
    line = edition.setter.line
    shapes: list[Shape] = [
        Group(line(heading, _LABEL, length - 22), start, UNPRINTABLE),
        Group(line(page, _LABEL._replace(align="right", bold=True), length), start, UNPRINTABLE),
        Group((_RULER,), start, base),
        Group(line(footing, _LABEL, length - RULER_MM - 3), start + RULER_MM + 3, base - 3.1),
    ]
    return turned(shapes, strip, (paper.width / 2, paper.height / 2), 0 if upright else 270)
