"""A sheet's cells, gathered into a grid within the limits, whichever kind of workbook holds them."""

import unicodedata
from collections.abc import Callable, Mapping
from typing import TypeAlias

from kitgen.load import limits
from kitgen.load.limits import past_limit
from kitgen.load.spreadsheet.grid import CellGrid, Pasted, Row, column_name
from kitgen.load.spreadsheet.number_formats import general, shown_as
from kitgen.model import Place, error, warning

Sheets: TypeAlias = Mapping[str, Callable[[], CellGrid]]  # by name, the hidden ones last

_MOST_ROWS_UNDER = 2000  # of one picture


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n").strip())


class Cells:
    """Rows count from 1 and columns from 0. Heights are in points."""

    def __init__(self, file: str, *, from_1904: bool = False) -> None:
        self.grid, self.from_1904 = CellGrid(file), from_1904
        self.heights: dict[int, float] = {}
        self.usual_height = 15.0
        self._rows: dict[int, dict[int, str]] = {}
        self._values = 0

    def put(self, row: int, column: int, shown: str) -> None:
        if shown:
            self._rows.setdefault(row, {})[column] = shown
            self._count(1, row)

    def put_number(self, row: int, column: int, number: float, code: str) -> None:
        shown, doubt = shown_as(number, code, from_1904=self.from_1904)
        if doubt:
            self.doubt(doubt, row, column, shown)
        if code and doubt != "cell-date":
            self.grid.numbers[row, column] = general(number)
        self.put(row, column, tidy(shown))

    def doubt(self, code: str, row: int, column: int, typed: str) -> None:
        level = warning if code in ("cell-date", "cell-format") else error
        cell = f"{column_name(column)}{row}"
        self.grid.doubts[row, column] = level(code, Place(self.grid.file, row), cell=cell, typed=typed)

    def fill_down(self, column: int, top: int, bottom: int) -> None:
        """A cell merged down several rows belongs to each of them."""
        if value := self._rows.get(top, {}).get(column):
            self._count(max(0, bottom - top), top)
            for number in range(top + 1, bottom + 1):
                if number in self._rows:
                    self._rows[number][column] = value
                    self.grid.merged.add((number, column))

    def height_of(self, row: int) -> float:
        return self.heights.get(row, self.usual_height)

    def paste(self, name: str, row: int, column: int, below: float = 0, height: float = 0) -> None:
        """A picture whose top lies `below` the top of `row`."""
        under: dict[int, float] = {}
        bottom = below + max(height, 0.01)
        for number in range(row, row + _MOST_ROWS_UNDER):
            if (covered := min(bottom, self.height_of(number)) - max(below, 0)) > 0:
                under[number] = covered
            below, bottom = below - self.height_of(number), bottom - self.height_of(number)
            if bottom <= 0:
                break
        rows = list(under) or [row]
        if len(rows) > 1 and under[rows[0]] < min(self.height_of(rows[0]) / 2, under[rows[1]]):
            del rows[0]  # it only pokes into the row above its own
        self._count(len(rows), row)
        self.grid.pictures.append(Pasted(range(rows[0], rows[-1] + 1), column, name))

    def done(self) -> CellGrid:
        self.grid.rows = [Row(number, dict(sorted(cells.items()))) for number, cells in sorted(self._rows.items())]
        return self.grid

    def _count(self, values: int, row: int) -> None:
        self._values += values
        if self._values > limits.MOST_VALUES:
            raise past_limit("values", limits.MOST_VALUES, Place(self.grid.file, row))
        if len(self._rows) > limits.MOST_ROWS + 1:  # the header is no card
            raise past_limit("rows", limits.MOST_ROWS, Place(self.grid.file, row))
