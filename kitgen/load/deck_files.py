"""Which file holds a deck."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from kitgen.files.workspace import GAME_FILE, Source, is_file
from kitgen.model import GameError, Node, error
from kitgen.model.spelling import hint

SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".xlsm")
_IF_ALONE = (".xls", ".ods", ".json")  # beside other card files, these may be older copies or no cards at all
_IF_LISTED = (*_IF_ALONE, ".txt")  # a README.txt is no deck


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


def unlisted_files(source: Source, listed: Mapping[str, Mapping[str, Any]]) -> dict[str, list[Path]]:
    """The card files of the game's folder that `decks` doesn't name, by the deck that each would be."""
    if source.is_single_file:
        return {source.id: [source.path]}
    named = {settings.get("file") for settings in listed.values()}
    files = deck_files(source.folder) or ({} if listed else deck_files(source.folder, _IF_ALONE))
    return {
        name: [path for path in paths if path.name not in named] for name, paths in files.items() if name not in listed
    }
