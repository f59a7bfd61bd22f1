import pytest

from kitgen.render.type.markup import plain, spans
from tests.render.type.setting import MARGIN, WIDTH, Set, edition_in
from tests.support import PT_PER_MM, kitgen, pdf_text, write


@pytest.mark.parametrize(
    "text",
    [
        *("2*3*4", "*", "* a * b", "a*b*c", "*/*", "*2*", "x *2 and y*3", "*.txt and *.csv", "공격력*2, 방어력*2"),
        *("Gain 1 gold*. *Only once", "*Once a turn\nDraw a card*", "a ** b", "***", "*+1/*+1", "\\*", "f*** you*"),
    ],
)
def test_a_star_that_is_no_markup_stays(text):
    assert plain(text) == text


@pytest.mark.parametrize(
    ("text", "reads", "italic", "bold"),
    [
        ("a *b c*.", "a b c.", "b c", ""),
        ("(*기울임*을)", "(기울임을)", "기울임", ""),
        ("***a*** b", "a b", "a", "a"),
        ("*a **b** c*", "a b c", "a b c", "b"),
        ("**a *b* c**", "a b c", "b", "a b c"),
        ("\\*a* \\*b\\*", "*a* *b*", "", ""),
    ],
)
def test_stars_at_the_edges_of_words_are_markup(text, reads, italic, bold):
    assert plain(text) == reads
    assert "".join(span.text for span in spans(text) if span.italic) == italic
    assert "".join(span.text for span in spans(text) if span.bold) == bold


def test_italic_leans_and_is_upright_inside_an_italic_pen(tmp_path):
    edition = edition_in(tmp_path)
    upright, marked, penned, both = (
        Set(edition, text, italic=italic).ink_width() for italic in (False, True) for text in ("l", "*l*")
    )
    assert marked == penned > upright + 100 and both == upright


def test_justified_lines_reach_both_edges_but_the_last(tmp_path):
    text = Set(edition_in(tmp_path), "HH HHH H HHHHH " * 7 + "\nH H", align="justify")
    ends = {}
    for _, _, bottom, right, _ in text.boxes():
        ends[round(bottom)] = right
    *full, last, alone = ends.values()
    assert len(full) > 1 and full == pytest.approx([(MARGIN + WIDTH) * PT_PER_MM] * len(full), abs=2)
    assert alone < last < full[0] - 10 and text.text.split()[:4] == ["HH", "HHH", "H", "HHHHH"]


@pytest.mark.parametrize(
    ("game", "printed"), [(None, "Draw twice."), ("guess: true", "Draw twice."), ("", "Draw *twice*.")]
)
def test_a_game_keeps_its_stars_unless_it_asks_for_italics(tmp_path, game, printed):
    files = {"cards.yaml": "- {name: Echo, text: '**Draw** *twice*.'}"}
    write(tmp_path / "echo", files if game is None else files | {"game.yaml": f"title: Echo\n{game}"})
    kitgen(tmp_path, "build", "echo/cards.yaml" if game is None else "echo", "--out", "out")
    assert any(printed in pdf_text(path) for path in (tmp_path / "out").rglob("*cards*.pdf"))
