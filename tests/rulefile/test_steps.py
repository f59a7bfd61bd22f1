"""Each step does what it reads as: in the rules, on a card, and in a spreadsheet's cell."""

import csv
import io
import json

import pytest

from tests.rulefile.tables import CARDS, WAIT, ZONES, Scene, Trial, in_turn, on_card

# The steps, the answers that are given, and what the table then shows. `LAID` has the position before.
LINES = [
    # Cards
    ("move 2 from my table to market", "knight", dict(table0="", market="archer knight token knight")),
    ("put 1 from my hand onto my table", "monk", dict(hand0="archer", table0="knight monk")),
    ("take 1 from market", "coin", dict(hand0="archer monk token")),
    ("take 1 from next player", "", dict(hand0="archer monk knight", hand1="")),
    ("give 1 to next player", "monk", dict(hand0="archer", hand1="knight monk")),
    ("draw 2 from stash", "", dict(hand0="archer monk knight monk", stash="archer")),
    ("draw 2 from top of stash", "", dict(hand0="archer monk knight monk")),
    ("draw 2 from bottom of stash", "", dict(hand0="archer monk archer monk", stash="knight")),
    ("draw 1 from top of market", "", dict(hand0="archer monk token")),
    ("draw 0 from stash", "", dict(hand0="archer monk")),
    ("draw 0 - 2 from stash", "", dict(hand0="archer monk")),
    ("draw 1.5 from stash", "", dict(hand0="archer monk knight")),
    ("draw count of my table from stash", "", dict(hand0="archer monk knight")),
    ("discard 1", "monk", dict(hand0="archer", discards="monk")),
    ("discard a card", "monk", dict(discards="monk")),
    ("discard all", "", dict(hand0="", discards="archer monk")),
    ("discard my hand", "", dict(hand0="", discards="archer monk")),
    ("discard any", "monk,no more", dict(hand0="archer")),
    ("discard up to 1 from market", "knight", dict(market="archer token")),
    ("discard all archers from market", "", dict(market="knight token")),
    ("discard all from market where cost <= my coins", "", dict(market="token")),
    ("discard 1 from market where cost > total cost of my hand", "", dict(discards="token")),
    ("discard market where suit = red", "", dict(market="token")),
    ("discard market with lowest cost", "", dict(market="knight token")),
    ("discard 2 at random", "", dict(hand0="")),
    ("discard 1 from my hand or my table", "knight", dict(table0="", hand0="archer monk")),
    ("take 1 from opponents' hands", "3", dict(hand2="monk", hand0="archer monk monk")),
    ("take 1 chosen from stash", "archer", dict(stash="monk knight")),
    ("move top of market to bottom of stash", "", dict(stash="token archer monk knight")),
    ("move top 2 of stash to box", "", dict(stash="archer", box="knight monk")),
    ("deal 1 from stash", "", dict(hand0="archer monk knight", hand1="knight monk", hand2="monk monk archer")),
    ("deal all from stash to tables", "", dict(table0="knight knight", table2="archer", stash="")),
    ("fill my hand to 3 from stash", "", dict(hand0="archer monk knight")),
    ("fill market to 2 from stash", "", dict(market="archer knight token")),
    ("pay 2", "archer", dict(hand0="")),
    ("pay 1 monk; gain 1 coin", "monk", dict(hand0="archer", coins=[4, 3, 3])),
    ("gain 1 coin; pay 3; gain 1 coin", "", dict(hand0="archer monk", coins=[4, 3, 3])),
    ("take 1 knight from market; pay needs of bottom of market", "", dict(hand0="archer", market="archer token")),
    ("gain 1 coin; pay needs of bottom of market; gain 1 coin", "", dict(hand0="archer monk", coins=[4, 3, 3])),
    ("pass hands left", "", dict(hand0="monk monk", hand1="archer monk", hand2="knight")),
    ("pass hands right", "", dict(hand0="knight", hand2="archer monk")),
    ("shuffle my table into box", "", dict(table0="", box="knight")),
    ("swap my hand with next player's hand", "", dict(hand0="knight", hand1="archer monk")),
    ("swap top of market with card in my table", "", dict(table0="token", market="archer knight knight")),
    ("change top of market into monk", "", dict(market="archer knight monk")),
    ("change top of market into monk; discard top of market", "", dict(discards="token")),
    ("choose 1 knight from market; change it into monk; take it", "", dict(hand0="archer monk knight")),
    ("choose 1 token from market as chip; flip it; set pot to cost of chip", "", dict(pot=7)),
    ("flip top of market; set pot to cost of it", "", dict(pot=7)),
    ("choose side of top of market; set pot to cost of it", "tail", dict(pot=7)),
    ("show 1 from my hand; set pot to cost of it", "monk", dict(pot=2, hand0="archer monk")),
    ("look at top 3 of stash; take 2 from them", "archer,monk", dict(hand0="archer monk archer monk", stash="knight")),
    ("look at top 2 of stash; take 2 from them", "", dict(hand0="archer monk knight monk")),
    # it, them and names
    ("draw 2 from stash; discard it", "", dict(discards="monk")),
    ("draw 2 from stash; discard them", "", dict(discards="knight monk")),
    ("draw 2 from stash as pair; draw 1 from stash; discard pair", "", dict(discards="knight monk")),
    ("draw 1 from stash as prize; draw 1 from stash; discard prize", "", dict(discards="knight")),
    ("draw 1 from box; discard it; set pot to 1 + cost of it", "", dict(pot=1, discards="")),
    ("draw 1 from stash; play it", "knight", dict(hand0="archer monk", discards="knight")),
    # Counters
    ("gain 2 coins", "", dict(coins=[5, 3, 3])),
    ("gain 9 life; lose 9 coins; lose 2 debt", "", dict(life=[8, 5, 5], coins=[0, 3, 3], debt=[-2, 0, 0])),
    ("raise life by 2; lower next player's life by 2", "", dict(life=[7, 3, 5])),
    ("gain 0.5 coins; gain 0.25 coins", "", dict(coins=[3.75, 3, 3])),
    ("lose all coins", "", dict(coins=[0, 3, 3])),
    ("pay 3 coins; gain 1 life", "", dict(coins=[0, 3, 3], life=[6, 5, 5])),
    ("gain 1 pot; pay 4 coins; gain 1 life", "", dict(coins=[3, 3, 3], life=[5, 5, 5], pot=1)),
    ("pay 2 coins; pay 2 coins; gain 1 life", "", dict(coins=[1, 3, 3], life=[5, 5, 5])),
    ("take 5 coins from next player", "", dict(coins=[6, 0, 3])),
    ("lose 2 coins; take all coins from next player", "", dict(coins=[4, 0, 3])),
    ("give 1 coin to previous player", "", dict(coins=[2, 3, 4])),
    ("each opponent gives 1 coin to me", "", dict(coins=[5, 2, 2])),
    ("set trump to suit of top of market; discard market where suit = trump", "", dict(discards="token")),
    ("set leader to next player; leader gains 1 coin", "", dict(coins=[3, 4, 3])),
    ("leader gains 1 coin; leader draws 1 from stash", "", dict(coins=[3, 3, 3], stash="archer monk knight")),
    ("give 1 from my table to leader", "knight", dict(table0="knight")),
    ("choose 1 from market; it gains 2 damage", "knight", dict(damage=[2])),
    ("choose 1 from market; it gains 2 damage; discard it", "knight", dict(damage=[])),
    ("top of market gains 3 damage; move 1 damage from top of market to top of my table", "", dict(damage=[1, 2])),
    ("gain reward of bottom of market", "", dict(coins=[5, 3, 3], life=[6, 5, 5])),
    ("pay reward of bottom of market", "", dict(coins=[1, 3, 3], life=[4, 5, 5])),
    # Choices
    ("choose opponent; target loses 1 life", "3", dict(life=[5, 5, 4])),
    ("choose opponent; target discards 1 from their table", "", dict(table1="")),
    ("choose player where coins > 3; gain 1 life", "", dict(life=[5, 5, 5])),
    ("target 1 from opponents' table; discard it", "", dict(table1="")),
    ("choose suit; discard market where suit = choice", "green", dict(discards="token")),
    ("choose name where name != archer; discard all choice from market", "knight", dict(discards="knight")),
    ("choose cost from my hand; set pot to choice", "2", dict(pot=2)),
    ("choose number from 1 to 5; gain choice coins", "4", dict(coins=[7, 3, 3])),
    ("roll 1; gain choice coins", "", dict(coins=[4, 3, 3])),
    ("choose opponent; guess name; target is out if target's hand has choice", "2,knight", dict(out=[1])),
    ("choose opponent; guess name; target is out if target's hand has choice", "2,monk", dict(out=[])),
    ("either: gain 1 coin; gain 1 life", "life", dict(life=[6, 5, 5], coins=[3, 3, 3])),
    ("first: pay 9 coins; draw 1 from box; gain 1 life; gain 1 pot", "", dict(life=[6, 5, 5], pot=0)),
    ("first: fill my hand to 2; gain 1 pot", "", dict(pot=1)),
    ("may gain 1 coin", "coin", dict(coins=[4, 3, 3])),
    ("may discard pot; gain 1 coin", "discard", dict(hand0="archer monk")),
    ("next player may gain 1 coin", "coin", dict(coins=[3, 4, 3])),
    ("together: discard 1", "monk,knight,monk", dict(discards="monk knight monk")),
    # Flow
    ("if coins > 3: gain 1 pot; else if coins = 3: gain 2 pot; else: gain 4 pot", "", dict(pot=2)),
    ("if coins > 3: gain 1 pot; gain 2 pot", "", dict(pot=0)),
    ("gain 1 pot if coins > 3; gain 2 pot", "", dict(pot=2)),
    ("repeat 3: gain 2 pot", "", dict(pot=6)),
    ("until pot >= 5: gain 2 pot", "", dict(pot=6)),
    ("while pot < 3: gain 2 pot", "", dict(pot=4)),
    ("repeat: gain 1 pot; stop if pot = 3", "", dict(pot=3)),
    ("gain 1 pot; stop if pot = 1; gain 1 pot", "", dict(pot=1)),
    ("each player: gain 1 pot; gain pot coins", "", dict(coins=[4, 5, 6])),
    ("each opponent: move 1 at random from their hand to my hand", "", dict(hand0="archer monk knight monk")),
    ("each opponent: lose 1 life", "", dict(life=[5, 4, 4])),
    ("each player where table is empty: gain 1 coin", "", dict(coins=[3, 3, 4])),
    ("each player by 0 - count of table: gain 1 pot; gain pot coins", "", dict(coins=[5, 6, 4])),
    ("each card in market: gain cost pot", "", dict(pot=9)),
    ("each opponent gains 1 coin if count of hand > 1", "", dict(coins=[3, 3, 4])),
    ("each opponent gains 1 coin if their table is empty", "", dict(coins=[3, 3, 4])),
    ("each opponent gains 1 coin if count of my hand > 1", "", dict(coins=[3, 4, 4])),
    ("each player gains 1 pot if pot = 0", "", dict(pot=3)),
    ("each opponent is out if table is empty", "", dict(out=[2])),
    ("choose opponent; target is out if table is empty", "3", dict(out=[2])),
    ("previous player goes next", "", dict(turn=2)),
    ("another turn", "", dict(turn=0)),
    ("another turn if coins > 3", "", dict(turn=1)),
    ("skip", "", dict(turn=2)),
    ("reverse", "", dict(turn=2)),
    ("end turn if coins = 3; gain 1 pot", "", dict(pot=0, turn=1)),
    ("gain 1 coin; end game", "", dict(won=[0])),
    ("win", "", dict(won=[0])),
    ("next player wins", "", dict(won=[1])),
    ("nobody wins", "", dict(won=[], asked=-1)),
    ("players where coins > 9 win; gain 1 pot", "", dict(pot=1, turn=1)),
    ("opponents are out", "", dict(won=[0])),
    ("out; discard my hand", "", dict(out=[0], hand0="", turn=1)),
    ("each player where table is not empty: out", "", dict(won=[2])),
    ("each opponent: gain 1 coin; next player is out if pot = 0; gain 1 pot", "", dict(coins=[3, 4, 3])),
    ("next player is out; back in", "", dict(out=[], turn=1)),
]  # fmt: skip


