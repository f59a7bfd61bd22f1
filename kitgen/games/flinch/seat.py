"""One player's cards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

EMPTY: Final = -1


class Seat:
    """The top of every pile is its last card."""

    __slots__ = ("hand", "held", "offered", "reserve", "seen_under", "shown", "stock", "tops")

    def __init__(self, stock: list[int], hand: list[int], reserve: list[tuple[int, ...]]) -> None:
        self.stock = stock
        self.seen_under = 0  # cards at the bottom of the stock that all saw go there
        self.shown: tuple[int, ...] = ()  # hand cards that all have seen
        self.hand = hand
        self.held = _mask(hand)
        self.reserve = reserve
        self.tops = [pile[-1] if pile else EMPTY for pile in reserve]
        self.offered = _mask(self.tops)  # the reserve's top cards; none while it is locked

    def copy(self) -> Seat:
        twin = Seat(self.stock[:], [], [])  # the masks are quicker to copy than to work out
        twin.seen_under, twin.hand, twin.held, twin.shown = self.seen_under, self.hand[:], self.held, self.shown
        twin.reserve, twin.tops, twin.offered = self.reserve[:], self.tops[:], self.offered
        return twin

    def hold(self, hand: list[int]) -> None:
        self.hand, self.held = hand, _mask(hand)

    def take_from_hand(self, card: int) -> None:
        hand = self.hand
        hand.remove(card)
        if card not in hand:
            self.held ^= 1 << card
        if card in self.shown:
            at = self.shown.index(card)
            self.shown = self.shown[:at] + self.shown[at + 1 :]

    def take_back(self, card: int) -> None:
        self.hold([*self.hand, card])
        self.shown += (card,)

    def lay(self, card: int, slot: int) -> None:
        self.reserve[slot] += (card,)
        self.tops[slot] = card
        self.offered = _mask(self.tops)

    def take_from_reserve(self, slot: int) -> int:
        card = self.tops[slot]
        pile = self.reserve[slot] = self.reserve[slot][:-1]
        self.tops[slot] = pile[-1] if pile else EMPTY
        self.offered = _mask(self.tops)
        return card

    def put_under_stock(self, card: int) -> None:
        self.seen_under = min(self.seen_under, len(self.stock)) + 1
        self.stock.insert(0, card)

    def unseen_hand(self) -> list[int]:
        cards = self.hand[:]
        for card in self.shown:
            cards.remove(card)
        return cards


def _mask(cards: Sequence[int]) -> int:
    if EMPTY in cards:
        return 0
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask
