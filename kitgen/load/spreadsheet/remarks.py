"""Rows that are not cards: notes, totals and rules."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Literal, TypeAlias

from kitgen.expr.values import number_in, whole_number
from kitgen.load.spreadsheet.grid import Row

# A `remark` is surely no card. A `note` is taken for none, and a `lone` cell or a row that `adds up` for one, and the
# designer is told of those.
Verdict: TypeAlias = Literal["card", "remark", "note", "lone", "adds up"]
CARDS = ("card", "lone", "adds up")

REMARK = re.compile(r"※|//|```|#+(?:\s|$)|\*\s|[-=_*─]{3,}")
_NOTE_WORDS = r"(?:메모|참고|비고|주의|주|출처|작성자?|수정일?|notes?|todo|memo|source|comments?|nb)"
_NOTE = re.compile(rf"{_NOTE_WORDS}\s*[:：)]|\*[^*]|#\D", re.IGNORECASE)
_NOTE_LABEL = re.compile(_NOTE_WORDS, re.IGNORECASE)
_TOTAL = re.compile(
    r"(?:합\s*계|총\s*계|소\s*계|총\s*합|합|계|총|전체|총\s*(?:카드\s*)?(?:장수|수량|매수|수)"
    r"|(?:grand |sub-? ?)?totals?(?: cards)?|sum)\s*:?",
    re.IGNORECASE,
)
_TYPE = re.compile(
    r"(?:u?int\d*|integer|byte|long|float|double|number|bool|boolean|str|string|enum)(?:\(\d+\)|\[\])?", re.IGNORECASE
)
_ALSO_A_NAME = re.compile("합|계|총|전체|sum|total", re.IGNORECASE)
SENTENCE = re.compile(r"\S+ \S+ \S.*[.다것함음]|(?:\S+ ){5}.*")


class Remarks:
    def __init__(self, rows: Sequence[Row], naming: Collection[int], count: int | None, columns: int) -> None:
        """`naming` are the columns of the name and the id."""
        self.rows, self.naming, self.count, self.columns = rows, naming, count, columns
        full = [row for row in rows if len(row.cells) > 1]
        self.mostly_full = columns > 1 and len(full) * 2 >= len(rows)
        self.mostly_named = sum(map(self._is_named, full)) * 2 > len(full)
        self.all_counted = bool(full) and all(self._count(row) is not None for row in full if self._is_named(row))
        solid = [n for n, row in enumerate(rows) if self._is_solid(row)]
        self.last_card = solid[-1] if solid else len(rows)
        gaps = (n for n in range(self.last_card + 1, len(rows)) if rows[n].number > rows[n - 1].number + 1)
        self.foot = next(gaps, len(rows))  # where the rows under the table start

    def verdicts(self) -> list[Verdict]:
        verdicts: list[Verdict] = []
        sums = [0, 0]  # of all the cards so far, and of those since the last total
        for index, row in enumerate(self.rows):
            verdicts.append(verdict := self._verdict(index, row, sums))
            count = self._count(row)
            if verdict in CARDS:
                sums = [total + (1 if count is None else count) for total in sums]
            elif count is not None:
                sums[1] = 0
        return verdicts

    def are_headings(self, verdicts: Sequence[Verdict]) -> bool:
        """Whether the lone cells head sections: the table starts with one, and each has cards straight below."""
        rows = [(row, verdict) for row, verdict in zip(self.rows, verdicts, strict=True) if verdict in CARDS]
        lone = [at for at, (_, verdict) in enumerate(rows) if verdict == "lone"]
        if len(lone) < 2 or lone[0] or any(at + 1 == len(rows) or rows[at + 1][1] == "lone" for at in lone):
            return False
        set_apart = all(rows[at][0].number > rows[at - 1][0].number + 1 for at in lone[1:])
        return set_apart or (self.count is not None and self.all_counted)

    def _verdict(self, index: int, row: Row, sums: Sequence[int]) -> Verdict:
        first, count, alone = next(iter(row.cells.values())), self._count(row), len(row.cells) == 1
        if self._is_total(row) and self._is_among_cards(index):
            return "adds up" if count is None or count in sums else "card"
        if self._is_total(row) or (self.mostly_named and not self._is_named(row) and _numbers_only(row) and count):
            return "remark" if count in sums else "note" if count is None or alone or self._is_total(row) else "card"
        if count is None and REMARK.match(first):
            unsure = self.columns == 1 or (not alone and any(cell.strip("-=_*─ ") for cell in row.cells.values()))
            return "note" if unsure else "remark"
        if count is not None or not self.mostly_full:
            return "note" if alone and self.columns > 1 and index >= self.foot and count is None else "card"
        if index >= self.foot or (_NOTE.match(first) and (alone or index > self.last_card)):
            return "note"
        if self.mostly_named and not self._is_named(row):
            return "note" if alone or index > self.last_card else "card"
        if alone and index > self.last_card and SENTENCE.fullmatch(first[:200]):
            return "note"
        return "lone" if alone and ((self.count is not None and self.all_counted) or self.columns > 2) else "card"

    def _is_among_cards(self, index: int) -> bool:
        """A word that could be a card's name, used once, with the next card straight below."""
        row = self.rows[index]
        if index >= min(self.last_card, len(self.rows) - 1) or self.rows[index + 1].number > row.number + 1:
            return False
        word = next(cell for cell in row.cells.values() if not _is_figure(cell))
        return bool(_ALSO_A_NAME.fullmatch(word)) and self._words[word] == 1

    @cached_property
    def _words(self) -> Counter[str]:
        return Counter(cell for row in self.rows for cell in row.cells.values())

    def _count(self, row: Row) -> int | None:
        return None if self.count is None else whole_number(row.cells.get(self.count, ""))

    def _is_named(self, row: Row) -> bool:
        return any(column in row.cells for column in self.naming)

    def _is_total(self, row: Row) -> bool:
        if not any(map(_TOTAL.fullmatch, row.cells.values())):
            return False
        words = [cell for cell in row.cells.values() if not _is_figure(cell)]
        return len(words) == 1 < len(row.cells) and bool(_TOTAL.fullmatch(words[0]))

    def _is_solid(self, row: Row) -> bool:
        """Plainly a card."""
        first = next(iter(row.cells.values()))
        if len(row.cells) < 2 or (self.mostly_named and not self._is_named(row)) or self._is_total(row):
            return False
        return self._count(row) is not None or not (
            _NOTE.match(first) or _NOTE_LABEL.fullmatch(first) or REMARK.match(first)
        )


def names_types(row: Row) -> bool:
    """A game engine's table says under each column's name what it holds."""
    types = sum(bool(_TYPE.fullmatch(cell)) for cell in row.cells.values())
    return types > 1 and types * 2 > len(row.cells)


def _is_figure(cell: str) -> bool:
    return number_in(cell) is not None or cell.startswith("=")


def _numbers_only(row: Row) -> bool:
    return all(map(_is_figure, row.cells.values()))
