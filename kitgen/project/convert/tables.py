"""Columns as a workbook that is pleasant to edit, or as a CSV."""

import io
import re
import unicodedata
from collections.abc import Sequence

from kitgen.files.csv import as_csv, as_text
from kitgen.project.convert.columns import Column

_PLAIN_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")
_NARROWEST, _WIDEST = 7, 48
_SPARE_ROWS = 500  # that a list of choices reaches, for cards yet to come


def as_delimited(columns: Sequence[Column]) -> bytes:
    return as_csv(zip(*(map(as_text, (column.header, *column.cells)) for column in columns), strict=True))


def as_workbook(columns: Sequence[Column], sheet_name: str) -> bytes:
    import xlsxwriter

    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"in_memory": True}) as book:
        sheet = book.add_worksheet(re.sub(r"[\[\]:*?/\\]", "_", sheet_name)[:31].strip("'") or None)
        heading = book.add_format({"bold": True, "bg_color": "#E4EDF6", "bottom": 1, "num_format": "@"})
        # In a column of text, Excel leaves what is typed later alone too: +1, 1/2, 007.
        words = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        figures = book.add_format({"valign": "top", "align": "center"})
        rows = len(columns[0].cells)
        for at, (header, cells, choices) in enumerate(columns):
            is_numbers = header != "id" and any(cells) and all(map(_PLAIN_NUMBER.fullmatch, filter(None, cells)))
            style = figures if is_numbers else words
            widest = max(_width(header) + 4, *(_width(cell) + 2 for cell in (*cells, "")))
            sheet.set_column(at, at, min(max(widest, _NARROWEST), _WIDEST), style)
            sheet.write_string(0, at, header, heading)
            for row, cell in enumerate(cells, 1):
                if cell and is_numbers:
                    sheet.write_number(row, at, int(cell), style)
                elif cell:
                    sheet.write_string(row, at, cell, style)
            if choices and len(",".join(choices)) <= 255:  # all that Excel takes
                offer = {"validate": "list", "source": list(choices), "show_error": False}
                sheet.data_validation(1, at, rows + _SPARE_ROWS, at, offer)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, rows, len(columns) - 1)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    return saved.getvalue()


def _width(cell: str) -> int:
    return max(sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in line) for line in cell.split("\n"))
