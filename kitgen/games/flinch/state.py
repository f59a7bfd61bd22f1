"""A game of Flinch as bots, the lab and a person see it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from random import Random
from typing import Literal, Self

from kitgen.games.flinch import jam, moves
from kitgen.games.flinch.board import CALLING, NOBODY, run_of
from kitgen.games.flinch.data import JOKER
from kitgen.games.flinch.seat import EMPTY
from kitgen.games.flinch.turn import Turns
from kitgen.rules import Message, Pile, Words

_PLAIN_MOVES = {
    moves.END: "flinch.end",
    moves.STOP: "flinch.stop",
    moves.PASS: "flinch.pass",
    moves.CALL_ORDER: "flinch.call-order",
    moves.CALL_HIDDEN: "flinch.call-hidden",
}


class Flinch(Turns):
    __slots__ = ()

    def winners(self) -> Sequence[int]:
        return () if self.winner == NOBODY else (self.winner,)

    def scores(self) -> Sequence[float]:
        return [self.tables.stock_size - len(seat.stock) for seat in self.seats]

    def why_stuck(self) -> Words:
        return jam.diagnosis(self)

    def levers(self) -> Mapping[str, str]:
        by_stock = dict.fromkeys(("length", "seats", "lead"), "stock_size")
        return by_stock | {"luck": "hand_size", "choice": "hand_size", "jam": "reserve_slots", "drawn": "count"}

    def resample(self, seat: int, rng: Random) -> Self:
        """What all have once seen stays: covered reserve cards, a shown hand, cards put under a stock."""
        twin = self.copy()
        others = [other for at, other in enumerate(twin.seats) if at != seat]
        unseen = twin.draw
        for each in twin.seats:
            unseen += each.stock[each.seen_under : -1]
        for other in others:
            unseen += other.unseen_hand()
        unseen.sort()  # or the true order would leak into the result
        rng.shuffle(unseen)
        cards = iter(unseen)
        for each in twin.seats:
            each.stock[each.seen_under : -1] = islice(cards, max(0, len(each.stock) - each.seen_under - 1))
        for other in others:
            other.hold([*other.shown, *islice(cards, len(other.hand) - len(other.shown))])
        twin.draw = list(cards)
        twin.luck = rng.getrandbits(64)
        return twin

    def piles(self) -> Sequence[Pile]:
        copies = {card: iter(designs) for card, designs in self.tables.designs.items()}
        piles = []

        def add(
            name: str,
            owner: int | None,
            cards: Iterable[int],
            seen_by: Literal["all", "owner", "nobody"],
            **values: int,
        ) -> None:
            keys = [next(copies[card]).key for card in cards]
            piles.append(Pile(Message.of(f"flinch.{name}", **values), owner, keys, seen_by))

        # Piles in sight come first, so that which joker they show owes nothing to hidden cards.
        for awaited, waiting in enumerate(self.waiting):
            for pile in waiting:
                add("play-pile", None, run_of(pile, awaited - 1), "all", number=awaited - 1)
        add("set-aside", None, (card for pile in self.aside for card in run_of(pile, self.tables.top)), "all")
        for at, seat in enumerate(self.seats):
            add("stock-top", at, seat.stock[-1:], "all")
            for slot, cards in enumerate(seat.reserve, 1):
                add("reserve", at, cards, "all", slot=slot)
        for at, seat in enumerate(self.seats):
            add("hand", at, sorted(seat.hand), "owner")
            add("stock", at, seat.stock[:-1], "nobody")
        add("draw-pile", None, self.draw, "nobody")
        return piles

    def glance(self) -> Sequence[Pile | tuple[int | None, Words]]:
        def keys(cards: Iterable[int]) -> list[str]:
            return [self.tables.designs[card][0].key for card in cards]

        tops = list(self.pile_tops())
        shown: list[Pile | tuple[int | None, Words]] = [
            (None, Message.of("flinch.play-tops", tops=tops)) if tops else (None, Message.of("flinch.no-piles")),
            (None, Message.of("flinch.wanted", numbers=moves.numbers_in(self.wanted))),
            Pile(Message.of("flinch.draw-pile"), None, keys(self.draw), "nobody"),
        ]
        for at, seat in enumerate(self.seats):
            if seat.stock:
                shown.append(
                    (at, Message.of("flinch.stock-left", card=self._name(seat.stock[-1]), count=len(seat.stock)))
                )
            reserve = [Message.of("flinch.slot", cards=list(map(self._name, cards)) or " ") for cards in seat.reserve]
            shown.append((at, Message.of("flinch.reserves" if seat.offered else "flinch.locked", slots=reserve)))
            if seat.shown:
                shown.append((at, Message.of("flinch.shown", cards=[self._name(card) for card in sorted(seat.shown)])))
            shown.append(Pile(Message.of("flinch.hand"), at, keys(sorted(seat.hand)), "owner"))
        return shown

    def waiver(self) -> int | None:
        return moves.PASS if self.phase == CALLING else None

    def announce(self, move: int) -> Words:
        """Every move is made in the open."""
        return self.describe(move)

    def describe(self, move: int) -> Words:
        kind, number, slot = moves.parts_of(move)
        if kind in _PLAIN_MOVES:
            return Message.of(_PLAIN_MOVES[kind])
        seat = self.seats[self.player]
        if kind == moves.LAY:
            if seat.tops[slot] == EMPTY:
                return Message.of("flinch.fill", card=self._name(number), slot=slot + 1)
            return Message.of("flinch.cover", card=self._name(number), slot=slot + 1, under=self._name(seat.tops[slot]))
        if kind == moves.FROM_STOCK:
            card, source = seat.stock[-1], Message.of("flinch.from-stock")
        elif kind == moves.FROM_RESERVE:
            card, source = seat.tops[slot], Message.of("flinch.from-reserve", slot=slot + 1)
        else:
            card, source = number if kind == moves.FROM_HAND else JOKER, Message.of("flinch.from-hand")
        key = "flinch.play-joker" if card == JOKER else "flinch.play"
        return Message.of(key, card=self._name(card), number=number, source=source)

    def _name(self, card: int) -> Words:
        return self.tables.designs[JOKER][0].name if card == JOKER else str(card)
