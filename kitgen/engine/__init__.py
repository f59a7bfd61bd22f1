"""Rules in, finished games out. Nothing here knows any one game."""

from kitgen.engine.ruleset import Bot, Deal, Ruleset, Table
from kitgen.engine.state import OVER, Diagnosed, Event, Laid, Logged, Narrated, Pile, Scored, State

__all__ = [
    "OVER",
    "Bot",
    "Deal",
    "Diagnosed",
    "Event",
    "Laid",
    "Logged",
    "Narrated",
    "Pile",
    "Ruleset",
    "Scored",
    "State",
    "Table",
]
