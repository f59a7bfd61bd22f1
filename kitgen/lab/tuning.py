"""Search some numbers of a game for those that best meet the goals.

Many candidates get a few games each, all on the same deals, and the better ones get more. The winner of such a
contest was partly lucky, so it is judged afresh on deals that the search never saw.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from kitgen.engine.match import Match
from kitgen.lab.bench import Bench, Job, Progress
from kitgen.lab.goals import Attainment, Goal, readings
from kitgen.lab.simulation import Playing, Tally
from kitgen.lab.study import Study

Values: TypeAlias = tuple[str, ...]  # one for each dial

MOST_TRIED = 60
MOST_OF_ONE_DIAL = 8  # in one step of the climb
EDIT_COST = 0.02  # for each changed value, so that of two equals the smaller edit wins
FEWEST_GAMES = 10


class Dial(NamedTuple):
    name: str
    now: str  # empty: the files leave it out
    values: Sequence[str]


@dataclass
class Candidate:
    values: Values
    matches: Sequence[Match]  # one for each table size
    jobs: list[Job[Tally]]

    @property
    def games(self) -> int:
        return min(job.total.games for job in self.jobs)

    def readings(self, goals: Sequence[Goal]) -> list[tuple[Study, Attainment]]:
        studies = [Study(match, job.total) for match, job in zip(self.matches, self.jobs, strict=True)]
        return [(study, reading) for study in studies for reading in readings(goals, study)]


@dataclass
class Tuning:
    """Whenever the work stops, `best` and `confirmed` hold what is known so far."""

    dials: Sequence[Dial]
    goals: Sequence[Goal]
    matches_for: Callable[[Values], Sequence[Match] | None]  # None: the game refuses these values
    games: int  # to confirm on
    tried: dict[Values, Candidate] = field(default_factory=dict)
    refused: set[Values] = field(default_factory=set)
    confirmed: list[Candidate] = field(default_factory=list)  # the game as it is, then the best if that is another

    @property
    def now(self) -> Values:
        return tuple(dial.now for dial in self.dials)

    @property
    def best(self) -> Candidate | None:
        """Of those that have come furthest."""
        most = max((one.games for one in self.tried.values()), default=0)
        return min((one for one in self.tried.values() if one.games == most), key=self.miss) if most else None

    def miss(self, candidate: Candidate) -> float:
        edits = sum(new != old for new, old in zip(candidate.values, self.now, strict=True))
        misses = [
            reading.miss / (study.players if reading.key[0] == "seat" else 1)
            for study, reading in candidate.readings(self.goals)
        ]
        return sum(misses) + EDIT_COST * edits

    def search(self, bench: Bench, progress: Callable[[], Progress]) -> None:
        """`progress` is called at the start of each stage."""
        games = min(self.games, max(FEWEST_GAMES, self.games // 32))

        def play(candidates: Sequence[Candidate]) -> list[Candidate]:
            for job in (jobs := [job for one in candidates for job in one.jobs]):
                job.wanted = games
            bench.run(jobs, progress())
            return sorted(candidates, key=self.miss)

        if prod(len(dial.values) for dial in self.dials) <= MOST_TRIED:
            play(self._entered(product(*(dial.values for dial in self.dials))))
        else:
            self._climb(play)
        kept = sorted(self.tried.values(), key=self.miss)
        while len(kept) > 1 and games < self.games // 2:
            games = min(3 * games, self.games // 2)
            kept = play(kept[: max(2, -(-len(kept) // 3))])

    def _climb(self, play: Callable[[Sequence[Candidate]], list[Candidate]]) -> None:
        """Too many to try them all: turn one dial at a time from the best so far, coarsely and then finely."""
        at = tuple(dial.now if dial.now in dial.values else dial.values[len(dial.values) // 2] for dial in self.dials)
        strides = [-(-len(dial.values) // MOST_OF_ONE_DIAL) for dial in self.dials]
        while len(self.tried) < MOST_TRIED:
            start, finest = at, max(strides) == 1
            for index, dial in enumerate(self.dials):
                here, stride = dial.values.index(at[index]), strides[index]
                near = sorted(range(here % stride, len(dial.values), stride), key=lambda step: abs(step - here))
                line = [(*at[:index], dial.values[step], *at[index + 1 :]) for step in near[: MOST_OF_ONE_DIAL + 1]]
                ranked = play(self._entered(line))
                at, strides[index] = ranked[0].values if ranked else at, -(-stride // 4)
            if finest and at == start:
                return

    def _entered(self, every: Iterable[Values]) -> list[Candidate]:
        entered = []
        for values in every:
            if values not in self.tried and values not in self.refused:
                if matches := self.matches_for(values):
                    self.tried[values] = self._candidate(values, matches, 0, 1)
                else:
                    self.refused.add(values)
            entered += [self.tried[values]] if values in self.tried else []
        return entered

    def _candidate(self, values: Values, matches: Sequence[Match], games: int, first: int) -> Candidate:
        watched = any(goal.watched for goal in self.goals)
        return Candidate(values, matches, [Job(Playing(match, watched), Tally(), games, first) for match in matches])

    def confirm(self, bench: Bench, progress: Progress) -> None:
        assert self.best is not None
        fresh = [
            self._candidate(values, matches, self.games, self.games + 1)  # the search stopped short of these games
            for values in dict.fromkeys((self.now, self.best.values))
            if (matches := self.matches_for(values))
        ]
        bench.run([job for candidate in fresh for job in candidate.jobs], progress)
        self.confirmed = fresh
