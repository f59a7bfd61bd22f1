"""A value exactly as it was typed, and where."""

from __future__ import annotations

from typing import NamedTuple


class Place(NamedTuple):
    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Node(NamedTuple):
    """Scalars stay strings until a kind types them, which keeps `no`, `010` and `1.10` as typed.

    The place of a mapping's value is the line of its key.
    """

    value: str | list[Node] | dict[str, Node]
    place: Place

    def has(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def find(self, *path: str | int) -> Node:
        """The node at `path`, or the deepest one on the way there."""
        node = self
        for step in path:
            if isinstance(node.value, dict) and str(step) in node.value:
                node = node.value[str(step)]
            elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
            else:
                break
        return node
