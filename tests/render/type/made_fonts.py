"""Fonts whose letters are bars, so that a page shows which font drew them."""

import io

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

HEIGHT = 700


def bars(widths, family="Bars", style="Regular", weight=400, *, postscript=False, features="", **names):
    """`widths` are thousandths of an em, by letter. A letter of width 0 is blank."""
    glyphs = {".notdef": 0, "space": 0} | {f"u{ord(letter):04X}": width for letter, width in widths.items()}
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({32: "space"} | {ord(letter): f"u{ord(letter):04X}" for letter in widths})
    outlines = {name: _bar(width, postscript) for name, width in glyphs.items()}
    if postscript:
        builder.setupCFF(family, {}, outlines, {})
    else:
        builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, **names}, mac=False)
    builder.setupOS2(usWeightClass=weight, fsSelection=int("Italic" in style))
    builder.setupPost()
    if features:
        addOpenTypeFeaturesFromString(builder.font, features)
    return builder


def _bar(width, postscript):
    pen = T2CharStringPen(1000, None) if postscript else TTGlyphPen(None)
    if width:
        pen.moveTo((0, 0))
        for corner in ((0, HEIGHT), (width, HEIGHT), (width, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen.getCharString() if postscript else pen.glyph()


def variable():
    """Its A is as wide as its weight, and its default is the thinnest."""
    builder = bars({"A": 100}, style="Thin", weight=100)
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [{"location": {"wght": 900}, "stylename": "Black"}])
    moved = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
    builder.setupGvar({"u0041": [TupleVariation({"wght": (0, 1, 1)}, moved)]})
    return builder


def saved(*builders):
    """Several make a collection."""
    file, whole = io.BytesIO(), builders[0].font
    if len(builders) > 1:
        whole = TTCollection()
        whole.fonts = [builder.font for builder in builders]
    whole.save(file)
    return file.getvalue()
