"""An SVG file, checked before anything draws it: it reaches no other file, and unfolds to a bounded size."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from math import comb
from typing import NoReturn
from xml.parsers import expat

from kitgen.model import GameError, Message, Place, error

MOST_DEPTH = 60
MOST_PIXELS = 25_000_000  # of all embedded pictures, which are stored as they are
MOST_ELEMENTS = 20_000
MOST_LETTERS = 4 << 20
MOST_MATCHES = 2_000_000  # tries of a CSS selector on an element
_NOT_DRAWN = ("text", "filter", "mask", "pattern", "foreignObject")  # svglib leaves these out or draws them wrong
_OTHER_FILE = re.compile(r"""@import|url\((?!\s*["']?\s*(?:#|data:))""", re.IGNORECASE)
_CLIPPED_BY = re.compile(r"""url\(\s*["']?\s*#([^\s"')]{1,200})""")
_EMBEDDED = re.compile(r"data:image/[\w+.-]+;base64,")
_PLAIN_SELECTOR = re.compile(r"[.#][\w-]+")


@dataclass
class _Element:
    line: int
    letters: int = 0
    pixels: int = 0
    children: list[_Element] = field(default_factory=list)
    links: list[str] = field(default_factory=list)  # ids of what it draws again


class _Reader:
    def __init__(self, data: bytes, place: Place, pixels_of: Callable[[bytes, Place], int]) -> None:
        self.file, self.pixels_of, self.references = place, pixels_of, data.count(b"&")
        self.parser = expat.ParserCreate(namespace_separator="}")
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text
        self.parser.EntityDeclHandler = self._entity
        self.parser.AttlistDeclHandler = lambda *_: self.refuse("entities")
        self.root = _Element(1)
        self.open = [(self.root, "")]
        self.attributes: dict[str, str] | None = None  # of the outermost element
        self.named: dict[str, list[_Element]] = {}
        self.styles: list[str] = []
        self.style_place = place
        self.pixels = 0

    @property
    def place(self) -> Place:
        return self.file._replace(line=self.parser.CurrentLineNumber)

    def refuse(self, why: str, place: Place | None = None, **values: object) -> NoReturn:
        raise GameError(error("svg-too-complex", place or self.place, reason=Message(f"safety.{why}", values)))

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces with short entities, so those are let through."""
        if is_parameter or value is None or re.search("[&<]", value) or len(value) * self.references > MOST_LETTERS:
            self.refuse("entities")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition("}")[2]
        element = _Element(self.place.line, sum(map(len, attributes.values())))
        if self.attributes is None:
            self.attributes = attributes
        self.open[-1][0].children.append(element)
        self.open.append((element, tag))
        if len(self.open) > MOST_DEPTH:
            self.refuse("too-deep", most=MOST_DEPTH)
        if "id" in attributes:
            self.named.setdefault(attributes["id"], []).append(element)
        if tag == "style":
            self.style_place = self.place
        drawn = tag not in _NOT_DRAWN
        for key, value in attributes.items():
            if not key.endswith("href") or tag == "a":
                drawn &= not _OTHER_FILE.search(value)
                element.links += _CLIPPED_BY.findall(value) if key in ("clip-path", "style") else ()
            elif value.startswith("#"):
                element.links.append(value[1:])
            elif embedded := _EMBEDDED.match(value):
                element.pixels += self.pixels_of(base64.b64decode(value[embedded.end() :]), self.place)
                self.pixels += element.pixels
                self._check_pixels(self.pixels, self.place)
            else:
                drawn = False
        if not drawn:
            raise GameError(error("svg-not-drawn", self.place, tag=tag))

    def _end(self, _: str) -> None:
        self.open.pop()

    def _text(self, text: str) -> None:
        if self.open[-1][1] == "style":
            self.styles.append(text)

    def _check_pixels(self, pixels: int, place: Place) -> None:
        if pixels > MOST_PIXELS:
            limit = Message.of("print.megapixels", count=MOST_PIXELS // 10**6)
            raise GameError(error("picture-too-large", place, limit=limit))

    def unfold(self) -> tuple[int, int]:
        """How many elements there are with every `use` written out, and how deep they go."""
        elements = letters = pixels = deepest = 0
        pending = [(self.root, 0)]
        while pending:
            element, depth = pending.pop()
            elements, letters, deepest = elements + 1, letters + element.letters, max(deepest, depth)
            place = self.file._replace(line=element.line)
            self._check_pixels(pixels := pixels + element.pixels, place)
            if depth > MOST_DEPTH:
                self.refuse("too-deep", place, most=MOST_DEPTH)
            pending += [(inner, depth + 1) for inner in element.children]
            for link in element.links:
                pending += [(inner, depth + 1) for inner in self.named.get(link, ())]
                if len(pending) > MOST_ELEMENTS:
                    break
            if elements + len(pending) > MOST_ELEMENTS or letters > MOST_LETTERS:
                self.refuse("too-many", place, most=f"{MOST_ELEMENTS:,}")
        return elements, deepest

    def check_styles(self, elements: int, deepest: int) -> None:
        css = "".join(self.styles)
        if _OTHER_FILE.search(css):
            raise GameError(error("svg-not-drawn", self.style_place, tag="style"))
        rules = (rule.rpartition("}")[2] for rule in css.split("{")[:-1])
        selectors = [selector.strip() for rule in rules for selector in rule.split(",")]
        tries = 0
        for selector in (selector for selector in selectors if not _PLAIN_SELECTOR.fullmatch(selector)):
            steps = len(selector.split()) - 1
            searching = re.search(r"~|:[\w-]*\(", selector)  # through siblings or descendants
            tries += MOST_MATCHES + 1 if searching else elements * comb(deepest + steps, min(steps, deepest))
        if tries > MOST_MATCHES:
            self.refuse("styles", self.style_place)


def svg_size(data: bytes, place: Place, pixels_of: Callable[[bytes, Place], int]) -> tuple[float, float]:
    """In its own units. `pixels_of` reads a picture that is embedded."""
    reader = _Reader(data, place, pixels_of)
    try:
        reader.parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as fault:
        raise GameError(error("bad-picture", reader.place, reason=str(fault))) from None
    reader.check_styles(*reader.unfold())
    root = reader.attributes or {}
    given = root.get("viewBox") or f"0 0 {root.get('width')} {root.get('height')}"
    numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+(?:e-?\d+)?", given[:200])]
    if len(numbers) != 4 or not all(1e-6 < side < 1e9 for side in numbers[2:]):
        raise GameError(error("bad-picture", place, reason=Message.of("print.no-viewbox")))
    return numbers[2], numbers[3]
