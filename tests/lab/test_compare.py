import json
import shutil

from kitgen.lab.comparison import Pairing, differences
from kitgen.lab.study import Study
from tests.lab.toy import Bare, toy
from tests.support import editing, kitgen

QUICK = ("--games", 100, "--jobs", 1)


def compared(before, after, games):
    paired = Pairing(before, after)(range(games))
    return {one.key: one for one in differences(paired, Study(before, paired.before), Study(after, paired.after))}


def changed(folder, *args):
    result = json.loads(kitgen(folder, "compare", *args, *QUICK, "--json").out)
    return {one["measure"]: one["change"]["value"] for one in result["measures"] if one["changed"]}


def test_a_game_against_itself_seldom_raises_any_alarm():
    runs = [compared(toy(seed=2 * run), toy(seed=2 * run + 1), 60).values() for run in range(200)]
    assert len(runs[0]) > 30
    assert sum(any(one.real for one in run) for run in runs) <= 0.05 * len(runs)
    assert all(one.real != (one.change.low <= 0 <= one.change.high) for run in runs for one in run)


def test_a_planted_first_seat_advantage_is_found():
    found = compared(toy(), toy(head_start=1), 300)
    assert found["seat", "0"].real and 0.05 < found["seat", "0"].change.value < 0.2
    assert not found["rounds", ""].real and not found["drawn", "dice/6"].real


def test_the_same_deals_on_both_sides_sharpen_the_comparison():
    paired, apart = (compared(toy(Bare), toy(Bare, head_start=1, seed=seed), 300)["seat", "0"] for seed in (0, 1))
    assert paired.change.high - paired.change.low < 0.6 * (apart.change.high - apart.change.low)


def test_a_set_value_a_folder_and_a_release_are_the_same_edit(workspace):
    by_set = changed(workspace, "flinch", "--set", "rules.stock_size=5")
    assert by_set["rounds"] < -3
    kitgen(workspace, "release", "flinch", "first")
    shutil.copytree(workspace / "data/flinch", workspace / "old")
    with editing(workspace / "data/flinch/game.yaml") as game:
        game["rules"]["stock_size"] = 5
    assert changed(workspace, "old", "flinch") == by_set
    assert changed(workspace, "flinch", "--release", "first") == by_set
    assert changed(workspace, "flinch@first", "flinch") == by_set
    assert changed(workspace, "flinch", "flinch@first")["rounds"] == -by_set["rounds"]


def test_changes_and_noise_are_told_apart(tmp_path):
    said = kitgen(tmp_path, "compare", "flinch", "--set", "rules.stock_size=5", *QUICK).out
    real, noise = said.split("Within the noise")
    assert "Rounds in a game" in real and "Seat 1 wins" in noise and "not playtests" in noise


def test_an_edit_that_touches_no_game_says_so(tmp_path, korean):
    said = kitgen(tmp_path, "compare", "flinch", "--set", "jokers.joker.count=3", *QUICK).out
    assert "달라진 것이 없습니다" in said


def test_one_game_alone_is_wrong_usage(tmp_path):
    assert "--set" in kitgen(tmp_path, "compare", "flinch", status=2).err
