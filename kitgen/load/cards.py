"""Rows of a card file as cards."""

import re
from collections.abc import Iterable
from typing import Any

from kitgen.model import Card, Node, error
from kitgen.model.kinds import Reading
from kitgen.model.schema import Record


def read_cards(deck: str, rows: Iterable[Node], record: Record, reading: Reading) -> tuple[Card, ...]:
    read = [(row, fields) for row in rows if (fields := record.read(row, deck, reading)) is not None]
    taken: dict[str, int] = {}
    for row, fields in read:
        if "id" in fields:
            place = row.find("id").place
            if fields["id"] in taken:
                reading.findings.append(error("duplicate-id", place, id=fields["id"], line=taken[fields["id"]]))
            taken.setdefault(fields["id"], place.line)
    made: dict[str, int] = {}
    cards = []
    for row, fields in read:
        card_id = fields.pop("id", None) or _new_id(_slug(fields), taken, made)
        cards.append(Card(deck, card_id, fields.pop("count", 1), fields, row))
    return tuple(cards)


def _slug(fields: dict[str, Any]) -> str:
    name = fields["name"].get("en") if "name" in fields else ""
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:40] or "card"


def _new_id(slug: str, taken: dict[str, int], made: dict[str, int]) -> str:
    """Cards may share a name; the later ones are numbered."""
    card_id = slug
    while card_id in taken:
        made[slug] = made.get(slug, 1) + 1
        card_id = f"{slug}-{made[slug]}"
    taken[card_id] = 0
    return card_id
