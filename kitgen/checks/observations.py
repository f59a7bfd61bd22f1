"""What can be observed of a position from outside, as values that compare."""

from collections import Counter
from collections.abc import Sequence

from kitgen.engine.state import OVER, Laid, Pile, Scored, State, known_to
from kitgen.model import Game


def piles_of(state: State) -> Sequence[Pile]:
    return state.piles() if isinstance(state, Laid) else ()


def scores_of(state: State) -> list[float]:
    return list(state.scores()) if isinstance(state, Scored) else []


def everything(state: State) -> object:
    outlook = list(state.winners() if state.to_move == OVER else state.legal())
    return state.to_move, state.turns, outlook, [list(pile.cards) for pile in piles_of(state)], scores_of(state)


def known_by(state: State, seat: int) -> list[list[str | None]]:
    return [list(cards) for cards in known_to(state, seat)] if isinstance(state, Laid) else []


def seen_from(state: State, seat: int) -> object:
    return state.to_move, state.turns, known_by(state, seat)


def cards_in(state: State) -> Counter[str]:
    return Counter(key for pile in piles_of(state) for key in pile.cards)


def cards_due(game: Game, laid: Counter[str]) -> Counter[str]:
    """A game may leave out a whole deck, or use several sets of one at a large table."""
    due: Counter[str] = Counter()
    for deck in game.decks.values():
        if found := sum(laid[card.key] for card in deck.cards):
            sets = max(1, round(found / max(1, deck.total)))
            due.update({card.key: card.count * sets for card in deck.printed})
    return due
