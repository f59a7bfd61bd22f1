"""The files that a designer names, as answered forms. Every file is accounted for."""

import glob
import hashlib
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from kitgen.files.workspace import shown
from kitgen.model import Message, UsageError
from kitgen.playtest.feedback.forms import Form, UnreadableError, read_forms
from kitgen.playtest.feedback.online import SUFFIXES, question_names, read_online_form

_CLUTTER = ("thumbs.db", "desktop.ini")


class Response(NamedTuple):
    file: str
    form: Form
    at_table: bool = False  # its game is on record, and is counted from there


class Gathered(NamedTuple):
    responses: list[Response]
    skipped: list[tuple[str, Message]]  # each file with the reason
    doubts: list[Message]  # about forms that were counted


def files_named(names: Sequence[str]) -> list[Path]:
    """Wildcards are expanded here, since Windows hands them over as typed."""
    files: dict[Path, Path] = {}
    for name in names:
        found = [file for path in _matches(name) for file in _inside(path)]
        if not found:
            raise UsageError(Message.of("feedback.no-files", typed=name))
        for file in found:
            files.setdefault(file.resolve(), file.absolute())
    return list(files.values())


def _matches(name: str) -> list[Path]:
    # Brackets are part of many a file's name, so only * and ? are wild.
    pattern = glob.escape(name).replace("[*]", "*").replace("[?]", "?")
    return [Path(match) for match in sorted(glob.glob(pattern), key=natural)]  # noqa: PTH207 (it may be absolute)


def _inside(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for file in sorted(path.rglob("*"), key=lambda file: natural(str(file))):
        hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
        if file.is_file() and not hidden and file.name.lower() not in _CLUTTER:
            yield file


def natural(name: str) -> list[tuple[int, str]]:
    """Puts 0.9 before 0.10."""
    parts = re.split(r"([0-9]+)", name)
    return [(len(part), part) if index % 2 else (0, part) for index, part in enumerate(parts)]


def gather(files: Sequence[Path], game: str, worded: Callable[[], Mapping[str, str]]) -> Gathered:
    """`worded` gives the name of each of the kit's questions, by its words."""
    gathered = Gathered([], [], [])
    contents: dict[bytes, str] = {}
    answered: dict[object, str] = {}
    for path in files:
        file = shown(path)
        try:
            content = path.read_bytes()
            if path.suffix.lower() in SUFFIXES:
                rows = read_online_form(content, file, game, question_names(worded()))
                forms = {f"{file}:{row}": form for row, form in rows.items()}
            else:
                read = read_forms(content)
                forms = {f"{file} #{at}" if len(read) > 1 else file: form for at, form in enumerate(read, 1)}
        except OSError as fault:
            gathered.skipped.append((file, Message.of("feedback.unopened", reason=fault.strerror)))
            continue
        except UnreadableError as fault:
            gathered.skipped.append((file, Message.of(f"feedback.{fault.reason}")))
            continue
        original = contents.setdefault(hashlib.sha256(content).digest(), file)
        for name, form in forms.items():
            if reason := _reason_to_skip(form, game, original if original != file else None):
                gathered.skipped.append((name, reason))
                continue
            gathered.responses.append(Response(name, form))
            # Two testers can well give the same short answers, so this one counts.
            if (first := answered.setdefault((form.version, frozenset(form.answers.items())), name)) != name:
                gathered.doubts.append(Message.of("feedback.same-answers", file=name, other=first))
    return gathered


def _reason_to_skip(form: Form, game: str, copy_of: str | None) -> Message | None:
    if form.game != game:
        return Message.of("feedback.other-game", game=form.game)
    if not any(form.answers.values()):
        return Message.of("feedback.blank")
    return Message.of("feedback.copy", other=copy_of) if copy_of else None
