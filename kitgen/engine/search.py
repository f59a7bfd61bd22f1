"""`search`: information-set Monte Carlo tree search, for any game.

Of the real position it reads only whose move it is and the legal moves. All else happens in deals from `resample`.
Luck swamps the difference between two moves, so at the root every move is tried in the same deals, with the same
dice, and is judged by its gain over the guide's move.
"""

from dataclasses import dataclass
from math import sqrt
from random import Random

from kitgen.engine.playout import find_horizon, play_out, scores_of
from kitgen.engine.ruleset import Bot
from kitgen.engine.state import State
from kitgen.engine.tree import Branch

ITERATIONS = 100
_HEATS = 4  # each has an equal share of the budget, and fewer moves than the last
_FEWEST_DEALS = 4  # to estimate an error from
# In standard errors of a move's gain.
_HOPE = 0.5  # a move further behind than this is dropped
_EVIDENCE = 0.7  # a move must be this far ahead to replace the guide's
# A move that may cost points at once. The deals ignore what rivals' moves have given away, so a gamble such as
# accusing someone on a guess comes off in them far more often than at the table.
_EVIDENCE_TO_GAMBLE = 3.5


@dataclass(frozen=True)
class Search:
    policy: Bot  # plays every seat beyond the tree
    guided: bool  # whether that policy knows the game, so that its move stands until another is shown to be better
    iterations: int = ITERATIONS  # playouts for one decision

    def __call__(self, state: State, rng: Random) -> int:
        moves = sorted(state.legal())
        if len(moves) == 1:
            return moves[0]
        usual = self.policy(state.resample(state.to_move, rng), rng)
        moves.remove(usual)
        rng.shuffle(moves)  # ties fall to no move or seat in particular
        race = _Race(self, state, usual, moves, rng)
        for heats_left in reversed(range(_HEATS)):
            for _ in range(max(1, self.iterations // _HEATS // (len(race.gains) + 1))):
                race.try_deal()
            race.keep_best(round(len(moves) ** (max(0, heats_left - 1) / (_HEATS - 1))))
            if not race.gains:
                return usual
        ((move, gains),) = race.gains.items()
        evidence = _EVIDENCE_TO_GAMBLE if move in race.gambles else _EVIDENCE
        return move if _bound(gains, -evidence if self.guided else 0.0) > 0 else usual


class _Race:
    """The moves that may yet prove better than the usual one."""

    def __init__(self, search: Search, state: State, usual: int, others: list[int], rng: Random) -> None:
        self.state, self.seat, self.usual, self.rng = state, state.to_move, usual, rng
        self.policy, self.guide = search.policy, search.policy if search.guided else None
        self.horizon = find_horizon(state.resample(self.seat, rng), self.policy, rng)
        self.trees = {move: Branch() for move in (usual, *others)}
        self.gains: dict[int, list[float]] = {move: [] for move in others}  # over the usual move, deal by deal
        self.gambles: set[int] = set()
        self.dice = Random(0)

    def try_deal(self) -> None:
        deal, seed = self.state.resample(self.seat, self.rng), self.rng.getrandbits(32)
        par = self._iterate(deal, self.usual, seed)
        for move, gains in self.gains.items():
            gains.append(self._iterate(deal, move, seed) - par)

    def keep_best(self, most: int) -> None:
        best = sorted(self.gains.items(), key=lambda entry: -sum(entry[1]))[:most]
        self.gains = {move: gains for move, gains in best if len(gains) < _FEWEST_DEALS or _bound(gains, _HOPE) > 0}

    def _iterate(self, deal: State, move: int, seed: int) -> float:
        world = deal.copy()
        world.apply(move)
        if self.horizon and scores_of(world)[self.seat] < scores_of(deal)[self.seat]:
            self.gambles.add(move)
        self.dice.seed(seed)
        path = self.trees[move].descend(world, self.guide, self.dice)
        result = play_out(world, deal.turns, self.horizon, self.policy, self.dice)
        for choice in path:
            choice.learn(result)
        return result.worth(self.seat)


def _bound(gains: list[float], errors: float) -> float:
    """The mean, moved by that many standard errors."""
    mean = sum(gains) / len(gains)
    variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return mean + errors * sqrt(variance / len(gains))
