"""Bot games that went well are remembered, so that a change of wording replays nothing.

The cache is the user's own, outside any workspace, where a stranger's folder could bring a verdict with it.
"""

import hashlib
import json
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from kitgen.checks.playability import Trial
from kitgen.model import Game, Text
from kitgen.project.project import Project

_PACKAGE = Path(__file__).parent.parent
_CODE_THAT_PLAYS = ("checks", "engine", "expr", "games", "model", "rules")
_MOST_KEPT = 200


class TrialCache:
    def __init__(self, project: Project) -> None:
        assert project.rules is not None
        folder = _folder()
        # A designer's own Python may read anything, so no key could vouch for it.
        self.key = "" if folder is None or project.rules.untrusted else _key(project.game, project.rules.digest)
        self.file = folder / f"trials-{self.key}.json" if folder and self.key else None
        self.tables = project.game.players

    def recall(self) -> list[Trial]:
        """One for each table size, or none."""
        if self.file:
            with suppress(OSError, ValueError, TypeError, LookupError):
                kept = json.loads(self.file.read_bytes())
                if kept["seal"] == self._seal(kept["trials"]):
                    return [Trial(players, games, 0, rounds, None) for players, games, rounds in kept["trials"]]
        return []

    def keep(self, trials: Sequence[Trial]) -> None:
        """Not if a game got stuck: the reason names cards, whose names may change."""
        if self.file is None or len(trials) != len(self.tables) or any(trial.unfinished for trial in trials):
            return
        rows = [[trial.players, trial.games, trial.median_rounds] for trial in trials]
        with suppress(OSError):
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self.file.write_text(json.dumps({"trials": rows, "seal": self._seal(rows)}), "utf-8")
            entries = self.file.parent.glob(f"trials-{'?' * len(self.key)}.json")
            for old in sorted(entries, key=os.path.getmtime)[:-_MOST_KEPT]:
                old.unlink()

    def _seal(self, rows: object) -> str:
        """A file that is damaged, half written or renamed is never believed."""
        return hashlib.sha256(f"{self.key}{rows}".encode()).hexdigest()


def _folder() -> Path | None:
    if chosen := os.environ.get("KITGEN_CACHE"):
        return None if chosen == "off" else Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("kitgen", appauthor=False)


def _key(game: Game, rules: str) -> str:
    digest = hashlib.sha256(f"{sys.version}{rules}{without_words(game)!r}".encode())
    for package in _CODE_THAT_PLAYS:
        for path in sorted((_PACKAGE / package).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()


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
