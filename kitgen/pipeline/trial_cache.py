"""Bot games that went well are remembered, so that a change of wording replays nothing."""

import json
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from kitgen.checks.playability import Trial
from kitgen.files.cache import Cache, key_of
from kitgen.model import Game, Text
from kitgen.project.project import Project

_PACKAGE = Path(__file__).parent.parent
_CODE_THAT_PLAYS = ("checks", "engine", "expr", "games", "model", "rulefile", "rules")
PROSE = ("text", "flavor", "picture")
_MOST_BYTES = 40_000  # a few hundred games


class TrialCache:
    def __init__(self, project: Project) -> None:
        assert project.rules is not None
        self.cache = Cache("trials", _MOST_BYTES)
        # A designer's own Python may read anything, so no key could vouch for it.
        self.key = (
            "" if self.cache.folder is None or project.rules.untrusted else _key(project.game, project.rules.digest)
        )
        self.tables = project.game.players

    def recall(self) -> list[Trial]:
        """One for each table size, or none."""
        rows = json.loads((self.key and self.cache.get(self.key)) or "[]")
        return [Trial(players, games, 0, rounds, None) for players, games, rounds in rows]

    def keep(self, trials: Sequence[Trial]) -> None:
        """Not if a game got stuck: the reason names cards, whose names may change."""
        if not self.key or len(trials) != len(self.tables) or any(trial.unfinished for trial in trials):
            return
        rows = [[trial.players, trial.games, trial.median_rounds] for trial in trials]
        self.cache.put(self.key, json.dumps(rows).encode())
        self.cache.trim()


def _key(game: Game, rules: str) -> str:
    played = without_prose(game) if game.rulefile else without_words(game)
    return key_of((sys.version, rules, played), (_PACKAGE / package for package in _CODE_THAT_PLAYS))


def without_prose(game: Game) -> object:
    """Rules that are data may call a card, a deck or a field's value by its words."""
    cards = [
        (card.key, card.count, [pair for pair in card.fields.items() if pair[0] not in PROSE]) for card in game.cards()
    ]
    return repr(_unplaced((cards, [deck.name for deck in game.decks.values()], game.rules, game.players)))


def _unplaced(value: Any) -> Any:
    """A text knows its line, which moves with every comment."""
    if isinstance(value, Text | dict):
        return _unplaced([*(value.by_language if isinstance(value, Text) else value).items()])
    return list(map(_unplaced, value)) if isinstance(value, tuple | list) else value


def without_words(game: Game) -> Game:
    """All that a bundled engine plays by. Of a text, it can tell only whether there is one."""
    decks = {
        name: replace(
            deck,
            name=_wordless(deck.name),
            file="",
            declared=frozenset(),
            cards=tuple(replace(card, fields=_wordless(dict(card.fields))) for card in deck.cards),
        )
        for name, deck in game.decks.items()
    }
    rules = _wordless(dict(game.rules))
    return Game("", Text({}), (), decks, game.source, engine=game.engine, players=game.players, rules=rules)


def _wordless(value: Any) -> Any:
    if isinstance(value, Text):
        return Text.plain("…" * bool(value))
    if isinstance(value, dict):
        return {key: _wordless(item) for key, item in value.items()}
    return tuple(map(_wordless, value)) if isinstance(value, tuple) else value
