"""Five games as they were first typed from the manual alone, and the phrases that such a reader tries."""

import pytest

from kitgen.checks.playability import try_table
from tests.rulefile.tables import Scene, Trial, answer, in_turn, options
from tests.rulefile.test_other_kinds import staged

MATCHING = """
구역:
  덱: {카드: cards}
  손패:
  바닥:
  먹은 패: {단위: 플레이어}
준비: [3장씩 나눠 주기, 덱에서 바닥에 4장을 깔기]
효과:
  짝짓기:
    동작:
      - 바닥에 그 카드와 월이 같은 카드가 있으면:
          - 그 카드를 먹은 패에 놓기
          - 바닥에서 그 카드와 같은 월의 카드 1장을 먹은 패로 가져오기
      - 아니면 그 카드를 바닥에 놓아야 합니다
차례: [손패에서 1장 고르기, 짝짓기, 덱 맨 위 카드를 공개하기, 짝짓기]
종료: 모든 손패가 비었으면
점수:
  - 먹은 패에 솔과 매화가 모두 있으면: 5
  - 아니면: 먹은 패의 장수
"""
MONTHS = "".join(
    f"- {{이름: {name}, 월: {at}, 장수: 4}}\n" for at, name in enumerate(("솔", "매화", "난초", "국화"), 1)
)


def test_a_card_captures_one_of_its_month_and_so_does_the_one_turned_up():
    stage = staged(MATCHING, MONTHS, 2, 손패0="솔 난초", 손패1="국화 난초", 바닥="솔 매화 국화", 덱="난초 매화")
    answer(stage.state, "솔")
    assert sorted(stage.cards("먹은 패", 0)) == ["매화", "매화", "솔", "솔"]
    answer(stage.state, "국화")
    assert (stage.cards("바닥"), list(stage.state.scores())) == (["난초"], [5, 2])


FUSE = """
zones:
  deck: {cards: "Beg, Veto, Pliers, Bomb"}
  hand:
  discards:
counters: {coins: 0}
setup: [deal 2]
turn:
  - may play 1 Beg
  - draw 1
  - if it is Bomb:
      - first:
          - [pay 1 Pliers, shuffle 1 Bomb from my hand into the deck]
          - you are out
end: deck is empty
score: coins
"""
FUSE_CARDS = """
- {name: Bomb}
- {name: Pliers, count: 2}
- {name: Beg, count: 6, do: gain 2 coins}
- {name: Veto, count: 4, when: played, while: hand, do: [play this card, cancel]}
"""


@pytest.mark.parametrize(("vetoes", "coins"), [(1, 0), (2, 2), (3, 0)])
def test_a_veto_can_be_vetoed(vetoes, coins):
    held = {"hand0": "beg" + " veto" * (vetoes > 1), "hand1": "veto veto" if vetoes > 2 else "veto"}
    stage = staged(FUSE, FUSE_CARDS, 2, deck="beg beg beg", **held)
    answer(stage.state, "beg", *["veto"] * vetoes)
    assert (stage.count("coins", 0), stage.cards("discards")) == (coins, ["beg", *["veto"] * vetoes])


def test_vetoes_keep_the_promises_of_a_state():
    assert Trial(FUSE, FUSE_CARDS).breaches() == []


GUILDS = """
zones:
  deck: {cards: cards}
  market:
  tableau: {per: player}
counters: {coins: 3, wood: 0}
terms:
  price: cost - count of green cards in my tableau
setup: [fill market to 3]
turn:
  - either:
      - gain 1 coin and 1 wood
      - [choose 1 from market, pay price of it coins, play it to my tableau]
  - gain 1 coin for each gold card in my tableau
  - fill market to 3
end: any tableau has 4 cards
score: total scores of my tableau + 3 * (my wood > highest wood of opponents)
"""
GUILD_CARDS = """
- {name: Shed, count: 6, colour: green, cost: 1, scores: 1}
- {name: Bank, count: 6, colour: gold, cost: 3, scores: 1}
- {name: Statue, count: 6, colour: blue, cost: 4, scores: 2 per green card in my tableau + 1}
"""


def test_a_discount_pays_nothing_back():
    stage = staged(GUILDS, GUILD_CARDS, 2, market="shed statue", tableau0="shed shed bank bank", tableau1="statue shed")
    answer(stage.state, "shed")
    assert (stage.count("coins", 0), list(stage.state.scores())) == (3 + 2, [5, 4])


def test_greedy_builds_the_card_that_it_has_chosen():
    project = Trial(GUILDS, GUILD_CARDS, players=(2, 2)).project
    assert try_table(project.game, project.rules, 2).unfinished == 0


TRAILS = """
zones:
  deck: {cards: cards}
  hand:
  columns: {per: player}
  red pile:
  blue pile:
setup: [deal 3]
turn:
  - either:
      - play 1 to my columns where value > highest value of my columns(colour = colour of it)
      - discard 1 red to red pile
      - discard 1 blue to blue pile
  - either: [draw 1, take top of red pile, take top of blue pile]
end: deck is empty
terms:
  red score: [if my columns has red: total value of red cards in my columns - 5]
  blue score: [if my columns has blue: total value of blue cards in my columns - 5]
score: red score + blue score
"""
TRAIL_CARDS = "".join(
    f"- {{name: {colour}{value}, colour: {colour}, value: {value}}}\n"
    for colour in ("red", "blue")
    for value in range(1, 7)
)


