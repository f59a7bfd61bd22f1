"""Games of kinds that no starter is, in the words that a newcomer would use."""

import pytest

from tests.rulefile.tables import Trial, answer, in_turn

RANKS = "".join(f"- {{name: R{rank}, count: 4, rank: {rank}}}\n" for rank in range(1, 7))


def staged(rules, cards=RANKS, players=3, **laid):
    """`hand1="r2 r3"` puts those cards into the second player's hand."""
    trial = Trial(rules, cards, players=(players, players))
    assert not trial.told()
    stage = trial.stage(players)
    for name, held in laid.items():
        stage.put(name.rstrip("012"), *held.split(), seat=int(name[-1]) if name[-1].isdigit() else 0)
    stage.begin()
    return stage


REFUSING = """
zones:
  deck: {cards: cards}
  offer:
  pile: {per: player}
counters:
  chips: 3
  pot: {per: game}
setup: [draw 1 to offer]
turn:
  - either:
      - [pay 1 chip, gain 1 pot]
      - [take offer to my pile, gain pot chips, set pot to 0, draw 1 to offer, another turn]
end: offer is empty
terms:
  penalty: total rank of my pile where count of my pile(rank = rank of it - 1) = 0
score: chips - penalty
"""


def test_a_run_costs_only_its_lowest_card():
    stage = staged(REFUSING, offer="r4", pile0="r2 r3 r5", pile1="r6")
    assert list(stage.state.scores()) == [3 - 7, 3 - 6, 3]
    answer(stage.state, "pay", "pay", "pay", "take")
    assert list(stage.state.scores()) == [5 - 2, 2 - 6, 2]


ASKING = """
zones:
  deck: {cards: cards}
  hand:
  books: {per: player}
setup: [deal 4]
turn:
  - choose opponent
  - choose rank from my hand
  - if target's hand has choice:
      - target gives all to me where rank = choice
      - another turn
  - else: draw 1
  - each card in my hand:
      - if count of my hand(rank = rank of it) = 4: move all from my hand to books where rank = rank of it
end: deck is empty or any hand is empty
score: count of my books
"""


def test_asking_for_a_rank_makes_a_book_of_that_rank_only():
    stage = staged(ASKING, hand0="r1 r1 r2 r3", hand1="r1 r1 r4", hand2="r5", deck="r6 r6")
    answer(stage.state, "seat 2", "1")
    assert (stage.cards("books", 0), stage.cards("hand", 0), stage.state.player) == (["r1"] * 4, ["r2", "r3"], 0)
    answer(stage.state, "seat 2", "2")
    assert (stage.cards("hand", 0), stage.state.player) == (["r2", "r3", "r6"], 1)


def test_a_field_is_not_compared_with_itself():
    assert "with its own" in in_turn("discard all where cost = cost of it").told("error")[0]


FIBBING = """
zones:
  deck: {cards: cards}
  hand:
  claim: {seen_by: nobody}
  pile: {seen_by: nobody}
counters:
  due: {per: game, starts: 1}
setup: [deal all]
turn:
  - put 1 from my hand to claim
  - put up to 3 from my hand to claim
  - each opponent:
      - may:
          - show claim
          - if rank of every card in claim = due: take claim and pile
          - else: current player takes claim and pile
          - stop
  - move claim to pile
  - raise due by 1
  - set due to 1 if due > 6
  - win if my hand is empty
"""


@pytest.mark.parametrize(("second", "sizes"), [("R1", [1, 4, 2]), ("R2", [3, 2, 2])])
def test_the_first_challenge_is_the_only_one_and_the_turn_goes_on(second, sizes):
    stage = staged(FIBBING, hand0="r1 r1 r2", hand1="r3 r4", hand2="r5 r6")
    answer(stage.state, "R1", second, "no more", "show")
    assert [len(stage.cards("hand", seat)) for seat in range(3)] == sizes
    assert (stage.count("due"), stage.state.player) == (2, 1)
