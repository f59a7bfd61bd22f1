"""How many cards of one size fit a sheet, and where. A card is never shrunk to fit."""

from typing import NamedTuple

from kitgen.model import Size

PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
UNPRINTABLE = 6.35  # a home printer can't be trusted nearer the edge
LABEL_MARGIN = 12.5  # one pair of margins must hold the ruler and the label too
_SLACK = 1e-6


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class SheetGrid(NamedTuple):
    """Centred on the paper, so that a mirrored sheet has the same cells."""

    paper: Size
    cell: Size  # the cut card as it lies
    turn: int  # degrees clockwise that a front lies turned
    columns: int
    rows: int
    between: float

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    @property
    def left(self) -> float:
        return (self.paper.width - self.columns * (self.cell.width + self.between) + self.between) / 2

    @property
    def top(self) -> float:
        return (self.paper.height - self.rows * (self.cell.height + self.between) + self.between) / 2

    def box(self, index: int) -> Area:
        row, column = divmod(index, self.columns)
        width, height = self.cell
        return Area(
            self.left + column * (width + self.between), self.top + row * (height + self.between), width, height
        )


def best_grid(paper: Size, card: Size, bleed: float, gap: float, *, folded: bool = False) -> SheetGrid | None:
    """The fullest grid, upright if that holds as many. A folded sheet has an even number of columns."""
    between = 2 * bleed + gap
    grids = []
    for turn, cell in ((0, card), (270, Size(card.height, card.width))):
        for margins in ((UNPRINTABLE, LABEL_MARGIN), (LABEL_MARGIN, UNPRINTABLE)):
            columns, rows = (
                int((whole - 2 * (margin + bleed) + between + _SLACK) // (side + between))
                for whole, margin, side in zip(paper, margins, cell, strict=True)
            )
            grids.append(SheetGrid(paper, cell, turn, columns - columns % 2 if folded else columns, rows, between))
    best = max(grids, key=lambda grid: grid.cells)
    return best if best.cells else None
