"""One card file, read as `kitgen cards` reads it."""

import io
import json
from dataclasses import dataclass

import openpyxl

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
