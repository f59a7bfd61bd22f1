"""What compiled rules ask about several cards or players, where one line of Python would not do."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from kitgen.rulefile.components import Number

_MOST_KEPT = 1000


def extreme(things: Sequence[int], measure: Callable[[int], Number], sign: int) -> list[int]:
    """All that share the highest measure, or with -1 the lowest."""
    best: list[int] = []
    most: Number = 0
    for thing in things:
        value = sign * measure(thing)
        if value > most or not best:
            best, most = [thing], value
        elif value == most:
            best.append(thing)
    return best


def leaders(values: Sequence[Number], seats: Sequence[int], best: Callable[..., Number]) -> list[int]:
    """`extreme`, where the value of every seat is at hand."""
    value = best(values)
    return (
        [values.index(value)]
        if values.count(value) == 1
        else extreme(seats, values.__getitem__, 1 if best is max else -1)
    )


def cards_in(s: Any, first: int, seats: Iterable[int]) -> list[int]:
    """Of the zone whose piles start at `first`."""
    cards: list[int] = []
    for seat in seats:
        cards += s.z[first + seat]
    return cards


def only(things: Sequence[int], otherwise: int) -> int:
    return things[0] if len(things) == 1 else otherwise


def just(thing: int, nothing: int) -> list[int]:
    return [] if thing == nothing else [thing]


def sole(values: Sequence[Number], seats: Sequence[int], best: Callable[..., Number], otherwise: int) -> int:
    """The seat whose value is the best, unless that is shared."""
    value = best(values)
    return seats[values.index(value)] if values.count(value) == 1 else otherwise


def looked_up(rows: Sequence[tuple[Number, Number]], key: Number) -> Number:
    """From the last row that `key` has reached."""
    value = rows[0][1]
    for start, its in rows:
        if key < start:
            break
        value = its
    return value


class Table(dict[Number, Number]):
    """Keeps what was looked up."""

    def __init__(self, rows: Sequence[tuple[Number, Number]]) -> None:
        self.rows = rows

    def __missing__(self, key: Number) -> Number:
        if len(self) > _MOST_KEPT:
            self.clear()
        value = self[key] = looked_up(self.rows, key)
        return value


def alike(values: Iterable[Any], size: int, wilds: int) -> int:
    """How many groups of `size` equal values there are."""
    counts = Counter(values).values()
    groups = sum(count // size for count in counts)
    for missing in sorted(size - count % size for count in counts if count % size):
        if missing <= wilds:
            groups, wilds = groups + 1, wilds - missing
    return groups + wilds // size


def most_alike(values: Iterable[Any], wilds: int) -> int:
    return max(Counter(values).values(), default=0) + wilds


def full_sets(values: Iterable[Any], kinds: int, wilds: int) -> int:
    """How many sets of one of each of `kinds` values there are."""
    counts = [*Counter(values).values(), *[0] * kinds][:kinds]
    sets = 0
    while counts and sum(max(0, sets + 1 - count) for count in counts) <= wilds:
        sets += 1
    return sets


def longest_run(values: Iterable[Number], wilds: int) -> int:
    held, longest, start = sorted(set(values)), wilds, 0
    for end, value in enumerate(held):
        while value - held[start] - (end - start) > wilds:
            start += 1
        longest = max(longest, end - start + 1 + wilds)
    return longest


def makes_run(taken: Sequence[Any], others: Sequence[Any], size: int) -> bool:
    """Whether some of `others` fill `taken` up to `size` numbers in a row. None is a wild card."""
    held = [value for value in taken if value is not None]
    if not held or len(set(held)) < len(held):
        return False
    spare, wanted = set(others) - {None, *held}, size - len(taken) - others.count(None)
    starts = range(int(max(held)) - size + 1, int(min(held)) + 1)
    return any(sum(start <= value < start + size for value in spare) >= wanted for start in starts)


def changed(s: Any, piles: Sequence[int], changes: Sequence[Any], seat: int, value: Any) -> Any:
    """The value, as the lasting effects of the cards in these piles leave it."""
    for pile in piles:
        for card in s.z[pile]:
            if changes[card]:
                value = changes[card](s, seat, card, value)
    return value


def or_nothing(best: float) -> float:
    """The worth of the best of no options is that of doing nothing."""
    return best if best > -1e8 else 0.0
