"""The bundled cards, as pixels and positions read back from the sheets."""

import ctypes
import math
from collections import Counter
from itertools import combinations

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageFilter

from tests.render.art.looking import PX, contrast, designs, from_afar, ink, one_of_each, printed, seen, unlikeness
from tests.support import PT_PER_MM, faces, page_image

GAMES = ("joseon", "flinch")
CORNER = (3.6, 3.6, 10.8, 11)  # what a fanned hand shows of a card
MIDDLE = (19, 24, 25, 26)
LEAST_UNLIKE = 0.25


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    """By game and style: every design, with its back."""
    folder = one_of_each(tmp_path_factory.mktemp("art"))
    return {
        (game, style): printed(folder, game, "--style", style, "--sides", "duplex", out=style)
        for game in GAMES
        for style in ("ink", "color")
    }


def alike(images):
    far = {name: from_afar(image) for name, image in images.items()}
    return [(one, other) for one, other in combinations(far, 2) if unlikeness(far[one], far[other]) < LEAST_UNLIKE]


@pytest.mark.parametrize("style", ["ink", "color"])
@pytest.mark.parametrize("part", [CORNER, MIDDLE], ids=["corner", "middle"])
def test_no_two_emblems_are_alike_in_greyscale(output, style, part):
    cards = designs(output["joseon", style])
    emblems = {key: seen(face, *part) for key, face in cards.items() if face.deck in ("talents", "treasures")}
    assert len(emblems) == 27 and min(map(ink, emblems.values())) > 0.05
    assert alike(emblems) == []


def test_the_same_emblem_on_two_cards_counts_as_alike(output):
    cards = faces(output["flinch", "ink"], "ko")
    jokers = [face for face in cards if face.deck == "jokers"]
    assert alike({n: seen(face, *CORNER) for n, face in enumerate(jokers[:2])}) == [(0, 1)]


def test_king_and_traitor_look_different(output):
    sides = {side: designs(output["joseon", "ink"], side=side)["crown", "crown"] for side in ("front", "back")}
    assert alike({side: seen(face, *MIDDLE) for side, face in sides.items()}) == []


def test_the_corner_shows_the_group_and_an_officials_fame(output):
    cards = designs(output["joseon", "ink"])
    marks = {job: seen(cards["talents", job], 6, 14.8, 6, 4.5) for job in ("archer", "monk", "thief", "judge")}
    assert alike(marks) == [("archer", "monk")]
    for job, fame in (("executioner", "7"), ("judge", "12"), ("archer", "")):
        assert "".join(one.letter for one in cards["talents", job].letters() if one.x < 15 and one.y < 28) == fame


def test_a_quest_shows_the_emblem_of_the_job_that_it_names(output):
    cards = designs(output["joseon", "ink"])
    jobs = {face.id: from_afar(seen(face, *CORNER)) for face in cards.values() if face.deck == "talents"}
    for quest, job, label in (("tiger-hunt", "archer", "궁사 ×2"), ("contract", "assassin", "자객 ×1")):
        face = cards["quests", quest]
        top, bottom = face.letter(".").y + 7, face.letter("×").y - 3
        wanted = from_afar(seen(face, 10, top, 43, bottom - top))
        assert min(jobs, key=lambda name: unlikeness(jobs[name], wanted)) == job and face.says(label)


@pytest.mark.parametrize("game", GAMES)
def test_the_default_is_black_and_light_on_ink(output, game):
    for side in ("front", "back"):
        inks = [ink(seen(face)) for face in designs(output[game, "ink"], side=side).values()]
        assert sum(inks) / len(inks) < 0.12 and max(inks) < 0.2
    red, _, blue = page_image(faces(output[game, "ink"])[0].file, 1).split()
    assert ImageChops.difference(red, blue).getbbox() is None


@pytest.mark.parametrize("style", ["ink", "color"])
def test_hidden_decks_have_one_borderless_back_each(output, style):
    backs, words = {}, {}
    for game, kinds in (("joseon", ("talents", "quests", "treasures")), ("flinch", ("numbers", "jokers"))):
        for face in faces(output[game, style], "ko", "back"):
            if face.deck in kinds:
                assert words.setdefault(face.deck, face.text) == face.text
                backs.setdefault(face.deck, []).append(seen(face, 1, 1, 61, 86).filter(ImageFilter.BoxBlur(4)))
    for first, *others in (*(backs[deck] for deck in ("talents", "quests")), backs["numbers"] + backs["jokers"]):
        # Not 0: cards fall differently on the grid of pixels.
        assert max(ImageChops.difference(first, other).getextrema()[1] for other in others) < 64
        assert len(first.crop((0, 0, 4 * PX, first.height)).getcolors()) == 1
    for one, other in combinations(("talents", "quests", "treasures"), 2):
        assert ImageChops.difference(backs[one][0], backs[other][0]).getextrema()[1] > 100


def glyphs(face, text, page_height):
    """Each letter of a face: its index on the page, and its box in millimetres from the page's top left."""
    x, y, wide, high = face.box_mm
    for index in range(text.count_chars()):
        left, bottom, right, top = (side / PT_PER_MM for side in text.get_charbox(index))
        top, bottom = page_height - top, page_height - bottom
        inside = x < (left + right) / 2 < x + wide and y < (top + bottom) / 2 < y + high
        if inside and text.get_text_range(index, 1).strip():
            yield index, (left, top, right, bottom)


def clearance(face, box):
    x, y, wide, high = face.box_mm
    left, top, right, bottom = box
    if face.deck == "chips":
        return wide / 2 - max(math.hypot(a - x - wide / 2, b - y - high / 2) for a in box[::2] for b in box[1::2])
    return min(left - x, top - y, x + wide - right, y + high - bottom)


def colour_of(text, index):
    parts = [ctypes.c_uint() for _ in range(4)]
    pdfium.raw.FPDFText_GetFillColor(text, index, *parts)
    return [part.value for part in parts[:3]]


@pytest.mark.parametrize("lang", ["ko", "en"])
@pytest.mark.parametrize("game", GAMES)
def test_text_keeps_clear_of_the_cut_and_stands_out_from_its_ground(output, game, lang):
    shown = [face for side in ("front", "back") for face in designs(output[game, "color"], lang, side).values()]
    document = pdfium.PdfDocument(shown[0].file.read_bytes())
    for number in {face.page for face in shown}:
        page = document[number - 1]
        text, image = page.get_textpage(), page.render(scale=PX / PT_PER_MM).to_pil().convert("RGB")
        for face in (face for face in shown if face.page == number):
            for index, box in glyphs(face, text, page.get_height() / PT_PER_MM):
                assert clearance(face, box) >= 3, (face.id, text.get_text_range(index, 1))
                pen = colour_of(text, index)
                around = image.crop([round(side * PX) + reach for side, reach in zip(box, (-2, -2, 2, 2), strict=True)])
                grounds = [found for found in around.getcolors(1 << 16) if list(found[1]) != pen]
                assert contrast(pen, max(grounds)[1]) >= 4.5, (face.id, text.get_text_range(index, 1))


def test_each_player_gets_a_reference_card_and_extras_wait_to_be_asked_for(built, output):
    usual = faces(built / "joseon")
    decks = Counter(face.deck for face in usual)
    assert decks["reference"] == 4 and not decks["chips"] and not decks["large-boards"]
    assert max(face.page for face in usual) <= 16
    assert sum(face.deck == "reference" for face in faces(built / "flinch")) == 8
    asked = Counter(face.id for face in faces(output["joseon", "ink"]))
    assert (asked["small-chip"], asked["large-chip"], asked["large-board"]) == (20, 12, 4)
