"""Picture files: read, checked and measured."""

import hashlib
from dataclasses import replace
from pathlib import Path

from kitgen.model import GameError, Place
from kitgen.render.library import Library
from kitgen.render.pictures.picture import Picture, PictureError

MOST_PICTURE_BYTES = 50 << 20
MOST_SVG_BYTES = 2 << 20


class Pictures:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._read: dict[Path | bytes, Picture | PictureError] = {}

    @property
    def need_pixels(self) -> bool:
        """Whether any that was read goes through the darkroom."""
        return any(isinstance(read, Picture) and not read.as_paths for read in self._read.values())

    def icon(self, name: str, place: Place | None = None) -> Picture | None:
        path = self.library.icons.get(name)
        return None if path is None else self.at(path, place)

    def at(self, path: Path, place: Place | None = None) -> Picture:
        """Raises `GameError` at `place`, where the picture was asked for, or else at its own file."""
        own = self.library.place_of(path)
        return self.held(path, own.file, place or own)

    def held(self, source: Path | bytes, name: str, place: Place) -> Picture:
        """Of a file, or of bytes that lie inside another file. `name` is what a finding calls it."""
        if source not in self._read:
            try:
                self._read[source] = self._measured(source, name, place)
            except PictureError as fault:
                self._read[source] = PictureError(fault.code, fault.line, **fault.values)  # without its frames' bytes
        read = self._read[source]
        if isinstance(read, PictureError):
            raise GameError(read.finding(name, place))
        return read if read.place == place else replace(read, name=name, place=place)

    def _measured(self, source: Path | bytes, name: str, place: Place) -> Picture:
        vector = name.lower().endswith(".svg")
        data = content_of(source, MOST_SVG_BYTES if vector else MOST_PICTURE_BYTES)
        sha256 = hashlib.sha256(data).hexdigest()
        if vector:
            from kitgen.render.pictures.svg import Svg

            svg = Svg(data, self.library)
            return Picture(sha256, svg.width, svg.height, svg, name, place, cut_out=True)
        from kitgen.render.pictures.bitmap import has_transparency, measure

        return Picture(sha256, *measure(data), source, name, place, has_transparency(data))


def content_of(source: Path | bytes, most: int = MOST_PICTURE_BYTES) -> bytes:
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                source = file.read(min(most, source.stat().st_size) + 1)
        except OSError as fault:
            raise PictureError("bad-picture", reason=fault.strerror) from None
    if len(source) > most:
        raise PictureError.too_large("megabytes", most >> 20)
    return source
