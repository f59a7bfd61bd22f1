"""Small games with rules of their own, into which a test plants one fault."""

from tests.support import findings, write

GAME = """\
title: Duel
players: {min: 2, max: 3}
engine: rules.py
rules: {hand_size: 3}
"""
CARDS = "".join(f"- {{id: c{n}, name: Card {n}, count: 2, points: {n}}}\n" for n in range(1, 10))

# With the ready parts.
READY = """\
import random
import sys

from kitgen.rules import Tabletop


class Duel(Tabletop):
    def setup(self):
        self.deck = self.zone("deck", "cards", seen_by="nobody")
        self.hands = self.zones("hand", seen_by="owner")
        self.won = self.zones("won")
        self.deck.deal(self.hands, self.rules.hand_size)

    def legal(self):
        return [*self.hands[self.to_move], "draw"]

    def apply(self, move):
        seat = self.to_move
        if move == "draw":
            self.deck.deal(self.won[seat])
        else:
            self.hands[seat].give(self.won[seat], move)
        if self.turns + 1 == 3 * self.players:
            self.end()
            return
        self.next_turn()

    def scores(self):
        return [sum(card.points for card in won) for won in self.won]
"""

# With the State protocol alone, and nothing imported from kitgen.
BARE = """\
import copy
import random


class Race:
    def __init__(self, game, players, rng):
        self.rng, self.at = random.Random(rng.random()), [0] * players
        self.to_move = self.turns = 0

    def legal(self):
        return [1, 2]

    def apply(self, move):
        self.at[self.to_move] += 1 if move == 1 else self.rng.choice([0, 1, 5])
        self.turns += 1
        self.to_move = -1 if max(self.at) >= 10 else self.turns % len(self.at)

    def winners(self):
        return [seat for seat, at in enumerate(self.at) if at >= 10]

    def copy(self):
        return copy.deepcopy(self)

    def resample(self, seat, rng):
        twin = copy.deepcopy(self)
        twin.rng = random.Random(rng.random())
        return twin
"""


def make(folder, rules, old="", new=""):
    assert old in rules
    text = rules.replace(old, new, 1) if old else rules + new
    write(folder, {"data/duel/game.yaml": GAME, "data/duel/cards.yaml": CARDS, "data/duel/rules.py": text})
    return text


def line_with(text, words):
    return next(number for number, line in enumerate(text.splitlines(), 1) if words in line)


def checked(folder):
    return findings(folder, "duel", "--allow-code")
