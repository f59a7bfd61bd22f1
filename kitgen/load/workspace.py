"""Where a game's files are: in the workspace, else in the installed package."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from kitgen.model import Message, UsageError
from kitgen.model.spelling import hint

GAME_FILE = "game.yaml"
SHARED = "shared"

_PACKAGE = Path(__file__).resolve().parent.parent
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Source:
    """One GAME of the command line."""

    id: str
    path: Path  # game.yaml, or the single card file
    workspace: Path
    allow_code: bool = False  # the user has said that this game's own Python may run

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def is_single_file(self) -> bool:
        return self.path.name != GAME_FILE

    def template_folders(self, engine: str) -> list[Path]:
        """Most particular first. A variant of a game finds that game's templates through its engine."""
        own = [self.workspace / "templates" / self.id]
        if not self.is_single_file:
            own.insert(0, self.folder / "templates")
        names = [name for name in (engine, SHARED) if name]
        common = [root / "templates" / name for name in names for root in (self.workspace, BUNDLED)]
        return [folder for folder in dict.fromkeys(own + common) if folder.is_dir()]

    def font_folders(self) -> list[Path]:
        folders = (root / "fonts" for root in (self.folder, self.workspace, BUNDLED))
        return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]


def shown(path: Path) -> str:
    """A path as findings give it: from the current folder where it lies inside."""
    here = Path.cwd()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def games_in(root: Path) -> dict[str, Path]:
    return {_composed(path.parent.name): path for path in sorted(root.glob(f"data/*/{GAME_FILE}"))}


def all_sources(here: Path) -> list[Source]:
    """Every game of the workspace; in a game's own folder that game; elsewhere the bundled ones."""
    if (here / GAME_FILE).is_file():
        return [_in_folder(here)]
    return [Source(name, path, here) for name, path in (games_in(here) or games_in(BUNDLED)).items()]


def find_source(name: str, here: Path) -> Source:
    own, bundled, path = games_in(here), games_in(BUNDLED), (here / name).resolve()
    if _composed(name) in own:
        return Source(_composed(name), own[_composed(name)], here)
    if (path / GAME_FILE).is_file():
        return _in_folder(path)
    if path.is_file():
        return _in_folder(path.parent) if path.name == GAME_FILE else Source(_composed(path.stem), path, here)
    if name in bundled:
        return Source(name, bundled[name], here)
    raise UsageError(Message.of("usage.no-such-game", typed=name, hint=hint(name, own or bundled)))


def _in_folder(folder: Path) -> Source:
    workspace = folder.parent.parent if folder.parent.name == "data" else folder
    return Source(_composed(folder.name), folder / GAME_FILE, workspace)


def _composed(name: str) -> str:
    """macOS hands over Hangul file names as separate jamo."""
    return unicodedata.normalize("NFC", name)
