"""Pixels, compressed as a PDF stores them: a drawing without loss, a photo as JPEG."""

from __future__ import annotations

import io
import json
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

_FEW_PIXELS = 40_000
# Bytes a pixel, without loss. Under the first it is flat colour; under the second it may have sharp coloured edges.
_FLAT, _DRAWN = 0.3, 0.9
_EVERY_NTH_ROW = 8


class Pixels(NamedTuple):
    size: tuple[int, int]
    mode: str  # L or RGB
    jpeg: bool
    colours: bytes  # JPEG, or else deflated
    alpha: bytes = b""  # deflated
    remarks: Sequence[str] = ()  # of an SVG: the fonts that it lacked

    @classmethod
    def of(cls, image: Image.Image, quality: int, *, was_jpeg: bool = False) -> Pixels:
        alpha = image.getchannel("A") if image.mode == "RGBA" else None
        mask = zlib.compress(alpha.tobytes()) if alpha else b""
        colours = image.convert("RGB") if alpha else image
        weight = _DRAWN if was_jpeg else _weight(colours)
        if alpha:  # or JPEG, and a viewer that scales, would smear the unseen black into the edge
            spread = image.reduce(8).resize(image.size, Image.Resampling.BILINEAR).convert("RGB")
            colours.paste(spread, mask=alpha.point(lambda level: 255 * (level == 0)))
        if weight < _FLAT:
            return cls(image.size, colours.mode, False, zlib.compress(colours.tobytes()), mask)
        saved = io.BytesIO()
        colours.save(saved, "JPEG", quality=quality, optimize=True, subsampling=0 if weight < _DRAWN else 2)
        return cls(image.size, colours.mode, True, saved.getvalue(), mask)

    @property
    def weight(self) -> int:
        return len(self.colours) + len(self.alpha)

    def image(self) -> Image.Image:
        if self.jpeg:
            image = Image.open(io.BytesIO(self.colours), formats=("JPEG",)).copy()
        else:
            image = Image.frombytes(self.mode, self.size, zlib.decompress(self.colours))
        if self.alpha:
            image.putalpha(Image.frombytes("L", self.size, zlib.decompress(self.alpha)))
        return image

    def packed(self) -> bytes:
        head = json.dumps([self.size, self.mode, self.jpeg, len(self.colours), self.remarks])
        return b"".join((head.encode(), b"\n", self.colours, self.alpha))

    @classmethod
    def unpacked(cls, packed: bytes) -> Pixels:
        head, _, body = packed.partition(b"\n")
        (width, height), mode, jpeg, length, remarks = json.loads(head)
        return cls((width, height), mode, jpeg, body[:length], body[length:], remarks)


def _weight(image: Image.Image) -> float:
    if image.width * image.height < _FEW_PIXELS:
        return 0
    sample = image.resize((image.width, max(1, image.height // _EVERY_NTH_ROW)), Image.Resampling.NEAREST)
    return len(zlib.compress(sample.tobytes(), 1)) / (sample.width * sample.height) * 3 / len(image.mode)
