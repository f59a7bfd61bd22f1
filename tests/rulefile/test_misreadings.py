"""Lines that could be played otherwise than they read."""

import pytest

from tests.rulefile.tables import Scene, Trial, in_turn, options

TWO_DECKS = """
    zones:
      deck: {cards: cards, refill: discards}
      hand:
      discards:
      chest: {cards: gems, seen_by: nobody%s}
      spent:
      vault: {per: player}
    turn: [draw 1, move 1 from chest to my vault, %s, end game]
    score: count of my vault
"""


def two_decks(step, refill=", refill: spent"):
    return Trial(TWO_DECKS % (refill, step), game="  gems:\n", files={"gems.yaml": "- {name: Ruby, count: 5}"})


def pile(state, name):
    return next(one.cards for one in state.piles() if one.name.get("en") == name)


@pytest.mark.parametrize("step", ["discard my vault", "내 vault에서 1장을 버립니다", "play 1 from my vault"])
def test_a_card_is_discarded_to_the_pile_of_its_own_deck(step):
    trial = two_decks(step)
    state = trial.played()
    assert (pile(state, "spent"), pile(state, "discard pile")) == (["gems/ruby"], [])
    assert "from which its own deck is formed anew" in trial.explained()
    assert not [told for told in trial.told() if "shuffled into" in told]


@pytest.mark.parametrize(("step", "refill"), [("discard my vault", ""), ("discard my vault and my hand", None)])
def test_a_discard_that_would_be_shuffled_into_another_deck_is_told(step, refill):
    trial = two_decks(step) if refill is None else two_decks(step, refill)
    assert "'Ruby' is discarded here to the discard pile, and so will be shuffled into the deck" in str(trial.told())


@pytest.mark.parametrize(
    ("step", "place"), [("move my vault to spent", "the spent"), ("discard my vault to discards", "the discard pile")]
)
def test_a_place_that_discarding_would_not_imply_is_printed(step, place):
    assert f"in your vault onto {place}" in two_decks(step).explained().replace("from your vault", "in your vault")


@pytest.mark.parametrize("step", ["모든 상대에게서 카드 1장씩 가져옵니다", "각 상대의 손패에서 1장씩 가져옵니다"])
def test_one_from_every_opponent_is_not_one_in_all(step):
    (told,) = in_turn(step).told("error", "ko")
    mend = told.split("'")[3]
    rules = "zones: {deck: {cards: cards}, hand: }\nsetup: [deal 2]\nscore: count of hand\n"
    state = Trial(f"{rules}turn: [상대마다: [{mend}], end game]").played(3)
    assert state.scores() == [4, 1, 1]


ROLES = """
    zones: {deck: {cards: cards}}
    counters: {life: 1, side: 0, coins: 0}
    setup: [{each player: [set side to total side of players + 1]}]
    turn: [next player loses 1 life]
    always:
      - when: loses life
        if: that player's life = 0
        do:
          - current player gains 5 coins if that player's side = 2
          - that player is out
          - if that player's side = 2:
              - %s
    score: coins
"""


@pytest.mark.parametrize(
    ("step", "winners", "told"),
    [
        ("players where side < 3 win", (0,), "A player who is out doesn't win"),
        ("players where side < 3 win, even if out", (0, 1), "those who are out too"),
        ("side가 3 미만인 플레이어는 탈락했어도 승리합니다", (0, 1), "those who are out too"),
        ("everyone wins", (0, 1, 2), "everyone wins"),
    ],
)
def test_a_team_wins_with_or_without_those_who_are_out(step, winners, told):
    trial = Trial(ROLES % step)
    assert trial.played(3).winners() == winners
    assert told in trial.explained()


def test_that_player_is_still_the_one_of_the_event_and_the_end_tells_no_half_truth():
    trial = Trial(ROLES % "players where side < 3 win")
    assert trial.played(3).scores() == [5, 0, 0]
    assert "side" not in trial.explained().partition("The end of the game")[2]


def test_even_if_out_is_refused_where_it_would_do_nothing():
    assert "even if out" in in_turn("next player wins even if out").told("error")[0]


@pytest.mark.parametrize(
    ("step", "mend"),
    [
        ("gain 1 coin if my coins is higher than my opponent", "every opponent's coins"),
        ("내 손패의 장수가 상대보다 많으면 coins 1을 얻습니다", "every opponent's coins"),
        ("내 table의 Monk 또는 Archer 카드 1장마다 coins 1개를 받습니다", "Count each kind"),
        ("move 1 monk from top of deck to my table", "only the top card"),
        ("상대 한 명을 골라 손패에서 1장을 가져옵니다", "your own hand"),
        ("상대 한 명을 골라 손패를 봅니다", "your own hand"),
    ],
)
def test_a_line_that_would_be_played_otherwise_than_it_reads_is_refused(step, mend):
    (told,) = in_turn(step).told("error")
    assert mend in told


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("gain 1 coin for each card in my table and hand", dict(coins=[6, 3, 3])),
        ("discard all cards from next player's table and hand", dict(table1="", hand1="", hand0="archer monk")),
        ("왼쪽 사람에게 카드 1장을 받습니다", dict(hand0="archer monk knight", hand1="")),
    ],
)
def test_an_owner_and_a_direction_are_read_as_meant(step, expected):
    Scene(in_turn(step)).answer("go").shows(**expected)


DUEL = """
    zones:
      deck: {cards: cards where name != Bomb}
      bombs: {cards: Bomb}
      hand:
      west: {per: player}
      east: {per: player}
    setup: [deal 2, deal 1 to west]
    turn: [%s, end game]
    score: count of hand
"""
DUELLING = "[{name: Ant, count: 8}, {name: Bee}, {name: Bomb}]"


def duel(step):
    return Trial(DUEL % step, DUELLING, players=(2, 2))


def test_their_is_the_opponent_who_was_just_named():
    assert duel("return 1 card from opponent's west to their hand").played().scores() == [2, 3]


def test_a_card_is_not_taken_for_the_zone_of_its_plural():
    assert "'from'" in duel("shuffle Bomb into the deck").told("error")[0]


def test_a_search_of_a_face_down_pile_is_not_printed_as_its_top():
    told = duel("move 1 Ant from deck to my east").explained()
    assert "1 Ant from the deck" in told
    assert "from the top down for those that fit" in told


def test_plays_to_two_places_are_told_apart():
    state = duel("{either: [play 1 to my west where Ant, play 1 to my east where Ant]}").deal()
    assert options(state) == ["Play to your west: Ant", "Play to your east: Ant"]


def test_a_lasting_effect_takes_one_zone():
    trial = Trial(DUEL % "draw 1", DUELLING.replace("Bee", "Bee, while: [west, east], scores: 1"), players=(2, 2))
    assert "takes one zone" in trial.told("error")[0]
