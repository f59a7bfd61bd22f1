"""The small TrueType font that a PDF holds, whatever kind of font it comes from."""

import io
from collections.abc import Sequence
from contextlib import suppress

import uharfbuzz as hb

from kitgen.model import GameError
from kitgen.render.type.font import Cluster, Font
from kitgen.render.type.typefaces import damaged

_KEPT_TABLES = ("cmap", "cvt ", "fpgm", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "OS/2", "post", "prep")
_CURVE_ERROR = 0.0005  # ems
_UNDATED = 3_600_000_000  # any fixed time, or each build would differ


def font_program(font: Font, clusters: Sequence[Cluster]) -> tuple[bytes, list[int]]:
    """Also the glyph of each cluster in it. The first cluster is the missing glyph."""
    face = font.typeface.face
    static = "glyf" in face.table_tags and not (font.thickened or face.has_var_data)
    if static and all(font.alone(cluster) for cluster in clusters):
        with suppress(RuntimeError, hb.HarfBuzzError):  # an odd font, whose outlines may still be read
            return _cut(face, [cluster.glyphs[0][0] for cluster in clusters])
    try:
        return _redrawn(font, clusters)
    except Exception:  # outlines that no font could hold fail anywhere in fontTools, with any exception
        raise GameError(damaged(font.typeface.place)) from None


def _cut(face: hb.Face, glyphs: Sequence[int]) -> tuple[bytes, list[int]]:
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.drop_table_tag_set.update({int.from_bytes(t.encode()) for t in face.table_tags if t not in _KEPT_TABLES})
    plan = hb.SubsetPlan(face, wanted)
    moved = plan.old_to_new_glyph_mapping
    return plan.execute().blob.data, [moved[glyph] for glyph in glyphs]


def _redrawn(font: Font, clusters: Sequence[Cluster]) -> tuple[bytes, list[int]]:
    """A cluster of several glyphs becomes one, so that its letters stay together and in order for a search."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    numbers = {look: number for number, look in enumerate(dict.fromkeys(cluster[1:] for cluster in clusters))}
    postscript = "glyf" not in font.typeface.face.table_tags  # its outlines run the other way round
    outlines, advances = {}, {}
    for (advance, glyphs), number in numbers.items():
        name, pen = f"g{number}" if number else ".notdef", TTGlyphPen(None)
        curves = Cu2QuPen(pen, _CURVE_ERROR * font.em, reverse_direction=postscript)
        for glyph, x, y in glyphs if number else ():
            font.shaper.draw_glyph_with_pen(glyph, TransformPen(curves, (1, 0, 0, 1, x, y)))
        outlines[name], advances[name] = pen.glyph(dropImpliedOnCurves=True), max(0, advance)
    builder, extents = FontBuilder(font.em, isTTF=True), font.shaper.get_font_extents("ltr")
    builder.updateHead(created=_UNDATED, modified=_UNDATED)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics({name: (advances[name], outline.xMin) for name, outline in outlines.items()})
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    builder.setupNameTable({"familyName": font.name, "styleName": "Regular"}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue(), [numbers[cluster[1:]] for cluster in clusters]
