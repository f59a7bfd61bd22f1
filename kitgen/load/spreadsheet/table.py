"""The cards in a grid, as the rows that a YAML file would give."""

import re
from collections.abc import Collection, Container, Iterator, Mapping, Sequence

from kitgen.expr.values import whole_number
from kitgen.load import limits
from kitgen.load.fields import GROUP, Manner, Rows, Shaper, declared_names, in_group, name_fields
from kitgen.load.limits import past_limit
from kitgen.load.spreadsheet.grid import CellGrid, Row, column_name
from kitgen.load.spreadsheet.header import column_names, find_header, known_columns
from kitgen.load.spreadsheet.pasted import pictures_by_row
from kitgen.load.spreadsheet.remarks import CARDS, Remarks, names_types
from kitgen.load.yaml.mends import clipped
from kitgen.model import Finding, GameError, Message, Node, Place, error, warning
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import folded

AS_YAML = "(yaml)"  # ends the name of a column whose cells hold lists or mappings
_UNSURE = {"note": "not-a-card", "lone": "lone-cell", "adds up": "maybe-total"}
_ERROR_VALUE = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:5\d\d")
# What Excel saves once it has taken 1/2 or 1-2 for a date.
_MADE_DATE = re.compile(r"\d\d월 \d\d일|\d\d?-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)")


def read_table(grid: CellGrid, manner: Manner, reading: Reading) -> Rows:
    if not grid.rows:
        raise GameError(error("empty-table", Place(grid.file)))
    known = declared_names(manner.declared)
    at = find_header(grid, known, reading, guess=manner.guess)
    header, place = grid.rows[at], Place(grid.file, grid.rows[at].number)
    names = column_names(header, grid, reading)
    nested = {column for column, name in names.items() if name.endswith(AS_YAML)}
    names |= {column: names[column].removesuffix(AS_YAML).strip() for column in nested}
    body = _body(grid, at, names, known, reading)
    if manner.guess and body and names_types(body[0]):
        reading.notes += grid.rows_note("guess.types", [body.pop(0).number])
    columns = {name: [row.cells[column] for row in body if column in row.cells] for column, name in names.items()}
    by_name = name_fields(columns, manner, place, reading, whole={names[column] for column in nested})
    paths = {column: by_name[name] for column, name in names.items()}
    roles = {column: path[0] for column, path in paths.items()}
    shaper = Shaper(manner.declared, reading)
    _bare_numbers(grid, body, {column for column, role in roles.items() if shaper.is_number(role)})
    cards, sections = _cards(grid, body, roles, reading, guess=manner.guess)
    pictures = pictures_by_row(grid, header, cards, paths, reading)
    rows = {number: Row(number, {}) for number in pictures} | {row.number: row for row in cards}
    if not rows:
        raise GameError(error("empty-table", place))
    # An empty column of counts still says that no other is the count, and the rows must say so once they are stored.
    nodes, is_uncounted = (
        [],
        manner.guess and any(path == ("count",) and not columns[name] for name, path in by_name.items()),
    )
    for number, row in sorted(rows.items()):
        here = Place(grid.file, number)
        reading.findings += _doubts(grid, row, header.width, roles, here)
        cells = [
            (paths[column], shaper.cell(paths[column], Node(cell, here), is_yaml=column in nested))
            for column, cell in row.cells.items()
        ]
        cells += [(path, Node(f"{manner.name}#{name}", here)) for path, name in pictures.get(number, {}).items()]
        node = shaper.row([*cells, *[(("count",), Node("", here))] * is_uncounted], here)
        nodes.append(in_group(node, sections.get(number, ""), manner))
    return Rows(nodes, place)


def _bare_numbers(grid: CellGrid, body: Sequence[Row], columns: Collection[int]) -> None:
    """A count of 0 may be shown as a word, and is still 0."""
    for row in body if grid.numbers else ():
        for column in columns:
            if (bare := grid.numbers.get((row.number, column))) and whole_number(row.cells.get(column, "")) is None:
                row.cells[column] = bare


def _cards(
    grid: CellGrid, body: Sequence[Row], roles: Mapping[int, str], reading: Reading, *, guess: bool
) -> tuple[list[Row], dict[int, str]]:
    """And by row, the heading that each stands under."""
    count = next((column for column, role in roles.items() if role == "count"), None)
    naming = [column for column, role in roles.items() if role in ("name", "id")]
    remarks = Remarks(body, naming, count, len(roles))
    verdicts = remarks.verdicts()
    is_headed = guess and GROUP not in roles.values() and remarks.are_headings(verdicts)
    cards, skipped, sections, heading = [], [], {}, ""
    for row, verdict in zip(body, verdicts, strict=True):
        if verdict == "lone" and is_headed:
            heading = next(iter(row.cells.values()))
            continue
        if verdict == "remark":
            skipped.append(row.number)
        elif verdict != "card":
            typed = " ".join(", ".join(row.cells.values())[:40].split())
            reading.findings.append(warning(_UNSURE[verdict], Place(grid.file, row.number), typed=typed))
        if verdict in CARDS:
            cards.append(row)
            sections[row.number] = heading
    if is_headed:
        reading.notes.append(
            Message.of("guess.headings", file=grid.file, headings=[*dict.fromkeys(sections.values())][:12])
        )
    reading.notes += grid.rows_note("guess.skipped", skipped)
    reading.notes += grid.rows_note("guess.hidden-rows", [row.number for row in cards if row.number in grid.hidden])
    if count is not None:
        reading.notes += grid.rows_note("guess.empty-counts", [row.number for row in cards if count not in row.cells])
    return cards, sections


