"""A stranger's folder reads no file outside the workspace, reaches no host, and unfolds to a bounded size."""

import base64
import io
import socket

import pytest
from PIL import Image

from kitgen.files.workspace import BUNDLED
from tests.support import faces, findings, kitgen, write

GAME = {
    "data/g/game.yaml": "title: G\nlanguages: [en]\n",
    "data/g/deck.yaml": "- {name: Guard, picture: art.svg, text: ':coin:'}\n",
}
SQUARE = '<rect width="5" height="5"/>'


def png(side=400):
    saved = io.BytesIO()
    Image.new("1", (side, side)).save(saved, "PNG")
    return saved.getvalue()


def svg(inside=SQUARE, before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n{inside}</svg>'


def embedded(side):
    return f'<image id="i" width="5" height="5" href="data:image/png;base64,{base64.b64encode(png(side)).decode()}"/>'


def errors(tmp_path, files):
    folder = write(tmp_path / "work", GAME | {"data/g/art.svg": svg()} | files)
    return {one["code"] for one in findings(folder, "g") if one["level"] == "error"}


@pytest.fixture
def host():
    """A loopback port that fails the test if anything connects to it."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"127.0.0.1:{server.getsockname()[1]}"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize("name", ["../../../secret.png", "..\\..\\..\\secret.png", "{outside}/secret.png"])
def test_a_picture_outside_by_its_name(tmp_path, name):
    write(tmp_path, {"secret.png": png()})
    deck = f"- {{name: A, picture: '{name.format(outside=tmp_path.as_posix())}'}}\n"
    assert errors(tmp_path, {"data/g/deck.yaml": deck}) == {"outside-workspace"}


@pytest.mark.parametrize("name", ["../../../secret.yaml", "{outside}/secret.yaml", "../../../secret.csv"])
def test_a_deck_outside_by_its_name(tmp_path, name):
    write(tmp_path, {"secret.yaml": "- name: SECRET\n", "secret.csv": "name\nSECRET\n"})
    game = f"decks:\n  deck: {{file: '{name.format(outside=tmp_path.as_posix())}'}}\n"
    assert errors(tmp_path, {"data/g/game.yaml": game}) == {"outside-workspace"}


@pytest.mark.parametrize(
    ("link", "content"),
    [
        ("data/g/art.svg", svg()),
        ("data/g/deck.yaml", "- name: SECRET\n"),
        ("data/g/more.csv", "name\nSECRET\n"),
        ("data/g/game.yaml", "title: SECRET\n"),
        ("data/g/icons/coin.svg", svg()),
        ("data/g/templates/words.yaml", "word: SECRET\n"),
        ("templates/g/words.yaml", "word: SECRET\n"),
        ("templates/g/rules.en.md", "SECRET\n"),
        ("templates/shared/cover.en.md", "SECRET\n"),
        ("templates/g/layouts/deck.yaml", "elements: [{text: SECRET}]\n"),
        ("fonts/Pretendard-Regular.ttf", None),
        ("fonts|/Pretendard-Regular.ttf", None),
        ("data/g/icons|/coin.svg", svg()),
        ("templates|/g/words.yaml", "word: SECRET\n"),
        ("templates/g|/rules.en.md", "SECRET\n"),
    ],
)
def test_a_link_that_leads_outside(tmp_path, link, content):
    """The link is the path up to the bar, or all of it."""
    linked, link = link.partition("|")[0], link.replace("|", "")
    files = GAME | {"data/g/art.svg": svg(), link: content or (BUNDLED / link).read_bytes()}
    folder = write(tmp_path / "work", files)
    moved = folder / linked
    moved.rename(tmp_path / "outside")
    try:
        moved.symlink_to(tmp_path / "outside", linked != link)
    except OSError:
        pytest.skip("this account may not make links")
    ran = kitgen(folder, "build", "g", status=1)
    assert "outside-workspace" in ran.err and "SECRET" not in ran.err + ran.out
    assert not list(folder.glob("output/**/*.pdf"))


def test_output_is_not_written_through_a_link(tmp_path):
    folder = write(tmp_path / "work", GAME | {"data/g/art.svg": svg(), "output/g/keep": ""})
    victim = write(tmp_path, {"victim": "mine"}) / "victim"
    try:
        (folder / "output/g/manifest.json").symlink_to(victim)
    except OSError:
        pytest.skip("this account may not make links")
    kitgen(folder, "build", "g", status=None)
    assert victim.read_text() == "mine"


def test_an_address_is_no_picture_deck_or_link(tmp_path, host):
    write(tmp_path, GAME | {"data/g/deck.yaml": f"- {{name: A, picture: 'http://{host}/a.png'}}\n"})
    assert "missing-picture" in kitgen(tmp_path, "build", "g", status=None).err
    assert errors(tmp_path, {"data/g/game.yaml": f"decks:\n  deck: {{file: 'http://{host}/a.yaml'}}\n"})
    rules = f'![a](http://{host}/a.png) <img src="http://{host}/b.png">\n'
    assert errors(tmp_path, {"templates/g/rules.en.md": rules}) == set()
    kitgen(tmp_path / "work", "build", "g")


@pytest.mark.parametrize(
    ("inside", "before", "code"),
    [
        ('<image href="TO"/>', "", "svg-not-drawn"),
        ('<use xmlns:x="http://www.w3.org/1999/xlink" x:href="TO#a"/>', "", "svg-not-drawn"),
        ('<style>@import "TO";</style>', "", "svg-not-drawn"),
        ("<style>rect { fill: URL( 'TO#a') }</style>", "", "svg-not-drawn"),
        ('<rect style="fill: url(TO#a)"/>', "", "svg-not-drawn"),
        ("<desc>&a;</desc>", '<!DOCTYPE svg [<!ENTITY a SYSTEM "TO">]>', "svg-too-complex"),
        (SQUARE, '<!DOCTYPE svg [<!ENTITY % a SYSTEM "TO"> %a;]>', "svg-too-complex"),
    ],
)
@pytest.mark.parametrize("to", ["file", "host"])
def test_an_svg_reaches_nothing(tmp_path, host, inside, before, code, to):
    secret = write(tmp_path, {"secret.svg": svg()}) / "secret.svg"
    picture = svg(inside, before).replace("TO", secret.as_uri() if to == "file" else f"http://{host}/a.svg")
    assert errors(tmp_path, {"data/g/art.svg": picture}) == {code}


def test_an_svg_as_drawing_programs_save_it_is_drawn_and_fetches_nothing(tmp_path, host):
    before = (
        f'<?xml-stylesheet href="http://{host}/a.css"?><!DOCTYPE svg SYSTEM "http://{host}/a.dtd" [<!ENTITY c "red">]>'
    )
    inside = (
        f'<style>.a, g .b {{ fill: url(#g) }}</style><g id="g" fill="&c;">{SQUARE}</g><use href="#g"/>{embedded(9)}'
    )
    assert errors(tmp_path, {"data/g/art.svg": svg(inside, before)}) == set()
    kitgen(tmp_path / "work", "build", "g")


def test_a_picture_inside_an_svg_is_printed(tmp_path):
    layout = "elements: [{picture: art.svg, left: 0, top: 0, width: 40, height: 40}]"
    kitgen(write(tmp_path, GAME | {"data/g/art.svg": svg(embedded(9)), LAYOUT: layout}), "build", "g")
    [face] = faces(tmp_path / "output/g")
    assert [face.colour_at(10, 10), face.colour_at(30, 30)] == [(0, 0, 0), (255, 255, 255)]


LAUGHS = "".join(f'<!ENTITY a{n} "{f"&a{n - 1};" * 10}">' for n in range(1, 10))
USES = "".join(f'<g id="a{n}">' + f'<use href="#a{n - 1}"/>' * 10 + "</g>" for n in range(1, 10))


@pytest.mark.parametrize(
    ("picture", "code"),
    [
        (svg("<desc>&a9;</desc>", f'<!DOCTYPE svg [<!ENTITY a0 "ha">{LAUGHS}]>'), "svg-too-complex"),
        (svg(f"<desc>{'&a;' * 9999}</desc>", f'<!DOCTYPE svg [<!ENTITY a "{"a" * 9999}">]>'), "svg-too-complex"),
        (svg(f'<rect id="a0"/>{USES}'), "svg-too-complex"),
        (svg('<g id="a"><use href="#a"/></g>'), "svg-too-complex"),
        (svg(f'<path id="a" d="M0 0{" l1 1" * 99999}"/>' + '<use href="#a"/>' * 999), "svg-too-complex"),
        (svg("<g>" * 9999 + "</g>" * 9999), "svg-too-complex"),
        (svg(f"<style>a {'g ' * 20}{{}}</style>" + "<g>" * 50 + "</g>" * 50), "svg-too-complex"),
        (svg(embedded(9000)), "picture-too-large"),
        (svg(embedded(2000) + '<use href="#i"/>' * 99), "picture-too-large"),
        (svg('<image href="data:image/png;base64,AAAA"/>'), "bad-picture"),
        (svg().replace("10 10", "1e999 1"), "bad-picture"),
    ],
    ids=range(11),
)
def test_an_svg_unfolds_to_a_bounded_size(tmp_path, picture, code):
    assert errors(tmp_path, {"data/g/art.svg": picture}) == {code}


ALIASES = "".join(f"  a{n}: &a{n} [{f'*a{n - 1}, ' * 10}]\n" for n in range(1, 10))
CHAIN = "".join(f"- {{id: c{n}, next: c{n + 1}}}\n" for n in range(6)) + "- {id: c6}\n"
LAYOUT = "templates/g/layouts/deck.yaml"


@pytest.mark.parametrize(
    "files",
    [
        {LAYOUT: "elements: [{use: deck}]"},
        {LAYOUT: "elements: " + "[{group: " * 2000 + "[]" + "}]" * 2000},
        {LAYOUT: "elements: " + "[{repeat: 500, group: " * 4 + "[]" + "}]" * 4},
        {LAYOUT: "elements: [{card: '{id}'}]"},
        {LAYOUT: "elements: [{card: '{next}', show-if: next, repeat: 100}]", "data/g/deck.yaml": CHAIN},
        {
            LAYOUT: "elements: [{card: '{next}', show-if: next}]",
            "data/g/deck.yaml": "".join(f"- {{id: c{n}, next: c{n + 1}}}\n" for n in range(400)) + "- {id: c400}\n",
        },
        {
            LAYOUT: "elements: [{card: '{next}', show-if: next}]",
            "data/g/deck.yaml": "- {id: c0}\n" + "".join(f"- {{id: c{n + 1}, next: c{n}}}\n" for n in range(400)),
        },
        {"data/g/deck.yaml": f"- name: A\n  a0: &a0 x\n{ALIASES}"},
        {
            "data/g/deck.yaml": "- name: A\n  text: '{_a7}'\n  _a0: ' '\n"
            + "".join(f"  _a{n}: '{f'{{_a{n - 1}||}}' * 100}'\n" for n in range(1, 8))
        },
    ],
    ids=["self-use", "deep", "repeats", "self-card", "card-cards", "chain-down", "chain-up", "aliases", "placeholders"],
)
def test_a_layout_or_a_card_unfolds_to_a_bounded_size(tmp_path, files):
    assert errors(tmp_path, files)
