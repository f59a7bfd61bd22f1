"""Letters as the codes of font subsets, numbered alike in every PDF of a press, so that they can share pages."""

import re
import zlib
from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString

from kitgen.render.pdf.canvas import KitCanvas
from kitgen.render.pdf.font_program import font_program
from kitgen.render.shapes import Run
from kitgen.render.type.font import Cluster, Font

_CMAP = """/CIDInit/ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def
/CMapName/Adobe-Identity-UCS def/CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}endcmap CMapName currentdict/CMap defineresource pop end end"""
_PAIRS_IN_A_BLOCK = 100


class _Codes(dict[int, str]):
    """A code for each cluster, in order of first use, so that a reader gets its letters back however it is drawn.
    As a dict, it gives `str.translate` the codes of plain letters.
    """

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self.clusters: dict[Cluster, str] = {Cluster("", 0, ((0, 0, 0),)): "0000"}
        self._streams: tuple[int, tuple[bytes, ...]] = 0, ()

    def __missing__(self, letter: int) -> str:
        code = self[letter] = self._code(self.font.letters[chr(letter)])
        return code

    def _code(self, cluster: Cluster) -> str:
        return self.clusters.setdefault(cluster, f"{len(self.clusters):04x}")

    def shown(self, clusters: Sequence[Cluster]) -> str:
        """Kerning moves on from a glyph's own width, so that the glyph is embedded once."""
        parts = []
        for cluster in clusters:
            own = self.font.alone(cluster) or cluster
            kerning = (own.advance - cluster.advance) * 1000 / self.font.em
            parts.append(self._code(own) + (f">{kerning:.1f}<" if kerning else ""))
        return f"[<{''.join(parts)}>]TJ".replace("<>", "")

    def streams(self) -> tuple[bytes, ...]:
        """The font, the glyph of each code and the letters of each code, compressed."""
        if self._streams[0] != len(self.clusters):
            program, glyphs = font_program(self.font, list(self.clusters))
            pairs = [f"<{code}> <{one.text.encode('utf-16-be').hex()}>\n" for one, code in self.clusters.items()][1:]
            blocks = (pairs[at : at + _PAIRS_IN_A_BLOCK] for at in range(0, len(pairs), _PAIRS_IN_A_BLOCK))
            letters = _CMAP.format(
                "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
            )
            plain = (program, b"".join(glyph.to_bytes(2) for glyph in glyphs), letters.encode())
            self._streams, self.length = (len(self.clusters), tuple(map(zlib.compress, plain))), len(program)
        return self._streams[1]


class Lettering:
    def __init__(self) -> None:
        self._fonts: dict[Font, _Codes] = {}

    def shown(self, run: Run, x: float, y: float) -> str:
        """The operators that choose the font and show the text at that point."""
        font = run.font.upright
        codes = self._fonts.get(font)
        if codes is None:
            codes = self._fonts[font] = _Codes(font, f"F{len(self._fonts) + 1}")
        at = f"1 0 {run.font.slant} 1 {x:.2f} {y:.2f} Tm" if run.font.slant else f"{x:.2f} {y:.2f} Td"
        letters = codes.shown(run.clusters) if run.clusters else f"<{run.text.translate(codes)}>Tj"
        return f"{at}/{codes.name} {run.size:.2f} Tf{letters}"

    def embed(self, canvas: KitCanvas) -> None:
        """Every letter so far."""
        for codes in self._fonts.values():
            canvas.add_font(codes.name, _embedded(codes, canvas.document))


def _embedded(codes: _Codes, document: Any) -> Any:
    font = codes.font
    program, glyphs, letters = (PDFStream(PDFDictionary({"Filter": "/FlateDecode"}), data) for data in codes.streams())
    program.dictionary["Length1"] = codes.length
    tag = "".join(chr(ord("A") + int(digit, 16)) for digit in f"{zlib.crc32(program.content):08x}"[:6])
    name = f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', font.name)[:100] or 'Font'}"
    extents = font.shaper.get_font_extents("ltr")
    ascent, descent = (round(height * 1000 / font.em) for height in (extents.ascender, extents.descender))
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": PDFArray([-1000, descent, 2000, ascent]),
        "ItalicAngle": 0,
        "Ascent": ascent,
        "Descent": descent,
        "CapHeight": 700,
        "StemV": round(font.typeface.weight / 5) + 60 * font.thickened,
        "FontFile2": document.Reference(program),
    }
    collection = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
    inner = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": PDFDictionary(collection),
        "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
        "CIDToGIDMap": document.Reference(glyphs),
        "W": f"[0[{' '.join(f'{one.advance * 1000 / font.em:.5g}' for one in codes.clusters)}]]",
    }
    outer = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"}
    descendants = PDFArray([document.Reference(PDFDictionary(inner))])
    return PDFDictionary({**outer, "DescendantFonts": descendants, "ToUnicode": document.Reference(letters)})
