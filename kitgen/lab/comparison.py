"""Two versions of a game, played on the same deals: what changed, and what is only noise."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from typing import NamedTuple

from kitgen.engine.match import Match
from kitgen.lab.estimates import Estimate, Sums, critical
from kitgen.lab.measures import Key, estimate, is_rate
from kitgen.lab.simulation import Playing, Tally, added
from kitgen.lab.study import Study
from kitgen.model import Deck

# The chance of any false alarm in a whole comparison is at most the sum of these. Each is shared among its
# measures (Bonferroni), so that a deck's hundreds of figures don't blunt the few about the game as a whole.
OVERALL_RISK, CARD_RISK = 0.03, 0.015


@dataclass
class Paired:
    before: Tally = field(default_factory=Tally)
    after: Tally = field(default_factory=Tally)
    # Sums of products of one game's figures before and after: part part, part whole, whole part, whole whole.
    products: dict[Key, list[int]] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return self.before.games

    def __add__(self, later: Paired) -> Paired:
        return Paired(self.before + later.before, self.after + later.after, added(self.products, later.products))


@dataclass(frozen=True)
class Pairing:
    """A worker's task."""

    before: Match
    after: Match

    def __call__(self, numbers: range) -> Paired:
        paired = Paired()
        before = Playing(self.before, watched=True).counted(numbers, paired.before)
        after = Playing(self.after, watched=True).counted(numbers, paired.after)
        for one, other in zip(before, after, strict=True):
            for key, (part, whole) in one.items():
                other_part, other_whole = other.get(key, (0, 0))
                if whole and other_whole:
                    row = paired.products.get(key) or paired.products.setdefault(key, [0] * 4)
                    row[0] += part * other_part
                    row[1] += part * other_whole
                    row[2] += whole * other_part
                    row[3] += whole * other_whole
        return paired


class Difference(NamedTuple):
    key: Key
    before: Estimate
    after: Estimate
    change: Estimate  # its interval holds together with all the others
    real: bool  # more than noise
    of_card: bool
    strength: float  # in standard errors


def differences(paired: Paired, before: Study, after: Study) -> list[Difference]:
    """Of every measure that both sides have."""
    overall = [key for study in (before, after) for key in study.overall_keys()]
    overall += before.seat_keys() + before.score_keys() + before.side_keys()
    found = []
    for keys, risk in ((overall, OVERALL_RISK), (before.card_keys() + after.card_keys(), CARD_RISK)):
        shared = [key for key in dict.fromkeys(keys) if key in paired.before.totals and key in paired.after.totals]
        found += [_difference(paired, key, risk / len(shared), of_card=keys is not overall) for key in shared]
    return found


def left_out(before: Study, after: Study) -> list[Deck]:
    """Decks that differ between the versions, and that the bots of neither touched."""
    typed = [(study.match.game.as_typed or study.match.game).decks for study in (before, after)]
    played = {one.deck.id for study in (before, after) for one in study.decks}
    return [
        deck
        for name, deck in {**typed[0], **typed[1]}.items()
        if name not in played and any(name not in decks or decks[name].cards != deck.cards for decks in typed)
    ]


def _difference(paired: Paired, key: Key, risk: float, *, of_card: bool) -> Difference:
    before, after = paired.before.sums(*key), paired.after.sums(*key)
    products = paired.products.get(key, [0] * 4)
    change = after.value - before.value

    # If nothing changed, each game's gap between the sides was as likely to have the other sign. So the gaps' sum
    # is judged by the root of their squares, which stays cautious for rare events and for few games.
    common = (before.part + after.part) / (before.whole + after.whole)
    gap = (after.part - common * after.whole) - (before.part - common * before.whole)
    squares = before.scatter(common) + after.scatter(common) - 2 * _together(products, common, common)
    strength = abs(gap) / sqrt(squares) if change and squares > 0 else 0.0
    bar = critical(risk, paired.games)
    real = strength > bar

    # Where no game differed, one that does may only be too rare to have come up.
    half = bar * _error(before, after, products) if squares > 0 else -log(risk) / paired.games
    if strength:  # the interval agrees with the verdict
        tested = abs(change) * bar / strength
        half = min(half, tested) if real else max(half, tested)
    most = 1.0 if is_rate(key[0]) else float("inf")
    interval = Estimate(change, max(-most, change - half), min(most, change + half))
    return Difference(key, estimate(key[0], before), estimate(key[0], after), interval, real, of_card, strength)


def _together(products: Sequence[int], before: float, after: float) -> float:
    """The sum over games of (part - before * whole) on one side times (part - after * whole) on the other."""
    return products[0] - after * products[1] - before * products[2] + before * after * products[3]


def _error(before: Sums, after: Sums, products: Sequence[int]) -> float:
    apart = before.scatter(before.value) / before.whole**2 + after.scatter(after.value) / after.whole**2
    return sqrt(max(0.0, apart - 2 * _together(products, before.value, after.value) / (before.whole * after.whole)))
