"""Where a game's files are: in the workspace, else in the installed package."""

from dataclasses import dataclass
from pathlib import Path

from kitgen.files.names import composed, safe_name
from kitgen.model import GameError, Message, Place, UsageError, error
from kitgen.model.spelling import hint

GAME_FILE = "game.yaml"
RULES_FILE = "rules.yaml"
SHARED, RULEFILE = "shared", "rulefile"  # the templates of every game, and of one whose rules are data

_PACKAGE = Path(__file__).resolve().parent.parent
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Source:
    """One GAME of the command line."""

    id: str
    path: Path  # game.yaml, or the single card file
    workspace: Path
    allow_code: bool = False  # the user has said that this game's own Python may run
    theme: str = ""  # the one that the user has asked for
    encoding: str = ""  # of its card files, where the user has named one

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

    def beside(self, name: str, place: Place) -> Path:
        """The file of rules that `engine:` names, which must lie in the game's own folder."""
        path = self.folder / name
        try:
            # Refused by its spelling first: on Windows, merely resolving a network path contacts the host.
            beside = not set(name) & set("/\\:") and path.resolve().parent == self.folder.resolve()
        except (OSError, ValueError, RuntimeError):
            beside = False
        if not beside:
            raise GameError(error("rules-elsewhere", place, typed=name))
        if not is_file(path):
            names = [other.name for other in self.folder.glob(f"*{path.suffix}") if other.name != GAME_FILE]
            raise GameError(error("missing-rules", place, typed=name, hint=hint(name, names) if names else ""))
        return path

    def inside(self, path: Path, place: Place, name: str = "") -> Path:
        """A folder from a stranger must not put other files of this computer into a PDF, not even through a link."""
        roots = (self.folder, self.workspace, BUNDLED)
        try:
            # A network path is refused by its spelling: on Windows, merely resolving one contacts the host.
            if not name.startswith(("//", "\\\\")) and any(path.resolve().is_relative_to(r.resolve()) for r in roots):
                return path
        except (OSError, ValueError, RuntimeError):
            pass
        raise GameError(error("outside-workspace", place, typed=name or path.name))


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long for the file system
        return False


def shown(path: Path) -> str:
    """A path as findings give it: from the current folder where it lies inside."""
    here = Path.cwd()
    name = (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
    return name.encode(errors="replace").decode()  # a name that is not UTF-8 could be written nowhere


def games_in(root: Path) -> dict[str, Path]:
    return {composed(path.parent.name): path for path in sorted(root.glob(f"data/*/{GAME_FILE}"))}


def all_sources(here: Path) -> list[Source]:
    """Every game of the workspace; in a game's own folder that game; elsewhere the bundled ones."""
    if (here / GAME_FILE).is_file():
        return [_in_folder(here)]
    return [Source(safe_name(name), path, here) for name, path in (games_in(here) or games_in(BUNDLED)).items()]


def find_source(name: str, here: Path) -> Source:
    own, bundled, path = games_in(here), games_in(BUNDLED), (here / name).resolve()
    if composed(name) in own:
        return Source(safe_name(name), own[composed(name)], here)
    if is_file(path / GAME_FILE):
        return _in_folder(path)
    if is_file(path):
        return _in_folder(path.parent) if path.name == GAME_FILE else Source(safe_name(path.stem), path, here)
    if name in bundled:
        return Source(name, bundled[name], here)
    files = sorted(path.name for path in here.glob("*.*") if Path(name).name in (path.stem, path.name[:-1]))
    mend = Message.of("hint.did-you-mean", meant=files[0]) if files else hint(name, own or bundled)
    raise UsageError(Message.of("usage.no-such-game", typed=name, hint=mend))


def _in_folder(folder: Path) -> Source:
    workspace = folder.parent.parent if folder.parent.name == "data" else folder
    return Source(safe_name(folder.name), folder / GAME_FILE, workspace)
