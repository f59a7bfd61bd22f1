import json
from dataclasses import replace

import pytest

from kitgen.lab.advice import advise
from kitgen.lab.simulation import Playing
from kitgen.lab.study import Skill
from kitgen.table.replay import replay, told
from kitgen.words import say
from tests.lab.toy import HERE, Bare, studied, toy
from tests.support import kitgen


def simulated(folder, *args):
    return json.loads(kitgen(folder, "simulate", *args, "--jobs", 1, "--json").out)


def test_the_figures_of_a_game_whose_truth_is_known():
    tally = studied(toy(), 600).tally
    assert tally.estimate("rounds").value == 4
    assert tally.estimate("no-choice").value == 0 and tally.estimate("options").value == 2
    assert tally.estimate("hangs", "quests/soon").value == 1 and tally.estimate("hangs", "quests/never").value == 4
    assert tally.estimate("done", "quests/soon").value == 1 and tally.estimate("done", "quests/never").value == 0
    assert tally.estimate("dead", "dice/dud").value == 1 and tally.estimate("dead", "dice/3").value == 0
    sixes = tally.estimate("drawn", "dice/6")
    assert sixes.low < 1 < sixes.high  # 12 turns, half of them rolled
    assert tally.estimate("user-wins", "dice/6").low > 1 / 3 > tally.estimate("user-wins", "dice/1").high


def test_a_tie_is_shared_so_that_the_seats_add_up():
    tally = studied(toy(rounds=1), 300).tally
    assert tally.estimate("ties").low > 0.1 and sum(tally.wins.values()) > tally.finished == 300
    assert sum(tally.estimate("seat", seat).value for seat in "012") == pytest.approx(1)


def test_a_head_start_that_cannot_be_caught_shows_in_the_race():
    tally = studied(toy(head_start=99), 40).tally
    found = [tally.estimate(measure).value for measure in ("half-leader-wins", "lead-changes", "comebacks")]
    assert found == [1, 0, 0]


def test_advice_names_the_planted_faults_and_their_lines():
    advice = advise(studied(toy(head_start=3), 400))
    assert [(one.code, str(one.place)) for one in advice] == [
        ("seat", "game.yaml:7"),
        ("dead-quest", "quests.yaml:2"),
        ("unused-card", "dice.yaml:7"),
    ]
    assert say(advice[0].what, "en").startswith("Seat 1 wins")


def test_a_fair_game_gets_no_advice_from_noise():
    assert [seed for seed in range(60) if advise(studied(toy(Bare, seed=seed), 60))] == []


def test_a_game_with_state_alone_gets_what_it_can_give():
    study = studied(toy(Bare), 50)
    assert [measure for measure, _ in study.overall_keys()] == ["finished", "rounds", "ties", "no-choice", "options"]
    assert study.decks == [] and len(study.seat_keys()) == 3
    skill = Skill.planned(study.match, 12)
    assert skill.wins() is None
    HERE.run(skill.jobs)
    assert (skill.strong, skill.weak, skill.games) == ("search:30", "random", 6) and skill.wins()
    lines = [say(line, "en") for _, line in told(study.match, replay(study.match, 1))]
    assert lines[0] == "Round 1" and lines[1].startswith("Seat 1: move ") and "after 12 turns" in lines[-1]


def test_a_fault_comes_with_the_moves_that_led_to_it():
    def on_fault(fault, seed, number, moves):
        raise LookupError(type(fault), seed, number, list(moves))

    sound, broken = toy(seed=5), toy(seed=5, breaks_at=4)
    with pytest.raises(LookupError) as caught:
        Playing(replace(broken, rules=replace(broken.rules, on_fault=on_fault)))(range(1, 200))
    kind, seed, number, moves = caught.value.args
    assert (kind, seed) == (ZeroDivisionError, 5)
    assert moves == [step.move for step in replay(sound, number).steps[:5]]


@pytest.mark.parametrize("game", ["flinch", "joseon"])
def test_watching_and_the_skill_games_leave_the_plain_figures_alone(tmp_path, game):
    plain, full = (simulated(tmp_path, game, "--games", 30, *more) for more in ((), ("--full",)))
    assert {key: full[key] for key in plain} | {"seconds": 0} == plain | {"seconds": 0}
    assert "cards" not in plain and full["skill"]["games"] == 12
    figures = [one for card in full["cards"].values() for one in card.values()] + list(full["measures"].values())
    assert len(figures) > 60 and all(one["low"] <= one["value"] <= (one["high"] or 1e9) for one in figures)


def test_the_crown_and_the_quests_are_explained(tmp_path, korean):
    said = kitgen(tmp_path, "simulate", "joseon", "--games", 30, "--jobs", 1).out
    for words in (
        "임금: 고른 비율",
        "간신: 고른 사람의 승률",
        "처음 차지한 사람의 승률",
        "산적 토벌",
        "상관관계",
        "플레이테스트가 아닙니다",
    ):
        assert words in said


def test_a_quest_that_is_out_of_reach_is_named_with_its_line(workspace):
    harder = ("--set", "quests.bandits.needs.archer=20", "--set", "quests.bandits.needs.swordsman=20")
    advice = simulated(workspace, "joseon", "--games", 400, "--players", 2, "--full", *harder)["advice"]
    dead = next(one for one in advice if one["code"] == "dead-quest")
    lines = (workspace / dead["file"]).read_text("utf-8").splitlines()
    assert "needs:" in lines[dead["line"] - 1] and "Rout the Bandits" in lines[dead["line"] - 2]


@pytest.mark.parametrize("game", ["flinch", "joseon"])
def test_a_replay_is_the_game_that_was_counted(tmp_path, game):
    counted, retold = simulated(tmp_path, game, "--games", 1), simulated(tmp_path, game, "--replay", 1)
    assert (len(retold["moves"]), retold["turns"]) == (counted["decisions"], counted["turns"]["median"])
    said = kitgen(tmp_path, "simulate", game, "--replay", 1).out
    assert f"Seat {counted['wins'].index(1) + 1} wins after {retold['turns']} turns" in said
    if game == "flinch":  # rules that are data tell what a move did, in place of its name
        assert all(move["words"] in said for move in retold["moves"])
    else:
        assert all(f"Seat {seat}: " in said for seat in (1, 2, 3, 4)) and said.count("quest discards") > 5
