"""Amounts and conditions, each worked out in the position `LAID`."""

import json

import pytest

from tests.rulefile.tables import Scene, in_turn

TERMS = """
terms:
  wealth: coins + total cost of table
  dear: cost > 2
  rank: [if count of table = 0: 1, if total cost of table = 1: 2, else: 3]
"""
RULES = "rules: {bonus: [1, 3, 6], size: {2: 7, 3: 6}, half: 0.5}\n"

AMOUNTS = {
    "count of my hand": 2, "count of hand of next player": 1, "count of opponents' tables": 1, "count of all hands": 5,
    "count of (my hand and my table)": 3, "count of market(suit = red) + 1": 3, "count of archers of market": 1,
    "count of players where count of hand > 1": 2, "count of opponents": 2, "seats": 3, "round": 1,
    "total cost of market": 9, "highest cost of market": 5, "lowest cost of market": 1, "highest cost of box": 0,
    "lowest coins of players": 3, "highest coins of all players": 3, "highest of (2, coins)": 3,
    "cost of top of market": 5, "cost of bottom of market": 1, "cost of card in my table": 3, "cost of top of box": 0,
    "reward.coins of bottom of market": 2, "total needs of bottom of market": 2, "leader's coins": 0,
    "count of leader's hand": 0, "different suit of market": 2, "pairs of suit of market": 1,
    "triples of suit of (market and my table)": 1, "fours of suit of market": 0, "most alike suit of market": 2,
    "sets of suit of (market and my hand)": 1, "longest run of cost of (market and my hand)": 3,
    "2 + 3 * 4": 14, "(2 + 3) * 4": 20, "10 - 3 - 2": 5, "7 / 2": 3, "coins / 2": 1, "coins / 0": 0, "-coins": -3,
    "(0 - coins) / 2": -2, "coins * half": 1.5, "(coins = 3) + (coins = 4)": 1, "2 * (my hand has monk)": 2,
    "size": 6, "bonus of count of my hand": 3, "bonus of 0": 0, "bonus of 9": 6,
    "wealth": 6, "next player's wealth": 4, "total wealth of players": 13, "count of market where dear": 2,
    "rank": 3, "next player's rank": 2, "previous player's rank": 1, "count of players with highest score": 3,
    "wealth of only player with highest wealth": 6, "coins of only player with highest coins": 0,
    "coins * 999999999 * 999999999 * coins": 10**9,
}  # fmt: skip

CONDITIONS = {
    "coins = 3": True, "coins != 3": False, "coins < 3": False, "coins <= 3": True, "coins is not 4": True,
    "coins is 1, 2, 3": True, "coins is 2 or more": True, "coins is not 2 or more": False, "coins = 1 or 2": False,
    "coins = 1 or 3": True, "coins = 3 and not life = 3": True, "coins = 1 or life = 5 and pot = 1": False,
    "my hand is empty": False, "box is empty": True, "my hand has archer": True, "my hand has no archer": False,
    "my hand has archer and monk": True, "my hand has archer and knight": False, "my hand has token or monk": True,
    "my hand has knight or token": False, "my hand has 2 cards": True, "my hand has 2 monks": False,
    "previous player's hand has 2 monks": True, "next player has 3 coins": True, "next player has 4 coins": False,
    "my table has knight where cost > 1": True, "my hand has archer where cost > 1": False,
    "it is red": True, "it is knight": True, "it is wild": False, "it is in my hand": False, "it is in market": True,
    "suit of it is blue, green": False, "suit of it = blue or red": True, "owner of it = nobody": True,
    "owner of top of my table = me": True, "top of box is knight": False, "top of box is nothing": True,
    "leader = nobody": True, "current player = first player": True, "me is in opponents": False,
    "any table is empty": True, "every table is empty": False, "any table is not empty": True,
    "every table is not empty": False, "every hand is not empty": True, "any opponent's hand has no monk": True,
    "every opponent's hand has no monk": False, "every opponent's coins = 3": True, "not any hand is empty": True,
    "any player where coins > 9": False, "any player where table is empty": True, "any opponent has 3 coins": True,
    "every player where table is empty": False, "every player where coins = 3": True,
    "count of all hands > 4": True, "total cost of all tables = 4": True, "all tables are empty": False,
}  # fmt: skip


@pytest.mark.parametrize(("amount", "value"), AMOUNTS.items())
def test_an_amount(amount, value):
    trial = in_turn(json.dumps(f"set debt to {amount}"), TERMS, game=RULES)
    Scene(trial).answer("go").shows(debt=[value, 0, 0])
    assert trial.explained("en") != trial.explained("ko")


@pytest.mark.parametrize(("condition", "holds"), CONDITIONS.items())
def test_a_condition(condition, holds):
    trial = in_turn(json.dumps(["choose 1 knight from market", f"gain 1 debt if {condition}"]))
    Scene(trial).answer("go").shows(debt=[holds, 0, 0])
    assert trial.explained("en") != trial.explained("ko")
