"""Each picture as the pixels that its pages need, made once: side by side, and remembered between runs."""

from __future__ import annotations

import hashlib
import math
import os
import random
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from kitgen.files.cache import Cache, key_of
from kitgen.model import Finding, GameError
from kitgen.render.pictures import bitmap
from kitgen.render.pictures.orders import Order, orders_in
from kitgen.render.pictures.picture import PictureError
from kitgen.render.pictures.pixels import Pixels
from kitgen.render.pictures.reader import content_of
from kitgen.render.shapes import Art, Page

MOST_CACHED_BYTES = 500_000_000
_MOST_HELD_BYTES = 40_000_000
_MOST_THREADS, _MOST_PIXELS_AT_ONCE = 4, 40_000_000
_SVG_SHARPER, _LEAST_SVG_PIXELS, _MOST_SVG_PIXELS = 1.5, 128, 16_000_000  # lines show their steps sooner than photos


class Grade(NamedTuple):
    dpi: float
    quality: int  # JPEG's


PRINT = Grade(300, 85)  # more than a printer can use would only make the kit too large to send
LESSER = (Grade(240, 75), Grade(200, 70), Grade(150, 70), Grade(120, 60), Grade(96, 50), Grade(72, 40))


class Darkroom:
    def __init__(self, grade: Grade = PRINT) -> None:
        self.grade, self.cache = grade, Cache("picture", MOST_CACHED_BYTES)
        self.orders: dict[Hashable, Order] = {}
        self._weights: dict[Hashable, int] = {}  # of those that are developed
        self._added = False

    @property
    def weight(self) -> int:
        """The bytes that its pictures add to a PDF."""
        return sum(self._weights.values())

    def develop(self, pages: Iterable[Page], progress: Callable[[int, int], None] | None = None) -> list[Finding]:
        """Takes the pages' orders, and fills those that are new. A picture that fails is among the findings."""
        for order in orders_in(pages):
            earlier = self.orders.get(look := order.art.look)
            self.orders[look] = earlier.joined(order) if earlier else order
            if self.orders[look] != earlier:
                self._weights.pop(look, None)
        due = [order for look, order in self.orders.items() if look not in self._weights]
        if not due:
            return []
        # Each language has a process. In another order each, they share the work through the cache.
        random.Random().shuffle(due)
        largest = max(1 if (one := order.art.picture).svg else one.width * one.height for order in due)
        pool = ThreadPoolExecutor(max(1, min(os.cpu_count() or 1, _MOST_THREADS, int(_MOST_PIXELS_AT_ONCE / largest))))
        findings = []
        try:
            for done, future in enumerate(as_completed([pool.submit(self._filled, order) for order in due]), 1):
                findings += future.result()
                if progress:
                    progress(done, len(due))
        finally:
            pool.shutdown(cancel_futures=True)
            if self._added:
                self._added = False
                self.cache.trim()
        return sorted(findings, key=lambda found: (found.place, repr(found.values)))

    def pixels(self, art: Art) -> Pixels:
        """Raises `GameError`."""
        try:
            return self._pixels(self.orders[art.look], self.grade)
        except PictureError as fault:
            raise GameError(fault.finding(art.picture.name, art.picture.place)) from None

    def _filled(self, order: Order) -> list[Finding]:
        try:
            pixels = self.pixels(order.art)
        except GameError as fault:
            return list(fault.findings)
        self._weights[order.art.look] = pixels.weight
        picture = order.art.picture
        faults = picture.svg.doubts(pixels.remarks) if picture.svg else ()
        return [fault.finding(picture.name, picture.place, "warning") for fault in faults]

    def _pixels(self, order: Order, grade: Grade) -> Pixels:
        art, size = order.art, _size(order, grade)
        drawn_with = (art.colour, art.wash, art.picture.svg.fonts_key) if art.picture.svg else ()
        key = key_of((_tools(), art.picture.sha256, drawn_with, size, order.window, grade))
        if pixels := _HELD.get(key):
            return pixels
        if packed := self.cache.get(key):
            pixels = Pixels.unpacked(packed)
        else:
            pixels = self._made(order, size, grade)
            self.cache.put(key, pixels.packed())
            self._added = True
        _HELD.put(key, pixels)
        return pixels

    def _made(self, order: Order, size: tuple[int, int], grade: Grade) -> Pixels:
        art, picture = order.art, order.art.picture
        if grade.dpi < PRINT.dpi:  # far quicker than from the file
            full = self._pixels(order, PRINT)
            smaller = Pixels.of(full.image().resize(size, Image.Resampling.LANCZOS), grade.quality, was_jpeg=full.jpeg)
            return smaller._replace(remarks=full.remarks)
        if isinstance(picture.source, Path | bytes):
            data = content_of(picture.source)
            if hashlib.sha256(data).hexdigest() != picture.sha256:
                raise PictureError.unreadable("changed")
            return Pixels.of(bitmap.decode(data, size, order.window), grade.quality, was_jpeg=data[:2] == b"\xff\xd8")
        from kitgen.render.pictures.svg.resvg import draw

        image, remarks = draw(picture.source, art.colour, art.wash, size)
        return Pixels.of(image, grade.quality)._replace(remarks=remarks)


def _size(order: Order, grade: Grade) -> tuple[int, int]:
    picture, (left, top, right, bottom) = order.art.picture, order.window
    aspect, across = picture.width / picture.height, order.width / 25.4 * grade.dpi
    if picture.svg:
        across = min(max(across * _SVG_SHARPER, _LEAST_SVG_PIXELS), math.sqrt(_MOST_SVG_PIXELS * aspect))
    else:
        across = min(across, picture.width)
    return max(1, round(across * (right - left))), max(1, round(across / aspect * (bottom - top)))


@cache
def _tools() -> str:
    return key_of([version(name) for name in ("pillow", "pi-heif", "resvg-py")], code=[Path(__file__).parent])


class _Held:
    """The last pixels used, so that a small game never waits for the disk, and a large one never fills the memory."""

    def __init__(self) -> None:
        self._pixels: OrderedDict[str, Pixels] = OrderedDict()
        self._weight, self._lock = 0, threading.Lock()

    def get(self, key: str) -> Pixels | None:
        with self._lock:
            if key in self._pixels:
                self._pixels.move_to_end(key)
            return self._pixels.get(key)

    def put(self, key: str, pixels: Pixels) -> None:
        with self._lock:
            if self._pixels.setdefault(key, pixels) is pixels:
                self._weight += pixels.weight
            while self._weight > _MOST_HELD_BYTES:
                self._weight -= self._pixels.popitem(last=False)[1].weight


_HELD = _Held()
