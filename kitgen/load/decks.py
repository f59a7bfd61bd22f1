"""A deck's file as a `Deck`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from kitgen.load.cards import read_cards
from kitgen.load.formats import card_record
from kitgen.load.workspace import GAME_FILE
from kitgen.load.yaml_nodes import read_yaml
from kitgen.model import Deck, GameError, Node, Size, Text, error, warning
from kitgen.model.game import POKER
from kitgen.model.kinds import Kind, Reading
from kitgen.model.schema import Field

SUFFIXES = (".yaml", ".yml")


def deck_files(folder: Path) -> dict[str, Path]:
    files = sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and path.name != GAME_FILE)
    return {path.stem: path for path in files}


def read_rows(path: Path, reading: Reading) -> list[Node]:
    root = read_yaml(path, reading.findings)
    if not isinstance(root.value, list):
        raise GameError(error("no-cards", root.place))
    return root.value


def read_deck(
    deck_id: str,
    rows: Sequence[Node],
    entry: Node,
    settings: Mapping[str, Any],
    declared: Mapping[str, Field | Kind],
    reading: Reading,
) -> Deck:
    """`settings` is the typed `entry` of game.yaml."""
    cards = read_cards(deck_id, rows, card_record(declared), reading)
    two_sided = settings.get("two_sided", False)
    deck = Deck(
        deck_id,
        settings.get("name") or Text.plain(deck_id),
        cards,
        entry,
        file=rows[0].place.file if rows else entry.place.file,
        size=_turned(settings.get("size", POKER), settings.get("shape")),
        round=settings.get("shape") == "round",
        layout=settings.get("layout", ""),
        back=settings.get("back", ""),
        two_sided=two_sided,
        optional=settings.get("optional", False),
        declared=frozenset(declared),
    )
    if settings.get("total", deck.total) != deck.total:
        place = deck.place("total")
        reading.findings.append(warning("deck-total", place, deck=deck_id, count=deck.total, total=settings["total"]))
    return deck


def _turned(size: Size, shape: str | None) -> Size:
    short, long = sorted(size)
    return {"portrait": Size(short, long), "landscape": Size(long, short), "round": Size(short, short)}.get(
        shape or "", size
    )
