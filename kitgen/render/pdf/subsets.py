"""Letters as the codes of font subsets, numbered alike in every PDF of a press, so that they can share pages."""

import re
from typing import Any

from kitgen.render.type.fonts import Font

_ONE_SUBSET = re.compile(rb"(.)\1*", re.DOTALL)


class _Codes(dict[int, int]):
    """By code point: 256 times the letter's subset, plus its code there. reportlab gives them in order of first use."""

    __hash__ = object.__hash__  # type: ignore[assignment]  # reportlab keeps its state for a document under this key

    def __init__(self, font: Font, name: str) -> None:
        self.ttf, self.name = font.ttf, name

    def __eq__(self, other: object) -> bool:
        return self is other

    def __missing__(self, letter: int) -> int:
        ((subset, code),) = self.ttf.splitString(chr(letter), self)
        self[letter] = number = int(subset << 8 | code[0])
        return number


class Lettering:
    def __init__(self) -> None:
        self._fonts: dict[Font, _Codes] = {}

    def shown(self, text: str, font: Font, size: float) -> str:
        """The operators that choose the font and show the text."""
        codes = self._fonts.get(font)
        if codes is None:
            codes = self._fonts[font] = _Codes(font, f"/F{len(self._fonts) + 1}")
        pairs = text.translate(codes).encode("utf-16-be", "surrogatepass")
        subsets, letters = pairs[::2], pairs[1::2]
        if not any(subsets):
            return f"{codes.name}+0 {size:.2f} Tf<{letters.hex()}>Tj"
        return "".join(
            f"{codes.name}+{run[1][0]} {size:.2f} Tf<{letters[run.start() : run.end()].hex()}>Tj"
            for run in _ONE_SUBSET.finditer(subsets)
        )

    def embed(self, document: Any) -> None:
        """Every letter so far, in the same order, which gives each the same code again."""
        for codes in self._fonts.values():
            codes.ttf.splitString("".join(map(chr, codes)), document)
            name = codes.ttf.getSubsetInternalName(0, document)
            assert name == f"{codes.name}+0"
