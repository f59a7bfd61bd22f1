"""Lines that could be played otherwise than they read."""

import pytest

from tests.rulefile.tables import Scene, Trial, in_turn, on_card, options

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


@pytest.mark.parametrize(
    ("step", "mend"),
    [
        ("look at top 3 of deck and discard 1", "from them"),
        ("카드 더미 맨 위 3장을 보고 1장을 버립니다", "from them"),
        ("[show top 3 of deck, play 1]", "from them"),
        ("[choose opponent, look at target's hand, discard 1]", "from them"),
        ("[look at top 3 of deck, take 1 of them, discard 1]", "from the rest"),
    ],
)
def test_a_pick_after_a_look_must_say_where_it_is_from(step, mend):
    (told,) = in_turn(step).told("error")
    assert f"'{mend}'" in told and "'from my hand'" in told


@pytest.mark.parametrize(
    ("step", "hand", "stash"),
    [
        ("look at top 3 of stash and discard 1 from them", "archer monk", "archer knight"),
        ("stash 맨 위 3장을 보고 그중 1장을 버립니다", "archer monk", "archer knight"),
        ("look at top 3 of stash and discard 1 from my hand", "archer", "archer monk knight"),
        ("stash 맨 위 3장을 보고 내 손패에서 1장을 버립니다", "archer", "archer monk knight"),
        ("[show my hand, discard 1]", "archer", "archer monk knight"),
        ("[show top of stash, discard 1]", "archer", "archer monk knight"),
        ("[look at top 3 of stash, move them to market, discard 1]", "archer", ""),
    ],
)
def test_a_pick_after_a_look_is_played_as_it_says(step, hand, stash):
    Scene(in_turn(step)).answer("go,monk").shows(hand0=hand, stash=stash)


def test_whoever_was_looked_at_still_discards_from_their_hand():
    step = "[choose opponent, look at target's hand, target discards 1]"
    assert "That opponent discards 1 card from their hand" in in_turn(step).explained()


@pytest.mark.parametrize("step", ["pay 1 Coin", "pay 2 Coins", "give 1 Coin to next player"])
def test_a_counter_that_is_spelt_as_a_card_is_refused(step):
    (told,) = in_turn(step).told("error")
    assert "could be the card or the counter" in told


@pytest.mark.parametrize(
    ("step", "card"),
    [
        ("pay 1 coin", False),
        ('pay 1 "동전"', True),
        ("동전 1개를 치릅니다", False),
        ("동전 1장을 치릅니다", True),
        ("동전 1장을 버립니다", True),
        ("동전을 한 장 버립니다", True),
        ("손패에서 동전 카드 1장을 버립니다", True),
    ],
)
def test_a_card_and_a_counter_of_one_name_are_told_apart(step, card):
    scene = Scene(in_turn(step, cards="- {id: money, name: 동전, count: 3}\n"), hand0="archer money").answer("go")
    scene.answer("동전" * card).shows(hand0="archer" if card else "archer money", coins=[3 if card else 2, 3, 3])


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("손패에 카드가 3장 이상 있으면", True),
        ("손패에 카드가 4장 있으면", False),
        ("손패에 카드 세 장이 있으면", True),
        ("손패에 카드가 4장 없으면", True),
        ("시장에 남은 카드가 2장 이하면", False),
        ("시장에 카드가 3장이면", True),
        ("손패에 동전 2장이 있으면", True),
        ("손패에 동전 카드 3장 이상이 있으면", False),
        ("손패에 monk 1장이 있으면", False),
    ],
)
def test_cards_in_a_zone_are_counted_in_either_word_order(condition, holds):
    trial = in_turn(f"{condition} 생명력 1을 얻습니다", cards="- {id: money, name: 동전, count: 3}\n")
    Scene(trial, hand0="archer money money").answer("go").shows(life=[5 + holds, 5, 5])


@pytest.mark.parametrize(
    ("step", "hand", "discards", "table"),
    [
        ("카드 1장을 뽑아 버립니다", "archer", "knight", ""),
        ("knight 1장을 뽑아 버립니다", "archer", "knight", ""),
        ("카드 1장을 뽑아 내 앞자리에 놓습니다", "archer", "", "knight"),
        ("카드 1장을 뽑아 공개합니다", "archer knight", "", ""),
        ("덱에서 2장을 뽑아 모두에게 보여 줍니다", "archer knight monk", "", ""),
        ("카드를 한 장 뒤집어 공개합니다", "archer", "", ""),
    ],
)
def test_a_card_that_is_drawn_in_passing_comes_from_the_deck(step, hand, discards, table):
    scene = Scene(in_turn(step), hand0="archer", table0="", deck="monk monk knight").answer("go")
    scene.shows(hand0=hand, discards=discards, table0=table)


def test_what_is_shown_to_all_is_not_shown_to_them_only():
    assert "Show that card to everyone." in in_turn("카드 1장을 뽑아 모두에게 보여 줍니다").explained()


@pytest.mark.parametrize(
    "step",
    [
        "discard your hand and draw that many cards",
        "discard your hand, then draw as many",
        "손패를 모두 버리고 같은 수만큼 뽑습니다",
        "손패를 모두 버리고 버린 만큼 뽑습니다",
        "손패를 모두 버린 뒤 그만큼 뽑습니다",
    ],
)
def test_as_many_are_drawn_as_were_discarded(step):
    Scene(in_turn(step), deck="knight knight knight").answer("go").shows(hand0="knight knight")


@pytest.mark.parametrize(
    "step", ["[draw 1, discard 2 coins and draw as many]", "[draw 1, 동전 2개를 버리고 그만큼 뽑습니다]"]
)
def test_as_many_as_a_counter_lost_is_refused(step):
    assert len(in_turn(step).told("error")) == 1


@pytest.mark.parametrize(
    ("step", "warned"),
    [
        ("draw 2 and keep 1", True),
        ("2장을 뽑고 그중 1장을 가져옵니다", True),
        ("draw 2, keep 1 and discard the rest", False),
        ("draw 2, then discard one of them", False),
        ("look at top 2 of deck and keep 1", False),
    ],
)
def test_keeping_one_of_the_cards_drawn_needs_a_place_for_the_rest(step, warned):
    trial = in_turn(step)
    assert not trial.told("error")
    assert ("all are kept" in str(trial.told("warning"))) == warned


def test_a_card_that_is_taken_and_shown_is_kept():
    scene = Scene(in_turn("시장에서 1장을 가져와 공개합니다")).answer("go,knight")
    scene.shows(hand0="archer monk knight", market="archer token")


@pytest.mark.parametrize("step", ["play 1 as an Archer", "play 1 as Archer", "discard 1 as a cost"])
def test_as_is_refused_where_it_reads_as_more_than_a_name(step):
    (told,) = in_turn(step).told("error")
    assert "would only give it a name" in told


def test_a_stray_particle_is_named():
    assert "'까지'" in in_turn("동전을 3개까지 얻습니다").told("error", "ko")[0]


@pytest.mark.parametrize(("price", "drawn"), [(3, " knight"), (9, "")])
def test_a_choice_of_prices_buys_nothing_where_none_is_paid(price, drawn):
    trial = on_card(f"do: [gain 1 debt, pay 9 life or {price} coins to draw 1]")
    scene = Scene(trial, hand0="archer spell", deck="knight").answer("go,spell")
    scene.answer("pay" * ("Pay" in str(options(scene.state)))).shows(hand0=f"archer{drawn}")
