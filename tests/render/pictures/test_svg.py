import pytest

from kitgen.files.workspace import BUNDLED
from kitgen.render.pictures.svg import Svg, resvg
from tests.render.pictures.browser import in_chromium, in_print, wrong_pixels
from tests.render.pictures.drawings import AS_PATHS, AS_PIXELS, GROUND, STOPS, svg
from tests.render.pictures.games import game, printed, stored
from tests.render.pictures.scribbles import scribble
from tests.support import findings, places

SCRIBBLES = {f"s{seed}": drawing for seed in range(90) if Svg((drawing := scribble(seed)).encode(), None).as_paths}


def test_a_drawing_prints_as_chromium_shows_it(tmp_path):
    drawings = AS_PATHS | AS_PIXELS | SCRIBBLES
    shown, on_paper = in_chromium(drawings), in_print(tmp_path, drawings)
    assert len(SCRIBBLES) > 20 and wrong_pixels(shown["mitres"], on_paper["long-mitres"]) > 100
    assert {name: wrong for name in drawings if (wrong := wrong_pixels(shown[name], on_paper[name])) > 20} == {}


def test_what_svglib_draws_right_stays_paths(tmp_path):
    icons = {f"{n}.svg": path.read_bytes() for n, path in enumerate((BUNDLED / "templates").rglob("*.svg"))}
    printed(game(tmp_path, icons | {f"{name}.svg": drawing for name, drawing in AS_PATHS.items()}))
    assert len(icons) > 50 and stored(tmp_path) == []


def test_pixels_take_the_layouts_colours_too(tmp_path):
    icon = svg(
        '<g opacity=".999"><rect width="30" height="60" fill="currentColor"/>'
        '<rect x="30" width="30" height="60" fill="var(--wash, #fff)"/></g>'
    )
    both = "{picture: p.svg, top: 0, height: 40, color: '#f00', wash: '#00f'}, {picture: p.svg, top: 44, height: 40}"
    (face,) = printed(game(tmp_path, {"p.svg": icon}, both))
    colours = [face.colour_at(x, y) for y in (20, 64) for x in (20, 40)]
    assert colours == [(255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)] and len(stored(tmp_path)) == 4


def test_inkscapes_cmyk_prints_as_inkscape_shows_it(tmp_path):
    drawing = svg('<rect width="60" height="60" style="fill:#00aaff icc-color(FOGRA39, 0.7, 0.2, 0, 0)"/>')
    assert printed(game(tmp_path, {"p.svg": drawing}))[0].colour_at(31, 44) == (0, 170, 255)


def ink(face):
    return sum(face.image().convert("L").histogram()[:100])


def test_text_is_set_in_the_games_fonts(tmp_path):
    def words(family):
        return svg(f'<text x="2" y="40" font-size="28" style="font-family:{family}">조선</text>')

    families = {"own": "'Gowun Batang'", "plain": "sans-serif", "absent": "'맑은 고딕'"}
    own, plain, absent = map(ink, printed(game(tmp_path, {f"{n}.svg": words(one) for n, one in families.items()})))
    assert own > 1000 and plain == pytest.approx(absent, rel=0.05) != own
    (found,) = findings(tmp_path, "g")
    assert places([found]) == [("svg-font", "deck.yaml", 6)] and "맑은 고딕" in found["message"]


@pytest.mark.parametrize(
    ("inside", "level", "code", "said"),
    [
        ('<text y="30">\U00010900</text>', "error", "svg-not-drawn", "\U00010900"),
        (
            '\n<foreignObject><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>',
            "error",
            "svg-not-drawn",
            "p.svg:2",
        ),
        ('<rect width="9" height="9" fill="lab(50 9 9)"/>', "error", "svg-not-drawn", "sRGB"),
        ("<flowRoot><flowPara>Draw 2</flowPara></flowRoot>", "warning", "svg-effect", "<flowRoot>"),
        ('<path d="M0 0h9" vector-effect="non-scaling-stroke"/>', "warning", "svg-effect", "non-scaling"),
        (
            '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml" style="backdrop-filter:blur(2px)"/>'
            "</foreignObject>",
            "warning",
            "svg-effect",
            "<foreignObject>",
        ),
    ],
    ids=range(6),
)
def test_what_is_not_drawn_is_said(tmp_path, inside, level, code, said):
    (found,) = findings(game(tmp_path, {"p.svg": svg(GROUND + inside)}), "g")
    assert (found["level"], *places([found])) == (level, (code, "deck.yaml", 2)) and said in found["message"]


def test_a_gradient_may_be_used_often_but_masks_may_not_multiply(tmp_path):
    often = f'<linearGradient id="g">{STOPS * 9}</linearGradient>' + '<path d="M0 0h9v9z" style="fill:url(#g)"/>' * 1500
    masks = "".join(
        f'<mask id="m{n}">' + f'<path d="M0 0h9v9z" mask="url(#m{n - 1})"/>' * 10 + "</mask>" for n in range(9)
    )
    styles = f"<style>.a{{{'fill:red;' * 9999}}}</style>" + '<g class="a"/>' * 999
    assert Svg(svg(often).encode(), None).width == 60
    found = findings(game(tmp_path, {"masks.svg": svg(masks), "styles.svg": svg(styles)}), "g")
    assert [one["code"] for one in found] == ["svg-too-complex"] * 2


def test_a_resvg_that_will_not_start_is_not_blamed_on_the_picture(tmp_path, monkeypatch):
    (tmp_path / "resvg_py.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    blurred = '<filter id="f"><feGaussianBlur stdDeviation="1.25"/></filter><circle r="41" filter="url(#f)"/>'
    (found,) = findings(game(tmp_path, {"p.svg": svg(blurred)}), "g")
    assert found["code"] == "svg-not-drawn" and "resvg" in found["message"]


def test_a_drawing_that_takes_too_long_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(resvg, "MOST_SECONDS", 0.3)
    slow = (
        '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="9999"/></filter><circle r="50" filter="url(#f)"/>'
    )
    assert places(findings(game(tmp_path, {"p.svg": svg(slow)}), "g")) == [("svg-too-complex", "deck.yaml", 2)]
