"""All that leans on reportlab's private parts, each pinned by a test that reads a PDF back."""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0  # faster, and a sixth smaller
rl_config.shapeChecking = 0  # of each number in an SVG's drawing
FORM_PREFIX = "FormXob."


class _Buffered(pdfdoc.PDFFile):
    """reportlab's own keeps every part and then joins them, which doubles what a kit of photos takes."""

    def __init__(self, version: Any) -> None:
        super().__init__(version)
        self._buffer = io.BytesIO()
        self._buffer.writelines(self.strings)
        self.write = self._buffer.write  # type: ignore[assignment]

    def format(self, document: Any) -> bytes:
        return self._buffer.getvalue()


pdfdoc.PDFFile = _Buffered  # type: ignore[misc, assignment]
# The kit holds the very pages of the other files.
pdfdoc.PDFZCompress.encode = lru_cache(maxsize=512)(pdfdoc.PDFZCompress.encode)  # type: ignore[method-assign]


class KitCanvas(Canvas):
    """Names no standard font, so that every font in the file is embedded."""

    _annotationrefs: list[Any]
    _code: list[str]
    _doc: Any
    _extgstate: Any
    _formsinuse: list[str]
    _shadingUsed: dict[str, str]

    def __init__(self, file: BinaryIO, lang: str) -> None:
        # /PrintScaling needs PDF 1.6.
        super().__init__(file, invariant=1, pageCompression=1, pdfVersion=(1, 6), lang=lang)

    def _make_preamble(self) -> None:
        self._preamble = ""

    def setFont(self, *args: Any, **kwargs: Any) -> None:
        """An SVG's renderer sets a font even where there is no text."""

    @property
    def document(self) -> Any:
        return self._doc

    def put(self, operators: str, forms: Iterable[str] = (), alphas: Iterable[str] = ()) -> None:
        """Adds to the page or form being drawn. `forms` and `alphas` are those that the operators call."""
        for name in alphas:  # `ca80` fills half seen through, and `CA80` strokes so
            self._extgstate._c[name[:2], round(int(name[2:], 16) / 255, 3)] = name
        self._code.append(operators)
        self._formsinuse.extend(forms)

    def add_font(self, name: str, font: Any) -> None:
        """To the fonts that every page and form may use."""
        self._doc.idToObject[BasicFonts].dict[name] = self._doc.Reference(font)

    def put_image(self, name: str, image: Any) -> None:
        """An image object, drawn one unit square."""
        self._doc.Reference(image, FORM_PREFIX + name)
        self.put(f"/{FORM_PREFIX}{name} Do", [name])

    def portable_operators(self) -> str | None:
        """What has been drawn, unless it needs a resource of this file: transparency, a gradient or an image."""
        return None if self._extgstate.getState() or self._shadingUsed or self._formsinuse else "\n".join(self._code)

    def annotate(self, annotation: Any) -> Any:
        """Puts it on the page being drawn, and returns a reference to it."""
        reference = self._doc.Reference(annotation)
        self._annotationrefs.append(reference)
        return reference

    def end_form(self, *, lettered: bool = False) -> None:
        """reportlab's own resources for a form lack transparency and gradients, which would turn opaque and black."""
        resources: Any = PDFResourceDictionary(ExtGState=self._extgstate.getState() or {})
        resources.setShading(self._shadingUsed)
        resources.allProcs()
        if lettered:
            resources.basicFonts()
        if self._formsinuse:
            resources.XObject = self._doc.xobjDict(self._formsinuse)
        self.endForm(Resources=resources)
