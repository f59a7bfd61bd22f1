"""Run kitgen as a designer would, and read back what it printed."""

import contextlib
import io
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import pypdfium2 as pdfium
import yaml

from kitgen.cli import main

ROOT = Path(__file__).parent.parent
PT_PER_MM = 72 / 25.4


@dataclass
class Ran:
    status: int
    out: str
    err: str


def kitgen(folder, *args, status=0):
    """One command, in this process. `status=None` takes any."""
    out, err, code = io.StringIO(), io.StringIO(), 0
    with (
        contextlib.chdir(folder),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        mock.patch.object(sys, "argv", ["kitgen", *map(str, args)]),
    ):
        try:
            main()
        except SystemExit as end:
            code = end.code or 0
    assert status is None or code == status, out.getvalue() + err.getvalue()
    return Ran(code, out.getvalue(), err.getvalue())


def findings(folder, game, *flags):
    return json.loads(kitgen(folder, "check", game, "--json", *flags, status=None).out)["findings"]


def places(found):
    """Each finding as (code, file name, line)."""
    return [(one["code"], Path(one["file"]).name, one["line"]) for one in found]


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


@contextlib.contextmanager
def editing(path):
    data = yaml.safe_load(path.read_text("utf-8"))
    yield data
    path.write_text(yaml.safe_dump(data, allow_unicode=True, sort_keys=False), "utf-8")


def entry(deck, card_id):
    return next(card for card in deck if str(card["id"]) == card_id)


def squeeze(text):
    return "".join(text.split())


def page_texts(path):
    return [page.get_textpage().get_text_bounded() for page in pdfium.PdfDocument(path.read_bytes())]


def pdf_text(path):
    return "\n".join(page_texts(path))


def page_image(path, number, px_per_mm=4):
    return pdfium.PdfDocument(path.read_bytes())[number - 1].render(scale=px_per_mm / PT_PER_MM).to_pil().convert("RGB")


@dataclass
class Letter:
    letter: str
    x: float  # its middle, in millimetres from the face's top left as it lies
    y: float
    size: float


@dataclass
class Printed:
    """A face of the manifest, with what the PDF really has in its box."""

    file: Path
    deck: str
    id: str
    side: str
    page: int
    box_mm: list
    text: str

    def says(self, words):
        return squeeze(words) in squeeze(self.text)

    def image(self, px_per_mm=4):
        left, top, width, height = (side * px_per_mm for side in self.box_mm)
        box = (round(left), round(top), round(left + width), round(top + height))
        return page_image(self.file, self.page, px_per_mm).crop(box)

    def colour_at(self, x, y):
        return page_image(self.file, self.page).getpixel((int((self.box_mm[0] + x) * 4), int((self.box_mm[1] + y) * 4)))

    def letters(self):
        page = pdfium.PdfDocument(self.file.read_bytes())[self.page - 1]
        text, found = page.get_textpage(), []
        for index in range(text.count_chars()):
            left, bottom, right, top = text.get_charbox(index)
            x = (left + right) / 2 / PT_PER_MM - self.box_mm[0]
            y = (page.get_height() - (top + bottom) / 2) / PT_PER_MM - self.box_mm[1]
            letter = text.get_text_range(index, 1)
            if letter.strip() and 0 <= x <= self.box_mm[2] and 0 <= y <= self.box_mm[3]:
                found.append(Letter(letter, x, y, pdfium.raw.FPDFText_GetFontSize(text, index)))
        return found

    def letter(self, wanted):
        return next(found for found in self.letters() if found.letter == wanted)


def faces(folder, lang=None, side="front"):
    """Of the game's output folder, in `lang` or else its first language."""
    sheets = json.loads((folder / "manifest.json").read_text("utf-8"))["sheets"]
    sheet = next(sheet for sheet in sheets if lang in (None, sheet["lang"]))
    path = folder / sheet["file"]
    pages = [(page.get_textpage(), page.get_height()) for page in pdfium.PdfDocument(path.read_bytes())]
    found = []
    for face in sheet["faces"]:
        if face["side"] == side:
            text, page_height = pages[face["page"] - 1]
            left, top, width, height = (length * PT_PER_MM for length in face["box_mm"])
            inside = text.get_text_bounded(left, page_height - top - height, left + width, page_height - top)
            found.append(Printed(path, face["deck"], face["id"], side, face["page"], face["box_mm"], inside))
    return found


def data_game(workspace, rules, cards, settings="", **decks):
    """Writes the game `mine`, for two, whose rules are data."""
    folder = workspace / "data" / "mine"
    folder.mkdir(parents=True, exist_ok=True)
    names = ", ".join(f"{name}: " for name in ("cards", *decks))
    game = f"title: Mine\nlanguages: [en]\nengine: rules.yaml\nplayers: {{min: 2, max: 2}}\ndecks: {{{names}}}\n"
    for name, text in {"game": game + settings, "rules": rules, "cards": cards, **decks}.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder
