"""Layouts by name, with what they extend worked in."""

from collections.abc import Iterator, Sequence

from kitgen.model import GameError, Node, Place, error, has_errors
from kitgen.model.spelling import hint
from kitgen.render.face.boxes import Layout, Palette
from kitgen.render.face.language import CONTAINERS, LAYOUT
from kitgen.render.face.settings import ScaledReading
from kitgen.render.library import Library


class Layouts:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._read: dict[tuple[str, float], Layout] = {}

    def get(self, name: str, asked_at: Place, scale: float = 1) -> Layout:
        """Raises `GameError` with every mistake in the file."""
        if (name, scale) not in self._read:
            reading = ScaledReading()
            reading.scale = scale
            fields = LAYOUT.read(self._extended(name, asked_at, ()), name, reading)
            if fields is None or has_errors(reading.findings):
                raise GameError(*reading.findings)
            self._read[name, scale] = Layout(
                fields.get("elements", ()),
                Palette(fields.get("colors", {})),
                fields.get("drawn-for", ()),
                fields.get("fallback", ""),
                fields.get("slots", False),
            )
        return self._read[name, scale]

    def with_fallbacks(self, name: str, asked_at: Place) -> Iterator[str]:
        tried = set()
        while name and name not in tried:
            yield name
            tried.add(name)
            name = self.get(name, asked_at).fallback

    def _extended(self, name: str, asked_at: Place, below: tuple[str, ...]) -> Node:
        """A layout that extends its own name gets the one that it hides, such as the bundled one."""
        found = self.library.layouts(name)
        if not found:
            raise GameError(error("unknown-layout", asked_at, typed=name, hint=hint(name, self.library.layout_names)))
        if below.count(name) >= len(found):
            raise GameError(error("layout-loop", asked_at, typed=name))
        node = found[below.count(name)]
        extends = _entries(node).get("extends")
        if extends is None or not isinstance(extends.value, str):
            return node
        return _over(self._extended(extends.value, extends.place, (*below, name)), node)


def _entries(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}


def _items(node: Node | None) -> list[Node]:
    return [] if node is None or node.value == "" else node.value if isinstance(node.value, list) else [node]


def _name(element: Node) -> str:
    name = _entries(element).get("name")
    return name.value if name and isinstance(name.value, str) else ""


def _names(elements: Sequence[Node]) -> Iterator[str]:
    for element in elements:
        if name := _name(element):
            yield name
        for kind in CONTAINERS:
            yield from _names(_items(_entries(element).get(kind)))


def _over(base: Node, layout: Node) -> Node:
    """An element named like one of the base changes that one, wherever it lies; the others go on top."""
    inherited, own = _items(_entries(base).get("elements")), _items(_entries(layout).get("elements"))
    known = list(_names(inherited))
    changes = {name: element for element in own if (name := _name(element)) in known}
    removed = {str(item.value): item.place for item in _items(_entries(layout).get("remove"))}
    for typed, place in removed.items():
        if typed not in known:
            raise GameError(error("unknown-element", place, typed=typed, hint=hint(typed, known)))

    def changed(elements: Sequence[Node]) -> Iterator[Node]:
        for element in elements:
            if _name(element) in removed:
                continue
            change = changes.get(_name(element))
            entries = _entries(element) | _entries(change)
            inner = {
                kind: Node(list(changed(_items(entries[kind]))), entries[kind].place)
                for kind in CONTAINERS
                if kind in entries and kind not in _entries(change)
            }
            yield Node(entries | inner, (change or element).place) if entries else element

    elements = [*changed(inherited), *(element for element in own if _name(element) not in changes)]
    colours = _entries(_entries(base).get("colors")) | _entries(_entries(layout).get("colors"))
    merged = {"elements": Node(elements, layout.place), "colors": Node(colours, layout.place)}
    return Node(_entries(base) | _entries(layout) | merged, layout.place)
