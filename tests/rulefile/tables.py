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
        """Each finding as `file:line: message`. A trial's names need no translation."""
        return [
            f"{Path(one.place.file).name}:{one.place.line}: {say(one.message, lang)}"
            for one in self.findings
            if level in (None, one.level) and one.code != "missing-translation"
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


# A table with a little of everything, on which any steps can be tried.
ZONES = """\
zones:
  deck: {cards: cards, refill: discards}
  hand:
  discards:
  table: {per: player}
  market:
  stash: {seen_by: nobody}
counters:
  coins: 3
  life: {starts: 5, most: 8}
  debt: {least: none}
  pot: {per: game}
  trump: {per: game, holds: suit}
  leader: {per: game, holds: player}
  damage: {per: card}
setup: [deal 3, deal 1 to tables, move 3 from deck to market, move 3 from deck to stash]
end: round > 4
score: coins
"""
CARDS = """\
- {name: Archer, count: 6, suit: red, cost: 1, needs: {monk: 1, knight: 1}, reward: {coins: 2, life: 1}}
- {name: Monk, count: 6, suit: blue, cost: 2}
- {name: Knight, count: 6, suit: red, cost: 3}
- {name: Coin, id: token, suit: green, cost: 5, back: {name: Tail, cost: 7}}
"""
LAID = {
    "hand0": "archer monk", "hand1": "knight", "hand2": "monk monk", "table0": "knight", "table1": "archer",
    "market": "archer knight token", "stash": "archer monk knight",
}  # fmt: skip


def _place(name):
    return name.rstrip("012"), int(name[-1]) if name[-1].isdigit() else 0


class Scene:
    """Three players, with the cards of `LAID` or of `laid`, at the start of the first one's turn."""

    def __init__(self, trial, **laid):
        self.trial, self.stage = trial, trial.stage(3)
        self.state = self.stage.state
        for name, cards in (LAID | laid).items():
            zone, seat = _place(name)
            self.stage.put(zone, *cards.split(), seat=seat)
        self.stage.begin()

    def answer(self, words):
        answer(self.state, *filter(None, words.split(",")))
        return self

    def __getitem__(self, name):
        """A zone's cards, bottom first; a counter by seat; or who is `asked`, `won` or is `out`."""
        state, program = self.state, self.stage.program
        if name in program.counters:
            counter = program.counters[name]
            values = [self.stage.count(name, seat) for seat in range(3)] if counter.per == "player" else None
            return values or (sorted(state.marks.values()) if counter.per == "card" else self.stage.count(name))
        if name in ("asked", "won", "out", "turn", "options"):
            out = [seat for seat in range(3) if state.out >> seat & 1]
            found = {"asked": state.to_move, "won": list(state.winners()), "out": out, "turn": state.player}
            return len(state.legal()) if name == "options" else found[name]
        return " ".join(self.stage.cards(*_place(name)))

    def shows(self, **expected):
        assert {name: self[name] for name in expected} == expected


# Each turn begins by waiting for a player's word, so that a test can look at what the last one left.
WAIT = "{either: [{name: go, do: pass}, {name: go on, do: pass}]}"


def in_turn(steps, more="", cards="", **game):
    return Trial(f"{ZONES}{dedent(more)}\nturn:\n  - {WAIT}\n  - {steps}\n", CARDS + dedent(cards), **game)


def on_card(fields, more="", **game):
    """The card `spell`, in a game whose turn is to play one."""
    return in_turn("may play 1", more, f"- {{name: Spell, count: 3, {fields}}}\n", **game)