def _body(grid: CellGrid, at: int, names: Mapping[int, str], declared: Container[str], reading: Reading) -> list[Row]:
    """The rows under the header, without its repeats and without the cells that have no column."""
    header, body = grid.rows[at], []
    repeat, heads = [folded(cell) for cell in header.cells.values()], set(header.cells.values())
    unnamed: dict[int, list[Row]] = {}
    for above, row in zip(grid.rows[at:], grid.rows[at + 1 :], strict=False):
        after_gap = row.number > above.number + 1
        if after_gap or not heads.isdisjoint(row.cells.values()):
            if row.cells.keys() == header.cells.keys() and [folded(cell) for cell in row.cells.values()] == repeat:
                continue
            if known_columns(row, declared) > 1 and all(whole_number(cell) is None for cell in row.cells.values()):
                raise GameError(error("second-header", Place(grid.file, row.number), row=header.number))
        if not row.cells.keys() <= names.keys():
            cells = {column: cell for column, cell in row.cells.items() if column in names}
            if cells and max(row.cells) >= header.width > 0 and (len(cells) > 1 or len(names) == 1 or not after_gap):
                reading.findings.append(_extra_cells(grid, row, header.width))
            else:
                for column in row.cells.keys() - names.keys():
                    unnamed.setdefault(column, []).append(row)
            row = row._replace(cells=cells)
        if row.cells:
            body.append(row)
    for column, rows in sorted(unnamed.items()):
        if not _numbers_the_rows([row.cells[column] for row in rows]):
            place, typed = Place(grid.file, rows[0].number), rows[0].cells[column][:40]
            reading.findings.append(
                warning("unnamed-column", place, column=column_name(column), typed=typed, row=header.number)
            )
    return body


def _numbers_the_rows(cells: Sequence[str]) -> bool:
    return len(cells) > 1 and any(list(cells) == [str(n + first) for n in range(len(cells))] for first in (0, 1))


def _extra_cells(grid: CellGrid, row: Row, width: int) -> Finding:
    cells = [row.cells.get(column, "") for column in range(max(row.cells) + 1)]
    mark = "→" if grid.delimiter == "\t" else grid.delimiter
    rest = f"{grid.delimiter} ".join(cells[width - 1 :]).replace('"', '""')
    typed, mended = clipped(mark.join(cells)), clipped(mark.join([*cells[: width - 1], f'"{rest}"']))
    return error("extra-cells", Place(grid.file, row.number), mark=mark, typed=typed, mended=mended)


def _doubts(grid: CellGrid, row: Row, width: int, roles: Mapping[int, str], place: Place) -> Iterator[Finding]:
    for column, cell in row.cells.items():
        if len(cell) > limits.MOST_LETTERS:
            raise past_limit("letters", limits.MOST_LETTERS, place)
        if roles[column].startswith("_"):
            continue
        code = ""
        if (row.number, column) in grid.doubts:
            yield grid.doubts[row.number, column]
        elif (row.number, column) in grid.merged and roles[column] in ("name", "count"):
            code = "merged-cell"
        elif cell[:1] in "#E" and _ERROR_VALUE.fullmatch(cell):
            yield error("cell-error", place, cell=f"{column_name(column)}{row.number}", typed=cell)
        elif grid.delimiter and cell[:1].isdigit() and _MADE_DATE.fullmatch(cell):
            code = "cell-date"
        elif grid.delimiter and "\n" in cell and _holds_rows(cell, grid.delimiter, width, roles):
            code = "rows-in-cell"
        if code:
            yield warning(code, place, cell=f"{column_name(column)}{row.number}", typed=cell.split("\n")[-1][:40])


def _holds_rows(cell: str, delimiter: str, width: int, roles: Mapping[int, str]) -> bool:
    """A quote left open takes in the rows below, as far as the next quote."""
    counts = [column for column, role in roles.items() if role == "count"]
    for line in cell.split("\n")[1:]:
        cells = line.split(delimiter)
        if len(cells) == width > 1 and all(whole_number(cells[column]) is not None for column in counts):
            return bool(counts) or f"{delimiter} " not in line
    return False
