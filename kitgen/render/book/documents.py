"""A named template as numbered pages."""

from collections.abc import Iterator, Mapping

from kitgen.model import GameError, Size, warning
from kitgen.render.book.links import with_links
from kitgen.render.book.strips import paginate
from kitgen.render.edition import Edition
from kitgen.render.face.faces import Faces
from kitgen.render.missing import line_with
from kitgen.render.shapes import Group, Page, Shape
from kitgen.render.type.setter import Pen

SIDE_MARGIN, TOP_MARGIN, BOTTOM_MARGIN = 19.0, 17.0, 21.0
_FOOTER = Pen(size=8, colour="#555555")


def set_document(
    name: str, faces: Faces, paper: Size, names: Mapping[str, object], *, numbered: bool = True
) -> list[Page]:
    """What goes wrong is reported, and gives no pages."""
    edition = faces.edition
    found = edition.document(name)
    if found is None:
        return []
    # Jinja and markdown-it are slow to import, and a game may have no document.
    from kitgen.render.book.markdown import read_markdown
    from kitgen.render.book.typography import Compositor

    source, file = found
    width = paper.width - 2 * SIDE_MARGIN
    try:
        blocks = read_markdown(source, file, faces, names)
        filled = list(
            paginate(list(Compositor(edition).strips(blocks, width)), paper.height - TOP_MARGIN - BOTTOM_MARGIN)
        )
        pages = []
        for number, (shapes, marks) in enumerate(filled, 1):
            footer = list(_footer(edition, f"{number} / {len(filled)}" if numbered else "", width))
            placed = (Group(shapes, SIDE_MARGIN, TOP_MARGIN), Group(footer, SIDE_MARGIN, paper.height - 15))
            pages.append(Page(paper, placed, [mark._replace(y=mark.y + TOP_MARGIN - 2) for mark in marks]))
    except GameError as fault:
        edition.report(*fault.findings)
    else:
        return list(with_links(pages, lambda to: edition.report(warning("bad-link", line_with(to, *found), typed=to))))
    return []


def _footer(edition: Edition, page: str, width: float) -> Iterator[Shape]:
    yield from edition.setter.line(" · ".join(filter(None, (edition.title, edition.game.version))), _FOOTER, width - 20)
    yield from edition.setter.line(page, _FOOTER._replace(align="right"), width)
