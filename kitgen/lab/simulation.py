"""Many games of one match, added up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field

from kitgen.engine.match import Match

_BATCH = 50


@dataclass
class Tally:
    games: int = 0
    finished: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)

    def add(self, other: Tally) -> None:
        self.games += other.games
        self.finished += other.finished
        self.decisions += other.decisions
        self.wins += other.wins
        self.lengths += other.lengths

    def turns_at(self, share: float) -> int:
        seen = 0
        for turns in sorted(self.lengths):
            seen += self.lengths[turns]
            if seen >= share * self.games:
                return turns
        return 0


def _tally(match: Match, numbers: range) -> Tally:
    tally = Tally()
    for outcome in match.play(numbers):
        tally.add(
            Tally(1, bool(outcome.winners), outcome.decisions, Counter(outcome.winners), Counter([outcome.turns]))
        )
    return tally


def simulate(match: Match, games: int, executor: Executor, progress: Callable[[int, int], None]) -> Tally:
    total = Tally()
    batches = [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    for part in executor.map(_tally, [match] * len(batches), batches):
        total.add(part)
        progress(total.games, games)
    return total
