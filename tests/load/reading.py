"""One card file, read as `kitgen cards` reads it."""

import io
import json
import zipfile
from dataclasses import dataclass

import openpyxl
import xlsxwriter
from PIL import Image

from tests.support import kitgen, write


@dataclass
class Read:
    cards: list
    findings: list
    notes: str

    @property
    def rows(self):
        return [(card["name"], card["count"], card["text"]) for card in self.cards]

    @property
    def told(self):
        return [(found["level"], found["code"], found["line"]) for found in self.findings]


def read(folder, name, content):
    ran = kitgen(write(folder, {name: content}), "cards", name, "--json", status=None)
    return Read(**json.loads(ran.out), notes=ran.err)


def workbook(*rows, change=lambda book: None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(saved)
    return saved.getvalue()


RED, BLUE = (220, 30, 30), (30, 60, 220)


def picture(colour=RED, kind="PNG"):
    saved = io.BytesIO()
    Image.new("RGB", (1000, 700), colour).save(saved, kind)
    return saved.getvalue()


def with_pasted(rows, over, in_cells=None, **placing):
    """`over` and `in_cells` are pictures by their cell."""
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        for cell, data in over.items():
            sheet.insert_image(
                cell, "a.png", {"image_data": io.BytesIO(data), "x_scale": 0.02, "y_scale": 0.02} | placing
            )
        for cell, data in (in_cells or {}).items():
            sheet.embed_image(cell, "a.png", {"image_data": io.BytesIO(data)})
    return saved.getvalue()


def repacked(data, change):
    """`change` takes each part's name and content, and gives both back."""
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(saved, "w") as new:
        for part in old.namelist():
            new.writestr(*change(part, old.read(part)))
    return saved.getvalue()


def shows(face, colour):
    image = face.image(1)
    near = sum(
        n for n, seen in image.getcolors(1 << 16) if all(abs(a - b) < 40 for a, b in zip(seen, colour, strict=True))
    )
    return near > 0.1 * image.width * image.height
