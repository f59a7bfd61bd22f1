"""The sheets of an .xlsx workbook.

The XML is read here because the libraries hide what a card depends on: they give 0.25 for 25%, nothing at all for
#DIV/0! or an uncalculated formula, and fill in every cell up to a far one.
"""

import math
import re
from functools import cache, cached_property, partial

from kitgen.load import limits
from kitgen.load.limits import past_limit
from kitgen.load.spreadsheet.archive import DAMAGE, Archive, Attributes, linked_id
from kitgen.load.spreadsheet.cells import Cells, Sheets, tidy
from kitgen.load.spreadsheet.grid import CellGrid
from kitgen.load.spreadsheet.number_formats import BUILT_IN, text_as
from kitgen.load.spreadsheet.xlsx_pictures import in_cells, paste_drawing

_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_WPS_PICTURE = re.compile(r'DISPIMG\("(\w+)"')
_YES = ("1", "true")


def xlsx_sheets(archive: Archive) -> Sheets:
    main = next((link.part for link in archive.links("").values() if link.kind == "officeDocument"), "xl/workbook.xml")
    about, links = archive.elements(main, "sheet", "workbookPr"), archive.links(main)
    parts = {link.kind: link.part for link in links.values() if link.part in archive.parts}
    book = _Book(archive, parts, any(one.get("date1904") in _YES for _, one in about))
    listed = [one for tag, one in about if tag == "sheet" and linked_id(one)]
    listed.sort(key=lambda one: one.get("state", "visible") != "visible")
    return {_text(one["name"]): partial(_read, book, links[linked_id(one)].part) for one in listed}


class _Book:
    def __init__(self, archive: Archive, parts: dict[str, str], from_1904: bool) -> None:
        self.archive, self.parts, self.from_1904 = archive, parts, from_1904
        self.strings = _strings(archive, parts["sharedStrings"]) if "sharedStrings" in parts else []
        self.formats = _formats(archive, parts["styles"]) if "styles" in parts else []  # by style

    @cached_property
    def pictures(self) -> dict[str, str]:
        try:
            return in_cells(self.archive, self.parts)
        except DAMAGE:  # then each such cell holds an error, and is told
            return {}


def _text(saved: str) -> str:
    if "_x" in saved:  # an emoji is escaped as two halves
        halves = _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), saved)
        saved = halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return tidy(saved)


def _strings(archive: Archive, part: str) -> list[str]:
    strings: list[str] = []
    runs: list[str] = []

    def closed(tag: str, text: str) -> None:
        if tag == "t":
            runs.append(text)
        elif tag == "rPh":  # how the text is pronounced
            del runs[-1:]
        elif tag == "si":
            strings.append(_text("".join(runs)))
            runs.clear()
            if len(strings) > limits.MOST_VALUES:
                raise past_limit("values", limits.MOST_VALUES, archive.place)

    archive.walk(part, lambda tag, attributes: None, closed)
    return strings


def _formats(archive: Archive, part: str) -> list[str]:
    codes, formats, section = dict(BUILT_IN), [], ""
    for tag, attributes in archive.elements(part, "numFmt", "cellStyleXfs", "cellXfs", "dxfs", "xf"):
        if tag == "numFmt" and not section:
            codes[int(attributes["numFmtId"])] = attributes["formatCode"]
        elif tag == "xf" and section == "cellXfs":
            formats.append(codes.get(int(attributes.get("numFmtId") or 0), ""))
        elif tag not in ("numFmt", "xf"):
            section = tag
    return formats


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _read(book: _Book, part: str) -> CellGrid:
    sheet = _Sheet(book)
    book.archive.walk(part, sheet.opened, sheet.closed)
    for link in book.archive.links(part).values():
        if link.kind == "drawing" and link.part in book.archive.parts:
            try:
                paste_drawing(book.archive, link.part, sheet.cells)
            except DAMAGE:  # the cards can do without, and are told
                sheet.cells.paste("", sheet.row, 0)
    return sheet.cells.done()


class _Sheet:
    def __init__(self, book: _Book) -> None:
        self.book, self.cells = book, Cells(book.archive.place.file, from_1904=book.from_1904)
        self.row, self.column = 0, -1
        self.cell: Attributes = {}
        self.runs: list[str] = []  # of a text that lies in the cell itself
        self.value: str | None = None
        self.formula: str | None = None

    def opened(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            reference = _REFERENCE.fullmatch(attributes.get("r", ""))
            self.column = _column(reference[1]) if reference else self.column + 1
            self.cell, self.runs, self.value, self.formula = attributes, [], None, None
        elif tag == "row":
            self.row, self.column = int(attributes.get("r") or self.row + 1), -1
            if attributes.get("hidden") in _YES:
                self.cells.grid.hidden.add(self.row)
                self.cells.heights[self.row] = 0
            elif attributes.get("ht"):
                self.cells.heights[self.row] = float(attributes["ht"])
        elif tag == "sheetFormatPr":
            self.cells.usual_height = float(attributes.get("defaultRowHeight") or 0) or self.cells.usual_height
        elif tag == "mergeCell" and len(corners := _REFERENCE.findall(attributes["ref"])) == 2:
            self.cells.fill_down(_column(corners[0][0]), int(corners[0][1]), int(corners[1][1]))

    def closed(self, tag: str, text: str) -> None:
        if tag == "v":
            self.value = text
        elif tag == "t":
            self.runs.append(text)
        elif tag == "f":
            self.formula = text
        elif tag == "rPh":
            del self.runs[-1:]
        elif tag == "c":
            called = _WPS_PICTURE.search(self.formula) if self.formula else None
            key = called[1] if called else self.cell.get("vm")
            if key and key in self.book.pictures:
                self.cells.paste(self.book.pictures[key], self.row, self.column)
            else:
                self._put("".join(self.runs) or self.value or "", self.cell.get("t", "n"))

    def _put(self, saved: str, kind: str) -> None:
        cells, at = self.cells, (self.row, self.column)
        if not saved:
            if self.formula is not None and not (kind == "str" and self.value is not None):  # it may come to ""
                cells.doubt("unsaved-formula", *at, "")
                cells.put(*at, "=…")
            return
        style = int(self.cell.get("s") or 0)
        code = self.book.formats[style] if style < len(self.book.formats) else ""
        if kind in ("n", "") and not self.runs and math.isfinite(number := float(saved)):
            cells.put_number(*at, number, code)
        elif kind == "b":
            cells.put(*at, "TRUE" if saved in _YES else "FALSE")
        elif kind in ("e", "d"):
            saved = saved.removesuffix("Z").removesuffix("T00:00:00")
            cells.doubt("cell-error" if kind == "e" else "cell-date", *at, saved)
            cells.put(*at, saved)
        else:
            cells.put(*at, text_as(self.book.strings[int(saved)] if kind == "s" else _text(saved), code))
