"""Where every card lies and who knows it, and the smallest changes to that. No rule of any game is here."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from hashlib import shake_128
from random import Random
from struct import unpack
from typing import Any, Final

from kitgen.rulefile.components import Counter, Design, Number
from kitgen.rulefile.runtime.machine import Machine

_CHANCE_BITS: Final = (1 << 64) - 1


def shuffle(cards: list[int], random: Callable[[], float]) -> None:
    _by_lots(cards, iter(random, None))  # a quarter of the time of Random.shuffle


def _by_lots(cards: list[int], lots: Iterator[Any]) -> None:
    cards.sort(key=partial(next, lots))  # each card draws the next


class Position:
    """Compiled rules use these names, which are short since they are typed by no one. Piles are drawn from the end."""

    __slots__ = ("at", "c", "chance", "known_by", "m", "marks", "pending", "under", "watched", "z")

    m: Machine
    z: list[list[int]]  # the cards of each pile
    at: list[int]  # the pile of each card
    c: list[Any]  # the counters of the game and of its players
    marks: dict[tuple[int, int], Any]  # those of cards, by counter and card
    known_by: dict[int, int]  # of a card in a hidden pile, the seats that know it all the same
    under: dict[int, tuple[int, tuple[tuple[int, int], ...]]]  # by stand-in: its card, and each marker with its pile
    pending: list[tuple[object, int, int]]  # events yet to be heard, each with its seat and card
    chance: int  # the whole generator: copying a `Random` would cost more than the rest of a copy
    watched: bool

    def moved(self, card: int, source: int, to: int, knowers: int) -> None:
        """The hooks are for whoever keeps a record."""

    def counted(self, counter: Counter, owner: int, before: Any, after: Any) -> None: ...

    def refilled(self, pile: int) -> None: ...

    def looked(self, cards: Sequence[int], seats: int) -> None: ...

    def changed(self, before: int, after: int) -> None: ...

    def renamed(self, swapped: Mapping[int, int]) -> None:
        """Other cards have taken the place of these, and whatever names one must follow."""

    def roll(self, sides: int) -> int:
        self.chance = chance = (self.chance * 6364136223846793005 + 1442695040888963407) & _CHANCE_BITS
        return (chance >> 32) * sides >> 32

    def shuffle(self, pile: int) -> None:
        cards = self.z[pile]
        # Seeding a `Random` would take longer than the whole of this.
        lots = shake_128(self.roll(1 << 32).to_bytes(4)).digest(4 * len(cards))
        _by_lots(cards, iter(unpack(f"<{len(cards)}I", lots)))
        if self.known_by and len(cards) > 1:
            for card in cards:
                self.known_by.pop(card, 0)

    def move(self, card: int, to: int) -> int:
        """Gives the card as it is afterwards, or 0 if there was none or it had nowhere to go."""
        source, m = self.at[card], self.m
        if self.watched or m.special[source][to] or card > m.real:
            return self._move_with_care(card, to, traced=False)
        cards = self.z[source]
        if self.known_by:
            for other in cards:
                if other in self.known_by:
                    return self._move_with_care(card, to, traced=False)
        cards.remove(card)
        self.z[to].append(card)
        self.at[card] = to
        return card

    def _move_with_care(self, card: int, to: int, *, traced: bool) -> int:
        """`traced`: all can tell which of its pile's cards this is, though they may not see its face."""
        m, source = self.m, self.at[card]
        if m.sees[source] < 0 or m.sees[to] < 0:
            return 0
        left, entered = m.zone_of[source], m.zone_of[to]
        if left is not entered:
            card = self.restore(card) if card > m.real else card
            for mark in self._marks_of(card) if self.marks else ():
                del self.marks[mark]
        self.z[source].remove(card)
        knowers = m.sees[source] | self.known_by.pop(card, 0)
        if not traced and left.seen_by == "owner" and self.z[source]:
            knowers = self._lose_track(card, source, to, knowers)
        self.z[to].append(card)
        self.at[card] = to
        if knowers & ~m.sees[to]:
            self.known_by[card] = knowers
        if m.kept[source]:
            self.recount(source)
        if m.kept[to]:
            self.recount(to)
        if m.hears_moves and source != to:
            for event, pile in ((("leaves", left), source), (("enters", entered), to)):
                if event in m.hearings:
                    self.pending.append((event, m.owner_of[pile], card))
        if self.watched:
            self.moved(card, source, to, knowers | m.sees[to])
        return card

    def _marks_of(self, card: int) -> list[tuple[int, int]]:
        return [mark for mark in self.marks if mark[1] == card]

    def recount(self, pile: int) -> None:
        for slot, added in self.m.kept[pile]:
            total: Number = 0
            for card in self.z[pile]:
                total += added[card]
            self.c[slot] = total

    def recount_all(self) -> None:
        for pile in self.m.laid if self.m.totals else ():
            self.recount(pile)

    def _lose_track(self, card: int, source: int, to: int, knowers: int) -> int:
        """Whoever sees neither pile no longer knows what is left; nor can anyone tell two copies of a card apart."""
        m, known_by = self.m, self.known_by
        witnesses = m.sees[source] | m.sees[to]
        surprised = m.sees[to] & ~knowers
        for other in self.z[source]:
            if other in known_by:
                seats = known_by.pop(other) & witnesses
                if m.design_of[other] is m.design_of[card]:
                    seats, surprised = seats & ~surprised, surprised & ~seats
                if seats & ~m.sees[source]:
                    known_by[other] = seats
        return knowers & witnesses

    def move_all(self, cards: Iterable[int], to: int) -> tuple[int, ...]:
        moved, plain = [], not (self.watched or self.known_by or self.under)
        z, at, special = self.z, self.at, self.m.special
        for card in tuple(cards):
            if plain and not special[at[card]][to]:
                z[at[card]].remove(card)
                z[to].append(card)
                at[card] = to
                moved.append(card)
            elif card := self.move(card, to):
                moved.append(card)
                plain = False
        return tuple(moved)

    def move_pile(self, source: int, to: int) -> tuple[int, ...]:
        cards = tuple(self.z[source])
        if self.watched or self.known_by or self.under or self.m.special[source][to]:
            return tuple(filter(None, [self._move_with_care(card, to, traced=True) for card in cards]))
        self._pour(source, to)
        return cards

    def _pour(self, source: int, to: int) -> None:
        cards, at = self.z[source][:], self.at
        self.z[source].clear()
        self.z[to] += cards
        for card in cards:
            at[card] = to

    def tuck(self, cards: Iterable[int]) -> None:
        """To the bottom of the pile that they are in."""
        for card in filter(None, cards):
            pile = self.z[self.at[card]]
            pile.remove(card)
            pile.insert(0, card)

    def can_stock(self, pile: int) -> bool:
        return self.m.refill[pile] >= 0 and bool(self.z[self.m.refill[pile]])

    def stock(self, pile: int) -> bool:
        """Rebuilds the pile if it is empty. Gives whether it has a card."""
        if not self.z[pile] and (spent := self.m.refill[pile]) >= 0 and self.z[spent]:
            watched, self.watched = self.watched, False
            m, cards = self.m, self.z[spent]
            plain = not (m.hears_moves or self.marks or m.kept[spent] or m.kept[pile])
            if plain and len(cards) > 1 and max(cards) <= m.real:
                self._pour(spent, pile)  # who knew what is forgotten in the shuffle
            else:
                self.move_pile(spent, pile)
            self.shuffle(pile)
            self.watched = watched
            if watched:
                self.refilled(pile)
        return bool(self.z[pile])

    def draw(self, source: int, to: int, count: int) -> Sequence[int]:
        if count <= 0:
            return ()
        m, pile, cards = self.m, self.z[source], []
        special = self.watched or m.special[source][to]
        if count > m.real:
            count = m.real
        while count and (pile or self.stock(source)):
            card = pile[-1]
            if not (special or card in self.known_by or card > m.real):
                self.z[to].append(pile.pop())
                self.at[card] = to
            elif not (card := self._move_with_care(card, to, traced=True)):
                break
            cards.append(card)
            count -= 1
        return cards

    def deal(self, source: int, piles: Sequence[int], count: int) -> None:
        """In equal shares as far as the cards go; a count of -1 deals them all."""
        held = len(self.z[source])
        each = held // max(1, len(piles)) if count < 0 or count * len(piles) > held else count
        for pile in piles:
            self.draw(source, pile, each)
        for _ in range(1 if count < 0 else min(count - each, self.m.real)):
            for pile in piles:
                if count >= 0 or self.z[source]:
                    self.draw(source, pile, 1)

    def at_random(self, cards: Sequence[int], to: int, count: int) -> tuple[int, ...]:
        return self.move_all(self.sample(cards, count), to)

    def sample(self, cards: Sequence[int], count: int) -> list[int]:
        left = list(cards)
        drawn: list[int] = []
        while left and len(drawn) < count:
            drawn.append(left.pop(self.roll(len(left))))
        return drawn

    def swap(self, one: int, other: int) -> None:
        """Two piles."""
        if one != other and min(self.m.sees[one], self.m.sees[other]) >= 0:
            theirs = tuple(self.z[other])
            self.move_pile(one, other)
            for card in theirs:
                self._move_with_care(card, one, traced=True)

    def rotate(self, piles: Sequence[int]) -> None:
        """Each pile's cards go to the next."""
        for cards, to in zip([tuple(self.z[pile]) for pile in piles], (*piles[1:], *piles[:1]), strict=True):
            for card in cards:
                self._move_with_care(card, to, traced=True)

    def look(self, cards: Sequence[int], seats: int) -> None:
        for card in cards:
            if card and seats & ~self.m.sees[self.at[card]]:
                self.known_by[card] = self.known_by.get(card, 0) | seats
        if self.watched:
            self.looked(cards, seats)

    def become(self, card: int, design: Design, marker: int = 0) -> int:
        """A stand-in with that design takes the card's place, until the card leaves its zone."""
        if self.at[card] == self.at[0] or self.m.design_of[card] is design:
            return card
        printed, markers = self.under.get(card, (card, ()))
        if self.m.design_of[printed] is design and not marker:
            after = self.restore(card)
        else:
            after = next((spare for spare in self.m.spares[design] if spare not in self.under), 0)
            if not after:
                return card
            if marker and marker != card and marker <= self.m.real and self.m.sees[self.at[marker]] >= 0:
                markers += ((marker, self.at[marker]),)
                self.z[self.at[marker]].remove(marker)
                self.recount(self.at[marker])
                self.at[marker] = self.at[0]
            self.under.pop(card, None)
            self.under[after] = printed, markers
            self._replace(card, after)
        if self.watched:
            self.changed(card, after)
        return after

    def restore(self, stand_in: int) -> int:
        card, markers = self.under.pop(stand_in)
        self._replace(stand_in, card)
        for marker, pile in markers:
            self.z[pile].append(marker)
            self.at[marker] = pile
            self.recount(pile)
        return card

    def _replace(self, old: int, new: int) -> None:
        pile = self.at[old]
        self.z[pile][self.z[pile].index(old)] = new
        self.at[old], self.at[new] = self.at[0], pile
        self.recount(pile)
        self.renamed({old: new})
        if old in self.known_by:
            self.known_by[new] = self.known_by.pop(old)
        for mark in self._marks_of(old):
            self.marks[mark[0], new] = self.marks.pop(mark)

    def flip(self, card: int) -> int:
        others = [side for side in self.sides(card) if side is not self.m.design_of[card]]
        return self.become(card, others[0]) if others else card

    def sides(self, card: int) -> tuple[Design, ...]:
        front = self.m.design_of[self.under.get(card, (card,))[0]]
        return (front, front.back) if front.back else (front,) if card else ()

    def count(self, counter: Counter, owner: int, value: Any) -> None:
        """Sets a counter of the game, a seat or a card, with whatever follows from that."""
        m = self.m
        if counter.type == "number":
            value = max(counter.least, min(counter.most, value))
        if counter.per == "card":
            mark = m.first_count[counter], owner
            before = self.marks.pop(mark, 0)
            if value and owner:
                self.marks[mark] = value
        elif counter.per == "player" and owner == m.players:
            return
        else:
            before = self.c[m.first_count[counter] + owner]
            self.c[m.first_count[counter] + owner] = value
        if value != before:
            if (event := ("gains" if value > before else "loses", counter)) in m.hearings:
                on_card = counter.per == "card"
                seat = m.owner_of[self.at[owner]] if on_card else owner if counter.per == "player" else m.players
                self.pending.append((event, seat, owner if on_card else 0))
            if self.watched:
                self.counted(counter, owner, before, value)

    def wipe(self, counter: int, seat: int) -> None:
        """A counter of cards, from those of one seat or with -1 from all."""
        mine = [card for _, card in self.marks if seat in (-1, self.m.owner_of[self.at[card]])]
        for card in mine:
            self.marks.pop((counter, card), 0)

    def imagine(self, seat: int, rng: Random) -> dict[int, int]:
        """Deals anew the cards that `seat` doesn't know. Gives the card that took the place of each."""
        m, z, known_by, bit = self.m, self.z, self.known_by, 1 << seat
        pools: dict[object, list[int]] = {}
        unseen = [pile for pile in m.laid if not m.sees[pile] & bit and z[pile]]
        for pile in unseen:
            unknown = [card for card in z[pile] if card <= m.real and not known_by.get(card, 0) & bit]
            for back in m.backs_in[m.zone_of[pile]]:
                alike = (
                    [card for card in unknown if m.back_of[card] == back]
                    if len(m.backs_in[m.zone_of[pile]]) > 1
                    else unknown
                )
                pools.setdefault((m.pool_of[pile], back), []).extend(alike)
        swapped: dict[int, int] = {}
        for cards in pools.values():
            dealt = sorted(cards)  # the true order must leave no trace
            shuffle(dealt, rng.random)
            swapped.update(zip(cards, dealt, strict=True))
        for pile in unseen:
            z[pile] = [swapped.get(card, card) for card in z[pile]]
            for card in z[pile]:
                self.at[card] = pile
        self.known_by = {swapped.get(card, card): seats for card, seats in known_by.items()}
        self.marks = {(counter, swapped.get(card, card)): value for (counter, card), value in self.marks.items()}
        self.chance = rng.getrandbits(64)
        return swapped

    def spot(self, card: int) -> int:
        """Where a card that bears counters lies in its pile, from 1. Else 0: it is like its copies."""
        return any(marked == card for _, marked in self.marks) and self.z[self.at[card]].index(card) + 1

    def exchange(self, one: int, other: int) -> None:
        """Two cards."""
        here, there = self.at[one], self.at[other]
        if min(self.m.sees[here], self.m.sees[there]) >= 0 and here != there:
            self.move(one, there)
            self.move(other, here)