def in_a_cell(steps):
    sheet = io.StringIO()
    csv.writer(sheet).writerows([("name", "count", "do"), ("Spell", 1, steps)])
    rules = ZONES.replace("cards: cards", "cards: 'cards, spells'").replace("  market:\n", "  market:\n  spent:\n")
    rules += f"turn: [{WAIT}, may play 1 to spent]"
    return Trial(rules, CARDS, game="  spells:\n", files={"spells.csv": sheet.getvalue()})


def settled(scene, answers):
    """A player whose one option hangs on a secret is asked all the same; that answer needn't be listed."""
    for word in filter(None, answers.split(",")):
        scene.answer(word)
    while scene["options"] == 1:
        scene.state.apply(scene.state.legal()[0])
    return scene


@pytest.mark.parametrize("printed", [False, True], ids=["in the rules", "in a cell"])
@pytest.mark.parametrize(("steps", "answers", "expected"), LINES, ids=[row[0] for row in LINES])
def test_a_line_does_what_it_says(steps, answers, expected, printed):
    trial = in_a_cell(steps) if printed else in_turn(json.dumps(steps))
    scene = Scene(trial, hand0="archer monk spell").answer("go,spell") if printed else Scene(trial).answer("go")
    if scene["options"] > 1 or "," in answers:
        scene.answer(answers if scene["turn"] == 0 else "")
    settled(scene, "").shows(**expected)
    assert trial.explained("en") != trial.explained("ko")


