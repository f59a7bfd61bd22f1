"""Blanks as fields that a PDF viewer can fill. reportlab's own fields take Latin letters only."""

from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFString

from kitgen.render.pdf.canvas import KitCanvas
from kitgen.render.pdf.painter import PT
from kitgen.render.shapes import Blank

_PRINTED, _HIDDEN = 4, 2  # a widget's flags
_READ_ONLY, _SEVERAL_LINES = 1, 1 << 12  # a field's
_TYPE_SIZE = 10


class Fields:
    """What a tester will type can't be known, and a whole Korean font would be most of the kit's size. So the
    fields name a font of Adobe's Korean collection, for which viewers put in the computer's own. No page uses it.
    """

    def __init__(self, canvas: KitCanvas, lang: str) -> None:
        self.canvas = canvas
        self.widgets: list[Any] = []
        # Acrobat in other languages asks for a download before it types in that font.
        self.style = PDFString(f"/{'Korean' if lang == 'ko' else 'Helv'} {_TYPE_SIZE} Tf 0 g")

    def add(self, blank: Blank, page_height: float) -> None:
        top = page_height - blank.y * PT
        box = (blank.x * PT, top - blank.height * PT, (blank.x + blank.width) * PT, top)
        entries = {
            "Type": "/Annot",
            "Subtype": "/Widget",
            "FT": "/Tx",
            "T": _text(blank.name),
            "TU": _text(blank.label),
            "Rect": PDFArray([round(side, 2) for side in box]),
            "P": self.canvas.document.thisPageRef(),
            "DA": self.style,
            "F": _PRINTED,
            "Ff": _SEVERAL_LINES if blank.lines > 1 else 0,
        }
        if blank.hidden is not None:
            entries |= {"F": _HIDDEN, "Ff": _READ_ONLY, "V": _text(blank.hidden), "DV": _text(blank.hidden)}
        self.widgets.append(self.canvas.annotate(PDFDictionary(entries)))

    def finish(self) -> None:
        if not self.widgets:
            return
        document = self.canvas.document
        latin = {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica", "Encoding": "/WinAnsiEncoding"}
        fonts = {"Helv": document.Reference(PDFDictionary(latin)), "Korean": document.Reference(_korean(document))}
        form = {
            "Fields": PDFArray(self.widgets),
            "DA": self.style,
            "DR": PDFDictionary({"Font": PDFDictionary(fonts)}),
            "NeedAppearances": "true",  # so an answer shows even if the tester's viewer saved only its text
        }
        document.Catalog.AcroForm = document.Reference(PDFDictionary(form))


def _text(words: str) -> Any:
    return PDFString(words) if words.isascii() else f"<feff{words.encode('utf-16-be', 'replace').hex()}>"


def _korean(document: Any) -> Any:
    name = "/HYGoThic-Medium"
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": PDFArray([0, -150, 1000, 880]),
        "ItalicAngle": 0,
        "Ascent": 880,
        "Descent": -150,
        "CapHeight": 740,
        "StemV": 60,
    }
    collection = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Korea1"), "Supplement": 1}
    glyphs = {
        "Type": "/Font",
        "Subtype": "/CIDFontType0",
        "BaseFont": name,
        "CIDSystemInfo": PDFDictionary(collection),
        "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
        "DW": 1000,
        "W": PDFArray([1, 1, 300, 2, 95, 560]),  # the space, then the rest of ASCII
    }
    font = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/UniKS-UCS2-H"}
    return PDFDictionary({**font, "DescendantFonts": PDFArray([document.Reference(PDFDictionary(glyphs))])})
