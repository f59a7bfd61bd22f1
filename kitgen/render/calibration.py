"""A leaf that shows how far a printer's backs drift from its fronts.

The front has a cross in the middle of the paper. The back has numbered scales around the same point, so against
the light the cross's lines pass through the numbers by which the backs must move.
"""

from collections.abc import Iterator

from kitgen.model import Size
from kitgen.render.book import set_document
from kitgen.render.face.faces import Faces
from kitgen.render.shapes import BLACK, MOST_BLEED, Bookmark, Group, Line, Page, Paint, Shape
from kitgen.render.sheet.page import draw_margins
from kitgen.render.type.setter import Pen, Setter

REACH = int(MOST_BLEED)
_NEAREST, _STEP = 5.0, 4.2
_ARM = _NEAREST + _STEP * (2 * REACH + 1)  # as far as the scales, whichever way the sheet is flipped
_PEN = Pen(size=8, bold=True, leading=1)


def calibration_pages(faces: Faces, paper: Size) -> list[Page]:
    edition = faces.edition
    middle = (paper.width / 2, paper.height / 2)
    cross = [Line(arm, Paint(None, BLACK, 0.3)) for arm in (((-_ARM, 0), (_ARM, 0)), ((0, -_ARM), (0, _ARM)))]
    steps = [shape for page in set_document("calibrate", faces, paper, {}, numbered=False) for shape in page.shapes[:1]]
    front = (*steps, Group(cross, *middle), draw_margins(edition, paper, 12, True, [], [], "1 / 2"))
    scales = [Group(list(_scale(edition.setter, "X")), *middle), Group(list(_scale(edition.setter, "Y")), *middle)]
    back = (*scales, draw_margins(edition, paper, 12, True, [edition.words("sheet.backs")], [], "2 / 2"))
    return [Page(paper, front, [Bookmark(edition.title)]), Page(paper, back)]


def _scale(setter: Setter, axis: str) -> Iterator[Shape]:
    """Each tick is further out than the last, like stairs, which leaves room for its number at 1 mm apart."""
    for mm in range(-REACH, REACH + 1):
        near = _NEAREST + _STEP * (mm + REACH)
        label = f"{mm:+}".replace("-", "−") if mm else "0"
        if axis == "X":
            yield Line(((mm, near), (mm, near + _STEP)), Paint(None, BLACK, 0.3))
            yield Group(setter.line(label, _PEN, 8), mm + 1.2, near + 0.8)
        else:
            yield Line(((near, mm), (near + _STEP, mm)), Paint(None, BLACK, 0.3))
            yield Group(setter.line(label, _PEN._replace(align="center"), _STEP), near, mm - 3.4)
    title = setter.line(axis, _PEN._replace(size=14), 8)
    yield Group(title, -13, 34) if axis == "X" else Group(title, 34, 7)
