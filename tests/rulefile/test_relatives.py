"""A description before the name, as Korean has it, means what `where` and `with` mean."""

import pytest

from tests.rulefile.tables import Trial

RULES = """
zones:
  deck: {{cards: cards}}
  hand:
  discards:
counters:
  coins:
setup: [deal 3]
turn:
  - {step}
end: round = 3
score: coins
"""
CARDS = "[{id: ant, name: Ant, cost: 1, count: 9}, {id: bee, name: Bee, cost: 4, count: 9}]"


@pytest.mark.parametrize(
    ("korean", "english"),
    [
        ("비용이 3 이하인 카드 1장을 버리기", "discard 1 where cost <= 3"),
        ("내 손패에서 비용이 내 동전 이상인 카드 2장을 버리기", "discard 2 from my hand where cost >= my coins"),
        ("(비용 = 1 또는 비용 > 3)인 카드 1장을 버리기", "discard 1 where cost = 1 or cost > 3"),
        ("다음 플레이어가 비용이 1인 카드 1장을 버리기", "next player discards 1 where cost = 1"),
        ("동전이 0인 플레이어가 1장 뽑기", "(players where coins = 0) draw 1"),
        ("손패에 bee가 없는 상대가 1장 뽑기", "(opponents where hand has no bee) draw 1"),
        ("동전이 가장 낮은 플레이어가 1장 뽑기", "players with lowest coins draw 1"),
        ("동전이 가장 높은 단독 플레이어가 1장 뽑기", "only player with highest coins draws 1"),
        ("플레이어 중 동전이 가장 높은 사람이 1장 뽑기", "players with highest coins draw 1"),
        ("덱에서 인원수만큼 내 손패로 가져오기", "take seats from deck to my hand"),
        ("동전을 (내 손패 중 비용이 4인 카드)의 장수만큼 얻기", "gain count of my hand(cost = 4) coins"),
    ],
)
def test_it_is_read_as_the_english_is(korean, english):
    assert Trial(RULES.format(step=korean), CARDS).explained() == Trial(RULES.format(step=english), CARDS).explained()


def test_two_tests_need_no_brackets():
    steps = ("비용이 1이거나 비용이 4인 카드 1장을 버리기", "discard 1 where cost = 1 or cost = 4")
    korean, english = (Trial(RULES.format(step=step), CARDS).explained("en") for step in steps)
    assert korean == english


def test_a_type_is_called_by_its_name_and_scores_add_up():
    cards = "[{name: Ant, type: bug, count: 9, scores: count of my hand(type = 벌레)}]"
    rules = RULES.format(step="draw 1").replace("score: coins", "score: total scores of my hand")
    trial = Trial(rules, cards, game="types: {bug: {name: {ko: 벌레, en: Bug}}}")
    assert "bug" not in trial.explained("ko")
    assert list(trial.deal().scores()) == [25, 16]
