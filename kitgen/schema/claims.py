"""What `checks:` in game.yaml may hold. Numbers stay as typed, since one may name an entry of `rules:`."""

from collections.abc import Iterable, Mapping
from typing import Any

from kitgen.expr.ranges import Span
from kitgen.model.finding import Message, error
from kitgen.model.node import Node
from kitgen.schema.kinds import Choice, Kind, Prose, Reading, Word
from kitgen.schema.records import Field, ListOf, MapOf, Record

STATEMENTS = ("count", "sum", "each", "names", "deal", "chance")
SAME = "same"


class Bounds(Kind):
    _ENDS = Record({"min": Word(), "max": Word()})

    def read(self, node: Node, name: str, reading: Reading) -> Span | None:
        if isinstance(node.value, str) and node.value.strip():
            return Span.typed(node.value)
        if isinstance(node.value, dict) and any(end.value for end in node.value.values()):
            ends = self._ENDS.read(node, name, reading) or {}
            return Span(ends.get("min", ""), ends.get("max", ""))
        reading.refuse(node, name, Message.of("claims.bounds"))
        return None

    def json_schema(self) -> dict[str, Any]:
        return {"anyOf": [{"type": ["string", "number"]}, self._ENDS.json_schema()]}


class OneOrMore(Kind):
    _WORDS = ListOf(Word())

    def read(self, node: Node, name: str, reading: Reading) -> tuple[str, ...] | None:
        items = node.value if isinstance(node.value, list) and node.value else [node]
        return self._WORDS.read(Node(items, node.place), name, reading)

    def json_schema(self) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean", "array"]}


class Filled(Kind):
    """A mapping with something in it: an empty one would check nothing."""

    def __init__(self, kind: Kind, example: str) -> None:
        self.kind, self.example = kind, example

    def read(self, node: Node, name: str, reading: Reading) -> Any:
        if isinstance(node.value, dict) and node.value:
            return self.kind.read(node, name, reading)
        reading.refuse(node, name, Message.of("claims.like", example=f"{name}: {{{self.example}}}"))
        return None

    def json_schema(self) -> dict[str, Any]:
        return self.kind.json_schema()


_DEAL = Record(
    {
        "each": Field(Word(), required=True, help="Cards for each player."),
        "plus": Field(Word(), "0", help="Further cards, however many play."),
        "players": Field(Bounds(), help="The table sizes meant. Default: all of the game's."),
    }
)
_CHANCE = Record(
    {
        "of": Field(Filled(MapOf(Word(), Bounds()), "archer: 2+"), required=True, help="What the cards drawn hold."),
        "draw": Field(Word(), required=True, help="How many cards are drawn."),
        "is": Field(Bounds(), required=True, help="The chance required, such as 30%+."),
    }
)


class Check(Record):
    def read(self, node: Node, name: str, reading: Reading) -> dict[str, Any]:
        """A faulty check is left empty, not left out, so that each keeps its position and thus its line."""
        before = len(reading.findings)
        check = super().read(node, name, reading)
        if check is None or len(reading.findings) > before:
            return {}
        if not any(statement in check for statement in STATEMENTS):
            reading.findings.append(error("check-empty", node.place, statements=list(STATEMENTS)))
            return {}
        return check


CHECKS = ListOf(
    Check(
        {
            "deck": Field(OneOrMore(), required=True, help="The deck, or several that are shuffled together."),
            "where": Field(Filled(MapOf(Word(), OneOrMore()), "suit: red"), help="Only the cards with these values."),
            "by": Field(Word(), help="Checks each value of this field on its own."),
            "count": Field(Bounds(), help="How many cards there are."),
            "sum": Field(Filled(MapOf(Word(), Bounds()), "points: 40"), help="What a field adds up to."),
            "each": Field(Filled(MapOf(Word(), Bounds()), "cost: 1-5"), help="A field's range on every card."),
            "names": Field(Filled(MapOf(Word(), OneOrMore()), "needs: heroes"), help="The deck that a field names."),
            "deal": Field(Filled(_DEAL, "each: 5, plus: 3"), help="There are enough cards to deal."),
            "chance": Field(Filled(_CHANCE, "of: {archer: 2+}, draw: 4, is: 30%+"), help="A draw's chance."),
            "level": Field(Choice("error", "warning"), help="Whether a failure stops the build."),
            "why": Field(Prose(), help="Shown when the check fails."),
        }
    )
)


def checked_fields(checks: Iterable[Mapping[str, Any]], deck: str) -> set[str]:
    """The card fields of `deck` that the checks read."""
    paths: list[str] = []
    for check in checks:
        if deck in check.get("deck", ()):
            paths += [path for key in ("where", "sum", "each", "names") for path in check.get(key, ())]
            paths += [wanted.partition("=")[0] for wanted in check.get("chance", {}).get("of", ()) if "=" in wanted]
            paths += [check["by"]] if "by" in check else []
    return {name.strip() for path in paths for name in (path, path.partition(".")[0])}
