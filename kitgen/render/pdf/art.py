"""A picture as a PDF form, one unit square."""

import io
import logging
import re
from functools import lru_cache
from typing import Any

from reportlab.lib.rl_accel import fp_str

from kitgen.model import GameError, Message, error
from kitgen.render.pdf.canvas import KitCanvas
from kitgen.render.pictures import Picture
from kitgen.render.shapes import Art

PRINT_DPI = 300
_ANY_COLOUR, _ANY_WASH = "#07f3a9", "#f307a9"  # stand-ins that no picture is likely to use
_WASH = re.compile(rb"var\(--wash[^)]*\)")


def form_key(art: Art) -> tuple[object, ...]:
    return (art.picture, art.colour, art.wash) if art.picture.vector else (art.picture, _pixels_across(art))


def draw_form(canvas: KitCanvas, name: str, art: Art) -> None:
    canvas.beginForm(name, 0, 0, 1, 1)
    if not art.picture.vector:
        from reportlab.lib.utils import ImageReader

        canvas.drawImage(ImageReader(io.BytesIO(_resampled(art.picture, _pixels_across(art)))), 0, 0, 1, 1, "auto")
    elif stencil := _stencil(art.picture):
        coloured = stencil.replace(_levels(_ANY_COLOUR), _levels(art.colour))
        canvas.put(coloured.replace(_levels(_ANY_WASH), _levels(art.wash)))
    else:
        _draw_vector(canvas, art.picture, art.colour, art.wash)
    canvas.end_art_form()


@lru_cache(maxsize=512)
def _stencil(picture: Picture) -> str | None:
    """An icon comes in many colours and files, and reading it takes far longer than recolouring it."""
    scratch = KitCanvas(io.BytesIO(), "en")
    _draw_vector(scratch, picture, _ANY_COLOUR, _ANY_WASH)
    return scratch.portable_operators()


@lru_cache(maxsize=256)
def _levels(colour: str) -> str:
    return str(fp_str(*(level / 255 for level in bytes.fromhex(colour[1:]))))


def _draw_vector(canvas: KitCanvas, picture: Picture, colour: str, wash: str) -> None:
    from reportlab.graphics import renderPDF

    drawing = _drawing(picture, colour, wash)
    canvas.scale(1 / drawing.width, 1 / drawing.height)
    renderPDF.draw(drawing, canvas, 0, 0)


def _pixels_across(art: Art) -> int:
    """More than a printer can use would only make the kit too large to send."""
    return max(1, round(min(art.picture.width, art.width / 25.4 * PRINT_DPI)))


@lru_cache(maxsize=512)
def _drawing(picture: Picture, colour: str, wash: str) -> Any:
    from svglib.svglib import svg2rlg

    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    tinted = _WASH.sub(wash.encode(), picture.data).replace(b"currentColor", colour.encode())
    try:
        drawing = svg2rlg(io.BytesIO(tinted))  # from bytes, so that it can open no other file
    except Exception:  # svglib lets any exception out for an odd file
        drawing = None
    if drawing is None or not drawing.width or not drawing.height:
        raise GameError(error("bad-picture", picture.place, reason=Message.of("print.not-a-picture")))
    return drawing


@lru_cache(maxsize=64)
def _resampled(picture: Picture, across: int) -> bytes:
    from PIL import Image, ImageOps

    original = Image.open(io.BytesIO(picture.data))
    image = ImageOps.exif_transpose(original)
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if across < image.width:
        image = image.resize((across, max(1, round(across * image.height / image.width))), Image.Resampling.LANCZOS)
    saved = io.BytesIO()
    if original.format == "PNG":
        image.save(saved, "PNG", compress_level=1)
    else:
        image.save(saved, "JPEG", quality=90)
    return saved.getvalue()
