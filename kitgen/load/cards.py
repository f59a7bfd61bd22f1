"""Rows of a card file as cards."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from kitgen.model import Card, Node, Text, error, warning
from kitgen.schema.kinds import Reading
from kitgen.schema.records import Record

_LONGEST_ID, _LONGEST_LABEL = 40, 24


def read_cards(deck: str, rows: Iterable[tuple[Node, Node]], record: Record, reading: Reading) -> tuple[Card, ...]:
    """Each row as it was typed, and as it was meant."""
    read = [(row, fields) for row, meant in rows if (fields := record.read(meant, deck, reading)) is not None]
    taken: dict[str, int] = {}
    for row, fields in read:
        if "id" in fields:
            place = max(row.find("id").place, row.place)  # an id that was merged in stands further up
            if fields["id"] in taken:
                reading.findings.append(error("duplicate-id", place, id=fields["id"], line=taken[fields["id"]]))
            taken.setdefault(fields["id"], place.line)
    _tell_nameless(read, reading)
    made: dict[str, int] = {}
    cards = []
    for number, (row, fields) in enumerate(read, 1):
        card_id = fields.pop("id", None) or _new_id(_slug(fields) or str(number), taken, made)
        cards.append(Card(deck, card_id, fields.pop("count", 1), fields, row))
    return tuple(cards)


def _tell_nameless(read: Sequence[tuple[Node, dict[str, Any]]], reading: Reading) -> None:
    """Among named cards, one without a name is most often the rest of the card above, cut off by a stray dash."""
    if any("name" in fields for _, fields in read):
        for row, fields in read:
            if fields.get("count") and "id" not in fields and "name" not in fields and not _names(row):
                reading.findings.append(warning("nameless-card", row.place))


def _names(row: Node) -> bool:
    return row.has("name") and row.find("name").value != ""


def _slug(fields: dict[str, Any]) -> str:
    """From the name; failing that, from the first short field that holds a word."""
    labels = (value.get("en") for key, value in fields.items() if isinstance(value, Text) and not key.startswith("_"))
    wordy = (label for label in labels if len(label) <= _LONGEST_LABEL and re.match(r"[^\W\d][^./\\]*$", label))
    return slug(fields["name"].get("en") if "name" in fields else next(wordy, ""))


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower())[:_LONGEST_ID].strip("-")


def _new_id(slug: str, taken: dict[str, int], made: dict[str, int]) -> str:
    """Cards may share a name; the later ones are numbered."""
    card_id = slug
    while card_id in taken:
        made[slug] = made.get(slug, 1) + 1
        card_id = f"{slug}-{made[slug]}"
    taken[card_id] = 0
    return card_id