MAPPINGS = [
    ("{move: 1, from: stash, to: my table}", "", dict(table0="knight knight")),
    ("{draw: 2, from: stash}", "", dict(stash="archer")),
    ("{discard: all, from: market, where: cost > 1}", "", dict(market="archer")),
    ("[{take: 1, from: stash, as: prize}, draw 1, discard prize]", "", dict(discards="knight")),
    ("{gain: 2 coins, if: pot = 1, else: gain 1 life}", "", dict(coins=[3, 3, 3], life=[6, 5, 5])),
    ("{raise: life, by: 2}", "", dict(life=[7, 5, 5])),
    ("{set: pot, to: 4}", "", dict(pot=4)),
    ("{if: pot = 0, do: [gain 1 pot, gain 1 pot]}", "", dict(pot=2)),
    ("{repeat: 2, do: gain 1 pot}", "", dict(pot=2)),
    ("{each: opponent, do: lose 1 life}", "", dict(life=[5, 4, 4])),
    ("{text: Get rich., do: [gain 1 coin, gain 1 coin]}", "", dict(coins=[5, 3, 3])),
    ("[choose opponent, {target: [lose 1 life, gain 1 coin]}]", "3", dict(life=[5, 5, 4], coins=[3, 3, 4])),
    ("{either: [{name: Rest, if: pot = 0, do: gain 1 life}, gain 1 pot]}", "rest", dict(life=[6, 5, 5])),
    ("{either: [{name: Rest, if: pot = 1, do: gain 1 life}, gain 1 pot]}", "", dict(pot=1)),
    ("{either: [[pay 1, pay 9 coins, win], gain 1 pot]}", "", dict(pot=1, hand0="archer monk")),
    ("{either: [[pay 2 coins, draw 1 from box], gain 1 pot]}", "", dict(pot=1)),
    ("[{repeat: [{either: [gain 1 pot, stop]}]}, gain 1 coin]", "pot,pot,stop", dict(pot=2, coins=[4, 3, 3])),
    ("[draw 1 from stash, {repeat 2: [draw 1 from stash]}, discard it]", "", dict(discards="knight")),
    ("[draw 1 from stash, {each card in market: [gain 1 pot]}, discard it]", "", dict(discards="knight")),
    ("[{if pot = 0: [choose player where coins > 9, gain 1 pot]}, gain 2 pot]", "", dict(pot=2)),
    ("[out if pot = 0, gain 1 pot]", "", dict(out=[0], pot=0, turn=1)),
    ("{until pot = 9: [out if pot = 1, gain 1 pot]}", "", dict(out=[0], pot=1, turn=1)),
]  # fmt: skip


