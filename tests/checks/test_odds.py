import json
from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.checks.odds import Condition, TooManyCases, chances, percent
from tests.support import kitgen, write

DECK = """\
- {name: {ko: 궁사, en: Archer}, count: 8, clan: red, cost: 1}
- {name: {ko: 간자, en: Spy}, count: 4, clan: blue, cost: 2}
- {name: {ko: 승려, en: "Monk: Elder"}, count: 8, clan: red, cost: 3}
"""
CONDITION = st.builds(
    Condition, st.frozensets(st.sampled_from("abcd")), st.integers(0, 3), st.none() | st.integers(0, 4)
)


@given(st.fixed_dictionaries(dict.fromkeys("abcd", st.integers(0, 3))), st.lists(CONDITION, min_size=1, max_size=3))
def test_chances_are_those_of_listing_every_hand(copies, conditions):
    deck = [card for card, count in copies.items() for _ in range(count)]

    def meets(hand, cards, least, most):
        return least <= sum(card in cards for card in hand) <= (99 if most is None else most)

    listed = [
        Fraction(
            sum(all(meets(hand, *one) for one in conditions) for hand in combinations(deck, n)), comb(len(deck), n)
        )
        for n in range(len(deck) + 1)
    ]
    assert chances(copies, conditions, len(deck)) == listed


def test_too_many_cases_are_refused():
    cards = [str(number) for number in range(12)]
    with pytest.raises(TooManyCases):
        chances(dict.fromkeys(cards, 50), [Condition(frozenset([card]), 0, 40) for card in cards], 200)


def test_rounding_never_makes_a_chance_certain_or_impossible():
    rare = Fraction(1, 10**6)
    assert [percent(one) for one in (rare, 1 - rare, Fraction(0), Fraction(1))] == ["<0.01%", ">99.99%", "0%", "100%"]


@pytest.mark.parametrize(
    ("wants", "hands"),
    [
        (["archer:2+"], comb(20, 4) - comb(12, 4) - 8 * comb(12, 3)),
        (["궁사>=2"], comb(20, 4) - comb(12, 4) - 8 * comb(12, 3)),
        (["Monk: Elder"], comb(20, 4) - comb(12, 4)),
        (["spy:0-1"], comb(16, 4) + 4 * comb(16, 3)),
        (["archer,spy:4"], comb(12, 4)),
        (["cost=2-3:0"], comb(8, 4)),
        (["clan=red:3", "archer:1"], 8 * comb(8, 2) * 4),
    ],
)
def test_odds_by_id_name_and_field(tmp_path, wants, hands):
    ran = kitgen(write(tmp_path, {"deck.yaml": DECK}), "odds", "deck.yaml", *wants, "--draw", 4, "--json")
    chance = Fraction(hands, comb(20, 4))
    assert json.loads(ran.out)["odds"] == [{"draw": 4, "chance": float(chance), "exact": str(chance)}]


def test_a_table_by_cards_drawn(tmp_path, korean):
    said = kitgen(write(tmp_path, {"deck.yaml": DECK}), "odds", "deck.yaml", "간자").out.splitlines()
    assert "간자: 1 이상 (덱에 4장)" in said[1]
    assert [line.split()[0] for line in said[4:]] == [str(n) for n in range(1, 11)] and "20.00%" in said[4]


def test_decks_are_shuffled_together_only_when_asked(tmp_path):
    assert "--deck" in kitgen(tmp_path, "odds", "flinch", "1", "joker", status=2).err
    ran = kitgen(tmp_path, "odds", "flinch", "1", "--deck", "numbers,jokers", "--draw", "hand_size", "--json")
    assert json.loads(ran.out)["decks"] == ["numbers", "jokers"]


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["archr"], "Did you mean"),
        (["clam=red"], "'clan'"),
        (["archer:many"], "neither a number"),
        (["archer:1.5"], "whole number"),
        (["archer", "--draw", "21"], "at most 20"),
        (["archer", "--deck", "dek"], "no deck"),
    ],
)
def test_a_question_that_makes_no_sense(tmp_path, args, says):
    assert says in kitgen(write(tmp_path, {"deck.yaml": DECK}), "odds", "deck.yaml", *args, status=2).err
