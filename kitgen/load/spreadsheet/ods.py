"""The sheets of an .ods workbook. It saves each cell as it is shown, which libraries pass over for the bare value."""

import re
from functools import partial

from kitgen.load import limits
from kitgen.load.spreadsheet.archive import Archive, Attributes
from kitgen.load.spreadsheet.cells import Cells, Sheets, tidy
from kitgen.load.spreadsheet.grid import CellGrid

_CONTENT = "content.xml"
_POINTS = {"pt": 1.0, "pc": 12.0, "in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4}
_CELLS = ("table-cell", "covered-table-cell")
_ASIDES = ("annotation", "frame", "custom-shape", "g", "shapes")  # their words are not the cell's
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}


def ods_sheets(archive: Archive) -> Sheets:
    tables, hidden, heights, style = [], set(), {}, ""
    for tag, prefixed in archive.elements(_CONTENT, "table", "style", "table-properties", "table-row-properties"):
        attributes = _bare(prefixed)
        if tag == "table":
            tables.append(attributes)
        elif tag == "style":
            style = attributes.get("name", "")
        elif attributes.get("display") == "false":
            hidden.add(style)
        elif "row-height" in attributes:
            heights[style] = _points(attributes["row-height"])
    listed = sorted(enumerate(tables), key=lambda found: found[1].get("style-name") in hidden)
    return {tidy(one.get("name", "")): partial(_read, archive, index, heights) for index, one in listed}


def _bare(attributes: Attributes) -> dict[str, str]:
    return {key.rpartition(":")[2]: value for key, value in attributes.items()}


def _points(length: str) -> float:
    match = re.fullmatch(r"(-?[\d.]+)(pt|pc|in|cm|mm)", length)
    return float(match[1]) * _POINTS[match[2]] if match else 0


def _read(archive: Archive, index: int, heights: dict[str, float]) -> CellGrid:
    sheet = _Sheet(archive, index, heights)
    archive.walk(_CONTENT, sheet.opened, sheet.closed, sheet.said)
    for merge in sheet.merges:
        sheet.cells.fill_down(*merge)
    for picture in sheet.pictures:
        sheet.cells.paste(*picture)
    return sheet.cells.done()


class _Sheet:
    def __init__(self, archive: Archive, index: int, heights: dict[str, float]) -> None:
        self.archive, self.heights, self.cells = archive, heights, Cells(archive.place.file)
        self.tables_to_go = index + 1
        self.rows, self.column = range(1, 1), 0  # a row may stand for several alike
        self.cell: dict[str, str] = {}
        self.frame: dict[str, str] | None = None
        self.runs: list[str] = []
        self.asides, self.letters, self.in_paragraph = 0, 0, False
        self.merges: list[tuple[int, int, int]] = []
        self.pictures: list[tuple[str, int, int, float, float]] = []

    def opened(self, tag: str, prefixed: Attributes) -> None:
        self.tables_to_go -= tag == "table"
        if self.tables_to_go:
            return
        attributes = _bare(prefixed)
        if tag in _ASIDES:
            self.asides += 1
            self.frame = attributes
        elif tag == "image" and self.frame is not None:
            name = self.archive.picture_name(attributes.get("href", "").removeprefix("./"))
            below, height = (_points(self.frame.get(key, "")) for key in ("y", "height"))
            self.pictures.append((name, self.rows.start, self.column, below, height))
            self.frame = None  # a second image is a stand-in for the first
        elif self.asides:
            return
        elif tag == "table-row":
            self._start_row(attributes)
        elif tag in _CELLS:
            self.cell, self.runs, self.letters = attributes, [], 0
        elif tag == "p":
            self.in_paragraph = True
        elif tag in _SPACES:
            self.said(_SPACES[tag] * min(int(attributes.get("c", 1)), 100))

    def said(self, text: str) -> None:
        if self.in_paragraph and not self.asides and self.letters <= limits.MOST_LETTERS:
            self.runs.append(text)
            self.letters += len(text)

    def closed(self, tag: str, _: str) -> None:
        if self.tables_to_go:
            return
        if tag in _ASIDES:
            self.asides -= 1
        elif tag == "p" and not self.asides:
            self.said("\n")
            self.in_paragraph = False
        elif tag in _CELLS and not self.asides:
            columns = range(self.column, self.column + int(self.cell.get("number-columns-repeated", 1)))
            if tag == "table-cell":
                self._put(columns)
            self.column = columns.stop

    def _start_row(self, attributes: dict[str, str]) -> None:
        start, repeats = self.rows.stop, int(attributes.get("number-rows-repeated", 1))
        self.rows, self.column = range(start, start + repeats), 0
        early = range(start, min(self.rows.stop, limits.MOST_ROWS))
        if attributes.get("visibility", "visible") != "visible":
            self.cells.grid.hidden.update(early)
            self.cells.heights |= dict.fromkeys(early, 0)
        elif height := self.heights.get(attributes.get("style-name", "")):
            self.cells.heights |= dict.fromkeys(early, height)

    def _put(self, columns: range) -> None:
        cell = self.cell
        saved = next((cell[key] for key in ("value", "string-value", "date-value", "boolean-value") if key in cell), "")
        shown = tidy("".join(self.runs)) or saved
        is_date = cell.get("value-type") in ("date", "time")
        unsaved = "formula" in cell and not self.runs and not cell.keys() & {"value", "string-value", "boolean-value"}
        if not (shown or unsaved) or not columns:
            return
        for row in self.rows:
            for column in columns:
                self.cells.put(row, column, shown or "=…")
                if unsaved or is_date:
                    self.cells.doubt("cell-date" if shown else "unsaved-formula", row, column, shown)
                elif "value" in cell:
                    self.cells.grid.numbers[row, column] = saved
        if (spanned := int(cell.get("number-rows-spanned", 1))) > 1:
            self.merges.append((self.column, self.rows.start, self.rows.start + spanned - 1))
