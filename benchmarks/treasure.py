"""Are 조선의주인's treasure quests worth doing? One `greedy` that shuns them plays against others that don't.

python -m benchmarks.treasure [GAMES] [NAME=VALUE ...]
"""

import sys
from copy import copy
from dataclasses import replace
from pathlib import Path
from random import Random

from kitgen.engine.match import Match
from kitgen.files.workspace import find_source
from kitgen.project.edits import edited, split_edit
from kitgen.project.project import open_project
from kitgen.rulefile.runtime.greedy import Goal, greedy
from kitgen.rulefile.runtime.machine import OFFER, Machine
from kitgen.rulefile.runtime.state import Playing

_tastes: dict[Machine, object] = {}


def _gives_treasure(m: Machine, card: int) -> bool:
    return bool(m.design_of[card].fields.get("reward", {}).get("treasure"))


def shunning(state: Playing, rng: Random) -> int:
    """It gathers no card for such a quest, and does one only when nothing else is legal."""
    m, usual, menu = state.m, state.m.taste, state.menu
    if m not in _tastes:
        goals = {
            zone: Goal(
                goal.needs,
                goal.pile,
                [prize * (not _gives_treasure(m, card)) for card, prize in enumerate(goal.prizes)],
            )
            for zone, goal in usual.goals.items()
        }
        _tastes[m] = taste = copy(usual)
        taste.goals = goals
    cards = {move: pick % len(state.at) for move, pick in menu.items() if m.offers[move & OFFER].picks == "card"}
    state.menu = {move: pick for move, pick in menu.items() if not _gives_treasure(m, cards.get(move, 0))} or menu
    m.taste = _tastes[m]
    try:
        return greedy(state, rng)
    finally:
        m.taste, state.menu = usual, menu


def main(games: int, edits: list[str], sizes: tuple[int, ...] = (2, 3, 4)) -> None:
    project = edited(open_project(find_source("joseon", Path.cwd())), dict(map(split_edit, edits)))
    assert project.rules is not None
    rules = replace(project.rules, bots={**project.rules.bots, "shunning": shunning})
    for players in sizes:
        wins = turns = 0
        for seat in range(players):
            bots = tuple("shunning" if at == seat else "greedy" for at in range(players))
            for outcome in Match(project.game, rules, bots, seat).play(range(games // players)):
                wins, turns = wins + (outcome.winners == (seat,)), turns + outcome.turns
        played = games // players * players
        error = 196 * (wins / played * (1 - wins / played) / played) ** 0.5
        rounds = turns / played / players
        print(f"{players} players: it wins {wins / played:.1%} ± {error:.1f} of {played}; {rounds:.1f} rounds")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2400, sys.argv[2:])
