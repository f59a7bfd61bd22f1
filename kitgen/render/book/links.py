"""The links of set pages, each with where it leads."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar
from urllib.parse import unquote

from kitgen.render.shapes import Blank, Group, Link, Page, Shape

WEB_ADDRESS = re.compile("(?i:https?://|mailto:)")
Region = TypeVar("Region", Blank, Link)


def regions(
    shapes: Sequence[Shape], kind: type[Region], x: float = 0, y: float = 0, scale: float = 1
) -> Iterator[Region]:
    """Those of one kind, measured from the page's corner."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from regions(shape.shapes, kind, x + shape.x * scale, y + shape.y * scale, scale * shape.scale)
        elif isinstance(shape, kind):
            yield shape._replace(
                x=x + shape.x * scale, y=y + shape.y * scale, width=shape.width * scale, height=shape.height * scale
            )


def with_links(pages: Sequence[Page], leads_nowhere: Callable[[str], None]) -> Iterator[Page]:
    headings: dict[str, tuple[int, float]] = {}
    for number, page in enumerate(pages):
        for mark in page.bookmarks:
            headings.setdefault(_anchor(mark.title), (number, mark.y))
    for number, page in enumerate(pages):
        links = []
        for link in regions(page.shapes, Link):
            if WEB_ADDRESS.match(link.address):
                links.append(link)
            elif heading := headings.get(_anchor(unquote(link.address))):
                links.append(link._replace(heading=(heading[0] - number, heading[1])))
            else:
                leads_nowhere(link.address)
        yield replace(page, links=links)


def _anchor(title: str) -> str:
    """Editors differ in what they make of spaces and signs, so only letters and digits count."""
    return "".join(filter(str.isalnum, title)).casefold()
