"""Whether `resample` really deals hidden cards anew, judged over many positions."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from kitgen.engine.state import Pile
from kitgen.model import Words

# A card may rightly stay put, by luck or because it was once shown. One that is left alone every time is known.
_LEAST_EXPECTED_CHANGES = 15


class Secrets:
    def __init__(self) -> None:
        self._expected: dict[tuple[str, int], float] = {}  # by pile and spot: how often a fair deal would change it
        self._changed: set[tuple[str, int]] = set()
        self._names: dict[str, Words] = {}
        self._lain: dict[str, set[str]] = {}  # by pile: the cards that it has held, since no others may belong there

    def note(self, real: Sequence[Pile], imagined: Sequence[Pile], known: Sequence[Sequence[str | None]]) -> None:
        unseen = Counter(key for pile in real for key in pile.cards)
        unseen -= Counter(key for cards in known for key in cards if key)
        by_deck = Counter(_deck(key) for key in unseen.elements())
        for pile, twin, seen in zip(real, imagined, known, strict=True):
            if None not in seen:
                continue
            name = repr(pile.name)
            self._names[name] = pile.name
            lain = self._lain[name] = self._lain.get(name, set()) | set(pile.cards)
            for spot in (0, -1):
                key = pile.cards[spot]
                if seen[spot] is not None or not unseen[key]:
                    continue
                if pile.seen_by == "nobody":
                    alike, changed = {key}, key != twin.cards[spot]
                else:  # the order of a hand means nothing
                    alike, changed = set(pile.cards), sorted(pile.cards) != sorted(twin.cards)
                others = sum(unseen[other] for other in lain - alike if _deck(other) == _deck(key))
                self._expected[name, spot] = self._expected.get((name, spot), 0) + others / by_deck[_deck(key)]
                if changed:
                    self._changed.add((name, spot))

    def kept(self) -> Words | None:
        """The name of a pile that was never dealt anew."""
        spots = (spot for spot, expected in self._expected.items() if expected >= _LEAST_EXPECTED_CHANGES)
        return next((self._names[name] for name, spot in spots if (name, spot) not in self._changed), None)


def _deck(key: str) -> str:
    return key.partition("/")[0]


def generators(state: object) -> list[object]:
    """Where each generator that the state holds has got to."""
    held = getattr(state, "__dict__", {}).values()
    return [value.getstate() for value in held if isinstance(value, Random)]
