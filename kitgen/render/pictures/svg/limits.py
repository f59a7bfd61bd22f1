"""An SVG file, checked as it is read: it reaches no other file, and unfolds to a bounded size."""

from __future__ import annotations

import base64
import re
from dataclasses import dataclass, field
from math import comb
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from kitgen.model import Message
from kitgen.render.pictures.picture import PictureError

NAMESPACE = "http://www.w3.org/2000/svg"
REFERENCE = re.compile(r"""url\(\s*["']?\s*#([^\s"')]{1,200})""")
MOST_DEPTH = 60
MOST_PIXELS = 25_000_000  # of all embedded pictures
MOST_ELEMENTS = 20_000
MOST_LETTERS = 4 << 20
MOST_MATCHES = 2_000_000  # tries of a CSS selector on an element
_PREFIXES = {"": "", "http://www.w3.org/1999/xlink": "", "http://www.w3.org/XML/1998/namespace": "xml:"}
_OTHER_FILE = re.compile(r"""@import|url\((?!\s*["']?\s*(?:#|data:))""", re.IGNORECASE)
_EMBEDDED = re.compile(r"data:[\w/+.-]*;base64,")
_PLAIN_SELECTOR = re.compile(r"[.#][\w-]+")


@dataclass
class _Weight:
    line: int
    letters: int = 0
    pixels: int = 0
    is_paint: bool = False  # a gradient, which costs no more for being used often
    children: list[_Weight] = field(default_factory=list)
    links: list[str] = field(default_factory=list)  # ids of what it draws again


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.references = data.count(b"&")
        self.tree, self.lines = TreeBuilder(), dict[Element, int]()
        self.parser = expat.ParserCreate(namespace_separator="}")
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self.tree.data
        self.parser.EntityDeclHandler = self._entity
        self.parser.AttlistDeclHandler = lambda *_: self.refuse("entities")
        self.root = _Weight(1)
        self.open = [(self.root, "")]
        self.named: dict[str, list[_Weight]] = {}
        self.pixels = 0

    @property
    def line(self) -> int:
        return self.parser.CurrentLineNumber

    def refuse(self, why: str, line: int = 0, **values: object) -> NoReturn:
        raise PictureError("svg-too-complex", line or self.line, reason=Message(f"safety.{why}", values))

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names its namespaces with short entities, so those are let through."""
        if is_parameter or value is None or re.search("[&<]", value) or len(value) * self.references > MOST_LETTERS:
            self.refuse("entities")

    def _start(self, name: str, typed: dict[str, str]) -> None:
        """An editor's own attributes are dropped, and its own elements and its profile's link get an empty tag."""
        space, _, tag = name.rpartition("}")
        tag = tag if space in ("", NAMESPACE) and tag != "color-profile" else ""
        named = (key.rpartition("}") for key in typed)
        attributes = {_PREFIXES[at] + key: typed[at + bar + key] for at, bar, key in named if at in _PREFIXES}
        self.lines[self.tree.start(tag, attributes)] = self.line
        weight = _Weight(self.line, sum(map(len, typed.values())), is_paint=tag.endswith("Gradient"))
        self.open[-1][0].children.append(weight)
        self.open.append((weight, tag))
        if len(self.open) > MOST_DEPTH:
            self.refuse("too-deep", most=MOST_DEPTH)
        if "id" in attributes:
            self.named.setdefault(attributes["id"], []).append(weight)
        for key, value in attributes.items() if tag else ():
            if key != "href" or tag == "a":
                _check_inside(not _OTHER_FILE.search(value), self.line)
                weight.links += REFERENCE.findall(value) if key not in ("fill", "stroke") else ()
            elif value.startswith("#"):
                weight.links.append(value[1:])
            elif value:
                weight.pixels = self._pixels_in(value)

    def _end(self, _: str) -> None:
        self.tree.end(self.open.pop()[1])

    def _pixels_in(self, address: str) -> int:
        from kitgen.render.pictures.bitmap import measure

        _check_inside(bool(_EMBEDDED.match(address)), self.line)
        width, height = measure(base64.b64decode(address.partition(",")[2]))
        self.pixels += width * height
        _check_pixels(self.pixels, self.line)
        return width * height

    def unfold(self) -> tuple[int, int]:
        """How many elements there are with every `use` written out, and how deep they go."""
        elements = letters = pixels = deepest = 0
        pending = [(self.root, 0)]
        while pending:
            element, depth = pending.pop()
            elements, letters, deepest = elements + 1, letters + element.letters, max(deepest, depth)
            _check_pixels(pixels := pixels + element.pixels, element.line)
            if depth > MOST_DEPTH:
                self.refuse("too-deep", element.line, most=MOST_DEPTH)
            pending += [(inner, depth + 1) for inner in element.children]
            for link in element.links:
                linked = self.named.get(link, ())
                pending += [(inner, depth + 1) for inner in linked if element.is_paint or not inner.is_paint]
                if len(pending) > MOST_ELEMENTS:
                    break
            if elements + len(pending) > MOST_ELEMENTS or letters > MOST_LETTERS:
                self.refuse("too-many", element.line, most=f"{MOST_ELEMENTS:,}")
        return elements, deepest

    def check_styles(self, styles: list[Element], elements: int, deepest: int) -> None:
        css, line = "\n".join(style.text or "" for style in styles), self.lines[styles[-1]]
        _check_inside(not _OTHER_FILE.search(css), line)
        rules = (rule.rpartition("}")[2] for rule in css.split("{")[:-1])
        selectors = [selector.strip() for rule in rules for selector in rule.split(",")]
        tries = 0
        for selector in (selector for selector in selectors if not _PLAIN_SELECTOR.fullmatch(selector)):
            steps = len(selector.split()) - 1
            searching = re.search(r"~|:[\w-]*\(", selector)  # through siblings or descendants
            tries += MOST_MATCHES + 1 if searching else elements * comb(deepest + steps, min(steps, deepest))
        if tries > MOST_MATCHES:
            self.refuse("styles", line)


def _check_inside(inside: bool, line: int) -> None:
    if not inside:
        raise PictureError("svg-not-drawn", line, reason=Message.of("pictures.other-file"))


def _check_pixels(pixels: int, line: int) -> None:
    if pixels > MOST_PIXELS:
        raise PictureError.too_large("megapixels", MOST_PIXELS // 10**6, line)


def parsed(data: bytes) -> tuple[Element, dict[Element, int]]:
    """Its elements, free of namespaces, and the line of each."""
    reader = _Reader(data)
    try:
        reader.parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as fault:
        raise PictureError("bad-picture", reader.line, reason=str(fault)) from None
    root, extent = reader.tree.close(), reader.unfold()
    if root.tag != "svg":
        raise PictureError.unreadable()
    if styles := list(root.iter("style")):
        reader.check_styles(styles, *extent)
    return root, reader.lines
