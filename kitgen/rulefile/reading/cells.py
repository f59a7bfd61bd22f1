"""Steps typed as text, as in one cell of a spreadsheet: a line each, or parted by `;`, and indented under a `:`."""

import re
from collections.abc import Iterator

from kitgen.expr.tokens import MOST_LETTERS
from kitgen.model import Node, Place
from kitgen.rulefile.limits import MOST_NESTING

_BULLET = re.compile(r"(?:[-•*·]|\d+[.)])\s+")
_ELSE = re.compile(r";\s*(?=(?:else|otherwise|아니면|그렇지 않)[^;]*[:：])", re.IGNORECASE)
_HEAD = re.compile(r"([^:\"]+?)\s*[:：]\s*(.*)")


def step_nodes(node: Node | None) -> list[Node]:
    """One for each step, as a YAML list would give them."""
    if node is None or isinstance(node.value, dict):
        return [node] if node else []
    if isinstance(node.value, list):
        return node.value
    lines = [(len(line) - len(line.lstrip()), line.strip()) for line in node.value.splitlines() if line.strip()]
    return _nested(lines, node.place, 0)


def _nested(lines: list[tuple[int, str]], place: Place, depth: int) -> list[Node]:
    nodes, at = [], 0
    while at < len(lines):
        indent, line = lines[at]
        end = next((end for end in range(at + 1, len(lines)) if lines[end][0] <= indent), len(lines))
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        while line:
            first, _, others = line.partition(";")
            head = (
                _HEAD.fullmatch(line)
                if len(first) <= MOST_LETTERS and _HEAD.fullmatch(first) and depth < MOST_NESTING
                else None
            )
            if head is None:
                nodes += [Node(first.strip(), place)] * bool(first.strip())
                line = others
                continue
            inline, *otherwise = _ELSE.split(head[2], maxsplit=1)
            below = lines[at + 1 : end] or ([] if inline else lines[at + 1 :])
            under = [(below[0][0] if below else 0, inline)] * bool(inline) + below
            nodes.append(Node({head[1].strip(): Node(_nested(under, place, depth + 1), place)}, place))
            at, line = at + len(below), "".join(otherwise)
        at += 1
    return nodes


def as_cell(node: Node) -> str | None:
    """Steps as the text that `step_nodes` reads back as the same steps; None for those that need YAML."""
    text = "\n".join(_lines(node, 0))
    return text if _shape(step_nodes(Node(text, node.place))) == _shape(step_nodes(node)) else None


def _lines(node: Node, depth: int) -> Iterator[str]:
    for step in step_nodes(node) if depth < MOST_NESTING else ():
        if isinstance(step.value, str):
            yield "  " * depth + step.value
        elif isinstance(step.value, dict):
            for head, under in step.value.items():
                yield from (f"{'  ' * depth}{head}:", *_lines(under, depth + 1))


def _shape(nodes: list[Node]) -> list[object]:
    """`draw: 2` is not `draw:` with the step `2` under it, so a head's text is left as it is."""
    return [
        {head: _shape(under.value) if isinstance(under.value, list) else under.value for head, under in value.items()}
        if isinstance(value := node.value, dict)
        else value
        for node in nodes
    ]
