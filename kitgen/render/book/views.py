"""The game's data as a template sees it: in one language, and with nothing to call."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from kitgen.expr.paths import fields_of
from kitgen.model import Card, Deck, Message, Text
from kitgen.model.sentinels import PROTECT, UNPROTECT
from kitgen.render.book.budget import spend
from kitgen.render.shapes import Drawing, Face
from kitgen.words.prose import Scope


class TemplateView(Mapping[str, Any]):
    """A card, a deck or a mapping. Printed, a card or a deck is its name."""

    def __init__(self, value: object, scope: Scope) -> None:
        self._value, self._fields = value, fields_of(value) or {}
        self._scope = scope.within(self._fields)

    def __getitem__(self, name: str) -> Any:
        return view(self._fields[name], self._scope)

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __str__(self) -> str:
        return _said(self._value, self._scope)

    def __repr__(self) -> str:
        return repr(str(self))

    def __eq__(self, other: object) -> bool:
        spend(len(self._fields))
        return isinstance(other, TemplateView) and self._value == other._value

    def __hash__(self) -> int:
        return hash(str(self))


class Sealed:
    """A face or a drawing, which a template can only hand back. Inside are fonts and pictures."""

    def __init__(self, value: Face | Drawing) -> None:
        self._value = value

    def __repr__(self) -> str:
        return "drawing"


def _said(value: object, scope: Scope) -> str:
    words = scope.say(value)
    spend(len(words))
    return words


def view(value: object, scope: Scope) -> Any:
    spend(0)
    if isinstance(value, Text | Message):
        return _said(value, scope)
    if isinstance(value, Face | Drawing):
        return Sealed(value)
    if isinstance(value, Card | Deck | dict):
        return TemplateView(value, scope)
    if type(value) in (tuple, list):
        return [view(item, scope) for item in value]  # type: ignore[attr-defined]
    return value


def unview(value: object) -> Any:
    """What a template hands back, as layouts read it."""
    if isinstance(value, TemplateView):
        return value._value
    if isinstance(value, dict):
        return {key: unview(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return tuple(unview(item) for item in value)
    return value


def unsealed(value: object) -> Any:
    if isinstance(value, Sealed):
        return value._value
    if isinstance(value, str):  # a macro's output has sentinels, which mean something in Markdown alone
        return str.translate(value, PROTECT).translate(UNPROTECT)
    if isinstance(value, dict):
        return {unsealed(key): unsealed(item) for key, item in value.items()}
    return [unsealed(item) for item in value] if type(value) in (tuple, list) else value  # type: ignore[attr-defined]
