"""Games of kinds that no starter is, in the words that a newcomer would use."""

import pytest

from kitgen.checks.playability import try_table
from kitgen.engine.match import Match
from tests.rulefile.tables import GAME, Trial, answer, in_turn, options

RANKS = "".join(f"- {{name: R{rank}, count: 4, rank: {rank}}}\n" for rank in range(1, 7))


def staged(rules, cards=RANKS, players=3, **laid):
    """`hand1="r2 r3"` puts those cards into the second player's hand."""
    trial = Trial(rules, cards, players=(players, players))
    assert not trial.told()
    stage = trial.stage(players)
    for name, held in laid.items():
        stage.put(name.rstrip("012"), *held.split(), seat=int(name[-1]) if name[-1].isdigit() else 0)
    (stage.begin_round if "\nround:" in rules else stage.begin)()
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


AUCTION = """
zones:
  deck: {cards: cards}
  block:
  won: {per: player}
counters:
  chips: 4
  bid: {resets: round}
  passed: {resets: round}
round:
  - move 1 from deck to block
  - turns until count of players(not passed) = 1
  - each player where not passed: [pay bid chips, take block to won, go first]
turn:
  - end turn if passed
  - either:
      - {name: Raise, do: [choose number from highest bid of players + 1 to my chips, set bid to choice]}
      - {name: Pass, do: set passed to yes}
end: deck is empty
score: 3 * longest run of rank of my won + chips
"""


def test_bids_rise_until_all_but_one_have_passed():
    stage = staged(AUCTION, deck="r1 r2")
    answer(stage.state, "Raise: 1", "Pass", "Raise: 3")
    assert options(stage.state) == ["Raise: 4", "Pass"]
    answer(stage.state, "Pass")
    assert (stage.cards("won", 2), stage.count("chips", 2), stage.state.to_move) == (["r2"], 1, 2)


CLIMBING = """
zones:
  deck: {cards: cards}
  hand:
  pile:
  discards:
counters:
  size: {per: game}
  last: {per: game, holds: player}
  points:
setup: [deal all]
round:
  - turns until count of players = 1
  - back in
turn:
  - discard pile if last = me or last is out
  - if pile is empty:
      - choose rank from my hand
      - play 1 to pile where rank = choice
      - play any to pile where rank = choice
      - set size to count of pile
      - set last to me
  - else:
      - may:
          - choose rank from my hand where rank > rank of top of pile and count of my hand(rank = rank of it) >= size
          - play size to pile where rank = choice
          - set last to me
  - if my hand is empty: [gain count of opponents points, out]
end: round = 1
score: points
"""


def test_a_pair_is_beaten_only_by_a_higher_pair_and_the_first_out_wins():
    stage = staged(CLIMBING, hand0="r2 r2 r6", hand1="r1 r1 r3 r4 r4", hand2="r5 r5")
    answer(stage.state, "2", "R2", "R2", "no more")
    assert len(options(stage.state)) == 2  # the fours, or nothing
    answer(stage.state, "4", "R4", "R4", "5", "R5", "R5", "6", "Don't")
    assert ([stage.count("points", seat) for seat in range(3)], list(stage.state.winners())) == ([1, 0, 2], [2])


def test_a_score_that_going_out_leaves_unused_is_told():
    rules = "zones: {deck: {cards: cards}, hand: , discards: }\ncounters: {points: 0}\nsetup: [deal 2]\nscore: points\n"
    (told,) = Trial(rules + "turn: [play 1, {if my hand is empty: [gain 1 point, out]}]").told()
    assert told.startswith("rules.yaml:4: ") and "The score never decides" in told


SIEGE = """
zones:
  deck: {cards: cards where type = tool, refill: discards}
  hand:
  discards:
  events: {cards: cards where type = monster, seen_by: nobody}
  field:
counters:
  doom: {per: game}
  damage: {per: card}
setup: [deal 1]
turn:
  - move 1 from events to field
  - draw 1
  - may play 1
  - each monster in field: gain 1 doom
  - everyone loses if doom >= LIMIT
  - everyone wins if events is empty and field is empty
always:
  - {when: gains damage, if: damage of it >= health of it, do: move it to box}
bots: {damage: 1}
"""
BESIEGED = """
- {name: Spear, count: 6, type: tool, do: each card in field gains 1 damage}
- {name: Omen, count: 2, type: tool, do: [gain 3 doom, draw 1]}
- {name: Wolf, count: 5, type: monster, health: 2}
"""


def siege(limit):
    trial = Trial(SIEGE.replace("LIMIT", str(limit)), BESIEGED, players=(1, 3))
    assert not trial.told()
    return trial


def test_a_game_that_all_lose_is_finished():
    project = siege(1).project
    assert try_table(project.game, project.rules, 2).unfinished == 0
    assert not next(Match(project.game, project.rules, ("greedy",) * 2).play(range(1))).winners


