"""Cards picked by id, name or the value of a field: for checks, odds, `--only` and `--set`."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kitgen.expr.conditions import compared, range_in
from kitgen.expr.paths import leaves
from kitgen.expr.values import Unclear, folded, number_in, same, spellings
from kitgen.model import Card, Game, Place
from kitgen.model.spelling import hint

_BY_FIELD = re.compile(r"([^=!<>]*)(!=|<=|>=|==?|<|>)(.*)")


class Value(NamedTuple):
    value: Any
    place: Place

    @property
    def spellings(self) -> list[str]:
        return spellings(self.value)


def cards_of(game: Game, decks: Iterable[str]) -> list[Card]:
    for deck in decks:
        if deck not in game.decks:
            raise Unclear("claims.no-deck", typed=deck, hint=hint(deck, game.decks))
    return [card for deck in dict.fromkeys(decks) for card in game.decks[deck].cards]


def values_at(card: Card, field: str, *, keys: bool = True) -> list[Value]:
    """What `field` or `field.part` holds: one value, a list's items, or a mapping's keys (else its values)."""
    found = leaves({**card.fields, "id": card.id, "count": card.count}, field, keys=keys)
    return [Value(value, card.place(*trail)) for value, trail in found if value is not None and str(value)]


def require_field(cards: Sequence[Card], field: str) -> None:
    if not any(values_at(card, field) for card in cards):
        known = dict.fromkeys(name for card in cards for name in card.fields)
        if (outer := field.partition(".")[0]) in known and outer != field:
            known = dict.fromkeys(f"{outer}.{part.value}" for card in cards for part in values_at(card, outer))
        raise Unclear("claims.no-field", typed=field, hint=hint(field, [name for name in known if name != field]))


def having(cards: Sequence[Card], field: str, wanted: Iterable[str], sign: str = "=") -> set[str]:
    """The keys of the cards whose field has one of the values, or a number in one of the ranges."""
    require_field(cards, field)
    held = [(card.key, value) for card in cards for value in values_at(card, field)]
    keys: set[str] = set()
    for typed in wanted:
        if sign != "=" or (range_in(typed) and not any(same(value, typed) for _, (value, _) in held)):
            for _, (value, place) in held:
                if number_in(value) is None:
                    raise Unclear("claims.range-of-words", field=field, typed=value, place=str(place))
        found = {key for key, (value, _) in held if compared(value, sign, typed)}
        if not found:
            known = dict.fromkeys(words for _, value in held for words in value.spellings)
            raise Unclear("claims.no-value", field=field, typed=typed, hint=hint(typed, known))
        keys |= found
    return keys


class Names:
    """Cards by id, by `deck/id`, or by their name in any language."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.known = dict.fromkeys(words for card in cards for words in (card.id, *card.name.by_language.values()))
        self._by_id: dict[str, list[Card]] = {}
        self._by_name: dict[str, list[Card]] = {}
        for card in cards:
            for words in (card.id, card.key):
                self._by_id.setdefault(words, []).append(card)
            for words in {folded(words) for words in (card.id, *card.name.by_language.values())}:
                self._by_name.setdefault(words, []).append(card)

    def called(self, typed: str) -> list[Card]:
        """Cards that share a name all answer to it, though only the first of them has it as its id."""
        by_id, by_name = self._by_id.get(typed.strip(), []), self._by_name.get(folded(typed), [])
        typed_id = any(card.source.has("id") for card in by_id)
        return by_id if typed_id else by_name or by_id


def picked(cards: Sequence[Card], typed: str) -> frozenset[str]:
    """The keys of the cards that `archer`, `archer,spy`, `group=dark`, `cost=1-3` or `cost>2` stands for."""
    names = Names(cards)
    if found := names.called(typed):
        return frozenset(card.key for card in found)
    if test := _BY_FIELD.fullmatch(typed):
        values = [test[3]] if number_in(test[3]) is not None else test[3].split(",")
        keys = having(cards, test[1].strip(), values, "=" if test[2] in ("==", "!=") else test[2])
        return frozenset({card.key for card in cards} - keys if test[2] == "!=" else keys)
    for name in typed.split(","):
        if not names.called(name):
            raise Unclear("claims.no-card", typed=name.strip(), hint=hint(name.strip(), names.known))
    return frozenset(card.key for name in typed.split(",") for card in names.called(name))
