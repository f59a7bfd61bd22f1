import io
import re
import textwrap

import pytest
from PIL import Image

from kitgen.render.face.elements import KINDS
from kitgen.render.face.language import LAYOUT
from kitgen.render.face.settings import COMMON
from tests.support import ROOT, faces, findings, kitgen, places, write

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
ICON = SQUARE.format('<rect width="10" height="10" fill="currentColor"/>')


def game(folder, layout, cards="- {name: A}\n", **files):
    named = {f"data/g/{name.replace('_', '.')}": content for name, content in files.items()}
    layouts = {"templates/g/layouts/deck.yaml": textwrap.dedent(layout).lstrip("\n"), "templates/g/icons/dot.svg": ICON}
    return write(folder, {"data/g/game.yaml": "title: G\n", "data/g/deck.yaml": cards, **layouts, **named})


def printed(folder, *flags):
    kitgen(folder, "build", *flags)
    return faces(folder / "output/g")


def halves(size, format_="PNG", **options):
    """Red on the left, blue on the right."""
    image, saved = Image.new("RGB", size, RED), io.BytesIO()
    image.paste(BLUE, (size[0] // 2, 0, *size))
    image.save(saved, format_, **options)
    return saved.getvalue()


def test_boxes_lie_where_their_millimetres_say(tmp_path):
    layout = """
        elements:
          - {shape: rect, left: 10, top: 20, width: 5, height: 5, fill: "#f00"}
          - {shape: ellipse, right: 10, bottom: 10, width: 50%, height: 10, fill: "#0000ff"}
          - {text: X, align: center, valign: middle}
    """
    (face,) = printed(game(tmp_path, layout))
    assert [face.colour_at(x, 22) for x in (9.5, 10.5, 14.5, 15.5)] == [WHITE, RED, RED, WHITE]
    assert [face.colour_at(x, y) for x, y in ((22.5, 73), (52, 73), (52, 68.5))] == [BLUE, BLUE, WHITE]
    assert (face.letter("X").x, face.letter("X").y) == pytest.approx((31.5, 44), abs=0.3)


def test_rows_columns_and_grids(tmp_path):
    layout = """
        elements:
          - padding: 4
            column:
              - {row: [{text: L}, {text: R}], align: spread}
              - {grid: [{text: "{index}", repeat: 4}], columns: 2, grow: 1, align: center}
              - {text: Z}
    """
    (face,) = printed(game(tmp_path, layout))
    at = {letter.letter: (letter.x, letter.y) for letter in face.letters()}
    assert at["L"][0] < 6 and at["R"][0] > 57 and at["Z"][1] > 81
    for digit, (x, y) in {"1": (17.75, 26.3), "2": (45.25, 26.3), "3": (17.75, 61.7), "4": (45.25, 61.7)}.items():
        assert at[digit] == pytest.approx((x, y), abs=0.5)


def test_repeat_and_show_if_follow_each_card(tmp_path):
    layout = """
        elements:
          - {icon: dot, color: "#f00", repeat: cost, left: 5, top: 5, width: 4, height: 4, step: [6, 0]}
          - {text: dear, show-if: cost >= 3, top: 20, left: 5}
          - {text: free, show-if: not cost, top: 30, left: 5}
          - {column: [{text: "{item.name} x{value}", repeat: needs}], top: 40, left: 5}
    """
    cards = "- {id: a, name: Axe, cost: 1}\n- {id: b, cost: 3, needs: {a: 2}}\n- {id: c}\n"
    cheap, dear, free = printed(game(tmp_path, layout, cards))
    assert [sum(face.colour_at(7 + 6 * n, 7) == RED for n in range(5)) for face in (cheap, dear, free)] == [1, 3, 0]
    assert [face.text.split() for face in (cheap, dear, free)] == [[], ["dear", "Axe", "x2"], ["free"]]


def test_colours_by_style_and_by_field(tmp_path):
    layout = """
        colors: {fire: {ink: none, color: "#f00"}, other: "#00f"}
        elements: [{shape: rect, fill: "{kind}"}]
    """
    game(tmp_path, layout, "- {id: a, kind: fire}\n- {id: b, kind: mud}\n")
    assert [face.colour_at(30, 30) for face in printed(tmp_path)] == [WHITE, BLUE]
    assert [face.colour_at(30, 30) for face in printed(tmp_path, "--style", "color")] == [RED, BLUE]


def test_extending_changes_removes_and_adds(tmp_path):
    layout = """
        extends: card
        remove: stamp
        elements:
          - {name: title, size: 30}
          - {text: new, top: 60, left: 5}
    """
    (face,) = printed(game(tmp_path, layout, "- {name: Q, text: kept}\n"))
    assert face.text.split() == ["Q", "kept", "new"] and face.letter("Q").size == 30


def test_an_inline_icon_is_drawn_in_the_line(tmp_path):
    layout = "elements: [{text: '{text}', left: 5, top: 5, size: 20, color: '#f00'}]"
    (face,) = printed(game(tmp_path, layout, "- {id: a, text: 'A:dot:B 2:1'}\n"))
    a, b = face.letter("A"), face.letter("B")
    assert face.says("AB2:1") and face.colour_at((a.x + b.x) / 2, a.y) == RED


def test_a_dropped_in_font_is_used(tmp_path):
    game(tmp_path, "elements: [{text: 義, font: Mine, left: 5, top: 5}]")
    assert places(findings(tmp_path, "g")) == [("unknown-font", "deck.yaml", 1)]
    write(tmp_path, {"fonts/Mine.ttf": (ROOT / "fonts/NotoSerifKR-Bold.ttf").read_bytes()})
    assert printed(tmp_path)[0].says("義")
    write(tmp_path, {"fonts/Mine.ttf": b"no font"})
    assert places(findings(tmp_path, "g")) == [("bad-font", "Mine.ttf", 1)]


@pytest.mark.parametrize(("fit", "above"), [("fit", WHITE), ("fill", RED)])
def test_a_picture_fits_or_fills_its_box_and_no_more(tmp_path, fit, above):
    layout = f"elements: [{{picture: p.png, fit: {fit}, left: 10, top: 10, width: 40, height: 40}}]"
    (face,) = printed(game(tmp_path, layout, p_png=halves((600, 300))))
    assert [face.colour_at(x, 30) for x in (8, 12, 48, 52)] == [WHITE, RED, BLUE, WHITE]
    assert face.colour_at(20, 12) == above


def test_a_photo_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    (face,) = printed(game(tmp_path, "elements: [{picture: p.jpg}]", p_jpg=halves((800, 400), "JPEG", exif=exif)))
    assert face.colour_at(31, 10) == pytest.approx(RED, abs=5) and face.colour_at(31, 78) == pytest.approx(BLUE, abs=5)


def test_transparency_and_gradients_survive_in_a_repeated_face(tmp_path):
    saved = io.BytesIO()
    Image.new("RGBA", (400, 400), (0, 0, 255, 128)).save(saved, "PNG")
    svg = SQUARE.format(
        '<linearGradient id="g"><stop offset="0" stop-color="#0f0"/><stop offset="1" stop-color="#00f"/>'
        "</linearGradient>"
        '<rect width="10" height="5" fill="#00f" fill-opacity="0.5"/><rect y="5" width="10" height="5" fill="url(#g)"/>'
    )
    layout = """
        elements:
          - {shape: rect, fill: "#f00"}
          - {picture: p.png, top: 4, height: 40}
          - {picture: v.svg, top: 44, height: 40}
    """
    face = printed(game(tmp_path, layout, "- {id: a, count: 2}\n", p_png=saved.getvalue(), v_svg=svg))[1]
    assert [*face.colour_at(31, 20), *face.colour_at(31, 54)] == pytest.approx([127, 0, 128] * 2, abs=3)
    assert face.colour_at(13, 74)[1] > 220 and face.colour_at(50, 74)[2] > 220


@pytest.mark.parametrize(("pixels", "expected"), [(290, [("low-resolution", "deck.yaml", 1)]), (300, [])])
def test_a_picture_under_150_dpi_is_a_warning(tmp_path, pixels, expected):
    game(tmp_path, "elements: [{picture: p.png, width: 50}]", p_png=halves((pixels, pixels)))
    assert places(findings(tmp_path, "g")) == expected


@pytest.mark.parametrize(
    ("element", "code", "mend"),
    [
        ("{text: a, szie: 9}", "unknown-field", "'size'"),
        ("{txet: a}", "unknown-field", "'text'"),
        ("{text: '{nmae}'}", "unknown-placeholder", "'name'"),
        ("{text: a, show-if: txet}", "unknown-placeholder", "'text'"),
        ("{text: a, color: blakc}", "unknown-colour", "'black'"),
        ("{text: a, left: near}", "bad-value", "number"),
        ("{text: a, icon: dot}", "element-kind", "exactly one"),
        ("{icon: dto}", "unknown-icon", "'dot'"),
        ("{picture: gone.png}", "missing-picture", "beside"),
        ("{use: crad}", "unknown-layout", "'card'"),
        ("{use: deck}", "layout-too-large", "uses itself"),
    ],
)
def test_a_mistake_in_a_layout_has_its_line_and_mend(tmp_path, element, code, mend):
    (found,) = findings(game(tmp_path, f"elements:\n  - {element}\n"), "g")
    assert (found["code"], found["file"], found["line"]) == (code, "templates/g/layouts/deck.yaml", 2)
    assert mend in found["message"]


def test_text_that_would_hang_over_the_cut_is_an_error(tmp_path):
    (found,) = findings(game(tmp_path, "elements:\n  - {text: '{name}', left: 55, width: 20}\n"), "g")
    assert found["code"] == "text-overflow" and "layouts/deck.yaml:2" in found["message"]


def documented(docs, heading):
    """The rows of the table under a heading, each cell as the names that it quotes."""
    rows = re.findall(r"^\| (`.*)\|$", docs.split(f"## {heading}\n")[1].split("\n## ")[0], re.MULTILINE)
    return [[re.findall(r"(?:^ ?|[,;] )`([a-z-]+)[`:]", cell) for cell in row.split("|")] for row in rows]


@pytest.mark.parametrize(
    ("page", "kinds", "common"),
    [("layouts.md", "Elements", "Settings of every element"), ("layouts.ko.md", "요소", "모든 요소의 설정")],
)
def test_the_manual_has_every_element_and_setting_and_no_other(page, kinds, common):
    docs = (ROOT / "docs" / page).read_text("utf-8")
    elements = {key: set(settings) for keys, _, settings in documented(docs, kinds) for key in keys}
    assert elements == {key: set(kind.settings) for key, kind in KINDS.items()}
    assert {name for names, _ in documented(docs, common) for name in names} == set(COMMON)
    assert [name for name in LAYOUT.fields if not re.search(f"`{name}[`:]|^{name}:", docs, re.MULTILINE)] == []


def test_the_manuals_samples_print(tmp_path):
    docs = (ROOT / "docs/layouts.md").read_text("utf-8")
    for sample in re.findall(r"```yaml\n(.*?)```", docs, re.DOTALL):
        assert printed(game(tmp_path, sample, "- {name: Sample, text: words}\n"))[0].says("Sample")
