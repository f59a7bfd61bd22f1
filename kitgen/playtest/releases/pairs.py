"""Which card of today's deck is which card of the released one."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from kitgen.model import Card, Text
from kitgen.playtest.releases.value_diff import leaves

_MOST_COMPARED = 50  # among cards of one name


class _Known(NamedTuple):
    card: Card
    leaves: frozenset[tuple[str, Text]]
    has_id: bool  # typed, rather than made from its name and its place in the file


def paired(old: Sequence[Card], new: Sequence[Card], languages: Sequence[str]) -> list[tuple[Card | None, Card | None]]:
    """Every new card with its old self or None, then every old card that is gone."""
    before, after = ({card.id: _known(card) for card in cards} for cards in (old, new))
    found: dict[str, Card] = {}
    likenesses: list[Callable[[_Known], Hashable | None]] = [  # the surest first; None: it says nothing of this card
        lambda one: one.card.id if one.has_id else None,
        lambda one: (one.leaves, one.card.count),
        lambda one: one.leaves,
        lambda one: one.card.name,
        lambda one: one.card.id,
        *(partial(_name_in, lang) for lang in languages),
        _all_but_name,
    ]
    for likeness in likenesses:
        spare: dict[Hashable, list[_Known]] = {}
        for one in before.values():
            if (key := likeness(one)) is not None:
                spare.setdefault(key, []).append(one)
        for one in list(after.values()):
            if alike := spare.get(likeness(one)):
                nearest = min(alike[:_MOST_COMPARED], key=partial(_distance, one))
                alike.remove(nearest)
                found[one.card.id] = before.pop(nearest.card.id).card
                del after[one.card.id]
    return [*((found.get(card.id), card) for card in new), *((one.card, None) for one in before.values())]


def _known(card: Card) -> _Known:
    return _Known(card, frozenset(leaves(card.fields).items()), card.source.has("id"))


def _name_in(lang: str, one: _Known) -> Hashable | None:
    return None if one.has_id else one.card.name.by_language.get(lang)


def _all_but_name(one: _Known) -> Hashable | None:
    return None if one.has_id else frozenset(leaf for leaf in one.leaves if leaf[0] != "name") or None


def _distance(one: _Known, other: _Known) -> int:
    return len(one.leaves ^ other.leaves) + (one.card.count != other.card.count)
