"""Lines as a rulebook would have them: each is played as a reader takes it, or refused with its mend."""

import pytest

from kitgen.words import say
from tests.rulefile.tables import CARDS, Scene, Trial, answer, in_turn, on_card, options

NAMES = "names: {pot: {ko: 판돈, en: pot}, leader: {ko: 선, en: leader}}"

# Each with the plain steps that it must come to.
SAME = {
    "draw two more cards and discard a random card": "draw 2; discard 1 at random",
    "take the top card from the deck": "take top of deck",
    "if I have no cards, draw another card": "draw 1 if my hand is empty",
    "draw 1 unless I have an archer in my table": "draw 1 if not my table has archer",
    "Draw 1. If my hand is empty, gain 1 coin. Otherwise, lose 1 coin.": (
        "draw 1; gain 1 coin if my hand is empty; else: lose 1 coin"
    ),
    "1장을 뽑습니다. 동전 1개를 얻습니다.": "draw 1; gain 1 coin",
    "You may discard a card. If you do, draw 2": "may: discard 1; draw 2",
    "1장을 버릴 수 있습니다. 그러면 2장을 뽑습니다": "may: discard 1; draw 2",
    "gain 2 coins or 1 life": "either: gain 2 coins; gain 1 life",
    "동전 2개 또는 생명력 1을 얻습니다": "either: gain 2 coins; gain 1 life",
    "an opponent discards 1 or loses 1 life": "target opponent; target: either: discard 1; lose 1 life",
    "상대 한 명은 1장을 버리거나 생명력 1을 잃습니다": "target opponent; target: either: discard 1; lose 1 life",
    "pay 1 coin and discard 1 to draw 2": "pay 1 coin; pay 1; draw 2",
    "take any card from the market": "take 1 from market",
    "take any 2 cards from the market": "take 2 from market",
    "take any archer from the market": "take 1 archer from market",
    "discard an archer or a monk": "discard 1 where archer or monk",
    "draw 1 if I have an archer and a monk in my table": "draw 1 if my table has archer and my table has monk",
    "draw 1 if I have 3 coins and 2 life": "draw 1 if coins >= 3 and life >= 2",
    "draw 1 if there is a leader and I have more coins than pot": "draw 1 if leader and my coins > pot",
    "시장에 red 카드가 2장 이상 있으면 1장 뽑기": "draw 1 if market has 2 red",
    "동전 2개나 생명력 1을 잃습니다": "either: lose 2 coins; lose 1 life",
    "1장을 버리고 동전 2개 또는 생명력 1을 얻습니다": "discard 1; either: gain 2 coins; gain 1 life",
    "discard 1 and gain 2 coins or 1 life": "discard 1; either: gain 2 coins; gain 1 life",
    "동전, 생명력을 1개씩 얻습니다": "동전 1개와 생명력 1개를 얻기",
    "동전이 가장 많은 상대 한 명에게서 동전 1개를 가져옵니다": (
        "target opponent with the most coins; take 1 coin from target"
    ),
    "take 1 coin from an opponent with the most coins": "target opponent with the most coins; take 1 coin from target",
    "앞자리의 red 카드 2장당 동전 1개를 얻습니다": "gain 1 coin for every 2 red in my table",
    "앞자리의 카드 1장당 1장을 뽑습니다": "draw 1 for each card in my table",
    "앞자리의 Archer나 Monk 1장을 버립니다": "discard 1 from my table where archer or monk",
    "앞자리에 Archer나 Monk가 2장 이상 있으면 1장 뽑기": "draw 1 if count of my table(archer or monk) >= 2",
    "discard down to my life": "discard (count of hand - life)",
    "discard 1 Coin": "discard 1 token",
    "draw 1 if my hand has an archer, a monk and a knight": "draw 1 if my hand has archer and monk and knight",
    "discard 2 life": "lose 2 life",
    "손패에 비용이 연속인 카드가 3장 있으면 1장 뽑기": "draw 1 if I have 3 cards in a run of cost",
    "무늬가 같은 카드 세 장 이상을 버립니다": "discard at least 3 cards of the same suit",
    "draw 1 or gain 2 coins": "either: draw 1; gain 2 coins",
    "discard a card to gain 2 coins": "pay 1; gain 2 coins",
    "each opponent discards 1 and draws 1": "each opponent discards 1; each opponent draws 1",
    "an opponent discards 1 and draws 1": "target opponent; target discards 1; target draws 1",
    "상대 한 명이 1장을 버리고 1장을 뽑습니다": "target opponent; target discards 1; target draws 1",
    "steal 1 coin from each opponent": "each opponent gives 1 coin to me",
    "give the next player 2 coins": "give 2 coins to next player",
    "discard every card in the market": "discard market",
    "discard a card in the market": "discard 1 from market",
    "name a card in my hand": "choose name from my hand",
    "draw until you have 5 cards": "fill my hand to 5",
    "choose 1 from market; pay its cost in coins; place it on my table": (
        "choose 1 from market; pay cost of it coins; move it to my table"
    ),
    "take a card with cost 2 or less from the market": "take 1 from market where cost <= 2",
    "draw 1 if deck and market are empty": "draw 1 if deck is empty and market is empty",
    "덱이나 시장이 떨어지면 1장 뽑기": "draw 1 if deck is empty or market is empty",
    "draw 1 if anyone's hand is empty": "draw 1 if any hand is empty",
    "누군가의 손패가 비면 1장 뽑기": "draw 1 if any hand is empty",
    "draw 1 if nobody has 3 coins": "draw 1 if every player's coins < 3",
    "draw 1 if I have more than 3 coins": "draw 1 if coins >= 4",
    "draw 1 if I have at most 3 coins": "draw 1 if coins < 4",
    "draw 1 if I don't have 2 or fewer coins": "draw 1 if coins >= 3",
    "draw 1 if there are exactly 2 cards in the market": "draw 1 if count of market = 2",
    "draw 1 if any player has 6 cards in their table": "draw 1 if count of any player's table >= 6",
    "각자 손패 1장당 동전 1개를 잃습니다": "each player loses count of hand coins",
    "동전 2개를 사용하고 선이 됩니다": "pay 2 coins; set leader to me",
    "비용이 시장 맨 위 카드보다 크고 무늬가 같은 카드 2장을 버립니다": (
        "discard 2 cards of the same suit where cost > cost of top of market"
    ),
}


