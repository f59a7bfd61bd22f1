"""A game of Flinch as bots, the lab and a person see it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from random import Random
from typing import Self

from kitgen.games.flinch import jam, moves, narration
from kitgen.games.flinch.board import CALLING, NOBODY, run_of
from kitgen.games.flinch.turn import Turns
from kitgen.rules import OVER, Gauge, Gesture, Happening, Message, Pile, Words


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
        """Cards in sight get their designs first, so that which joker they show owes nothing to hidden cards."""
        copies = {card: iter(designs) for card, designs in self.tables.designs.items()}

        def keys(cards: Iterable[int]) -> list[str]:
            return [next(copies[card]).key for card in cards]

        runs = [
            Pile(Message.of("flinch.play-pile", number=awaited - 1), None, keys(run_of(pile, awaited - 1)), "all")
            for awaited, waiting in enumerate(self.waiting)
            for pile in waiting
        ]
        aside = keys(card for pile in self.aside for card in run_of(pile, self.tables.top))
        in_sight = [(keys(seat.stock[-1:]), [keys(cards) for cards in seat.reserve]) for seat in self.seats]
        piles = [
            Pile(Message.of("flinch.draw-pile"), None, keys(self.draw), "nobody"),
            *runs,
            Pile(Message.of("flinch.new-pile"), None, [], "all"),
            Pile(Message.of("flinch.set-aside"), None, aside, "all"),
        ]
        for at, (seat, (top, reserve)) in enumerate(zip(self.seats, in_sight, strict=True)):
            piles.append(Pile(Message.of("flinch.stock"), at, keys(seat.stock[:-1]) + top, "nobody"))
            piles += [
                Pile(Message.of("flinch.reserve", slot=slot), at, cards, "all") for slot, cards in enumerate(reserve, 1)
            ]
            piles.append(Pile(Message.of("flinch.hand"), at, keys(sorted(seat.hand)), "owner"))
        return piles

    def known(self, seat: int | None) -> Sequence[Sequence[str | None]]:
        known: list[Sequence[str | None]] = []
        for pile in self.piles():
            cards: Sequence[str | None] = pile.cards
            if pile.seen_by != "all":
                owner = None if pile.owner is None else self.seats[pile.owner]
                top = pile.cards[-1:] if owner and pile.seen_by == "nobody" else ()
                seen: Sequence[int] = ()
                if owner and pile.seen_by == "owner":
                    seen = sorted(owner.hand if pile.owner == seat else owner.shown)
                elif owner:
                    seen = owner.stock[:-1][: owner.seen_under]
                unseen = [None] * (len(cards) - len(seen) - len(top))
                cards = [*(self.tables.designs[card][0].key for card in seen), *unseen, *top]
            known.append(cards)
        return known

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

    def describe(self, move: int) -> Words:
        return narration.describe(self, move)

    def prompt(self) -> Words:
        if self.phase == CALLING:
            return Message.of("flinch.ask-call", seat=narration.player(self.player))
        plays = any(moves.parts_of(move)[0] < moves.LAY for move in self.legal())
        return Message.of("flinch.ask-one" if self.pledged else "flinch.ask-play" if plays else "flinch.ask-lay")

    def gesture(self, move: int) -> Gesture:
        kind, number, slot = moves.parts_of(move)
        if (card := narration.card_of(self, move)) is None:
            return Gesture(self.describe(move))
        tops = self.pile_tops()
        stock = len(tops) + 3 + self.player * (self.tables.slots + 2)  # as `piles` lays them out
        reserve, hand = stock + 1 + slot, stock + 1 + self.tables.slots
        source = stock if kind == moves.FROM_STOCK else reserve if kind == moves.FROM_RESERVE else hand
        shown = self.known(self.player)[source]
        key = shown[sorted(self.seats[self.player].hand).index(card) if source == hand else -1]
        if kind == moves.LAY:
            return Gesture(Message.of("flinch.verb-lay"), key, source, reserve)
        return Gesture(
            Message.of("flinch.verb-play"), key, source, 1 + (tops.index(number - 1) if number > 1 else len(tops))
        )

    def gauges(self) -> Sequence[Gauge]:
        wanted = Gauge(Message.of("flinch.playable"), None, ", ".join(map(str, moves.numbers_in(self.wanted))))
        locked = Message.of("flinch.reserve-locked")
        return [wanted, *(Gauge(locked, at, "") for at, seat in enumerate(self.seats) if not seat.offered)]

    @property
    def chronicle(self) -> list[Happening] | None:
        return self.told

    @chronicle.setter
    def chronicle(self, told: list[Happening] | None) -> None:
        self.told = told
        if told is not None and self.to_move != OVER and not self.turns and not self.pile_tops():
            told.extend(narration.opening(self))

    def _name(self, card: int) -> Words:
        return narration.name_of(self, card)
