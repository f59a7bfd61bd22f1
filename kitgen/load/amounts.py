"""Amounts typed without colons: `archer 2, monk 1` and `궁사×2`."""

import re

from kitgen.expr.values import narrow
from kitgen.model import Node
from kitgen.schema.kinds import CardId, Kind, Reading, Reference, Whole
from kitgen.schema.records import MapOf, Record

# An `x` must stand apart from a Latin name, or `fox 2` would be two of `fo`; `archer-2` and `mk2` are ids.
_AMOUNT = r"(.+?)(?: ?[×*] ?| x ?| |(?<=[가-힣])(?:x ?)?)(\d{1,3}) ?[장개명점]?"


def amounts_in(node: Node, kind: Kind | None) -> list[tuple[str, str, str]]:
    """Each entry as it was typed, its name and its number. Nothing, unless every entry has both."""
    if not isinstance(node.value, str) or not _holds_amounts(kind) or re.search(r"[:{\[]", narrow(node.value)):
        return []
    entries = [" ".join(narrow(entry).split()) for entry in re.split("[,，、\n]", node.value) if entry.strip()]
    found = [match for entry in entries if len(entry) < 100 and (match := re.fullmatch(_AMOUNT, entry, re.IGNORECASE))]
    whole = len({match[1] for match in found}) == len(entries)
    return [(match[0], match[1], match[2]) for match in found] if whole else []


def with_amounts(node: Node, kind: Kind | None, reading: Reading) -> Node:
    """The mapping that colons would have made. Whether `archer 2` is itself a card's name is known only later."""
    amounts = amounts_in(node, kind)
    if isinstance(kind, MapOf) and isinstance(kind.key, CardId):
        reading.amounts += (Reference(kind.key.deck, typed, "name-or-amount", node.place) for typed, _, _ in amounts)
    return Node({name: Node(number, node.place) for _, name, number in amounts}, node.place) if amounts else node


def _holds_amounts(kind: Kind | None) -> bool:
    if isinstance(kind, Record):
        return not kind.open and all(isinstance(field.kind, Whole) for field in kind.fields.values())
    return isinstance(kind, MapOf) and isinstance(kind.value, Whole)
