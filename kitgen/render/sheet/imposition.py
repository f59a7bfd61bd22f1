"""Which side of which card lies where, for each way of printing backs."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from kitgen.model import Card, Deck, GameError, Size, error
from kitgen.render.sheet.grid import PAPERS, Area, SheetGrid, best_grid

Sides: TypeAlias = Literal["fronts", "duplex", "duplex-short", "fold", "split"]


@dataclass(frozen=True)
class Printing:
    paper: str = "a4"
    sides: Sides = "fronts"
    bleed: float = 0
    gap: float = 0
    back_offset: tuple[float, float] = (0, 0)  # right and down, on the pages of backs


class CardCopy(NamedTuple):
    number: int  # its place in the order of printing
    deck: Deck
    card: Card


class Spot(NamedTuple):
    copy: CardCopy
    side: Literal["front", "back"]
    box: Area
    turn: int


@dataclass
class Sheet:
    """One page."""

    grid: SheetGrid
    spots: list[Spot] = field(default_factory=list)
    folds: list[tuple[float, float, float]] = field(default_factory=list)  # x, top, bottom
    is_reverse: bool = False  # printed on the other side of a sheet of fronts


def impose(copies: Sequence[CardCopy], printing: Printing) -> list[Sheet]:
    """Cards of one size and shape share sheets, whatever their decks: each gets its own back."""
    alike: dict[tuple[Size, bool], list[CardCopy]] = {}
    for copy in copies:
        alike.setdefault((copy.deck.size, copy.deck.round), []).append(copy)
    sheets = [sheet for group in alike.values() for sheet in _impose_alike(group, printing)]
    return sorted(sheets, key=lambda sheet: sheet.is_reverse) if printing.sides == "split" else sheets


def sheet_of_backs(deck: Deck, printing: Printing) -> Sheet:
    """The deck's back in every cell, to be cut out like cards."""
    grid, copy = _grid(deck, printing), CardCopy(0, deck, deck.cards[0])
    return Sheet(grid, [Spot(copy, "back", grid.box(cell), grid.turn) for cell in range(grid.cells)])


def _grid(deck: Deck, printing: Printing, *, folded: bool = False) -> SheetGrid:
    grid = best_grid(PAPERS[printing.paper], deck.size, printing.bleed, printing.gap, folded=folded)
    if grid is None:
        code = "too-large-to-fold" if folded else "card-too-large"
        raise GameError(error(code, deck.place("size"), deck=deck.id, width=deck.size.width, height=deck.size.height))
    return grid


def _impose_alike(copies: Sequence[CardCopy], printing: Printing) -> Iterator[Sheet]:
    deck = copies[0].deck
    if printing.sides == "fold":
        yield from _folded(copies, _grid(deck, printing, folded=True))
        return
    grid = _grid(deck, printing)
    if printing.sides != "fronts":
        for sheet in _with_pairs(copies, [], grid):
            yield sheet
            yield _reverse_of(sheet, printing)
        return
    singles, pairs = ([copy for copy in copies if copy.deck.two_sided == both] for both in (False, True))
    if grid.columns > 1 or not pairs:
        yield from _with_pairs(singles, pairs, grid)
    else:
        yield from _with_pairs(singles, [], grid)
        yield from _folded(pairs, _grid(pairs[0].deck, printing, folded=True))


def _with_pairs(singles: Sequence[CardCopy], pairs: Sequence[CardCopy], grid: SheetGrid) -> list[Sheet]:
    """A two-sided card takes two cells side by side. Pairs go on the last sheets, so the rest can be cut as a stack."""
    starts = [row * grid.columns + column for row in range(grid.rows) for column in range(0, grid.columns - 1, 2)]
    with_pairs = math.ceil(len(pairs) / len(starts)) if pairs else 0
    count = max(with_pairs, math.ceil((len(singles) + 2 * len(pairs)) / grid.cells))
    sheets = [Sheet(grid) for _ in range(count)]
    taken = set()
    for index, copy in enumerate(pairs):
        number, cell = count - with_pairs + index // len(starts), starts[index % len(starts)]
        front = grid.box(cell)
        sheets[number].spots += [
            Spot(copy, "front", front, grid.turn),
            Spot(copy, "back", grid.box(cell + 1), -grid.turn % 360),
        ]
        sheets[number].folds.append((front.left + front.width + grid.between / 2, front.top, front.top + front.height))
        taken |= {(number, cell), (number, cell + 1)}
    free = ((number, cell) for number in range(count) for cell in range(grid.cells) if (number, cell) not in taken)
    for copy, (number, cell) in zip(singles, free, strict=False):
        sheets[number].spots.append(Spot(copy, "front", grid.box(cell), grid.turn))
    return sheets


def _behind(spot: Spot, paper: Size, *, short_edge: bool = False) -> Spot:
    left, top, width, height = spot.box
    if short_edge:
        return Spot(spot.copy, "back", Area(left, paper.height - top - height, width, height), (180 - spot.turn) % 360)
    return Spot(spot.copy, "back", Area(paper.width - left - width, top, width, height), -spot.turn % 360)


def _reverse_of(sheet: Sheet, printing: Printing) -> Sheet:
    right, down = printing.back_offset
    backs = (_behind(spot, sheet.grid.paper, short_edge=printing.sides == "duplex-short") for spot in sheet.spots)
    moved = [
        back._replace(box=back.box._replace(left=back.box.left + right, top=back.box.top + down)) for back in backs
    ]
    return Sheet(sheet.grid, moved, is_reverse=True)


def _folded(copies: Sequence[CardCopy], grid: SheetGrid) -> Iterator[Sheet]:
    """Fronts on the left half, backs on the right, meeting at one fold down the sheet."""
    cells = [cell for cell in range(grid.cells) if cell % grid.columns < grid.columns // 2]
    for start in range(0, len(copies), len(cells)):
        part = zip(copies[start : start + len(cells)], cells, strict=False)
        fronts = [Spot(copy, "front", grid.box(cell), grid.turn) for copy, cell in part]
        fold = (grid.paper.width / 2, grid.top - 2, grid.paper.height - grid.top + 2)
        yield Sheet(grid, [*fronts, *(_behind(front, grid.paper) for front in fronts)], [fold])
