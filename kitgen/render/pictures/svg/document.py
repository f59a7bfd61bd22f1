"""An SVG file that has been checked, with only what it draws."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from xml.etree.ElementTree import Element, tostring

from kitgen.model import Message
from kitgen.render.library import Library
from kitgen.render.pictures.picture import PictureError
from kitgen.render.pictures.svg import limits, paths, styles, tree

_NUMBER = r"[-+]?\d*\.?\d+(?:[eE][-+]?\d+)?"
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "%": 1}


class Svg:
    def __init__(self, data: bytes, library: Library) -> None:
        """Raises `PictureError`."""
        self._root, lines = limits.parsed(data)
        styles.resolve(self._root)
        self._left_out = tree.reduce(self._root, lines)
        self.width, self.height = _framed(self._root)
        self.miter_limit = paths.miter_limit(self._root)
        self.as_paths = self.miter_limit is not None and not self._left_out
        self.fonts = list(library.fonts.values()) if self._root.find(".//text") is not None else []

    def text(self, colour: str, wash: str, pixels: tuple[int, int] | None = None) -> str:
        """With `colour` as its currentColor, and `wash` as its var(--wash)."""
        root = Element("svg", {"xmlns": limits.NAMESPACE, "color": colour, **self._root.attrib})
        if pixels:  # resvg would round a size such as 10.6 before it scales
            root.attrib |= {"width": str(pixels[0]), "height": str(pixels[1]), "preserveAspectRatio": "none"}
        root.extend(self._root)
        return tostring(root, "unicode").replace(styles.WASH, wash)

    @cached_property
    def fonts_key(self) -> list[str]:
        return [hashlib.sha256(path.read_bytes()).hexdigest() for path in self.fonts]

    def doubts(self, absent_fonts: Sequence[str]) -> Iterator[PictureError]:
        """Where it may not print as its maker saw it."""
        yield from self._left_out
        if absent_fonts:
            yield PictureError("svg-font", fonts=list(absent_fonts))


def _framed(root: Element) -> tuple[float, float]:
    """Gives it a viewBox and a size that agree, so that it fills its box."""
    if box := root.get("viewBox"):
        numbers = [float(number) for number in re.findall(_NUMBER, box[:200])]
    else:
        sides = (re.fullmatch(rf"\s*({_NUMBER})(\w*|%)\s*", root.get(side, "")[:50]) for side in ("width", "height"))
        numbers = [0, 0, *(float(side[1]) * _PIXELS_IN.get(side[2], 0) for side in sides if side)]
    if len(numbers) != 4 or not all(1e-6 < side < 1e9 for side in numbers[2:]):
        raise PictureError("bad-picture", reason=Message.of("pictures.no-viewbox"))
    root.attrib |= {"viewBox": " ".join(map(str, numbers)), "width": str(numbers[2]), "height": str(numbers[3])}
    for name in ("x", "y", "preserveAspectRatio"):
        root.attrib.pop(name, None)
    return numbers[2], numbers[3]
