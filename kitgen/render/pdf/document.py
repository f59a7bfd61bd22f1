"""Whole PDFs: pages, forms, bookmarks, fields and the hint not to scale."""

from __future__ import annotations

import io
import math
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from kitgen.render.pdf.art import draw_paths, draw_pixels
from kitgen.render.pdf.canvas import KitCanvas
from kitgen.render.pdf.fields import Fields
from kitgen.render.pdf.gradients import draw_gradient
from kitgen.render.pdf.links import Links
from kitgen.render.pdf.painter import PT, Form, Painter
from kitgen.render.shapes import MOST_BLEED, Art, Face, Gradient, Page

if TYPE_CHECKING:
    from kitgen.render.pictures.darkroom import Darkroom


def write_pdf(pages: Iterable[Page], title: str, lang: str) -> bytes:
    return Press(lang).write(list(pages), title)


class Press:
    """Paints a page once, however many of its PDFs hold it. A PDF embeds the letters of those before it too."""

    def __init__(self, lang: str) -> None:
        self.lang, self.painter = lang, Painter()

    def write(self, pages: Sequence[Page], title: str, darkroom: Darkroom | None = None) -> bytes:
        """Raises `GameError` for a picture that can't be drawn."""
        forms = self._forms_of(pages)
        if any(isinstance(shape, Art) and not shape.picture.as_paths for shape in forms.values()):
            from kitgen.render.pictures.darkroom import Darkroom

            darkroom = darkroom or Darkroom()
            darkroom.develop(pages)
        canvas = KitCanvas(io.BytesIO(), self.lang)
        canvas.setTitle(title)
        canvas.setCreator("kitgen")
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        self.painter.lettering.embed(canvas)
        fields, links, level = Fields(canvas, self.lang), Links(canvas, pages), -1
        for number, page in enumerate(pages):
            height = page.size.height * PT
            canvas.setPageSize((page.size.width * PT, height))
            for index, mark in enumerate(page.bookmarks):
                level = min(mark.level, level + 1)  # an outline may not skip a level
                canvas.bookmarkPage(f"{number}.{index}", "XYZ", 0, height - mark.y * PT, zoom=0)
                canvas.addOutlineEntry(mark.title, f"{number}.{index}", level)
            canvas.put(f"1 0 0 1 0 {height:.2f} cm")
            canvas.put(*self.painter.painted(page))
            for blank in page.blanks:
                fields.add(blank, height)
            links.add(number)
            canvas.showPage()
        for name, shape in forms.items():
            if isinstance(shape, Gradient):
                draw_gradient(canvas, name, shape)
            elif isinstance(shape, Face):
                self._define(canvas, name, shape)
            elif darkroom and not shape.picture.as_paths:
                draw_pixels(canvas, name, shape, darkroom)
            else:
                draw_paths(canvas, name, shape)
        fields.finish()
        pdf: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
        return pdf

    def _forms_of(self, pages: Sequence[Page]) -> dict[str, Form]:
        """Paints the pages, and the faces that they call, which may call for further forms."""
        forms: dict[str, Form] = {}
        called = [name for page in pages for name in self.painter.painted(page).forms]
        for name in called:
            if name not in forms:
                shape = forms[name] = self.painter.forms[name]
                if isinstance(shape, Face):
                    called.extend(self.painter.painted(shape).forms)
        return forms

    def _define(self, canvas: KitCanvas, name: str, shape: Face) -> None:
        past, right, bottom = (math.ceil((side + MOST_BLEED) * PT) for side in (0, *shape.size))
        canvas.beginForm(name, -past, -bottom, right, past)
        canvas.put(*self.painter.painted(shape))
        canvas.end_form(lettered=True)
