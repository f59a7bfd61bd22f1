"""Flinch's cards and rulebooks follow its data, read back from the PDFs."""

import json
import os
import shutil
import subprocess
import sys

import pypdfium2
import pytest

from tests.games.flinch.staging import ROOT

LAST = "- {id: 15, count: 9}"
PT = 72 / 25.4


def build(folder, *edits, options=()):
    data = shutil.copytree(ROOT / "data" / "flinch", folder / "data" / "flinch")
    for name, old, new in edits:
        text = (data / name).read_text("utf-8")
        assert old in text
        (data / name).write_text(text.replace(old, new), "utf-8")
    command = [sys.executable, "-m", "kitgen", "build", "flinch", "--no-sim", "--force", *options]
    env = {**os.environ, "PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return folder / "output" / "flinch"


def rulebook(out, lang):
    pages = pypdfium2.PdfDocument(out / f"flinch-{lang}-rules.pdf")
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def faces(out, side, read):
    """What `read` makes of one English copy of each design, given its page and its box in points."""
    (sheet,) = (
        each for each in json.loads((out / "manifest.json").read_text("utf-8"))["sheets"] if each["lang"] == "en"
    )
    pages = pypdfium2.PdfDocument(out / sheet["file"])
    designs = {face["id"]: face for face in sheet["faces"] if face["side"] == side}
    return {key: read(pages[face["page"] - 1], *(mm * PT for mm in face["box_mm"])) for key, face in designs.items()}


def words_in(page, left, top, width, height):
    top = page.get_height() - top
    return page.get_textpage().get_text_bounded(left, top - height, left + width, top)


def test_the_bundled_rulebooks_teach_the_base_game_with_both_examples(tmp_path):
    out = build(tmp_path)
    english, korean = rulebook(out, "en"), rulebook(out, "ko")
    for said in ("stock of 10", "puts the jokers away", "Example: a turn", "he has 11 and she has 9", "egloos"):
        assert said in english
    for said in ("10장씩", "조커를 빼고", "스톡 파일의 6을", "준은 11장, 미나는 9장", "egloos"):
        assert said in korean
    assert "9 of each" in english and "9장씩 있습니다" in korean
    form = pypdfium2.PdfDocument(out / "flinch-en-kit.pdf")
    asked = form[len(form) - 1].get_textpage().get_text_range()
    assert "Cards left in each stock" in asked and "scores" not in asked
    assert english.count("◇") == korean.count("◇") > 10


def test_edits_reach_the_cards_and_both_rulebooks(tmp_path):
    out = build(
        tmp_path,
        ("game.yaml", "stock_size: 10", "stock_size: 23"),
        ("game.yaml", "hand_size: 5", "hand_size: 7"),
        ("game.yaml", "penalty_cards: 1", "penalty_cards: 2"),
        ("game.yaml", "wild: false", "wild: true"),
        ("numbers.yaml", LAST, f"{LAST}\n- {{id: 16, count: 9}}\n- {{id: skip, name: Skip, text: Miss a turn}}"),
    )
    english, korean = rulebook(out, "en"), rulebook(out, "ko")
    for said in (
        "stock of 23",
        "draw 7",
        "reaches 16",
        "jokers included",
        "top 2 cards",
        "he has 25",
        "round the slots",
    ):
        assert said in english
    for said in ("23장씩", "7장을 뽑고", "16까지 쌓인", "조커까지", "준은 25장"):
        assert said in korean
    assert "Skip: 1. Miss a turn" in english and "Skip 1장: Miss a turn" in korean
    assert "ariant" not in english and "변형" not in korean
    fronts = faces(out, "front", words_in)
    assert fronts["16"].count("16") >= 3 and "Finishes" in fronts["16"] and "Finishes" not in fronts["15"]
    assert "Skip" in fronts["skip"] and "Miss a turn" in fronts["skip"]


@pytest.mark.parametrize(
    "edits",
    [
        [("game.yaml", "reserve_slots: 5", "reserve_slots: 20"), ("game.yaml", "hand_size: 5", "hand_size: 40")],
        [("game.yaml", "reserve_slots: 5", "reserve_slots: 1"), ("jokers.yaml", "count: 9", "count: 0")],
        [("numbers.yaml", "id: 1, count: 9", "id: 1, count: 0"), ("game.yaml", "back: back", "size: mini-euro")],
        [("numbers.yaml", "count: 9", "count: 0")],
    ],
    ids=["large numbers", "one slot, no jokers", "no ones, small cards", "no numbers"],
)
def test_odd_data_still_prints_without_the_example_that_it_rules_out(tmp_path, edits):
    out = build(tmp_path, *edits)
    assert "Summary" in rulebook(out, "en") and "Example: a turn" not in rulebook(out, "en")
    assert "한눈에" in rulebook(out, "ko") and "예시: 미나" not in rulebook(out, "ko")


def test_a_joker_cannot_be_told_from_behind(tmp_path):
    def pixels(page, left, top, width, height):
        crop = (left, page.get_height() - top - height, page.get_width() - left - width, top)
        return page.render(scale=2, crop=crop).to_pil().convert("L").resize((21, 29)).tobytes()

    out = build(tmp_path, options=("--lang", "en", "--sides", "duplex", "--style", "color"))
    backs, words = faces(out, "back", pixels), faces(out, "back", words_in)
    assert words["joker"] == words["7"] != ""
    assert max(abs(one - other) for one, other in zip(backs["joker"], backs["7"], strict=True)) < 16
