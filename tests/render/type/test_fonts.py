import contextlib
import os
import random
import subprocess
import sys

import pytest
from pytest import approx

from kitgen.model import GameError
from tests.render.type.made_fonts import bars, saved, variable
from tests.render.type.setting import Set, edition_in
from tests.support import ROOT, findings, places, write

REGULAR, BOLD = bars({"A": 300, "B": 300}), bars({"A": 600}, style="Bold", weight=700)
LEANING = bars({"A": 450}, style="Italic")
SPLIT_FAMILY = bars({"A": 600}, "Bars Bold", "Regular", 700, typographicFamily="Bars", typographicSubfamily="Bold")
KOREAN_NAME = bars({"A": 300}, {"en": "Bars", "ko": "막대 고딕"})


@pytest.mark.parametrize(
    ("files", "name", "pen", "width"),
    [
        ({"x.ttf": [REGULAR]}, "x", {}, 300),
        ({"x.otf": [bars({"A": 300}, postscript=True)]}, "x", {}, 300),
        ({"x.ttc": [BOLD, REGULAR]}, "x", {}, 300),
        ({"x.ttc": [BOLD, REGULAR]}, "x", {"bold": True}, 600),
        ({"x.ttc": [REGULAR, bars({"A": 800}, "Other")]}, "Other", {}, 800),
        ({"x.ttf": [KOREAN_NAME]}, "막대고딕", {}, 300),
        ({"a.ttf": [BOLD], "b.ttf": [REGULAR]}, "bars", {}, 300),
        ({"x.ttf": [variable()]}, "x", {}, 400),
        ({"x.ttf": [variable()]}, "x", {"bold": True}, 700),
        ({"x.ttf": [variable()]}, "Bars Black", {}, 900),
        ({"xR.ttf": [REGULAR], "xB.ttf": [BOLD]}, "xR", {"bold": True}, 600),
        ({"xR.ttf": [REGULAR], "xB.ttf": [SPLIT_FAMILY]}, "xR", {"bold": True}, 600),
        ({"xR.ttf": [REGULAR], "xB.ttf": [bars({"A": 600}, style="Bold")]}, "xR", {"bold": True}, 600),
        ({"x.ttf": [REGULAR], "x-Bold.ttf": [bars({"A": 600}, "Other")]}, "x", {"bold": True}, 600),
        ({"x.ttf": [BOLD]}, "x", {"bold": True}, 600),
        ({"x.ttf": [REGULAR]}, "x", {"bold": True}, 325),
        ({"x.ttf": [REGULAR], "y.ttf": [LEANING]}, "x", {"italic": True}, 450),
        ({"x.ttf": [REGULAR]}, "x", {"italic": True}, 440),
        ({"x.ttf": [REGULAR], "y.ttf": [BOLD]}, "x", {"bold": True, "italic": True}, 740),
    ],
)
def test_a_name_and_a_style_find_their_font(tmp_path, files, name, pen, width):
    edition = edition_in(tmp_path, {file: saved(*fonts) for file, fonts in files.items()})
    assert edition.setter.fonts.has_family(name)
    letter = Set(edition, "A", font=name, **pen)
    assert letter.text == "A" and letter.ink_width() == approx(width, abs=8)


def test_a_letter_that_the_bold_lacks_comes_from_its_regular(tmp_path):
    edition = edition_in(tmp_path, {"x.ttf": saved(REGULAR), "y.ttf": saved(BOLD)})
    assert Set(edition, "**B**", font="x").ink_width() == approx(325, abs=8)


@pytest.mark.parametrize("bold", [False, True])
def test_a_blank_letter_falls_back(tmp_path, bold):
    edition = edition_in(tmp_path, {"x.ttf": saved(bars({"똠": 0, "將": 0}))})
    assert all(Set(edition, letter, font="x", bold=bold).ink_width() > 700 for letter in "똠將")


