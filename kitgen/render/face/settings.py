"""The settings that every element of a layout takes."""

from __future__ import annotations

from typing import Any, NamedTuple

from kitgen.expr.conditions import Condition
from kitgen.model import Message, Node
from kitgen.schema.kinds import Choice, Flag, Kind, Number, Reading, Word
from kitgen.schema.records import Field, ListOf, Record


class Length(NamedTuple):
    mm: float
    share: float = 0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


class ScaledReading(Reading):
    scale = 1.0  # of the card, to the size that its layout was drawn for


class Measure(Number):
    """Millimetres or points, which grow and shrink with the card where the layout is `drawn-for` a size."""

    def read(self, node: Node, name: str, reading: Reading) -> float | None:
        number = super().read(node, name, reading)
        return number * reading.scale if number and isinstance(reading, ScaledReading) else number


class _LengthKind(Kind):
    def __init__(self, least: float = -1000) -> None:
        self.number, self.measure = Number(least), Measure(least)

    def read(self, node: Node, name: str, reading: Reading) -> Length | None:
        typed = node.value if isinstance(node.value, str) else ""
        percent = typed.endswith("%")
        number = (self.number if percent else self.measure).read(
            Node(typed[:-1], node.place) if percent else node, name, reading
        )
        return None if number is None else Length(0, number / 100) if percent else Length(number)

    def json_schema(self) -> dict[str, Any]:
        return {"type": ["number", "string"]}


class OneOrMore(ListOf):
    def read(self, node: Node, name: str, reading: Reading) -> tuple[Any, ...] | None:
        return super().read(node if isinstance(node.value, list) else Node([node], node.place), name, reading) or None

    def json_schema(self) -> dict[str, Any]:
        return {"anyOf": [self.item.json_schema(), super().json_schema()]}


class _ConditionKind(Word):
    def read(self, node: Node, name: str, reading: Reading) -> Any:
        condition = Condition.typed(node.value) if isinstance(node.value, str) else None
        if condition is None:
            reading.refuse(node, name, Message.of("print.condition"))
        return condition


class Colour(Kind):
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


class _Fill(Colour):
    """A colour, or a list of them for a gradient."""

    def read(self, node: Node, name: str, reading: Reading) -> Any:
        return (ListOf(Colour()) if isinstance(node.value, list) else Colour()).read(node, name, reading)

    def json_schema(self) -> dict[str, Any]:
        return {"anyOf": [super().json_schema(), ListOf(Colour()).json_schema()]}


PEN: dict[str, Kind] = {  # the elements inside inherit these
    "font": Word(),
    "size": Measure(1, 500),
    "min-size": Measure(1, 500),
    **dict.fromkeys(("bold", "italic", "balance"), Flag()),
    "align": Choice("left", "center", "right", "justify", "spread"),
    "leading": Number(0.5, 4),
}
COMMON: dict[str, Kind] = {
    "name": Word(),
    **dict.fromkeys(("left", "top", "right", "bottom"), _LengthKind()),
    **dict.fromkeys(("width", "height"), _LengthKind(0)),
    "grow": Number(0, 100),
    "padding": OneOrMore(Measure(0, 100)),
    "valign": Choice("top", "middle", "bottom", "spread"),
    "rotate": Number(-360, 360),
    "show-if": OneOrMore(_ConditionKind()),
    "repeat": Word(),
    "step": OneOrMore(Measure()),
    **dict.fromkeys(("color", "stroke", "wash"), Colour()),
    "fill": _Fill(),
    "fade": Choice("down", "up", "left", "right", "out"),
    **dict.fromkeys(("line", "dash", "radius"), Measure(0, 100)),
    **PEN,
}