@pytest.mark.parametrize("line", SAME)
def test_a_line_comes_to_plain_steps(line):
    one, other = (on_card(f'do: "{steps}"', NAMES).explained() for steps in (line, SAME[line]))
    assert one == other


REFUSED = {
    "시장의 카드를 버립니다": "Say how many",
    "discard an archer and a monk": "one kind of card",
    "Archer 1장과 Monk 1장을 앞자리에 놓습니다": "one kind of card",
    "red 카드 2장당 동전 1개를 얻습니다": "where they are counted",
    "gain (archer of my table or monk) / 2 coins": "Count each kind",
    "discard 3 cards in a run of suit": "number",
    "3장 이상 버리기": "takes two steps",
    "discard cards from the market": "Say how many",
    "상대가 생명력 1을 잃습니다": "Which 상대",
    "판돈을 모두 가져옵니다": "take all coins from pot",
    "draw 1 if coins or life > 3": "would mean 1 or more",
    "swap a card in my hand with a card in the market": "Choose the cards first",
    "choose opponent; target takes 2 damage": "counted on cards",
    "상대 한 명을 골라 동전 1개를 빼앗습니다": "from target",
    "draw 1 if count of my hand and my table > 3": "use brackets",
    "상대의 손패가 비었으면 1장 뽑기": "'any opponent' or",
    "draw 2; discard the rest": "The rest of what",
    "look at top 3 of deck; take 1 of them; discard 1 of them": "from the rest",
    "draw 2 cards of the same suit": "that a player sees",
    "together: move 2 from hand to table": "seals only the first",
}


@pytest.mark.parametrize("line", REFUSED)
def test_what_could_be_misread_is_refused(line):
    (told,) = on_card(f'do: "{line}"', NAMES).told("error")
    assert REFUSED[line] in told


def scene(steps, more="", cards="", **laid):
    trial = in_turn(steps, more, cards)
    assert not trial.breaches()
    return Scene(trial, **laid).answer("go")


def offered(table):
    return sorted(option.partition(": ")[2] or option for option in options(table.state))


@pytest.mark.parametrize("verb", ["play", "discard"])
def test_a_pair_is_begun_only_with_a_card_that_has_a_partner(verb):
    table = scene(f"may {verb} 2 cards of the same suit", hand0="archer monk knight token", market="")
    assert offered(table) == ["Archer", "Don't", "Knight"]
    table.answer("knight" + ",archer" * (verb == "play")).shows(hand0="monk token")


