"""The lab, on small games whose rules are data and whose figures can be worked out."""

import json

import pytest

from tests.support import data_game, kitgen

ZONES = "zones: {deck: {cards: cards, refill: discards}, hand: , discards: }\ncounters: {points: 0}\n"


def studied(folder, *more, games=40):
    args = ("simulate", "mine", "--games", games, "--jobs", 1, "--bots", "random", "--json", *more)
    return json.loads(kitgen(folder, *args).out)


def advised(study):
    return {one["code"]: one for one in study["advice"]}


def test_scores_come_without_watching(tmp_path):
    rules = "turn: [roll 2, gain choice points]\nend: round = 2\nscore: 0 - points\n"
    data_game(tmp_path, ZONES + rules, "- {name: A}")
    first, second = studied(tmp_path, games=400)["scores"]
    assert (first["mean"], first["sd"]) == pytest.approx((-3, 0.5**0.5), abs=0.15)
    assert (second["mean"], second["sd"]) == pytest.approx((-1.5, 0.5), abs=0.15)


def test_a_game_with_no_points_has_no_scores(tmp_path):
    assert "scores" not in json.loads(kitgen(tmp_path, "simulate", "flinch", "--games", 2, "--jobs", 1, "--json").out)


def test_uses_abilities_and_payments_are_counted_apart(tmp_path):
    rules = "setup: [deal all]\nturn: [play 1 where it is not coin]\nend: round = 2\nscore: points\n"
    cards = "- {name: Buy, count: 8, do: [pay 1 coin, gain 1 points]}\n- {name: Coin, count: 8}"
    data_game(
        tmp_path, ZONES.replace("{cards: cards, refill: discards}, hand: ", ", hand: {cards: cards}") + rules, cards
    )
    figures = studied(tmp_path, "--full")["cards"]
    told = {key: [its[name]["value"] for name in ("used", "activated", "paid")] for key, its in figures.items()}
    assert told == {"cards/buy": [3, 3, 0], "cards/coin": [0, 0, 3]}


def test_a_game_with_no_decision_still_has_figures_and_a_replay(tmp_path):
    rules = "setup:\n- each player: [play top of deck to discards]\nturn: [play top of deck to discards]\n"
    data_game(tmp_path, ZONES + rules + "end: round = 2\nscore: points", "- {name: Gift, count: 9, do: gain 1 points}")
    assert studied(tmp_path, "--full")["cards"]["cards/gift"]["activated"]["value"] == 5
    assert kitgen(tmp_path, "simulate", "mine", "--replay", 1).out.count("Gift") >= 3


def test_a_choice_that_all_make_together_is_a_choice_for_each(tmp_path):
    rules = "setup: [deal 3]\nround:\n- together: [discard 1]\nend: round = 1\nscore: points"
    data_game(tmp_path, ZONES + rules, "\n".join(f"- {{name: C{n}}}" for n in range(6)))
    assert studied(tmp_path, "--full")["measures"]["no-choice"]["value"] == 0


def test_advice_on_a_trap_on_shared_wins_and_on_a_rare_ability(tmp_path):
    rules = "setup: [deal 2]\nround: [turns]\nturn: [play 1]\nend: round = 1\nscore: points"
    cards = """
- {name: Ace, count: 9, do: gain 2 points}
- {name: Bet, count: 9, do: gain 2 points}
- {name: Fog, count: 5, kind: weather, do: gain 1 points}
- {name: Rain, count: 5, kind: weather, do: gain 1 points}
- name: Comet
  count: 2
  abilities: [{do: gain 2 points}, {name: Strike, if: my points > 0, do: gain 9 points}]
"""
    data_game(tmp_path, ZONES + rules, cards)
    advice = advised(studied(tmp_path, "--full", games=600))
    assert advice.keys() >= {"trap", "shared-wins", "rare-ability"}
    assert "(Fog, Rain)" in advice["trap"]["message"] and advice["trap"]["line"] == 4
    assert "'Strike' of 'Comet' was used 0 times in 600 games" in advice["rare-ability"]["message"]


