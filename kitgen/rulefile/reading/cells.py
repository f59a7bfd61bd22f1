"""Steps typed as text, as in one cell of a spreadsheet: a line each, or parted by `;`, and indented under a `:`."""

import re

from kitgen.model import Node, Place
from kitgen.rulefile.limits import MOST_DEPTH

_BULLET = re.compile(r"(?:[-•*·]|\d+[.)])\s+")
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
            head = _HEAD.fullmatch(line) if _HEAD.fullmatch(first) and depth < MOST_DEPTH else None
            if head is None:
                nodes += [Node(first.strip(), place)] * bool(first.strip())
                line = others
                continue
            under = [(0, head[2])] if head[2] else lines[at + 1 : end] or lines[at + 1 :]
            nodes.append(Node({head[1].strip(): Node(_nested(under, place, depth + 1), place)}, place))
            at, line = at + len(under) * (not head[2]), ""
        at += 1
    return nodes
