"""An SVG's CSS, worked out into attributes, since svglib and resvg each read another part of it."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from kitgen.model import Message
from kitgen.render.pictures.picture import PictureError
from kitgen.render.pictures.svg.limits import MOST_LETTERS

WASH = "var(--wash)"
_ONLY_IN_CSS = ("font", "font-kerning", "isolation", "marker", "mix-blend-mode", "transform-box", "backdrop-filter")
_PROPERTY = re.compile(
    r"(?:fill|stroke|stop|flood|marker|clip|mask|font|text|color|transform)(?:-[a-z-]+)?|opacity|display|visibility"
    r"|filter|overflow|paint-order|vector-effect|lighting-color|(?:letter|word)-spacing|writing-mode|direction"
    r"|(?:dominant|alignment)-baseline|baseline-shift|(?:shape|image)-rendering|white-space|r[xy]?|c[xy]"
)
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_MOST_VARIABLE_LETTERS = 200
_DISPLAY_P3 = re.compile(r"color\(\s*display-p3" + r"\s+(-?\d*\.?\d+)" * 3 + r"\s*(?:/\s*(\d*\.?\d+)\s*)?\)")
_P3_TO_SRGB = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983))
_OLD_COLOUR = re.compile(r"(?i)[^(]*|url\(.*|var\(--wash\)|(?:rgb|hsl)a?\([^()]*,[^()]*\)")


def resolve(root: Element) -> None:
    sheets = "\n".join(style.text or "" for style in root.iter("style"))
    matched = dict(_matches(root, sheets)) if sheets.strip() else {}
    pending: list[tuple[Element, dict[str, str]]] = [(root, {})]
    while pending:
        element, variables = pending.pop()
        declared = [*matched.get(element, ()), *_declarations(element.attrib.pop("style", ""))]
        declared.sort(key=lambda declaration: declaration[2])
        if own := {name: value for name, value, _ in declared if name.startswith("--")}:
            variables = variables | {name: _filled(value, variables) for name, value in own.items()}
        typed = [(name, value) for name, value in element.items() if name in _PAINTS or "var(" in value]
        css = {}
        for name, value in (*typed, *(declaration[:2] for declaration in declared)):
            if name in _ONLY_IN_CSS:
                css[name] = value
            elif _PROPERTY.fullmatch(name) and (understood := _understood(name, _filled(value, variables))):
                element.set(name, understood)
        if css:
            element.set("style", ";".join(f"{name}:{value}" for name, value in css.items()))
        pending += [(child, variables) for child in element]


def _matches(root: Element, sheets: str) -> Iterator[tuple[Element, list[tuple[str, str, bool]]]]:
    import cssselect2
    import tinycss2

    matcher = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(sheets, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:  # a browser drops the rule too
                continue
            declarations = _declarations(rule.content)
            for selector in selectors:
                matcher.add_selector(selector, declarations)
    letters = 0
    for wrapped in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        found = [payload for _, _, pseudo, payload in matcher.match(wrapped) if pseudo is None]
        for payload in found:
            letters += sum(len(name) + len(value) for name, value, _ in payload) + 1
            if letters > MOST_LETTERS:
                raise PictureError("svg-too-complex", reason=Message.of("safety.styles"))
        yield wrapped.etree_element, [declaration for payload in found for declaration in payload]


def _declarations(css: Any) -> list[tuple[str, str, bool]]:
    """Name, value, and whether it is important."""
    if not css:
        return []
    import tinycss2

    found = (one for one in tinycss2.parse_blocks_contents(css, skip_comments=True) if one.type == "declaration")
    return [
        (
            one.name if one.name.startswith("--") else one.lower_name,
            tinycss2.serialize(one.value).strip(),
            one.important,
        )
        for one in found
    ]


def _filled(value: str, variables: dict[str, str]) -> str:
    if "var(" not in value:
        return value
    filled = _VARIABLE.sub(
        lambda use: WASH if use[1] == "--wash" else variables.get(use[1], use[2] or "").strip(),
        value[:_MOST_VARIABLE_LETTERS],
    )
    return filled[:_MOST_VARIABLE_LETTERS]


def _understood(name: str, value: str) -> str:
    """In words that both renderers know. Empty where the declaration before it should stand."""
    if name.startswith("transform"):
        return re.sub(r"(?<=\d)(?:px|deg)", "", value)
    if name not in _PAINTS:
        return value
    value = value.partition(" icc-color(")[0]  # Inkscape's CMYK, after the same colour in sRGB
    if value.lower() == "currentcolor":
        return "" if name == "color" else "currentColor"
    if _OLD_COLOUR.fullmatch(value):
        return value
    if wide := _DISPLAY_P3.fullmatch(value):  # Figma's
        light = [_linear(float(level)) for level in wide.groups()[:3]]
        mixed = (sum(share * level for share, level in zip(row, light, strict=True)) for row in _P3_TO_SRGB)
        return _hex(*map(_encoded, mixed), float(wide[4] or 1))
    from svglib.svglib import Svg2RlgAttributeConverter

    try:
        colour = Svg2RlgAttributeConverter().convertColor(value)
        return _hex(*colour.rgba())
    except (ValueError, AttributeError, ArithmeticError):
        return ""


def is_known_paint(element: Element) -> bool:
    return all(_OLD_COLOUR.fullmatch(element.get(name, "")) for name in _PAINTS)


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else float(((min(level, 2) + 0.055) / 1.055) ** 2.4)


def _encoded(light: float) -> float:
    return light * 12.92 if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)


def _hex(*levels: float) -> str:
    spelled = "#" + bytes(round(255 * min(1, max(0, level))) for level in levels).hex()
    return spelled.removesuffix("ff")
