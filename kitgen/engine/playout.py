"""Playing an imagined game on, and saying what came of it: 1 for a win, 0 for a loss."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple, cast

from kitgen.engine.ruleset import Bot
from kitgen.engine.state import OVER, Scored, State

_MOST_DECISIONS = 2000  # a playout that gets this far counts as a game that nobody wins
_NOBODY_WINS = 0.25  # better than a loss, and worse than any tie
_SCORINGS_AHEAD = 3  # the horizon, in turns that change a score
_FEWEST_ROUNDS = 2
_ROUNDS_IF_ENDLESS = 8
_CLEAR_LEAD = 2.0  # in scorings of the usual size: a lead that is worth 0.75


class Horizon(NamedTuple):
    """Where playouts of a `Scored` game stop. Later turns add more luck than they tell about the first move."""

    players: int
    rounds: int
    clear_lead: float


class Playout(NamedTuple):
    """The game as it stood after each round up to the horizon."""

    leads: list[list[float]]  # for each round that it lasted, what each seat's lead was worth
    winners: Sequence[int]
    rounds_over: int

    def worth(self, seat: int) -> float:
        ending = 0.0 if self.winners else _NOBODY_WINS
        if seat in self.winners:
            ending = 0.5 + 0.5 / len(self.winners)
        total = sum(leads[seat] for leads in self.leads) + ending * self.rounds_over
        return total / (len(self.leads) + self.rounds_over)


def find_horizon(world: State, policy: Bot, rng: Random) -> Horizon | None:
    """Plays `world` out to learn how often scores move, and by how much. None: play every game to its end."""
    if not isinstance(world, Scored):
        return None
    history, left = [tuple(world.scores())], _MOST_DECISIONS
    while world.to_move != OVER and left:
        left = _play_until(world, world.turns + 1, left, policy, rng)
        history.append(tuple(world.scores()))
    steps = [max(abs(a - b) for a, b in zip(*pair, strict=True)) for pair in pairwise(history) if pair[0] != pair[1]]
    players, ended = len(history[0]), world.to_move == OVER
    if not steps:
        return None if ended else Horizon(players, _ROUNDS_IF_ENDLESS, 1.0)
    rounds = max(_FEWEST_ROUNDS, round(_SCORINGS_AHEAD * (len(history) - 1) / len(steps) / players))
    return Horizon(players, rounds if ended else min(rounds, _ROUNDS_IF_ENDLESS), _CLEAR_LEAD * sum(steps) / len(steps))


def play_out(world: State, first_turn: int, horizon: Horizon | None, policy: Bot, rng: Random) -> Playout:
    left = _MOST_DECISIONS
    if horizon is None:
        _play_until(world, float("inf"), left, policy, rng)
        return Playout([], world.winners(), 1)
    leads = []
    for lap in range(1, horizon.rounds + 1):
        left = _play_until(world, first_turn + lap * horizon.players, left, policy, rng)
        if world.to_move == OVER or not left:
            break
        leads.append(_leads(scores_of(world), horizon.clear_lead))
    return Playout(leads, world.winners(), horizon.rounds - len(leads))


def scores_of(world: State) -> Sequence[float]:
    """For a game that has a horizon. Asking `isinstance` each time would cost as much as a short playout."""
    return cast(Scored, world).scores()


def _play_until(world: State, turn: float, decisions: int, policy: Bot, rng: Random) -> int:
    """Returns how many of `decisions` are left."""
    while decisions and world.to_move != OVER and world.turns < turn:
        world.apply(policy(world, rng))
        decisions -= 1
    return decisions


def _leads(scores: Sequence[float], clear_lead: float) -> list[float]:
    """Each seat's lead over its best rival, pressed into 0 to 1."""
    second, best = sorted(scores)[-2:] if len(scores) > 1 else (0.0, scores[0])
    worths = []
    for score in scores:
        lead = score - (second if score == best else best)
        worths.append(0.5 + 0.5 * lead / (abs(lead) + clear_lead))
    return worths
