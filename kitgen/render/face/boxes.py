"""A layout with one card's values put in: boxes that know what they hold, but not yet where they lie."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kitgen.model import GameError, Place, error, warning
from kitgen.model.spelling import hint
from kitgen.render.bulk import shapes_in
from kitgen.render.edition import Edition
from kitgen.render.face.language import CONTAINERS, Element
from kitgen.render.face.layouts import Layouts
from kitgen.render.face.values import Values
from kitgen.render.pictures import Picture
from kitgen.render.shapes import WHITE, Face, Paint
from kitgen.render.type.setter import Copy, Pen
from kitgen.words.prose import Scope

MOST_BOXES = 5000
MOST_DEPTH = 20
MOST_SHAPES_SHOWN = 100_000  # on the other cards that a face shows, and on those that they show
# No digits, so that it is never read as one of the card's numbers; no vowels, so that it spells nothing.
_REVISION_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_MOST_STAMP_LETTERS = 26

Palette = Mapping[str, Mapping[str, str]]


@dataclass(slots=True)
class Box:
    element: Element
    pen: Pen
    paint: Paint | None
    wash: str
    repetition: int
    text: str = ""
    copy: Copy | None = None
    picture: Picture | None = None
    face: Face | None = None
    children: Sequence[Box] = ()


class Look(NamedTuple):
    pen: Pen
    paint: Paint | None
    wash: str


class Tools(NamedTuple):
    edition: Edition
    layouts: Layouts
    values: Values
    face_of: Callable[[str, str, Place], Face]  # a card's or deck's id and a side
    looks: dict[tuple[int, Pen, int], Look]  # those that are the same on every card, by element, pen and palette
    palettes: dict[tuple[int, int], Palette]  # of a used layout within another; kept, so that their ids stay theirs


class Filling:
    """Fills one face. `own_fields` are the lines that a `fields` element shows."""

    def __init__(self, tools: Tools, own_fields: Sequence[str], place: Place) -> None:
        self.tools, self.own_fields, self.place = tools, own_fields, place
        self.shows_fields = False
        self._content: list[str] = []
        self._stamps: list[Box] = []
        self._count = self._shapes_shown = 0

    def fill(self, layout_name: str, asked_at: Place, scope: Scope) -> tuple[list[Box], str]:
        """The boxes, and a digest of what they say."""
        layout = self.tools.layouts.get(layout_name, asked_at)
        boxes = list(self._boxes(layout.elements, scope, Pen(), layout.colours, 0))
        digest = hashlib.sha256("\0".join(self._content).encode()).digest()
        revision = "".join(_REVISION_LETTERS[byte % len(_REVISION_LETTERS)] for byte in digest[:3])
        for stamp in self._stamps:
            stamp.text = f"{stamp.text} · {revision}"
            stamp.copy = self.tools.edition.setter.measure(stamp.text, stamp.pen)
        return boxes, digest.hex()[:16]

    def _boxes(
        self, elements: Sequence[Element], scope: Scope, pen: Pen, palette: Palette, depth: int
    ) -> Iterator[Box]:
        values, looks = self.tools.values, self.tools.looks
        for element in elements:
            place = element.place
            scopes = values.repeats(element.repeat, scope, place) if element.repeat else (scope,)
            for repetition, inner in enumerate(scopes):
                self._count += 1
                if self._count > MOST_BOXES or depth > MOST_DEPTH:
                    raise GameError(error("layout-too-large", place, most=MOST_BOXES, depth=MOST_DEPTH))
                if element.show_if and not all(values.holds(test, inner, place) for test in element.show_if):
                    continue
                look = looks.get((id(element), pen, id(palette))) or self._look(element, inner, pen, palette)
                box = Box(element, *look, repetition)
                if self._put_content(box, inner, palette, depth):
                    yield box

    def _look(self, element: Element, scope: Scope, pen: Pen, palette: Palette) -> Look:
        remembered_as, by_card = (id(element), pen, id(palette)), []

        def colour(key: str) -> str | None:
            if not (given := getattr(element, key)):
                return None
            found, has_placeholder = self.tools.values.colour(given, palette, scope, element.source.find(key).place)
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
            paint = Paint(colour("fill"), colour("stroke"), element.line, element.dash)
        elif element.kind == "shape":
            paint = Paint(None, pen.colour, element.line, element.dash)
        look = Look(pen, paint, colour("wash") or WHITE)
        if not any(by_card):
            self.tools.looks[remembered_as] = look
        return look

    def _put_content(self, box: Box, scope: Scope, palette: Palette, depth: int) -> bool:
        """False when there is nothing to show, so that the box takes no room."""
        element, tools = box.element, self.tools
        kind, place = element.kind, element.place
        if kind in CONTAINERS:
            box.children = list(self._boxes(element.value, scope, box.pen, palette, depth + 1))
        elif kind == "use":
            used = tools.layouts.get(tools.values.text(element.value, scope, place), place)
            joined = tools.palettes.setdefault((id(used), id(palette)), {**used.colours, **palette})
            box.children = list(self._boxes(used.elements, scope, box.pen, joined, depth + 1))
        elif kind in ("text", "fields"):
            self.shows_fields |= kind == "fields"
            typed = element.value.get(scope.lang) if kind == "text" else ""
            box.text = (tools.values.text(typed, scope, place) if typed else "\n".join(self.own_fields)).strip()
            box.copy = tools.edition.setter.measure(box.text, box.pen)
            self._content.append(box.text)
            return bool(box.text)
        elif kind == "stamp":
            typed = tools.values.text(element.value, scope, place)
            box.text = typed if len(typed) <= _MOST_STAMP_LETTERS else typed[: _MOST_STAMP_LETTERS - 1] + "…"
            self._stamps.append(box)
        elif kind == "card":
            box.face = tools.face_of(self._card_name(element, scope), element.side, place)
            self._content.append(box.face.content)
            self._shapes_shown += shapes_in(box.face.shapes, MOST_SHAPES_SHOWN)
            if self._shapes_shown > MOST_SHAPES_SHOWN:
                raise GameError(error("cards-in-cards", place))
        elif kind in ("icon", "picture"):
            box.picture = self._icon(element, scope) if kind == "icon" else self._picture(element, scope)
            self._content.append(box.picture.digest if box.picture else "")
            return box.picture is not None
        elif element.repeat:
            self._content.append(element.value)  # a row of pips is a number too
        return True

    def _card_name(self, element: Element, scope: Scope) -> str:
        value = scope.lookup(element.value.strip("{}"))[0] if element.value.startswith("{") else None
        key = getattr(value, "key", None) or getattr(value, "id", None)
        return key or self.tools.values.text(element.value, scope, element.place)

    def _typed_at(self, template: str, scope: Scope, in_layout: Place) -> Place:
        """Where a file's name was typed: in the field that gave it, else on the card, else in the layout."""
        place = getattr(scope.lookup(template.strip("{}"))[0], "place", None)
        return place if isinstance(place, Place) else self.place if "{" in template else in_layout

    def _icon(self, element: Element, scope: Scope) -> Picture | None:
        edition = self.tools.edition
        names = [self.tools.values.text(name, scope, element.place) for name in element.value]
        icon = next(filter(None, map(edition.pictures.icon, names)), None)
        if icon is None and not element.optional and (typed := next(filter(None, names), "")):
            place = self._typed_at(element.value[0], scope, element.place)
            raise GameError(error("unknown-icon", place, typed=typed, hint=hint(typed, edition.library.icons)))
        return icon

    def _picture(self, element: Element, scope: Scope) -> Picture | None:
        edition = self.tools.edition
        name = self.tools.values.text(element.value, scope, element.place)
        if not name:
            return None
        place = self._typed_at(element.value, scope, element.place)
        if path := edition.library.picture(name, place):
            return edition.pictures.at(path)
        if not element.optional:
            raise GameError(error("missing-picture", place, typed=name))
        edition.report(warning("missing-picture", place, typed=name))
        return None
