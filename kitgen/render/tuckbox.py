"""A tuck box to cut and fold, sized from the cards that go into it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.model import Card, GameError, Size, error
from kitgen.render.face.faces import Faces
from kitgen.render.shapes import BLACK, Group, Line, Page, Paint, Shape, turned
from kitgen.render.sheet.grid import LABEL_MARGIN, PAPERS, UNPRINTABLE
from kitgen.render.sheet.imposition import Printing
from kitgen.render.sheet.page import draw_margins

CARD_MM = 0.32  # card stock of about 300 g/m², or a shop's playing card
_PLAY = 1.5  # so that the cards slide in
_GLUE, _TUCK, _LEAST_DEPTH = 8.0, 14.0, 8.0
_CUT, _FOLD = Paint(None, BLACK, 0.25), Paint(None, "#777777", 0.2, dash=1.5)

Point = tuple[float, float]


class Net(NamedTuple):
    """From left to right: glue tab, side, back, side, front. The lids hang from the back and the front."""

    width: float
    height: float
    depth: float

    @property
    def size(self) -> Size:
        return Size(_GLUE + 2 * (self.width + self.depth), self.height + 2 * (self.depth + _TUCK))

    @property
    def folds(self) -> tuple[float, float, float, float, float]:
        """Where each of the four walls starts, and where the last ends."""
        back = _GLUE + self.depth
        return _GLUE, back, back + self.width, back + self.width + self.depth, self.size.width

    @property
    def rim(self) -> float:
        return self.depth + _TUCK


def box_pages(faces: Faces, printing: Printing, cards: Sequence[tuple[Card, int]]) -> list[Page]:
    """For the cards of the commonest size. Where one box would not fit the paper, several equal ones."""
    game, paper = faces.edition.game, PAPERS[printing.paper]
    counts: dict[Size, int] = {}
    for card, count in cards:
        if not (deck := game.decks[card.deck]).round:
            size = Size(*sorted(deck.size))
            counts[size] = counts.get(size, 0) + count * (1 + deck.two_sided)  # a glued pair is twice as thick
    if not counts:
        return []
    size, total = max(counts.items(), key=lambda held: held[1])
    for boxes in range(1, total + 1):
        depth = max(_LEAST_DEPTH, math.ceil(total / boxes * CARD_MM + _PLAY))
        net = Net(size.width + _PLAY, size.height + _PLAY, depth)
        if (turn := _turn_to_fit(net.size, paper)) is not None:
            holds = math.ceil(total / boxes)
            pages = [_page(faces, net, turn, paper, holds, f"{number + 1} / {boxes}") for number in range(boxes)]
            blank = [Page(paper, ())] * printing.sides.startswith("duplex")
            return [leaf for page in pages for leaf in (page, *blank)]
    raise GameError(error("box-too-large", game.place("decks"), width=size.width, height=size.height))


def _turn_to_fit(net: Size, paper: Size) -> int | None:
    room = Size(paper.width - 2 * UNPRINTABLE, paper.height - 2 * LABEL_MARGIN)
    if net.width <= room.width and net.height <= room.height:
        return 0
    return 270 if net.height <= room.width and net.width <= room.height else None


def _page(faces: Faces, net: Net, turn: int, paper: Size, holds: int, number: str) -> Page:
    edition = faces.edition
    shapes = [*_panels(faces, net), *_lines(net)]
    measures = f"{net.width:g} × {net.height:g} × {net.depth:g} mm"
    label = [edition.words("box.name", cards=holds), measures]
    margins = draw_margins(edition, paper, 12, True, label, [edition.words("box.advice")], number)
    return Page(paper, (turned(shapes, net.size, (paper.width / 2, paper.height / 2), turn), margins))


def _panels(faces: Faces, net: Net) -> Iterator[Shape]:
    width, height, depth = net
    left_side, back, right_side, front, _ = net.folds
    game, rim = faces.edition.game, net.rim
    has = {"players": bool(game.players), "minutes": "minutes" in game.about}
    for panel, x, y, size, turn in (
        ("front", front, rim, Size(width, height), 0),
        ("back", back, rim, Size(width, height), 0),
        ("side", left_side, rim, Size(depth, height), 90),
        ("side", right_side, rim, Size(depth, height), 90),
        ("end", back, _TUCK, Size(width, depth), 180),
        ("end", front, rim + height, Size(width, depth), 0),
    ):
        upright = Size(size.height, size.width) if turn == 90 else size
        face = faces.drawn("box", upright, {"panel": panel, "has": has}, game.place())
        yield turned((Group((face,), clip=face.outline()),), upright, (x + size.width / 2, y + size.height / 2), turn)


def _lines(net: Net) -> Iterator[Line]:
    left_side, back, right_side, front, end = net.folds
    top, bottom, low = net.rim, net.rim + net.height, net.size.height
    flap = min(net.depth, 0.4 * net.width)

    def dust_flap(start: float, stop: float, y: float, outward: int) -> list[Point]:
        inward = math.copysign(1, stop - start)
        return [
            (start, y),
            (start + 2 * inward, y + outward * flap),
            (stop - 2 * inward, y + outward * flap),
            (stop, y),
        ]

    middle = (front + end) / 2
    notch = [(middle - 9 * math.cos(math.pi * n / 12), top + 5 * math.sin(math.pi * n / 12)) for n in range(13)]
    outline = [
        (0, top + 4),
        *dust_flap(left_side, back, top, -1),
        *[(back, _TUCK), (back + 1, 4), (back + 5, 0), (right_side - 5, 0), (right_side - 1, 4), (right_side, _TUCK)],
        *dust_flap(right_side, front, top, -1),
        *notch,
        *[(end, top), (end, low - _TUCK), (end - 1, low - 4), (end - 5, low)],
        *[(front + 5, low), (front + 1, low - 4), (front, low - _TUCK)],
        *dust_flap(front, right_side, bottom, 1),
        *dust_flap(back, left_side, bottom, 1),
        (0, bottom - 4),
        (0, top + 4),
    ]
    yield Line(tuple(outline), _CUT)
    for x in (left_side, back, right_side, front):
        yield Line(((x, top), (x, bottom)), _FOLD)
    across = (
        (left_side, front, top),
        (back, right_side, _TUCK),
        (left_side, back, bottom),
        (right_side, end, bottom),
        (front, end, low - _TUCK),
    )
    yield from (Line(((start, y), (stop, y)), _FOLD) for start, stop, y in across)
