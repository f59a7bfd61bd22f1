"""What the first release wrote still works: `engine: joseon`, its effects, its copies of the templates, a release.

first-release.zip is a workspace made by that kitgen's `init` and `release joseon first`, without the icons, and with
one sentence of words.yaml edited.
"""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.support import ROOT, editing, entry, faces, findings, kitgen, pdf_text, places, squeeze


@pytest.fixture
def stored(tmp_path):
    with zipfile.ZipFile(Path(__file__).with_name("first-release.zip")) as archive:
        archive.extractall(tmp_path)
    return tmp_path


def test_it_prints_with_its_own_templates_and_sentences(stored):
    assert findings(stored, "joseon", "--no-sim") == []
    kitgen(stored, "build", "joseon", "--no-sim", "--lang", "ko")
    printed = faces(stored / "output" / "joseon")
    assert len(printed) == 139 and sum(face.says("말로 꾀어 1장을") for face in printed) == 9
    assert squeeze(pdf_text(stored / "output" / "joseon" / "joseon-ko-rules.pdf")).count("예시:") == 4


def test_its_release_asks_only_for_the_card_that_changed_and_is_played(stored):
    with editing(stored / "data" / "joseon" / "quests.yaml") as quests:
        entry(quests, "bandits")["reward"]["fame"] += 1
    kitgen(stored, "build", "joseon", "--since", "first", "--lang", "ko", "--no-sim", "--out", "patch")
    assert [face.id for face in faces(stored / "patch" / "joseon")] == ["bandits"]
    assert "first" in kitgen(stored, "compare", "joseon", "--release", "first", "--games", 4, "--jobs", 1).out


def test_it_plays_by_the_packaged_rules_unless_a_file_lies_beside_it(stored):
    def turns():
        return json.loads(kitgen(stored, "simulate", "joseon", "--games", 5, "--jobs", 1, "--json").out)["turns"]

    usual = turns()
    shutil.copy(ROOT / "data" / "joseon" / "rules.yaml", stored / "data" / "joseon")
    assert turns() == usual
    with editing(stored / "data" / "joseon" / "rules.yaml") as rules:
        rules["turn"].insert(0, "gain 2 fame")
    assert turns()["median"] < usual["median"] / 2


def test_its_old_rulebooks_and_sentences_are_a_finding_once_the_rules_change(stored):
    shutil.copy(ROOT / "data" / "joseon" / "rules.yaml", stored / "data" / "joseon")
    with editing(stored / "data" / "joseon" / "rules.yaml") as rules:
        rules["effects"]["take-hand"]["do"] = "take {cards} from target's open"
    with editing(stored / "data" / "joseon" / "game.yaml") as game:
        game["rules"]["actions_per_turn"] = 2
    assert sorted(found[:2] for found in places(findings(stored, "joseon", "--no-sim"))) == [
        ("rulebook-behind", "rules.en.md"),
        ("rulebook-behind", "rules.ko.md"),
        ("sentence-behind", "words.yaml"),
    ]


def test_its_data_alone_prints_with_todays_templates(stored):
    shutil.rmtree(stored / "templates")
    assert findings(stored, "joseon", "--no-sim") == []