def test_compare_names_a_changed_deck_that_nobody_plays(tmp_path):
    rules = "setup: [deal 2]\nturn: [play 1]\nend: round = 2\nscore: points"
    data_game(tmp_path, ZONES + rules, "- {name: Ace, count: 9, do: gain 2 points}", omens="- {name: Storm}")
    args = ("compare", "mine", "--games", 5, "--jobs", 1, "--set")
    assert "'omens' differs" in kitgen(tmp_path, *args, "omens.storm.count=2").out
    assert "omens" not in kitgen(tmp_path, *args, "cards.ace.count=8").out


@pytest.mark.parametrize(
    ("edit", "score"),
    [("cards.ace.do=gain 3 points; gain 1 points", 4), ("cards.ace.do.1=gain 5 points", 6), ("rules.bonus=7", 9)],
)
def test_set_reaches_steps_and_defaults(tmp_path, edit, score):
    rules = "rules: {bonus: 1}\nsetup: [deal 2]\nround: [turns]\nturn: [play 1]\nend: round = 1\nscore: points"
    data_game(tmp_path, ZONES + rules, "- {name: Ace, count: 9, do: [gain 2 points, gain bonus points]}")
    assert studied(tmp_path, "--set", edit, games=2)["scores"][0]["mean"] == score


def common_cause(folder, goal):
    """One roll of four sides decides for everyone."""
    rules = "turn: [roll 4, gain choice points, everyone loses if points < goal, everyone wins if points >= goal]\n"
    data_game(
        folder, ZONES.replace("points: 0", "points: {per: game}") + rules, "- {name: A}", f"rules: {{goal: {goal}}}\n"
    )


def test_a_game_that_is_won_together_has_a_share_of_wins_and_no_seats(tmp_path):
    common_cause(tmp_path, 4)
    study = studied(tmp_path, "--full", games=400)
    assert (study["finished"], study["seats"], study["skill"]) == (400, [], None)
    assert study["won"]["value"] == study["wins"][0] / 400 == pytest.approx(0.25, abs=0.07)
    assert not {"ties", "comebacks", "lead-changes"} & study["measures"].keys()
    told = kitgen(tmp_path, "simulate", "mine", "--games", 40, "--jobs", 1, "--report").out
    assert "Games that the players won" in told and "Seat 1" not in told and "fair" not in told


@pytest.mark.parametrize(("goal", "code"), [(5, "too-hard"), (1, "too-easy")])
def test_a_common_cause_that_is_foregone_draws_advice(tmp_path, goal, code):
    common_cause(tmp_path, goal)
    assert code in advised(studied(tmp_path, "--full", games=400))


def test_tune_finds_a_share_of_wins(tmp_path):
    common_cause(tmp_path, 1)
    args = ("--vary", "rules.goal=1..4", "--target", "won 40% to 60%", "--games", 400, "--jobs", 1)
    assert "rules.goal: 1 → 3" in kitgen(tmp_path, "tune", "mine", *args).out


def test_compare_weighs_the_final_scores(tmp_path):
    rules = "turn: [roll 2, gain choice points, gain worth of top of deck points]\nend: round = 2\nscore: 0 - points\n"
    data_game(tmp_path, ZONES + rules, "- {name: A, worth: 0}")
    args = ("compare", "mine", "--set", "cards.a.worth=1", "--games", 60, "--jobs", 1)
    rows = [one for one in json.loads(kitgen(tmp_path, *args, "--json").out)["measures"] if one["measure"] == "score"]
    assert [(one["changed"], round(one["change"]["value"], 3)) for one in rows] == [(True, -2), (True, -1)]
    assert all(one["a"]["low"] < one["a"]["value"] < one["a"]["high"] < 0 for one in rows)
    assert "Seat 1's final score" in kitgen(tmp_path, *args).out