def test_a_wild_card_completes_a_pair_and_does_not_begin_one():
    joker = "- {name: Joker, counts_as: any}\n"
    table = scene("may discard 2 cards of the same suit", cards=joker, hand0="monk joker")
    assert "Joker" not in offered(table)
    table.answer("monk").shows(hand0="")


def test_cards_of_different_suits():
    table = scene("may discard 2 cards of different suits", hand0="archer knight monk token", market="").answer(
        "archer"
    )
    assert offered(table) == ["Coin", "Monk"]
    assert len(options(scene("may discard 2 cards of different suits", hand0="archer knight").state)) == 1


RUNS = "- {name: Scout, cost: 4}\n- {name: Rock}\n"


def test_a_run_is_picked_in_any_order_from_cards_that_can_finish_it():
    table = scene("may play 3 cards in a run of cost", cards=RUNS, hand0="archer monk knight token rock", market="")
    assert offered(table) == ["Archer", "Don't", "Knight", "Monk"]
    assert offered(table.answer("knight")) == ["Archer", "Monk"]
    assert len(options(scene("may play 3 cards in a run of cost", cards=RUNS, hand0="archer monk rock").state)) == 1


def test_a_wild_card_fills_a_gap_in_a_run():
    joker = "- {name: Joker, counts_as: any}\n"
    table = scene("may discard 3 cards in a run of cost", cards=joker, hand0="archer knight joker")
    assert offered(table) == ["Archer", "Don't", "Knight"]
    table.answer("archer").shows(hand0="")


@pytest.mark.parametrize("cards", ["3 or more cards in a run of cost", "3 or more cards of different costs"])
def test_a_set_of_three_or_more_is_not_left_at_two(cards):
    table = scene(f"discard {cards}", cards=RUNS, hand0="archer monk knight scout").answer("monk,knight")
    assert offered(table) == ["Archer", "Scout"]
    table.answer("scout,no more").shows(hand0="archer")
    scene(f"discard {cards}", hand0="archer monk").shows(hand0="archer monk")


def test_two_cards_are_not_played_by_one_who_has_one():
    assert offered(scene("{either: [play 2, gain 1 coin]}", hand0="monk")) == ["Gain 1 coin"]


def test_one_to_three_cards_are_one_at_least():
    table = scene("discard 1 to 3 cards")
    assert offered(table) == ["Archer", "Monk"]
    table.answer("monk,no more").shows(hand0="archer")


def test_two_cards_are_shown_by_choice():
    table = scene("[show 2 from my hand, move them to my table]", hand0="archer monk knight").answer("monk")
    assert offered(table) == ["Archer", "Knight"]
    table.answer("knight").shows(hand0="archer", table0="knight monk knight")


@pytest.mark.parametrize(
    "line",
    [
        "look at top 3 of stash, keep 1 and put the rest on my table",
        "stash 맨 위 3장을 보고 그중 1장을 가져오고 나머지는 앞자리에 놓습니다",
    ],
)
def test_the_rest_are_those_that_were_not_taken(line):
    scene(line, hand0="", table0="").answer("monk").shows(hand0="monk", table0="knight archer", stash="")


def test_after_a_whole_pile_is_moved_it_is_still_the_chosen_card():
    table = scene("[choose 1 from my hand, discard market, move it to market]").answer("monk")
    table.shows(market="monk", hand0="archer")


def test_with_no_opponent_to_rob_the_turn_goes_on():
    table = scene("[each opponent loses all coins, take 1 coin from an opponent, gain 1 life]")
    table.shows(life=[6, 5, 5])


def test_coins_go_into_a_pot_and_out_of_it():
    scene("[each player puts 2 coins in the pot, take 5 coins from pot]").shows(coins=[6, 1, 1], pot=1)
    scene("[each player pays 1 coin to pot, take all coins from the pot]").shows(coins=[5, 2, 2], pot=0)


def test_all_cards_are_gathered_from_everywhere():
    table = scene("shuffle all cards into the deck")
    assert len(table["deck"].split()) == 19


def test_a_sentence_of_ones_own_is_the_prompt():
    table = scene("{text: Pay the toll., do: [discard 1, gain 1 coin]}")
    assert say(table.state.prompt(), "en") == "Pay the toll."


def test_a_card_that_is_given_a_name_is_introduced():
    trial = in_turn("[choose 1 from market as prize, draw 1, take prize]")
    assert "Call it the prize." in trial.explained()


