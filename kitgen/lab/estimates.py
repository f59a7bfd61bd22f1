"""Rates and averages with their intervals.

A game gives each measure a part and a whole, such as 3 quests done of 5 shown. What happens within a game hangs
together, so the spread is taken between games. Sums are whole numbers, so the order of adding can't change them.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from math import cos, exp, inf, log, pi, sin, sqrt, tan
from statistics import NormalDist
from typing import NamedTuple

USUAL = 0.05  # the chance that an interval misses
_FEW = 100  # degrees of freedom, up to which the series for t falls short


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Sums(NamedTuple):
    games: int = 0  # those that gave the measure a whole
    part: int = 0
    whole: int = 0
    part_part: int = 0
    part_whole: int = 0
    whole_whole: int = 0

    @property
    def value(self) -> float:
        return self.part / self.whole

    def scatter(self, around: float) -> float:
        """The sum over games of (part - around * whole) squared."""
        return max(0.0, self.part_part - 2 * around * self.part_whole + around**2 * self.whole_whole)

    def variance(self) -> float:
        """Of `value`. Worked in whole numbers, so that games which all agree give exactly 0."""
        part, whole = self.part, self.whole
        scatter = self.part_part * whole**2 - 2 * part * whole * self.part_whole + part**2 * self.whole_whole
        return scatter / whole**4 * self.games / max(1, self.games - 1)


def critical(risk: float, games: int) -> float:
    """How many standard errors leave `risk` outside, on both sides together: Student's t."""
    z, freedom = -NormalDist().inv_cdf(risk / 2), max(1, games - 1)
    if freedom <= _FEW:
        return _exact_t(risk, freedom)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


@cache
def _exact_t(risk: float, freedom: int) -> float:
    """The chance of lying within t is a finite sum in the angle whose tangent is t / sqrt(freedom)."""
    low, high, odd = 0.0, pi / 2, freedom % 2
    for _ in range(60):
        angle = (low + high) / 2
        total, term = 0.0, cos(angle) if odd else 1.0
        for power in range(odd, freedom - 1, 2):
            total += term
            term *= cos(angle) ** 2 * (power + 1) / (power + 2)
        within = (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total
        low, high = (angle, high) if within < 1 - risk else (low, angle)
    return sqrt(freedom) * tan(low)


def rate(sums: Sums, risk: float = USUAL) -> Estimate:
    """Wilson's interval, for as many independent trials as would give the spread seen between games."""
    share, variance = min(1.0, sums.value), sums.variance()
    trials = share * (1 - share) / variance if variance and 0 < share < 1 else sums.games
    width = critical(risk, sums.games) ** 2 / trials
    middle, half = share + width / 2, sqrt(width * share * (1 - share) + width**2 / 4)
    low, high = (middle - half) / (1 + width), (middle + half) / (1 + width)
    return Estimate(share, max(0.0, min(low, share)), min(1.0, max(high, share)))


def mean(sums: Sums, risk: float = USUAL) -> Estimate:
    """Of something that can't be negative. Taken on the log scale, which suits rare events too."""
    if not sums.part:
        return Estimate(0.0, 0.0, -log(risk / 2) / sums.games)
    if sums.games < 2:
        return Estimate(sums.value, 0.0, inf)
    spread = critical(risk, sums.games) * sqrt(sums.variance()) / sums.value
    factor = exp(spread or -log(risk / 2) / sums.games)  # games that all agree leave room for a rare one that doesn't
    return Estimate(sums.value, sums.value / factor, sums.value * factor)


def signed_mean(sums: Sums, risk: float = USUAL) -> Estimate:
    """Of something that may be negative, as a score may."""
    half = critical(risk, sums.games) * sqrt(sums.variance()) if sums.games > 1 else inf
    return Estimate(sums.value, sums.value - half, sums.value + half)


def quantile(counts: Mapping[int, int], share: float) -> int:
    seen, total = 0, sum(counts.values())
    for value in sorted(counts):
        seen += counts[value]
        if seen >= share * total:
            return value
    return max(counts, default=0)
