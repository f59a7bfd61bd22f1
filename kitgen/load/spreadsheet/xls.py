"""The sheets of an old .xls workbook. xlrd reads it, since it also gives each cell's format, and its errors."""

import io
from collections.abc import Callable
from functools import partial
from typing import Any

import xlrd

from kitgen.load.spreadsheet.cells import Cells, Sheets, tidy
from kitgen.load.spreadsheet.grid import CellGrid
from kitgen.load.spreadsheet.number_formats import BUILT_IN, text_as
from kitgen.model import Place, warning
from kitgen.schema.kinds import Reading

_PICTURES = (b"\x89PNG\r\n", b"\xff\xd8\xff\xe0", b"\xff\xd8\xff\xe1")


def xls_sheets(data: bytes, file: str, reading: Reading) -> Sheets:
    options = {"formatting_info": True, "ragged_rows": True, "logfile": io.StringIO()}
    book = _unless_damaged(partial(xlrd.open_workbook, file_contents=data, **options))
    if any(start in data for start in _PICTURES):
        reading.findings.append(warning("xls-pictures", Place(file)))
    listed = sorted(book.sheets(), key=lambda sheet: sheet.visibility != 0)
    return {tidy(sheet.name): partial(_read, book, sheet, file) for sheet in listed}


def _unless_damaged(work: Callable[[], Any]) -> Any:
    try:
        return work()
    except Exception as fault:  # xlrd meets damage with any exception at all, down to a failed assertion
        raise ValueError from fault


def _read(book: Any, sheet: Any, file: str) -> CellGrid:
    cells = Cells(file, from_1904=bool(book.datemode))
    for row in range(1, sheet.nrows + 1):
        for column, kind in enumerate(sheet.row_types(row - 1)):
            if kind in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                continue
            cell = sheet.cell(row - 1, column)
            key = book.xf_list[cell.xf_index].format_key
            code = (book.format_map[key].format_str if key in book.format_map else "") or ""
            code = (
                BUILT_IN[key] if key in BUILT_IN and code in ("", xlrd.formatting.std_format_strings.get(key)) else code
            )
            if kind == xlrd.XL_CELL_TEXT:
                cells.put(row, column, text_as(tidy(cell.value), code))
            elif kind == xlrd.XL_CELL_BOOLEAN:
                cells.put(row, column, "TRUE" if cell.value else "FALSE")
            elif kind == xlrd.XL_CELL_ERROR:
                cells.put(row, column, said := xlrd.error_text_from_code.get(cell.value, "#N/A"))
                cells.doubt("cell-error", row, column, said)
            else:
                cells.put_number(row, column, cell.value, code if key else "")
    cells.grid.hidden = {row + 1 for row, info in sheet.rowinfo_map.items() if info.hidden}
    for top, bottom, column, _ in sheet.merged_cells:
        cells.fill_down(column, top + 1, bottom)
    return cells.done()
