"""Cut the fallback fonts down to what fonts/ ships, from Google Fonts' static files.

python .ci/cut_fonts.py GowunBatang-Bold.ttf NotoSansJP-Regular.ttf ...
"""

import sys
import unicodedata
from collections.abc import Callable
from pathlib import Path

from fontTools import subset
from fontTools.unicodedata import script_extension

FONTS = Path(__file__).parent.parent / "fonts"
SYMBOL_ROWS, HANGUL_ROWS, HANJA_ROWS = range(0xA1, 0xA4), range(0xB0, 0xC9), range(0xCA, 0xFE)
LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + "–—−"
FURTHER_JOYO = "𠮟塡剝頰"
SHAPING = " \u200c\u200d\u25cc"


def ks_x_1001(rows: range) -> str:
    codes = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
    return unicodedata.normalize("NFC", "".join(code.decode("euc_kr", "ignore") for code in codes))


def among(letters: str) -> Callable[[str], bool]:
    return set(letters).__contains__


def of_script(script: str) -> Callable[[str], bool]:
    return lambda letter: script in script_extension(letter) or letter in SHAPING


def japanese(letter: str, hanja: Callable[[str], bool] = among(ks_x_1001(HANJA_ROWS) + FURTHER_JOYO)) -> bool:  # noqa: B008
    signs = "\u2000" <= letter < "\u2e80" or "\u3000" <= letter < "\u3400" or "\uff00" <= letter <= "\uffef"
    return signs or hanja(letter) or (letter >= "\u3400" and bool(letter.encode("cp932", "ignore")))


def symbols() -> Callable[[str], bool]:
    """Pictographs are left to the emoji font, so that they are all of one style."""
    emoji = subset.load_font(FONTS / "NotoEmoji-Regular.ttf", subset.Options()).getBestCmap()
    return lambda letter: letter >= "\u2000" and not (letter >= "\U0001f300" and ord(letter) in emoji)


def kept(name: str) -> tuple[Callable[[str], bool], bool]:
    """Which letters, and whether the tables for shaping."""
    if "Symbols" in name:
        return symbols(), True
    return {
        "GowunBatang-Bold": (among(LATIN + ks_x_1001(SYMBOL_ROWS) + ks_x_1001(HANGUL_ROWS)), False),
        "NotoSerifKR-Bold": (among(" " + ks_x_1001(HANJA_ROWS)), False),
        "NotoSansJP-Regular": (japanese, False),
        "NotoEmoji-Regular": (bool, True),
        "NotoSansArabic-Regular": (of_script("Arab"), True),
        "NotoSansHebrew-Regular": (of_script("Hebr"), True),
        "NotoSansDevanagari-Regular": (of_script("Deva"), True),
        "NotoSansThai-Regular": (of_script("Thai"), True),
    }[name]


def cut(original: Path) -> None:
    wanted, shaped = kept(original.stem)
    options = subset.Options(name_IDs=["*"], hinting=False, notdef_outline=True)
    options.layout_features = options.layout_features if shaped else []
    font = subset.load_font(original, options)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=[code for code in font.getBestCmap() if wanted(chr(code))])
    cutter.subset(font)
    subset.save_font(font, FONTS / original.name, options)


if __name__ == "__main__":
    for path in sorted(map(Path, sys.argv[1:])):  # the emoji before the symbols
        cut(path)
