"""Layouts, checks, odds, --only and a designer's Python read a typed value alike."""

import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.expr.amounts import amount
from kitgen.expr.conditions import Condition
from kitgen.expr.picking import picked
from kitgen.expr.ranges import Span
from kitgen.expr.values import Unclear, whole_number
from kitgen.model import Card, Node, Place, Text
from kitgen.rules import Flag, Piece, Whole
from kitgen.schema.kinds import Reading
from tests.support import faces, findings, kitgen, write

HERE = Place("cards.yaml")
WIDE = str.maketrans("0123456789", "０１２３４５６７８９")
WAYS = ("{}", "{:,}", "{}장", "{} 개", "x{}", "{}.0", "+{}", "{}점", "{} cards", "{}E+00")


def card(typed):
    return Card("cards", "lamp", 1, {"cost": Text.plain(typed)}, Node({}, HERE))


def shows(test, **fields):
    return Condition.typed(test).holds(lambda path: fields.get(path, ""), str, fields.__contains__)


def is_picked(typed, test):
    try:
        return bool(picked([card(typed)], test))
    except Unclear:
        return False


@given(st.integers(0, 5000), st.sampled_from(WAYS), st.booleans(), st.integers(0, 5000))
def test_every_reader_finds_the_same_number(number, way, wide, bound):
    typed = way.format(number).translate(WIDE if wide else {})
    assert Whole(0, 5000).read(Node(typed, HERE), "cost", Reading()) == number
    assert amount("cost + 1", {"cost": Text.plain(typed)}) == number + 1
    assert Piece(card(typed), 0).cost + 0 == number
    assert shows("cost", cost=typed) == bool(number)
    for test, holds in ((f">{bound}", number > bound), (f"={number}", True), (f"={bound}+", number >= bound)):
        assert shows(f"cost {test}", cost=typed) == is_picked(typed, f"cost{test}") == holds


@given(st.sampled_from(["true", "Yes", "ON", "예", "false", "NO", "off", "아니오", "아니요"]))
def test_every_reader_finds_the_same_truth(typed):
    truth = typed.lower() in ("true", "yes", "on", "예")
    assert Flag().read(Node(typed, HERE), "cost", Reading()) is truth
    assert shows("cost", cost=typed) == bool(Piece(card(typed), 0).cost) == is_picked(typed, "cost=true") == truth


@pytest.mark.parametrize("typed", ["no", "예", "3장", "1,000", "50%"])
def test_python_that_compares_with_the_typed_words_still_works(typed):
    cost = Piece(card(typed), 0).cost
    assert (cost == typed, cost != typed, f"{cost}", cost[:1], cost.strip()) == (True, False, typed, typed[:1], typed)


def test_a_dotted_thousand_is_no_count():
    assert [whole_number(typed) for typed in ("1.000", "1,000", "2,0", "2.5", "50%")] == [None, 1000, 2, None, None]


@pytest.mark.parametrize("typed", ["1-5", "1..5", "1 ~ 5", "１–５", "1 to 5", "between 1 and 5", "1에서 5"])
def test_a_range(typed):
    assert Span.typed(typed) == Span.within(f"rounds {typed}")[0] == ("1", "5")


def test_amounts():
    rules = {"hand size": 4, "top": {"2": 7}, "in": 2}
    assert amount("2 × (hand size - 1) + top.2 / in", rules) == 9
    assert amount("top * 50%", rules, players=2) == Fraction(7, 2)


def test_and_joins_tests_only_where_both_are_tests():
    assert shows("kind = sword and shield", kind="Sword and Shield")
    assert shows("cost > 2 and rare", cost="3", rare="예")
    assert not shows("cost > 2 and rare", cost="3", rare="아니오")
    assert shows("cost > 5 or not rare", cost="3", rare="")


def test_a_card_called_no_has_a_name():
    assert shows("name", name="아니오")


def test_the_commands_agree(tmp_path):
    layout = 'elements:\n  - {text: "{name}", top: 5}\n  - {text: dear, top: 30, show-if: "cost > 2"}\n'
    game = "format: 1\ntitle: t\nchecks:\n  - {deck: cards, where: {cost: 3+}, count: 2}\n"
    cards = '- {name: 등불, cost: 3장}\n- {name: 밧줄, cost: "1,000"}\n- {name: 돌, cost: 2개}\n'
    write(tmp_path, {"game.yaml": game, "cards.yaml": cards, "templates/layouts/cards.yaml": layout})
    assert findings(tmp_path, ".") == []
    odds = json.loads(kitgen(tmp_path, "odds", ".", "cost>2", "--json").out)
    kitgen(tmp_path, "build", ".", "--only", "cost>2", "--out", "out")
    printed = faces(next((tmp_path / "out").iterdir()))
    assert [f"cards/{face.id}" for face in printed if face.says("dear")] == odds["conditions"][0]["cards"]
    assert len(printed) == 2


def test_names_serve_for_ids(tmp_path):
    kitgen(tmp_path, "build", "joseon", "--only", "궁사", "--lang", "ko", "--no-sim")
    assert {face.id for face in faces(next(tmp_path.glob("output/**/manifest.json")).parent)} == {"archer"}
    assert "88 cards" in kitgen(tmp_path, "simulate", "joseon", "--games", 2, "--set", "talents.궁사.count=9").err


def test_only_a_comma_is_not_everything(tmp_path):
    assert "','" in kitgen(tmp_path, "build", "flinch", "--only", ",", status=2).err
