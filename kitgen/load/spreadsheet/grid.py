"""The cells of a sheet, whichever file they came from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.model import Finding, Message

_MOST_LISTED = 8


class Row(NamedTuple):
    number: int  # from 1, as a spreadsheet shows it
    cells: dict[int, str]  # by column from 0, without the empty ones
    width: int = 0  # in a text file, how many cells were typed, the empty ones included


class Pasted(NamedTuple):
    rows: range  # that lie under it
    column: int
    name: str  # within the workbook; empty for a picture that the workbook only links to


@dataclass
class CellGrid:
    file: str
    rows: list[Row] = field(default_factory=list)  # without the empty ones
    delimiter: str = ""
    # By row and column. Told only if the cell turns out to be part of a card.
    doubts: dict[tuple[int, int], Finding] = field(default_factory=dict)
    merged: set[tuple[int, int]] = field(default_factory=set)  # filled in from the cell above
    hidden: set[int] = field(default_factory=set)
    numbers: dict[tuple[int, int], str] = field(default_factory=dict)  # bare, where the cell has a number format
    pictures: list[Pasted] = field(default_factory=list)

    def rows_note(self, key: str, numbers: list[int]) -> list[Message]:
        listed = [*numbers[:_MOST_LISTED], *["…"] * (len(numbers) > _MOST_LISTED)]
        return [Message.of(key, file=self.file, rows=listed)] if numbers else []


def column_name(column: int) -> str:
    """A, B, … Z, AA."""
    above, letter = divmod(column, 26)
    return (column_name(above - 1) if above else "") + chr(ord("A") + letter)