def test_a_column_only_rises_and_costs_once_it_is_begun():
    stage = staged(TRAILS, TRAIL_CARDS, 2, hand0="red2 red6 blue1", columns0="red4", deck="blue2 blue3")
    assert sorted(one for one in options(stage.state) if "Play" in one) == ["Play: blue1", "Play: red6"]
    answer(stage.state, "Play: blue1")
    assert list(stage.state.scores()) == [-1 - 4, 0]


BIDDING = """
구역:
  손패: {카드: cards 중 숫자가 1 이상인 카드}
  덱: {카드: 벌칙}
  가운데:
  낸 패: {단위: 플레이어}
  딴 패: {단위: 플레이어}
  버린 카드 더미:
라운드:
  - 덱에서 1장을 가운데에 펼칩니다
  - 동시에: [손패 1장을 낸 패에 놓습니다]
  - 모든 낸 패(모든 낸 패(숫자 = 그 카드의 숫자)의 장수 >= 2)를 버립니다
  - 낸 패의 카드의 숫자가 가장 낮은 플레이어가 가운데의 카드를 모두 딴 패로 가져갑니다
  - 모든 플레이어는 낸 패를 버려야 합니다
종료: 덱이 비었음
점수: 0 - 딴 패의 장수
"""
BIDS = "".join(f"- {{이름: R{rank}, 숫자: {rank}, 장수: 3}}\n" for rank in (1, 2, 3)) + "- {이름: 벌칙, 장수: 2}\n"


def test_bids_that_tie_are_not_the_lowest():
    state = Trial(BIDDING, BIDS, players=(3, 3)).deal(3)
    answer(state, "R1", "R1", "R3")
    assert list(state.scores()) == [0, 0, -1]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("gain 1 coin and 2 life", "gain 1 coin; gain 2 life"),
        ("동전 1개와 생명력 2를 얻기", "gain 1 coin; gain 2 life"),
        ("동전 1개와 생명력 2를 내야 합니다", "pay 1 coin; pay 2 life"),
        ("choose opponent; 대상과 손패를 맞바꾸기", "choose opponent; swap my hand with target's hand"),
        ("choose opponent; 손패를 대상과 바꿔야 한다", "choose opponent; swap my hand with target's hand"),
        ("choose opponent; swap hands with target", "choose opponent; swap my hand with target's hand"),
        ("draw 1; put it in the market", "draw 1; move it to market"),
        ("시장에서 1장을 골라야 합니다", "choose 1 from market"),
        ("draw 1 card for each archer in my table", "draw 1 * archers of my table"),
        ("lose 2 life per card in my hand if coins = 0", "lose 2 * count of my hand life if coins = 0"),
        ("take 2 from top 3 of deck", "look at top 3 of deck; take 2 from them"),
        ("draw 1; 무늬가 그 카드와 다른 카드 1장을 버리기", "draw 1; discard 1 where not suit = suit of that card"),
    ],
)
def test_a_phrase_is_read_as_its_plainer_form(typed, meant):
    assert in_turn(typed).explained() == in_turn(meant).explained()


def test_two_things_are_paid_together_or_not_at_all():
    Scene(in_turn("pay 1 coin and 6 life")).answer("go").shows(coins=[3, 3, 3], life=[5, 5, 5])


def test_two_of_the_top_three_leave_the_third():
    scene = Scene(in_turn("take 2 from top 3 of stash"), hand0="", market="", stash="token archer monk knight")
    scene.answer("go,knight")
    assert not any("Coin" in one for one in options(scene.state))
    scene.answer("archer").shows(hand0="knight archer", stash="token monk")


@pytest.mark.parametrize(
    ("setup", "turn", "mend"),
    [
        ("deal 1", "flip top of deck", "'show top of deck'"),
        ("deal 1", "draw 1; put it into deck at random", "'shuffle it into deck'"),
        ("move 1 from market to deck", "draw 1", "Add 'at random'"),
        ("deal 1", "choose opponent; target gians 1 coin", "Did you mean 'gains'?"),
        ("deal 1", "choose opponent; target gather 1 coin", "verb that kitgen knows"),
    ],
)
def test_a_slip_is_told_with_its_mend(setup, turn, mend):
    zones = "zones: {deck: {cards: cards}, hand: {}, market: {}}\ncounters: {coins: 0}"
    (told,) = Trial(f"{zones}\nsetup: [{setup}]\nturn: [{turn}]\nend: round > 2\nscore: coins").told("error")
    assert mend in told


def test_a_card_that_is_chosen_and_then_played_is_used_once():
    scene = Scene(in_turn("[choose 1 from my hand, play it]"), hand0="monk knight")
    scene.state.log = []
    scene.answer("go,monk,monk")
    assert [event.subject for event in scene.state.log if event.kind == "used"] == ["cards/monk"]
