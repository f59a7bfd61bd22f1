"""Letters of one style as fragments, each in one font and one script."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from kitgen.render.pictures import Picture
from kitgen.render.type.font import Cluster, Font
from kitgen.render.type.fonts import HANJA, KANJI, Fonts, Style

# All but Latin, Greek, Cyrillic, signs, kana, Han and Hangul, and all combining marks
_NEEDS_SHAPING = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u0530-\u1dff\u200b-\u200f\u20d0-\u20ff\u2c00-\u2dff\u302a-\u302f\u3099\u309a"
    "\ua000-\uabff\ud7b0-\ud7ff\ufb00-\ufeff\U00010000-\U0010ffff]"
)
_UNDRAWN = re.compile("[\u061c\u200c-\u200f\U000e0020-\U000e01ef]")  # they steer shaping, and need no glyph
_MODIFIER = re.compile("[\U0001f3fb-\U0001f3ff]")
_JOINER = "\u200d"
_KANA = re.compile("[\u3041-\u30ff]")
_RAISED, _LOWERED = (str.maketrans("0123456789", small) for small in ("⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"))
_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz")


class Fragment(NamedTuple):
    """Letters of one font, or one icon. Widths are in ems."""

    drawn_with: Font | Picture
    text: str
    width: float
    clusters: tuple[Cluster, ...] = ()  # none where each letter is simply its glyph
    level: int = 0  # odd for right to left
    link: str = ""


class Surroundings(NamedTuple):
    level: int = 0
    before: str = ""  # letters to join on to
    after: str = ""


def fragments(text: str, style: Style, around: Surroundings, fonts: Fonts, lang: str) -> Iterator[Fragment | str]:
    """A letter that no font has comes back as itself."""
    shape = bool(around.level % 2 or _NEEDS_SHAPING.search(text))
    if not shape and text and (font := fonts.for_all(text, style)) and not font.kerned:  # as nearly every word is
        yield Fragment(font, text, sum(map(font.advances.__getitem__, text)), (), around.level)
        return
    pieces = list(_pieces(text, style, fonts)) if shape else list(text)
    drawn = [_UNDRAWN.sub("", piece) for piece in pieces] if shape else pieces
    chosen = _one_kind_of_han(text, drawn, fonts.for_each(drawn, style), style, fonts)
    scripts = _scripts(pieces) if shape else [""] * len(pieces)
    start, last = 0, 0.0  # the width of the last letter
    for (font, _), run in groupby(zip(chosen, scripts, pieces, strict=True), lambda one: one[:2]):
        letters = "".join(piece for _, _, piece in run)
        end = start + len(letters)
        if font is None:
            for letter in _UNDRAWN.sub("", letters):
                built = _as_fraction(letter)
                yield from fragments(built, style, around, fonts, lang) if built else letter
        elif len(letters) == 1 and unicodedata.category(letters) in ("Me", "Mn") and not font.advances.get(letters, 1):
            mark = font.over(letters, last)  # its letter is of another font
            yield Fragment(font, letters, mark.advance / font.em, (mark,), around.level)
        elif font.kerned or around.level % 2 or (shape and _NEEDS_SHAPING.search(letters)):
            before, after = (around.before + text[:start])[-3:], (text[end:] + around.after)[:3]
            if clusters := font.shaped(letters, lang, backwards=around.level % 2 == 1, before=before, after=after):
                yield Fragment(font, letters, sum(one.advance for one in clusters) / font.em, clusters, around.level)
        else:
            yield Fragment(font, letters, sum(map(font.advances.__getitem__, letters)), (), around.level)
        start, last = end, font.advances.get(letters[-1], 0) if font else 0


def _as_fraction(letter: str) -> str:
    """⅔ from small digits, since fonts have only some such fractions."""
    over, slash, under = unicodedata.normalize("NFKD", letter).partition("\u2044")
    return over.translate(_RAISED) + slash + under.translate(_LOWERED) if over and under else ""


def _pieces(text: str, style: Style, fonts: Fonts) -> Iterator[str]:
    """A letter with its marks, or a joined emoji, stays whole if one font has it all."""
    whole: list[str] = []
    for letter in text:
        follows = unicodedata.category(letter)[0] == "M" or _UNDRAWN.match(letter) or _MODIFIER.match(letter)
        if whole and (follows or whole[-1][-1] == _JOINER):
            whole[-1] += letter
        else:
            whole.append(letter)
    for piece, font in zip(whole, fonts.for_each((_UNDRAWN.sub("", piece) for piece in whole), style), strict=True):
        yield from (piece,) if font else piece


def _scripts(pieces: list[str]) -> list[str]:
    """Digits and signs go with the letters before them."""
    from fontTools.unicodedata import script

    scripts = [script(piece[0]) for piece in pieces]
    current = next((one for one in scripts if one not in _NO_SCRIPT), "")
    return [current := current if one in _NO_SCRIPT else one for one in scripts]


def _one_kind_of_han(
    text: str, pieces: list[str], chosen: list[Font | None], style: Style, fonts: Fonts
) -> list[Font | None]:
    """A title's Hanja are serif, but not beside kana or kanji, which are sans."""
    stems = {font.typeface.stem for font in chosen if font}
    if HANJA not in stems or not (KANJI in stems or _KANA.search(text)):
        return chosen
    sans = fonts.for_each(pieces, style._replace(family="body", bold=True)) if style.family == "title" else chosen
    return [other if font and font.typeface.stem == HANJA else font for font, other in zip(chosen, sans, strict=True)]
