"""Which font a name means, and which fonts stand in for it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import NamedTuple

from kitgen.model import Finding, GameError, warning
from kitgen.render.library import Library
from kitgen.render.type.font import Font
from kitgen.render.type.typefaces import BOLD, HEAVY, REGULAR, Typeface, folded, typefaces_in

BODY, BODY_BOLD, TITLE = "Pretendard-Regular", "Pretendard-Bold", "GowunBatang-Bold"
ROLES = {"body": "Pretendard", "title": "GowunBatang"}
KANJI, HANJA = "NotoSansJP-Regular", "NotoSerifKR-Bold"
_SYMBOLS = ("NotoSansSymbols2-Regular", "NotoEmoji-Regular", "NotoSansSymbols-Regular")
_SCRIPTS = tuple(f"NotoSans{script}-Regular" for script in ("Arabic", "Hebrew", "Devanagari", "Thai"))
_BUNDLED = frozenset((BODY, BODY_BOLD, TITLE, KANJI, HANJA, *_SYMBOLS, *_SCRIPTS))
_SUITS = frozenset("♠♡♢♣♤♥♦♧")  # the text fonts have some of them each, in different sizes


class Style(NamedTuple):
    family: str
    bold: bool = False
    italic: bool = False


class Fonts:
    """A file is read when a character first needs it."""

    def __init__(self, library: Library, report: Callable[[Finding], None]) -> None:
        self.library, self.report = library, report
        self._chosen: dict[Style, dict[str, Font | None]] = {}
        self._chains: dict[Style, tuple[list[Font], Iterator[Font]]] = {}
        self._read: dict[str, tuple[Typeface, ...]] = {}

    def families(self) -> list[str]:
        stems = (stem.removesuffix("-Regular").removesuffix("-Bold") for stem in self.library.fonts)
        return list(dict.fromkeys([*ROLES, *stems, *(name for one in self._every for name in one.families)]))

    def has_family(self, family: str) -> bool:
        return self._stem_of(family) is not None or self._by_inner_name(family) is not None

    def for_each(self, pieces: Iterable[str], style: Style) -> list[Font | None]:
        """The first font that has all the letters of each piece."""
        chosen = self._chosen.setdefault(style, {})
        return [chosen[p] if p in chosen else chosen.setdefault(p, self._first_with(p, style)) for p in pieces]

    def for_all(self, letters: str, style: Style) -> Font | None:
        """Where they are known to be of one font."""
        fonts = set(map(self._chosen.get(style, {}).get, letters))
        return fonts.pop() if len(fonts) == 1 else None

    def _first_with(self, letters: str, style: Style) -> Font | None:
        passed_over = (BODY, BODY_BOLD, TITLE) if letters in _SUITS else ()
        fonts = (font for font in self._chain(style) if font.typeface.stem not in passed_over)
        return next((font for font in fonts if all(map(font.has, letters))), None)

    def _chain(self, style: Style) -> Iterator[Font]:
        known, further = self._chains.get(style) or self._chains.setdefault(style, ([], self._in_order(style)))
        yield from known
        try:
            for font in further:
                if font.typeface.coloured:
                    self.report(warning("colour-font", font.typeface.place))
                known.append(font)
                yield font
        except GameError:
            del self._chains[style]  # so that it is raised again, and not taken for the end of the fonts
            raise

    def _in_order(self, style: Style) -> Iterator[Font]:
        files, (family, bold, italic) = self.library.fonts, style
        stem = self._stem_of(family)
        named = self._first_in(stem) if stem else self._by_inner_name(family) or self._first_in(BODY)
        heavy = bold or named.weight >= HEAVY
        yield self._styled(named, heavy, italic)
        yield _font(named, heavy, italic)  # a bold or an italic may have fewer letters than its regular
        yield self._styled(self._first_in(BODY), heavy, italic)
        for stem in files:
            if stem not in _BUNDLED:
                yield self._styled(self._regular_of(self._first_in(stem)), heavy, italic)
        yield from (_font(self._first_in(stem), False, False) for stem in _SYMBOLS if stem in files)
        han = (HANJA, KANJI) if named.stem == TITLE else (KANJI, HANJA)
        yield from (_font(self._first_in(stem), heavy, italic) for stem in (*han, *_SCRIPTS, TITLE) if stem in files)

    def _styled(self, named: Typeface, bold: bool, italic: bool) -> Font:
        """The bold and the italic of its family, or else made from it."""
        twin = named.stem.removesuffix("-Regular") + "-Bold"
        if bold and named.weight < HEAVY and twin in self.library.fonts:
            named = self._first_in(twin)._replace(weight=BOLD)
        named = named.varied(bold, italic)
        embolden, lean = bold and named.weight < HEAVY, italic and not named.italic
        if embolden or lean:
            weight, slope = BOLD if embolden else named.weight, italic or named.italic
            kin = [one for one in self._kin(named) if (one.weight >= HEAVY) == (weight >= HEAVY)]
            kin = [one for one in kin if one.italic == slope] or [one for one in kin if embolden and not one.italic]
            named = min(kin, key=lambda one: abs(one.weight - weight), default=named)
        return _font(named, bold, italic)

    def _kin(self, typeface: Typeface) -> list[Typeface]:
        """Its family at its width: those that share its narrowest name first."""
        others = self._own if typeface.stem in _BUNDLED else self._every  # so a plain build reads no further file
        alike = [one for one in (typeface, *others) if one.width == typeface.width]
        return [one for family in typeface.families for one in alike if family in one.families]

    def _regular_of(self, typeface: Typeface) -> Typeface:
        return min(self._kin(typeface), key=_unusual, default=typeface)

    def _stem_of(self, family: str) -> str | None:
        base = ROLES.get(family, family)
        return next((stem for stem in (base, f"{base}-Regular", f"{base}-Bold") if stem in self.library.fonts), None)

    def _by_inner_name(self, name: str) -> Typeface | None:
        wanted = folded(name)
        found = [one for one in self._every if wanted in map(folded, one.families)]
        found = found or [one for one in self._every if wanted in one.names or wanted == folded(one.stem)]
        return min(found, key=_unusual, default=None)

    def _first_in(self, stem: str) -> Typeface:
        """Of a collection, the plainest of the family that it starts with."""
        first, *others = self._in(stem)
        return min([first, *(one for one in others if one.families[-1:] == first.families[-1:])], key=_unusual)

    def _in(self, stem: str) -> tuple[Typeface, ...]:
        if stem not in self._read:
            path = self.library.fonts[stem]
            self._read[stem] = typefaces_in(stem, path, self.library.place_of(path))
        return self._read[stem]

    @cached_property
    def _own(self) -> list[Typeface]:
        return self._readable(stem for stem in self.library.fonts if stem not in _BUNDLED)

    @cached_property
    def _every(self) -> list[Typeface]:
        return self._readable(self.library.fonts)

    def _readable(self, stems: Iterable[str]) -> list[Typeface]:
        """A damaged file is reported only once a text needs it."""
        found: list[Typeface] = []
        for stem in stems:
            with suppress(GameError):
                found += self._in(stem)
        return found


def _unusual(typeface: Typeface) -> tuple[float, ...]:
    return typeface.italic, abs(typeface.width - 100), abs(typeface.weight - REGULAR)


def _font(typeface: Typeface, bold: bool, italic: bool) -> Font:
    typeface = typeface.varied(bold, italic)
    font = _opened(typeface, bold and typeface.weight < HEAVY)
    return font.slanted if italic and not typeface.italic else font


@lru_cache(maxsize=128)
def _opened(typeface: Typeface, thickened: bool) -> Font:
    # Plain letters of the bundled fonts aren't kerned, so that a stored game's lines break where they did.
    return Font(typeface, thickened=thickened, kerned=typeface.stem not in _BUNDLED)
