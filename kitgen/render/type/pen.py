"""How a text is to look."""

from typing import NamedTuple

from kitgen.render.shapes import BLACK, MM_PER_POINT


class Pen(NamedTuple):
    font: str = "body"
    size: float = 9.5
    min_size: float = 0
    bold: bool = False
    colour: str = BLACK
    align: str = "start"  # where its script starts a line; or left, center, right or justify
    leading: float = 1.35
    italic: bool = False
    balance: bool = False  # centred lines are made about as long as each other
    stars: bool = False  # `*word*` prints as typed

    @property
    def line_height(self) -> float:
        return self.size * self.leading * MM_PER_POINT
