"""What game.yaml and a card may hold, whatever the engine."""

import re
from collections.abc import Mapping
from typing import Any

from kitgen.load.encodings import encoding_named
from kitgen.load.limits import MOST_COPIES
from kitgen.model import Message, Node, Size
from kitgen.model.game import POKER
from kitgen.model.looks import HUE_NAMES, HUE_OF, SLOTS
from kitgen.model.text import HANGUL, Text
from kitgen.schema.claims import CHECKS
from kitgen.schema.kinds import LANGUAGE_CODE, Choice, Flag, Kind, Prose, Reading, Whole, Word
from kitgen.schema.records import Field, ListOf, MapOf, OwnValue, Record, Schema

FORMAT = 1
MOST_PLAYERS = 20

SIZES = {
    "poker": POKER,
    "poker-us": Size(63.5, 88.9),
    "bridge": Size(57, 89),
    "american": Size(56, 87),
    "euro": Size(59, 92),
    "mini-us": Size(41, 63),
    "mini-euro": Size(44, 68),
    "photocard": Size(55, 85),
}
_CUSTOM_SIZE = re.compile(r"(\d{1,3}(?:\.\d+)?)\s*(?:[x×*]\s*(\d{1,3}(?:\.\d+)?))?\s*(?:mm)?")
_SMALLEST_MM = 8


class CardSize(Kind):
    """A name, `WIDTHxHEIGHT`, or one number for a square or a round token."""

    def read(self, node: Node, name: str, reading: Reading) -> Size | None:
        typed = node.value.strip().lower() if isinstance(node.value, str) else ""
        if typed in SIZES:
            return SIZES[typed]
        match = _CUSTOM_SIZE.fullmatch(typed)
        if match and min(size := Size(float(match[1]), float(match[2] or match[1]))) >= _SMALLEST_MM:
            return size
        reading.refuse(node, name, Message.of("kind.size", names=list(SIZES)))
        return None

    def json_schema(self) -> dict[str, Any]:
        return {"anyOf": [{"enum": list(SIZES)}, {"type": ["string", "number"], "pattern": _CUSTOM_SIZE.pattern}]}


class Language(Word):
    def read(self, node: Node, name: str, reading: Reading) -> str | None:
        if isinstance(node.value, str) and LANGUAGE_CODE.fullmatch(node.value):
            return node.value
        reading.refuse(node, name, Message.of("kind.language"))
        return None


class Hue(Word):
    def read(self, node: Node, name: str, reading: Reading) -> str | None:
        typed = node.value.strip().lower() if isinstance(node.value, str) else ""
        if typed in HUE_OF or re.fullmatch("#[0-9a-f]{6}", typed):
            return HUE_OF.get(typed, typed)
        korean = [next(filter(HANGUL.match, names.split())) for names in HUE_NAMES.values()]
        names = Text({"en": ", ".join(HUE_NAMES), "ko": ", ".join(korean)})
        reading.refuse(node, name, Message.of("theme.hue", names=names))
        return None


_SLOTS = Field(MapOf(Choice(*SLOTS), Word()), help="The field that fills each of a theme's slots.")
_TYPE = Record({"name": Prose(), "color": Hue(), "mark": Word()})


class Encoding(Word):
    def read(self, node: Node, name: str, reading: Reading) -> str | None:
        if isinstance(node.value, str) and (encoding := encoding_named(node.value.strip())):
            return encoding
        reading.refuse(node, name, Message.of("kind.encoding"))
        return None


def _span(most: int) -> Record:
    return Record({"min": Field(Whole(1, most), required=True), "max": Field(Whole(1, most), required=True)})


_GUESS = Field(Flag(), help="Read as a lone file is: pictures, backs and other tools' markup are guessed at.")
DECK = Record(
    {
        "name": Field(Prose(), help="What the rulebook and the card backs call this deck."),
        "total": Field(Whole(0, 100_000), help="How many cards you mean it to hold; another count is a warning."),
        "file": Field(Word(), help="The card file, where it is not named after the deck."),
        "sheet": Field(Word(), help="The sheet of a workbook (default: the first), or the group of a YAML file."),
        "encoding": Field(Encoding(), help="Of its file, such as cp949 or gbk. Default: worked out."),
        "guess": _GUESS,
        "size": Field(CardSize(), POKER, help="A named size, or WIDTHxHEIGHT in millimetres."),
        "shape": Field(Choice("portrait", "landscape", "round"), help="Turns the size, or makes round tokens."),
        "layout": Field(Word(), help="The layout of the front. Default: the one named after the deck, else 'card'."),
        "back": Field(Word(), help="The layout of the back."),
        "theme": Field(Word(), help="This deck's look, where it has no layout. Default: the game's."),
        "slots": _SLOTS,
        "two_sided": Field(Flag(), False, help="The back matters in play, so it is always printed."),
        "optional": Field(Flag(), False, help="Printed only when --with or --only names it."),
    }
)


def game_record(schema: Schema) -> Record:
    return Record(
        {
            "format": Field(Whole(1, 1000), FORMAT, help="The version of this file's format."),
            "title": Field(Prose(), help="The game's name."),
            "version": Field(Word(), "", help="Printed on every sheet and in the rulebook."),
            "languages": Field(ListOf(Language()), help="The languages to print. Default: those that the texts have."),
            "engine": Field(Word(), "", help="The rules that bots play by."),
            "players": Field(_span(MOST_PLAYERS), help="The smallest and the largest table."),
            "age": Field(Whole(1, 99), help="The youngest age that the game suits."),
            "minutes": Field(_span(1000), help="How long people should need for a game."),
            "rounds": Field(_span(1000), help="How many rounds a game should take; far more is a warning."),
            "credits": Field(Prose(), help="Who made the game."),
            "intro": Field(Prose(), help="A few lines about the game, for a rulebook that is made from its rules."),
            "supplies": Field(Prose(), help="What players need that the kit does not print, such as coins."),
            "theme": Field(Word(), help="The look of the decks that have no layout. Default: plain."),
            "slots": _SLOTS,
            "types": Field(
                MapOf(Word(), _TYPE), help="The name, colour and mark that a theme gives each type or suit."
            ),
            "rules": Field(
                Record(schema.rules, open=schema.open_rules or not schema.rules), help="Every number of the rules."
            ),
            "checks": Field(CHECKS, help="What must hold of the decks."),
            "guess": _GUESS,
            "decks": Field(MapOf(Word(), DECK), help="The decks, in the order of printing."),
        }
    )


def card_record(declared: Mapping[str, Field | Kind]) -> Record:
    side: dict[str, Field | Kind] = {
        "name": Field(Prose(), help="The card's title."),
        "text": Field(Prose(), help="What the card says."),
    }
    return Record(
        {
            "id": Field(Word(), help="How other cards and --only name this one. Default: made from the name."),
            "count": Field(Whole(0, MOST_COPIES), 1, help="Copies to print; 0 leaves the card out."),
            **side,
            "back": Field(OwnValue(), help="In a two-sided deck, the fields that differ on the other side."),
            **declared,
        },
        open=True,
        minds_slips=False,  # `slips` does, with the whole deck in view
    )
