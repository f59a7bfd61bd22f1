"""What a kit's first page is told of the pages that follow it."""

from collections.abc import Sequence
from itertools import accumulate, zip_longest
from typing import Any, NamedTuple

from kitgen.model import Card, Deck
from kitgen.render.sheet.imposition import Printing, Sheet
from kitgen.render.sheet.page import RULER_MM

_SAMPLES = 5


class Contents(NamedTuple):
    """A kit after its cover, in order. A number counts pages."""

    rules: int
    blank: int
    sheets: Sequence[Sheet]
    backs: Sequence[Sequence[Deck]]  # for each sheet of backs, the decks that it serves
    box_pages: int
    form: int


def cover_facts(printing: Printing, cover_pages: int, contents: Contents, boxes: int) -> dict[str, object]:
    """Designers' own covers read these names, so each keeps its meaning. Sheets are numbered as labelled."""
    sheets = contents.sheets
    lengths = (contents.rules, contents.blank, len(sheets), len(contents.backs), contents.box_pages, contents.form)
    starts = accumulate(lengths, initial=cover_pages + 1)
    rules, _, cards, backs, box, form = (
        {"first": start, "last": start + length - 1} for start, length in zip(starts, lengths, strict=False)
    )
    before, papers = cards["first"] - 1, sum(not sheet.is_reverse for sheet in sheets)
    decks = _decks(sheets, before)
    folded = [number for number, sheet in enumerate(sheets, 1) if sheet.folds]
    return {
        "samples": _samples([entry["deck"] for entry in decks.values()]),
        "paper": printing.paper.capitalize(),
        "sides": printing.sides,
        "bleed": printing.bleed,
        "ruler": RULER_MM,
        "rules": rules if contents.rules else None,
        "cards": cards | {"sheets": papers, "pages": len(sheets)},
        "backs": [_backs(served, page, decks) for page, served in enumerate(contents.backs, backs["first"])],
        "box": box | {"count": boxes} if contents.box_pages else None,
        "form": form if contents.form else None,
        "papers": papers + boxes,
        "decks": list(decks.values()),
        "sleeves": _sleeves(list(decks.values())),
        "folded": [before + number for number in folded],
        "folded_sheets": folded,
    }


def _decks(sheets: Sequence[Sheet], pages_before: int) -> dict[str, dict[str, Any]]:
    decks: dict[str, dict[str, Any]] = {}
    for number, sheet in enumerate(sheets, 1):
        for deck in (spot.copy.deck for spot in sheet.spots if spot.side == "front"):
            if deck.id not in decks:
                size, first = "{:g} × {:g}".format(*deck.size), {"first": pages_before + number}
                decks[deck.id] = {"deck": deck, "count": 0, "size": size, "sheets": {"first": number}} | first
            entry = decks[deck.id]
            entry.update(count=entry["count"] + 1, last=pages_before + number, to_a_sheet=sheet.grid.cells)
            entry["sheets"]["last"] = number
    return decks


def _backs(served: Sequence[Deck], page: int, decks: dict[str, dict[str, Any]]) -> dict[str, object]:
    count = sum(decks[deck.id]["count"] for deck in served)
    return {"decks": list(served), "page": page, "copies": -(-count // decks[served[0].id]["to_a_sheet"])}


def _sleeves(decks: Sequence[dict[str, Any]]) -> list[dict[str, object]]:
    """Of each size that has cards to shuffle."""
    sizes = dict.fromkeys(entry["size"] for entry in decks if entry["deck"].is_hidden and not entry["deck"].round)
    return [{"size": size, "count": sum(entry["count"] for entry in decks if entry["size"] == size)} for size in sizes]


def _samples(decks: Sequence[Deck]) -> list[Card]:
    """A few cards to show on the cover: one from each deck in turn, of the first deck's size."""
    shown = [deck for deck in decks if deck.id != "reference"] or decks
    turns = zip_longest(*(deck.printed[:_SAMPLES] for deck in shown if deck.size == shown[0].size))
    return [card for turn in turns for card in turn if card][:_SAMPLES]
