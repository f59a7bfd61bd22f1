"""Cut the title and Hanja fonts down to KS X 1001, as fonts/ ships them.

python .ci/cut_fonts.py GowunBatang-Bold.ttf NotoSerifKR-Bold.ttf
"""

import sys
import unicodedata
from pathlib import Path

from fontTools import subset

FONTS = Path(__file__).parent.parent / "fonts"
SYMBOL_ROWS, HANGUL_ROWS, HANJA_ROWS = range(0xA1, 0xA4), range(0xB0, 0xC9), range(0xCA, 0xFE)
LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + "–—−"


def ks_x_1001(rows: range) -> str:
    codes = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    return unicodedata.normalize("NFC", "".join(code.decode("euc_kr", "ignore") for code in codes))


def cut(original: str, name: str, letters: str) -> None:
    options = subset.Options(layout_features=[], name_IDs=["*"], hinting=False, notdef_outline=True)
    font = subset.load_font(original, options)
    cutter = subset.Subsetter(options)
    cutter.populate(text=letters)
    cutter.subset(font)
    subset.save_font(font, FONTS / name, options)


if __name__ == "__main__":
    gowun, noto = sys.argv[1:]
    cut(gowun, "GowunBatang-Bold.ttf", LATIN + ks_x_1001(SYMBOL_ROWS) + ks_x_1001(HANGUL_ROWS))
    cut(noto, "NotoSerifKR-Bold.ttf", " " + ks_x_1001(HANJA_ROWS))
