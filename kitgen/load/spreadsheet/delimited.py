"""CSV, TSV and Excel's "Unicode text" as a grid."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from kitgen.files.csv import as_text
from kitgen.load import limits
from kitgen.load.limits import past_limit
from kitgen.load.spreadsheet.grid import CellGrid, Row
from kitgen.load.yaml.mends import clipped
from kitgen.model import GameError, Message, Place, error
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import role_of

DELIMITERS = {",": "guess.comma", "\t": "guess.tab", ";": "guess.semicolon", "|": "guess.bar"}
_DECLARED = re.compile(r'"?sep=([,;\t|])"?[,;\t]*\n', re.IGNORECASE)
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how exporters stop Excel from dropping the 0 of 010
_SAMPLE_ROWS, _SAMPLE_LETTERS, _MOST_LINES = 60, 200_000, 1_100_000


def read_delimited(text: str, file: str, reading: Reading) -> CellGrid:
    if text.count("\n") > _MOST_LINES:
        raise past_limit("values", limits.MOST_VALUES, Place(file))
    csv.field_size_limit(max(len(text), csv.field_size_limit()))  # or a long cell would look like an unclosed one
    usual = "," if file.lower().endswith(".csv") else "\t"
    if declared := _DECLARED.match(text):
        delimiter, text = declared[1], text[declared.end() - 1 :]
    else:
        sample = text[:_SAMPLE_LETTERS].splitlines(keepends=True)
        delimiter = max((usual, *DELIMITERS), key=lambda candidate: _likelihood(sample, candidate))
        if delimiter != usual:
            reading.notes.append(Message.of("guess.delimiter", file=file, delimiter=Message(DELIMITERS[delimiter])))
    grid, values = CellGrid(file, delimiter=delimiter), 0
    for number, record in enumerate(_records([line + "\n" for line in text.split("\n")], delimiter, file), 1):
        if cells := {column: _unguarded(typed) for column, cell in enumerate(record) if (typed := cell.strip())}:
            grid.rows.append(Row(number, cells, len(record)))
            values += len(cells)
            if values > limits.MOST_VALUES:
                raise past_limit("values", limits.MOST_VALUES, Place(file, number))
            if len(grid.rows) > limits.MOST_ROWS + 1:  # the header is no card
                raise past_limit("rows", limits.MOST_ROWS, Place(file, number))
    return grid


def _unguarded(cell: str) -> str:
    if cell[0] == "'" and cell[-1] != "'" and as_text(cell[1:]) == cell:
        return cell[1:]
    return guarded[1] if cell[0] == "=" and (guarded := _KEPT_AS_TEXT.fullmatch(cell)) else cell


def _likelihood(lines: Sequence[str], delimiter: str) -> tuple[int, float, int]:
    """Known column names count most, then rows of one width."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows.extend(islice(filter(any, csv.reader(lines, delimiter=delimiter, skipinitialspace=True)), _SAMPLE_ROWS))
    split = [row for row in rows if len(row) > 1]
    known = max((len({role_of(cell)[0] for cell in row[: limits.MOST_COLUMNS]} - {""}) for row in split), default=0)
    if not split or (not known and len(split) * 2 <= len(rows)):
        return 0, 0, 0
    ((width, alike),) = Counter(map(len, split)).most_common(1)
    return known, alike / len(rows), width


def _records(lines: Sequence[str], delimiter: str, file: str) -> Iterator[list[str]]:
    """The lenient reader would drop the quotes of `"Run!" he said`, and read an open quote to the end of the file."""
    taken = rows = 0

    def unread() -> Iterator[str]:
        nonlocal taken
        while taken < len(lines):
            taken += 1
            if lines[taken - 1].count(delimiter) > 20 * limits.MOST_COLUMNS:  # Excel may pad to 16,384
                raise past_limit("columns", limits.MOST_COLUMNS, Place(file, rows + 1))
            yield lines[taken - 1]

    while taken < len(lines):
        start = taken
        try:
            for record in csv.reader(unread(), delimiter=delimiter, skipinitialspace=True, strict=True):
                start, rows = taken, rows + 1
                yield record
        except csv.Error:
            taken, rows = start + 1, rows + 1
            yield _as_typed(lines[start].rstrip("\n"), delimiter, Place(file, rows))


def _as_typed(line: str, delimiter: str, place: Place) -> list[str]:
    end = re.escape(delimiter)
    cells = []
    for quoted, bare in re.findall(rf'(?: *"((?:[^"]|"")*+)" *|([^{end}]*)){end}', line + delimiter):
        if bare.lstrip().startswith('"') and bare.count('"') % 2:
            raise GameError(error("unclosed-cell", place, typed=clipped(line)))
        cells.append(quoted.replace('""', '"') or bare)
    return cells
