"""Fill `{field}` and `{card:id}` in a designer's text. Nothing in it is ever run, and what isn't known stays."""

from __future__ import annotations

import re
import threading
from collections.abc import Mapping, Sequence
from typing import Any, Final

from kitgen.expr.paths import fields_of, follow
from kitgen.model import Card, Deck, Game, GameError, Place, Text, error
from kitgen.model.spelling import hint
from kitgen.words import english
from kitgen.words.agreement import agree, inserted
from kitgen.words.catalogue import say
from kitgen.words.placeholders import PLACEHOLDER, filled

UNKNOWN: Final = object()
MOST_DEPTH = 8
MOST_LETTERS = 50_000
MOST_PLACEHOLDERS = 20_000  # for one text, nested ones too: those that come to nothing still take time
_filling = threading.local()


def nested_words(words: Mapping[str, Text]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for key, text in words.items():
        *branches, leaf = key.split(".")
        branch = tree
        for name in branches:
            if not isinstance(branch.get(name), dict):
                branch[name] = {}
            branch = branch[name]
        branch[leaf] = text
    return tree


class Scope:
    """The names that a text can use, innermost first: an ability's, its card's, then the game's."""

    __slots__ = ("frames", "game", "lang")

    def __init__(self, game: Game, lang: str, frames: Sequence[Mapping[str, Any]]) -> None:
        self.game, self.lang, self.frames = game, lang, frames

    @classmethod
    def of(cls, game: Game, lang: str) -> Scope:
        players = {"min": game.players[0], "max": game.players[-1]} if game.players else {}
        about = {**game.about, "id": game.id, "title": game.title, "version": game.version, "players": players}
        names = {"game": about, "rules": dict(game.rules), "decks": dict(game.decks), "words": nested_words(game.words)}
        return cls(game, lang, (names, game.rules))

    def within(self, fields: Mapping[str, Any]) -> Scope:
        return Scope(self.game, self.lang, (fields, *self.frames))

    def lookup(self, path: str) -> tuple[Any, Scope]:
        """The value at a dotted path, or UNKNOWN, and the scope in which its own placeholders are read."""
        for frame in self.frames:
            if path in frame:
                return frame[path], self
        first, _, rest = path.partition(".")
        value, _, owners, rest = follow(next((frame[first] for frame in self.frames if first in frame), UNKNOWN), rest)
        return (UNKNOWN, self) if rest else (value, Scope(self.game, self.lang, (*owners[::-1], *self.frames)))

    def say(self, value: object, depth: int = 0) -> str:
        """Any value as printable words, its placeholders filled. `**bold**` and `:icon:` are left for the setter."""
        if type(value) is str:
            return value
        if isinstance(value, Text):
            words = value.get(self.lang)
            return self.fill(words, value.place, depth) if "{" in words else words
        if isinstance(value, Card):
            return self.within(fields_of(value) or {}).say(value.name, depth)
        if isinstance(value, Deck):
            return self.say(value.name, depth)
        if isinstance(value, dict):
            return ", ".join(f"{key} {self.say(item, depth)}" for key, item in value.items())
        if isinstance(value, tuple | list):
            return ", ".join(self.say(item, depth) for item in value)
        if isinstance(value, bool):
            return str(value).lower()
        return "" if value is None else say(value, self.lang)

    def fill(self, words: str, place: Place | None = None, depth: int = 0) -> str:
        where = place or self.game.place()
        length = len(words)
        if not depth:
            _filling.placeholders = 0

        def value_of(match: re.Match[str]) -> str:
            nonlocal length
            said = self._placeholder(match, where, depth + 1)
            length += len(said)
            _filling.placeholders += 1
            if length > MOST_LETTERS or _filling.placeholders > MOST_PLACEHOLDERS:
                raise GameError(error("endless-text", where, typed=match[0]))
            return said

        return agree(PLACEHOLDER.sub(value_of, words), self.lang)

    def _placeholder(self, match: re.Match[str], place: Place, depth: int) -> str:
        prefix, name = match[1], match[2]
        if depth > MOST_DEPTH:
            raise GameError(error("endless-text", place, typed=match[0]))
        if prefix:
            return inserted(self._card_name(name.strip(), place, depth, several=prefix == "cards"))
        value, scope = self.lookup(name)
        if value is UNKNOWN:
            return match[0]
        return filled(match, scope.say(value, depth))

    def _card_name(self, card_id: str, place: Place, depth: int, *, several: bool) -> str:
        card = self.game.card(card_id)
        if card is None:
            mend = hint(card_id, (known.id for known in self.game.cards()))
            raise GameError(error("unknown-card", place, typed=card_id, hint=mend))
        name = self.say(card, depth)
        return english.plural(name) if several and self.lang == "en" else name
