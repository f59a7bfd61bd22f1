"""What lies inside a paragraph: the cards' markup, so that `**「이것」**을` is bold, with links and pictures."""

import re
from collections.abc import Callable, Iterator, Sequence
from urllib.parse import unquote

from kitgen.model import Place, warning
from kitgen.model.sentinels import UNPROTECT, VALUE_END, VALUE_START
from kitgen.render.book.blocks import Block, Figures, Paragraph
from kitgen.render.book.directives import MARK
from kitgen.render.book.illustrations import illustration
from kitgen.render.book.links import WEB_ADDRESS
from kitgen.render.edition import Edition
from kitgen.render.type.markup import linked
from kitgen.words.agreement import agree

_LINE_END = re.compile(r"(\\)?[ \t]*\n[ \t]*")
# Each pattern steps over a printed value whole, so that none is ever read as a link or a picture.
_VALUE = f"{VALUE_START}[^{VALUE_START}{VALUE_END}]*+{VALUE_END}"
_WORDS = rf"(?:{_VALUE}|[^\[\]{VALUE_START}])*+"
_ADDRESS = rf"(?:{_VALUE}|\([^()\n]*+\)|[^()\"\n{VALUE_START}])*+"
_TARGET = rf'\((?P<address>{_ADDRESS})(?:"(?P<title>[^"\n]*+)" *)?\)'
_PICTURE = re.compile(rf"{_VALUE}|(?P<in_link>\[)?!\[{_WORDS}\]{_TARGET}(?(in_link)\]\({_ADDRESS}\))")
_LINK = re.compile(rf"{_VALUE}|(?<!!)\[(?P<words>{_WORDS})\]{_TARGET}|<(?P<bare>{WEB_ADDRESS.pattern}[^<>\s]++)>")
_UNDERSCORED = re.compile(
    rf"{_VALUE}|(?<![^\s(“‘\"'「*\[])_(?=[^\s_])(?P<words>(?:{_VALUE}|[^_*\n{VALUE_START}])++)(?<!\s)_(?![A-Za-z0-9_])"
)
_LIKE_AN_ADDRESS = re.compile(r"[\w/:.-]*[./:][A-Za-z/]\S*")


class Inline:
    """`place_of` finds the line on which something was typed."""

    def __init__(self, marked: Sequence[Block], edition: Edition, place_of: Callable[[str], Place]) -> None:
        self.marked, self.edition, self.place_of = marked, edition, place_of

    def blocks(self, text: str) -> Iterator[Block]:
        """Whatever is drawn parts the words around it."""
        for index, part in enumerate(MARK.split(text)):
            if index % 2:
                yield from self.marked[int(part) : int(part) + 1]
            else:
                yield from self._with_pictures(part)

    def _with_pictures(self, text: str) -> list[Block]:
        blocks: list[Block] = []
        done = 0
        for match in _PICTURE.finditer(text) if "![" in text else ():
            name = unquote(_typed(match["address"] or ""))
            if name and (drawing := illustration(name, self.place_of(_typed(match["address"])), self.edition)):
                blocks += self._paragraph(text[done : match.start()])
                beside = blocks.pop() if blocks and isinstance(blocks[-1], Figures) else Figures(())
                assert isinstance(beside, Figures)
                caption = self._words(match["title"] or "")
                blocks.append(Figures((*beside.drawings, drawing), (*beside.captions, caption)))
                done = match.end()
        return [*blocks, *self._paragraph(text[done:])]

    def _paragraph(self, text: str) -> list[Paragraph]:
        return [Paragraph(self._words(text))] if text.strip() else []

    def _words(self, text: str) -> str:
        text = _LINE_END.sub(lambda end: "\n" if end[1] else " ", text.strip().replace("<br>", "\\\n"))
        if "_" in text:
            text = _UNDERSCORED.sub(_starred, text)
        if "](" in text or "<" in text:
            text = _LINK.sub(self._link, text)
        return agree(text, self.edition.lang).translate(UNPROTECT)

    def _link(self, match: re.Match[str]) -> str:
        address = _typed(match["address"] or match["bare"] or "")
        if WEB_ADDRESS.match(address) or (address.startswith("#") and address[1:2].isalnum()):
            return linked(match["words"] or address.removeprefix("mailto:"), address)
        if _LIKE_AN_ADDRESS.fullmatch(address):  # and not such as `[공격](2)`
            self.edition.report(warning("bad-link", self.place_of(address), typed=address))
        return match[0]


def _starred(match: re.Match[str]) -> str:
    return f"*{match['words']}*" if any(map(str.isalpha, match["words"] or "")) else match[0]


def _typed(address: str) -> str:
    return address.translate(UNPROTECT).strip().removeprefix("<").removesuffix(">")
