"""Which files a conversion writes, and which it puts aside."""

from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from kitgen.files.names import safe_name
from kitgen.files.output import exchange_files
from kitgen.files.workspace import BUNDLED, shown
from kitgen.load.decks import manner_of
from kitgen.load.files import read_bytes, read_text
from kitgen.load.formats import DECK
from kitgen.load.templates import Templates
from kitgen.model import Card, Deck, GameError, Message, Node, UsageError, error, has_errors
from kitgen.model.spelling import hint
from kitgen.project.convert.content import faithful
from kitgen.project.convert.losses import losses
from kitgen.project.convert.yaml_text import as_yaml
from kitgen.project.project import Project
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import plain

Ending: TypeAlias = Literal["xlsx", "csv", "yaml"]


class Converted(NamedTuple):
    old: Path
    new: Path
    kept: Path | None  # where the old file is now; None if it stays, for other decks
    cards: int
    notes: list[Message]


def convert(project: Project, name: str | None, ending: Ending, *, korean: bool) -> Converted:
    source, game = project.source, project.game
    if source.path.is_relative_to(BUNDLED / "data") and source.workspace != BUNDLED:
        raise UsageError(Message.of("convert.bundled", game=source.id))
    decks = _decks_named(project, name)
    deck, old = decks[0], Path.cwd() / decks[0].file
    if faults := [one for one in project.findings if one.place.file == deck.file and has_errors([one], force=True)]:
        raise GameError(*faults)
    settings = DECK.read(deck.source, "", Reading()) or {} if _is_listed(project) and deck.source.value else {}
    new = old.with_name(f"{safe_name(deck.id) if 'file' in settings else old.stem}.{ending}")
    is_shared = any(other.file == deck.file and other not in decks for other in game.decks.values())
    if new.exists():
        raise UsageError(Message.of("convert.already" if new.samefile(old) else "convert.in-the-way", file=shown(new)))
    if is_shared and "file" not in settings:
        raise UsageError(Message.of("convert.shared", file=deck.file, deck=deck.id))
    declared = project.rules.schema.fields_of(deck.id) if project.rules else {}
    manner = manner_of(source, game.about, deck.source, settings)._replace(declared=declared)
    notes = list(losses(project, old, deck.file, manner.encoding))
    files: dict[Path, bytes] = {}
    rows = [_unpasted(card, project, new, files) for one in decks for card in one.cards]
    if files:
        notes.append(Message.of("convert.pictures", count=len(files), folder=shown(next(iter(files)).parent)))
    files[new] = faithful(project, decks, rows, new, manner, notes, korean=korean)
    moves = {} if is_shared else {old: _kept_name(old)}
    if "file" in settings:
        files[source.path] = _naming(source.path, deck.source.find("file"), new.relative_to(source.folder).as_posix())
        moves[source.path] = _kept_name(source.path)
        notes.append(Message.of("convert.game-file", file=shown(source.path), kept=moves[source.path].name))
    exchange_files(source.folder, moves, files)
    return Converted(old, new, moves.get(old), len(rows), notes)


def _is_listed(project: Project) -> bool:
    return bool(project.game.source.has("decks") and project.game.source.find("decks").value)


def _decks_named(project: Project, name: str | None) -> list[Deck]:
    """The decks that one file's groups became are converted together."""
    decks = list(project.game.decks.values())

    def calls(deck: Deck) -> bool:
        names = (deck.id, Path(deck.file).stem, Path(deck.file).name, *deck.name.by_language.values())
        return name is None or plain(name) in map(plain, names)

    found = [deck for deck in decks if deck.id == name] or [deck for deck in decks if calls(deck)]
    if found and not _is_listed(project) and len({deck.file for deck in found}) == 1:
        found = [deck for deck in decks if deck.file == found[0].file]
    elif len(found) != 1:
        if has_errors(project.findings, force=True):
            raise GameError(*project.findings)
        typed = Message.of("convert.no-deck", typed=name) if name and not found else Message("convert.which-deck")
        raise UsageError(Message.of("convert.deck", problem=typed, hint=hint(name or "", project.game.decks)))
    if not found[0].cards:
        raise GameError(error("no-cards", found[0].place()))
    return found


def _kept_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}{f'.{number}' * (number > 1)}.bak") for number in count(1))
    return next(name for name in names if not name.exists() and not name.is_symlink())


def _naming(path: Path, typed: Node, file: str) -> bytes:
    """game.yaml with one value changed, and its comments and line ends as they were."""
    lines = read_text(path).split("\n")
    at, old = typed.place.line - 1, str(typed.value)
    before, key, rest = lines[at].partition("file")
    spelt = next((spelt for spelt in (f'"{old}"', f"'{old}'", old) if spelt in rest), None)
    if spelt is None:
        raise UsageError(Message.of("convert.file-line", place=str(typed.place), file=old))
    lines[at] = (
        before + key + rest.replace(spelt, as_yaml(Node([Node(file, typed.place)], typed.place), flow=True)[1:-1], 1)
    )
    return ("\r\n" if b"\r\n" in read_bytes(path) else "\n").join(lines).encode()


def _unpasted(card: Card, project: Project, new: Path, files: dict[Path, bytes]) -> Node:
    """A picture that lies in the old workbook becomes a file, which `files` gains."""
    templates = Templates(project.source, "")

    def freed(node: Node) -> Node:
        if isinstance(node.value, dict):
            return Node({key: freed(item) for key, item in node.value.items()}, node.place)
        if not isinstance(node.value, str) or not (data := templates.pasted(node.value, node.place)):
            return node
        names = (f"{safe_name(card.id)}{f'-{number}' * (number > 1)}{Path(node.value).suffix}" for number in count(1))
        paths = (new.with_name(f"{new.stem}-pictures") / name for name in names)
        path = next(path for path in paths if path not in files and not path.exists())
        files[path] = data
        return Node(path.relative_to(project.source.folder).as_posix(), node.place)

    return freed(card.source)
