"""Write a set of files all or not at all."""

import json
import os
import shutil
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path, PureWindowsPath

from kitgen.files.faults import explained
from kitgen.files.staging import staging_in
from kitgen.files.workspace import GAME_FILE, is_file, shown
from kitgen.model import GameError, Place, error

_PAUSES = (0.05, 0.15, 0.4) if sys.platform == "win32" else ()  # a virus scanner holds a new file for a moment
_SOURCE_SUFFIXES = frozenset(
    (".yaml", ".yml", ".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".md", ".py", ".svg", ".png", ".jpg", ".jpeg")
)


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Nothing is replaced until all is on disk, and what was replaced is put back if the rest can't be.

    A name may lead into a sub-folder, with `/`. One that leaves `folder`, or is a designer's file, is refused.
    """
    try:
        _write(folder, {_target(folder, name): content for name, content in files.items()})
    except OSError as fault:
        raise explained(fault, folder) from None


def create_files(folder: Path, files: Mapping[Path, bytes]) -> int:
    """Writes those that are missing, all or none, and tells how many they were. Paths lead from `folder`."""
    missing = {folder / path: content for path, content in files.items() if not os.path.lexists(folder / path)}
    try:
        if missing:
            _write(folder, missing)
    except OSError as fault:
        raise explained(fault, folder) from None
    return len(missing)


def exchange_files(folder: Path, moves: Mapping[Path, Path], files: Mapping[Path, bytes]) -> None:
    """Renames a designer's files and writes new ones, all or none."""
    with ExitStack() as undo:
        for old, new in moves.items():
            try:
                old.rename(new)
            except OSError as fault:
                held = isinstance(fault, PermissionError) and sys.platform == "win32"
                raise GameError(error("output-locked", Place(shown(old)))) if held else explained(fault, old) from None
            undo.callback(new.rename, old)
        create_files(folder, files)
        undo.pop_all()


def _write(folder: Path, files: Mapping[Path, bytes]) -> None:
    new_folders = [above for above in {up for target in files for up in target.parents} if not os.path.lexists(above)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with staging_in(folder) as staging:
            for number, (target, content) in enumerate(files.items()):
                _stage(content, target, staging / f"{number}.new", staging / f"{number}.old")
            _swap(list(files), staging)
    except BaseException:
        for made in sorted(new_folders, reverse=True):
            with suppress(OSError):
                made.rmdir()
        raise


def _target(folder: Path, name: str) -> Path:
    steps, target = name.split("/"), folder / name
    astray = any(
        step.strip(". ") == "" or "\\" in step or "\0" in step or PureWindowsPath(step).drive for step in steps
    )
    if astray or (
        len(steps) > 1 and not Path(os.path.realpath(target.parent)).is_relative_to(os.path.realpath(folder))
    ):
        raise GameError(error("unsafe-name", Place(shown(folder)), name=name))
    if is_file(target) and _is_the_designers(target, folder):
        raise GameError(error("not-our-file", Place(shown(target))))
    return target


def _is_the_designers(path: Path, folder: Path) -> bool:
    if path.suffix.lower() in _SOURCE_SUFFIXES:
        return is_file(folder / GAME_FILE) or is_file(path.parent / GAME_FILE)
    if path.name == "manifest.json":  # a name that other programs use too
        with suppress(ValueError, RecursionError):
            content = json.loads(path.read_bytes())
            return not isinstance(content, dict) or "format" not in content
    return False


def _stage(content: bytes, target: Path, new: Path, old: Path) -> None:
    replaces = os.path.lexists(target)
    with new.open("wb") as file:
        file.write(content)
        if replaces:  # after a power cut, the good file must not have given way to an empty one
            file.flush()
            os.fsync(file.fileno())
    if replaces and not _linked(target, old):
        try:
            shutil.copy2(target, old, follow_symlinks=False)
        except PermissionError:
            raise GameError(error("output-locked", Place(shown(target)))) from None


def _linked(target: Path, old: Path) -> bool:
    if sys.platform != "win32":  # there, a link to a file that a viewer holds could not be deleted again
        with suppress(OSError, NotImplementedError):
            os.link(target, old, follow_symlinks=False)
            return True
    return False


def _move(new: Path, target: Path) -> None:
    for seconds in _PAUSES:
        with suppress(PermissionError):
            new.replace(target)
            return
        time.sleep(seconds)
    new.replace(target)


def _swap(targets: Sequence[Path], staging: Path) -> None:
    try:
        for number, target in enumerate(targets):
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                _move(staging / f"{number}.new", target)
            except OSError as fault:
                if isinstance(fault, PermissionError) and target.exists():
                    raise GameError(error("output-locked", Place(shown(target)))) from None
                raise explained(fault, target) from None
    except BaseException:
        for number, target in enumerate(targets):
            old = staging / f"{number}.old"
            with suppress(OSError):
                if not (staging / f"{number}.new").exists():
                    old.replace(target) if os.path.lexists(old) else target.unlink()
        raise
