"""Picture files: read, checked and measured. Turning them into PDF is `pdf.art`'s job."""

import hashlib
import io
import warnings
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.model import GameError, Message, Place, error
from kitgen.render.library import Library
from kitgen.render.svg import svg_size

MOST_PIXELS = 50_000_000
MOST_PICTURE_BYTES = 50 << 20
MOST_SVG_BYTES = 2 << 20
_EXIF_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)


@dataclass(frozen=True, slots=True)
class Picture:
    digest: str
    width: float = field(compare=False)  # pixels, upright; an SVG's own units
    height: float = field(compare=False)
    vector: bool = field(compare=False)
    data: bytes = field(compare=False, repr=False)
    place: Place = field(compare=False)


class Pictures:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._read: dict[Path, Picture] = {}

    def icon(self, name: str) -> Picture | None:
        path = self.library.icons.get(name)
        return None if path is None else self.at(path)

    def at(self, path: Path) -> Picture:
        if path not in self._read:
            self._read[path] = _read(path, self.library.place_of(path))
        return self._read[path]


def _read(path: Path, place: Place) -> Picture:
    vector = path.suffix.lower() == ".svg"
    most = MOST_SVG_BYTES if vector else MOST_PICTURE_BYTES
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as fault:
        raise GameError(error("bad-picture", place, reason=fault.strerror)) from None
    if len(data) > most:
        raise GameError(error("picture-too-large", place, limit=Message.of("print.megabytes", count=most >> 20)))
    width, height = svg_size(data, place, _pixels_in) if vector else _raster_size(data, place)
    return Picture(hashlib.sha256(data).hexdigest()[:16], width, height, vector, data, place)


def _raster_size(data: bytes, place: Place) -> tuple[float, float]:
    from PIL import Image

    too_large = error("picture-too-large", place, limit=Message.of("print.megapixels", count=MOST_PIXELS // 10**6))
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
            width, height = image.size
            if width * height > MOST_PIXELS:
                raise GameError(too_large)
            image.draft(None, (64, 64))
            image.load()  # a cut-off file shows only when it is decoded
            return (height, width) if image.getexif().get(_EXIF_ORIENTATION) in _ON_ITS_SIDE else (width, height)
    except Image.DecompressionBombError:
        raise GameError(too_large) from None
    except (OSError, SyntaxError, ValueError):
        raise GameError(error("bad-picture", place, reason=Message.of("print.not-a-picture"))) from None


def _pixels_in(data: bytes, place: Place) -> int:
    width, height = _raster_size(data, place)
    return round(width * height)
