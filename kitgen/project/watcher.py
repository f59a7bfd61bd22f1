"""Notice when a file that a game is made from has been saved.

Files are polled, which works alike on every system and on network and cloud drives. The few that were edited last
are looked at on every tick. A sweep, a little of it on each tick, covers the rest and finds new ones.
"""

import os
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

from kitgen.files.workspace import RULEFILE, SHARED, Source
from kitgen.games import engine_names
from kitgen.load.templates import FONT_SUFFIXES, PICTURE_SUFFIXES
from kitgen.load.yaml.nodes import read_yaml
from kitgen.model import GameError, Node

EXPORT_RECORD = "export.json"
_TYPED = (".yaml", ".yml", ".csv", ".tsv", ".md", ".py")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_SOURCES = (*_TYPED, *_WORKBOOKS, *PICTURE_SUFFIXES, *FONT_SUFFIXES)
_PASSED_OVER = (".", "~$", "__pycache__", "node_modules")  # ~$ is Excel's lock file
_MARKS_OF_OUTPUT = frozenset(("manifest.json", EXPORT_RECORD, "pyvenv.cfg"))
_MOST_ENTRIES = 20_000  # under one root: a card file may lie in a home folder
_MOST_HOT = 48
_TICK, _SWEEP_SLICE, _BETWEEN_SWEEPS = 0.01, 0.001, 0.2
_QUIET, _QUIET_MIDWAY, _LONGEST_SAVE = 0.005, 0.2, 2.0


class Stamp(NamedTuple):
    modified: int
    size: int
    changed: int
    inode: int


def stamp_of(path: str | Path) -> Stamp | None:
    try:
        found = os.stat(path)  # noqa: PTH116 - a Path for each would double the cost of a tick
    except (OSError, ValueError):
        return None
    return Stamp(found.st_mtime_ns, found.st_size, found.st_ctime_ns, found.st_ino)


class Watcher:
    """Make it before reading the files, so that a save during the reading counts as a change."""

    def __init__(self, sources: Sequence[Source], quiet: float = _QUIET) -> None:
        """A save is over once the files have been still for `quiet` seconds."""
        self._sources, self._quiet = sources, quiet
        self._known: dict[str, Stamp] = {}
        self._hot: list[str] = []
        self._named: dict[Source, tuple[Stamp | None, str, list[Path]]] = {}
        list(self._swept())
        self._sweep, self._sweep_due = self._swept(), time.monotonic() + _BETWEEN_SWEEPS

    def wait(self, stop: Event) -> set[str]:
        """The files that a save changed, added or removed, once it is over. Nothing if `stop` is set first."""
        changed: set[str] = set()
        while not changed:
            if stop.wait(_TICK):
                return set()
            changed = self._poll()
        deadline = time.monotonic() + _LONGEST_SAVE
        still_since = time.monotonic()
        while (now := time.monotonic()) < deadline:
            if now - still_since >= max(self._quiet, _QUIET_MIDWAY * any(map(self._midway, changed))):
                break
            time.sleep(_QUIET)
            if more := {path for path in {*changed, *self._hot} if self._differs(path)}:
                changed |= more
                still_since = time.monotonic()
        return changed

    def _midway(self, path: str) -> bool:
        """An editor empties a file or moves it aside before writing it, and Excel holds on to it afterwards."""
        return path not in self._known or not self._known[path].size or path.lower().endswith(_WORKBOOKS)

    def _poll(self) -> set[str]:
        changed = {path for path in self._hot if self._differs(path)}
        started = time.monotonic()
        if changed or started < self._sweep_due:
            return changed
        for path in self._sweep:
            if path:
                changed.add(path)
            # After a first change the sweep runs on, as a folder of pictures is often replaced all at once.
            if time.monotonic() - started > _SWEEP_SLICE * (50 if changed else 1):
                return changed
        self._sweep, self._sweep_due = self._swept(), time.monotonic() + _BETWEEN_SWEEPS
        return changed

    def _differs(self, path: str) -> bool:
        before, now = self._known.get(path), stamp_of(path)
        if now is None:
            self._known.pop(path, None)
        else:
            self._known[path] = now
        return now != before

    def _swept(self) -> Iterator[str]:
        """Each file that differs, and '' wherever the sweep may pause."""
        seen = {""}
        for path in self._files():
            yield path if path not in seen and self._differs(path) else ""
            seen.add(path)
        for path in self._known.keys() - seen:
            if self._differs(path):
                yield path
            self._known.pop(path, None)
        by_use = sorted(self._known, key=lambda path: (not path.endswith(_TYPED), -self._known[path].modified))
        latest = sorted(self._known, key=lambda path: -self._known[path].modified)
        self._hot = list(dict.fromkeys([*latest[: _MOST_HOT // 4], *by_use]))[:_MOST_HOT]

    def _files(self) -> Iterator[str]:
        own: list[Path] = []
        for source in self._sources:
            engine, files = self._named_by(source)
            yield from map(str, (source.path, *files))
            own += [source.folder / "icons", source.folder / "fonts"] if source.is_single_file else [source.folder]
            # A file of rules may take the templates of any bundled game.
            engines = (RULEFILE, *engine_names()) if engine.lower().endswith((".yaml", ".yml")) else (engine,)
            own += [source.workspace / "templates" / name for name in (source.id, *engines, SHARED) if name]
            own.append(source.workspace / "fonts")
        for root in dict.fromkeys(own):
            yield from _walk(root, _SOURCES)
        # A card may name a picture anywhere in the workspace, or beside a single card file.
        for root in dict.fromkeys(root for source in self._sources for root in (source.folder, source.workspace)):
            yield from _walk(root, PICTURE_SUFFIXES)

    def _named_by(self, source: Source) -> tuple[str, list[Path]]:
        """The engine and the card files that game.yaml names; while it can't be read, those that it named last."""
        stamp, engine, files = self._named.get(source, (None, "", []))
        if not source.is_single_file and (now := stamp_of(source.path)) != stamp:
            with suppress(GameError):
                root = read_yaml(source.path, [])
                decks = root.find("decks").value
                typed = [file for deck in decks.items() for file in _files_of(*deck)] if isinstance(decks, dict) else []
                files = [source.folder / name.replace("\\", "/") for name in typed]
                # On Windows, merely looking at a network path contacts its host.
                files = [file for file in files if file.anchor == source.folder.anchor]
                named = root.find("engine").value
                engine = Path(named.strip()).name if isinstance(named, str) else ""
            self._named[source] = (now, engine, files)
        return engine, files


def _files_of(deck: str, entry: Node) -> list[str]:
    """A .txt or .json file is watched only where game.yaml lists it. Any other may be the log of this very watch."""
    typed = entry.find("file").value
    return [typed] if isinstance(typed, str) and typed else [f"{deck}.txt", f"{deck}.json"]


def _walk(root: Path, suffixes: tuple[str, ...]) -> Iterator[str]:
    """Nearest files first, with '' for each folder. What kitgen itself wrote is left out."""
    folders, entries_left = deque([str(root)]), _MOST_ENTRIES
    while folders and entries_left > 0:
        folder = folders.popleft()
        yield ""
        with suppress(OSError, ValueError):
            with os.scandir(folder) as listing:
                entries = [entry for entry in listing if not entry.name.startswith(_PASSED_OVER)]
            entries_left -= len(entries)
            if folder != str(root) and any(entry.name in _MARKS_OF_OUTPUT for entry in entries):
                continue
            for entry in entries:
                if entry.name.lower().endswith(suffixes):
                    yield entry.path
                elif entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
