"""A card file of any kind as rows."""

import re
from dataclasses import replace
from pathlib import Path

from kitgen.files.workspace import shown
from kitgen.load.card_list import read_card_list
from kitgen.load.fields import Manner, Rows
from kitgen.load.files import WORKBOOKS, as_text, read_bytes
from kitgen.load.spreadsheet.delimited import read_delimited
from kitgen.load.spreadsheet.table import read_table
from kitgen.load.yaml.nodes import parse_documents
from kitgen.model import Finding
from kitgen.schema.kinds import Reading

YAML, _DELIMITED = (".yaml", ".yml", ".json"), (".csv", ".tsv")
_LOOKS_LIKE_YAML = re.compile(r"(?:[^\S\n]*+(?:#.*+|---)?\n){0,200}+(?: *- |[\[{]\s*[{\"]|[^\t\n,;|]{1,60}:\n+[ -])")


def read_rows(path: Path, manner: Manner, reading: Reading, data: bytes | None = None) -> Rows:
    """Raises `GameError` when nothing can be made of the file. Notepad adds .txt to any name, so content decides."""
    file, data = shown(path), read_bytes(path) if data is None else data
    if data.startswith(WORKBOOKS):
        from kitgen.load.spreadsheet.workbook import read_workbook

        return read_table(read_workbook(data, file, manner.sheet, reading), manner, reading)
    text = as_text(data, file, reading, manner.encoding)
    if not is_yaml(path, text):
        return read_table(read_delimited(text, file, reading), manner, reading)
    found: list[Finding] = []
    documents = parse_documents(text, file, found)
    # Such a colour is read as it was meant, and another program may have made do without it.
    mild = {"swallowed-colour"} if manner.guess else set()
    reading.findings += (replace(one, level="warning") if one.code in mild else one for one in found)
    return read_card_list(documents, file, manner, reading)


def is_yaml(path: Path, text: str) -> bool:
    suffix = Path(path.name.lower().removesuffix(".txt")).suffix
    if path.suffix.lower() in _DELIMITED:
        return False
    return suffix in YAML or bool(_LOOKS_LIKE_YAML.match(text))
