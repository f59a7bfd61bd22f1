"""What every export starts from: the chosen cards with their faces, names and file names."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kitgen.model import Card, Deck, GameError
from kitgen.render.edition import Edition
from kitgen.render.face.faces import Faces
from kitgen.render.shapes import Face
from kitgen.render.type import markup

_MOST_LETTERS = 28  # for each part of a name: two of four-byte letters stay within a file system's 255 bytes


class CardFaces(NamedTuple):
    deck: Deck
    card: Card
    copies: int
    name: str
    front: Face
    back: Face
    front_file: str
    back_file: str  # one for the whole of a hidden deck


def card_faces(faces: Faces, selection: Iterable[tuple[Card, int]]) -> list[CardFaces]:
    game = faces.edition.game
    # Named from the whole game, so that a card has the same file whichever others are chosen.
    stems = file_stems([*((deck,) for deck in game.decks), *((card.deck, card.id) for card in game.cards())])
    pieces = []
    for card, copies in selection:
        deck, stem = game.decks[card.deck], stems[card.deck, card.id]
        files = f"{stem}-front.png", f"{stem if deck.two_sided else stems[(deck.id,)]}-back.png"
        name = plain_name(faces.edition, card)
        pieces.append(CardFaces(deck, card, copies, name, faces.of(card), faces.of(card, "back"), *files))
    return pieces


def plain_name(edition: Edition, named: Card | Deck) -> str:
    """On one line and with no markup."""
    name = named.name.get(edition.lang)
    if "{" in name:
        try:
            name = edition.scope.say(named)
        except GameError:  # laying the card out reports it
            return name
    return unmarked(edition, name) or named.id


def unmarked(edition: Edition, text: str) -> str:
    if "*" in text or ":" in text:
        icons = edition.library.icons
        text = re.sub(r":([\w-]+):", lambda icon: "" if icon[1] in icons else icon[0], markup.plain(text))
    return " ".join(text.split())


def file_stems(keys: Sequence[tuple[str, ...]]) -> dict[tuple[str, ...], str]:
    """Distinct even where case is ignored. With an ending such as `-front`, none is a name that Windows reserves."""
    plain = {key: "-".join(map(_safe, key)) for key in keys}
    times = Counter(plain.values())
    return {
        key: stem if times[stem] == 1 else f"{stem}~{hashlib.sha256(repr(key).encode()).hexdigest()[:10]}"
        for key, stem in plain.items()
    }


def _safe(name: str) -> str:
    folded = unicodedata.normalize("NFC", name.upper().casefold())
    return re.sub(r"[^\w]+", "-", folded)[:_MOST_LETTERS].strip("-") or "x"
