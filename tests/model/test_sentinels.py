import pytest

from kitgen.load.yaml.nodes import parse_yaml
from kitgen.model import sentinels
from kitgen.words.agreement import agree, inserted
from tests.support import findings, kitgen, pdf_text, write

NONCHARACTERS = "".join(map(chr, range(0xFDD0, 0xFDF0)))


def test_each_has_one_meaning_and_no_file_can_hold_it():
    marks = [mark for name, mark in vars(sentinels).items() if name.isupper() and len(mark) == 1]
    marks += "|\n&\\".translate(sentinels.PROTECT)
    assert len(set(marks)) == len(marks) > 10
    for mark in marks:
        with pytest.raises(UnicodeEncodeError):
            mark.encode()


def test_yaml_keeps_any_character_beside_a_soft_line_break():
    node = parse_yaml(f'"{NONCHARACTERS}\U000f0000\\U000f0001\u2028b"', "a.yaml", [])
    assert node.value == f"{NONCHARACTERS}\U000f0000\U000f0001\nb"


def test_a_filled_sentence_keeps_any_character():
    assert agree(f"{inserted(NONCHARACTERS + '칼')}를", "ko") == f"{NONCHARACTERS}칼을"


@pytest.mark.parametrize("typed", ["\ufdd0a\ufdd1", "\ufdd2a\ufdd2", "\ufdd30\ufdd4", "\ufdd5"])
@pytest.mark.parametrize("file", ["deck.csv", "templates/rules.en.md"])
def test_a_noncharacter_is_a_letter_that_no_font_has(tmp_path, typed, file):
    game = {"game.yaml": "title: G\n", "deck.csv": "name,text\na,{name} @\n", "templates/rules.en.md": "{{ 1 }} @"}
    write(tmp_path, {name: text.replace("@", typed * (name == file)) for name, text in game.items()})
    (found,) = findings(tmp_path, ".")
    assert found["code"] == "no-glyph" and f"U+{ord(typed[0]):X}" in found["message"]


def test_what_a_macro_made_can_be_a_caption(tmp_path):
    source = "{% macro m() %}{{ 'x|y' }}{{ space() }}{% endmacro %}{{ cards('a', captions=[m()]) }}"
    write(tmp_path, {"game.yaml": "title: G\n", "deck.csv": "id,name\na,A\n", "templates/rules.en.md": source})
    kitgen(tmp_path, "build", ".")
    assert "x|y" in pdf_text(next(tmp_path.rglob("*-rules.pdf")))
