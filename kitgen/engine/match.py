"""Bots at a table, playing seeded games."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from kitgen.engine.bots import HONEST, bots_of
from kitgen.engine.ruleset import Ruleset, Table
from kitgen.engine.state import OVER, Diagnosed, State
from kitgen.model import Game, Words

MOST_ROUNDS = 500
MOST_DECISIONS_A_TURN = 200  # on average; ends a game whose turn never does


class Outcome(NamedTuple):
    winners: tuple[int, ...]  # empty: a stalemate, or stopped at the cap
    turns: int
    decisions: int
    stuck: Words | None = None  # why nobody won, where the game can tell


@dataclass(frozen=True)
class Match:
    """Small enough to send to a worker."""

    game: Game
    rules: Ruleset
    bots: tuple[str, ...]  # by seat
    seed: int = 0

    def play(self, numbers: range) -> Iterator[Outcome]:
        """Game `number` has generators of its own, so it comes out the same whichever worker plays it."""
        honest = frozenset(seat for seat, name in enumerate(self.bots) if name in HONEST)
        deal = self.rules.setup(self.game, Table(len(self.bots), honest))
        for number in numbers:
            state = deal(Random(f"deal {self.seed} {number}"))
            yield self._finish(state, Random(f"bots {self.seed} {number}"))

    def _finish(self, state: State, rng: Random) -> Outcome:
        known = bots_of(self.rules)
        seats = [known[name] for name in self.bots]
        most_turns = MOST_ROUNDS * len(seats)
        decisions = 0
        for decisions in range(most_turns * MOST_DECISIONS_A_TURN):  # noqa: B007
            seat = state.to_move
            if seat == OVER or state.turns >= most_turns:
                break
            state.apply(seats[seat](state, rng))
        winners = tuple(state.winners())
        stuck = state.why_stuck() if not winners and isinstance(state, Diagnosed) else None
        return Outcome(winners, state.turns, decisions, stuck)
