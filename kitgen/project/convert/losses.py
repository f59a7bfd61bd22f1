"""What a deck's file holds besides its cards, and a new file won't."""

import re
from collections.abc import Iterator
from pathlib import Path

from kitgen.load.card_file import is_yaml
from kitgen.load.files import WORKBOOKS, as_text, read_bytes
from kitgen.load.yaml.comments import commented_lines
from kitgen.model import Message
from kitgen.project.project import Project
from kitgen.schema.kinds import Reading

_ALIAS = re.compile(r"(?:: +|- +|[\[,] *)\*[\w-]+\s*(?:$|[,\]}#])", re.MULTILINE)
_OF_NO_CARD = ("shape.left", "guess.skipped", "guess.header", "guess.sheet", "guess.pictures-above")
_UNPRINTED = ("not-a-card", "unnamed-column", "above-header", "pasted-picture", "xls-pictures")
_MOST_LISTED = 8


def losses(project: Project, path: Path, file: str, encoding: str) -> Iterator[Message]:
    data = read_bytes(path)
    if data.startswith(WORKBOOKS):
        yield Message("convert.lost-formulas")
    elif is_yaml(path, text := as_text(data, file, Reading(), encoding)):
        if lines := commented_lines(text):
            yield Message.of(
                "convert.lost-comments", lines=[*lines[:_MOST_LISTED], *["…"] * (len(lines) > _MOST_LISTED)]
            )
        if "&" in text and _ALIAS.search(text):
            yield Message("convert.lost-anchors")
    notes = [note for note in project.notes if note.key in _OF_NO_CARD and note.values.get("file") == file]
    if notes or any(found.code in _UNPRINTED and found.place.file == file for found in project.findings):
        yield Message("convert.lost-notes")
