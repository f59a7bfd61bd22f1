"""What font files say of themselves: their names, weights and slopes."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from kitgen.model import Finding, GameError, Message, Place, error

REGULAR, HEAVY, BOLD = 400, 600, 700  # from HEAVY up, a weight serves as bold
_OUTLINES = ("glyf", "CFF ", "CFF2")
_COLOURS = ("COLR", "CBDT", "sbix", "SVG ")
_MOST_IN_A_COLLECTION = 200
_NAME = hb.OTNameIdPredefined
_BOLD_STYLE = re.compile("bold|black|heavy", re.IGNORECASE)


class Typeface(NamedTuple):
    """One font of a file, or one named setting of a variable font."""

    stem: str
    place: Place
    face: hb.Face
    names: frozenset[str]  # of itself, as `folded` gives them
    families: tuple[str, ...]  # as written, the narrowest first
    weight: float
    italic: bool
    width: float
    setting: tuple[tuple[str, float], ...] = ()

    @property
    def coloured(self) -> bool:
        return any(tag in _COLOURS for tag in self.face.table_tags)

    def varied(self, bold: bool, italic: bool) -> Typeface:
        """As bold and as italic as its axes go."""
        weight = BOLD if bold and self.weight < HEAVY else self.weight
        axes, setting = {axis.tag: axis for axis in self.face.axis_infos}, dict(self.setting)
        if "wght" in axes:
            setting["wght"] = min(max(weight, axes["wght"].min_value), axes["wght"].max_value)
        leans = italic and not self.italic
        if leans and "ital" in axes:
            setting["ital"] = axes["ital"].max_value
        elif leans and "slnt" in axes and axes["slnt"].min_value < 0:
            setting["slnt"] = max(axes["slnt"].min_value, -12)
        else:
            leans = False
        weight = setting.get("wght", self.weight)
        return self._replace(weight=weight, italic=self.italic or leans, setting=tuple(setting.items()))


def folded(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


def damaged(place: Place) -> Finding:
    return error("bad-font", place, reason=Message.of("fonts.not-a-font"))


def typefaces_in(stem: str, path: Path, place: Place) -> tuple[Typeface, ...]:
    """Raises `GameError` for a file that is no font."""
    try:
        found = _read(stem, path, place, path.stat().st_mtime_ns)
    except OSError as fault:
        raise GameError(error("bad-font", place, reason=fault.strerror)) from None
    except UnicodeDecodeError:  # the name of a table or an axis
        found = ()
    if not found:
        raise GameError(damaged(place))
    return found


@lru_cache(maxsize=64)
def _read(stem: str, path: Path, place: Place, changed: int) -> tuple[Typeface, ...]:
    data = path.read_bytes()  # HarfBuzz would map the file, which locks it on Windows
    blob = hb.Blob(data)
    faces = [hb.Face(blob, index) for index in range(min(hb.Face(blob).count, _MOST_IN_A_COLLECTION))]
    whole = [_described(stem, place, face) for face in faces if _is_whole(face)]
    return (*whole, *(instance for typeface in whole for instance in _named_settings(typeface)))


def _is_whole(face: hb.Face) -> bool:
    """HarfBuzz reads a table that was cut off as an empty one."""
    needed = {"cmap", "head", "hhea", "hmtx", "maxp", *({*_OUTLINES, "loca"} & {*face.table_tags})}
    return face.glyph_count > 0 and all(len(face.reference_table(tag)) for tag in needed)


def _described(stem: str, place: Place, face: hb.Face) -> Typeface:
    font, head = hb.Font(face), face.reference_table("head").data
    weight = font.get_style_value(hb.StyleTag.WEIGHT)
    style = face.get_name(_NAME.TYPOGRAPHIC_SUBFAMILY) or face.get_name(_NAME.FONT_SUBFAMILY) or ""
    if weight < HEAVY and (int.from_bytes(head[44:46]) & 1 or _BOLD_STYLE.search(style)):
        weight = BOLD  # many give every weight as 400
    italic = bool(font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE))
    names = frozenset(map(folded, _names(face, _NAME.FULL_NAME, _NAME.POSTSCRIPT_NAME)))
    families = tuple(_names(face, _NAME.FONT_FAMILY, _NAME.TYPOGRAPHIC_FAMILY))
    typeface = Typeface(stem, place, face, names, families, weight, italic, font.get_style_value(hb.StyleTag.WIDTH))
    axes = [axis.tag for axis in face.axis_infos]
    # A variable font's default may be its thinnest weight, and its own names are the default's.
    return typeface._replace(weight=REGULAR, names=frozenset()).varied(False, False) if "wght" in axes else typeface


def _named_settings(typeface: Typeface) -> list[Typeface]:
    face, found = typeface.face, []
    for instance in face.named_instances:
        setting = dict(zip((axis.tag for axis in face.axis_infos), instance.design_coords, strict=False))
        style = face.get_name(instance.subfamily_name_id) or ""
        found.append(
            typeface._replace(
                names=frozenset(folded(family + style) for family in typeface.families),
                weight=setting.get("wght", typeface.weight),
                italic=typeface.italic or bool(setting.get("ital") or setting.get("slnt")),
                width=setting.get("wdth", typeface.width),
                setting=tuple(setting.items()),
            )
        )
    return found


def _names(face: hb.Face, *kinds: hb.OTNameIdPredefined) -> list[str]:
    """In every language that the font has them in."""
    entries = face.list_names()
    names = (face.get_name(kind, entry.language) for kind in kinds for entry in entries if entry.name_id == kind)
    return list(dict.fromkeys(filter(None, names)))
