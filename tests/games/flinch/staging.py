"""The bundled Flinch, changed and laid out for a test."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from kitgen.engine import Table
from kitgen.files.workspace import find_source
from kitgen.games.flinch.position import position
from kitgen.games.flinch.tables import Tables
from kitgen.project.project import open_project

ROOT = Path(__file__).parents[3]


@cache
def _bundled():
    return open_project(find_source("flinch", ROOT)).game


def flinch(counts=None, **rules):
    """`counts` changes or adds number cards: {7: 0, 16: 9}."""
    game = _bundled()
    cards = {card.id: card for card in game.decks["numbers"].cards}
    for number, count in (counts or {}).items():
        cards[str(number)] = replace(cards["1"], id=str(number), count=count)
    return replace(game, rules={**game.rules, **rules}).with_cards("numbers", tuple(cards.values()))


def staged(*players, piles=(), fouls=(), draw=None, counts=None, **rules):
    """Only the seats in `fouls` may foul or guess. `draw` replaces the draw pile."""
    honest = frozenset(range(len(players))) - set(fouls)
    state = position(Tables(flinch(counts, **rules), Table(len(players), honest)), players, piles)
    if draw is not None:
        state.draw = list(draw)
    return state


def play(state, *moves):
    for move in moves:
        assert move in state.legal()
        state.apply(move)
    return state
