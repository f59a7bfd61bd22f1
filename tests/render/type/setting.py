"""Text set with a pen, and read back from a PDF."""

import pypdfium2 as pdfium

from kitgen.files.workspace import find_source
from kitgen.model import Size
from kitgen.pipeline.print_job import faces_of
from kitgen.project.project import open_project
from kitgen.render.pdf import write_pdf
from kitgen.render.shapes import Group, Page
from kitgen.render.type.pen import Pen
from tests.support import write

MARGIN, WIDTH = 10, 160


def edition_in(folder, fonts=None):
    files = {f"fonts/{name}": data for name, data in (fonts or {}).items()}
    write(folder, {"data/g/game.yaml": "title: G\n", "data/g/deck.yaml": "- name: A\n", **files})
    return faces_of(open_project(find_source("g", folder)), "en").edition


class Set:
    def __init__(self, edition, text, size=20, **pen):
        pen = Pen(size=size, **pen)
        copy = edition.setter.measure(text, pen)
        lines = copy.broken(WIDTH, size).lines
        shapes = [one for row, line in enumerate(lines) for one in copy.draw(line, pen, WIDTH, row * pen.line_height)]
        paper = Size(WIDTH + 2 * MARGIN, len(lines) * pen.line_height + 2 * MARGIN)
        self.pdf = write_pdf([Page(paper, [Group(shapes, MARGIN, MARGIN)])], "", "en")
        self.size, self.page = size, pdfium.PdfDocument(self.pdf)[0]
        self.letters = self.page.get_textpage()
        self.text = self.letters.get_text_bounded()

    def ink(self):
        """White on black, at 200 pixels to the em."""
        return self.page.render(scale=200 / self.size).to_pil().convert("L").point(lambda level: 255 * (level < 128))

    def ink_width(self):
        """In thousandths of an em."""
        left, _, right, _ = self.ink().getbbox()
        return 5 * (right - left)

    def boxes(self):
        """Each letter with its left, bottom, right and top, in points."""
        every = [(self.letters.get_text_range(at, 1), at) for at in range(self.letters.count_chars())]
        return [(letter, *self.letters.get_charbox(at)) for letter, at in every if letter.strip()]

    def from_the_left(self):
        return "".join(box[0] for box in sorted(self.boxes(), key=lambda box: box[1]))
