"""The feedback form that ends a kit."""

from dataclasses import replace

from kitgen.model import Size
from kitgen.render.book import set_document
from kitgen.render.book.links import regions
from kitgen.render.face.faces import Faces
from kitgen.render.shapes import Blank, Page
from kitgen.render.sheet.grid import PAPERS

FORMAT = 1
MARKS = MARK, GAME, VERSION, LANG = "kitgen", "game", "version", "lang"  # hidden fields: which form this is


def form_pages(faces: Faces, paper: Size) -> list[Page]:
    edition = faces.edition
    pages = set_document("feedback", faces, paper, {}, numbered=False)
    pages = [replace(page, blanks=list(regions(page.shapes, Blank))) for page in pages]
    if pages:
        values = (str(FORMAT), edition.game.id, edition.game.version, edition.lang)
        marks = [Blank(name, name, 1, 1, 1, 1, hidden=value) for name, value in zip(MARKS, values, strict=True)]
        pages[0] = replace(pages[0], blanks=[*pages[0].blanks, *marks])
    return pages


def questions_of(faces: Faces) -> list[Blank]:
    return [blank for page in form_pages(faces, PAPERS["a4"]) for blank in page.blanks if blank.hidden is None]