def scored(score, ties="coins"):
    rules = "zones: {deck: {cards: cards}, hand: , table: {per: player}}\ncounters: {coins: 0}\n"
    rules += f"turn: [draw 2, gain 1 coin, move 1 from hand to table]\nend: deck is empty\nscore: {score}\nties: {ties}"
    trial = Trial(rules, CARDS, game="rules: {bonus: [1, 3, 6]}")
    stage = trial.stage(3)
    stage.put("table", "archer", "knight", "knight", "monk")
    stage.put("table", "monk", seat=1)
    return list(stage.state.scores())


@pytest.mark.parametrize(
    ("score", "scores"),
    [
        ("bonus for each suit in my table", [7, 1, 0]),
        ("내 앞자리의 무늬마다 bonus", [7, 1, 0]),
        ("(total cost of them - 3) for each suit in my table", [3, -1, 0]),
        ("3 if I have the most Monks in my table", [3, 3, 0]),
        ("내 앞자리가 가장 적으면 3점", [0, 0, 3]),
        (
            "[2 points for each Knight in my table, 1 for every 2 cards in my table, -1 if my table is empty]",
            [6, 0, -1],
        ),
        ("1 for each Archer and Monk in my table + 2 for each Knight in my table", [6, 1, 0]),
        ("내 앞자리의 Knight 1장당 2점", [4, 0, 0]),
        ("the player with the fewest cards in their table", [-4, -1, 0]),
        ("앞자리의 카드 3장마다 2점", [2, 0, 0]),
        ("앞자리의 red 카드 2장당 5점", [5, 0, 0]),
        ("앞자리의 Archer나 Monk 2장당 2점", [2, 0, 0]),
        ("앞자리의 Knight가 2장 이상이면 앞자리의 장수 - 1", [3, 0, 0]),
        ("앞자리가 가장 적은 사람", [-4, -1, 0]),
        ("5 if my table is Archer, else 1", [5, 1, 1]),
    ],
)
def test_a_score(score, scores):
    assert scored(score) == scores


def test_in_a_duel_the_opponent_is_one_player():
    trial = in_turn("[상대의 생명력을 2 줄입니다, 상대에게 동전 1개를 줍니다]", players=(2, 2))
    stage = trial.stage(2)
    stage.begin()
    answer(stage.state, "go")
    assert (stage.count("life", 1), stage.count("coins", 1)) == (3, 4)
    assert "your opponent" in trial.explained().lower()


def test_a_lasting_bonus_that_cannot_be_spent_is_a_warning():
    purse = "- {name: Purse, while: table, do: raise coins by 2}\n"
    assert any("can't be paid" in told for told in in_turn("pay 1 coin", cards=purse).told("warning"))
    assert not any("can't be paid" in told for told in in_turn("gain 1 coin", cards=purse).told("warning"))


def test_a_when_may_say_whose_event_it_is():
    one, other = (
        on_card(f"{when}, while: table, do: draw 1").explained()
        for when in ("when: 상대가 동전을 얻을 때", "when: gains coins, by: opponent")
    )
    assert one == other


def test_the_games_own_names_are_never_respelt():
    cards = "- {name: Two Moons, count: 2}\n- {name: Hit and Draw, count: 2}\n- {name: Rest, count: 2}\n"
    told = in_turn("[discard 1 Two Moons, discard 1 Rest, 'discard 1 \"Hit and Draw\"']", cards=cards).explained()
    assert all(f"1 {name} from" in told for name in ("Two Moons", "Rest", "Hit and Draw"))


def test_a_colour_is_not_taken_for_the_first_card_that_has_it():
    cards = "".join(f"- {{색: {colour}, 숫자: {rank}}}\n" for colour in ("빨강", "파랑") for rank in (1, 2, 3))
    rules = "zones: {deck: {cards: cards}, hand: , discards: }\nturn: [draw 2, discard all 빨강]\n"
    assert "빨강 카드를 모두" in Trial(rules + "end: deck is empty\nscore: count of hand", cards).explained("ko")


def test_a_pile_of_cards_that_are_all_alike_is_no_breach():
    zones = "zones: {deck: {cards: A}, pot: {cards: B, seen_by: nobody}, hand: , discards: }\n"
    rules = zones + "setup: deal 3\nturn: [draw 1, discard 1]\nend: round > 14\nscore: count of hand"
    assert Trial(rules, "- {name: A, count: 30}\n- {name: B, count: 3}").breaches() == []


def test_what_each_player_pays_is_not_told_as_the_price_of_the_next_step():
    told = on_card("do: [each opponent pays 1 coin, each opponent draws 1]").explained()
    assert "pays 1 coin, then draws" in told
