"""The kinds that hold other values, and what an engine declares of its game's data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitgen.expr.values import whole_number
from kitgen.model.finding import Message, error, warning
from kitgen.model.node import Node
from kitgen.model.spelling import closest, hint, is_word, slip_for
from kitgen.schema.kinds import Choice, Kind, Prose, Reading, Whole, Word
from kitgen.schema.vocabulary import folded


class Field(NamedTuple):
    kind: Kind
    default: Any = None  # None: the field is simply absent when it isn't given
    required: bool = False
    help: str = ""  # shown by editors that read the JSON Schema
    also: tuple[str, ...] = ()  # what else a file may call it; `convert` heads a column with the first Korean one


class ListOf(Kind):
    def __init__(self, item: Kind) -> None:
        self.item = item

    def read(self, node: Node, name: str, reading: Reading) -> tuple[Any, ...] | None:
        if not isinstance(node.value, list):
            reading.refuse(node, name, Message.of("kind.list"))
            return None
        items = [self.item.read(item, name, reading) for item in node.value]
        return tuple(item for item in items if item is not None)

    def json_schema(self) -> dict[str, Any]:
        return {"type": "array", "items": self.item.json_schema()}


class MapOf(Kind):
    def __init__(self, key: Kind, value: Kind) -> None:
        self.key, self.value = key, value

    def read(self, node: Node, name: str, reading: Reading) -> dict[Any, Any] | None:
        if not isinstance(node.value, dict):
            reading.refuse(node, name, Message.of("kind.mapping"))
            return None
        values = {}
        for typed, item in node.value.items():
            key = self.key.read(Node(typed, item.place), name, reading)
            value = None if self._is_none(item) else self.value.read(item, typed, reading)
            if key is not None and value is not None:
                if key in values:  # by its id and by its name
                    reading.findings.append(error("given-twice", item.place, field=f"{name}.{key}"))
                values[key] = value
        return values

    def _is_none(self, item: Node) -> bool:
        """Where amounts start at 1, a column of them has a 0 for each card that takes none."""
        counts = isinstance(self.value, Whole) and self.value.least == 1
        return counts and isinstance(item.value, str) and whole_number(item.value) == 0

    def json_schema(self) -> dict[str, Any]:
        return {"type": "object", "additionalProperties": self.value.json_schema()}


class OwnValue(Kind):
    """A designer's own field: words, or lists and mappings of words."""

    def read(self, node: Node, name: str, reading: Reading) -> Any:
        if isinstance(node.value, list):
            return ListOf(self).read(node, name, reading)
        if isinstance(node.value, dict) and reading.languages.isdisjoint(node.value):
            return MapOf(Word(), self).read(node, name, reading)
        return _PROSE.read(node, name, reading)

    def json_schema(self) -> dict[str, Any]:
        return {}


_PROSE, _OWN = Prose(), OwnValue()


class Record(Kind):
    """Named fields. A field that was refused is absent from the result.

    An `open` record keeps unknown fields as the designer's own, unless one looks like a slip for a known field.
    """

    def __init__(self, fields: Mapping[str, Field | Kind], *, open: bool = False, minds_slips: bool = True) -> None:
        self.fields = {name: spec if isinstance(spec, Field) else Field(spec) for name, spec in fields.items()}
        self.open, self.minds_slips = open, minds_slips
        self._slips: dict[str, str | None] = {}
        self._also = {folded(other): name for name, spec in self.fields.items() for other in spec.also}

    def respelt(self, entries: dict[str, Node]) -> dict[str, Node]:
        """Under the fields' own names. Beside a field's own name, another of its names stays as typed."""
        if not self._also or entries.keys() <= self.fields.keys():
            return entries
        renamed: dict[str, Node] = {}
        for key, item in entries.items():
            name = key if key in self.fields or key.startswith("_") else self._also.get(folded(key), key)
            renamed[key if name in entries or name in renamed else name] = item
        return renamed

    def read(self, node: Node, name: str, reading: Reading) -> dict[str, Any] | None:
        if not isinstance(node.value, dict):
            reading.refuse(node, name, Message.of("kind.mapping"))
            return None
        values: dict[str, Any] = {}
        entries = self.respelt(node.value)
        given = {key for key, item in entries.items() if item.value != ""}
        for key, item in entries.items():
            if key not in self.fields:
                value = self._read_unknown(key, item, given, reading)
            else:
                value = self.fields[key].kind.read(item, key, reading) if key in given else None
            if value is not None:
                values[key] = value
        for key, spec in self.fields.items():
            if key not in given and spec.required:
                reading.findings.append(error("missing-field", node.find(key).place, field=key))
            elif key not in given and spec.default is not None:
                values[key] = spec.default
        return values

    def _read_unknown(self, key: str, item: Node, given: set[str], reading: Reading) -> Any:
        if not self.open:
            reading.findings.append(error("unknown-field", item.place, typed=key, hint=hint(key, self.fields)))
            given.add(closest(key, self.fields) or key)  # one finding for one slip: it isn't missing as well
            return None
        if key not in self._slips:
            self._slips[key] = slip_for(key, self.fields) if self.minds_slips and not is_word(key) else None
        if (meant := self._slips[key]) and meant not in given:
            reading.findings.append(warning("misspelt-field", item.place, typed=key, meant=meant))
        return _OWN.read(item, key, reading)

    def json_schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {
                name: spec.kind.json_schema() | ({"description": spec.help} if spec.help else {})
                for name, spec in self.fields.items()
            },
            "required": [name for name, spec in self.fields.items() if spec.required],
            "additionalProperties": self.open,
        }


