"""The parts of a document."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from kitgen.render.shapes import Drawing


class Heading(NamedTuple):
    text: str
    level: int


class Paragraph(NamedTuple):
    text: str


class Items(NamedTuple):
    items: Sequence[Sequence[Block]]
    first_number: int | None  # None: bullets


class Note(NamedTuple):
    blocks: Sequence[Block]


class TableBlock(NamedTuple):
    rows: Sequence[Sequence[Sequence[Block]]]  # the header first
    aligns: Sequence[str]


class Figures(NamedTuple):
    """Drawings side by side, going on to a new line when they must."""

    drawings: Sequence[Drawing]
    captions: Sequence[str] = ()
    align: str = "center"
    gap: float = 3


class Columns(NamedTuple):
    shares: Sequence[float]
    columns: Sequence[Sequence[Block]] = ()


class Space(NamedTuple):
    height: float


class AnswerBlock(NamedTuple):
    """A question with a box under it."""

    name: str
    question: str
    lines: int


class Mark(NamedTuple):
    kind: str  # rule, page-break, next-column or end-columns


Block: TypeAlias = Heading | Paragraph | Items | Note | TableBlock | Figures | Columns | Space | AnswerBlock | Mark
