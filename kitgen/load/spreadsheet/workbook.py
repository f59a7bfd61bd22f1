"""A sheet of an .xlsx workbook as a grid.

The XML is read here because the libraries hide what a card depends on: they give 0.25 for 25%, nothing at all for
#DIV/0! or an uncalculated formula, and fill in every cell up to a far one.
"""

import math
import posixpath
import re
import unicodedata
import zipfile
import zlib
from functools import cache
from typing import NamedTuple
from xml.parsers.expat import ExpatError

from kitgen.load import limits
from kitgen.load.limits import past_limit
from kitgen.load.spreadsheet.archive import Archive, Attributes
from kitgen.load.spreadsheet.grid import CellGrid, Row, column_name
from kitgen.load.spreadsheet.number_formats import BUILT_IN, shown_as
from kitgen.model import GameError, Message, Node, Place, error, warning
from kitgen.model.spelling import hint
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import plain

_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, LookupError, ValueError, EOFError, RuntimeError, OSError)
_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_ESCAPED = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_YES = ("1", "true")


class _Book(NamedTuple):
    sheets: dict[str, str]  # each one's part, the hidden ones last
    strings: list[str]
    formats: list[str]  # by style
    from_1904: bool


def read_workbook(data: bytes, file: str, sheet: Node | None, reading: Reading) -> CellGrid:
    """The named sheet, else the first that is shown and holds anything."""
    try:
        archive = Archive(data, Place(file))
        book = _book(archive)
        if sheet:
            typed = str(sheet.value)
            part = next((part for name, part in book.sheets.items() if plain(name) == plain(typed)), None)
            if part is None:
                raise GameError(error("unknown-sheet", sheet.place, typed=typed, hint=hint(typed, book.sheets)))
            return _Cells(book, file).read(archive, part)
        for part in dict.fromkeys(book.sheets.values()):
            grid = _Cells(book, file).read(archive, part)
            if grid.rows:
                names = sorted(book.sheets, key=lambda name: book.sheets[name] != part)
                if others := names[1:9]:
                    reading.notes.append(Message.of("guess.sheet", file=file, sheet=names[0], others=others))
                return grid
    except _DAMAGE:
        raise GameError(error("not-text", Place(file))) from None
    return CellGrid(file)


def _book(archive: Archive) -> _Book:
    parts: dict[str, str] = {}
    by_type: dict[str, str] = {}
    for _, link in archive.elements("xl/_rels/workbook.xml.rels", "Relationship"):
        part = posixpath.normpath(posixpath.join("/xl", link["Target"])).lstrip("/")
        parts[link["Id"]] = by_type[link["Type"].rpartition("/")[2]] = part
    about = archive.elements("xl/workbook.xml", "sheet", "workbookPr")
    listed = sorted(
        (one for tag, one in about if tag == "sheet"), key=lambda one: one.get("state", "visible") != "visible"
    )
    sheets = {_tidy(one["name"]): parts[one[key]] for one in listed for key in one if key.endswith(":id")}
    present = {kind: part for kind, part in by_type.items() if part.lower() in archive.parts}
    return _Book(
        sheets,
        _strings(archive, present["sharedStrings"]) if "sharedStrings" in present else [],
        _formats(archive, present["styles"]) if "styles" in present else [],
        any(one.get("date1904") in _YES for _, one in about),
    )


def _tidy(text: str) -> str:
    if "_x00" in text:
        text = _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), text)
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n").strip())


def _strings(archive: Archive, part: str) -> list[str]:
    strings: list[str] = []
    runs: list[str] = []

    def closed(tag: str, text: str) -> None:
        if tag == "t":
            runs.append(text)
        elif tag == "rPh":  # how the text is pronounced
            del runs[-1:]
        elif tag == "si":
            strings.append(_tidy("".join(runs)))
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
            formats.append(codes.get(int(attributes.get("numFmtId", 0)), ""))
        elif tag not in ("numFmt", "xf"):
            section = tag
    return formats


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1


class _Cells:
    def __init__(self, book: _Book, file: str) -> None:
        self.book, self.grid = book, CellGrid(file)
        self.rows: dict[int, dict[int, str]] = {}
        self.row, self.column, self.values = 0, -1, 0
        self.cell: Attributes = {}
        self.runs: list[str] = []
        self.has_formula = False

    def read(self, archive: Archive, part: str) -> CellGrid:
        archive.walk(part, self._opened, self._closed)
        self.grid.rows = [Row(number, dict(sorted(cells.items()))) for number, cells in sorted(self.rows.items())]
        return self.grid

    def _opened(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            reference = _REFERENCE.fullmatch(attributes.get("r", ""))
            self.column = _column(reference[1]) if reference else self.column + 1
            self.cell, self.runs, self.has_formula = attributes, [], False
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), -1
            if attributes.get("hidden") in _YES:
                self.grid.hidden.add(self.row)
        elif tag == "mergeCell" and len(corners := _REFERENCE.findall(attributes["ref"])) == 2:
            self._fill_down(_column(corners[0][0]), int(corners[0][1]), int(corners[1][1]))

    def _closed(self, tag: str, text: str) -> None:
        if tag in ("v", "t"):
            self.runs.append(text)
        elif tag == "f":
            self.has_formula = True
        elif tag == "rPh":
            del self.runs[-1:]
        elif tag == "c" and (value := self._value("".join(self.runs))):
            self._count(1)
            self.rows.setdefault(self.row, {})[self.column] = value

    def _count(self, values: int) -> None:
        self.values += values
        if self.values > limits.MOST_VALUES:
            raise past_limit("values", limits.MOST_VALUES, Place(self.grid.file, self.row))
        if len(self.rows) > limits.MOST_ROWS:
            raise past_limit("rows", limits.MOST_ROWS, Place(self.grid.file, self.row))

    def _value(self, saved: str) -> str:
        kind = self.cell.get("t", "n")
        if not saved:
            if self.has_formula and not (kind == "str" and self.runs):  # a formula may come to ""
                self._doubt("unsaved-formula", "")
                return "=…"
            return ""
        if kind == "s":
            return self.book.strings[int(saved)]
        if kind == "b":
            return "TRUE" if saved in _YES else "FALSE"
        if kind == "e":
            self._doubt("cell-error", saved)
        elif kind == "d":
            self._doubt("cell-date", saved := saved.removesuffix("Z").removesuffix("T00:00:00"))
        elif kind == "n" and math.isfinite(number := float(saved)):
            style = int(self.cell.get("s", 0))
            code = self.book.formats[style] if style < len(self.book.formats) else ""
            saved, doubt = shown_as(number, code, from_1904=self.book.from_1904)
            if doubt:
                self._doubt(doubt, saved)
        return _tidy(saved)

    def _doubt(self, code: str, typed: str) -> None:
        level = warning if code in ("cell-date", "cell-format") else error
        place, cell = Place(self.grid.file, self.row), f"{column_name(self.column)}{self.row}"
        self.grid.doubts[self.row, self.column] = level(code, place, cell=cell, typed=typed)

    def _fill_down(self, column: int, top: int, bottom: int) -> None:
        """A cell merged down several rows belongs to each of them."""
        if value := self.rows.get(top, {}).get(column):
            self._count(max(0, bottom - top))
            for number in range(top + 1, bottom + 1):
                if number in self.rows:
                    self.rows[number][column] = value
                    self.grid.merged.add((number, column))
