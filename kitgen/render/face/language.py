"""What a layout file may hold."""

from typing import Any

from kitgen.model import Node, error
from kitgen.model.spelling import closest
from kitgen.render.face.element import Element
from kitgen.render.face.elements import KINDS
from kitgen.render.face.settings import COMMON, Colour, OneOrMore
from kitgen.schema.kinds import Flag, Kind, Number, Reading, Whole, Word
from kitgen.schema.records import Field, ListOf, MapOf, Record

FORMAT = 1
CONTAINERS = tuple(key for key, kind in KINDS.items() if kind.takes is None)


class _ElementKind(Kind):
    def __init__(self) -> None:
        self.records = {
            key: Record({**COMMON, key: Field(kind.takes or ListOf(self), required=True), **kind.settings})
            for key, kind in KINDS.items()
        }

    def read(self, node: Node, name: str, reading: Reading) -> Element | None:
        keys = list(node.value) if isinstance(node.value, dict) else []
        kinds = [key for key in keys if key in self.records]
        if not kinds:  # so that a slip in the kind's own key gets its "did you mean"
            kinds = [kind for key in keys if key not in COMMON and (kind := closest(key, self.records))][:1]
        if len(kinds) != 1:
            reading.findings.append(error("element-kind", node.place, kinds=list(self.records)))
            return None
        fields = self.records[kinds[0]].read(node, name, reading) or {}
        return KINDS[kinds[0]](kinds[0], node, fields) if kinds[0] in fields else None

    def json_schema(self) -> dict[str, Any]:
        return {"$ref": "#/$defs/element"}


ELEMENT = _ElementKind()
LAYOUT = Record(
    {
        "format": Field(Whole(1, FORMAT), help="The version of the layout language."),
        "extends": Field(Word(), help="A layout to start from."),
        "remove": Field(OneOrMore(Word()), help="Names of the extended layout's elements to leave out."),
        "drawn-for": Field(ListOf(Number(8)), help="[width, height] of a card; on another size all is scaled."),
        "fallback": Field(Word(), help="The layout for a card whose words don't fit this one."),
        "slots": Field(Flag(), help="Gives it a theme's slots, as {slot.cost}."),
        "colors": Field(MapOf(Word(), Colour()), help="Colours by name."),
        "elements": Field(ListOf(ELEMENT), help="What is drawn, from the bottom up."),
    }
)
