"""Exact chances of a draw from a shuffled deck, counted in integers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from kitgen.expr.amounts import whole
from kitgen.expr.picking import picked
from kitgen.expr.ranges import Range
from kitgen.expr.values import Unclear
from kitgen.model import Card

MOST_DRAWN = 200
MOST_STEPS = 2_000_000


class TooManyCases(Exception):
    pass


class Condition(NamedTuple):
    """From `least` to `most` of the cards drawn are among `cards`. Conditions may share cards."""

    cards: frozenset[str]
    least: int
    most: int | None = None


def chances(copies: Mapping[str, int], conditions: Sequence[Condition], most_drawn: int) -> list[Fraction]:
    """The chance that every condition holds, for each draw of 0 to `most_drawn` cards."""
    kinds: Counter[tuple[bool, ...]] = Counter()
    for card, count in copies.items():
        kinds[tuple(card in condition.cards for condition in conditions)] += count
    total, others = kinds.total(), kinds.pop((False,) * len(conditions), 0)
    hands = _hands(kinds, conditions, most_drawn)
    ways = [comb(others, taken) for taken in range(most_drawn + 1)]
    return [
        Fraction(
            sum(number * ways[drawn - size] for size, number in hands.items() if size <= drawn), comb(total, drawn)
        )
        for drawn in range(most_drawn + 1)
    ]


def _hands(kinds: Mapping[tuple[bool, ...], int], conditions: Sequence[Condition], most_drawn: int) -> Counter[int]:
    """By size, how many hands of these kinds of card meet the conditions."""
    # With no upper limit, counts past the lower one are all alike, which keeps the cases few.
    caps = [least if most is None else most + 1 for _, least, most in conditions]
    hands: Counter[tuple[int, tuple[int, ...]]] = Counter({(0, (0,) * len(conditions)): 1})
    steps = 0
    for counted, copies in kinds.items():
        ways = [comb(copies, taken) for taken in range(min(copies, most_drawn) + 1)]
        steps += len(hands) * len(ways) * len(conditions)
        if steps > MOST_STEPS:
            raise TooManyCases
        before, hands = hands, Counter()
        for (size, held), number in before.items():
            for taken, choices in enumerate(ways[: most_drawn - size + 1]):
                now = tuple(
                    min(had + taken * counts, cap) for had, counts, cap in zip(held, counted, caps, strict=True)
                )
                if any(most is not None and has > most for has, (_, _, most) in zip(now, conditions, strict=True)):
                    break
                hands[size + taken, now] += number * choices
    sizes: Counter[int] = Counter()
    for (size, held), number in hands.items():
        if all(has >= condition.least for has, condition in zip(held, conditions, strict=True)):
            sizes[size] += number
    return sizes


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is exactly that."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    shown = f"{float(chance):.2%}"
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(shown, shown)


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
