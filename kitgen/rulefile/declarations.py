"""What a file of rules lets game.yaml and the cards hold, as a `Schema`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from kitgen.expr.values import flag_in, whole_number
from kitgen.model import Finding, Message, Node, Text, error
from kitgen.model.text import ANY_LANGUAGE
from kitgen.rulefile.components import Type
from kitgen.rulefile.keys import KOREAN, entries, items, mapping, spelt
from kitgen.rulefile.reading.cells import as_cell
from kitgen.schema.kinds import CardId, Choice, Flag, Kind, Prose, Reading, Whole, Word
from kitgen.schema.records import Field, ListOf, MapOf, OwnValue, Record, Schema, Tagged

SCRIPTED: Final = ("do", "target", "when", "while", "if", "by", "counts_as", "scores")  # on a card, or in an ability
EFFECT_KEYS: Final = ("name", "text", "with", "cost", *SCRIPTED)
_KIND_KEYS = (
    "name",
    "text",
    "default",
    "least",
    "most",
    "one_of",
    "card_of",
    "counts_of",
    "parts",
    "rows",
    "holds",
    "also",
)
_TYPES: dict[type, Type] = {Whole: "number", Flag: "truth", MapOf: "counts", Record: "counts"}
_LARGEST = 10_000
_HELP = {
    "do": "The steps, such as 'draw 2' or 'target loses 1 life'.",
    "cost": "Steps that must be done in full first, such as 'discard this card'.",
    "target": "Whom or what it is aimed at, such as 'opponent'.",
    "when": "The event that sets it off, such as 'turn starts' or 'targeted'.",
    "while": "The zone that the card must be in. With no `when`, the effect lasts for as long.",
    "if": "What must hold.",
    "by": "Whose event it must be: me, opponent or anyone.",
    "counts_as": "Makes the card wild: 'any', or the cards that it may stand for.",
    "scores": "What the card is worth at the end.",
}


def bare(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: bare(item) for key, item in node.value.items()}
    return list(map(bare, node.value)) if isinstance(node.value, list) else node.value


@dataclass(frozen=True)
class Script:
    """Steps or a condition on a card, as typed. They are checked once the whole game is read."""

    typed: str
    node: Node = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.typed


class Scripted(Kind):
    def __init__(self, offered: dict[str, Any]) -> None:
        self.offered = offered

    def read(self, node: Node, name: str, reading: Reading) -> Script:
        """A list of steps and a cell that holds the same are equal, so that `convert` changes no card."""
        typed = as_cell(node) or (node.value if isinstance(node.value, str) else None)
        return Script(json.dumps(bare(node), ensure_ascii=False) if typed is None else typed, node)

    def json_schema(self) -> dict[str, Any]:
        return self.offered


class _Back(Record):
    """The other side of a card, unless it is only words."""

    def read(self, node: Node, name: str, reading: Reading) -> Any:
        if isinstance(node.value, dict) and reading.languages.isdisjoint(node.value):
            return super().read(node, name, reading)
        return OwnValue().read(node, name, reading)


class Declarations:
    def __init__(self, sections: Mapping[str, Node], findings: list[Finding], missing_card: str) -> None:
        self.findings, self.missing_card = findings, missing_card
        self.names: dict[str, Text] = {}  # of rules and fields
        self.words: list[str] = []  # of each `one_of`, which the rules may name though no card has them at present
        self.effects = {name: self._effect(node) for name, node in mapping(sections.get("effects"), findings).items()}
        self.values = {name: self._fields(effect.get("with")) for name, effect in self.effects.items()}
        self.rules = self._fields(sections.get("rules"), self.names)
        decks = mapping(sections.get("fields"), findings)
        self.fields = {deck: self._fields(node, self.names, required=False) for deck, node in decks.items()}

    def _effect(self, node: Node) -> dict[str, Node]:
        if isinstance(node.value, dict) and any(spelt(key, EFFECT_KEYS) for key in node.value):
            return entries(node, EFFECT_KEYS, self.findings)
        return {"do": node} if node.value else {}

    def _read(self, kind: Kind, node: Node, name: str) -> Any:
        reading = Reading()
        value = kind.read(node, name, reading)
        self.findings += reading.findings
        return value

    def _fields(
        self, node: Node | None, names: dict[str, Text] | None = None, required: bool = True
    ) -> dict[str, Field]:
        fields = {}
        for name, spec in mapping(node, self.findings).items():
            given = entries(spec, _KIND_KEYS, self.findings) if isinstance(spec.value, dict) else {"default": spec}
            given = {key: item for key, item in given.items() if item.value != ""}
            kind = self._kind(given)
            default = self._read(kind, given["default"], name) if "default" in given else None
            called, told = (self._read(Prose(), given[key], key) if key in given else None for key in ("name", "text"))
            if called and names is not None:
                names[name] = (
                    called
                    if ANY_LANGUAGE in called.by_language
                    else Text({"en": name.replace("_", " "), **called.by_language})
                )
            also = tuple(words for words in called.by_language.values() if words != name) if called else ()
            also += tuple(str(item.value) for item in items(given.get("also")))
            fields[name] = Field(kind, default, required and default is None, told.get("en") if told else "", also)
        return fields

    def _kind(self, given: Mapping[str, Node]) -> Kind:
        def word(key: str) -> str:
            return str(self._read(Word(), given[key], key) or "")

        self.words += [item.value for item in items(given.get("one_of")) if isinstance(item.value, str) and item.value]
        if "holds" in given:
            return Prose() if spelt(word("holds"), ("text",)) else Word()
        if "one_of" in given:
            return Choice(*(self._read(Word(), item, "one_of") or "" for item in items(given["one_of"])))
        if "card_of" in given:
            return CardId(word("card_of"), self.missing_card)
        if "counts_of" in given:
            return MapOf(CardId(word("counts_of"), self.missing_card), Whole(1, 99))
        if "parts" in given:
            return Record(self._fields(given["parts"], required=False))
        if "rows" in given:
            ends = {"from": Field(Whole(0, _LARGEST), required=True), "to": Field(Whole(0, _LARGEST))}
            return ListOf(Record(ends | self._fields(given["rows"])))
        default = given["default"].value if "default" in given else "0"
        if not isinstance(default, str):
            reason = Message.of("rulecheck.no-kind")
            self.findings.append(error("bad-rule", given["default"].place, reason=reason))
            return OwnValue()
        if flag_in(default) is not None:
            return Flag()
        if (number := whole_number(default)) is None:
            return Word()
        least, most = (
            self._read(Whole(-_LARGEST, _LARGEST), given[key], key) if key in given else None
            for key in ("least", "most")
        )
        return Whole(-_LARGEST * (number < 0) if least is None else least, _LARGEST if most is None else most)

    def types(self) -> dict[str, Type]:
        """Of the fields that are declared, so that rules can name one which no card has at present."""

        def typed(fields: Mapping[str, Field], owner: str = "") -> Iterator[tuple[str, Type]]:
            for name, (kind, *_) in fields.items():
                if isinstance(kind, Record):
                    yield from typed(kind.fields, f"{name}.")
                if not isinstance(kind, Prose):
                    yield owner + name, _TYPES.get(type(kind), "word")

        return {name: type for fields in self.fields.values() for name, type in typed(fields)}

    def schema(self, family: str, steps: dict[str, Any]) -> Schema:
        """`steps` is the JSON Schema that an editor is given for them."""

        def scripted(*keys: str) -> dict[str, Field | Kind]:
            return {key: Field(Scripted(steps), help=_HELP[key], also=(KOREAN[key],)) for key in keys}

        common = {
            "name": Field(Prose(), help="The ability's title.", also=("이름",)),
            "text": Field(Prose(), help="Your own sentence, in place of the one made from the steps.", also=("설명",)),
            **scripted("cost", *SCRIPTED),
        }
        ability = Tagged("effect", self.values, common, code="unknown-effect", also=("효과",))
        every = {"abilities": Field(ListOf(ability), help="What the card does.", also=("능력",)), **scripted(*SCRIPTED)}

        def with_back(own: Mapping[str, Field]) -> dict[str, Field | Kind]:
            side = {
                "name": Prose(),
                "text": Prose(),
                **every,
                **{name: spec._replace(default=None) for name, spec in own.items()},
            }
            return {**every, **own, "back": Field(_Back(side, open=True), help="The other side.")}

        decks = {deck: with_back(own) for deck, own in self.fields.items()}
        return Schema(self.rules, decks, every_deck=with_back({}), open_rules=True, family=family)
