"""A YAML file as nodes."""

import unicodedata
from pathlib import Path

import yaml

from kitgen.load.workspace import shown
from kitgen.model import Finding, GameError, Node, Place, error


def read_text(path: Path) -> str:
    try:
        return unicodedata.normalize("NFC", path.read_text("utf-8-sig"))
    except (OSError, UnicodeError) as fault:
        raise GameError(error("unreadable-file", Place(shown(path)), reason=str(fault))) from None


def read_yaml(path: Path, findings: list[Finding]) -> Node:
    """Raises `GameError` when nothing can be made of the file; lesser faults go to `findings`."""
    file = shown(path)
    try:
        root = yaml.compose(read_text(path), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as fault:
        mark = getattr(fault, "problem_mark", None)
        place = Place(file, mark.line + 1 if mark else 1)
        raise GameError(error("bad-yaml", place, reason=getattr(fault, "problem", fault))) from None

    def convert(node: yaml.Node, line: int) -> Node:
        place = Place(file, line + 1)
        if isinstance(node, yaml.ScalarNode):
            return Node(node.value, place)
        if isinstance(node, yaml.SequenceNode):
            return Node([convert(item, item.start_mark.line) for item in node.value], place)
        entries: dict[str, Node] = {}
        for key, value in node.value:
            name, item = str(key.value), convert(value, key.start_mark.line)
            if name in entries:
                findings.append(error("duplicate-key", item.place, key=name, line=entries[name].place.line))
            entries[name] = item
        return Node(entries, place)

    return Node("", Place(file)) if root is None else convert(root, root.start_mark.line)
