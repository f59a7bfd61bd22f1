"""A dice race whose true figures are known. `Bare` offers `State` and nothing more."""

from copy import copy
from dataclasses import replace
from functools import partial

from kitgen.engine import OVER, Event, Pile, Ruleset
from kitgen.engine.match import Match
from kitgen.engine.workers import InlineExecutor
from kitgen.lab.bench import Bench, Job
from kitgen.lab.simulation import Playing, Tally
from kitgen.lab.study import Study
from kitgen.model import Card, Deck, Game, Node, Place, Text

HERE = Bench(InlineExecutor())
FACES = range(1, 7)


class Bare:
    """Each turn a seat scores a die (move 1) or 3 (move 0). The highest sums after the last round share the win."""

    def __init__(self, rules, players, rng):
        self.rules, self.luck = rules, rng.getrandbits(32)
        self.points = [rules["head_start"]] + [0] * (players - 1)
        self.to_move = self.turns = 0

    def legal(self):
        return (0, 1)

    def roll(self):
        self.luck = (self.luck * 6364136223846793005 + 1442695040888963407) % 2**64
        return 1 + ((self.luck >> 32) * 6 >> 32)

    def apply(self, move):
        self.score(self.roll() if move else 3)

    def score(self, points):
        if self.turns == self.rules["breaks_at"] and points == 6:
            raise ZeroDivisionError
        self.points[self.to_move] += points
        self.turns += 1
        seats = len(self.points)
        self.to_move = OVER if self.turns == self.rules["rounds"] * seats else self.turns % seats

    def winners(self):
        return [seat for seat, points in enumerate(self.points) if points == max(self.points)]

    def copy(self):
        twin = copy(self)
        twin.points = self.points[:]
        return twin

    def resample(self, seat, rng):
        twin = self.copy()
        twin.luck = rng.getrandbits(32)
        return twin


class Rich(Bare):
    """Each score is a card drawn and used. Every seat holds a dud throughout, and a quest that nobody can do
    is turned up in the first turn."""

    log = None

    def score(self, points):
        if self.log is not None:
            self.log += [Event(kind, self.turns, self.to_move, f"dice/{points}") for kind in ("drawn", "used")]
            if not self.turns:
                self.log += [Event("drawn", 0, seat, "dice/dud") for seat in range(len(self.points))]
                self.log += [Event("shown", 0, None, "quests/never"), Event("shown", 0, None, "quests/soon")]
            elif self.turns == len(self.points):
                self.log += [Event(kind, self.turns, 0, "quests/soon") for kind in ("used", "removed")]
        super().score(points)

    def scores(self):
        return self.points

    def piles(self):
        return [Pile("hand", seat, ["dice/dud"] * bool(self.turns), "owner") for seat in range(len(self.points))]


def _setup(kind, game, table):
    return partial(kind, game.rules, table.players)


def _deck(name, ids):
    cards = (Card(name, card, 1, {}, Node({}, Place(f"{name}.yaml", line))) for line, card in enumerate(ids, 1))
    return Deck(name, Text.plain(name), tuple(cards), Node({}, Place("game.yaml")), f"{name}.yaml")


DECKS = {"dice": _deck("dice", [*map(str, FACES), "dud"]), "quests": _deck("quests", ["soon", "never"])}
ROOT = Node({"rules": Node({}, Place("game.yaml", 7))}, Place("game.yaml"))
GAME = Game("toy", Text.plain("Toy"), ("en",), DECKS, ROOT, players=range(1, 5))


def toy(kind=Rich, *, players=3, seed=0, **rules):
    game = replace(GAME, rules={"rounds": 4, "head_start": 0, "breaks_at": None} | rules)
    return Match(game, Ruleset(partial(_setup, kind)), ("random",) * players, seed)


def studied(match, games, bench=HERE):
    job = Job(Playing(match, watched=True), Tally(), games)
    bench.run([job])
    return Study(match, job.total)
