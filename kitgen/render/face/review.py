"""Findings about a laid-out face, each placed on the line that the designer should edit."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from kitgen.model import Card, Deck, Finding, Message, Place, Text, error, warning
from kitgen.render.edition import Edition
from kitgen.render.face.crop import crop_in
from kitgen.render.face.element import Box, Element
from kitgen.render.face.language import CONTAINERS
from kitgen.render.face.layouts import Layouts
from kitgen.render.missing import scalars
from kitgen.render.shapes import Art, Face, Group, Shape

LEAST_DPI = 150
_STANDARD = frozenset(("name", "text", "back", "picture"))
_VARIES = re.compile(r"\{[^{}]*\}\w*|:[\w-]+:")  # a placeholder with its particle, or an icon
_MOST_WORDS_MISSING = 0.2  # particles and articles are mended as a text is set


def own_fields(deck: Deck, card: Card) -> list[str]:
    """What the designer typed that neither kitgen nor the engine reads. A leading _ marks a private note."""
    known = deck.declared | _STANDARD if deck.two_sided else deck.declared | _STANDARD - {"back"}
    if "picture" in card.fields and (crop := crop_in(card.fields)):
        known |= {crop[0]}
    known |= deck.unprinted
    return [name for name in card.fields if card.source.has(name) and name not in known and not name.startswith("_")]


def overflow(box: Box, edition: Edition, card: Card | None) -> Finding:
    longest = max(_texts(box), key=len, default="")
    if card is None:
        return error("figure-overflow", box.element.place, text=longest[:20])
    typed = [(text, place) for text, place in scalars(card.source) if len(text) > 3 and text[:12] in longest]
    place = max(typed, key=lambda found: len(found[0]))[1] if typed else card.place()
    if not edition.library.is_bundled(box.element.place):
        mend = Message.of("theme.more-room", layout=str(box.element.place))
    elif edition.game.place().file != card.place().file:
        mend = Message.of("theme.larger-card")
    else:
        mend = Message.of("theme.larger-lone-card", entry=f"{{{card.deck}: {{size: 70x120}}}}")
    return error("text-overflow", place, card=card.name, lang=edition.lang, mend=mend)


def _texts(box: Box) -> Iterator[str]:
    yield box.text
    for child in box.children:
        yield from _texts(child)


def blurry_pictures(shapes: Sequence[Shape]) -> Iterator[Finding]:
    """Of a picture that is drawn again larger for the bleed, the last and true size counts."""
    dpi = {art.picture: round(art.picture.width / art.width * 25.4) for art in _rasters(shapes)}
    for picture, dots in dpi.items():
        if dots < LEAST_DPI:
            pixels = round(picture.width * LEAST_DPI / max(dots, 1))
            yield warning("low-resolution", picture.place, file=picture.name, dpi=dots, least=LEAST_DPI, pixels=pixels)


def _rasters(shapes: Sequence[Shape]) -> Iterator[Art]:
    for shape in shapes:
        if type(shape) is Group:
            yield from _rasters(shape.shapes)
        elif type(shape) is Art and not shape.picture.svg:
            yield shape


def unshown_fields(
    deck: Deck, layouts: Layouts, used: Sequence[tuple[str, Place]], checked: Iterable[str] = ()
) -> Iterator[Finding]:
    """A typed field that is printed nowhere is a wrong card, unless a check reads it or a warning says so."""
    elements = [element for name, place in used for element in _walk(layouts.get(name, place).elements, layouts, ())]
    takes_all = any(element.key == "fields" for element in elements)
    mentions = " ".join(text for element in elements for text, _ in _own_scalars(element) if text)
    told = set(checked) - _STANDARD
    for card in deck.printed:
        names = [] if takes_all else own_fields(deck, card)
        names += [name for name in ("text", "picture") if card.source.has(name) and not deck.declared]
        for name in names:
            if name in told or not card.fields.get(name):
                continue
            if re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", mentions):
                told.add(name)
            elif not any(f"{{{name}" in text for text, _ in scalars(card.source)):
                told.add(name)
                yield warning("field-not-shown", card.place(name), field=name, layout=used[0][0])


def _tells(face: Face, sentence: Text, lang: str) -> bool:
    words, shown = re.findall(r"[^\W_]+", _VARIES.sub(" ", sentence.get(lang).lower())), " ".join(face.text).lower()
    return sum(word not in shown for word in words) <= _MOST_WORDS_MISSING * len(words)


def unshown_abilities(deck: Deck, layout: str, lang: str, face_of: Callable[[Card], Face], back: bool) -> list[Finding]:
    """Rules that are data give each played ability the words that its card `must_say`."""
    silent = []
    for card in deck.printed:
        side = card.fields.get("back") if back else card.fields
        abilities = side.get("abilities", ()) if isinstance(side, Mapping) else ()
        owed = [one["must_say"] for one in abilities if isinstance(one, Mapping) and "must_say" in one]
        if (face := face_of(card)).shapes and not all(_tells(face, sentence, lang) for sentence in owed):
            silent.append(card)
    return [
        warning("ability-not-shown", card.place(*["back"] * back, "abilities"), card=card.name, layout=layout)
        for card in silent[:1]
    ]


def _own_scalars(element: Element) -> Iterator[tuple[str, Place]]:
    entries = element.source.value if isinstance(element.source.value, dict) else {}
    for key, node in entries.items():
        if key not in (*CONTAINERS, "name"):
            yield from (found for found in scalars(node) if key in ("show-if", "repeat") or "{" in found[0])


def _walk(elements: Sequence[Element], layouts: Layouts, inside: tuple[str, ...]) -> Iterator[Element]:
    for element in elements:
        yield element
        if element.key in CONTAINERS:
            yield from _walk(element.value, layouts, inside)
        elif element.key == "use" and element.value not in inside and "{" not in element.value:
            yield from _walk(layouts.get(element.value, element.place).elements, layouts, (*inside, element.value))
