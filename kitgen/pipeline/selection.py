"""Which cards a build prints."""

from collections.abc import Sequence

from kitgen.expr.picking import picked
from kitgen.expr.values import Unclear, same
from kitgen.model import Card, Game, Message, UsageError
from kitgen.model.spelling import hint


def select(game: Game, only: Sequence[str] = (), extras: Sequence[str] = ()) -> list[tuple[Card, int]]:
    """The cards and decks that `only` names; without it, every deck but the optional ones not among `extras`."""
    decks = game.decks.values()
    if not only:
        return [(card, card.count) for deck in decks for card in deck.printed if not deck.optional or deck.id in extras]
    keys = {key for typed in only for key in _named(game, typed)}
    return [(card, card.count) for card in game.cards() if card.count and card.key in keys]


def _named(game: Game, typed: str) -> set[str]:
    cards = [card for card in game.cards() if card.count]
    keys = {card.key for card in cards if typed in (card.deck, card.id) or same(game.decks[card.deck].name, typed)}
    try:
        return keys or set(picked(cards, typed))
    except Unclear:
        return set()


def check_names(games: Sequence[Game], only: Sequence[str], extras: Sequence[str]) -> None:
    decks = [deck for game in games for deck in game.decks.values()]
    names = [*(deck.id for deck in decks), *(card.id for deck in decks for card in deck.printed)]
    for typed in only:
        if typed not in names and not any(_named(game, typed) for game in games):
            raise UsageError(Message.of("usage.no-such-card", typed=typed, hint=hint(typed, names)))
    for typed in extras:
        if all(typed != deck.id for deck in decks):
            optional = (deck.id for deck in decks if deck.optional)
            raise UsageError(Message.of("usage.no-such-deck", typed=typed, hint=hint(typed, optional)))
