"""Bots that know no game, and finding a bot by its name."""

import re
from dataclasses import replace
from math import floor
from random import Random

from kitgen.engine.ruleset import Bot, Ruleset
from kitgen.engine.search import Search
from kitgen.engine.state import State

HONEST = ("random", "greedy")


def random_bot(state: State, rng: Random) -> int:
    moves = state.legal()
    return moves[floor(rng.random() * len(moves))]  # a third of the time of rng.choice


def bots_of(rules: Ruleset) -> dict[str, Bot]:
    search = Search(rules.bots.get("greedy", random_bot), guided="greedy" in rules.bots)
    return {"random": random_bot, **rules.bots, "search": rules.bots.get("search", search)}


def bot_named(rules: Ruleset, name: str) -> Bot | None:
    """One of `bots_of`, or `search:200` for a budget of 200 iterations a decision."""
    known = bots_of(rules)
    if name in known:
        return known[name]
    kind, _, budget = name.partition(":")
    bot = known.get(kind)
    if isinstance(bot, Search) and re.fullmatch(r"[1-9][0-9]{0,8}", budget):
        return replace(bot, iterations=int(budget))
    return None


def default_bot(rules: Ruleset) -> str:
    return "greedy" if "greedy" in rules.bots else "random"
