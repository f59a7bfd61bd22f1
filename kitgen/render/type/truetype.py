"""A TrueType file for reportlab, whose glyphs are looked up when a letter is first used.

reportlab reads every glyph's tables in Python as it opens a font, which for a Korean font takes as long as laying
out a hundred cards. A test holds the two readings to the same answers and the same embedded bytes.
"""

import struct
from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase import ttfonts
from reportlab.pdfbase.pdfmetrics import TypeFace

_SPACE, _NO_BREAK_SPACE = 0x20, 0xA0
_UNICODE_MAPS = ((3, 10), (0, 4), (3, 1), (0, 3))  # platform and encoding, the widest first


class _Metrics:
    """Advance and left bearing by glyph. The last advance listed holds for all later glyphs."""

    def __init__(self, table: bytes, listed: int) -> None:
        self.numbers, self.listed = struct.unpack_from(f">{len(table) // 2}H", table), listed

    def __getitem__(self, glyph: int) -> tuple[int, int]:
        if glyph < self.listed:
            return self.numbers[2 * glyph], self.numbers[2 * glyph + 1]
        return self.numbers[2 * self.listed - 2], self.numbers[self.listed + glyph]


class TrueType:
    def __init__(self, path: Path) -> None:
        face: Any = ttfonts.TTFontFace.__new__(ttfonts.TTFontFace)
        TypeFace.__init__(face, None)
        ttfonts.TTFontFile.__init__(face, str(path), charInfo=0)
        self.face = face
        lookup = None if face._full_font else _lookup(face.get_table("cmap"))
        if lookup is None:  # an old or odd font: reportlab's own reading
            face.extractInfo()
            self._glyph_of: Callable[[int], int] = lambda code: face.charToGlyph.get(code, 0)
        else:
            self._glyph_of = lookup
            wide = face.get_table("head")[51]
            starts = struct.unpack_from(f">{face.numGlyphs + 1}{'L' if wide else 'H'}", face.get_table("loca"))
            face.glyphPos = starts if wide else [2 * start for start in starts]
            face.hmetrics = _Metrics(face.get_table("hmtx"), struct.unpack_from(">H", face.get_table("hhea"), 34)[0])
            face.charToGlyph, face.charWidths = {}, {}
            face.defaultWidth = face._pdfScale(face.hmetrics[0][0])
            self.has(_SPACE)
        subset = lru_cache(maxsize=16)(face.makeSubset)  # an edition's three PDFs embed the same ones
        face.makeSubset = lambda letters: subset(tuple(letters))
        self.ttf: Any = ttfonts.TTFont.__new__(ttfonts.TTFont)
        vars(self.ttf).update(
            fontName=path.stem,
            face=face,
            encoding=ttfonts.TTEncoding(),
            state=WeakKeyDictionary(),
            _asciiReadable=False,
            _shapable=False,
        )

    def has(self, code: int) -> bool:
        """Once this is true of a letter, `face.charWidths` has it and reportlab can embed it."""
        glyph = self._glyph_of(_SPACE if code == _NO_BREAK_SPACE else code)
        if 0 < glyph < self.face.numGlyphs:
            self.face.charToGlyph[code] = glyph
            self.face.charWidths[code] = self.face._pdfScale(self.face.hmetrics[glyph][0])
            return True
        return False


def _lookup(cmap: bytes) -> Callable[[int], int] | None:
    """From a code point to its glyph, for the two formats that today's fonts use."""
    (count,) = struct.unpack_from(">H", cmap, 2)
    maps = {(platform, encoding): at for platform, encoding, at in struct.iter_unpack(">HHL", cmap[4 : 4 + 8 * count])}
    for table in (cmap[maps[kind] :] for kind in _UNICODE_MAPS if kind in maps):
        if reader := {4: _segments, 12: _groups}.get(table[1]):
            return reader(table)
    return None


def _groups(table: bytes) -> Callable[[int], int]:
    (count,) = struct.unpack_from(">L", table, 12)
    numbers = struct.unpack_from(f">{3 * count}L", table, 16)
    firsts, lasts, glyphs = numbers[::3], numbers[1::3], numbers[2::3]

    def glyph_of(code: int) -> int:
        at = bisect_left(lasts, code)
        return int(glyphs[at] + code - firsts[at]) if at < count and firsts[at] <= code else 0

    return glyph_of


def _segments(table: bytes) -> Callable[[int], int]:
    numbers = struct.unpack_from(f">{(len(table) - 14) // 2}H", table, 14)
    count = struct.unpack_from(">H", table, 6)[0] // 2
    lasts, firsts, deltas, ranges = numbers[:count], count + 1, 2 * count + 1, 3 * count + 1

    def glyph_of(code: int) -> int:
        at = bisect_left(lasts, code)
        if at == count or code < numbers[firsts + at]:
            return 0
        if not numbers[ranges + at]:
            return int(code + numbers[deltas + at]) & 0xFFFF
        index = ranges + at + numbers[ranges + at] // 2 + code - numbers[firsts + at]
        glyph = numbers[index] if index < len(numbers) else 0
        return int(glyph + numbers[deltas + at]) & 0xFFFF if glyph else 0

    return glyph_of
