"""A release keeps its rules.yaml, and what changed there reaches the designer and the testers."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support import faces, kitgen, pdf_text, squeeze


@pytest.fixture
def duel(tmp_path):
    """The folder of a small game, released as `first`."""
    return shutil.copytree(Path(__file__).parent / "format-2" / "mine", tmp_path / "data" / "mine")


@pytest.fixture
def fresh(duel, tmp_path):
    """Released today, so that the reference card has today's wording."""
    kitgen(tmp_path, "release", "mine", "first", "--no-sim", "--force")
    return duel


def edit(folder, old, new):
    path = folder / "rules.yaml"
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def scores(folder, game):
    return json.loads(kitgen(folder, "simulate", game, "--games", 20, "--jobs", 1, "--json").out)["scores"]


def patch(folder):
    kitgen(folder, "build", "mine", "--since", "first", "--no-sim")
    output = folder / "output" / "mine" / "since-first"
    return output, squeeze(pdf_text(next(output.glob("*-en-*kit*.pdf"))))


def test_a_release_is_played_by_the_rules_that_it_stored(duel, tmp_path):
    before = scores(tmp_path, "mine")
    edit(duel, "gain 2 points", "gain 5 points")
    assert scores(tmp_path, "mine@first") == before != scores(tmp_path, "mine")
    ran = kitgen(tmp_path, "compare", "mine", "--release", "first", "--games", 20, "--jobs", 1, "--json")
    assert json.loads(ran.out)["games"] == 20


def test_a_release_with_no_rules_of_its_own_is_played_by_todays(duel, tmp_path):
    path = duel / "releases" / "first.json"
    stored = json.loads(path.read_text("utf-8"))
    del stored["rulefile"], stored["decks"]["reference"]
    cards = [card for card in stored["cards"] if card["deck"] != "reference"]
    path.write_text(json.dumps(stored | {"format": 1, "cards": cards}), "utf-8")
    edit(duel, "gain 2 points", "gain 5 points")
    assert scores(tmp_path, "mine@first") == scores(tmp_path, "mine")


def test_a_comment_is_no_change(fresh, tmp_path):
    edit(fresh, "setup:", "# first of all\nsetup:")
    assert "nothing has changed" in kitgen(tmp_path, "diff", "mine", "first").out


def test_an_effect_that_changed_reprints_its_cards_alone(fresh, tmp_path):
    edit(fresh, "gain 2 points", "gain 5 points")
    said = kitgen(tmp_path, "diff", "mine", "first").out
    assert "Gain 2 points.\n    → Gain 5 points." in said
    assert [face.id for face in faces(patch(tmp_path)[0], "en")] == ["feast"] * 4


def test_a_step_that_changed_is_told_and_reprints_the_reference_card(fresh, tmp_path):
    edit(fresh, "  - draw 1\n", "")
    edit(fresh, "deal 3", "deal 4")
    said = kitgen(tmp_path, "diff", "mine", "first").out
    assert "- Draw 1 card" in said and "→ Deal 4 cards" in said and "How to play" in said
    output, told = patch(tmp_path)
    assert [face.id for face in faces(output, "en")] == ["summary"] * 2
    assert squeeze("No longer: Draw 1 card") in told and squeeze("It was: Deal 3 cards") in told


def test_what_only_bots_read_is_told_as_typed_and_not_to_testers(fresh, tmp_path):
    edit(fresh, "hand: 0.1", "hand: 0.4")
    said = kitgen(tmp_path, "diff", "mine", "first").out
    assert "bots.hand: 0.1 → 0.4" in said and "stay as they are" in said
