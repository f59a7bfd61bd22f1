"""CSV that Excel opens in any language, and in which no text is run or reinterpreted."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable

_FORMULA = re.compile(r"\s*[=+@-]")
# Scores that Excel would take for a date or a time, an id's leading zeros, version 1.10, a number that it would round.
_MISREAD = re.compile(r"\d{1,2}([-/:]\d{1,3}){1,2}|0\d+|\d+\.\d+0|\d{12,}|\d+(,\d{3})+|\d+e[+-]?\d+", re.IGNORECASE)


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Cells are written as they are: pass what a user typed through `as_text` first."""
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)  # so that no cell splits where lists take a semicolon
    return file.getvalue().encode("utf-8-sig", "replace")  # without the mark, Korean Excel reads CP949


def as_text(cell: str) -> str:
    # Excel in East Asia takes ＝ and its like for a formula's start too.
    folded = unicodedata.normalize("NFKC", cell)
    return f"'{cell}" if _FORMULA.match(folded) or _MISREAD.fullmatch(folded) else cell