def test_a_fonts_kerning_and_ligatures_are_used_and_can_be_searched(tmp_path):
    features = "feature kern {pos u0041 u0042 -400;} kern; feature liga {sub u0042 u0042 by u0043;} liga;"
    edition = edition_in(tmp_path, {"x.ttf": saved(bars({"A": 300, "B": 300, "C": 900}, features=features))})
    for text, width in (("AA", 1300), ("AB", 900), ("BB", 900)):
        word = Set(edition, text, font="x")
        assert word.text == text and word.ink_width() == approx(width, abs=8)


def test_a_colour_font_gives_way_to_the_one_colour_emoji(tmp_path):
    colour = bars({"🐉": 0, "x": 900})
    colour.setupCOLR({"u1F409": [("u0078", 0)]})
    colour.setupCPAL([[(1, 0, 0, 1)]])
    edition = edition_in(tmp_path, {"Colour.ttf": saved(colour)})
    assert Set(edition, "🐉").ink() == Set(edition_in(tmp_path / "without"), "🐉").ink()
    assert {(found.level, found.code) for found in edition.findings} == {("warning", "colour-font")}


def test_the_four_suits_are_of_one_size(tmp_path):
    edition = edition_in(tmp_path)
    for font in ("body", "title"):
        heights = [top - bottom for _, _, bottom, _, top in Set(edition, "♠ ♥ ♦ ♣", font=font).boxes()]
        assert len(heights) == 4 and max(heights) < 1.06 * min(heights)


def test_one_finding_lists_every_missing_character(tmp_path):
    files = {
        "game.yaml": "title: G\nlanguages: [ko, en]\n",
        "deck.yaml": "- {id: a, name: 1}\n- {id: b, name: 𓀀, text: 𓀁𓀂}\n- {id: c, text: {ko: 𓀀𓀃, en: 𓀄}}\n",
        "templates/rules.ko.md": "# 규칙\n\n𓀅\n",
        "templates/rules.en.md": "# Rules\n",
    }
    found = findings(write(tmp_path, files), ".")
    assert places(found) == [("no-glyph", "deck.yaml", 2)]
    assert all(part in found[0]["message"] for part in (*"𓀀𓀁𓀂𓀃𓀄𓀅", "deck.yaml:3", "rules.ko.md:3"))


@pytest.mark.parametrize("postscript", [False, True])
def test_a_damaged_font_is_a_finding_or_prints(tmp_path, postscript):
    whole, rng, refused = saved(bars({"A": 300, "א": 300}, postscript=postscript)), random.Random(1), 0
    for number in range(30):
        data = bytearray(whole[: rng.randrange(len(whole))] if number % 5 == 0 else whole)
        for _ in range(6 if data else 0):
            data[rng.randrange(len(data))] = rng.randrange(256)
        edition = edition_in(tmp_path / str(number), {"x.ttf": bytes(data)})
        refused += 1
        with contextlib.suppress(GameError):
            assert Set(edition, "A **A** א", font="x").pdf
            refused -= 1
    assert 0 < refused < 30


def test_the_bytes_depend_on_no_clock_locale_or_hash_seed(tmp_path):
    cards = "- {name: A, text: '**A** 絵 ♦ 🧙‍♂️ سلام किताब'}\n"
    layout = "elements: [{text: '{text}', font: x, left: 5, right: 5, top: 5}]"
    write(tmp_path, {"game.yaml": "title: G\n", "deck.yaml": cards, "templates/layouts/deck.yaml": layout})
    write(tmp_path, {"fonts/x.ttf": saved(variable())})
    for out, locale in (("1", "C"), ("2", "ur_PK.UTF-8")):
        settings = {"PYTHONHASHSEED": out, "LANG": locale, "PYTHONPATH": str(ROOT)}
        command = [sys.executable, "-m", "kitgen", "build", ".", "--out", out]
        subprocess.run(command, cwd=tmp_path, env=os.environ | settings, check=True, capture_output=True)
    first, second = ([path.read_bytes() for path in sorted(tmp_path.glob(f"{out}/*/*.pdf"))] for out in "12")
    assert first and first == second
