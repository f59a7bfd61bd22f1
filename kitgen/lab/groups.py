"""Cards of one deck that have something in common, such as the quests that pay in treasure."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kitgen.model import Card, Game, Message, Text

_PROSE = frozenset(("name", "text", "flavor", "abilities", "back", "do", "if", "picture"))
_MOST_KINDS, _MOST_GROUPS = 8, 60


class Group(NamedTuple):
    words: Message
    field: tuple[str, ...]
    cards: tuple[Card, ...]


def _values(fields: Mapping[str, object], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in fields.items():
        if isinstance(value, dict):
            yield from _values(value, (*path, key))
        elif isinstance(value, Text | str | int) and str(value) not in ("", "0", "False"):
            yield (*path, key), value


def groups_of(game: Game) -> dict[str, Group]:
    """Those that have a field, and those that lack it; and, of a field with few values, those that share one."""
    groups: dict[frozenset[str], Group] = {}
    for deck in (game.as_typed or game).decks.values():
        having: dict[tuple[str, ...], dict[object, list[Card]]] = {}
        for card in deck.printed:
            for path, value in _values({key: value for key, value in card.fields.items() if key not in _PROSE}):
                having.setdefault(path, {}).setdefault(value, []).append(card)
        for path, by_value in having.items():
            about = {"deck": deck.name, "field": ".".join(path)}
            keys = {card.key for cards in by_value.values() for card in cards}
            found = [
                (Message(f"measure.{name}", about), [card for card in deck.printed if (card.key in keys) == has])
                for name, has in (("having", True), ("lacking", False))
            ]
            if len(by_value) <= _MOST_KINDS:
                found += [(Message.of("measure.alike", value=one, **about), cards) for one, cards in by_value.items()]
            for words, cards in found:
                if 1 < len(cards) < len(deck.printed):
                    groups.setdefault(frozenset(card.key for card in cards), Group(words, path, tuple(cards)))
    return {str(at): group for at, group in enumerate([*groups.values()][:_MOST_GROUPS])}
