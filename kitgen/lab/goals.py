"""What `tune` aims for, read from the designer's words."""

import re
from collections.abc import Iterator, Sequence
from math import inf
from typing import Literal, NamedTuple

from kitgen.expr.ranges import Span
from kitgen.expr.values import narrow, number_in
from kitgen.lab.advice import DEAD_QUEST, SEAT_GAP
from kitgen.lab.estimates import Estimate
from kitgen.lab.measures import OVERALL, Key, is_rate
from kitgen.lab.study import Study
from kitgen.model import Game, Message, UsageError

ABOUT = 0.10  # "about 25" is 22.5 to 27.5
_UNWATCHED = ("finished", "won", "rounds", "ties", "seat")
_BETWEEN = re.compile(r"(between\s+[\d.]+\s*%?)\s*and\b", re.IGNORECASE)
_FILLER = re.compile(r"about|around|roughly|약|쯤|정도|안팎|내외|[=:~]|\s")
_ROUNDS = re.compile("rounds?|라운드")
_EVEN_SEATS = re.compile(r"(?=.*(seat|자리))(?=.*(even|fair|equal|balanced|균등|공평|고르|균형))\D*")
_NO_DEAD = re.compile(r"no dead (quests?|cards?)|no (quest|card) (is )?dead|죽은 ?(의뢰|카드) ?없\w*")


class Goal(NamedTuple):
    """For `seat` the bounds are about a fair share, and for `done` they hold for every card."""

    measure: str
    low: float
    high: float

    @property
    def watched(self) -> bool:
        return self.measure not in _UNWATCHED


ENDS = Goal("finished", 0.95, inf)
EVEN_SEATS = Goal("seat", -SEAT_GAP, SEAT_GAP)
NO_DEAD_CARD = Goal("done", DEAD_QUEST, inf)


class Attainment(NamedTuple):
    """One figure against its bounds."""

    key: Key
    low: float
    high: float
    found: Estimate | None

    @property
    def verdict(self) -> Literal["met", "likely", "unlikely", "missed"]:
        if self.found is None or self.found.high < self.low or self.found.low > self.high:
            return "missed"
        if self.low <= self.found.low and self.found.high <= self.high:
            return "met"
        return "likely" if self.low <= self.found.value <= self.high else "unlikely"

    @property
    def miss(self) -> float:
        """Mostly how far outside the bounds it lies, and a little how far from their middle."""
        if self.found is None:
            return 1e6
        ends = [end for end in (self.low, self.high) if abs(end) != inf]
        value, middle = self.found.value, sum(ends) / len(ends)
        unit = (ends[-1] - ends[0]) / 2 or ABOUT * abs(middle) or ABOUT
        # With few games a seat's share strays by chance. Only what lies beyond one standard error is held against it.
        noise = (self.found.high - self.found.low) / 4 if self.key[0] == "seat" else 0
        outside = max(0, self.low - value - noise, value - self.high - noise) / unit
        off_centre = max(0, abs(value - middle) - noise) / unit if len(ends) == 2 else 0
        return 4 * outside + 0.5 * min(1, off_centre) ** 2


def readings(goals: Sequence[Goal], study: Study) -> Iterator[Attainment]:
    for measure, low, high in goals:
        if measure == "seat":
            for seat in map(str, () if study.match.together else range(study.players)):
                yield Attainment(
                    (measure, seat), study.fair + low, study.fair + high, study.tally.estimate(measure, seat)
                )
        elif measure == "done":
            keys = [key for key in study.card_keys() if key[0] == measure]
            worst = min(keys, key=lambda key: study.tally.sums(*key).value, default=(measure, ""))
            yield Attainment(worst, low, high, study.tally.estimate(*worst))
        else:
            yield Attainment((measure, ""), low, high, study.tally.estimate(measure))


def read_goals(typed: Sequence[str], game: Game) -> list[Goal]:
    """With nothing typed, the rounds that game.yaml intends and even seats. Games must always end."""
    clauses = re.split(r"[,;]|\band\b", _BETWEEN.sub(r"\1 to ", ",".join(typed)))
    goals = [_goal(clause.strip()) for clause in clauses if clause.strip()]
    if not goals:
        rounds = game.about.get("rounds", {})
        goals = [Goal("rounds", rounds.get("min", -inf), rounds.get("max", inf))] if rounds else []
        goals.append(EVEN_SEATS)
    return goals if any(goal.measure == ENDS.measure for goal in goals) else [*goals, ENDS]


def _goal(typed: str) -> Goal:
    clause = narrow(typed).lower()
    if _EVEN_SEATS.fullmatch(clause):
        return EVEN_SEATS
    if _NO_DEAD.fullmatch(clause):
        return NO_DEAD_CARD
    span, rest = Span.within(clause)
    rest = _FILLER.sub("", rest)
    measure = "rounds" if _ROUNDS.fullmatch(rest) else rest
    if span is None or measure not in OVERALL:
        raise UsageError(Message.of("tune.bad-target", typed=typed, measures=OVERALL))
    numbers = [float(number_in(end.rstrip("% ")) or 0) for end in span if end]
    if is_rate(measure) and ("%" in "".join(span) or max(numbers) > 1):
        numbers = [number / 100 for number in numbers]
    if span.least == span.most:
        return Goal(measure, (1 - ABOUT) * numbers[0], (1 + ABOUT) * numbers[0])
    return Goal(measure, min(numbers) if span.least else -inf, max(numbers) if span.most else inf)
