"""A colour and a mark for each type of card in a game."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from kitgen.expr.values import folded, spellings
from kitgen.model import Text
from kitgen.model.looks import HUES
from kitgen.render.themes.vocabulary import COLOURS, HEX, SUITS, TYPES, meaning

# In the order of the hues. None is a suit, or would mean something.
_MARKS = ("triangle", "circle", "square", "star", "moon", "hexagon", "flower", "spark", "cross", "leaf", "drop", "sun")
_HUES, _CLEAREST = list(HUES.values())[: len(_MARKS)], 8
_SPECTRUM = ("blue", "teal", "green", "yellow", "orange", "red", "pink", "purple")
_DECKS = ("teal", "brown", "purple", "green", "red", "blue", "orange", "pink")
_LEAST_CONTRAST = 4.5


class Badge(NamedTuple):
    colour: str
    mark: str = ""  # an icon's name
    name: object = None  # what is printed for the type, where that isn't what was typed


def type_key(value: object) -> str:
    return meaning(SUITS, value) or folded(value.get("ko") if isinstance(value, Text) else str(value))


def badges(types: Iterable[object], given: Mapping[str, Mapping[str, Any]]) -> dict[str, Badge]:
    """By `type_key`. A type's own name decides, so that a new type, or a new order, seldom changes another's."""
    values = {type_key(value): value for value in types}
    settings = {folded(name): entry for name, entry in given.items()}
    said = {
        key: next((settings[word] for word in map(folded, spellings(value)) if word in settings), {})
        for key, value in values.items()
    }
    colours = {key: HUES.get(entry["color"], entry["color"]) for key, entry in said.items() if "color" in entry}
    marks = {key: str(entry["mark"]) for key, entry in said.items() if "mark" in entry}
    for key, value in values.items():
        if suit := meaning(SUITS, value):
            colours.setdefault(key, HUES["red" if suit in ("heart", "diamond") else "black"])
            marks.setdefault(key, suit)
        elif hue := meaning(COLOURS, value):
            colours.setdefault(key, HUES[hue])
        elif HEX.fullmatch(key):
            colours.setdefault(key, key)
    for key in sorted(values):
        if usual := meaning(TYPES, values[key]):
            hue, mark = usual.split()
            if HUES[hue] not in colours.values():
                colours.setdefault(key, HUES[hue])
            if mark not in marks.values():
                marks.setdefault(key, mark)
    for key in sorted(values):
        start = zlib.crc32(key.encode())
        colour = colours.setdefault(key, _unused(_HUES, start, colours.values()))
        marks.setdefault(key, _unused(_MARKS, _HUES.index(colour) if colour in _HUES else start, marks.values()))
    return {key: Badge(colours[key], marks[key], said[key].get("name")) for key in values}


def _unused(choices: Sequence[str], start: int, taken: Iterable[str]) -> str:
    """The least used, and of those one of the clearest."""
    used = list(taken)
    order = [*(choices[(start + step) % _CLEAREST] for step in range(_CLEAREST)), *choices[_CLEAREST:]]
    return min(order, key=used.count)


def deck_colour(number: int) -> str:
    return HUES[_DECKS[number % len(_DECKS)]]


def value_colour(share: float) -> str:
    """From cool for a deck's lowest value to warm for its highest."""
    return HUES[_SPECTRUM[round(share * (len(_SPECTRUM) - 1))]]


@lru_cache(maxsize=256)
def tones(colour: str) -> dict[str, str]:
    """`deep` can be read on `tint` and `on` can on `color`; `shade` is nearly black."""
    tint = _mixed(colour, "#fffaf0", 0.84)
    darker = (_mixed(colour, "#140f0a", step / 20) for step in range(21))
    deep = next(tone for tone in darker if _contrast(tone, tint) >= _LEAST_CONTRAST)
    return {
        "color": colour,
        "on": "#ffffff" if _contrast(colour, "#ffffff") >= _LEAST_CONTRAST else "#17130f",
        "deep": deep,
        "dusk": _mixed(deep, "#2b2320", 0.33),
        "shade": _mixed(deep, "#100e14", 0.55),
        "mid": _mixed(colour, "#fffaf0", 0.52),
        "tint": tint,
    }


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def _contrast(*colours: str) -> float:
    def luminance(colour: str) -> float:
        levels = (level / 255 for level in bytes.fromhex(colour[1:]))
        red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)
