"""Put games into a workspace: the bundled ones, a small new one, or a variant of another."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import yaml

from kitgen.files.names import WINDOWS_DEVICE, as_argument, composed
from kitgen.files.output import create_files
from kitgen.files.workspace import BUNDLED, GAME_FILE, RULEFILE, SHARED, Source, find_source, games_in, shown
from kitgen.load.files import read_text
from kitgen.load.yaml.nodes import read_yaml
from kitgen.model import Message, UsageError
from kitgen.model.spelling import closest
from kitgen.words.catalogue import LANGUAGES

_STARTERS = Path(__file__).parent / "starters"
STARTERS = ("simple", "crazy-eights", "hearts", "goofspiel", "deduction", "deck-builder", "draft", "python")
MOST_LETTERS = 40
_NAME = re.compile(r"[^\W_](?:[\w -]*\w)?")
_SCALAR = r'"[^"\n]*"|[^{}\n]*'
_NOT_THE_GAME = ("output", "releases", "feedback", "__pycache__")

Files = dict[Path, bytes]  # by path from the workspace


def copy_bundled(target: Path) -> tuple[int, int]:
    """How many files were copied, and how many were there already and so were left alone.

    Fonts and shared templates stay in the package, where a newer kitgen can improve them.
    """
    folders = [
        BUNDLED / "data",
        *(folder for folder in (BUNDLED / "templates").iterdir() if folder.name not in (SHARED, RULEFILE)),
    ]
    paths = sorted(path for folder in folders for path in folder.rglob("*") if path.is_file())
    copied = create_files(target, {path.relative_to(BUNDLED): path.read_bytes() for path in paths})
    return copied, len(paths) - copied


def origin(typed: str | None, workspace: Path) -> Source | str:
    """What `--from` names: a game, or else a starter."""
    if typed is None:
        return STARTERS[0]
    try:
        return find_source(typed, workspace)
    except UsageError:
        if typed in STARTERS:
            return typed
        if typed.endswith(".yaml") or set(typed) & set("/\\"):
            raise
    known = [*games_in(workspace), *STARTERS, *games_in(BUNDLED)]
    meant = closest(typed, known)
    mend = Message.of("hint.did-you-mean", meant=meant) if meant else ""
    raise UsageError(Message.of("new.no-such-start", typed=typed, hint=mend, known=list(dict.fromkeys(known))))


def start_game(workspace: Path, typed: str, lang: str | None, original: Source | str) -> tuple[str, list[Path]]:
    """The game's name and its new files. All of them are written, or none."""
    name = _usable(typed, workspace)
    files = _starter(name, lang, original) if isinstance(original, str) else _variant(name, lang, original)
    create_files(workspace, files)
    return name, [workspace / path for path in files]


def _usable(typed: str, workspace: Path) -> str:
    """The name becomes a folder that may travel to any system, where case may not count."""
    name = composed(typed)
    folded = name.casefold()
    if not _NAME.fullmatch(name) or len(name) > MOST_LETTERS:
        raise UsageError(Message.of("new.bad-name", typed=typed, most=MOST_LETTERS))
    for folder in filter(Path.is_dir, (workspace / "data", workspace / "templates")):
        for taken in folder.iterdir():
            if composed(taken.name).casefold() == folded != SHARED:
                raise UsageError(Message.of("new.exists", path=shown(taken)))
    if folded in games_in(BUNDLED):
        raise UsageError(Message.of("new.bundled-name", typed=folded))
    if folded in (SHARED, RULEFILE) or WINDOWS_DEVICE.match(folded):
        raise UsageError(Message.of("new.reserved-name", typed=typed))
    return name


def _title(name: str, languages: Sequence[str]) -> str:
    quoted = json.dumps(name, ensure_ascii=False)
    return quoted if len(languages) == 1 else "{" + ", ".join(f"{lang}: {quoted}" for lang in languages) + "}"


def _starter(name: str, lang: str | None, starter: str) -> Files:
    languages = [lang] if lang else LANGUAGES
    if lang and lang not in LANGUAGES:
        raise UsageError(Message.of("new.no-such-language", lang=lang, languages=LANGUAGES))
    blanks = {"NAME": as_argument(name), "TITLE": _title(name, languages), "LANGUAGES": ", ".join(languages)}
    unwanted = [f"rules.{other}.md" for other in LANGUAGES if other not in languages]
    files = {}
    for part in ("data", "templates"):
        for inner, path in _files_in(_STARTERS / starter / part):
            if path.name not in unwanted:
                text = re.sub(r"@([A-Z]+)@", lambda blank: blanks[blank[1]], _kept(read_text(path), lang))
                # rules.py is stored as .txt, so that no tool takes it for a part of kitgen.
                files[Path(part, name, inner.as_posix().removesuffix(".txt"))] = text.encode()
    return files


