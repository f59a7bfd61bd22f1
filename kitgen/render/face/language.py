"""What a layout file may hold."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitgen.model import Message, Node, Place, error
from kitgen.model.spelling import closest
from kitgen.schema.kinds import Choice, Flag, Kind, Number, Prose, Reading, Whole, Word
from kitgen.schema.records import Field, ListOf, MapOf, Record

FORMAT = 1
CONTAINERS = ("group", "row", "column", "grid")
_CONDITION = re.compile(r"(not\s+)?([^=!<>]+?)\s*(?:(==?|!=|<=|>=|<|>)\s*([^=<>].*))?")


class Length(NamedTuple):
    mm: float
    share: float = 0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


class Condition(NamedTuple):
    negated: bool
    path: str
    operator: str | None
    against: str


class _LengthKind(Kind):
    def __init__(self, least: float = -1000) -> None:
        self.number = Number(least)

    def read(self, node: Node, name: str, reading: Reading) -> Length | None:
        typed = node.value if isinstance(node.value, str) else ""
        percent = typed.endswith("%")
        number = self.number.read(Node(typed[:-1], node.place) if percent else node, name, reading)
        return None if number is None else Length(0, number / 100) if percent else Length(number)

    def json_schema(self) -> dict[str, Any]:
        return {"type": ["number", "string"]}


class _OneOrMore(ListOf):
    def read(self, node: Node, name: str, reading: Reading) -> tuple[Any, ...] | None:
        return super().read(node if isinstance(node.value, list) else Node([node], node.place), name, reading) or None

    def json_schema(self) -> dict[str, Any]:
        return {"anyOf": [self.item.json_schema(), super().json_schema()]}


class _ConditionKind(Word):
    def read(self, node: Node, name: str, reading: Reading) -> Any:
        match = _CONDITION.fullmatch(node.value.strip()) if isinstance(node.value, str) else None
        if match is None:
            reading.refuse(node, name, Message.of("print.condition"))
            return None
        return Condition(bool(match[1]), match[2].strip("{}"), match[3], (match[4] or "").strip("\"'"))


class _Colour(Kind):
    """One colour for both styles, or one for each."""

    by_style = Record({"ink": Field(Word(), required=True), "color": Field(Word(), required=True)})

    def read(self, node: Node, name: str, reading: Reading) -> dict[str, str] | None:
        if isinstance(node.value, dict) and not node.value.keys().isdisjoint(self.by_style.fields):
            return self.by_style.read(node, name, reading)
        if isinstance(node.value, str) and node.value:
            return dict.fromkeys(self.by_style.fields, node.value)
        reading.refuse(node, name, Message.of("kind.colour"))
        return None

    def json_schema(self) -> dict[str, Any]:
        return {"anyOf": [{"type": "string"}, self.by_style.json_schema()]}


@dataclass(slots=True)
class Element:
    kind: str
    value: Any  # what follows the kind's key: text, names to try, or the elements inside
    source: Node
    pen: dict[str, Any] = field(default_factory=dict)  # type settings, which the elements inside inherit
    name: str = ""
    left: Length | None = None
    top: Length | None = None
    right: Length | None = None
    bottom: Length | None = None
    width: Length | None = None
    height: Length | None = None
    grow: float = 0
    padding: tuple[float, ...] = (0,)
    gap: float = 0
    columns: int = 0
    valign: str = ""
    rotate: float = 0
    show_if: tuple[Condition, ...] = ()
    repeat: str = ""
    step: tuple[float, ...] = (0,)
    color: Mapping[str, str] | None = None
    fill: Mapping[str, str] | None = None
    stroke: Mapping[str, str] | None = None
    wash: Mapping[str, str] | None = None
    line: float = 0.25
    dash: float = 0
    radius: float = 0
    points: tuple[tuple[float, ...], ...] = ()
    lines: int = 0
    fit: str = "fit"
    optional: bool = False
    side: str = "front"

    @property
    def place(self) -> Place:
        return self.source.place


_PEN: dict[str, Field | Kind] = {
    "font": Word(),
    "size": Number(1, 500),
    "min-size": Number(1, 500),
    "bold": Flag(),
    "align": Choice("left", "center", "right", "spread"),
    "leading": Number(0.5, 4),
}
_COMMON: dict[str, Field | Kind] = {
    "name": Word(),
    **dict.fromkeys(("left", "top", "right", "bottom"), _LengthKind()),
    **dict.fromkeys(("width", "height"), _LengthKind(0)),
    "grow": Number(0, 100),
    "padding": _OneOrMore(Number(0, 100)),
    "valign": Choice("top", "middle", "bottom", "spread"),
    "rotate": Number(-360, 360),
    "show-if": _OneOrMore(_ConditionKind()),
    "repeat": Word(),
    "step": _OneOrMore(Number()),
    **dict.fromkeys(("color", "fill", "stroke", "wash"), _Colour()),
    **dict.fromkeys(("line", "dash", "radius"), Number(0, 100)),
    **_PEN,
}


class _ElementKind(Kind):
    def __init__(self) -> None:
        inside, gap = ListOf(self), Number(-100, 100)
        own: dict[str, dict[str, Field | Kind]] = {
            "text": {"text": Prose(), "lines": Whole(1, 100)},
            "picture": {"picture": Word(), "fit": Choice("fit", "fill"), "optional": Flag()},
            "icon": {"icon": _OneOrMore(Word()), "fit": Choice("fit", "fill"), "optional": Flag()},
            "shape": {"shape": Choice("rect", "ellipse", "line", "polygon"), "points": ListOf(_OneOrMore(Number()))},
            "group": {"group": inside},
            "row": {"row": inside, "gap": gap},
            "column": {"column": inside, "gap": gap},
            "grid": {"grid": inside, "gap": gap, "columns": Whole(1, 100)},
            "use": {"use": Word()},
            "card": {"card": Word(), "side": Choice("front", "back")},
            "fields": {"fields": Choice("own")},
            "stamp": {"stamp": Word()},
        }
        self.records = {
            kind: Record({**_COMMON, **fields, kind: Field(fields[kind], required=True)})  # type: ignore[arg-type]
            for kind, fields in own.items()
        }

    def read(self, node: Node, name: str, reading: Reading) -> Element | None:
        keys = list(node.value) if isinstance(node.value, dict) else []
        kinds = [key for key in keys if key in self.records]
        if not kinds:  # so that a slip in the kind's own key gets its "did you mean"
            kinds = [kind for key in keys if key not in _COMMON and (kind := closest(key, self.records))][:1]
        if len(kinds) != 1:
            reading.findings.append(error("element-kind", node.place, kinds=list(self.records)))
            return None
        fields = self.records[kinds[0]].read(node, name, reading) or {}
        if kinds[0] not in fields:
            return None
        value = fields.pop(kinds[0])
        named = {key.replace("-", "_"): item for key, item in fields.items()}
        pen = {key: named.pop(key) for key in list(named) if key.replace("_", "-") in _PEN}
        return Element(kinds[0], value, node, pen, **named)

    def json_schema(self) -> dict[str, Any]:
        return {"$ref": "#/$defs/element"}


ELEMENT = _ElementKind()
LAYOUT = Record(
    {
        "format": Field(Whole(1, FORMAT), help="The version of the layout language."),
        "extends": Field(Word(), help="A layout to start from."),
        "remove": Field(_OneOrMore(Word()), help="Names of the extended layout's elements to leave out."),
        "colors": Field(MapOf(Word(), _Colour()), help="Colours by name."),
        "elements": Field(ListOf(ELEMENT), help="What is drawn, from the bottom up."),
    }
)