@pytest.mark.parametrize(("steps", "answers", "expected"), MAPPINGS, ids=[row[0] for row in MAPPINGS])
def test_a_mapping_does_what_it_says(steps, answers, expected):
    settled(Scene(in_turn(steps)).answer("go"), answers).shows(**expected)


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("gain 1 pot; gain 2 pot", dict(pot=3)),
        ("1. gain 1 pot\n2. gain 2 pot", dict(pot=3)),
        ("if pot = 1:\n  gain 1 pot\n  gain 2 pot\nelse:\n  gain 4 pot\ngain 8 pot", dict(pot=12)),
        ("if pot = 1: gain 1 pot\n  gain 2 pot\ngain 4 pot", dict(pot=4)),
        ("each opponent:\n  repeat 2:\n    lose 1 life\n  gain 1 coin", dict(life=[5, 3, 3], coins=[3, 4, 4])),
        ("gain 1 pot; stop; gain 1 pot", dict(pot=1)),
    ],
)
def test_a_cell_takes_steps_by_lines_and_indents(cell, expected):
    Scene(in_a_cell(cell), hand0="spell").answer("go,spell").shows(**expected)


EFFECTS = """
effects:
  steal: {with: {cards: 1}, target: opponent, do: "take {cards} from target's hand"}
  try: [gain 1 pot, stop if pot > 0, gain 10 pot]
  buy: [pay 4 coins, gain 1 life]
"""


