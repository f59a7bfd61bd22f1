"""The content of a deck's new file. It is read back and compared before anything is written."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from kitgen.load.card_file import read_rows
from kitgen.load.fields import Manner
from kitgen.load.game import Typed
from kitgen.load.shape.values import entries_of
from kitgen.model import Card, Deck, GameError, Message, Node, error, has_errors
from kitgen.project.convert.columns import as_columns
from kitgen.project.convert.tables import as_delimited, as_workbook
from kitgen.project.convert.yaml_text import as_card_list
from kitgen.project.project import Project, open_project
from kitgen.schema.kinds import Reading


def faithful(
    project: Project,
    decks: Sequence[Deck],
    rows: Sequence[Node],
    path: Path,
    manner: Manner,
    notes: list[Message],
    *,
    korean: bool,
) -> bytes:
    """The pleasantest content that gives the same cards, and no finding that the old file didn't."""
    cards = [card for deck in decks for card in deck.cards]
    changed, fallback = cards[0], None
    known = {found.code for found in project.findings}
    for written, content in _candidates(project, cards, rows, path, manner, korean=korean):
        reading = Reading(("ko", "en", *project.game.languages))
        try:
            back = read_rows(path, manner, reading, content).nodes
        except GameError:
            continue
        pairs = zip(cards, written, [*back, *[None] * len(cards)], strict=False)
        if other := next((card for card, was, now in pairs if now is None or not _is_same(was, now)), None):
            changed = other
            continue
        if has_errors(reading.findings):
            changed = next(
                (card for card, now in zip(cards, back, strict=False) if now.place == reading.findings[0].place),
                changed,
            )
            continue
        each = iter(back)
        typed = Typed.of(project.game)
        kept = {**typed.rows, **{deck.id: list(islice(each, len(deck.cards))) for deck in decks}}
        game = open_project(project.source, typed._replace(rows=kept)).game
        again = [card for deck in decks if deck.id in game.decks for card in game.decks[deck.id].cards]
        if [(card.id, card.count) for card in again] != [(card.id, card.count) for card in cards] or len(back) > len(
            cards
        ):
            continue
        moved = [
            card.name
            for card, now in zip(cards, again, strict=True)
            if _own_order(card, decks[0]) != _own_order(now, decks[0])
        ]
        fallback = content, [Message.of("convert.reordered", cards=moved[:8])] * bool(moved)
        if known.issuperset(found.code for found in reading.findings):
            break
    if fallback is None:
        raise GameError(error("cannot-convert", changed.place(), card=changed.name, file=path.name))
    notes += fallback[1]
    return fallback[0]


def _candidates(
    project: Project, cards: Sequence[Card], rows: Sequence[Node], path: Path, manner: Manner, *, korean: bool
) -> Iterator[tuple[Sequence[Node], bytes]]:
    """Each with the rows that it holds. The later ones spell out more, and so leave less to be worked out."""
    if path.suffix == ".yaml":
        yield rows, as_card_list(rows).encode("utf-8-sig" if manner.encoding else "utf-8")  # the mark outranks a name
        return
    rows = [*map(_with_step_cells, rows)] if project.game.rulefile else rows
    # An engine may work out a count that isn't typed, and a guessed one is typed under another name.
    fills = not project.game.engine and all(card.count == 1 or card.source.has("count") for card in cards)
    counted = [_with(row, count="1") for row in rows] if fills else rows
    spelt_out = [_with(row, id=card.id, count="") for card, row in zip(cards, counted, strict=True)]
    attempts = [(counted, korean, True), (spelt_out, korean, True), (counted, False, True), (spelt_out, False, False)]
    for written, in_korean, spread in attempts:
        languages = ("ko", "en", *project.game.languages)
        columns = as_columns([*map(entries_of, written)], manner.declared, languages, korean=in_korean, spread=spread)
        sheet = str(manner.sheet.value) if manner.sheet else path.stem
        yield written, as_delimited(columns) if path.suffix == ".csv" else as_workbook(columns, sheet)


def _with_step_cells(node: Node, key: str = "") -> Node:
    """Steps as a designer would type them in a cell: a line each."""
    from kitgen.rulefile.reading.cells import as_cell

    if key in ("do", "동작"):
        return Node(as_cell(node) or node.value, node.place)
    if isinstance(node.value, dict):
        return Node({key: _with_step_cells(item, key) for key, item in node.value.items()}, node.place)
    return Node([*map(_with_step_cells, node.value)], node.place) if isinstance(node.value, list) else node


def _with(row: Node, **defaults: str) -> Node:
    entries = entries_of(row)
    lacking = {
        key: Node(value, row.place) for key, value in defaults.items() if key not in entries or not entries[key].value
    }
    return Node(entries | lacking, row.place)


def _is_same(was: Node, now: Node) -> bool:
    """A column that is guessed to be the count takes that name. The counts themselves are compared later."""
    old, new = _plain(was), _plain(now)
    if "count" in new and "count" not in old:
        old = {"count" if key not in new else key: value for key, value in old.items()}
    return bool(old == new)


def _plain(node: Node) -> Any:
    """A card's empty field is one that it lacks, and so is an empty translation."""
    if isinstance(node.value, dict):
        return {key: _plain(item) for key, item in node.value.items() if item.value != ""}
    return [_plain(item) for item in node.value] if isinstance(node.value, list) else node.value.strip()


def _own_order(card: Card, deck: Deck) -> list[str]:
    fixed = {"name", "text", "picture", "back", *deck.declared, *deck.unprinted}
    return [key for key, value in card.fields.items() if value and key not in fixed and not key.startswith("_")]
