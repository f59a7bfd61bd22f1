"""Which card each of a sheet's pictures belongs to."""

from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from kitgen.load.fields import Path
from kitgen.load.spreadsheet.grid import CellGrid, Row
from kitgen.load.templates import PICTURE_SUFFIXES
from kitgen.model import Message, Place, warning
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import guessed_role_of


def pictures_by_row(
    grid: CellGrid, header: Row, cards: Sequence[Row], paths: Mapping[int, Path], reading: Reading
) -> dict[int, dict[Path, str]]:
    """`paths` are those of the columns. A picture in a row of its own is a card too."""
    rows, filled = {row.number: row for row in cards}, {row.number for row in grid.rows}
    found: dict[int, dict[Path, str]] = {}
    above = []
    for under, column, name in sorted(grid.pictures, key=lambda one: (one.rows.start, one.column)):
        if under.start <= header.number and under[-1] not in rows:
            above.append(under.start)
            continue
        number = next((number for number in under if number in rows), under.start)
        path = paths.get(column, ("picture",))
        if path[0] != "back" and guessed_role_of(path[0])[0] != "back_picture":
            path = ("picture",)
        typed = number in rows and any(paths[at] == path for at in rows[number].cells)
        if PurePosixPath(name).suffix not in PICTURE_SUFFIXES:
            why = "guess.unread-picture"
        elif typed or path in found.get(number, {}):
            why = "guess.second-picture"
        elif number not in rows and (number in filled or column not in paths):
            why = "guess.cardless-picture"
        else:
            found.setdefault(number, {})[path] = name
            continue
        reading.findings.append(warning("pasted-picture", Place(grid.file, number), why=Message(why)))
    reading.notes += grid.rows_note("guess.pasted", sorted(found)) + grid.rows_note("guess.pictures-above", above)
    return found
