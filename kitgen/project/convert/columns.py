"""Cards as the columns of a table."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from kitgen.load.fields import Declared
from kitgen.load.shape.values import entries_of, items_of
from kitgen.load.spreadsheet.table import AS_YAML
from kitgen.model import Node
from kitgen.model.text import HANGUL
from kitgen.project.convert.yaml_text import as_yaml
from kitgen.schema.kinds import Choice, Kind
from kitgen.schema.records import Field, ListOf, MapOf, Record, Tagged, record_for
from kitgen.schema.vocabulary import KOREAN

_FIRST = ("id", "name", "count")
_KOREAN_LANGUAGES = {"ko": "한국어", "en": "영어"}
_MOST_ITEMS = 4  # of a list that gets columns for each


class Column(NamedTuple):
    header: str
    cells: list[str]
    choices: Sequence[str] = ()


class _Cell(NamedTuple):
    path: tuple[str, ...]
    korean: tuple[str, ...]
    text: str
    choices: Sequence[str] = ()


class _TooDeepError(Exception):
    """The value has no columns of its own to go in."""


def as_columns(
    rows: Sequence[Mapping[str, Node]], declared: Declared, languages: Collection[str], *, korean: bool, spread: bool
) -> list[Column]:
    """With `spread`, a value's parts each get a column where they can. Otherwise it is YAML in one cell."""
    keys = sorted(_merged([list(row) for row in rows]), key=lambda key: _FIRST.index(key) if key in _FIRST else 3)
    columns = []
    for key in keys:
        spec = declared.get(key)
        name = _korean_name(key, spec) if spec else KOREAN.get(key, key)
        kind = spec.kind if isinstance(spec, Field) else spec
        nodes = [row[key] if key in row and row[key].value != "" else None for row in rows]
        try:
            cells = [[*_cells(node, kind, (key,), (name,), languages)] if node else [] for node in nodes]
            if not spread and any(len(cell.path) > 1 for of_row in cells for cell in of_row):
                raise _TooDeepError
            columns += _gathered(cells, korean=korean) or [Column(name if korean else key, [""] * len(rows))]
        except _TooDeepError:
            columns.append(
                Column(f"{name if korean else key} {AS_YAML}", [as_yaml(node) if node else "" for node in nodes])
            )
    return columns


def _merged(orders: Sequence[Sequence[str]]) -> list[str]:
    """One order that keeps each card's, where there is one: a card prints its own fields in that order."""
    seen = {key: number for number, key in enumerate(dict.fromkeys(key for order in orders for key in order))}
    sorter = TopologicalSorter[str](dict.fromkeys(seen, ()))
    for before, after in {pair for order in orders for pair in pairwise(key for key in order if key not in _FIRST)}:
        sorter.add(after, before)
    merged, ready = [], list[str]()
    try:
        sorter.prepare()
    except CycleError:
        return list(seen)
    while sorter.is_active():
        ready = sorted((*ready, *sorter.get_ready()), key=seen.__getitem__)
        merged.append(ready.pop(0))
        sorter.done(merged[-1])
    return merged


def _gathered(cells: Sequence[Sequence[_Cell]], *, korean: bool) -> list[Column]:
    first = {cell.path: cell for of_row in cells for cell in of_row}
    order = {prefix: None for path in first for prefix in (path[: n + 1] for n in range(len(path)))}
    ranks = {prefix: number for number, prefix in enumerate(order)}
    outer = {path[:-1] for path in first}
    texts = [{cell.path: cell.text for cell in of_row} for of_row in cells]
    columns = []
    for path in sorted(first, key=lambda path: [ranks[path[: n + 1]] for n in range(len(path))]):
        if path in outer and (len(path) > 1 or not {(*path, "ko"), (*path, "en")} <= first.keys()):
            raise _TooDeepError  # plain on one card and translated on another, which columns couldn't tell apart
        header = first[path].korean if korean and path not in outer else path
        columns.append(Column(".".join(header), [of_row.get(path, "") for of_row in texts], first[path].choices))
    return columns


def _korean_name(key: str, spec: Field | Kind | None) -> str:
    also = spec.also if isinstance(spec, Field) else ()
    return next((name for name in also if HANGUL.search(name)), KOREAN.get(key, key) if key == "back" else key)


def _cells(
    node: Node, kind: Kind | None, path: tuple[str, ...], korean: tuple[str, ...], languages: Collection[str]
) -> Iterator[_Cell]:
    entries, items = entries_of(node), items_of(node)
    is_flat = all(isinstance(inner.value, str) for inner in (*entries.values(), *items))
    record = record_for(node, kind) or (Record({}) if path == ("back",) and entries else None)
    if isinstance(node.value, str):
        yield _Cell(path, korean, node.value.strip(), kind.options if isinstance(kind, Choice) else ())
    elif len(path) == 1 and is_flat and isinstance(kind, MapOf | ListOf):
        yield _Cell(path, korean, as_yaml(node, flow=True)[1:-1] if node.value else as_yaml(node))
    elif entries and is_flat and all(key in languages for key in entries):
        for key, inner in entries.items():
            yield _Cell((*path, key), (*korean, _KOREAN_LANGUAGES.get(key, key)), str(inner.value).strip())
    elif entries and record and all(key.isidentifier() and key not in languages for key in entries):
        for key, inner in entries.items():
            spec = record.fields.get(key)
            name = KOREAN[key] if path == ("back",) and key in ("name", "text") else _korean_name(key, spec)
            part = kind.choice if isinstance(kind, Tagged) and key == kind.tag else spec.kind if spec else None
            yield from _cells(inner, part, (*path, key), (*korean, name), languages)
    elif 0 < len(items) <= _MOST_ITEMS and isinstance(kind, ListOf) and isinstance(kind.item, Record | Tagged):
        for number, item in enumerate(items, 1):
            yield from _cells(item, kind.item, (*path, str(number)), (*korean, str(number)), languages)
    else:
        raise _TooDeepError
