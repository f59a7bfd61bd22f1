"""The two games come out whole, and one edit reaches cards, rulebooks and engine."""

import json
import os
import re
import subprocess
import sys
from collections import Counter

import pypdf
import pytest

from tests.support import editing, entry, faces, findings, kitgen, page_texts, pdf_text, places, squeeze

GAMES, LANGUAGES = ("flinch", "joseon"), ("ko", "en")


@pytest.mark.parametrize("game", GAMES)
def test_the_bundled_games_have_no_findings(tmp_path, game):
    assert findings(tmp_path, game) == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_component_is_printed(built, lang):
    flinch = faces(built / "flinch", lang)
    assert Counter(face.id for face in flinch if face.deck == "numbers") == {str(n): 9 for n in range(1, 16)}
    assert sum(face.deck == "jokers" for face in flinch) == 9
    fronts, backs = (Counter(face.deck for face in faces(built / "joseon", lang, side)) for side in ("front", "back"))
    assert [fronts[deck] for deck in ("talents", "quests", "treasures", "crown", "boards")] == [90, 30, 10, 1, 4]
    assert (backs["crown"], backs["boards"], backs["talents"]) == (1, 4, 0)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_kit_holds_every_page_with_its_fonts_and_can_be_mailed(built, game, lang):
    kit, rules, cards = (built / game / f"{game}-{lang}-{part}.pdf" for part in ("kit", "rules", "cards"))
    parts = page_texts(rules) + page_texts(cards)
    assert page_texts(kit)[1 : 1 + len(parts)] == parts
    assert kit.stat().st_size < 5_000_000
    reader = pypdf.PdfReader(kit)
    assert reader.pdf_header >= "%PDF-1.6" and reader.viewer_preferences["/PrintScaling"] == "/None"
    fonts = reader.pages[0]["/Resources"]["/Font"].values()
    assert fonts and all(
        "/FontFile2" in font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"] for font in fonts
    )


def test_the_same_data_gives_the_same_bytes_in_another_process(built, tmp_path):
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    subprocess.run([sys.executable, "-m", "kitgen", "build", "--no-sim"], cwd=tmp_path, env=environment, check=True)
    files = [path.relative_to(built) for path in built.glob("*/*.*")]
    assert len(files) >= 14
    assert [file for file in files if (built / file).read_bytes() != (tmp_path / "output" / file).read_bytes()] == []


def test_one_edit_reaches_cards_rulebooks_and_engine(workspace):
    def median():
        return json.loads(kitgen(workspace, "simulate", "joseon", "--games", 40, "--json").out)["turns"]["median"]

    usual, out = median(), workspace / "output" / "joseon"
    with editing(workspace / "data/joseon/game.yaml") as game:
        game["rules"]["win_fame"] = 37
    kitgen(workspace, "build", "joseon", "--no-sim")
    assert any(face.says("37") for face in faces(out, side="back") if face.deck == "boards")
    assert all(pdf_text(out / f"joseon-{lang}-rules.pdf").count("37") >= 2 for lang in LANGUAGES)
    assert median() > 1.5 * usual


def test_renaming_a_job_renames_it_everywhere_with_its_particle(workspace):
    with editing(workspace / "data/joseon/talents.yaml") as talents:
        entry(talents, "archer")["name"] = {"ko": "활꾼", "en": "Bowman"}
    kitgen(workspace, "build", "joseon", "--no-sim")
    korean, english = (pdf_text(workspace / f"output/joseon/joseon-{lang}-kit.pdf") for lang in LANGUAGES)
    assert "궁사" not in squeeze(korean) and "활꾼과" in korean
    assert not [particle for particle in "와를가는로" if f"활꾼{particle} " in korean]
    assert not re.search(r"\bArchers?\b", english) and "Bowmen" in english and "an Bowman" not in english


def test_all_faults_are_found_in_one_run(workspace):
    data = workspace / "data" / "joseon"
    with editing(data / "quests.yaml") as quests:
        quests[0]["needs"] = {"archre": 2}
        quests[1]["id"] = quests[2]["id"]
        quests[3]["text"]["ko"] += " 𓀀"
        del quests[4]["name"]["en"]
        quests[5]["text"]["en"] *= 30
    with editing(data / "talents.yaml") as talents:
        entry(talents, "spy")["abilities"][0]["effect"] = "reveal-hnad"
        entry(talents, "monk")["count"] += 1
    found = {one["code"]: one["message"] for one in findings(workspace, "joseon")}
    assert {"unknown-job", "duplicate-id", "no-glyph", "missing-translation", "text-overflow", "deck-total"} <= set(
        found
    )
    assert "Did you mean 'archer'" in found["unknown-job"] and "Did you mean 'reveal-hand'" in found["unknown-effect"]


def test_a_field_that_no_layout_shows_is_not_dropped_in_silence(workspace):
    with editing(workspace / "data/joseon/talents.yaml") as talents:
        talents[0].update({"cost": 3, "_todo": "private"})
    codes = {code for code, _, _ in places(findings(workspace, "joseon", "--no-sim"))}
    assert codes == {"field-not-shown", "unplayed-field"}
