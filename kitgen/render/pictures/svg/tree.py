"""An SVG's elements, less those that draw nothing: editors' notes, hidden layers and unused definitions."""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from kitgen.model import Message
from kitgen.render.pictures.picture import PictureError
from kitgen.render.pictures.svg.limits import REFERENCE
from kitgen.render.pictures.svg.styles import is_known_paint

_NEVER_DRAWN = frozenset(("", "title", "desc", "metadata", "style", "script"))
_DRAWN_WHEN_NAMED = frozenset(
    ("defs", "symbol", "clipPath", "mask", "pattern", "marker", "filter", "linearGradient", "radialGradient")
) | {"meshgradient", "hatch"}
# Inkscape's alone. A browser leaves them out too, but their maker saw them.
_NOT_STANDARD = frozenset(("flowRoot", "meshgradient", "hatch"))


def reduce(root: Element, lines: Mapping[Element, int]) -> list[PictureError]:
    """Returns what is left out though it would show. Raises `PictureError` where that would spoil the picture."""
    for switch in list(root.iter("switch")):
        switch.tag, switch[:] = "g", [child for child in switch if _applies(child)][:1]
    for link in root.iter("a"):
        link.attrib.pop("href", None)
    drawn, left_out = set(), []
    for element in _reached(root):
        line = lines[element]
        if element.tag == "foreignObject" and not _blurs_behind(element):
            raise PictureError("svg-not-drawn", line, reason=Message.of("pictures.web-page"))
        if not is_known_paint(element):
            raise PictureError("svg-not-drawn", line, reason=Message.of("pictures.colour"))
        if element.tag == "foreignObject" or element.tag in _NOT_STANDARD:
            if element.tag != "flowRoot" or "".join(element.itertext()).strip():
                left_out.append(PictureError("svg-effect", line, effect=f"<{element.tag}>"))
            continue
        if element.get("vector-effect") == "non-scaling-stroke":
            left_out.append(PictureError("svg-effect", line, effect="non-scaling-stroke"))
        drawn.add(element)
    _prune(root, drawn)
    return list({fault.values["effect"]: fault for fault in left_out}.values())


def _applies(child: Element) -> bool:
    """Illustrator offers its own data first, and draw.io a web page."""
    if child.tag in _NEVER_DRAWN or child.tag == "foreignObject" or "requiredExtensions" in child.attrib:
        return False
    return bool(re.search(r"\ben\b", child.attrib.pop("systemLanguage", "en")))


def _blurs_behind(foreign: Element) -> bool:
    """Figma's background blur, which holds nothing of its own."""
    return len(foreign) == 1 and "backdrop-filter" in foreign[0].get("style", "") and not len(foreign[0])


def _reached(root: Element) -> Iterator[Element]:
    named = {element.get("id"): element for element in reversed(list(root.iter())) if element.tag not in _NEVER_DRAWN}
    seen, pending = set(), [root]
    while pending:
        element = pending.pop()
        if element in seen or (element.get("display") == "none" and element.tag not in _DRAWN_WHEN_NAMED):
            continue
        seen.add(element)
        yield element
        if element.tag not in _NOT_STANDARD and element.tag != "foreignObject":
            pending += [inner for inner in element if inner.tag not in _NEVER_DRAWN | _DRAWN_WHEN_NAMED]
        names = [name for value in element.attrib.values() if "url(" in value for name in REFERENCE.findall(value)]
        names.append(element.get("href", "")[1:])
        pending += [named[name] for name in names if name and name in named]


def _prune(element: Element, drawn: set[Element]) -> bool:
    """Whether anything in it is drawn. A hidden group stays for the sake of what is used from within it."""
    kept: list[Element] = []
    for child in element:
        if _prune(child, drawn):
            kept.append(child)
        elif child.tail and kept:
            kept[-1].tail = (kept[-1].tail or "") + child.tail
        elif child.tail:
            element.text = (element.text or "") + child.tail
    element[:] = kept
    if kept and element not in drawn:
        element.tag = "defs"
    return element in drawn or bool(kept)
