"""Searches and sums as plain loops in functions of their own. A comprehension slows the whole block that holds it."""

from __future__ import annotations

import re
from keyword import iskeyword
from typing import Final

_LOOPS: Final = {
    "any": (" for u in things:", "  if {}: return True", " return False"),
    "all": (" for u in things:", "  if not {}: return False", " return True"),
    "list": (" found = []", " for u in things:", "  if {}: found.append({})", " return found"),
    "sum": (" total = 0", " for u in things:", "  if {}: total += {}", " return total"),
}
_READ = re.compile(r"(?<![\w.])[a-z]\w*\b(?!\(|=[^=])")  # neither called nor a keyword argument
_BOUND = re.compile(r"\b(?:for|lambda) (\w+)")
_FOUND_ANYWHERE = {"u", "s", "z", "c"}


def as_loop(how: str, name: str, *parts: str) -> tuple[str, list[str]] | None:
    """The names that the function takes after `things`, and its lines. `name` stands for each thing in `parts`."""
    parts = tuple(re.sub(rf"\b{name}\b", "u", part) for part in parts)
    whole = " ".join(parts)
    bound = set(_BOUND.findall(whole))
    if not all(one[1:].isdigit() for one in bound):  # only a numbered name is sure to mean nothing else there
        return None
    read = sorted(one for one in set(_READ.findall(whole)) - bound - _FOUND_ANYWHERE if not iskeyword(one))
    lines = [line.format(*parts).replace("if True: ", "") for line in _LOOPS[how]]
    return ", ".join(["s", *read]), lines
