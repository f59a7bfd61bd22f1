"""Many games of one match, added up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from operator import add
from typing import NamedTuple

from kitgen.engine.match import Match, Outcome
from kitgen.lab.estimates import USUAL, Estimate, Sums
from kitgen.lab.measures import Key, Seen, estimate
from kitgen.lab.observer import Abilities, Observer, Spoils
from kitgen.model import Words


class Unfinished(NamedTuple):
    number: int
    why: Words | None


@dataclass
class Tally:
    """Its size depends on the cards, and not on the number of games."""

    games: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # a tie counts for each of its winners
    lengths: Counter[int] = field(default_factory=Counter)  # games by their turns
    totals: dict[Key, list[int]] = field(default_factory=dict)  # each as the fields of `Sums`
    unfinished: Unfinished | None = None  # the first
    levers: Mapping[str, str] = field(default_factory=dict)
    abilities: Abilities | None = None  # None where the game doesn't tell them apart

    def count(self, number: int, outcome: Outcome, seen: Seen) -> None:
        self.games += 1
        self.decisions += outcome.decisions
        for winner in outcome.winners:
            self.wins[winner] += 1
        self.lengths[outcome.turns] += 1
        if not outcome.ended and not self.unfinished:
            self.unfinished = Unfinished(number, outcome.stuck)
        totals = self.totals
        for key, (part, whole) in seen.items():
            if whole:
                row = totals.get(key) or totals.setdefault(key, [0] * 6)
                row[0] += 1
                row[2] += whole
                row[5] += whole * whole
                if part:
                    row[1] += part
                    row[3] += part * part
                    row[4] += part * whole

    def __add__(self, later: Tally) -> Tally:
        return Tally(
            self.games + later.games,
            self.decisions + later.decisions,
            self.wins + later.wins,
            self.lengths + later.lengths,
            added(self.totals, later.totals),
            self.unfinished or later.unfinished,
            self.levers or later.levers,
            later.abilities if self.abilities is None else self.abilities,
        )

    @property
    def finished(self) -> int:
        return self.sums("finished").part

    def sums(self, measure: str, subject: str = "") -> Sums:
        return Sums(*self.totals.get((measure, subject), ()))

    def estimate(self, measure: str, subject: str = "", risk: float = USUAL) -> Estimate | None:
        """None where no game gave the measure."""
        sums = self.sums(measure, subject)
        return estimate(measure, sums, risk) if sums.whole else None

    def subjects(self, measure: str) -> list[str]:
        return sorted(subject for name, subject in self.totals if name == measure)


def added(one: Mapping[Key, list[int]], other: Mapping[Key, list[int]]) -> dict[Key, list[int]]:
    both = {key: list(map(add, row, other[key])) for key, row in one.items() if key in other}
    return {**one, **other, **both}


@dataclass(frozen=True)
class Playing:
    """A worker's task. Unwatched games give only their winners, scores and length."""

    match: Match
    watched: bool = False

    def __call__(self, numbers: range) -> Tally:
        tally = Tally()
        for _ in self.counted(numbers, tally):
            pass
        return tally

    def counted(self, numbers: range, tally: Tally) -> Iterator[Seen]:
        players, together = len(self.match.bots), self.match.together
        observer = Observer(self.match.game, players, together) if self.watched else None
        for number, outcome in zip(numbers, self.match.play(numbers, observer), strict=True):
            seen = observer.seen if observer else Spoils(outcome, players, together).seen()
            tally.count(number, outcome, seen)
            if observer:
                tally.levers, tally.abilities = observer.levers, observer.abilities
            yield seen
