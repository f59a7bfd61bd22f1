"""Which printed cards must go and which must come, to turn one release's decks into another's."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kitgen.playtest.releases.release import Imprint, Release, SentCard


@dataclass
class Pile:
    """The copies of one card, of which `moved` have no like on the other side."""

    card: SentCard
    face: Imprint
    moved: int

    @property
    def kept(self) -> int:
        return self.card.copies - self.moved


class Swap(NamedTuple):
    take_out: list[Pile]
    put_in: list[Pile]


def total(piles: list[Pile]) -> int:
    return sum(pile.moved for pile in piles)


def swap(old: Release, new: Release, lang: str, extras: Collection[str] = (), *, backs: bool = False) -> Swap:
    """`extras` are the optional decks that count. With `backs`, a deck whose shared back changed is all new."""
    before, after = _piles(old, lang, extras), _piles(new, lang, extras)
    marked = {
        name
        for name, deck in new.decks.items()
        if backs and name in old.decks and old.decks[name].backs.get(lang) != deck.backs.get(lang)
    }
    staying = [pile for pile in before if pile.card.deck not in marked]
    # Colours are compared only where the card itself was edited, so that a new layout doesn't reprint a deck.
    for alike in (_as_typed, _as_drawn):
        for known_as in (_by_id, _by_line):
            _cancel(staying, after, alike, known_as)
        # An id that was made from a name can change with the order of the file, so it tells no cards apart.
        _cancel([pile for pile in staying if "id" not in pile.card.typed], after, alike)
        _cancel(staying, [pile for pile in after if "id" not in pile.card.typed], alike)
    return Swap([pile for pile in before if pile.moved], [pile for pile in after if pile.moved])


def _piles(release: Release, lang: str, extras: Collection[str]) -> list[Pile]:
    return [
        Pile(card, card.faces[lang], card.copies)
        for card in release.cards
        if lang in card.faces and (card.deck in extras or not release.decks[card.deck].optional)
    ]


def _as_typed(pile: Pile) -> Hashable:
    return tuple(sorted((key, repr(value)) for key, value in pile.card.typed.items() if key not in ("id", "count")))


def _as_drawn(pile: Pile) -> Hashable:
    return pile.face.look


def _by_id(pile: Pile) -> Hashable:
    return pile.card.id


def _by_line(pile: Pile) -> Hashable:
    return pile.face.line


def _cancel(before: list[Pile], after: list[Pile], *keys: Callable[[Pile], Hashable]) -> None:
    """Lets old copies stand for new ones of the same deck and content, where the `keys` agree too."""

    def keyed(piles: list[Pile]) -> Iterator[tuple[Hashable, Pile]]:
        for pile in piles:
            if pile.moved:
                yield (pile.card.deck, pile.face.content, *(key(pile) for key in keys)), pile

    spare: defaultdict[Hashable, deque[Pile]] = defaultdict(deque)
    for key, pile in keyed(before):
        spare[key].append(pile)
    for key, wanted in keyed(after):
        held = spare[key]
        while held and wanted.moved:
            copies = min(held[0].moved, wanted.moved)
            held[0].moved -= copies
            wanted.moved -= copies
            if not held[0].moved:
                held.popleft()
