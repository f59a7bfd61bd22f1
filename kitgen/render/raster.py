"""Faces and pages as pixels. They are painted as a PDF first, so a picture can't differ from the print."""

import io
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from kitgen.model import Size
from kitgen.render.pdf import Press
from kitgen.render.pictures.darkroom import PRINT, Darkroom
from kitgen.render.shapes import MM_PER_POINT, Face, Page, turned

MM_PER_INCH = 25.4
_FACES_IN_A_PDF = 100

# pdfium is not thread-safe, even across documents, and reportlab's fonts keep state while a PDF is written.
ONE_AT_A_TIME = threading.Lock()


class Shot(NamedTuple):
    """A face in the middle of a picture. Where the picture is the larger, the face's bleed fills it."""

    face: Face
    pixels: tuple[int, int]
    dpi: float
    turn: int = 0

    @classmethod
    def at_the_cut(cls, face: Face, dpi: float) -> "Shot":
        return cls(face, pixels_of(face.size, dpi), dpi)


def pixels_of(size: Size, dpi: float) -> tuple[int, int]:
    return max(1, round(size.width * dpi / MM_PER_INCH)), max(1, round(size.height * dpi / MM_PER_INCH))


def pictures_of(shots: Sequence[Shot]) -> Iterator[Image.Image]:
    """Raises `GameError` for a picture file that can't be painted."""
    for start in range(0, len(shots), _FACES_IN_A_PDF):
        part = shots[start : start + _FACES_IN_A_PDF]
        grade = PRINT._replace(dpi=max(PRINT.dpi, *(shot.dpi for shot in part)))
        with ONE_AT_A_TIME:
            pdf = Press("en").write(list(map(_page, part)), "", Darkroom(grade))
            document = pdfium.PdfDocument(pdf)
        try:
            for index, shot in enumerate(part):
                with ONE_AT_A_TIME:
                    picture = _rendered(document, index, shot.pixels)
                yield picture
        finally:
            with ONE_AT_A_TIME:
                document.close()


def png_of(shot: Shot, *, hurried: bool = False) -> bytes:
    (picture,) = pictures_of([shot])
    return as_png(picture, shot.dpi, hurried=hurried)


def page_sizes(pdf: bytes) -> list[Size]:
    with ONE_AT_A_TIME, closing(pdfium.PdfDocument(pdf)) as document:
        points = [document.get_page_size(index) for index in range(len(document))]
    return [Size(width * MM_PER_POINT, height * MM_PER_POINT) for width, height in points]


def page_picture(pdf: bytes, index: int, pixels: tuple[int, int]) -> Image.Image:
    with ONE_AT_A_TIME, closing(pdfium.PdfDocument(pdf)) as document:
        return _rendered(document, index, pixels)


def as_png(picture: Image.Image, dpi: float, *, hurried: bool = False) -> bytes:
    saved = io.BytesIO()
    picture.save(saved, "PNG", compress_level=1 if hurried else 5, dpi=(dpi, dpi))
    return saved.getvalue()


def _page(shot: Shot) -> Page:
    size = Size(*(side * MM_PER_INCH / shot.dpi for side in shot.pixels))
    return Page(size, [turned((shot.face,), shot.face.size, (size.width / 2, size.height / 2), shot.turn)])


def _rendered(document: pdfium.PdfDocument, index: int, pixels: tuple[int, int]) -> Image.Image:
    """`page.render` takes a scale and rounds up, which can miss a shop's size by a pixel."""
    with (
        closing(document[index]) as page,
        closing(pdfium.PdfBitmap.new_native(*pixels, pdfium.raw.FPDFBitmap_BGRx)) as bitmap,
    ):
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *pixels, 0, 0)
        return Image.frombytes("RGB", pixels, bitmap.buffer, "raw", "BGRX", bitmap.stride)
