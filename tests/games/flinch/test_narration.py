from collections import Counter
from random import Random

import pytest

from kitgen.engine import OVER, Table
from kitgen.games.flinch import RULES
from kitgen.words import say
from tests.games.flinch.staging import flinch


def positions(seed, **rules):
    """Of a game in which anyone may foul, each with the move that is about to be made."""
    state, rng = RULES.setup(flinch(**rules), Table(3))(Random(seed)), Random(seed)
    state.chronicle = []
    for _ in range(400):
        if state.to_move == OVER:
            return
        move = rng.choice(state.legal()) if rng.random() < 0.3 else RULES.bots["greedy"](state, rng)
        yield state, move
        state.apply(move)


@pytest.mark.parametrize("rules", [{}, {"jokers_wild": True}, {"reserve_slots": 2, "hand_size": 1}])
@pytest.mark.parametrize("seed", range(3))
def test_a_gesture_touches_a_card_in_sight_and_names_the_pile_that_takes_it(seed, rules):
    for state, move in positions(seed, **rules):
        piles, known, (_, card, source, target, _) = state.piles(), state.known(state.to_move), state.gesture(move)
        for pile, seen in zip(piles, known, strict=True):
            assert len(seen) == len(pile.cards) and not Counter(filter(None, seen)) - Counter(pile.cards)
        if card:
            assert card in known[source] and piles[source].owner == state.to_move
            name, words = say(piles[target].name, "en"), say(state.describe(move), "en")
            number = words.split(" as a")[-1].split()[-1] if " as a" in words else words.split()[2]
            if words.startswith("Lay"):
                assert (name, piles[target].owner) == (f"Reserve {words.split()[-1]}", state.to_move)
            else:
                assert name == ("New pile" if number == "1" else f"Pile at {int(number) - 1}")


def test_the_chronicle_opens_with_the_dealer_gives_each_call_its_verdict_and_changes_nothing():
    for state, move in positions(1):
        silent = state.copy()
        silent.apply(move)
        heard = state.copy()
        heard.chronicle = []
        heard.apply(move)
        assert heard.piles() == silent.piles()
    keys = [happening.words.key.removeprefix("flinch.") for happening in state.chronicle]
    calls, verdicts = (
        sum(map(keys.count, names)) for names in (("call-order", "call-hidden"), ("call-right", "call-wrong"))
    )
    assert keys[0] == "dealer-asks" and calls == verdicts > 0
