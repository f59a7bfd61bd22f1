"""A layout with one card's values put in: boxes that know what they hold, but not yet where they lie."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from kitgen.model import GameError, Place, Size, error
from kitgen.model.spelling import hint
from kitgen.render.edition import Edition
from kitgen.render.face.crop import Crop
from kitgen.render.face.element import Box, Element
from kitgen.render.face.values import Values
from kitgen.render.shapes import WHITE, Face, Gradient, Paint
from kitgen.render.type.setter import Pen
from kitgen.words.prose import Scope

MOST_BOXES = 5000
MOST_DEPTH = 20
_LEAST_SCALE = 0.45
# No digits, so that it is never read as one of the card's numbers; no vowels, so that it spells nothing.
_REVISION_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


class Look(NamedTuple):
    pen: Pen
    paint: Paint | None
    wash: str


class Palette:
    """A layout's colours by name."""

    def __init__(self, colours: Mapping[str, Mapping[str, str]]) -> None:
        self.colours = colours
        self.looks: dict[tuple[Element, Pen], Look] = {}  # those that are the same on every card
        self._joined: dict[Palette, Palette] = {}

    def over(self, used: Palette) -> Palette:
        if used not in self._joined:
            self._joined[used] = Palette({**used.colours, **self.colours})
        return self._joined[used]


class Layout(NamedTuple):
    elements: Sequence[Element]
    palette: Palette
    drawn_for: tuple[float, ...] = ()
    fallback: str = ""
    slots: bool = False


@lru_cache(maxsize=64)
def _scale(drawn_for: tuple[float, ...], size: Size) -> float:
    """Whichever way up the card lies. Knives and eyes don't shrink with it, so its layout shrinks less."""
    if not drawn_for:
        return 1
    ratio = min(min(size) / min(drawn_for), max(size) / max(drawn_for))
    return round(max(ratio, math.pow(ratio, 0.7), _LEAST_SCALE), 3)


class Tools(NamedTuple):
    edition: Edition
    values: Values
    layout: Callable[[str, Place, float], Layout]  # by name and scale
    face_of: Callable[[str, str, Place], Face]  # a card's or deck's id and a side


class Filling:
    """Fills one face. `own_fields` are the lines that a `fields` element shows."""

    def __init__(self, tools: Tools, own_fields: Sequence[str], place: Place, crop: Crop | None) -> None:
        self.tools, self.own_fields, self.place, self.crop = tools, own_fields, place, crop
        self.scale = 1.0
        self.shows_fields = False
        self.content: list[str] = []  # what the face says: its words, and its pictures' digests
        self.stamps: list[Box] = []
        self.count = self.shapes_shown = 0

    def fill(self, layout_name: str, asked_at: Place, scope: Scope, size: Size, pen: Pen) -> tuple[list[Box], str]:
        """The boxes, and a digest of what they say."""
        self.scale = _scale(self.tools.layout(layout_name, asked_at, 1).drawn_for, size)
        layout = self.tools.layout(layout_name, asked_at, self.scale)
        boxes = list(self.boxes(layout.elements, scope, pen, layout.palette, 0))
        digest = hashlib.sha256("\0".join(self.content).encode()).digest()
        revision = "".join(_REVISION_LETTERS[byte % len(_REVISION_LETTERS)] for byte in digest[:3])
        for stamp in self.stamps:
            stamp.text = f"{stamp.text} · {revision}"
            stamp.copy = self.tools.edition.setter.measure(stamp.text, stamp.pen)
        return boxes, digest.hex()[:16]

    def boxes(self, elements: Sequence[Element], scope: Scope, pen: Pen, palette: Palette, depth: int) -> Iterator[Box]:
        values, context = self.tools.values, Context(self, scope, palette, depth)
        for element in elements:
            place = element.place
            scopes = values.repeats(element.repeat, scope, place) if element.repeat else (scope,)
            for repetition, inner in enumerate(scopes):
                self.count += 1
                if self.count > MOST_BOXES or depth > MOST_DEPTH:
                    raise GameError(error("layout-too-large", place, most=MOST_BOXES, depth=MOST_DEPTH))
                if element.show_if and not values.all_hold(element.show_if, inner, place):
                    continue
                look = palette.looks.get((element, pen)) or self._look(element, inner, pen, palette)
                box = Box(element, *look, repetition)
                if element.put(box, context if inner is scope else Context(self, inner, palette, depth)):
                    yield box

    def _look(self, element: Element, scope: Scope, pen: Pen, palette: Palette) -> Look:
        remembered_as, by_card = (element, pen), []

        def colour(key: str, stop: Mapping[str, str] | None = None) -> str | None:
            if not (given := stop or getattr(element, key)):
                return None
            place = element.source.find(key).place
            found, has_placeholder = self.tools.values.colour(given, palette.colours, scope, place)
            by_card.append(has_placeholder)
            return found

        if element.pen:
            pen = pen._replace(**element.pen)
            fonts = self.tools.edition.setter.fonts
            if "font" in element.pen and not fonts.has_family(pen.font):
                place = element.source.find("font").place
                raise GameError(error("unknown-font", place, typed=pen.font, hint=hint(pen.font, fonts.families())))
        if element.color:
            pen = pen._replace(colour=colour("color") or pen.colour)
        paint = None
        if element.fill or element.stroke:
            fill: str | Gradient | None
            if isinstance(element.fill, tuple):
                fill = _gradient([colour("fill", stop) for stop in element.fill], element.fade)
            else:
                fill = colour("fill")
            paint = Paint(fill, colour("stroke"), element.line, element.dash)
        elif element.paints_itself:
            paint = Paint(None, pen.colour, element.line, element.dash)
        look = Look(pen, paint, colour("wash") or WHITE)
        if not any(by_card):
            palette.looks[remembered_as] = look
        return look


def _gradient(stops: Sequence[str | None], direction: str) -> str | Gradient | None:
    """`none` is the nearest colour, wholly seen through, so that nothing greys on the way there."""
    known = {index: stop for index, stop in enumerate(stops) if stop}
    if len(set(stops)) < 2:
        return next(iter(known.values()), None)
    nearest = (known[min(known, key=lambda other: abs(other - index))] for index in range(len(stops)))
    return Gradient(tuple(stop or f"{near[:7]}00" for stop, near in zip(stops, nearest, strict=True)), direction)


class Context(NamedTuple):
    """Where an element is being filled."""

    filling: Filling
    scope: Scope
    palette: Palette
    depth: int

    def text(self, template: str, place: Place) -> str:
        return self.filling.tools.values.text(template, self.scope, place)

    def colour(self, given: Mapping[str, str], place: Place) -> str | None:
        return self.filling.tools.values.colour(given, self.palette.colours, self.scope, place)[0]

    def boxes(self, elements: Sequence[Element], pen: Pen) -> list[Box]:
        return list(self.filling.boxes(elements, self.scope, pen, self.palette, self.depth + 1))

    def typed_at(self, template: str, in_layout: Place) -> Place:
        """Where a file's name was typed: in the field that gave it, else on the card, else in the layout."""
        place = getattr(self.scope.lookup(template.strip("{}"))[0], "place", None)
        return place if isinstance(place, Place) else self.filling.place if "{" in template else in_layout
