"""Cards picked by id, name or the value of a field, for checks and odds."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from kitgen.checks.odds import MOST_DRAWN, Condition, TooManyCases, chances
from kitgen.expr.amounts import Range, Unclear, figure, number_in, whole
from kitgen.model import Card, Game, Place, Text
from kitgen.model.spelling import hint
from kitgen.schema.claims import Span

Path = tuple[str | int, ...]


class Value(NamedTuple):
    value: Any
    place: Place

    @property
    def spellings(self) -> list[str]:
        if isinstance(self.value, Text):
            return [words for words in self.value.by_language.values() if words]
        return [str(self.value).lower() if isinstance(self.value, bool) else str(self.value)]


def folded(words: str) -> str:
    """Case, width, spacing and the way a number is written make no difference."""
    number = number_in(words)
    return " ".join(unicodedata.normalize("NFKC", words).casefold().split()) if number is None else figure(number)


def cards_of(game: Game, decks: Iterable[str]) -> list[Card]:
    for deck in decks:
        if deck not in game.decks:
            raise Unclear("claims.no-deck", typed=deck, hint=hint(deck, game.decks))
    return [card for deck in dict.fromkeys(decks) for card in game.decks[deck].cards]


def values_at(card: Card, field: str, *, keys: bool = True) -> list[Value]:
    """What `field` or `field.part` holds: one value, a list's items, or a mapping's keys (else its values)."""
    fields = {**card.fields, "id": card.id, "count": card.count}
    found = _descend(fields, [field] if field in fields else field.split("."), (), keys)
    return [Value(value, card.place(*path)) for value, path in found if value is not None and str(value)]


def _descend(value: Any, steps: Sequence[str], path: Path, keys: bool) -> Iterator[tuple[Any, Path]]:
    if isinstance(value, tuple | list):
        for index, item in enumerate(value):
            yield from _descend(item, steps, (*path, index), keys)
    elif isinstance(value, Mapping):
        for key, item in value.items():
            if not steps and keys:
                yield key, (*path, str(key))
            elif not steps or str(key) == steps[0]:
                yield from _descend(item, steps[1:], (*path, str(key)), keys)
    elif not steps:
        yield value, path


def require_field(cards: Sequence[Card], field: str) -> None:
    if not any(values_at(card, field) for card in cards):
        known = dict.fromkeys(name for card in cards for name in card.fields)
        if (outer := field.partition(".")[0]) in known and outer != field:
            known = dict.fromkeys(f"{outer}.{part.value}" for card in cards for part in values_at(card, outer))
        raise Unclear("claims.no-field", typed=field, hint=hint(field, [name for name in known if name != field]))


def having(cards: Sequence[Card], field: str, wanted: Iterable[str]) -> set[str]:
    """The keys of the cards whose field has one of the values, or a number in one of the ranges."""
    require_field(cards, field)
    held = [(card.key, value) for card in cards for value in values_at(card, field)]
    spelt: dict[str, set[str]] = {}
    for key, value in held:
        for words in value.spellings:
            spelt.setdefault(folded(words), set()).add(key)
    keys: set[str] = set()
    for typed in wanted:
        found = spelt.get(folded(typed)) or _in_range(held, field, Span.typed(typed))
        if not found:
            known = dict.fromkeys(words for _, value in held for words in value.spellings)
            raise Unclear("claims.no-value", field=field, typed=typed, hint=hint(typed, known))
        keys |= found
    return keys


def _in_range(held: Sequence[tuple[str, Value]], field: str, span: Span) -> set[str]:
    if span.least == span.most or any(end and number_in(end) is None for end in span):
        return set()
    wanted, keys = Range.of(span, {}), set()
    for key, (value, place) in held:
        if (number := number_in(value)) is None:
            raise Unclear("claims.range-of-words", field=field, typed=value, place=str(place))
        if wanted.holds(number):
            keys.add(key)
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
    """The keys of the cards that `archer`, `archer,spy`, `group=dark` or `cost=1-3` stands for."""
    names = Names(cards)
    if found := names.called(typed):
        return frozenset(card.key for card in found)
    field, is_field, values = typed.partition("=")
    if is_field:
        return frozenset(having(cards, field.strip(), values.split(",")))
    for name in typed.split(","):
        if not names.called(name):
            raise Unclear("claims.no-card", typed=name.strip(), hint=hint(name.strip(), names.known))
    return frozenset(card.key for name in typed.split(",") for card in names.called(name))


def condition(cards: Sequence[Card], typed: str, wanted: Range) -> Condition:
    least, most = (None if end is None else whole(end) for end in wanted)
    return Condition(picked(cards, typed), least or 0, most)


def draw_chances(cards: Sequence[Card], conditions: Sequence[Condition], most_drawn: int) -> list[Fraction]:
    copies = {card.key: card.count for card in cards}
    if most_drawn > (most := min(sum(copies.values()), MOST_DRAWN)):
        raise Unclear("claims.overdrawn", draw=most_drawn, most=most)
    try:
        return chances(copies, conditions, most_drawn)
    except TooManyCases:
        raise Unclear("claims.too-many-cases") from None
