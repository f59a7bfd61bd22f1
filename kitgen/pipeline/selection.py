"""Which cards a build prints."""

from collections.abc import Sequence

from kitgen.model import Card, Game, Message, UsageError
from kitgen.model.spelling import hint


def select(game: Game, only: Sequence[str] = (), extras: Sequence[str] = ()) -> list[tuple[Card, int]]:
    """The cards and decks that `only` names; without it, every deck but the optional ones not among `extras`."""
    return [
        (card, card.count)
        for deck in game.decks.values()
        for card in deck.printed
        if (not {deck.id, card.id, card.key}.isdisjoint(only) if only else not deck.optional or deck.id in extras)
    ]


def check_names(games: Sequence[Game], only: Sequence[str], extras: Sequence[str]) -> None:
    decks = [deck for game in games for deck in game.decks.values()]
    cards = [card for deck in decks for card in deck.printed]
    names = [*(deck.id for deck in decks), *(card.id for card in cards)]
    for typed in only:
        if typed not in names and all(typed != card.key for card in cards):
            raise UsageError(Message.of("usage.no-such-card", typed=typed, hint=hint(typed, names)))
    for typed in extras:
        if all(typed != deck.id for deck in decks):
            optional = (deck.id for deck in decks if deck.optional)
            raise UsageError(Message.of("usage.no-such-deck", typed=typed, hint=hint(typed, optional)))
