"""A YAML file as nodes."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from kitgen.files.workspace import shown
from kitgen.load.files import as_text, read_bytes
from kitgen.load.yaml.comments import is_json, json_as_yaml, outside_blocks
from kitgen.load.yaml.doubts import Doubts
from kitgen.load.yaml.faults import LOADER, explain
from kitgen.load.yaml.mends import Mend
from kitgen.load.yaml.tree import Tree
from kitgen.model import Finding, GameError, Message, Node, Place, error
from kitgen.model.sentinels import absent_from
from kitgen.schema.kinds import Reading

_SOFT_BREAKS = re.compile("[\x0b\x85\u2028\u2029]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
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
    documents = parse_documents(text, file, findings)
    if len(documents) > 1:
        if not all(isinstance(document.value, list) for document in documents):
            raise GameError(error("second-document", documents[1].place))
        items = [item for document in documents if isinstance(document.value, list) for item in document.value]
        return Node(items, documents[0].place)
    return documents[0] if documents else Node("", Place(file))


def parse_documents(text: str, file: str, findings: list[Finding]) -> list[Node]:
    """Without the empty ones."""
    line_break = absent_from(text) if _SOFT_BREAKS.search(text) else "\n"
    text = _SOFT_BREAKS.sub(line_break, text)  # the parser would count these as lines, and no editor does
    if control := _CONTROL.search(text):
        place = Place(file, text.count("\n", 0, control.start()) + 1)
        raise GameError(error("control-character", place, name=f"U+{ord(control[0]):04X}"))
    if "```" in text:  # as copied from a web page
        text = _FENCE.sub("", text)
    lines = (json_as_yaml(text) if is_json(text, file) else text).split("\n")
    if "//" in text:
        slashed = [number for number in outside_blocks(lines) if _is_slashed(lines, number)]
        for number in slashed:
            typed, lines[number] = lines[number], lines[number].replace("//", "#", 1)
            if number == slashed[0]:
                findings.append(
                    Mend("slash-comment", lines[number]).finding(Place(file, number + 1), typed, sure=False)
                )
    try:
        return _parsed(lines, file, findings, line_break)
    except yaml.YAMLError:
        pass
    # Tabs and odd spaces on a line that says nothing can't be seen, and mean nothing.
    for number in list(outside_blocks(lines)):
        if lines[number].lstrip()[:1] in ("", "#"):
            lines[number] = lines[number].strip()
    try:
        return _parsed(lines, file, findings, line_break)
    except yaml.YAMLError:
        raise GameError(*explain(lines, file) or [error("bad-yaml", Place(file), typed="")]) from None


def _is_slashed(lines: Sequence[str], number: int) -> bool:
    """Further in than the line above it, it may be the rest of that line's text."""
    if not lines[number].lstrip().startswith("//"):
        return False
    above = next((line for line in reversed(lines[max(0, number - 20) : number]) if line.strip()), "")
    column = len(lines[number]) - len(lines[number].lstrip())
    return column <= len(above) - len(above.lstrip("- ")) or above.rstrip().endswith(":") or not above


def _parsed(lines: list[str], file: str, findings: list[Finding], line_break: str) -> list[Node]:
    parser, doubts = LOADER("\n".join(lines)), Doubts(lines, file, [])
    try:
        documents = [node for node in Tree(parser.get_event, doubts, line_break).documents() if node.value != ""]
    finally:
        parser.dispose()
    findings += doubts.findings
    return documents
