"""One game in one language as an export, and its folder kept free of what earlier exports left."""

import csv
import hashlib
import io
import json
import unicodedata
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from kitgen.export import shops, singles, tabletop
from kitgen.export.pieces import Export, Progress, pieces_of
from kitgen.files.output import replace_files
from kitgen.model import GameError, Message, UsageError, has_errors
from kitgen.pipeline.print_job import Options, faces_of
from kitgen.pipeline.selection import select
from kitgen.playtest.feedback.spreadsheet import as_text
from kitgen.project.project import Project
from kitgen.project.watcher import EXPORT_RECORD

Target: TypeAlias = Literal["png", "tts", "mpc", "tgc"]
RECORD_FORMAT = 1
QUANTITIES = "quantities.csv"


class Order(NamedTuple):
    target: Target
    options: Options
    dpi: int | None = None
    base_url: str | None = None


class Tidied(NamedTuple):
    removed: list[str]  # an earlier export's, and no longer part of it
    strays: list[str]  # no part of this export, but not kitgen's to remove


def make_export(project: Project, lang: str, order: Order, folder: Path, progress: Progress) -> Export:
    """Nothing is written. `folder` is where the files will lie."""
    faces = faces_of(project, lang, order.options.style)
    edition = faces.edition
    pieces = pieces_of(faces, select(edition.game, order.options.only, order.options.extras))
    if has_errors(edition.findings):
        raise GameError(*edition.findings)
    if not pieces:
        raise UsageError(Message.of("export.nothing", game=project.source.id))
    if order.target == "tts":
        base_url = order.base_url or folder.resolve().as_uri()
        return tabletop.export_tabletop(edition, pieces, base_url, order.dpi or tabletop.DEFAULT_DPI, progress)
    if order.target == "png":
        export = singles.export_png(pieces, order.dpi or singles.DEFAULT_DPI, progress)
    else:
        export = shops.export_shop(shops.SHOPS[order.target], pieces, progress)
    return replace(export, files={**export.files, QUANTITIES: _quantities(export)}, main_file=QUANTITIES)


def _quantities(export: Export) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_ALL)
    writer.writerow(("deck", "id", "name", "quantity", "front", "back", "size"))
    for piece in export.pieces:
        typed = map(as_text, (piece.deck.id, piece.card.id, piece.name))
        writer.writerow((*typed, piece.copies, piece.front_file, piece.back_file, export.sizes[piece.deck.id]))
    return table.getvalue().encode("utf-8-sig")  # without the BOM, Korean Excel reads it as CP949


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
