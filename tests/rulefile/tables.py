"""Small games for tests of the rules language: read from text, then staged, played or audited."""

import tempfile
from pathlib import Path
from random import Random
from textwrap import dedent

from kitgen.checks.conformance import Audit
from kitgen.engine import OVER, Table
from kitgen.files.workspace import Source
from kitgen.model import GameError
from kitgen.project.project import open_project
from kitgen.rulefile.prose.explanation import explanation
from kitgen.rulefile.ruleset import RuleFile
from kitgen.words import say
from tests.support import write

GAME = """\
format: 1
title: Trial
languages: [en, ko]
engine: rules.yaml
players: {{min: {players[0]}, max: {players[1]}}}
decks:
  cards:
"""


class Trial:
    """`cards` is the deck `cards`; `game` is added to game.yaml, after that deck; `files` are any others."""

    def __init__(self, rules, cards="- {name: Plain, count: 20}", *, game="", players=(2, 3), files=None):
        texts = {"game.yaml": GAME.format(players=players) + game, "rules.yaml": dedent(rules)}
        texts |= {"cards.yaml": dedent(cards)} if cards else {}
        with tempfile.TemporaryDirectory() as name:
            folder = write(Path(name), texts | (files or {}))
            try:
                self.project = open_project(Source("trial", folder / "game.yaml", folder))
                self.findings = self.project.findings
            except GameError as refusal:
                self.project, self.findings = None, refusal.findings

    def told(self, level=None, lang="en"):
        """Each finding as `file:line: message`."""
        return [
            f"{Path(one.place.file).name}:{one.place.line}: {say(one.message, lang)}"
            for one in self.findings
            if level in (None, one.level)
        ]

    def _ready(self):
        assert not self.told("error")
        return RuleFile(self.project.game.rulefile), self.project.game

    def stage(self, players=2, honest=0):
        file, game = self._ready()
        return file.stage(game, players, honest)

    def explained(self, lang="en"):
        file, game = self._ready()
        return "\n".join(explanation(file.program(game), lang))

    def deal(self, players=2, seed=0):
        file, game = self._ready()
        return file.setup(game, Table(players))(Random(seed))

    def played(self, players=2, seed=0):
        """To the end, at random."""
        state, rng = self.deal(players, seed), Random(seed)
        while state.to_move != OVER:
            state.apply(rng.choice(state.legal()))
        return state

    def breaches(self):
        """What the conformance check finds."""
        return [say(one.message, "en") for one in Audit(self._ready()[1], self.project.rules).findings()]


def options(state, lang="en"):
    return [say(state.describe(move), lang) for move in state.legal()]


def answer(state, *words):
    """For each of `words`, the first move whose description has it."""
    for word in words:
        fitting = [move for move in state.legal() if word.lower() in say(state.describe(move), "en").lower()]
        assert fitting, (word, options(state))
        state.apply(fitting[0])
