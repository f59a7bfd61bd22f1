"""The files that a designer names, as answered forms. Every file is accounted for."""

import glob
import hashlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kitgen.files.workspace import shown
from kitgen.model import Message, UsageError
from kitgen.playtest.feedback.forms import Form, UnreadableError, read_forms

_CLUTTER = ("thumbs.db", "desktop.ini")


class Response(NamedTuple):
    file: str
    form: Form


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


def gather(files: Sequence[Path], game: str) -> Gathered:
    gathered = Gathered([], [], [])
    contents: dict[bytes, str] = {}
    answered: dict[object, str] = {}
    for path in files:
        file = shown(path)
        try:
            content = path.read_bytes()
            forms = read_forms(content)
        except OSError as fault:
            gathered.skipped.append((file, Message.of("feedback.unopened", reason=fault.strerror)))
            continue
        except UnreadableError as fault:
            gathered.skipped.append((file, Message.of(f"feedback.{fault.reason}")))
            continue
        original = contents.setdefault(hashlib.sha256(content).digest(), file)
        for number, form in enumerate(forms, 1):
            name = f"{file} #{number}" if len(forms) > 1 else file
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
