"""Frozen values that every stage shares. Nothing here reads or writes a file."""

from kitgen.model.finding import Finding, GameError, Message, UsageError, Words, error, has_errors, warning
from kitgen.model.game import Card, Deck, Game, Size
from kitgen.model.node import Node, Place
from kitgen.model.text import Text

__all__ = [
    "Card",
    "Deck",
    "Finding",
    "Game",
    "GameError",
    "Message",
    "Node",
    "Place",
    "Size",
    "Text",
    "UsageError",
    "Words",
    "error",
    "has_errors",
    "warning",
]
