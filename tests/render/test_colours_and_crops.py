import io

import pytest
from PIL import Image

from tests.render.test_layouts import BLUE, RED, WHITE, game, printed
from tests.support import findings, page_image, places

PURPLE, GREEN = (127, 0, 128), (0, 255, 0)


def near(*colours):
    return [pytest.approx(colour, abs=9) for colour in colours]


@pytest.mark.parametrize("count", [1, 2])
def test_a_colour_may_be_seen_through(tmp_path, count):
    layout = """
        elements:
          - {shape: rect, fill: "#f00"}
          - {shape: rect, left: 5, top: 5, width: 10, height: 10, fill: "#0000ff80"}
          - {icon: dot, left: 20, top: 5, width: 10, height: 10, color: "#00f8"}
          - {shape: line, top: 20, height: 4, line: 4, stroke: "#0000ff80"}
          - {text: I, size: 150, bold: true, top: 28, leading: 1, align: center, color: "#0000ff80"}
          - {shape: rect, left: 40, top: 5, width: 10, height: 10, fill: "#0000ffff"}
    """
    face = printed(game(tmp_path, layout, f"- {{id: a, count: {count}}}\n"))[0]
    at = [(10, 10), (25, 10), (30, 22), (31.5, 55), (45, 10)]
    assert [face.colour_at(*point) for point in at] == near(*[PURPLE] * 4, BLUE)


@pytest.mark.parametrize(
    ("fade", "start", "middle", "end"),
    [
        ("down", (31, 0.5), (9, 44), (31, 87)),
        ("up", (31, 87), (9, 44), (31, 0.5)),
        ("right", (0.6, 44), (31.5, 9), (62, 44)),
        ("left", (62, 44), (31.5, 9), (0.6, 44)),
        ("out", (31.5, 44), (31.5, 22), (4, 4)),
    ],
)
def test_a_gradient_runs_as_it_is_told(tmp_path, fade, start, middle, end):
    (face,) = printed(game(tmp_path, f"elements: [{{shape: rect, fill: ['#f00', '#00f'], fade: {fade}}}]"))
    assert [face.colour_at(*point) for point in (start, middle, end)] == near(RED, PURPLE, BLUE)


def test_a_gradient_fades_to_nothing_and_keeps_to_its_shape(tmp_path):
    layout = "elements: [{shape: rect, fill: '#f00'}, {shape: ellipse, fill: ['#00f', none]}]"
    (face,) = printed(game(tmp_path, layout))
    assert [face.colour_at(*point) for point in ((31, 1), (31, 44), (31, 87), (4, 4))] == near(BLUE, PURPLE, RED, RED)


@pytest.mark.parametrize(
    ("fill", "above", "beside"), [("'#0000ff80'", PURPLE, PURPLE), ("['#00f', none]", BLUE, PURPLE)]
)
def test_what_is_seen_through_runs_into_the_bleed_and_is_painted_once(tmp_path, fill, above, beside):
    layout = f"elements: [{{shape: rect, fill: '#f00'}}, {{shape: rect, fill: {fill}}}]"
    (face,) = printed(game(tmp_path, layout), "--bleed", 3)
    left, top = face.box_mm[:2]
    page = page_image(face.file, face.page)
    at = [(31, -2), (-2, 44), (31, 44)]
    assert [page.getpixel((int((left + x) * 4), int((top + y) * 4))) for x, y in at] == near(above, beside, PURPLE)


def test_an_outline_lies_round_the_letter_and_is_no_second_text(tmp_path):
    layout = """
        elements:
          - {text: I, size: 150, bold: true, valign: middle, align: center, color: '#f00',
             outline: '#00f', outline-width: 3}
    """
    (face,) = printed(game(tmp_path, layout))
    assert [face.colour_at(x, 44) for x in (31.5, 37, 45)] == [RED, BLUE, WHITE] and face.text.strip() == "I"


def test_text_may_be_justified_and_italic(tmp_path):
    cards = "- {name: aaa bbb cZ ddddddddddddddddddddddd Y}\n"
    layout = """
        elements:
          - {text: '{name}', left: 5, right: 5, top: 5, align: justify}
          - {text: I, size: 99, top: 35, align: center, italic: true}
    """
    (face,) = printed(game(tmp_path, layout, cards))
    assert face.letter("Z").x > 56 and face.letter("Y").x < 55
    rows = [[x / 4 for x in range(80, 170) if face.image().getpixel((x, y * 4)) != WHITE] for y in (49, 68)]
    assert rows[0][0] > rows[1][0] + 2


def quarters():
    image = Image.new("RGB", (2400, 1200), WHITE)
    for colour, box in ((RED, (0, 0, 1200, 600)), (BLUE, (1200, 0, 2400, 600)), (GREEN, (1200, 600, 2400, 1200))):
        image.paste(colour, box)
    image.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


@pytest.mark.parametrize(
    ("crop", "corners"),
    [
        ("crop: left", (RED, WHITE)),
        ("자르기: 오른쪽", (BLUE, GREEN)),
        ("crop: top right 2x", (BLUE, BLUE)),
        ("crop: 75% 75% 3배", (GREEN, GREEN)),
        ("crop: whole", (WHITE, WHITE)),
    ],
)
def test_a_card_says_which_part_of_its_picture_to_keep(tmp_path, crop, corners):
    layout = "elements: [{picture: '{picture}', fit: fill, left: 10, top: 10, width: 40, height: 40}]"
    game(tmp_path, layout, f"- {{id: a, picture: p.png, {crop}}}\n", p_png=quarters())
    assert findings(tmp_path, "g") == []
    (face,) = printed(tmp_path)
    assert [face.colour_at(12, 12), face.colour_at(48, 48)] == near(*corners)


def test_a_crop_changes_the_id_line_and_a_farms_crop_is_a_field(tmp_path):
    cards = "".join(f"- {{name: A, picture: p.png, crop: {crop}}}\n" for crop in ("left", "right", "wheat"))
    left, right, farm = printed(game(tmp_path, "extends: card", cards, p_png=quarters()))
    assert left.text[-3:] != right.text[-3:] and not left.says("crop") and farm.says("crop wheat")


def test_a_layout_scales_from_the_size_that_it_was_drawn_for_and_falls_back(tmp_path):
    layout = """
        drawn-for: [31.5, 44]
        fallback: card
        elements: [{text: "{text}", size: 10, min-size: 10, left: 5, top: 5, width: 10, height: 5}]
    """
    short, long = printed(game(tmp_path, layout, "- {id: a, text: Q}\n- {id: b, text: Q is far too long for that}\n"))
    assert (short.letter("Q").size, long.letter("Q").size) == (20, 10) and short.letter("Q").x > 10


@pytest.mark.parametrize("colour", ["#12345", "#1234567", "#123456789"])
def test_a_colour_of_another_length_is_an_error(tmp_path, colour):
    game(tmp_path, f"elements: [{{shape: rect, fill: '{colour}'}}]")
    assert places(findings(tmp_path, "g")) == [("unknown-colour", "deck.yaml", 1)]


def test_black_and_white_have_korean_names(tmp_path):
    layout = "elements: [{shape: rect, fill: 검정}, {shape: rect, left: 5, top: 5, width: 10, height: 10, fill: 흰색}]"
    face = printed(game(tmp_path, layout, "- {id: a}\n"))[0]
    assert [face.colour_at(30, 40), face.colour_at(10, 10)] == near((0, 0, 0), WHITE)
