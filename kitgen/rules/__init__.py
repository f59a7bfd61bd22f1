"""All that a game's rules may import from kitgen. The bundled games use nothing else. See docs/own-rules.md."""

from kitgen.engine import OVER, Deal, Event, Pile, Ruleset, State, Table
from kitgen.engine.state import Chronicled, Gauge, Gauged, Gesture, Gestured, Happening, Prompted, Remembering
from kitgen.model import Card, Finding, Game, Message, Text, Words, error, warning
from kitgen.rules.pieces import Piece
from kitgen.rules.tabletop import Tabletop
from kitgen.rules.zones import Zone
from kitgen.schema.kinds import CardId, Choice, Flag, Kind, Prose, Whole, Word
from kitgen.schema.records import Field, ListOf, MapOf, Record, Schema, Tagged

__all__ = [  # noqa: RUF022 (grouped by use)
    # Ready parts
    "Tabletop",
    "Zone",
    "Piece",
    # Play
    "OVER",
    "State",
    "Pile",
    "Event",
    "Ruleset",
    "Table",
    "Deal",
    # What people at the table are shown
    "Gestured",
    "Gesture",
    "Prompted",
    "Remembering",
    "Gauged",
    "Gauge",
    "Chronicled",
    "Happening",
    # The data, and what is said of it
    "Game",
    "Card",
    "Text",
    "Message",
    "Words",
    "Finding",
    "error",
    "warning",
    # What the data must look like
    "Schema",
    "Field",
    "Kind",
    "Whole",
    "Flag",
    "Word",
    "Prose",
    "Choice",
    "CardId",
    "ListOf",
    "MapOf",
    "Record",
    "Tagged",
]
