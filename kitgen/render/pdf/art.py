"""A picture as a PDF form, one unit square."""

from __future__ import annotations

import io
import logging
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import reportlab
from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFObject, PDFStream

from kitgen.files.cache import Cache, key_of
from kitgen.model import GameError
from kitgen.render.pdf.canvas import KitCanvas
from kitgen.render.pictures.picture import Picture, PictureError
from kitgen.render.shapes import Art

if TYPE_CHECKING:
    from kitgen.render.pictures.darkroom import Darkroom

_ANY_COLOUR, _ANY_WASH = "#07f3a9", "#f307a9"  # stand-ins that no picture is likely to use
_MOST_CACHED_BYTES = 20_000_000


def draw_pixels(canvas: KitCanvas, name: str, art: Art, darkroom: Darkroom) -> None:
    left, top, right, bottom = darkroom.orders[art.look].window
    canvas.beginForm(name, 0, 0, 1, 1)
    canvas.transform(right - left, 0, 0, bottom - top, left, 1 - bottom)
    canvas.put_image(f"{name}i", _Image(art, darkroom))
    canvas.end_form()


class _Image(PDFObject):
    """Fetches its pixels only as the file is written, so that they are not all in memory twice."""

    def __init__(self, art: Art, darkroom: Darkroom) -> None:
        self.art, self.darkroom = art, darkroom

    def format(self, document: Any) -> Any:
        pixels = self.darkroom.pixels(self.art)
        image = _stream(pixels.colours, pixels.size, pixels.mode, jpeg=pixels.jpeg)
        if pixels.alpha:
            image.dictionary["SMask"] = document.Reference(_stream(pixels.alpha, pixels.size, "L", jpeg=False))
        return image.format(document)


def _stream(content: bytes, size: tuple[int, int], mode: str, *, jpeg: bool) -> Any:
    names = {
        "Type": "XObject",
        "Subtype": "Image",
        "ColorSpace": "DeviceGray" if mode == "L" else "DeviceRGB",
        "Filter": "DCTDecode" if jpeg else "FlateDecode",
    }
    numbers = {"Width": size[0], "Height": size[1], "BitsPerComponent": 8}
    return PDFStream(PDFDictionary({**{key: PDFName(name) for key, name in names.items()}, **numbers}), content)


def draw_paths(canvas: KitCanvas, name: str, art: Art) -> None:
    canvas.beginForm(name, 0, 0, 1, 1)
    if stencil := _stencil(art.picture):
        coloured = stencil.replace(_levels(_ANY_COLOUR), _levels(art.colour))
        canvas.put(coloured.replace(_levels(_ANY_WASH), _levels(art.wash)))
    else:
        _draw_vector(canvas, art.picture, art.colour, art.wash)
    canvas.end_form()


@lru_cache(maxsize=512)
def _stencil(picture: Picture) -> str | None:
    """An icon comes in many colours and files, and reading it takes far longer than recolouring it."""
    stencils, tools = _stencils()
    if kept := stencils.get(key := key_of((tools, picture.sha256))):
        return kept.decode()
    scratch = KitCanvas(io.BytesIO(), "en")
    _draw_vector(scratch, picture, _ANY_COLOUR, _ANY_WASH)
    if stencil := scratch.portable_operators():
        stencils.put(key, stencil.encode())
    return stencil


@cache
def _stencils() -> tuple[Cache, str]:
    """Those of other runs and workers, and a digest of the code that draws them, which is slow to import."""
    stencils, here = Cache("stencil", _MOST_CACHED_BYTES), Path(__file__).parent
    stencils.trim()
    reader = Path(getattr(find_spec("svglib"), "origin", "")).parent
    return stencils, key_of(reportlab.Version, [here, here.parent / "pictures", reader])


@lru_cache(maxsize=256)
def _levels(colour: str) -> str:
    return str(fp_str(*(level / 255 for level in bytes.fromhex(colour[1:]))))


def _draw_vector(canvas: KitCanvas, picture: Picture, colour: str, wash: str) -> None:
    from reportlab.graphics import renderPDF

    from kitgen.render.pictures.svg.paths import PDF_MITER_LIMIT

    drawing = _drawing(picture, colour, wash)
    if picture.svg and picture.svg.miter_limit != PDF_MITER_LIMIT:
        canvas.put(f"{picture.svg.miter_limit} M")
    canvas.scale(1 / drawing.width, 1 / drawing.height)
    renderPDF.draw(drawing, canvas, 0, 0)


@lru_cache(maxsize=512)
def _drawing(picture: Picture, colour: str, wash: str) -> Any:
    from svglib.svglib import svg2rlg

    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    assert picture.svg is not None
    tinted = picture.svg.text(colour, wash).encode()
    try:
        drawing = svg2rlg(io.BytesIO(tinted))  # from bytes, so that it can open no other file
    except Exception:  # svglib lets any exception out for an odd file
        drawing = None
    if drawing is None or not drawing.width or not drawing.height:
        raise GameError(PictureError.unreadable().finding(picture.name, picture.place))
    return drawing
