"""The characters that no font has, as one finding that says where each was typed."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import cast

from kitgen.model import Finding, Game, GameError, Message, Node, Place, error
from kitgen.render.library import Library

CODE = "no-glyph"
_MOST_NAMED = 20  # with their names and lines; the others are only shown


def scalars(node: Node) -> Iterator[tuple[str, Place]]:
    if isinstance(node.value, str):
        yield node.value, node.place
    elif isinstance(node.value, list):
        for item in node.value:
            yield from scalars(item)
    else:
        for key, item in node.value.items():
            yield key, item.place
            yield from scalars(item)


def line_with(typed: str, source: str, file: Place) -> Place:
    """The first, or else the file's first."""
    return file._replace(line=source.count("\n", 0, max(0, source.find(typed))) + 1)


class Missing:
    def __init__(self, game: Game, library: Library, lang: str) -> None:
        self.game, self.library, self.lang = game, library, lang
        self.documents: list[tuple[str, Place]] = []  # those opened so far
        self._places: dict[str, Place] = {}
        self._unread = self._typed()

    def finding(self, letters: Sequence[str]) -> Finding:
        return _finding({letter: self._place_of(letter) for letter in letters})

    def _place_of(self, letter: str) -> Place:
        while letter not in self._places and (typed := next(self._unread, None)):
            for other in typed[0]:
                self._places.setdefault(other, typed[1])
        for source, file in self.documents:
            if letter not in self._places and letter in source:
                self._places[letter] = line_with(letter, source, file)
        return self._places.get(letter) or self.game.place()

    def _typed(self) -> Iterator[tuple[str, Place]]:
        for node in (*(card.source for card in self.game.cards()), self.game.source):
            yield from scalars(node)
        yield from ((text.get(self.lang), text.place) for text in self.game.words.values() if text.place)
        for name in self.library.layout_names:
            with suppress(GameError):  # of a layout that nothing uses
                yield from (typed for node in self.library.layouts(name) for typed in scalars(node))


def with_one_for_missing(findings: Iterable[Finding]) -> list[Finding]:
    """Every text that lacks a character is reported as it is set. A designer is told once."""
    others, places = [], dict[str, Place]()
    for found in findings:
        if found.code == CODE:
            places |= cast(dict[str, Place], found.values["places"])
        else:
            others.append(found)
    return [*others, _finding(places)] if places else others


def _finding(places: dict[str, Place]) -> Finding:
    letters = sorted(places, key=places.__getitem__)
    named = [
        Message.of("fonts.letter", letter=_shown(letter), name=_name(letter), place=str(places[letter]))
        for letter in letters[:_MOST_NAMED]
    ]
    others = " ".join(letter if letter.isprintable() else _name(letter) for letter in letters[_MOST_NAMED:])
    listed = [*named, others] if others else named
    return error(CODE, places[letters[0]], count=len(letters), letters=listed, places=places)


def _shown(letter: str) -> str:
    return letter if letter.isprintable() else "?"


def _name(letter: str) -> str:
    return f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
