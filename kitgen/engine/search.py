"""A bot for any game: it tries each move in many imagined deals, and takes the one that did best."""

from dataclasses import dataclass
from random import Random

from kitgen.engine.ruleset import Bot
from kitgen.engine.state import OVER, State

ITERATIONS = 100
_MOST_DECISIONS = 2000


@dataclass(frozen=True)
class Search:
    guide: Bot
    iterations: int = ITERATIONS

    def __call__(self, state: State, rng: Random) -> int:
        moves, seat = list(state.legal()), state.to_move
        if len(moves) == 1:
            return moves[0]
        wins = dict.fromkeys(moves, 0.0)
        wins[self.guide(state.resample(seat, rng), rng)] = 2.5
        for _ in range(max(1, self.iterations // len(moves))):
            deal = state.resample(seat, rng)
            for move in moves:
                world = deal.copy()
                world.apply(move)
                for _ in range(_MOST_DECISIONS):
                    if world.to_move == OVER:
                        break
                    world.apply(self.guide(world, rng))
                wins[move] += seat in world.winners()
        return max(moves, key=wins.__getitem__)
