"""Which row of a sheet names the columns."""

from collections import Counter
from collections.abc import Container, Sequence
from pathlib import PurePath

from kitgen.expr.values import whole_number
from kitgen.load import limits
from kitgen.load.limits import past_limit
from kitgen.load.shape import keys
from kitgen.load.shape.values import are_sentences
from kitgen.load.spreadsheet.grid import CellGrid, Row, column_name
from kitgen.load.spreadsheet.remarks import REMARK, SENTENCE
from kitgen.model import GameError, Message, Place, error, warning
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import folded, plain, role_of, split_language, tidy

_ROWS_TO_TRY, _LONGEST_HEADING = 40, 60
_HEADINGS = ("card", "names", "word", "term", "prompt", "item", "단어", "낱말", "제시어", "키워드")


def known_columns(row: Row, declared: Container[str]) -> int:
    """How many different fields the cells are names for."""
    heads = {plain(cell).split(".")[0] for cell in row.cells.values() if len(cell) <= 60}
    return len(
        {head if head.replace(" ", "") in declared else role_of(split_language(head)[0])[0] for head in heads} - {""}
    )


def find_header(grid: CellGrid, declared: Container[str], reading: Reading, *, guess: bool) -> int:
    """Its index among the grid's rows. With `guess`, a grid that has none is given one."""
    rows = grid.rows[:_ROWS_TO_TRY]
    for row in rows:
        if len(row.cells) > limits.MOST_COLUMNS:
            raise past_limit("columns", limits.MOST_COLUMNS, Place(grid.file, row.number))
    known = [known_columns(row, declared) for row in rows]
    widths = [len(row.cells) for row in rows]
    usual = max(Counter(widths).items(), key=lambda seen: (seen[0] * seen[1], seen[0]))[0]
    wide = [n for n, width in enumerate(widths) if width * 3 >= usual * 2]
    first_wide = next((n for n in wide if not REMARK.match(next(iter(rows[n].cells.values())))), wide[0])
    index = next((n for n in range(len(rows)) if known[n] >= 2 and n <= first_wide + 5), None)
    if index is None:
        # One known name may be a card that is called Text, or a title such as "Name:,My game".
        named = [n for n in range(min(len(rows), first_wide + 4)) if known[n] and not _has_numbers(rows[n])]
        index = max(named, key=lambda n: widths[n], default=first_wide)
        if usual > 1 and (widths[index] == 1 or (index > first_wide and widths[index] <= widths[first_wide])):
            index = first_wide
    header, place = rows[index], Place(grid.file, rows[index].number)
    names = list(header.cells.values())[:8]
    if not known[index]:
        numeric = {column for row in rows[index + 1 :] for column, cell in row.cells.items() if _is_number(cell)}
        like_a_card = all(_is_number(header.cells[column]) for column in numeric if column in header.cells)
        is_a_card = bool(numeric) and like_a_card and _has_numbers(header)
        if is_a_card and not guess:
            raise GameError(error("no-header", place, names=names))
        is_named = guess and 2 * sum(map(_is_a_heading, header.cells.values())) > len(header.cells)
        if is_a_card or (guess and not is_named and like_a_card and _is_like_the_rest(rows[index:], grid.file)):
            reading.findings.append(warning("no-header", place, names=names))
            grid.rows.insert(index, _made_header(grid.rows[index:]))
            return index
        if not (is_named and len(names) > 2) and (not numeric or _has_numbers(header)):
            reading.findings.append(warning("unsure-header", place, names=names))
    if index or not known[index]:
        reading.notes.append(Message.of("guess.header", file=grid.file, row=header.number))
    for row in rows[:index]:
        if len(row.cells) > 1 and row.cells.keys() == header.cells.keys() and _has_numbers(row):
            typed = ", ".join(row.cells.values())[:40]
            reading.findings.append(
                warning("above-header", Place(grid.file, row.number), typed=typed, row=header.number)
            )
    return index


def _is_a_heading(cell: str) -> bool:
    return len(cell) <= _LONGEST_HEADING and (
        keys.is_field(cell) or keys.means(cell, "cards", "items") or folded(cell) in _HEADINGS
    )


def _is_like_the_rest(rows: Sequence[Row], file: str) -> bool:
    """In a list of words alone, one card too many is a smaller harm than one too few."""
    first, *rest = rows
    if all(len(row.cells) == 1 for row in rows):
        return folded(next(iter(first.cells.values()))) not in folded(PurePath(file).stem)
    repeated = any(
        row.cells.get(column) == cell
        for row in rest
        for column, cell in first.cells.items()
        if row.cells != first.cells
    )
    return repeated or any(map(SENTENCE.fullmatch, (cell[:200] for cell in first.cells.values())))


def _made_header(rows: Sequence[Row]) -> Row:
    """The first column of words is the name, the last of sentences the text, and the rest keep their letters."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            columns.setdefault(column, []).append(cell)
    wordy = [column for column in sorted(columns) if sum(map(_is_number, columns[column])) * 2 < len(columns[column])]
    names = {column: column_name(column) for column in sorted(columns)}
    names |= dict.fromkeys([column for column in wordy[1:] if are_sentences(columns[column])][-1:], "text")
    names |= dict.fromkeys((wordy or [*names])[:1], "name")
    return Row(rows[0].number, names, max(row.width for row in rows))


def column_names(header: Row, grid: CellGrid, reading: Reading) -> dict[int, str]:
    """A name that is used twice gets a number, so that neither column is lost."""
    names: dict[int, str] = {}
    taken: set[str] = set()
    for column, cell in header.cells.items():
        name = typed = tidy(cell)
        if plain(name) in taken and role_of(name)[0] == "count":
            raise GameError(error("two-counts", Place(grid.file, header.number), names=[name, name]))
        number = 1
        while plain(name) in taken:
            name = f"{typed} {(number := number + 1)}"
        if number > 1:
            reading.findings.append(
                warning("duplicate-column", Place(grid.file, header.number), typed=typed, name=name)
            )
        if name:
            taken.add(plain(name))
            names[column] = name
    return names


def _is_number(cell: str) -> bool:
    return whole_number(cell) is not None


def _has_numbers(row: Row) -> bool:
    return any(map(_is_number, row.cells.values()))
