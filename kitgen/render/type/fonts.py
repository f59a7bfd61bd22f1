"""Font files, and which of them prints each character."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from kitgen.model import GameError, Place, error
from kitgen.render.library import Library

BODY, BODY_BOLD = "Pretendard-Regular", "Pretendard-Bold"
ROLES = {"body": "Pretendard", "title": "GowunBatang"}


class Font:
    __slots__ = ("advances", "has", "name", "ttf")

    def __init__(self, path: Path) -> None:
        from kitgen.render.type.truetype import TrueType

        file = TrueType(path)
        self.name, self.has = path.stem, file.has
        self.ttf: Any = file.ttf
        if self.ttf.face.name != self.name.encode():
            # reportlab keys a PDF's fonts by this name, which two files may share.
            self.ttf.face.name += b"-%08x" % zlib.crc32(self.name.encode())
        self.advances: dict[int, float] = self.ttf.face.charWidths  # thousandths of the type size

    def __repr__(self) -> str:
        return self.name


@lru_cache(maxsize=32)
def _loaded(path: Path, changed: int, place: Place) -> Font:
    try:
        return Font(path)
    except Exception as fault:  # a damaged file fails anywhere in the parser, with any exception
        raise GameError(error("bad-font", place, reason=str(fault).replace(str(path), path.name))) from None


class Fonts:
    """Fonts load when a character first needs them, so a game without Hanja never pays for that font."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._chosen: dict[tuple[str, bool], dict[str, Font | None]] = {}
        self._open: dict[str, Font] = {}

    def families(self) -> list[str]:
        names = self.library.fonts
        return list(dict.fromkeys([*ROLES, *(name.removesuffix("-Regular").removesuffix("-Bold") for name in names)]))

    def has_family(self, family: str) -> bool:
        return family in self.library.fonts or family in self.families()

    def for_letters(self, letters: str, family: str, bold: bool) -> Iterator[Font | None]:
        chosen = self._chosen.setdefault((family, bold), {})
        for letter in [letter for letter in letters if letter not in chosen]:
            chosen[letter] = next((font for font in self._chain(family, bold) if font.has(ord(letter))), None)
        return map(chosen.__getitem__, letters)

    def _chain(self, family: str, bold: bool) -> Iterator[Font]:
        files, base = self.library.fonts, ROLES.get(family, family)
        regular = next((name for name in (base, f"{base}-Regular") if name in files), None)
        own = f"{base}-Bold" if bold or regular is None else regular
        heavy = own.endswith("-Bold")
        for name in dict.fromkeys((own, BODY_BOLD if heavy else BODY, *files)):
            if name in files:
                if name not in self._open:
                    path = files[name]
                    self._open[name] = _loaded(path, path.stat().st_mtime_ns, self.library.place_of(path))
                yield self._open[name]
