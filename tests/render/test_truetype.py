import pytest
from fontTools.ttLib import TTFont as FontFile
from reportlab.pdfbase.ttfonts import TTFont

from kitgen.render.type.truetype import TrueType
from tests.support import ROOT

FONTS = sorted((ROOT / "fonts").glob("*.ttf"))


def assert_reads_as_reportlab_does(path):
    ours, theirs = TrueType(path), TTFont("reference", str(path)).face
    found = [code for code in sorted({*range(0x20000), *theirs.charToGlyph}) if ours.has(code)]
    assert found == sorted(code for code, glyph in theirs.charToGlyph.items() if glyph)
    assert all(ours.face.charWidths[code] == theirs.charWidths[code] for code in found)
    some = found[:: len(found) // 200 + 1]
    assert ours.face.makeSubset(some) == theirs.makeSubset(some)


@pytest.mark.parametrize("path", FONTS, ids=lambda path: path.stem)
def test_every_letter_of_a_bundled_font_reads_as_in_reportlab(path):
    assert_reads_as_reportlab_does(path)


@pytest.mark.parametrize("kept", [(3, 1), (1, 0)])
def test_a_font_with_only_an_older_character_map(tmp_path, kept):
    import reportlab

    font = FontFile(f"{reportlab.__path__[0]}/fonts/Vera.ttf")
    font["cmap"].tables = [font["cmap"].getcmap(*kept)]
    font.save(tmp_path / "Old.ttf")
    assert_reads_as_reportlab_does(tmp_path / "Old.ttf")
