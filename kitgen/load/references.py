"""Cards that the data names, by id or by name."""

from collections.abc import Iterator, Mapping
from functools import cache

from kitgen.expr.picking import Names
from kitgen.model import Card, Deck, Finding, error
from kitgen.model.spelling import hint
from kitgen.schema.kinds import Reading, Reference


def _not_ids(reading: Reading, decks: Mapping[str, Deck]) -> Iterator[tuple[Reference, list[Card]]]:
    """Each with the cards that are called so."""
    ids = {name: {card.id for card in deck.cards} for name, deck in decks.items()}
    names = cache(lambda deck: Names(decks[deck].cards))
    for reference in reading.references:
        if reference.deck in ids and reference.id not in ids[reference.deck]:
            yield reference, names(reference.deck).called(reference.id)


def ids_of_names(reading: Reading, decks: Mapping[str, Deck]) -> dict[tuple[str, str], str]:
    return {(one.deck, one.id): cards[0].id for one, cards in _not_ids(reading, decks) if len(cards) == 1}


def unknown_references(reading: Reading, decks: Mapping[str, Deck]) -> Iterator[Finding]:
    @cache
    def mend(deck: str, typed: str) -> object:
        cards = decks[deck].cards
        return hint(typed, [card.id if typed.isascii() else card.name.get("ko") for card in cards])

    for (deck, typed, code, place), cards in _not_ids(reading, decks):
        if cards:
            yield error("shared-name", place, typed=typed, ids=[card.id for card in cards[:8]])
        else:
            yield error(code, place, typed=typed, hint=mend(deck, typed))


def unclear_amounts(reading: Reading, decks: Mapping[str, Deck]) -> Iterator[Finding]:
    names = cache(lambda deck: Names(decks[deck].cards))
    for deck, typed, code, place in reading.amounts:
        if deck in decks and names(deck).called(typed):
            yield error(code, place, typed=typed)
