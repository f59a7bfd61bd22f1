"""A whole PDF: pages, bookmarks, fields and the hint not to scale."""

import io
from collections.abc import Iterable

from kitgen.render.pdf.canvas import KitCanvas
from kitgen.render.pdf.fields import Fields
from kitgen.render.pdf.painter import PT, Painter
from kitgen.render.shapes import Page


def write_pdf(pages: Iterable[Page], title: str, lang: str) -> bytes:
    file = io.BytesIO()
    canvas = KitCanvas(file, lang)
    canvas.setTitle(title)
    canvas.setCreator("kitgen")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    painter, fields = Painter(canvas), Fields(canvas, lang)
    level = -1
    for number, page in enumerate(pages):
        height = page.size.height * PT
        canvas.setPageSize((page.size.width * PT, height))
        for index, mark in enumerate(page.bookmarks):
            level = min(mark.level, level + 1)  # an outline may not skip a level
            canvas.bookmarkPage(f"{number}.{index}", "XYZ", 0, height - mark.y * PT, zoom=0)
            canvas.addOutlineEntry(mark.title, f"{number}.{index}", level)
        canvas.operators.append(f"1 0 0 1 0 {height:.2f} cm")
        painter.paint(page.shapes)
        for blank in page.blanks:
            fields.add(blank, height)
        canvas.showPage()
    painter.define_forms()
    fields.finish()
    canvas.save()
    return file.getvalue()
