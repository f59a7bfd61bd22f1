"""An engine's fields by their Korean names, and cards by their names."""

import json

import pytest

from tests.load.reading import workbook
from tests.support import editing, entry, findings, kitgen, places, write


def listed(workspace, deck):
    got = json.loads(kitgen(workspace, "cards", "joseon", "--json").out)
    assert [found for found in got["findings"] if found["level"] == "error"] == []
    return {card["id"]: card for card in got["cards"] if card["deck"] == deck}


@pytest.mark.parametrize(
    "rows",
    [
        [["id", "필요", "보상"], ["hunt", "궁사: 2, Monk: 1", "명성: 3"]],
        [["id", "필요", "보상"], ["hunt", "궁사 2, Monk 1", "명성 3"]],
        [["id", "필요", "보상"], ["hunt", "궁사×2\nmonk x1", "명성 3점"]],
        [["id", "필요", "보상"], ["hunt", "궁사２장， monk * 1,", "명성3"]],
        [["id", "필요.궁사", "필요.검객", "needs.monk", "보상.명성"], ["hunt", 2, 0, 1, 3]],
    ],
)
def test_a_workbook_of_quests_in_korean(workspace, rows):
    (workspace / "data/joseon/quests.yaml").unlink()
    write(workspace, {"data/joseon/quests.xlsx": workbook(*rows)})
    ran = kitgen(workspace, "cards", "joseon", "--json", status=None)
    (hunt,) = [card for card in json.loads(ran.out)["cards"] if card["deck"] == "quests"]
    assert hunt["fields"] == {"needs": {"archer": 2, "monk": 1}, "reward": {"fame": 3}}


def test_an_ability_in_korean_and_a_name_in_a_text(workspace):
    before = listed(workspace, "talents")["archer"]["fields"]["abilities"]
    with editing(workspace / "data/joseon/talents.yaml") as talents:
        archer = entry(talents, "archer")
        archer["능력"] = [{"이름": archer.pop("abilities")[0]["name"], "효과": "block", "직업": "도둑"}]
    with editing(workspace / "data/joseon/quests.yaml") as quests:
        entry(quests, "tiger-hunt")["text"] = {"ko": "{card:궁사}을 구한다.", "en": "{cards:Archer} are wanted."}
    assert listed(workspace, "talents")["archer"]["fields"]["abilities"] == before
    assert findings(workspace, "joseon", "--no-sim") == []


def test_a_rule_in_korean_is_still_set_by_its_own_name(workspace):
    with editing(workspace / "data/flinch/game.yaml") as game:
        game["rules"]["스톡 장수"] = game["rules"].pop("stock_size")
    ran = kitgen(workspace, "simulate", "flinch", "--set", "rules.stock_size=2", "--games", 2, "--json")
    assert json.loads(ran.out)["finished"] == 2


@pytest.mark.parametrize(
    ("needs", "code", "said"),
    [({"궁수": 2}, "unknown-job", "궁사"), ({"궁사": 1, "archer": 1}, "given-twice", "needs.archer")],
)
def test_a_name_that_fits_no_card_or_repeats_an_id(workspace, needs, code, said):
    with editing(workspace / "data/joseon/quests.yaml") as quests:
        entry(quests, "bandits")["needs"] = needs
    (found,) = [one for one in findings(workspace, "joseon", "--no-sim") if one["level"] == "error"]
    assert found["code"] == code and said in found["message"]


def test_a_name_that_two_cards_share_is_no_guess(workspace):
    with editing(workspace / "data/joseon/talents.yaml") as talents:
        entry(talents, "monk")["name"]["ko"] = "궁사"
    with editing(workspace / "data/joseon/quests.yaml") as quests:
        entry(quests, "bandits")["needs"] = {"궁사": 2}
    assert ("shared-name", "quests.yaml") in [found[:2] for found in places(findings(workspace, "joseon", "--no-sim"))]


def needs_typed(workspace, typed):
    with editing(workspace / "data/joseon/quests.yaml") as quests:
        entry(quests, "bandits")["needs"] = typed
    return [one["code"] for one in findings(workspace, "joseon", "--no-sim") if one["level"] == "error"]


def test_amounts_without_colons_mean_what_colons_do(workspace):
    before = listed(workspace, "quests")
    assert needs_typed(workspace, "궁사x2, swordsman 2") == []
    assert listed(workspace, "quests")["bandits"]["fields"] == before["bandits"]["fields"]


@pytest.mark.parametrize(
    "typed",
    ["궁사, 검객 1", "궁사 2 검객 1", "궁사 1, 궁사 2", "archer-2", "궁사 1.5", "궁사 -1", "궁사 1,000", "궁사 2~3"],
)
def test_an_amount_that_could_be_misread_is_refused(workspace, typed):
    assert needs_typed(workspace, typed)


def test_an_amount_that_is_a_cards_name_is_no_guess(workspace):
    with editing(workspace / "data/joseon/talents.yaml") as talents:
        entry(talents, "monk")["name"]["ko"] = "궁사 2"
    assert needs_typed(workspace, "궁사 2") == ["name-or-amount"]
    assert needs_typed(workspace, "궁사×2") == []
