"""Pictures of faces and pages, addressed by what they show, and painted when they are first fetched."""

import hashlib
import threading
from collections import OrderedDict
from typing import Any, NamedTuple
from urllib.parse import quote

from kitgen import __version__
from kitgen.model import Size
from kitgen.project.watcher import stamp_of
from kitgen.render.edition import Edition
from kitgen.render.raster import MM_PER_INCH, Shot, as_png, page_picture, page_sizes, pixels_of, png_of
from kitgen.render.shapes import Face

_DPI, _MOST_PIXELS = 200, 1600
_PAGE_PIXELS = 1700  # along the longer side
_MOST_KEPT = 1500


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def fonts_of(edition: Edition) -> str:
    return repr([(path, stamp_of(path)) for path in edition.library.fonts.values()])


class Document(NamedTuple):
    pdf: bytes
    name: str  # of its file, as `build` would write it
    digest: str
    pages: list[Size]

    @classmethod
    def of(cls, pdf: bytes, name: str) -> "Document":
        return cls(pdf, name, digest_of(pdf), page_sizes(pdf))

    def described(self) -> dict[str, Any]:
        address = f"/document/{self.digest}"
        return {"address": address, "pdf": f"{address}/{quote(self.name)}", "pages": self.pages}

    def png(self, index: int) -> bytes:
        dpi = _PAGE_PIXELS * MM_PER_INCH / max(self.pages[index])
        return as_png(page_picture(self.pdf, index, pixels_of(self.pages[index], dpi)), dpi, hurried=True)


class Gallery:
    def __init__(self) -> None:
        self._kept: OrderedDict[str, Face | bytes] = OrderedDict()
        self._lock = threading.Lock()

    def __contains__(self, address: str) -> bool:
        return address in self._kept

    def add(self, face: Face, fonts: str) -> str:
        """Shapes name a picture by its content but a font only by its name, so `fonts` must tell the files apart."""
        address = f"/card/{digest_of(repr((__version__, fonts, face.size, face.shapes)).encode())}.png"
        with self._lock:
            self._kept.setdefault(address, face)
            self._kept.move_to_end(address)
            if len(self._kept) > _MOST_KEPT:
                self._kept.popitem(last=False)
        return address

    def png(self, address: str) -> bytes | None:
        """Raises `GameError` for a picture file that can't be painted."""
        face = self._kept.get(address)
        if not isinstance(face, Face):
            return face
        dpi = min(_DPI, _MOST_PIXELS * MM_PER_INCH / max(face.size))
        png = png_of(Shot.at_the_cut(face, dpi), hurried=True)
        with self._lock:
            if address in self._kept:
                self._kept[address] = png
        return png
