"""Which drawings svglib gets right: flat colours, strokes and clips. The tests hold them against Chromium's pixels.

Its gradients are not among them. They lose their fill rule, focus, transform and opacity.
"""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

PDF_MITER_LIMIT = 10.0
_SHAPES = frozenset(("path", "rect", "circle", "ellipse", "line", "polyline", "polygon"))
_KNOWN = _SHAPES | {"g", "a", "defs", "use", "clipPath"}
_EFFECTS = ("filter", "mask", "marker-start", "marker-mid", "marker-end")
_CSS_EFFECT = re.compile(r"(?:marker|mix-blend-mode|transform-box):(?!none|normal)")
_NOT_FLAT = re.compile(r"(?i)url\(|transparent|rgba|hsla|,.*,.*,|#(?:\w{4}|\w{8})$")
_INHERITED = {
    "fill": "black",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
}


def miter_limit(root: Element) -> float | None:
    """The limit to draw it with, as svglib sets none. None if it would be drawn wrong with any."""
    inner = list(root.iter())[1:]
    if not all(element.tag in _KNOWN for element in inner) or not all(map(_is_plain, (root, *inner))):
        return None
    limits = set()
    for shape, paint in _painted(root, _INHERITED, {f"#{element.get('id')}": element for element in inner}):
        filled = paint["fill"] != "none"
        if filled and shape.tag == "polyline":
            return None
        if paint["stroke"] != "none":
            if filled and (_is_faint(shape.attrib) or _is_faint(paint, "stroke-opacity")):  # wrong where the two meet
                return None
            if paint["stroke-linejoin"] not in ("round", "bevel"):
                limits.add(paint["stroke-miterlimit"])
    if not limits:
        return PDF_MITER_LIMIT
    return float(limit) if re.fullmatch(r"[1-9]\d{0,3}(?:\.\d+)?", limit := " ".join(limits)) else None


def _is_plain(element: Element) -> bool:
    if any(element.get(name, "none") != "none" for name in _EFFECTS) or _CSS_EFFECT.search(element.get("style", "")):
        return False
    if any(_NOT_FLAT.search(element.get(name, "")) for name in ("fill", "stroke", "color")):
        return False
    if element.tag == "clipPath":
        return len(element) == 1 and all(part.get("clip-rule") != "evenodd" for part in element.iter())
    return element.tag in _SHAPES or not _is_faint(element.attrib)  # a group's parts would show through each other


def _is_faint(settings: Mapping[str, str], name: str = "opacity") -> bool:
    return not re.fullmatch(r"1(?:\.0*)?|100%", settings.get(name, "1"))


def _painted(
    element: Element, paint: Mapping[str, str], named: Mapping[str, Element]
) -> Iterator[tuple[Element, Mapping[str, str]]]:
    paint = {
        name: value if (own := element.get(name, "inherit")) == "inherit" else own for name, value in paint.items()
    }
    if element.tag in _SHAPES:
        yield element, paint
    used = named.get(element.get("href", ""))
    for inner in element if used is None else (used,):
        if inner.tag not in ("defs", "clipPath"):
            yield from _painted(inner, paint, named)
