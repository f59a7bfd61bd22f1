"""Can the game be played to its end, and in about the time that its designer intends?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitgen.engine import Ruleset
from kitgen.engine.bots import default_bot
from kitgen.engine.match import MOST_ROUNDS, Match
from kitgen.model import Finding, Game, Message, Words, error, warning

# A table whose first games all end is passed: a game that fails one time in ten gets by once in 500 checks.
FIRST_GAMES, MOST_GAMES = 60, 400
MOST_UNFINISHED = 0.05
MOST_WASTED = 100_000  # decisions, before a table at which no game has ended is given up
TOO_LONG = 1.5  # times the most rounds that game.yaml intends


class Trial(NamedTuple):
    players: int
    games: int
    unfinished: int
    median_rounds: float  # of the finished games
    stuck: Words | None  # the commonest reason

    @property
    def failed(self) -> bool:
        return self.unfinished > MOST_UNFINISHED * MOST_GAMES or self.unfinished == self.games


def try_table(game: Game, rules: Ruleset, players: int) -> Trial:
    lengths: list[int] = []
    reasons: list[Words | None] = []
    wasted = 0
    for outcome in Match(game, rules, (default_bot(rules),) * players).play(range(MOST_GAMES)):
        if outcome.ended:
            lengths.append(outcome.turns)
        else:
            reasons.append(outcome.stuck)
            wasted += outcome.decisions
        if wasted > MOST_WASTED and not lengths:
            break
        if len(reasons) > MOST_UNFINISHED * MOST_GAMES or (len(lengths) == FIRST_GAMES and not reasons):
            break
    tally = Counter(map(repr, reasons))
    stuck = max(reasons, key=lambda reason: tally[repr(reason)], default=None)
    median = sorted(lengths)[len(lengths) // 2] / players if lengths else 0
    return Trial(players, len(lengths) + len(reasons), len(reasons), median, stuck)


def judge(game: Game, trials: Sequence[Trial]) -> Iterator[Finding]:
    if failed := [trial for trial in trials if trial.failed]:
        worst = max(failed, key=lambda trial: trial.unfinished / trial.games)
        yield error(
            "unfinished-games",
            game.place("rules"),
            forceable=True,
            tables=[trial.players for trial in failed],
            players=worst.players,
            unfinished=worst.unfinished,
            games=worst.games,
            why=worst.stuck or Message.of("playability.no-winner", rounds=MOST_ROUNDS),
        )
    intended = game.about.get("rounds", {}).get("max")
    longest = max(trials, key=lambda trial: trial.median_rounds, default=None)
    if intended and longest and longest.median_rounds > TOO_LONG * intended:
        rounds = round(longest.median_rounds)
        yield warning("long-games", game.place("rounds"), players=longest.players, rounds=rounds, intended=intended)
