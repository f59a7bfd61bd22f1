"""Printed rules that a player works out as the engine does, in words that an editor would let stand."""

import pytest

from tests.rulefile.tables import Scene, in_turn

SAID = {
    "set debt to coins + life * 2": "your coins + (your life × 2).",
    "set debt to (coins + life) * 2": "(your coins + your life) × 2.",
    "set debt to 12 / (coins * life)": "12 ÷ (your coins × your life) (rounded down).",
    "set debt to life / coins * 3": "(your life ÷ your coins (rounded down)) × 3.",
    "set debt to life - (coins - 1)": "your life − (your coins − 1).",
    "set debt to life + 1 * (count of my hand / 2)": "your life + (1 for every 2 cards in your hand).",
    "gain (count of my hand / 2) * 1 coins": "내 손패의 카드 2장마다 동전 1개를",
    "pay reward.coins of top of market - life coins": "동전 reward − 내 생명력, 최소 0)만큼",
    "gain life - 7 debt": "(your life − 7; if below 0, lose that much)",
    "{each card in market: lose cost of it - 2 life}": "For each card in the market, lose life equal to (",
    "{each card in market: it gains 2 damage}": "Put 2 damage on each card in the market.",
    "[choose opponent, {either: [target discards 1, draw 1]}]": "- They discard 1 card",
}


@pytest.mark.parametrize("steps", SAID)
def test_what_steps_say(steps):
    assert SAID[steps] in in_turn(steps).explained("en" if SAID[steps][-2:].isascii() else "ko")


def test_a_loss_below_0_is_no_gain():
    Scene(in_turn("{each card in market: lose cost of it - 4 life}")).answer("go").shows(life=[4, 5, 5])
