"""A card file of any kind as rows."""

import re
from pathlib import Path

from kitgen.files.workspace import shown
from kitgen.load.card_list import read_card_list
from kitgen.load.fields import Declared, Rows
from kitgen.load.files import ZIP, as_text, read_bytes
from kitgen.load.spreadsheet.delimited import read_delimited
from kitgen.load.spreadsheet.table import read_table
from kitgen.load.yaml.nodes import parse_yaml
from kitgen.model import Node
from kitgen.schema.kinds import Reading

_YAML, _DELIMITED = (".yaml", ".yml", ".json"), (".csv", ".tsv")
_LOOKS_LIKE_YAML = re.compile(r"(?:[^\S\n]*+(?:#.*+|---)?\n){0,200}+ *- ")


def read_rows(
    path: Path, declared: Declared, reading: Reading, sheet: Node | None = None, *, lone_file: bool = False
) -> Rows:
    """Raises `GameError` when nothing can be made of the file. Notepad adds .txt to any name, so content decides."""
    file, data, suffix = shown(path), read_bytes(path), path.suffix.lower()
    if data.startswith(ZIP):
        from kitgen.load.spreadsheet.workbook import read_workbook

        return read_table(read_workbook(data, file, sheet, reading), declared, reading, lone_file=lone_file)
    text = as_text(data, file, reading)
    if suffix in _YAML or (suffix not in _DELIMITED and _LOOKS_LIKE_YAML.match(text)):
        return read_card_list(parse_yaml(text, file, reading.findings), declared, reading, lone_file=lone_file)
    return read_table(read_delimited(text, file, reading), declared, reading, lone_file=lone_file)
