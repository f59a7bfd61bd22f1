"""What a template can call. A call that draws leaves a mark in the text, which stands for its block."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from jinja2 import Undefined
from markupsafe import Markup

from kitgen.model import Card, Deck, Place, Size
from kitgen.model.sentinels import BLOCK_END, BLOCK_START, PROTECT
from kitgen.render.book.blocks import AnswerBlock, Block, Columns, Figures, Mark, Space
from kitgen.render.book.illustrations import illustration
from kitgen.render.book.views import unview, view
from kitgen.render.face.faces import Faces
from kitgen.render.shapes import Drawing, Face, Group
from kitgen.render.type.setter import Pen
from kitgen.words import english
from kitgen.words.agreement import inserted

MARK = re.compile(rf"{BLOCK_START}(\d+){BLOCK_END}")
_LISTED = re.compile(r"( *(?:-|\d+\.) )(.*)")
MOST_BLOCKS = 5000
RESERVED_ANSWERS = ("kitgen", "game", "version", "lang", "file")
_SIGN = Pen(size=16, colour="#555555", align="center", leading=1)


class Directives:
    def __init__(self, faces: Faces, where: Callable[[], Place]) -> None:
        self.faces, self.where = faces, where
        self.blocks: list[Block] = []

    def offered(self) -> dict[str, Any]:
        calls = ["card", "cards", "back", "sign", "figure", "picture", "draw", "icon", "plural"]
        calls += ["columns", "space", "answer", "passage"]
        marks = {name: self._marker(name) for name in ("page_break", "next_column", "end_columns")}
        return {name: getattr(self, name) for name in calls} | marks

    def _mark(self, block: Block) -> Markup:
        if len(self.blocks) >= MOST_BLOCKS:
            raise OverflowError
        self.blocks.append(block)
        mark = f"{BLOCK_START}{len(self.blocks) - 1}{BLOCK_END}"
        return Markup(f"\n\n{mark}\n\n" if isinstance(block, Mark | Columns) else mark)

    def _marker(self, name: str) -> Callable[[], Markup]:
        return lambda: self._mark(Mark(name.replace("_", "-")))

    def card(self, card_id: object) -> Any:
        """None where the game has no such card, or prints none of it."""
        found = self.faces.edition.game.card(str(card_id))
        return view(found, self.faces.edition.scope) if found and found.count else None

    def cards(
        self, *shown: object, width: float = 30, captions: Sequence[object] = (), align: str = "center", gap: float = 3
    ) -> Markup:
        drawings = []
        for item in self._flat(shown):
            if isinstance(item, Drawing):
                drawings.append(item)
            else:
                face = item if isinstance(item, Face) else self._face(item, "front")
                scale = max(1, width) / face.size.width
                drawings.append(Drawing((face.pictured(0, 0, scale),), width, face.size.height * scale))
        return self._mark(Figures(drawings, [str(caption) for caption in captions], align, gap))

    def back(self, of: object) -> Face:
        return self._face(of, "back")

    def sign(self, text: object) -> Drawing:
        """An arrow or a plus between cards."""
        return Drawing(self.faces.edition.setter.line(str(text), _SIGN, 7), 7, _SIGN.line_height)

    def figure(self, layout: str, width: float, height: float, caption: object = "", **names: object) -> Markup:
        face = self.faces.drawn(layout, Size(max(1, width), max(1, height)), unview(names), self.where())
        return self.draw(Drawing((Group(face.shapes),), *face.size), caption)

    def picture(self, name: object, width: float | None = None, caption: object = "", align: str = "center") -> Markup:
        drawing = illustration(str(name), self.where(), self.faces.edition, None if width is None else max(1, width))
        return self._mark(Figures([drawing], [str(caption)], align)) if drawing else Markup()

    def draw(self, drawing: Drawing, caption: object = "") -> Markup:
        """A drawing that kitgen itself made for this document, such as a chart."""
        if not isinstance(drawing, Drawing):
            raise TypeError("draw() takes a drawing")
        return self._mark(Figures([drawing], [str(caption)]))

    def icon(self, *names: object) -> Markup:
        """The first of these icons that exists, or nothing."""
        icons = self.faces.edition.library.icons
        return Markup(next((f":{name}:" for name in map(str, names) if name in icons), ""))

    def passage(self, name: str) -> Markup:
        """A part of rules that are data, as a list. Nothing, where the game has no such part."""
        edition = self.faces.edition
        if f"passages.{name}" not in edition.game.words:
            known = [key.removeprefix("passages.") for key in edition.game.words if key.startswith("passages.")]
            raise ValueError(f"passage() takes one of: {', '.join(known)}" if known else "passage() needs a rules.yaml")
        for finding in edition.game.passage_findings.get(name, ()):
            if finding.values["lang"] == edition.lang:
                edition.report(finding)
        rows = (_LISTED.fullmatch(row) for row in edition.game.words[f"passages.{name}"].get(edition.lang).split("\n"))
        return Markup(
            "\n".join(row[1] + inserted(edition.scope.fill(row[2]).translate(PROTECT)) for row in rows if row)
        )

    def plural(self, word: object, count: int = 2) -> str:
        return english.plural(str(word)) if count != 1 and self.faces.edition.lang == "en" else str(word)

    def columns(self, *shares: float) -> Markup:
        return self._mark(Columns([max(0.01, share) for share in shares] or (1, 1)))

    def space(self, height: float = 4) -> Markup:
        return self._mark(Space(min(max(0, height), 200)))

    def answer(self, name: str, question: object, lines: int = 1) -> Markup:
        """A box to write in. `name` heads its column where the answers are gathered."""
        taken = [*RESERVED_ANSWERS, *(block.name for block in self.blocks if isinstance(block, AnswerBlock))]
        if name in taken or not re.fullmatch(r"[\w-]+", name):
            raise ValueError(f"answer() takes a one-word name other than {', '.join(taken)}")
        return self._mark(AnswerBlock(name, str(question), min(max(1, int(lines)), 30)))

    def _face(self, item: object, side: str) -> Face:
        value = unview(item)
        if isinstance(value, Deck):
            return self.faces.back_of(value)
        return self.faces.named(value.key if isinstance(value, Card) else str(value), side, self.where())

    def _flat(self, items: Any) -> Iterator[object]:
        for item in items:
            if type(item) in (list, tuple, range) or isinstance(item, Iterator):
                yield from self._flat(item)
            elif item is not None:
                yield str(item) if isinstance(item, Undefined) else item
