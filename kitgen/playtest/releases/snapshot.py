"""A game and its laid-out faces as a `Release`."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from kitgen.files.workspace import SHARED
from kitgen.model import Card, Game, Text
from kitgen.playtest.releases.release import Imprint, Release, SentCard, SentDeck, plain
from kitgen.render.edition import Edition, Style
from kitgen.render.face.faces import Faces
from kitgen.render.shapes import Art, Ellipse, Face, Group, Line, Rect, Run, Shape
from kitgen.render.themes.catalogue import Side

_COMMENT = re.compile(r"\{#.*?#\}", re.DOTALL)
_HEADING = re.compile(r"^#{1,3} +(.+)$", re.MULTILINE)


def record(game: Game, languages: Sequence[str], faces_in: Callable[[str, Style], Faces]) -> Release:
    """Words are read off the `ink` faces and colours off the `color` ones, whichever style is printed today."""
    inks = {lang: faces_in(lang, "ink") for lang in languages}
    colours = {lang: faces_in(lang, "color") for lang in languages}
    shown = next(iter(inks.values())).edition.game  # its engine may have worked out a count
    made = [card for card in shown.cards() if card.deck not in game.decks]
    cards = [
        SentCard(
            card.deck,
            card.id,
            card.count,
            plain(card.source) if card.deck in game.decks else {},
            {lang: _imprint(card, inks[lang], colours[lang]) for lang in languages if card.count},
        )
        for card in (*(shown.card(typed.key) or typed for typed in game.cards()), *made)
    ]
    decks = {
        deck.id: SentDeck(
            deck.optional,
            {lang: faces.edition.scope.say(deck) for lang, faces in inks.items()},
            {
                lang: "" if deck.two_sided or not deck.total else faces.back_of(deck).content
                for lang, faces in inks.items()
            },
            deck.id not in game.decks,
        )
        for deck in shown.decks.values()
    }
    words = {key: dict(text.by_language) for key, text in sorted(game.words.items()) if not _is_shared(text)}
    rulebooks = {lang: _sections(faces.edition) for lang, faces in inks.items()}
    rulefile = (plain(game.rulefile) or {}) if game.rulefile else None
    return Release(game.version, plain(game.source), decks, cards, words, rulebooks, rulefile=rulefile)


def _digest(parts: Iterable[object]) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()[:16]


def _imprint(card: Card, ink: Faces, colour: Faces) -> Imprint:
    deck = ink.edition.game.decks[card.deck]
    sides: tuple[Side, ...] = ("front", "back") if deck.two_sided else ("front",)
    faces = [ink.of(card, side) for side in sides]
    return Imprint(
        ink.edition.scope.say(card),
        " / ".join(dict.fromkeys(face.stamp for face in faces if face.stamp)),
        _digest(("{:g}x{:g}".format(*deck.size), deck.round, *(face.content for face in faces))),
        _digest(part for side in sides for part in _look(colour.of(card, side).shapes)),
    )


def _look(shapes: Sequence[Shape]) -> Iterator[object]:
    for shape in shapes:
        if isinstance(shape, Group | Face):
            yield from _look(shape.shapes)
        elif isinstance(shape, Run):
            yield shape.colour
        elif isinstance(shape, Art):
            yield from (shape.colour, shape.wash)
        elif isinstance(shape, Rect | Ellipse):
            yield from (isinstance(shape, Rect), shape.paint[:2], f"{shape.width:.1f} {shape.height:.1f}")
        elif isinstance(shape, Line):
            yield from (shape.paint[:2], *(f"{x:.1f} {y:.1f}" for x, y in shape.points))


def _is_shared(text: Text) -> bool:
    """Such words are kitgen's own, around the cards."""
    return text.place is None or PurePosixPath(text.place.file).parent.name == SHARED


def _sections(edition: Edition) -> dict[str, str]:
    """Of the template, since the pages also follow the order of the cards and the version."""
    found = edition.document("rules")
    if found is None:
        return {}
    parts = ["", *_HEADING.split(_COMMENT.sub("", found[0]))]
    texts: dict[str, list[str]] = {}
    for heading, text in zip(parts[::2], parts[1::2], strict=True):
        texts.setdefault(heading.strip(), []).extend(text.split())
    return {heading: _digest(words) for heading, words in texts.items() if heading or words}
