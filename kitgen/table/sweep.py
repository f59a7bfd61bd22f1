"""Cards that a move laid face up and took away again, such as a trick, which no position would ever show."""

from collections.abc import Sequence

from kitgen.engine.state import Carried, Pile
from kitgen.table.survey import kind_of

_MOST = 8  # cards from one pile; more is a heap that was cleared, and no trick


def swept(carried: Sequence[Carried], piles: Sequence[Pile]) -> dict[int, list[str]]:
    """By the pile that they left empty. With a trick's last card go the others, from the piles of that kind."""
    laid: set[tuple[str, int | None]] = set()
    left: dict[int, list[str]] = {}
    kinds = set()
    for card, source, target in carried:
        if source is not None and not piles[source].cards:
            left.setdefault(source, []).append(card)
            if (card, source) in laid:
                kinds.add(kind_of(*piles[source][:2]))
        laid.add((card, target))
    return {at: cards for at, cards in left.items() if kind_of(*piles[at][:2]) in kinds and len(cards) <= _MOST}
