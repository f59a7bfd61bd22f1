"""What happened, as events for the lab and as words for people. Both come from the moves, so no game needs code."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from kitgen.engine.state import Carried, Event, Happening
from kitgen.model import Message, Words
from kitgen.rulefile.components import Counter, Design
from kitgen.rulefile.runtime.flow import Flow
from kitgen.rulefile.runtime.machine import OFFER, THIS


def seat_name(seat: int) -> Message:
    return Message.of("play.seat", number=seat + 1)


class Recording(Flow):
    __slots__ = ("_chronicle", "_log", "_run", "shuffled")

    _log: list[Event] | None
    _chronicle: list[Happening] | None
    _run: tuple[object, list[Words]] | None  # cards that went the same way one after another, to be told as one
    shuffled: tuple[list[tuple[int, list[int]]], int] | None  # the face-down piles and the chance, before the set-up

    def recall(self, log: list[Event] | None, chronicle: list[Happening] | None) -> None:
        """A hook: adds what happened before the first decision, when nobody could yet be watching."""

    @property
    def log(self) -> list[Event] | None:
        return self._log

    @log.setter
    def log(self, events: list[Event] | None) -> None:
        self._log = events
        self.watched = events is not None or self._chronicle is not None
        self.recall(events, None)

    @property
    def chronicle(self) -> list[Happening] | None:
        return self._chronicle

    @chronicle.setter
    def chronicle(self, happenings: list[Happening] | None) -> None:
        self._chronicle, self._run = happenings, None
        self.watched = happenings is not None or self._log is not None
        self.recall(None, happenings)

    def printed(self, card: int) -> str:
        """The key of the card itself, whatever it has become."""
        return self.m.design_of[self.under.get(card, (card,))[0]].key

    def note(self, kind: Any, seat: int, card: int = 0, subject: str = "") -> None:
        if self._log is not None:
            self._log.append(Event(kind, self.turns, self._seat(seat), subject or self.printed(card)))

    def note_all(self, kind: str, seat: int, cards: Sequence[int]) -> None:
        for card in cards:
            self.note(kind, seat, card)

    def tell(self, seat: int, key: str, **values: object) -> None:
        self._secretly(seat, Message(f"rulefile.{key}", values), None, 0)

    def _secretly(self, seat: int, words: Words | None, secret: Words | None, knowers: int) -> None:
        if self._chronicle is not None:
            seats = frozenset(seat for seat in range(self.m.players) if knowers >> seat & 1)
            self._chronicle.append(Happening(self._seat(seat), words, secret if seats else None, seats))
            self._run = None

    def _seat(self, seat: int) -> int | None:
        return seat if seat < self.m.players else None

    def pile_name(self, pile: int, of: int = -1) -> Words:
        """With its owner, unless that is the seat `of`."""
        zone, owner = self.m.zone_of[pile], self.m.owner_of[pile]
        if owner in (of, self.m.players):
            return zone.name
        return Message.of("rulefile.theirs", who=seat_name(owner), thing=zone.name)

    def value_name(self, kind: str, value: Any) -> Words | int:
        if kind == "player":
            return seat_name(value) if value < self.m.players else Message.of("rulefile.nobody")
        if kind == "word":
            return self.m.words[int(value)].name
        whole = int(value)
        return whole if value == whole else f"{value:g}"

    def moved(self, card: int, source: int, to: int, knowers: int) -> None:
        m = self.m
        giver, taker = m.owner_of[source], m.owner_of[to]
        if m.zone_of[source] in m.displays:
            self.note("removed", m.players, card)
        if m.zone_of[to] in m.displays:
            self.note("shown", m.players, card)
        elif taker < m.players and (giver == m.players or (not m.sees[source] and m.sees[to])):
            self.note("drawn", taker, card)
        if self._chronicle is None:
            return
        way, names = (source, to, knowers, len(self._chronicle)), [m.design_of[card].name]
        ends = [m.laid.index(pile) if m.sees[pile] >> m.players > 0 else None for pile in (source, to)]
        carried = (Carried(self.printed(card), *ends),) * (ends != [None, None])
        if self._run and self._run[0] == way:
            names = [*self._run[1], *names]  # type: ignore[list-item]
            carried = (*self._chronicle.pop().carried, *carried)
        seat = giver if taker == m.players else taker
        key = "rulefile.laid" if seat == giver else "rulefile.took"
        piles = {"source": self.pile_name(source, seat), "to": self.pile_name(to, seat)}
        seen = Message.of(key, cards=names, **piles)
        if knowers >> m.players & 1:
            self._secretly(seat, seen, None, 0)
        else:
            self._secretly(
                seat, Message.of(key, cards=Message.of("play.cards", count=len(names)), **piles), seen, knowers
            )
        self._chronicle[-1] = self._chronicle[-1]._replace(carried=carried)
        self._run = (source, to, knowers, len(self._chronicle)), list(names)

    def counted(self, counter: Counter, owner: int, before: Any, after: Any) -> None:
        if self._chronicle is None or counter.id.startswith("_") or (counter in self.m.pacing and not self.f[THIS]):
            return
        seat, name = owner if counter.per == "player" else self.m.players, counter.name
        if counter.per == "card":
            seat = self.m.owner_of[self.at[owner]]
            if self.m.sees[self.at[owner]] >> self.m.players == 0:
                return
            self.tell(seat, "marked", card=self.m.design_of[owner].name, counter=name, after=after)
        elif counter.flag:
            self.tell(seat, "switched-on" if after else "switched-off", counter=name)
        elif counter.type == "number":
            now = self.m.read[counter](self, owner)
            self.tell(seat, "counted", counter=name, before=now - after + before, after=now)
        else:
            self.tell(seat, "set", counter=name, after=self.value_name(counter.type, after))

    def refilled(self, pile: int) -> None:
        self.note("reshuffle", self.m.players)
        self.tell(self.m.owner_of[pile], "refilled", pile=self.m.zone_of[pile].name)

    def looked(self, cards: Sequence[int], seats: int) -> None:
        m = self.m
        if self._chronicle is None or not (cards := [card for card in cards if card]):
            return
        names, pile = [m.design_of[card].name for card in cards[:20]], self.at[cards[0]]
        names += ["…"] * (len(cards) > 20)  # type: ignore[list-item]
        if seats >> m.players & 1:
            self.tell(m.owner_of[pile], "showed", pile=m.zone_of[pile].name, cards=names)
            return
        for seat in (seat for seat in range(m.players) if seats >> seat & 1):
            where = self.pile_name(pile, seat)
            words = Message.of("rulefile.looked", pile=where, cards=Message.of("play.cards", count=len(cards)))
            self._secretly(seat, words, Message.of("rulefile.looked", pile=where, cards=names), 1 << seat)

    def changed(self, before: int, after: int) -> None:
        m = self.m
        if m.sees[self.at[after]] >> m.players:
            self.tell(m.owner_of[self.at[after]], "became", card=m.design_of[before].name, now=m.design_of[after].name)

    def played(self, seat: int, card: int, power: int = 0) -> None:
        self.note("used", seat, card)
        if power:
            self.note("activated", seat, card)
            self.note("ability", seat, subject=str(power))
            if self._chronicle is not None:
                self.tell(seat, "used", what=self.power_name(card, power))

    def abilities(self) -> dict[str, tuple[str, Words | int]]:
        """For the lab. An ability with no name has its number on the card, or 0 if it is alone there."""
        cards = [power.design.key if power.design and power.design.copies else "" for power in self.m.powers]
        return {
            str(at): (card, power.name or (cards[: at + 1].count(card) if cards.count(card) > 1 else 0))
            for at, (card, power) in enumerate(zip(cards, self.m.powers, strict=True))
            if card
        }

    def dropped_out(self, seats: Sequence[int]) -> None:
        for seat in seats:
            self.tell(seat, "knocked-out")

    def cancelling(self, seat: int) -> None:
        self.tell(seat, "cancelled")

    def took_side(self, seat: int, side: Design) -> None:
        self.note("chose", seat, subject=str(side.fields.get("side") or side.name))
        self.tell(seat, "chose", what=side.name)

    def drew_lot(self, seat: int, kind: str, value: int) -> None:
        if kind != "card":
            self.tell(seat, "drew-lot", what=self.value_name(kind, value))

    def power_name(self, card: int, power: int) -> Words:
        design, (_, name, owner, _, _) = self.m.design_of[card], self.m.powers[power]
        said: Words = design.name
        if owner is not None and owner is not design:
            said = Message.of("rulefile.standing-for", card=said, other=owner.name)
        return Message.of("rulefile.its-power", card=said, power=name) if name else said

    def chose(self, move: int) -> None:
        """Cards are told as they move. Saying no is never told: it would show that there was a choice."""
        self._run = None
        if self._chronicle is None:
            return
        offer, seat = self.m.offers[move & OFFER], self.to_move
        if self.sealing:
            self.tell(seat, "sealed")
        elif offer.picks in ("player", "word", "number"):
            self.tell(seat, "chose", what=self.value_name(offer.picks, self.pick))
        elif offer.picks == "nothing":
            self._secretly(seat, offer.label(), None, 0)
        elif offer.picks == "card" and not offer.target and self._in_sight(self.pick):
            self.tell(seat, "chose", what=self.m.design_of[self.pick].name)

    def _in_sight(self, card: int) -> bool:
        return card < len(self.at) and self.m.sees[self.at[card]] >> self.m.players > 0
