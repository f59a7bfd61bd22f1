"""Where the games played at the table are kept: a JSON file for each."""

import json
import types
from dataclasses import asdict, is_dataclass
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

from kitgen.files.output import replace_files
from kitgen.files.workspace import Source, shown
from kitgen.model import Message
from kitgen.table.record import FORMAT, Record

FOLDER = "playtests"
_FAR_FUTURE = 10**10  # seconds


class UnreadableRecordError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def folder_of(source: Source) -> Path:
    """Not under output/, which people delete."""
    return source.workspace / FOLDER / source.id


def path_of(source: Source, number: int) -> Path:
    return folder_of(source) / f"table-{number:04}.json"


def numbers_of(source: Source) -> list[int]:
    digits = (path.stem.removeprefix("table-") for path in folder_of(source).glob("table-*.json"))
    return sorted(int(number) for number in digits if number.isascii() and number.isdecimal())


def write_record(source: Source, record: Record) -> None:
    """Raises `GameError`, leaving the last one whole."""
    path, entries = path_of(source, record.number), {"format": FORMAT, **vars(record)}
    lines = (
        f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False, default=asdict)}" for key, value in entries.items()
    )
    replace_files(path.parent, {path.name: ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="replace")})


def read_record(source: Source, number: int) -> Record:
    path = path_of(source, number)
    try:
        whole = json.loads(path.read_bytes())
        if whole.pop("format") > FORMAT:
            raise UnreadableRecordError(Message.of("table.newer", file=shown(path)))
        record: Record = _as(Record, whole | {"number": number})
        seats = range(len(record.chairs))
        if not {record.host, *(record.ending.winners if record.ending else ())} <= set(seats):
            raise ValueError
        if (record.dealt and not record.chairs[record.host].person) or not 0 <= record.touched < _FAR_FUTURE:
            raise ValueError
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UnreadableRecordError(Message.of("table.damaged", file=shown(path))) from None
    return record


def _as(kind: Any, value: Any) -> Any:
    """The value, if it is what the annotation says."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is types.UnionType:
        return None if value is None else _as(inner[0], value)
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind)
        return kind(**{name: _as(hints[name], item) for name, item in value.items()})
    if origin is dict:
        return {key: _as(inner[1], item) for key, item in value.items()}
    if origin is list:
        return [_as(inner[0], item) for item in _as(list, value)]
    if kind is not Any and not isinstance(value, int | float if kind is float else kind):
        raise TypeError(value)
    return value