def test_bots_keep_clear_of_a_common_loss_and_the_rulebook_tells_of_it():
    trial = siege(7)
    won = {
        bot: [one.winners for one in Match(trial.project.game, trial.project.rules, (bot,) * 2).play(range(20))]
        for bot in ("greedy", "random")
    }
    assert won["greedy"].count((0, 1)) > 15 > 8 > won["random"].count((0, 1))
    assert "everyone loses the game" in trial.explained().partition("everyone wins at once.\n- ")[2]


@pytest.mark.parametrize(
    ("step", "mend"),
    [
        ("destroy top of market", "move it to box"),
        ("remove 4 from deck", "move it to box"),
        ("add 1 to pot", "raise pot by 1"),
        ("reveal top of deck to market", "move 1 from deck to"),
        ("deal 2 damage to top of market", "target gains 2 damage"),
        ("put 2 to 4 cards from my hand to market", "two steps"),
    ],
)
def test_a_phrase_of_other_rulebooks_is_answered_with_ours(step, mend):
    (told,) = in_turn(step).told("error")
    assert mend in told


ROWS = """
    zones: {deck: {cards: cards}, hand: , pick: {per: player}, low_row: , high_row: }
    terms:
      laid: number of card in my pick
    effects:
      lay: {with: {row: low_row}, do: "move my pick to {row}"}
    setup: [deal 1]
    round:
      - together: [move 1 from my hand to my pick]
      - %s:
          - lay
    end: number of cards in low_row > 0
    score: laid
"""


@pytest.mark.parametrize(
    ("head", "rises"),
    [("each player by lowest laid", True), ("laid가 낮은 순서로 각자", True), ("each player by highest laid", False)],
)
def test_cards_are_laid_in_the_order_of_their_numbers(head, rises):
    trial = Trial(ROWS % head, "".join(f"- {{id: n{n}, number: {n}}}\n" for n in range(1, 10)), players=(3, 3))
    for seed in range(5):
        row = trial.played(3, seed).piles()[-3].cards
        assert len(row) == 3
        assert list(row) == sorted(row, reverse=not rises)
    assert ("from the lowest" if rises else "from the highest") in trial.explained()


FOREHEAD = """
    zones: {deck: {cards: cards}, forehead: {per: player, seen_by: %s}}
    round:
      - each player: [draw 1 to my forehead, %s]
      - each player: [may discard my forehead to box]
    end: round = 1
    score: count of my forehead
"""


@pytest.mark.parametrize("step", ["show it to opponents", "그 카드를 상대에게 보여 주기"])
def test_the_mend_for_a_card_that_only_its_owner_cannot_see_works(step):
    (told,) = Trial(FOREHEAD % ("others", step)).told("error")
    assert "show it to opponents" in told
    state = Trial(FOREHEAD % ("nobody", step)).deal(3)
    assert [pile[0] is None for pile in state.known(1)[1:4]] == [False, True, False]


BUST = """
    zones: {deck: {cards: cards}, table: {per: player}}
    terms:
      hard: total value of my table
      %s:
        - if hard <= 11: hard + 10
        - else: hard
    turn: [draw 1 to my table, win if %s > 21]
"""


def test_a_term_with_cases_is_told_once_in_a_game_of_one_language():
    files = {"game.yaml": GAME.format(players=(2, 2)).replace("[en, ko]", "[en]")}
    told = Trial(BUST % ("worth", "worth"), "- {name: Five, value: 5, count: 20}", files=files).explained()
    assert told.count("11 or less") == 1
    assert "your worth is more than 21" in told


def test_a_name_that_is_a_word_of_the_language_is_pointed_at_beside_the_errors():
    trial = Trial(BUST % ("total", "total"), "- {name: Five, value: 5, count: 20}")
    assert trial.told("error")
    assert [line.partition(" is also")[0] for line in trial.told("warning")] == ["rules.yaml:5: 'total'"]


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("{each player where life = 0: [discard my hand, out]}", "- Each player with no life is out.\n"),
        ("out if life = 0", "- If you have no life, you are out.\n"),
        ("{each player where life = 0: [stop if hand is empty, out]}", ""),
    ],
)
def test_the_end_of_the_game_says_what_surely_puts_a_player_out(step, told):
    zones = "zones: {deck: {cards: cards}, hand: , discards: }"
    trial = Trial(f"{zones}\ncounters: {{life: 2}}\nturn: [draw 1, lose 1 life, {step}]")
    assert f"The end of the game\n{told}- If everyone else is out" in trial.explained()


def test_a_card_is_added_to_a_plural_zone_with_one_verb_for_each_player():
    rules = (
        "zones: {deck: {cards: cards}, treasures: {per: player}}\nturn: [each player takes 1 from deck to treasures]"
    )
    assert (
        "Each player adds the top card of the deck to their treasures."
        in Trial(rules + "\nend: deck is empty\nscore: 1").explained()
    )
