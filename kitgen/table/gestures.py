"""Each legal move as a card to touch and a place to put it."""

from collections.abc import Mapping, Sequence
from random import Random

from kitgen.engine.state import Gesture, Gestured, Laid, State, known_to
from kitgen.model import Words

_MOST_TRIED = 60


def gestures_of(state: State, moves: Mapping[int, Words]) -> dict[int, Gesture]:
    if not isinstance(state, Gestured):
        return {move: Gesture(words) for move, words in moves.items()}
    gestures = {move: state.gesture(move) for move in moves}
    if isinstance(state, Laid):
        known = known_to(state, state.to_move)
        for count, (move, gesture) in enumerate(gestures.items()):
            if gesture.card is not None and gesture.source is None:
                gestures[move] = _traced(state, move, gesture, known, tried=count < _MOST_TRIED)
    return gestures


def _traced(state: State, move: int, gesture: Gesture, known: Sequence[Sequence[str | None]], tried: bool) -> Gesture:
    """Where the card lies and goes. The move is tried in another deal, so that it gives nothing hidden away."""
    card, seat = gesture.card, state.to_move
    twin = state.resample(seat, Random(0)) if tried else state
    assert isinstance(twin, Laid)
    before = twin.piles()
    gains = [0] * len(known)
    if tried and move in twin.legal():
        counts = [list(pile.cards).count(card or "") for pile in before]
        twin.apply(move)
        if len(after := twin.piles()) == len(known):
            gains = [list(pile.cards).count(card or "") - count for pile, count in zip(after, counts, strict=True)]
    holders = [at for at, cards in enumerate(known) if card in cards]
    source = min(holders, key=lambda at: (gains[at] >= 0, before[at].owner != seat), default=None)
    gainers = [at for at, gain in enumerate(gains) if gain > 0 and before[at].owner in (None, seat)]
    target = gainers[0] if len(gainers) == 1 else None
    return gesture._replace(source=source, target=target if gesture.target is None else gesture.target)
