"""What was sent to the testers, and its file: JSON with a line for each card, so that git shows what differs."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

from kitgen.load.game import Typed
from kitgen.model import GameError, Node, Place, error

FORMAT = 2  # which adds rules that are data. A game with none is still written as 1, for older versions to read.
_CARD_LINE = '{"deck":'

Plain: TypeAlias = str | list["Plain"] | dict[str, "Plain"]
_T = TypeVar("_T")


class Imprint(NamedTuple):
    """One card in one language, as far as a tester could tell it from another."""

    name: str
    line: str  # the id line in its corner; empty where the layout has none
    content: str  # a digest of its size, words and pictures
    look: str  # a digest of its colours and shapes


class SentCard(NamedTuple):
    deck: str
    id: str
    copies: int
    typed: dict[str, Plain]
    faces: Mapping[str, Imprint]  # by language; none for a card that is left out
    line: int = 1  # in the release's file

    @property
    def key(self) -> str:
        return f"{self.deck}/{self.id}"


class SentDeck(NamedTuple):
    optional: bool
    names: Mapping[str, str]  # by language
    backs: Mapping[str, str]  # by language, a digest of the back that all its cards share
    made: bool = False  # by the rules, as a reference card is: nothing of it was typed


class Release(NamedTuple):
    version: str
    settings: dict[str, Plain]  # game.yaml
    decks: Mapping[str, SentDeck]
    cards: Sequence[SentCard]
    words: Mapping[str, Mapping[str, str]]  # the game's words.yaml, by key and language
    rulebooks: Mapping[str, Mapping[str, str]]  # by language and heading, a digest of that section
    file: str = ""
    rulefile: dict[str, Plain] | None = None  # its rules.yaml; with none, it is played by today's

    def typed(self) -> Typed:
        rows: dict[str, list[Node]] = {name: [] for name, deck in self.decks.items() if not deck.made}
        for card in self.cards:
            if not self.decks[card.deck].made:
                rows[card.deck].append(node_of(card.typed, Place(self.file, card.line)))
        rulefile = None if self.rulefile is None else node_of(self.rulefile, Place(self.file))
        return Typed(node_of(self.settings, Place(self.file)), rows, rulefile)


def plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: plain(item) for key, item in node.value.items()}
    return [plain(item) for item in node.value] if isinstance(node.value, list) else node.value


def node_of(value: Plain, place: Place) -> Node:
    if isinstance(value, dict):
        return Node({key: node_of(item, place) for key, item in value.items()}, place)
    return Node([node_of(item, place) for item in value] if isinstance(value, list) else _as(str, value), place)


def dumped(release: Release) -> bytes:
    cards = [
        {
            "deck": card.deck,
            "id": card.id,
            "copies": card.copies,
            "typed": card.typed,
            "faces": {lang: face._asdict() for lang, face in card.faces.items()},
        }
        for card in release.cards
    ]
    whole = {
        "format": 1 if release.rulefile is None else FORMAT,
        "version": release.version,
        "settings": release.settings,
        **({} if release.rulefile is None else {"rulefile": release.rulefile}),
        "decks": {
            name: {key: value for key, value in deck._asdict().items() if key != "made" or value}
            for name, deck in release.decks.items()
        },
        "cards": cards,
        "words": release.words,
        "rulebooks": release.rulebooks,
    }
    return ("{\n" + ",\n".join(f"{_json(key)}: {_spread(value)}" for key, value in whole.items()) + "\n}\n").encode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _spread(value: object) -> str:
    """A line for each entry."""
    if value and isinstance(value, dict):
        return "{\n" + ",\n".join(f"  {_json(key)}: {_json(item)}" for key, item in value.items()) + "\n}"
    if value and isinstance(value, list):
        return "[\n" + ",\n".join(f"  {_json(item)}" for item in value) + "\n]"
    return _json(value)


def parsed(content: bytes, file: str) -> Release:
    """Raises `GameError` for a file that is damaged, or from a later kitgen."""
    try:
        text = content.decode("utf-8-sig")
        whole = json.loads(text)
        if _as(int, whole["format"]) > FORMAT:
            raise GameError(error("newer-release", Place(file), format=whole["format"], known=FORMAT))
        lines = (number for number, line in enumerate(text.split("\n"), 1) if line.lstrip().startswith(_CARD_LINE))
        release = Release(
            _as(str, whole["version"]),
            _as(dict, whole["settings"]),
            {
                name: SentDeck(
                    _as(bool, deck["optional"]), _strings(deck["names"]), _strings(deck["backs"]), "made" in deck
                )
                for name, deck in whole["decks"].items()
            },
            [_card(card, lines) for card in whole["cards"]],
            {key: _strings(text) for key, text in whole["words"].items()},
            {lang: _strings(sections) for lang, sections in whole["rulebooks"].items()},
            file,
            _as(dict, whole["rulefile"]) if "rulefile" in whole else None,
        )
        release.typed()
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as fault:
        raise GameError(error("damaged-release", Place(file, getattr(fault, "lineno", 1)))) from None
    return release


def _card(card: Any, lines: Iterator[int]) -> SentCard:
    faces = {lang: Imprint(**_strings(face)) for lang, face in card["faces"].items()}
    deck, card_id = _as(str, card["deck"]), _as(str, card["id"])
    return SentCard(deck, card_id, max(0, _as(int, card["copies"])), _as(dict, card["typed"]), faces, next(lines, 1))


def _strings(mapping: Any) -> dict[str, str]:
    return {key: _as(str, value) for key, value in mapping.items()}


def _as(kind: type[_T], value: object) -> _T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
