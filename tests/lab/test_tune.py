import json
from math import inf

import pytest

from kitgen.lab.goals import ENDS, EVEN_SEATS, NO_DEAD_CARD, Goal, read_goals
from kitgen.lab.tuning import Dial, Tuning
from tests.lab.toy import GAME, HERE, Bare, toy
from tests.support import kitgen


@pytest.mark.parametrize(
    ("typed", "goals"),
    [
        ("about 20 rounds, seats even", [Goal("rounds", 18, 22), EVEN_SEATS]),
        ("약 20라운드, 자리 균등", [Goal("rounds", 18, 22), EVEN_SEATS]),
        ("even seats and 20 rounds", [EVEN_SEATS, Goal("rounds", 18, 22)]),
        ("rounds=20..35,seats=even", [Goal("rounds", 20, 35), EVEN_SEATS]),
        ("between 20 and 35 rounds and no dead quests", [Goal("rounds", 20, 35), NO_DEAD_CARD]),
        ("20~35라운드, 죽은 의뢰 없음", [Goal("rounds", 20, 35), NO_DEAD_CARD]),
        ("comebacks at least 20%", [Goal("comebacks", 0.2, inf)]),
        ("first-taker-wins < 0.6", [Goal("first-taker-wins", -inf, 0.6)]),
    ],
)
def test_targets_are_read_in_both_languages(typed, goals):
    assert read_goals([typed], GAME) == [*goals, ENDS]


@pytest.mark.parametrize("most_rounds", [8, 40])  # few enough to try them all, and too many
def test_the_search_finds_the_one_fair_setting_of_the_right_length(most_rounds):
    def matches_for(values):
        rounds, head_start = map(int, values)
        return [toy(Bare, rounds=rounds, head_start=head_start)] if rounds != 3 else None

    dials = [Dial("rounds", "2", list(map(str, range(1, most_rounds)))), Dial("head_start", "4", list("024"))]
    tuning = Tuning(dials, read_goals(["about 6 rounds, seats even"], GAME), matches_for, 1000)
    tuning.search(HERE, lambda: lambda done, total: None)
    tuning.confirm(HERE, lambda done, total: None)
    assert tuning.best.values == ("6", "0") and tuning.refused
    searched = max(job.first + job.total.games for one in tuning.tried.values() for job in one.jobs)
    assert [one.values for one in tuning.confirmed] == [("2", "4"), ("6", "0")]
    assert all(job.first >= searched and job.total.games == 1000 for one in tuning.confirmed for job in one.jobs)


def test_tune_prints_an_edit_that_works_and_changes_no_file(workspace):
    def files():
        return {path: path.read_bytes() for path in workspace.rglob("*") if path.is_file()}

    before = files()
    args = ("tune", "flinch", "--vary", "rules.stock_size=3..9", "--target", "about 10 rounds", "--games", 200)
    said = kitgen(workspace, *args, "--jobs", 1).out
    (edit,) = json.loads(kitgen(workspace, *args, "--jobs", 2, "--json").out)["edits"]
    assert files() == before
    assert f"data/flinch/game.yaml:{edit['line']}: rules.stock_size: 10 → {edit['to']}" in said
    assert "stock_size: 10" in (workspace / edit["file"]).read_text("utf-8").splitlines()[edit["line"] - 1]
    again = ("simulate", "flinch", "--set", f"rules.stock_size={edit['to']}", "--seed", 9, "--games", 200, "--json")
    assert 9 < json.loads(kitgen(workspace, *again).out)["rounds"]["value"] < 11


def test_a_target_out_of_reach_is_not_called_met(tmp_path, korean):
    args = ("--vary", "rules.stock_size=4,5", "--target", "1라운드", "--games", 40, "--jobs", 1)
    assert "목표에 이르지 못했" in kitgen(tmp_path, "tune", "flinch", *args).out


@pytest.mark.parametrize(
    ("args", "mend"),
    [
        ((), "--vary"),
        (("--vary", "rules.stock_size=a..b"), "3..6"),
        (("--vary", "rules.stock_size=1..999999999"), "at most 1000"),
        (("--vary", "rules.stock_size=90,91"), "can't be played with rules.stock_size=90"),
        (("--vary", "rules.stock_size", "--target", "more fun"), "about 25 rounds"),
        (("--vary", "rules.stock_size", "--players", "x"), "2,3,4"),
        (("--vary", "rules.stock_size", "--players", "2,9"), "2 to 8"),
    ],
)
def test_wrong_usage_has_a_mend(tmp_path, args, mend):
    assert mend in kitgen(tmp_path, "tune", "flinch", *args, "--jobs", 1, status=2).err
