"""A deck's file as a `Deck`."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kitgen.files.workspace import GAME_FILE, Source, is_file
from kitgen.load.cards import read_cards
from kitgen.load.fields import Rows
from kitgen.load.formats import card_record
from kitgen.load.slips import misspelt_fields
from kitgen.model import Deck, GameError, Node, Size, Text, error, warning
from kitgen.model.game import POKER
from kitgen.model.spelling import hint
from kitgen.schema.kinds import Kind, Reading
from kitgen.schema.records import Field

SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".xlsm")
_IF_LISTED = (".txt", ".xls", ".ods")  # a README.txt is no deck


def deck_files(folder: Path, suffixes: tuple[str, ...] = SUFFIXES) -> dict[str, list[Path]]:
    """By deck. Excel keeps a ~$ file beside a workbook that is open."""
    files: dict[str, list[Path]] = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() in suffixes and path.name != GAME_FILE and not path.name.startswith((".", "~$")):
            files.setdefault(unicodedata.normalize("NFC", path.stem), []).append(path)
    return files


def deck_file(source: Source, deck: str, entry: Node, settings: Mapping[str, Any]) -> Path:
    if source.is_single_file:
        return source.path
    if "file" in settings:
        typed, place = settings["file"], entry.find("file").place
        path = source.inside(source.folder / typed.replace("\\", "/"), place, typed)
        decomposed = source.folder / unicodedata.normalize("NFD", typed)
        if not is_file(path) and not is_file(path := source.inside(decomposed, place, typed)):
            names = [path.name for paths in deck_files(source.folder).values() for path in paths]
            raise GameError(error("missing-file", place, typed=typed, hint=hint(typed, names)))
        return path
    paths = deck_files(source.folder).get(deck) or deck_files(source.folder, _IF_LISTED).get(deck)
    if not paths:
        raise GameError(error("missing-deck", entry.place, deck=deck))
    if len(paths) > 1:
        raise GameError(error("two-files", entry.place, deck=deck, files=[path.name for path in paths]))
    return source.inside(paths[0], entry.place)


def read_deck(
    deck_id: str,
    rows: Rows,
    entry: Node,
    settings: Mapping[str, Any],
    declared: Mapping[str, Field | Kind],
    reading: Reading,
) -> Deck:
    """`settings` is the typed `entry` of game.yaml."""
    cards = read_cards(deck_id, rows.nodes, card_record(declared), reading)
    reading.findings += misspelt_fields(rows.nodes, declared, rows.header)
    two_sided = settings.get("two_sided", False)
    deck = Deck(
        deck_id,
        settings.get("name") or Text.plain(deck_id),
        cards,
        entry,
        file=rows.nodes[0].place.file if rows.nodes else entry.place.file,
        size=_turned(settings.get("size", POKER), settings.get("shape")),
        round=settings.get("shape") == "round",
        layout=settings.get("layout", ""),
        back=settings.get("back", ""),
        theme=settings.get("theme", ""),
        slots=settings.get("slots", {}),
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
