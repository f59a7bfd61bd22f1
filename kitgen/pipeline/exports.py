"""One game in one language as an export, and its folder kept free of what earlier exports left."""

import hashlib
import json
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kitgen.export.cards import card_faces
from kitgen.export.target import Export, Job, Target
from kitgen.files.output import replace_files
from kitgen.model import GameError, Message, UsageError, has_errors
from kitgen.pipeline.print_job import Options, faces_of
from kitgen.pipeline.selection import select
from kitgen.project.project import Project
from kitgen.project.watcher import EXPORT_RECORD
from kitgen.render.missing import with_one_for_missing

RECORD_FORMAT = 1


class Order(NamedTuple):
    target: Target
    options: Options
    dpi: int | None = None
    base_url: str | None = None


class Tidied(NamedTuple):
    removed: list[str]  # an earlier export's, and no longer part of it
    strays: list[str]  # no part of this export, but not kitgen's to remove


def make_export(
    project: Project, lang: str, order: Order, folder: Path, progress: Callable[[int, int], None]
) -> Export:
    """Nothing is written. `folder` is where the files will lie."""
    faces = faces_of(project, lang, order.options.style)
    edition = faces.edition
    pieces = card_faces(faces, select(edition.game, order.options.only, order.options.extras))
    if has_errors(edition.findings):
        raise GameError(*with_one_for_missing(edition.findings))
    if not pieces:
        raise UsageError(Message.of("export.nothing", game=project.source.id))
    return order.target.export(Job(edition, pieces, order.dpi or order.target.dpi, folder, order.base_url, progress))


def write_export(export: Export, folder: Path) -> Tidied:
    """An old file is removed only if the record says that kitgen wrote it, and it is still as written."""
    earlier = _recorded(folder)
    record = {"format": RECORD_FORMAT, "files": {name: _digest(content) for name, content in export.files.items()}}
    # The record goes first, as it tells a running watch that these pictures are output.
    replace_files(folder, {EXPORT_RECORD: json.dumps(record, indent=1).encode() + b"\n", **export.files})
    current = {*export.files, EXPORT_RECORD}
    tidied = Tidied([], [])
    for path in sorted(folder.iterdir()):
        name = unicodedata.normalize("NFC", path.name)  # macOS may list Hangul as separate jamo
        if name.startswith(".") or name in current:
            continue
        with suppress(OSError):
            if name in earlier and not path.is_symlink() and _digest(path.read_bytes()) == earlier[name]:
                path.unlink()
                tidied.removed.append(name)
                continue
        tidied.strays.append(name)
    return tidied


def _recorded(folder: Path) -> dict[str, object]:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        record = json.loads((folder / EXPORT_RECORD).read_bytes())
        if record["format"] == RECORD_FORMAT:
            return dict(record["files"])
    return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
