from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.load.formats import SIZES
from kitgen.model import Card, Deck, Node, Place, Size, Text
from kitgen.render.sheet.grid import PAPERS
from kitgen.render.sheet.imposition import CardCopy, Printing, impose
from tests.support import faces, findings, kitgen, page_image, page_texts, places, write

ANY_SIZE = [*SIZES.values(), Size(88, 63), Size(20, 20), Size(70, 120)]
NOWHERE = Node("", Place("nowhere"))
# The letter marks the top left corner of each side, and the ground shows the bleed.
MARKED = "elements:\n  - {shape: rect, fill: '#ffcc00'}\n  - {text: '{name}', left: 4, top: 4, size: 12}\n"


def build(folder, *flags, count=10, deck="two_sided: true"):
    files = {
        "data/g/game.yaml": f"title: Game\nversion: v7\ndecks:\n  deck: {{name: Spells, {deck}}}\n",
        "data/g/deck.yaml": f"- {{name: F, count: {count}, back: {{name: B}}}}\n",
        "templates/g/layouts/deck.yaml": MARKED,
    }
    kitgen(write(folder, files), "build", *flags)
    return faces(folder / "output/g"), faces(folder / "output/g", side="back")


def corner(face, letter):
    found = face.letter(letter)
    return ("top" if found.y < face.box_mm[3] / 2 else "bottom", "left" if found.x < face.box_mm[2] / 2 else "right")


@given(
    decks=st.lists(
        st.tuples(st.sampled_from(ANY_SIZE), st.booleans(), st.integers(1, 30)),
        min_size=1,
        max_size=3,
    ),
    printing=st.builds(
        Printing,
        st.sampled_from(list(PAPERS)),
        st.sampled_from(["fronts", "duplex", "duplex-short", "fold", "split"]),
        st.sampled_from([0, 1, 3]),
        st.sampled_from([0, 2]),
    ),
)  # fmt: skip
def test_no_card_is_lost_shrunk_overlapped_or_off_the_paper(decks, printing):
    copies = []
    for size, two_sided, count in decks:
        deck = Deck("d", Text.plain("d"), (), NOWHERE, size=size, two_sided=two_sided)
        copies += [CardCopy(len(copies) + n, deck, Card("d", "c", count, {}, NOWHERE)) for n in range(count)]
    sheets, paper, bleed = impose(copies, printing), PAPERS[printing.paper], printing.bleed
    wanted = [(copy.number, "front") for copy in copies]
    wanted += [(copy.number, "back") for copy in copies if copy.deck.two_sided or printing.sides != "fronts"]
    assert sorted((spot.copy.number, spot.side) for sheet in sheets for spot in sheet.spots) == sorted(wanted)
    for sheet in sheets:
        for copy, _, (left, top, width, height), turn in sheet.spots:
            assert copy.deck.size == ((height, width) if turn % 180 else (width, height))
            assert min(left, top, paper.width - left - width, paper.height - top - height) - bleed > 6.349
        for one, other in combinations((spot.box for spot in sheet.spots), 2):
            apart = max(abs(one.left - other.left) - one.width, abs(one.top - other.top) - one.height)
            assert apart > 2 * bleed + printing.gap - 0.001


@pytest.mark.parametrize(("paper", "first_box"), [("a4", [10.5, 16.5, 63, 88]), ("letter", [13.45, 7.7, 63, 88])])
def test_nine_poker_cards_a_sheet_each_sheet_labelled_within_the_printable_area(tmp_path, paper, first_box):
    fronts, _ = build(tmp_path, "--paper", paper, deck="")
    assert [face.page for face in fronts] == [1] * 9 + [2]
    assert fronts[0].box_mm == fronts[9].box_mm == first_box
    for number, text in enumerate(page_texts(fronts[0].file), 1):
        assert all(words in text for words in ("Game", "v7", "Spells", "100%", "50 mm", f"{number} / 2"))
    page = page_image(fronts[0].file, 1, 10).convert("L")
    left, top, right, bottom = page.point(lambda level: level < 200).getbbox()
    assert min(left, top, page.width - right, page.height - bottom) >= 52  # only cut marks come so near


def test_the_ruler_is_50_mm_and_the_printed_card_is_its_true_size(tmp_path):
    (face,), _ = build(tmp_path, count=1, deck="")
    page = page_image(face.file, 1, 10)
    left, _, right, _ = page.crop((0, 2895, 625, 2910)).convert("L").point(lambda level: level < 160).getbbox()
    assert right - left == pytest.approx(500, abs=4)
    yellow = page.point(lambda level: 255 * (level > 127)).convert("L").point(lambda level: level == 226).getbbox()
    assert yellow == pytest.approx((105, 165, 735, 1045), abs=2)


