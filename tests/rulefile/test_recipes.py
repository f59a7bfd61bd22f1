"""The recipes of docs/rules.md, each as a whole game that gives no warning and keeps the promises of a state."""

import pytest

from tests.rulefile.tables import Trial, answer, options

SUITED = "".join(
    f"- {{id: {suit}{rank}, name: {suit} {rank}, suit: {suit}, rank: {rank}}}\n"
    for suit in ("red", "blue")
    for rank in range(1, 7)
)
BASIC = "zones: {deck: {cards: cards, refill: discards}, hand: , discards: %s}\n"

GAMES = {
    "tricks": (
        BASIC % ", trick: {per: player}, won: {per: player}"
        + """
counters: {led: {per: game, holds: suit, resets: round}}
setup: deal 4
turn:
  - first: [play 1 to trick where suit = led, play 1 to trick]
  - set led to suit of card in my trick if led = none
round:
  - turns
  - each (only player with highest rank of card in trick): [move all tricks to won, go next]
  - discard all tricks
end: any hand is empty
score: count of won
""",
        SUITED,
    ),
    "bids": (
        BASIC % ""
        + """
counters: {coins: 5, bid: 0, points: 0}
round:
  - together: [choose number from 0 to coins, set bid to choice]
  - each (only player with highest bid): [pay bid coins, draw 1, gain rank of it points]
end: round = 3
score: points
""",
        SUITED,
    ),
    "draft": (
        BASIC % ", table: {per: player}"
        + """
round:
  - move all hands and all tables and discards to deck
  - shuffle deck
  - deal 3
  - until any hand is empty: [{together: move 1 from hand to table}, pass hands left]
end: round = 2
score: total rank of my table
""",
        SUITED,
    ),
    "market": (
        """
zones:
  deck: {per: player, cards: cards where cost < 2, refill: discards}
  hand:
  discards: {per: player}
  supply: {seen_by: nobody, cards: cards where cost > 1}
  market:
counters: {coins: {resets: turn}, actions: 0}
setup: [each player draws 2, fill market to 2 from supply]
turn:
  - set actions to 2
  - until actions = 0:
      - either: [play 1, draw 1, pass]
      - lose 1 actions
  - repeat:
      - either:
          - [take 1 from market to discards where cost <= my coins, lose cost of it coins, fill market to 2 from supply]
          - stop
  - discard my hand
  - draw 2
end: [market is empty, round > 8]
score: total cost of (my deck and my hand and my discards)
""",
        "- {name: Copper, count: 12, cost: 0, do: gain 1 coin}\n- {name: Gold, count: 4, cost: 2, do: gain 3 coins}\n"
        "- {name: Land, count: 4, cost: 3}\n- {name: Hut, count: 9, cost: 1}",
    ),
    "luck": (
        BASIC % ", row: , won: {per: player}"
        + """
turn:
  - repeat:
      - draw 1 to row
      - if pairs of rank of row > 0: [discard row, end turn]
      - may stop
  - move row to won
end: round > 4
score: count of won
""",
        SUITED,
    ),
    "guess": (
        BASIC % ""
        + """
counters: {safe: {resets: my turn}}
setup: deal 1
turn: [draw 1, play 1]
end: round > 5
score: count of hand
""",
        """
- {name: Guard, count: 5, target: opponent where safe = 0, do: [guess name, target is out if target's hand has choice]}
- {name: Maid, count: 2, do: set safe to 1}
- {name: Spy, count: 2, target: opponent, do: look at target's hand}
- {name: King, count: 2, target: opponent, do: swap my hand with target's hand}
- {name: Seer, count: 2, do: [take 1 chosen from deck, shuffle deck, discard 1]}
- {name: Wall, count: 2, when: targeted, while: hand, do: [pay this card, cancel, draw 1]}
""",
    ),
    "creatures": (
        BASIC % ", table: {per: player}"
        + """
counters: {damage: {per: card}}
always: [{when: gains damage, if: damage of it >= health of it, do: discard it}]
turn:
  - draw 1 to my table
  - target 1 from opponents' table
  - it gains 1 damage
end: round > 4
score: count of table
""",
        "- {name: Rat, count: 6, health: 1}\n- {name: Ox, count: 6, health: 2}",
    ),
    "events": (
        """
zones:
  deck: {cards: "plain, fancy", refill: discards}
  hand:
  discards:
  events: {cards: [feast, famine], seen_by: nobody}
  event:
terms: {hand_limit: 2}
round: [move event to box, move 1 from events to event, turns]
turn: [fill my hand to hand_limit, may discard 1]
end: events is empty
score: count of hand
""",
        """
- {name: Plain, count: 6}
- {name: Fancy, count: 6}
- {name: Feast, count: 2, while: event, do: raise hand_limit by 1}
- {name: Famine, count: 2, while: event, do: lower hand_limit by 1}
""",
    ),
    "deals": (
        BASIC % ""
        + """
counters: {points: 0}
round:
  - move all hands and discards to deck
  - shuffle deck
  - deal 2
  - turns until any hand is empty
  - each player: gain total rank of hand points
turn: play 1
end: any player where points > 9
score: 0 - points
""",
        SUITED,
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_recipe_is_clean_and_conforms(name):
    trial = Trial(*GAMES[name])
    assert (trial.told(), trial.breaches()) == ([], [])
    assert trial.played(3).winners()


def staged(name, players=2, **hands):
    stage = Trial(*GAMES[name]).stage(players)
    for place, cards in hands.items():
        stage.put(place[:-1], *cards.split(), seat=int(place[-1]))
    return stage


def test_suit_is_followed_and_the_winner_leads():
    stage = staged("tricks", hand0="red2 blue1", hand1="red5 blue6")
    stage.begin_round()
    stage.play("red2")
    assert len(options(stage.state)) == 1
    stage.play("red5")
    assert (sorted(stage.cards("won", 1)), stage.state.to_move) == (["red2", "red5"], 1)


def test_a_sealed_bid_shows_only_once_all_have_bid():
    stage = staged("bids", deck0="red4")
    stage.begin_round()
    stage.play(3)
    assert (stage.count("bid"), stage.state.to_move) == (0, 1)
    stage.play(2)
    assert (stage.count("coins"), stage.count("points"), stage.count("coins", 1)) == (2, 4, 5)


def test_a_market_sells_what_can_be_paid_for():
    stage = Trial(*GAMES["market"]).stage()
    stage.put("hand", "copper", "copper")
    stage.put("market", "gold", "gold")
    stage.begin()
    answer(stage.state, "copper", "copper", "gold")
    assert (stage.count("coins"), stage.cards("discards")[-1], len(stage.cards("market"))) == (0, "gold", 2)


def test_a_pair_loses_the_row():
    stage = staged("luck", deck0="red1 blue1")
    stage.begin()
    stage.state.apply(stage.state.legal()[-1])
    assert (stage.cards("discards"), stage.cards("won"), stage.state.player) == (["blue1", "red1"], [], 1)


def test_protection_lasts_until_its_players_turn():
    stage = staged("guess", 3, hand0="maid", hand1="guard", hand2="maid")
    stage.begin()
    stage.play("maid")
    stage.play("guard")
    assert (stage.moves(0), len(stage.moves(2))) == ([], 1)


def test_a_creature_dies_of_enough_damage():
    stage = staged("creatures", table1="rat ox", deck0="ox")
    stage.begin()
    stage.play("rat")
    assert (stage.cards("discards"), stage.cards("table", 1)[0]) == (["rat"], "ox")


def test_an_event_holds_for_its_round():
    stage = staged("events", events0="feast")
    stage.begin_round()
    assert len(stage.cards("hand")) == 3
