"""The feedback form that ends a kit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.model import Size
from kitgen.render.book import set_document
from kitgen.render.face.faces import Faces
from kitgen.render.shapes import Blank, Group, Page, Shape

FORMAT = 1
MARKS = MARK, GAME, VERSION, LANG = "kitgen", "game", "version", "lang"  # hidden fields: which form this is


def form_pages(faces: Faces, paper: Size) -> list[Page]:
    edition = faces.edition
    pages = set_document("feedback", faces, paper, {}, numbered=False)
    pages = [replace(page, blanks=list(_blanks(page.shapes))) for page in pages]
    if pages:
        values = (str(FORMAT), edition.game.id, edition.game.version, edition.lang)
        marks = [Blank(name, name, 1, 1, 1, 1, hidden=value) for name, value in zip(MARKS, values, strict=True)]
        pages[0] = replace(pages[0], blanks=[*pages[0].blanks, *marks])
    return pages


def _blanks(shapes: Sequence[Shape], x: float = 0, y: float = 0, scale: float = 1) -> Iterator[Blank]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _blanks(shape.shapes, x + shape.x * scale, y + shape.y * scale, scale * shape.scale)
        elif isinstance(shape, Blank):
            yield shape._replace(
                x=x + shape.x * scale, y=y + shape.y * scale, width=shape.width * scale, height=shape.height * scale
            )
