"""One font, as HarfBuzz measures and shapes it."""

from __future__ import annotations

import copy
import unicodedata
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from kitgen.render.type.typefaces import Typeface

_SLANT = 0.2
_THICKER = 0.025  # ems, for a bold that the font lacks
_MEANT_BLANK = frozenset("\u034f\u115f\u1160\u2800\u3164\uffa0")  # as spaces are
_NO_BREAK_SPACE = "\xa0"


class Cluster(NamedTuple):
    """Letters that are drawn as one, such as a ligature, or a letter with its marks. In the font's units."""

    text: str
    advance: int
    glyphs: tuple[tuple[int, int, int], ...]  # each with its x and y


class Font:
    def __init__(self, typeface: Typeface, *, thickened: bool = False, kerned: bool = False) -> None:
        self.typeface, self.thickened = typeface, thickened
        self.name = typeface.stem + "".join(f"-{axis}{value:g}" for axis, value in typeface.setting)
        self.name += f"-{typeface.face.index}" * bool(typeface.face.index) + "-Bold" * thickened
        self.shaper = hb.Font(typeface.face)
        self.shaper.set_variations(dict(typeface.setting))
        if thickened:
            self.shaper.synthetic_bold = (_THICKER, _THICKER, False)
        self.em: int = typeface.face.upem
        self.kerned = kerned  # even plain letters are shaped
        self.slant, self.upright = 0.0, self
        self.letters: dict[str, Cluster] = {}  # of each that `has` said yes to
        self.advances: dict[str, float] = {}  # likewise, in ems
        self._coloured = typeface.coloured

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def slanted(self) -> Font:
        """For an italic that the font lacks."""
        leaning = copy.copy(self)
        leaning.slant, leaning.name = _SLANT, f"{self.name}-Italic"
        return leaning

    def has(self, letter: str) -> bool:
        if letter in self.letters:
            return True
        glyph = self.shaper.get_nominal_glyph(ord(" " if letter == _NO_BREAK_SPACE else letter))
        if not glyph or glyph >= self.typeface.face.glyph_count:
            return False
        meant_blank = letter in _MEANT_BLANK or unicodedata.category(letter) in ("Zs", "Cf")
        if not (self._has_ink(glyph) or (meant_blank and not self._coloured)):  # an emoji font's space is emoji-wide
            return False
        advance = self.shaper.get_glyph_h_advance(glyph)
        self.advances[letter] = advance / self.em
        self.letters[letter] = Cluster(letter, advance, ((glyph, 0, 0),))
        return True

    def alone(self, cluster: Cluster) -> Cluster | None:
        """Without its kerning, if it is one glyph in its usual place."""
        if len(cluster.glyphs) != 1 or any(cluster.glyphs[0][1:]):
            return None
        return cluster._replace(advance=self.shaper.get_glyph_h_advance(cluster.glyphs[0][0]))

    def over(self, mark: str, width: float) -> Cluster:
        """A mark with no width of its own, such as a prohibition sign, centred on the `width` ems before it."""
        ((glyph, _, _),) = self.letters[mark].glyphs
        ink = self.shaper.get_glyph_extents(glyph)
        room = 0 if width else ink.width  # with nothing before it, it takes its own
        return Cluster(mark, room, ((glyph, round((room - width * self.em - ink.width) / 2 - ink.x_bearing), 0),))

    def shaped(self, text: str, lang: str, *, backwards: bool, before: str, after: str) -> tuple[Cluster, ...]:
        """In the order of the text, whichever way it runs. It joins on to the letters `before` and `after`."""
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, before + text + after)], len(before), len(text))
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.language = lang  # or it would be this computer's
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self.shaper, buffer)
        drawn = {}
        placed = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        for start, members in groupby(placed, lambda pair: pair[0].cluster - len(before)):
            x, glyphs = 0, []
            for info, position in members:
                glyphs.append((info.codepoint, x + position.x_offset, position.y_offset))
                x += position.x_advance
            drawn[start] = x, tuple(glyphs)
        starts = sorted(drawn)
        return tuple(Cluster(text[a:b], *drawn[a]) for a, b in zip(starts, [*starts[1:], None], strict=False))

    def _has_ink(self, glyph: int) -> bool:
        if self._coloured:  # its extents would be those of a picture, which a PDF's font can't hold
            from fontTools.pens.recordingPen import RecordingPen

            pen = RecordingPen()
            self.shaper.draw_glyph_with_pen(glyph, pen)
            return bool(pen.value)
        extents = self._bare.get_glyph_extents(glyph)
        return bool(extents and extents.width and extents.height)

    @cached_property
    def _bare(self) -> hb.Font:
        """Thickening gives even a blank glyph a size."""
        return hb.Font(self.typeface.face) if self.thickened else self.shaper