@pytest.mark.parametrize(
    ("sides", "size", "front_corner", "back_corner"),
    [
        ("duplex", "poker", ("top", "left"), ("top", "left")),
        ("split", "poker", ("top", "left"), ("top", "left")),
        ("duplex-short", "poker", ("top", "left"), ("bottom", "right")),
        ("duplex", "88x63", ("bottom", "left"), ("top", "right")),
        ("duplex-short", "88x63", ("bottom", "left"), ("bottom", "left")),
    ],
)
def test_each_back_lands_upright_behind_its_front(tmp_path, sides, size, front_corner, back_corner):
    fronts, backs = build(tmp_path, "--sides", sides, deck=f"two_sided: true, size: {size}")
    assert len(fronts) == 10
    for front, back in zip(fronts, backs, strict=True):
        left, top, width, height = front.box_mm
        behind = [left, 297 - top - height] if sides == "duplex-short" else [210 - left - width, top]
        assert back.box_mm[:2] == pytest.approx(behind)
        assert back.page == front.page + (2 if sides == "split" else 1)
    assert (corner(fronts[9], "F"), corner(backs[9], "B")) == (front_corner, back_corner)


@pytest.mark.parametrize(
    ("sides", "a_sheet", "corners"),
    [("fronts", 3, [("top", "left"), ("top", "left")]), ("fold", 4, [("bottom", "left"), ("top", "right")])],
)
def test_the_two_sides_meet_at_a_fold(tmp_path, sides, a_sheet, corners):
    fronts, backs = build(tmp_path, "--sides", sides)
    assert sum(face.page == 1 for face in fronts) == a_sheet
    for front, back in zip(fronts, backs, strict=True):
        assert back.page == front.page and back.box_mm[:2] == [front.box_mm[0] + front.box_mm[2], front.box_mm[1]]
    assert [corner(fronts[0], "F"), corner(backs[0], "B")] == corners


def test_bleed_runs_past_the_cut_and_lays_out_fewer(tmp_path):
    fronts, _ = build(tmp_path, "--bleed", 3, "--gap", 2, deck="")
    assert sum(face.page == 1 for face in fronts) < 9
    assert fronts[0].colour_at(20, -2.5) == (255, 204, 0) and fronts[0].colour_at(20, -3.6) == (255, 255, 255)


def test_the_offset_moves_backs_alone_and_never_the_kit(tmp_path):
    fronts, backs = build(tmp_path, "--sides", "duplex")
    kit, before = (tmp_path / "output/g/g-en-kit.pdf").read_bytes(), backs[0].letter("B")
    moved_fronts, moved = build(tmp_path, "--sides", "duplex", "--back-offset", "2,-1.5")
    assert [face.box_mm for face in moved_fronts] == [face.box_mm for face in fronts]
    assert moved[0].box_mm[:2] == [backs[0].box_mm[0] + 2, backs[0].box_mm[1] - 1.5]
    assert (moved[0].letter("B").x, moved[0].letter("B").y) == pytest.approx((before.x, before.y), abs=0.02)
    assert (tmp_path / "output/g/g-en-kit.pdf").read_bytes() == kit


def test_a_duplex_kit_starts_its_sheets_on_the_front_of_a_leaf(tmp_path):
    build(tmp_path, "--sides", "duplex")
    pages = page_texts(tmp_path / "output/g/g-en-kit.pdf")
    assert next(number for number, text in enumerate(pages, 1) if "1 / 4" in text and number > 1) == 3
    assert "3–6" in pages[0]


def test_a_round_token_is_cut_round(tmp_path):
    (token,), _ = build(tmp_path, count=1, deck="size: 30, shape: round")
    assert token.box_mm[2:] == [30, 30]
    assert token.colour_at(15, 20) == (255, 204, 0) and token.colour_at(28, 28) == (255, 255, 255)


def test_a_card_larger_than_the_paper_is_an_error_not_shrunk(tmp_path):
    write(tmp_path, {"data/g/game.yaml": "decks:\n  deck:\n    size: 210x290\n", "data/g/deck.yaml": "- name: A\n"})
    assert places(findings(tmp_path, "g")) == [("card-too-large", "game.yaml", 3)]


@pytest.mark.parametrize(("count", "boxes", "measures"), [(54, 1, "64.5 × 89.5 × 19"), (144, 2, "64.5 × 89.5 × 25")])
def test_the_tuck_box_is_sized_from_the_deck(tmp_path, count, boxes, measures):
    fronts, _ = build(tmp_path, "--box", count=count, deck="")
    pages = [number for number, text in enumerate(page_texts(fronts[0].file), 1) if measures in text]
    assert len(pages) == boxes
    net = page_image(fronts[0].file, pages[0], 10).crop((0, 130, 2100, 2840)).convert("L")
    left, _, right, _ = net.point(lambda level: level < 128).getbbox()
    assert (right - left) / 10 == pytest.approx(8 + 2 * (64.5 + int(measures[-2:])), abs=0.5)


def test_the_calibration_scale_has_a_tick_at_each_numbered_millimetre(tmp_path):
    kitgen(tmp_path, "calibrate")
    path = tmp_path / "output/calibrate-a4.pdf"
    assert "--back-offset" in page_texts(path)[0] and all(f"+{mm}" in page_texts(path)[1] for mm in range(1, 7))
    front, back = (page_image(path, number, 10).convert("L") for number in (1, 2))
    assert front.getpixel((1050, 1800)) < 100 and front.getpixel((1400, 1485)) < 100
    for step, mm in enumerate(range(-6, 7)):
        along = round(71 + 42 * step)
        assert (
            back.getpixel((1050 + 10 * mm, 1485 + along)) < 100 and back.getpixel((1050 + along, 1485 + 10 * mm)) < 100
        )
