"""Changing any value that is printed changes what the engine plays, or gives a finding."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from kitgen.engine import OVER, Table
from kitgen.engine.bots import random_bot
from tests.games.joseon.table import bundled

GAMES, MOVES = 150, 250
NEXT_GROUP = {"common": "dark", "dark": "official", "official": "common"}


@cache
def base():
    """The bundled game, begun late and with more of what is rare, so that each card soon has its turn."""
    game = bundled().game
    for deck, count in (("talents", 4), ("treasures", 2)):
        game = game.with_cards(deck, tuple(replace(card, count=count) for card in game.decks[deck].cards))
    return replace(game, rules={**game.rules, "start_fame": 6, "open_quests": 12, "win_fame": 16})


def changes(value, path=()):
    """Each number, truth, job and group within a value, and another for it."""
    if isinstance(value, bool):
        yield path, not value
    elif isinstance(value, int):
        yield path, value + 1 if value or path[-1] != "needs_fame" else 13
    elif isinstance(value, dict | tuple):
        for key, one in value.items() if isinstance(value, dict) else enumerate(value):
            yield from changes(one, (*path, key))
    elif path[-1] in ("job", "group"):
        yield path, NEXT_GROUP.get(value) or ("thief" if value == "spy" else "spy")


def changed(value, path, new):
    if not path:
        return new
    if isinstance(value, tuple):
        return tuple(changed(one, path[1:], new) if at == path[0] else one for at, one in enumerate(value))
    return {**value, path[0]: changed(value[path[0]], path[1:], new)}


def cases():
    """Every rule number and every ability's values; of the many alike, a seeded sample."""
    game = base()
    found = [("rules", path, new) for path, new in changes(dict(game.rules))]
    for card in game.cards():
        if card.deck in ("talents", "quests", "treasures", "crown"):
            found += [
                (card.key, path, new) for path, new in (*changes(dict(card.fields)), (("count",), card.count + 1))
            ]
    alike = [case for case in found if case[0] != "rules" and "abilities" not in case[1]]
    return [*(case for case in found if case not in alike), *Random(14).sample(alike, 10), WANDERER]


WANDERER = ("talents/wanderer", ("needs_fame",), 13)


def edited(owner, path, new):
    game = base()
    if owner == "rules":
        return replace(game, rules=changed(dict(game.rules), path, new))
    old = game.card(owner)
    card = replace(old, count=new) if path == ("count",) else replace(old, fields=changed(dict(old.fields), path, new))
    return game.with_cards(old.deck, tuple(card if one is old else one for one in game.decks[old.deck].cards))


def story(deal, seed):
    """What an onlooker who sees all cards would note, and how many moves were on offer."""
    rng = Random(seed)
    state, seen = deal(rng), []
    while state.to_move != OVER and len(seen) < MOVES:
        seen.append((state.to_move, len(state.legal()), *state.scores()))
        state.apply(random_bot(state, rng))
    return seen, [pile.cards for pile in state.piles()]


def dealer(game):
    return bundled().rules.setup(game, Table(2, frozenset((0, 1))))


usual_deal = cache(lambda: dealer(base()))
usual_story = cache(lambda seed: story(usual_deal(), seed))


def codes(game):
    return {(found.code, found.place) for check in bundled().rules.checks for found in check(game)}


usual_codes = cache(lambda: codes(base()))


@pytest.mark.parametrize(("owner", "path", "new"), cases(), ids=str)
def test_a_printed_value_is_played_or_reported(owner, path, new):
    game = edited(owner, path, new)
    if codes(game) <= usual_codes():
        deal = dealer(game)
        assert any(story(deal, seed) != usual_story(seed) for seed in range(GAMES))


def test_the_same_values_give_the_same_story():
    assert usual_codes() == set()
    assert story(dealer(edited("rules", ("dark_cost",), 1)), 0) == usual_story(0)
