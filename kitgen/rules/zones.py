"""Places where cards lie, and dealing anew those that a seat can't see."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from random import Random

from kitgen.engine.state import SeenBy, hidden
from kitgen.rules.pieces import Piece


class TooFewCardsError(IndexError):
    def __init__(self, zone: str, wanted: int, held: int) -> None:
        super().__init__(zone, wanted, held)
        self.zone, self.wanted, self.held = zone, wanted, held


class NotInZoneError(ValueError):
    def __init__(self, zone: str, card: object) -> None:
        super().__init__(zone, card)
        self.zone, self.card = zone, card


class Zone(list[Piece]):
    """A list of cards, bottom first."""

    __slots__ = ("name", "own_set", "owner", "seen_by")

    def __init__(self, name: str, owner: int | None, seen_by: SeenBy, own_set: bool = False) -> None:
        self.name, self.owner, self.seen_by, self.own_set = name, owner, seen_by, own_set

    def give(self, to: "Zone", card: Piece) -> None:
        """Moves one copy of `card`, the topmost, onto `to`."""
        for index in range(len(self) - 1, -1, -1):
            if self[index] is card:
                to.append(self.pop(index))
                return
        raise NotInZoneError(self.name, card)

    def deal(self, to: "Zone | Iterable[Zone]", count: int = 1) -> None:
        """Moves `count` cards from the top onto `to`, or onto each of several zones."""
        zones = [to] if isinstance(to, Zone) else list(to)
        if count * len(zones) > len(self):
            raise TooFewCardsError(self.name, count * len(zones), len(self))
        for _ in range(count):
            for zone in zones:
                zone.append(self.pop())

    def give_all(self, to: "Zone") -> None:
        cards = self[:]
        self.clear()
        to.extend(cards)

    def hidden_from(self, seat: int) -> bool:
        return hidden(self.seen_by, self.owner, seat)

    def twin(self) -> "Zone":
        twin = Zone(self.name, self.owner, self.seen_by, self.own_set)
        twin += self
        return twin


def redeal(zones: Iterable[Zone], seat: int, backs: Mapping[str, str], rng: Random) -> None:
    """Hidden cards change places with those that look the same from behind. `backs` tells that of each deck."""
    pools: defaultdict[tuple[str, int], list[tuple[Zone, int]]] = defaultdict(list)
    for zone in zones:
        if zone.hidden_from(seat):
            holder = zone.owner if zone.own_set and zone.owner is not None else -1
            for index, card in enumerate(zone):
                pools[backs.get(card.deck, card.deck), holder].append((zone, index))
    for pool in sorted(pools):
        cards = sorted((zone[index] for zone, index in pools[pool]), key=hash)  # the true order must leave no trace
        rng.shuffle(cards)
        for (zone, index), card in zip(pools[pool], cards, strict=True):
            zone[index] = card