@pytest.mark.parametrize(
    ("steps", "answers", "expected"),
    [
        ("steal", "3", dict(hand2="monk")),
        ("steal 2", "3", dict(hand2="")),
        ("steal 2 if pot = 1", "", dict(hand2="monk monk", turn=1)),
        ("{effect: steal, cards: 2}", "3", dict(hand2="")),
        ("{steal: {cards: 2}}", "3", dict(hand2="")),
        ("[try, gain 2 pot]", "", dict(pot=3)),
        ("{repeat 3: [try]}", "", dict(pot=3)),
        ("[{either: [[try, gain 2 pot], win]}, gain 4 pot]", "pot", dict(pot=7)),
        ("[buy, gain 1 pot]", "", dict(life=[5, 5, 5], coins=[3, 3, 3], pot=1)),
    ],
)
def test_an_effect_is_a_step(steps, answers, expected):
    Scene(in_turn(steps, EFFECTS)).answer("go").answer(answers).shows(**expected)


@pytest.mark.parametrize(
    ("steps", "laid", "answers", "expected"),
    [
        ("play 1", dict(hand0="spell monk"), "spell", dict(pot=1, discards="spell")),
        ("play 2", dict(hand0="spell spell monk"), "spell,spell", dict(pot=2, hand0="monk")),
        ("play all", dict(hand0="spell spell monk"), "spell,spell,monk", dict(pot=2, hand0="")),
        ("play my hand to my table", dict(hand0="spell spell"), "", dict(pot=2, table0="knight spell spell")),
        ("play 2 from stash", dict(stash="spell spell"), "", dict(pot=2, discards="spell spell")),
        ("play top of stash to box", dict(stash="spell"), "", dict(pot=1, box="spell")),
        ("play top 2 of stash to box", dict(stash="spell spell"), "", dict(pot=2, box="spell spell")),
        ("[draw 2 from stash, play them]", dict(stash="spell spell"), "", dict(pot=2, hand0="archer monk")),
        ("[move 1 from stash to my table, play it]", dict(stash="spell"), "", dict(pot=1, table0="knight spell")),
        ("use 1 from my table", dict(table0="spell knight"), "", dict(pot=1, table0="spell knight")),
        ("use 3 from my table", dict(table0="spell knight spell"), "", dict(pot=2)),
        ("use all from my table", dict(table0="spell knight spell"), "", dict(pot=2)),
    ],
)
def test_each_card_that_is_played_does_its_effect_once(steps, laid, answers, expected):
    trial = in_turn(steps, cards="- {name: Spell, count: 3, do: gain 1 pot}")
    settled(Scene(trial, **laid).answer("go"), answers).shows(**expected)


def test_a_draw_goes_on_through_a_refill():
    scene = Scene(in_turn("[move deck to box, discard my table, draw 2]")).answer("go")
    scene.shows(hand0="archer monk knight", discards="")


def test_a_card_may_finish_its_effect_after_putting_its_player_out():
    Scene(on_card("do: [out, next player gains 1 coin]"), hand0="spell").answer("go,spell").shows(
        out=[0], coins=[3, 4, 3], turn=1
    )
