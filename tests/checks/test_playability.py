import pytest

from tests.support import editing, entry, findings, kitgen


def set_rule(workspace, game, **rules):
    with editing(workspace / "data" / game / "game.yaml") as data:
        data["rules"].update(rules)


def test_a_game_that_cannot_end_says_why_and_prints_only_by_force(workspace):
    with editing(workspace / "data/flinch/numbers.yaml") as numbers:
        entry(numbers, "7")["count"] = 0
    refused = kitgen(workspace, "build", "flinch", status=1)
    assert "[unfinished-games]" in refused.err and "wait for a 7" in refused.err and "--force" in refused.err
    assert not (workspace / "output").exists()
    kitgen(workspace, "build", "flinch", "--force", "--no-sim", "--lang", "ko")
    assert (workspace / "output/flinch/flinch-ko-kit.pdf").exists()


@pytest.mark.parametrize(
    ("game", "rules", "expected"),
    [
        ("flinch", {"stock_size": 28}, [("warning", "long-games"), ("error", "unfinished-games")]),
        ("flinch", {"stock_size": 40}, [("error", "cannot-deal")]),
        ("flinch", {"stock_size": 6}, []),
        ("joseon", {"win_fame": 45}, [("warning", "long-games")]),
    ],
)
def test_bots_judge_an_edit(workspace, game, rules, expected):
    set_rule(workspace, game, **rules)
    assert [(one["level"], one["code"]) for one in findings(workspace, game)] == expected
