"""Rules that are too large are refused once, before the work is done; and a designer's text never becomes code."""

import json
import re
from random import Random

import pytest

from kitgen.checks.playability import try_table
from kitgen.rulefile import compiler
from kitgen.rulefile.runtime.greedy import greedy
from kitgen.rulefile.runtime.machine import Fault
from tests.rulefile.tables import CARDS, ZONES, Scene, Trial, in_turn


def nested(depth):
    steps = "gain 1 pot"
    for _ in range(depth):
        steps = {"if pot < 9": [steps]}
    return json.dumps(steps)


def chain(section, first, then, count):
    entries = {"n0": first} | {f"n{at + 1}": then(f"n{at}") for at in range(count)}
    return f"{section}: {json.dumps(entries)}"


def growing(name):
    return {"with": {"x": 1}, "do": f"{name} " + " + ".join(["{x}"] * 30)}


TOO_MUCH = {
    "steps in steps": (nested(25), "", "24 deep"),
    "steps in a cell": (json.dumps("if pot < 9: " * 60 + "win"), "", "24 deep"),
    "choices in a row": (json.dumps(["choose opponent"] * 400), "", "24 deep"),
    "many steps": (json.dumps(["win"] * 5100), "", "5000 steps"),
    "effects that multiply": ("n10", chain("effects", "win", lambda name: [name] * 9, 10), "5000 steps"),
    "terms that multiply": ("gain n10 pot", chain("terms", "pot", lambda one: " + ".join([one] * 9), 10), "too large"),
    "values that multiply": ("n9", chain("effects", {"with": {"x": 1}, "do": "gain {x} pot"}, growing, 9), "too large"),
    "terms in terms": ("gain n13 pot", chain("terms", "pot", lambda name: name, 13), "too deep"),
    "effects in effects": ("n13", chain("effects", "win", lambda name: [name], 13), "too deep"),
    "brackets": (f"gain {'(' * 40}1{')' * 40} pot", "", "12"),
    "a long line": ("win if " + "a " * 20_000, "", "1000"),
    "a long head": ("{? " + "a " * 5000 + ": [win]}", "", "1000"),
    "searches": ("win if " + "deck where " * 4 + "cost > 1", "", "3 deep"),
}  # fmt: skip


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused_once(name):
    steps, more, words = TOO_MUCH[name]
    told = in_turn(steps, more).told("error")
    assert len(told) == 1 and words in told[0], told[:3]


@pytest.mark.parametrize(
    ("rules", "cards", "words"),
    [
        ("zones: {" + ", ".join(f"z{at}: {{per: player}}" for at in range(41)) + "}", CARDS, "40 zones"),
        ("counters: {" + ", ".join(f"c{at}: 0" for at in range(101)) + "}", CARDS, "100 counters"),
        ("zones: {deck: {cards: a}}", "".join(f"- {{name: {name}, count: 900}}\n" for name in "abc"), "2000 cards"),
    ],
    ids=["zones", "counters", "cards"],
)
def test_too_many_things_are_refused(rules, cards, words):
    [told] = Trial(f"{rules}\nturn: win", cards).told("error")
    assert words in told


def test_a_large_deck_is_searched_less_deeply():
    steps = "win if " + "deck where " * 3 + "cost > 1"
    assert in_turn(steps).told("error") == []
    assert "2 deep" in in_turn(steps, cards="- {name: Filler, count: 900}").told("error")[0]


def test_steps_may_be_nested_as_deep_as_the_manual_says():
    Scene(in_turn(nested(23))).answer("go").shows(pot=1)


def test_huge_numbers_stay_within_bounds():
    steps = f"[draw {'9' * 14}, gain {'9' * 14} pot, {{repeat 99: set pot to pot * pot * pot}}, deal pot]"
    Scene(in_turn(steps)).answer("go").shows(pot=10**9, deck="")


def test_a_bot_looks_only_so_far_into_a_row_of_choices():
    steps = [f"choose number from 1 to 20 as n{at}" for at in range(12)]
    trial = in_turn(json.dumps([*steps, "gain " + " + ".join(f"n{at}" for at in range(12)) + " coins"]))
    state = Scene(trial).answer("go").state
    assert greedy(state, Random(0)) in state.legal()


@pytest.mark.parametrize(
    ("steps", "more"),
    [("{repeat 999999999: pass}", ""), ("gain 1 pot", "always: [{when: gains pot, do: gain 1 pot}]")],
)
def test_what_never_ends_is_stopped(steps, more):
    with pytest.raises(Fault):
        Scene(in_turn(steps, more)).answer("go")


def test_a_game_of_long_turns_that_never_ends_is_given_up_at_once():
    rules = ZONES.replace("round > 4", "pot < 0") + "turn: {repeat 150: {either: [gain 1 pot, lose 1 pot]}}"
    project = Trial(rules, CARDS).project
    trial = try_table(project.game, project.rules, 2)
    assert trial.failed and trial.games == 1


def test_no_text_of_a_designers_is_in_the_code(monkeypatch):
    sources = []

    def noted(source, *rest):
        sources.append(source)
        return compile(source, *rest)

    monkeypatch.setattr(compiler, "compile", noted, raising=False)
    rules = """
        zones: {deck: {cards: cards}, hand: , discards: , zq_row: {name: "zq'); x('", text: zq}}
        counters: {zq_coins: {name: 'zq"'}, zq_trump: {holds: zq_suit}}
        terms: {zq_worth: zq_coins + zq_bonus}
        effects: {zq_earn: {name: zq, with: {zq_much: 1}, do: "gain {zq_much} zq_coins"}}
        always: [{name: zq, when: a card enters zq_row, do: zq_earn 2}]
        turn:
          - draw 1 as zq_card
          - {name: zq, text: zq, do: set zq_trump to "zq\\nred"}
          - may play 1 to zq_row where zq_suit = zq_trump or zq_cost > 0
        end: deck is empty
        score: zq_worth
    """
    cards = r"""- {name: "zq{0}'", id: zq, count: 9, zq_suit: 'zq\nred', zq_cost: 1, do: zq_earn}"""
    assert Trial(rules, cards, game="rules: {zq_bonus: 2}").played().winners()
    assert sources and not any(re.search(r"zq|['\"\\#]|[^\x00-\x7f]", source) for source in sources)