def _kept(text: str, lang: str | None) -> str:
    """A starter's file in `lang` alone, or in both.

    Its comments start with `#ko` or `#en`. After `#=` stands what a line says in the rules' Korean words.
    """
    text = re.sub(r"(?m)^( *(?:- )*)(.*?)  #= (.*)$", r"\1\3" if lang == "ko" else r"\1\2", text)
    if lang:
        text = re.sub(rf"(?m)^ *#(?!{lang})(ko|en) .*\n", "", text)
        text = re.sub(rf"\{{ko: (?P<ko>{_SCALAR}), en: (?P<en>{_SCALAR})\}}", lambda both: both[lang], text)
        text = re.sub(r"\n +ko: (?P<ko>.*)\n +en: (?P<en>.*)", lambda both: f" {both[lang]}", text)
    return re.sub(r"(?m)^( *)#(?:ko|en) ", r"\1# ", text)


def _variant(name: str, lang: str | None, original: Source) -> Files:
    if original.is_single_file:
        raise UsageError(Message.of("new.not-a-game", typed=original.path.name))
    root = read_yaml(original.path, [])
    if not isinstance(root.value, dict) or not root.value:
        raise UsageError(Message.of("new.not-a-game", typed=shown(original.path)))
    listed = root.value["languages"].value if "languages" in root.value else None
    known = [str(item.value) for item in listed] if isinstance(listed, list) else list(LANGUAGES)
    if lang and lang not in known:
        raise UsageError(Message.of("new.no-such-language", lang=lang, languages=known))
    files = {Path("data", name, inner): path.read_bytes() for inner, path in _files_in(original.folder)}
    homes = [BUNDLED] if original.id in games_in(BUNDLED) else []
    for home in (*homes, original.workspace):
        for inner, path in _files_in(home / "templates" / original.id):
            if not (lang and re.fullmatch(rf"rules\.(?!{re.escape(lang)}\.).*\.md", path.name)):
                files[Path("templates", name, inner)] = path.read_bytes()
    # A game that names no languages gets them from its texts, so its title must not add any.
    entries = {"title": _title(name, [lang] if lang else known if listed else [""]), "version": '"0.1"'}
    text = _with_entries(read_text(original.path), entries | ({"languages": f"[{lang}]"} if lang else {}))
    text = text.replace(f"kitgen build {original.id}`", f"kitgen build {as_argument(name)}`")
    return files | {Path("data", name, GAME_FILE): text.encode()}


def _with_entries(text: str, entries: Mapping[str, str]) -> str:
    """Sets entries of a YAML mapping, and leaves its comments as they are."""
    for name, value in entries.items():
        root = yaml.compose(text, yaml.BaseLoader)
        assert isinstance(root, yaml.MappingNode)
        key, old = next(((key, old) for key, old in root.value if key.value == name), (None, None))
        if key is None or old is None:
            at = root.value[0][0].start_mark
            parting = ", " if root.flow_style else "\n" + " " * at.column
            text = f"{text[: at.index]}{name}: {value}{parting}{text[at.index :]}"
        else:
            while isinstance(old, yaml.CollectionNode) and not old.flow_style:  # a block takes in the comments below it
                old = old.value[-1][1] if isinstance(old, yaml.MappingNode) else old.value[-1]
            end = len(text[: old.end_mark.index].rstrip(" \n"))
            text = f"{text[: key.start_mark.index]}{name}: {value}{text[end:]}"
    return text


def _files_in(folder: Path) -> Iterator[tuple[Path, Path]]:
    """Each with its path from `folder`. A link is left behind: it could bring in any file of this computer."""
    for path in sorted(folder.rglob("*")):
        inner = path.relative_to(folder)
        skipped = inner.parts[0] in _NOT_THE_GAME or any(part.startswith(".") for part in inner.parts)
        if not skipped and path.is_file() and path.resolve() == folder.resolve() / inner and not folder.is_symlink():
            yield inner, path
