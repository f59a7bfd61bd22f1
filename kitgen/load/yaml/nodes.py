"""A YAML file as nodes."""

import re
from pathlib import Path

import yaml

from kitgen.files.workspace import shown
from kitgen.load.files import as_text, read_bytes
from kitgen.load.yaml.doubts import Doubts
from kitgen.load.yaml.faults import LOADER, explain
from kitgen.load.yaml.tree import Tree
from kitgen.model import Finding, GameError, Message, Node, Place, error
from kitgen.model.sentinels import absent_from
from kitgen.schema.kinds import Reading

_SOFT_BREAKS = re.compile("[\x0b\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def read_yaml(path: Path, findings: list[Finding], notes: list[Message] | None = None) -> Node:
    """Raises `GameError` when nothing can be made of the file; lesser faults go to `findings`."""
    file, reading = shown(path), Reading()
    text = as_text(read_bytes(path), file, reading)
    findings += reading.findings
    if notes is not None:
        notes += reading.notes
    return parse_yaml(text, file, findings)


def parse_yaml(text: str, file: str, findings: list[Finding]) -> Node:
    line_break = absent_from(text) if _SOFT_BREAKS.search(text) else "\n"
    text = _SOFT_BREAKS.sub(line_break, text)  # the parser would count these as lines, and no editor does
    if control := _CONTROL.search(text):
        place = Place(file, text.count("\n", 0, control.start()) + 1)
        raise GameError(error("control-character", place, name=f"U+{ord(control[0]):04X}"))
    try:
        return _parsed(text, file, findings, line_break)
    except yaml.YAMLError:
        pass
    # Tabs and odd spaces on a line that says nothing can't be seen, and mean nothing.
    lines = [line.strip() if line.lstrip()[:1] in ("", "#") else line for line in text.split("\n")]
    try:
        return _parsed("\n".join(lines), file, findings, line_break)
    except yaml.YAMLError:
        raise GameError(*explain(lines, file) or [error("bad-yaml", Place(file), typed="")]) from None


def _parsed(text: str, file: str, findings: list[Finding], line_break: str) -> Node:
    parser, doubts = LOADER(text), Doubts(text.split("\n"), file, [])
    try:
        documents = [node for node in Tree(parser.get_event, doubts, line_break).documents() if node.value != ""]
    finally:
        parser.dispose()
    findings += doubts.findings
    if len(documents) > 1:
        if not all(isinstance(document.value, list) for document in documents):
            raise GameError(error("second-document", documents[1].place))
        items = [item for document in documents if isinstance(document.value, list) for item in document.value]
        return Node(items, documents[0].place)
    return documents[0] if documents else Node("", Place(file))
