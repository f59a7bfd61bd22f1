from random import Random

import pytest

from kitgen.expr.amounts import amount
from kitgen.expr.conditions import Condition
from kitgen.expr.ranges import Span
from kitgen.expr.syntax import parse
from kitgen.expr.tokens import Vocabulary
from kitgen.expr.values import Unclear, is_true
from kitgen.words import say

NAMES = Vocabulary(
    ["내", "손패", "명성", "무늬", "하트", "궁사", "버린 카드 더미", "맨 위", "플레이어", "Queen of Spades"]
)


def shape(tree):
    return f"({tree.op} {' '.join(map(shape, tree.args))})" if tree.args else tree.typed


@pytest.mark.parametrize(
    ("typed", "tree"),
    [
        ("a + 2 * b > 3 or not c", "(or (> (+ a (* 2 b)) 3) (not c))"),
        ("suit of top of discards", "(of suit (of top discards))"),
        ("버린 카드 더미의 맨 위의 무늬", "(of 무늬 (of 맨 위 버린 카드 더미))"),
        ("my hand is not empty", "(not (empty (of hand my)))"),
        ("내 손패가 비었으면", "(empty (of 손패 내))"),
        ("내 명성이 8 이상이고 무늬가 하트가 아님", "(and (>= (of 명성 내) 8) (not (= 무늬 하트)))"),
        ("내 손패에 궁사가 없으면", "(not (has (of 손패 내) 궁사))"),
        ("count of hand where suit = hearts > 2", "(> (where (of count hand) (= suit hearts)) 2)"),
        ("플레이어 중 명성이 가장 높은 사람", "(highest 플레이어 명성)"),
        ("players with the most fame", "(highest players fame)"),
        ("it is the Queen of Spades", "(= it Queen of Spades)"),
        ("rank is J, Q, A", "(= rank (list J Q A))"),
    ],
)
def test_a_tree(typed, tree):
    assert shape(parse(typed, NAMES)) == tree


def test_any_text_gives_a_value_or_a_message():
    rng, read = Random(1), 0
    signs = "( ) ( ) + - * / = != < 's \" { } , .. ~"
    words = "a x 1 2.5 1,000 50% 9e99 and or not of where with most 내 손패가 중 이상 없음"
    pieces = [*signs.split(), *words.split(), "(" * 40, "-" * 200, "x of " * 60, "\0", "²"]
    for _ in range(3000):
        typed = rng.choice(["", " "]).join(rng.choices(pieces, k=rng.randint(0, 7)))
        Span.typed(typed).numbers(), Span.within(typed), is_true(typed)
        if condition := Condition.typed(typed):
            assert condition.holds(str, str, bool) in (True, False)
        for reader in (lambda typed: parse(typed, NAMES), lambda typed: amount(typed, {"x": 2})):
            try:
                reader(typed)
                read += 1
            except Unclear as unclear:
                assert say(unclear.message, "ko")
    assert read > 300
