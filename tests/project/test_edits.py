import pytest

from kitgen.files.workspace import find_source
from kitgen.project.edits import edited, new_findings, setting_named
from kitgen.project.project import open_project
from tests.support import ROOT, kitgen


@pytest.fixture(scope="module")
def joseon():
    return open_project(find_source("joseon", ROOT))


def test_edits_reach_rules_lists_and_cards_and_are_typed_by_the_schema(joseon):
    values = {
        "rules.win_fame": "15",
        "rules.hand_limits.2.cards": "6",
        "talents.archer.count": "33",
        "quests.bandits.reward.fame": "1",
        "quests.bandits.needs.monk": "1",
        "quests.bandits.needs.archer": "",
    }
    changed = edited(joseon, values)
    game, bandits = changed.game, changed.game.card("bandits").fields
    assert (game.rules["win_fame"], game.rules["hand_limits"][1]["cards"], game.card("archer").count) == (15, 6, 33)
    assert (bandits["reward"]["fame"], bandits["needs"]) == (1, {"swordsman": 2, "monk": 1})
    assert "deck-total" in [found.code for found in new_findings(joseon, changed)]
    assert joseon.game.rules["win_fame"] == 14


def test_a_setting_knows_its_line(joseon):
    setting = setting_named(joseon, "rules.win_fame")
    assert "win_fame: 14" in (ROOT / setting.place.file).read_text("utf-8").splitlines()[setting.place.line - 1]


@pytest.mark.parametrize(
    ("edit", "mend"),
    [
        ("rules.win_fame", "needs a name, = and a value"),
        ("win_fame=12", "Did you mean 'rules.win_fame'"),
        ("archer.count=3", "Did you mean 'talents.archer.count'"),
        ("rules.win_fam=12", "Did you mean 'win_fame'"),
        ("talents.archr.count=3", "Did you mean 'archer'"),
        ("talents.archer.cuont=3", "Did you mean 'count'"),
        ("talents.archer=3", "talents.archer.count"),
        ("quests.bandits.needs=3", "quests.bandits.needs.archer"),
        ("quests.bandits.needs.archr=3", "Did you mean 'archer'"),
        ("rules.hand_limits.9.cards=3", "1, 2, 3, 4"),
        ("rules.win_fame.x=3", "no 'x'"),
        ("rules.win_fame=many", "game.yaml:"),
        ("rules.start_hand=50", "can't be played with rules.start_hand=50"),
    ],
)
def test_a_wrong_edit_is_refused_with_a_mend(tmp_path, edit, mend):
    assert mend in kitgen(tmp_path, "simulate", "joseon", "--set", edit, status=2).err
