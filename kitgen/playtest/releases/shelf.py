"""Where a game's releases are kept, and what they may be called."""

import re
from contextlib import suppress
from pathlib import Path

from kitgen.files.names import WINDOWS_DEVICE, as_argument, composed
from kitgen.files.workspace import BUNDLED, Source, shown
from kitgen.model import GameError, Message, Place, UsageError, error
from kitgen.model.spelling import hint
from kitgen.playtest.releases.release import Release, parsed

FOLDER, SUFFIX = "releases", ".json"
_NAME = re.compile(r"\w(?:[\w .+-]{0,48}\w)?")


def folder_of(source: Source) -> Path:
    """A folder of its own, so that no release is taken for a deck."""
    if source.is_single_file:
        return source.folder / FOLDER / source.id
    if source.folder.parent == BUNDLED / "data":
        # Never into the installed package. This is where `kitgen init` would put the game.
        return source.workspace / "data" / source.id / FOLDER
    return source.folder / FOLDER


def releases_of(source: Source) -> dict[str, Path]:
    paths = sorted(folder_of(source).glob(f"*{SUFFIX}"))
    return {composed(path.stem): path for path in paths}


def path_of(source: Source, typed: str) -> Path:
    """Where that release is, or would be. Case makes no difference, as it makes none on Windows."""
    name = composed(typed)
    if not _NAME.fullmatch(name) or WINDOWS_DEVICE.match(name):
        raise UsageError(Message.of("release.bad-name", typed=typed))
    known = releases_of(source)
    alike = (path for other, path in known.items() if other.casefold() == name.casefold())
    return known.get(name) or next(alike, folder_of(source) / f"{name}{SUFFIX}")


def read_release(source: Source, name: str) -> Release:
    path = path_of(source, name)
    try:
        return parsed(path.read_bytes(), shown(path))
    except (FileNotFoundError, NotADirectoryError):
        known = releases_of(source)
        game = as_argument(shown(source.path) if source.is_single_file else source.id)
        mend = hint(name, known) if known else Message.of("release.none-yet", game=game, name=as_argument(name))
        raise UsageError(Message.of("release.unknown", game=source.id, typed=name, hint=mend)) from None
    except OSError as fault:
        raise GameError(error("unreadable-release", Place(shown(path)), reason=fault.strerror)) from None


def twin_of(source: Source, path: Path, version: str) -> str | None:
    """Another release of the same version, whose feedback could not be told from this one's."""
    for name, other in releases_of(source).items():
        with suppress(GameError, OSError):
            if other != path and not source.is_single_file and parsed(other.read_bytes(), name).version == version:
                return name
    return None
