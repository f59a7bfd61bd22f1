"""What a card says, read off its laid-out face, so that it is what would be printed."""

import re
from collections.abc import Iterator, Sequence

from kitgen.model import Card
from kitgen.render.face.faces import Faces
from kitgen.render.shapes import MM_PER_POINT, Group, Run, Shape

_SAME_LINE_MM = 1.2
_STAMP = re.compile(" · [A-Z]{3}$")


def card_words(faces: Faces, card: Card) -> list[str]:
    sides = [faces.of(card), *([faces.of(card, "back")] if faces.edition.game.decks[card.deck].two_sided else [])]
    lines: list[str] = []
    for face in sides:
        lines += [*(["-"] if lines else []), *_lines(list(_runs(face.shapes, 0, 0, 1)))]
    return [line for line in lines if not _STAMP.search(line)]


def _runs(shapes: Sequence[Shape], x: float, y: float, scale: float) -> Iterator[Run]:
    """What is turned repeats what is upright, as a playing card's corners do."""
    for shape in shapes:
        if type(shape) is Run:
            yield shape._replace(x=x + shape.x * scale, baseline=y + shape.baseline * scale, size=shape.size * scale)
        elif type(shape) is Group and not shape.turn:
            yield from _runs(shape.shapes, x + shape.x * scale, y + shape.y * scale, scale * shape.scale)


def _lines(runs: Sequence[Run]) -> Iterator[str]:
    line, last = "", None
    for run in runs:
        if last and abs(run.baseline - last.baseline) > _SAME_LINE_MM:
            yield line
            line = ""
        elif last:
            em = last.size * MM_PER_POINT
            end = last.x + sum(last.font.advances.get(ord(letter), 0) for letter in last.text) / 1000 * em
            line += " " * (run.x - end > em / 8)
        line, last = line + run.text, run
    if line:
        yield line