class Tagged(Kind):
    """A record whose `tag` field says which other fields it has, as an effect does for an ability."""

    def __init__(
        self,
        tag: str,
        variants: Mapping[str, Mapping[str, Field | Kind]],
        common: Mapping[str, Field | Kind],
        code: str = "unknown-choice",
        also: Sequence[str] = (),
    ) -> None:
        """`also` are other names for the tag."""
        self.tag, self.choice = tag, Choice(*variants, code=code)
        self.untagged = Record({tag: Field(self.choice, also=tuple(also)), **common})
        self.variants = {
            name: Record({tag: Field(Choice(name), also=tuple(also)), **common, **own})
            for name, own in variants.items()
        }

    def read(self, node: Node, name: str, reading: Reading) -> dict[str, Any] | None:
        tag = self.untagged.respelt(node.value).get(self.tag) if isinstance(node.value, dict) else None
        if tag is None:
            return self.untagged.read(node, name, reading)
        variant = self.choice.read(tag, self.tag, reading)
        return None if variant is None else self.variants[variant].read(node, name, reading)

    def json_schema(self) -> dict[str, Any]:
        return {"anyOf": [record.json_schema() for record in (*self.variants.values(), self.untagged)]}


def record_for(node: Node, kind: Kind | None) -> Record | None:
    """The fields that `kind` takes `node` to have."""
    if isinstance(kind, Tagged) and isinstance(node.value, dict):
        tag = kind.untagged.respelt(node.value).get(kind.tag)
        return kind.variants.get(str(tag.value).strip().lower(), kind.untagged) if tag else kind.untagged
    return kind if isinstance(kind, Record) else None


def respelt(node: Node, kind: Kind | None) -> Node:
    """With every field under its own name, at any depth, so that a path such as `reward.fame` finds it."""
    if isinstance(node.value, list) and isinstance(kind, ListOf):
        return Node([respelt(item, kind.item) for item in node.value], node.place)
    if isinstance(node.value, dict) and (record := record_for(node, kind)):
        entries, fields = record.respelt(node.value), record.fields
        return Node(
            {key: respelt(item, fields[key].kind) if key in fields else item for key, item in entries.items()},
            node.place,
        )
    return node


@dataclass(frozen=True)
class Schema:
    """What an engine reads: the entries of `rules:`, and the card fields of each deck that it needs."""

    rules: Mapping[str, Field | Kind] = field(default_factory=dict)
    decks: Mapping[str, Mapping[str, Field | Kind]] = field(default_factory=dict)
    every_deck: Mapping[str, Field | Kind] = field(default_factory=dict)  # the fields of any other deck
    open_rules: bool = False  # `rules:` may hold further entries
    family: str = ""  # whose templates the game takes, where that isn't its `engine:`

    def fields_of(self, deck: str) -> Mapping[str, Field | Kind]:
        return self.decks.get(deck, self.every_deck)
