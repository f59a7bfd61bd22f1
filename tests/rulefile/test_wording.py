"""Printed rules that a player works out as the engine does, in words that an editor would let stand."""

import pytest

from tests.rulefile.tables import CARDS, Scene, Trial, in_turn, options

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
    "[gain 1 coin, gain 2 life, gain 1 debt]": "Gain 1 coin, 2 life and 1 debt.",
    "[gain 1 coin, gain 2 life if coins > 3]": "Gain 1 coin.",
    "[gain 1 coin, each opponent gains 2 life]": "Gain 1 coin.",
    "[debt 2개를 얻기, debt이 가장 많은 상대 고르기]": "가 가장 많은 상대",
    "{each opponent: [{either: [draw 1, lose 1 life]}]}": "Each opponent, in turn, does one of these:",
    "{repeat 2: [{either: [draw 1, lose 1 life]}]}": "Twice, choose one of these and do it:",
    "{repeat: [{either: [play 1, stop]}]}": "You may do this, any number of times:",
    "take 1 from opponents' tables": "상대들의 앞자리에서",
    "choose 1 from my hand where count of my hand(suit = suit of it) >= 2": ". 내 손패에서 무늬가 그 카드와",
}


@pytest.mark.parametrize("steps", SAID)
def test_what_steps_say(steps):
    assert SAID[steps] in in_turn(steps).explained("en" if SAID[steps][-2:].isascii() else "ko")


def test_a_loss_below_0_is_no_gain():
    Scene(in_turn("{each card in market: lose cost of it - 4 life}")).answer("go").shows(life=[4, 5, 5])


def test_an_option_is_labelled_with_all_that_it_gains():
    table = Scene(in_turn("{repeat: [{either: [gain 1 coin and 1 life and 2 debt, stop]}]}")).answer("go")
    assert options(table.state) == ["Gain 1 coin, 1 life and 2 debt", "Stop"]


def test_whoever_an_event_happens_to_has_one_name():
    rule = "always: [{when: loses life, if: that player's life = 4, do: that player gains 1 coin}]"
    trial = in_turn("next player loses 1 life", rule)
    assert "Whenever you lose life, if you have exactly 4 life, gain 1 coin." in trial.explained()
    Scene(trial).answer("go").shows(coins=[3, 4, 3])


def test_korean_names_and_terms():
    rules = """
    zones: {deck: {cards: cards}, 처리한 의뢰: {per: player}}
    terms: {덤: {name: 덤, is: 2 * (deck is empty)}}
    turn: [draw 1 to 처리한 의뢰]
    end: deck is empty
    score: count of 처리한 의뢰 + 덤
    """
    told = Trial(rules, CARDS).explained("ko")
    assert "내가 처리한 의뢰" in told
    assert "없으면 2, 아니면 0입니다." in told
