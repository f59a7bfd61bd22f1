"""Paying in named cards, as `needs: {archer: 2, monk: 1}` asks. A pile's cards are counted into one integer."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from kitgen.rulefile.components import Design, Word

if TYPE_CHECKING:
    from kitgen.rulefile.runtime.state import Playing

_MOST_KEPT = 5000


class Lacking(dict[int, int]):
    """How many cards are missing for one card's needs, by the counts that bear on them."""

    def __init__(self, needs: Needs, wanted: Mapping[Word, int]) -> None:
        self.wanted = [(needs.kinds[word], number, needs.wilds_for(word)) for word, number in wanted.items()]
        self.width = needs.width
        self.payments: dict[int, list[tuple[int, int, bool]]] = {}
        self.kinds = sorted({kind for own, _, wilds in self.wanted for kind in (own, *wilds)})
        self.mask = sum(((1 << self.width) - 1) << kind * self.width for kind in self.kinds)

    def shares(self, counts: int) -> tuple[list[tuple[int, int, bool]], int]:
        """How many of each kind to pay, and whether as wild cards; and how many are missing.

        Wild cards make up only what the named ones can't: keeping one is never worse.
        """
        held, shares, short = {}, [], []
        for kind in self.kinds:
            held[kind] = counts >> kind * self.width & (1 << self.width) - 1
        for own, number, wilds in self.wanted:
            if paid := number if number < held[own] else held[own]:
                shares.append((own, paid, False))
                held[own] -= paid
            if paid < number:
                short.append((len(wilds), number - paid, wilds))
        missing = 0
        for _, number, wilds in sorted(short):
            for wild in wilds:
                if paid := number if number < held[wild] else held[wild]:
                    shares.append((wild, paid, True))
                    held[wild] -= paid
                    number -= paid
            missing += number
        return shares, missing if self.wanted else 1  # a card that asks for nothing is no bargain, but a blank

    def paying(self, counts: int) -> list[tuple[int, int, bool]]:
        return self.payments.get(counts) or self.shares(counts)[0]

    def __missing__(self, counts: int) -> int:
        if len(self) > _MOST_KEPT:
            self.clear()
            self.payments.clear()
        shares, missing = self.shares(counts)
        self[counts] = missing
        if not missing:
            self.payments[counts] = shares
        return missing


class Needs:
    def __init__(
        self,
        design_of: Sequence[Design],
        wanted: Mapping[Design, Mapping[Word, int]],
        wilds: Mapping[Design, frozenset[Design]],
    ) -> None:
        """`wilds` gives what each wild design stands for."""
        words = dict.fromkeys(word for needs in wanted.values() for word in needs)
        self.kinds: dict[Word | Design, int] = {word: kind for kind, word in enumerate(words)}
        self.wilds, self.width = wilds, len(design_of).bit_length()
        kind_of = {design: self.kinds[word] for word in reversed(words) for design in word.designs}
        for wild in wilds:
            self.kinds[wild] = kind_of.setdefault(wild, len(self.kinds))
        self.kind = [kind_of.get(design, -1) for design in design_of]
        self.unit = [1 << kind * self.width if kind >= 0 else 0 for kind in self.kind]
        by_design = {design: Lacking(self, wanted.get(design, {})) for design in set(design_of)}
        self.lacking = [by_design[design] for design in design_of]
        self.conditions: list[tuple[Callable[..., Any], int]] = []  # wild cards that count only while one holds

    def wilds_for(self, word: Word) -> list[int]:
        stand_ins = (self.kinds[wild] for wild, designs in self.wilds.items() if not designs.isdisjoint(word.designs))
        return [kind for kind in stand_ins if kind != self.kinds[word]]

    def counts(self, s: Playing, pile: int, seat: int) -> int:
        counts = 0
        for card in s.z[pile]:
            counts += self.unit[card]
        for holds, card in self.conditions:
            if not holds(s, seat, card):
                counts &= ~(self.unit[card] * ((1 << self.width) - 1))
        return counts

    def pay(self, s: Playing, card: int, pile: int, to: int, seat: int) -> None:
        lacking, kinds = self.lacking[card], self.kind
        # A changed card goes first, so that its marker comes back.
        cards = sorted(s.z[pile], key=s.m.real.__ge__) if s.under else s.z[pile][:]
        for kind, number, wild in lacking.paying(self.counts(s, pile, seat) & lacking.mask):
            for one in cards:
                if kinds[one] == kind and number and s.at[one] == pile:
                    number -= 1
                    if s.watched:
                        s.note("used", seat, one)
                        if wild:
                            s.note("activated", seat, one)
                    s.move(one, to)
