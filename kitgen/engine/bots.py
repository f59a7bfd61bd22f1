"""Bots that know no game, and finding a bot by its name."""

from random import Random

from kitgen.engine.ruleset import Bot, Ruleset
from kitgen.engine.state import State

HONEST = ("random", "greedy")


def random_bot(state: State, rng: Random) -> int:
    moves = state.legal()
    return moves[int(rng.random() * len(moves))]  # a third of the time of rng.choice


def bots_of(rules: Ruleset) -> dict[str, Bot]:
    return {"random": random_bot, **rules.bots}


def default_bot(rules: Ruleset) -> str:
    return "greedy" if "greedy" in rules.bots else "random"
