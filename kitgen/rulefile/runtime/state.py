"""A game in progress, as the engine's protocols want it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Self

from kitgen.engine.state import ALL_LOST, OVER, Event, Gauge, Gesture, Happening, Pile
from kitgen.model import Message, Words
from kitgen.rulefile.limits import FULL_FUEL
from kitgen.rulefile.runtime.events import HEARING, NO
from kitgen.rulefile.runtime.machine import OFFER, ROUTINE, Block, Frame, Machine
from kitgen.rulefile.runtime.position import shuffle
from kitgen.rulefile.runtime.records import Recording

MAIN, ROUND, TURN = range(HEARING + 1, HEARING + 4)


class Playing(Recording):
    __slots__ = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.m, twin.z, twin.at, twin.c = self.m, list(map(list.copy, self.z)), self.at[:], self.c[:]
        twin.marks, twin.known_by, twin.under = self.marks.copy(), self.known_by.copy(), self.under.copy()
        twin.f, twin.stack, twin.pending = self.f[:], list(map(list.copy, self.stack)), self.pending[:]
        twin.site, twin.menu, twin.pick, twin.cancelled = self.site, self.menu, self.pick, self.cancelled
        twin.sealed, twin.sealing, twin.chance = self.sealed.copy(), self.sealing, self.chance
        twin.to_move, twin.player, twin.next, twin.way = self.to_move, self.player, self.next, self.way
        twin.out, twin.ring, twin.rivals, twin.won = self.out, self.ring, self.rivals, self.won
        twin.turns, twin.round, twin.fuel, twin.spent = self.turns, self.round, self.fuel, self.spent
        twin.honest, twin.imagined, twin.again, twin.standings = self.honest, self.imagined, self.again, {}
        twin.watched, twin._log, twin._chronicle, twin._run, twin.shuffled = False, None, None, None, None
        return twin

    def recall(self, log: list[Event] | None, chronicle: list[Happening] | None) -> None:
        """The opening is played again. The set-up itself is left out of the chronicle: the table shows it."""
        if not self.shuffled or (log is None and chronicle is None):
            return
        again = bare_table(self.m, self.honest)
        for pile, cards in self.shuffled[0]:
            again.z[pile] = cards[:]
        again.chance, again.log = self.shuffled[1], []
        block: Block | None = _started(again)
        while block:
            if again._chronicle is None and again.f[ROUTINE] == ROUND:
                again.chronicle = []
            block = block(again, again.f)
        if (again.z, again.c, again.turns) == (self.z, self.c, self.turns):
            if log is not None:
                log += again._log or ()
            if chronicle is not None:
                chronicle += again._chronicle or ()

    def resample(self, seat: int, rng: Random) -> Self:
        twin = self.copy()
        twin.imagined = True
        twin.renamed(twin.imagine(seat, rng))
        if twin.site:
            for other in sorted(twin.sealed.keys() - {seat}):
                moves = list(twin._options_for(other))
                twin.sealed[other] = rng.choice(moves) if moves else -1  # which is asked for again
            twin.menu = twin.site.options(twin, twin.f) or self.menu
        return twin

    def _options_for(self, seat: int) -> Mapping[int, Any]:
        """Of a choice that all make together."""
        assert self.site is not None
        frame = self.f[:]
        frame[self.site.chooser] = seat
        return self.site.options(self, frame) if self.sealing else {}

    def _laid(self, pile: int) -> list[int]:
        """With the cards that lie on others to mark them."""
        cards = self.z[pile]
        return [*cards, *(marker for card in cards if card in self.under for marker, _ in self.under[card][1])]

    def piles(self) -> Sequence[Pile]:
        m = self.m
        return [
            Pile(
                m.zone_of[pile].name,
                self._seat(m.owner_of[pile]),
                [self.printed(card) for card in self._laid(pile)],
                m.zone_of[pile].seen_by,
            )
            for pile in m.laid
        ]

    def glance(self) -> Sequence[Pile | tuple[int | None, Words]]:
        remarks = [
            (owner, Message.of("rulefile.gauge", name=name, value=value) if value != "" else name)
            for name, owner, value in self.gauges()
        ]
        return [*self.piles()[:-1], *remarks]  # the last is the box

    def known(self, seat: int | None) -> Sequence[Sequence[str | None]]:
        m, bit = self.m, 1 << (self.m.players if seat is None else seat)
        piles = []
        for pile in m.laid:
            sees = m.sees[pile]
            hand = not sees & bit and m.zone_of[pile].seen_by == "owner"
            if hand and m.pool_of.count(m.pool_of[pile]) == 1:
                sees = bit  # a player's own set, which mixes with no other hidden cards: all can tell what is left
            keys = [self.printed(one) if (sees | self.known_by.get(one, 0)) & bit else None for one in self._laid(pile)]
            if hand:
                keys.sort(key=lambda key: key or "")
            piles.append(keys)
        return piles

    def gauges(self) -> Sequence[Gauge]:
        m = self.m
        gauges = [Gauge(Message.of("rulefile.out"), seat, "") for seat in range(m.players) if self.out >> seat & 1]
        for counter in (counter for counter in m.counters if not counter.id.startswith("_")):
            if counter.per != "card":
                for seat in range(m.players) if counter.per == "player" else (None,):
                    value = self.value_name(counter.type, m.read[counter](self, seat or 0))
                    gauges.append(Gauge(counter.name, seat, value))
        for pile in (pile for pile in m.laid if m.sees[pile] >> m.players):
            for card in self.z[pile] if self.marks or self.under else ():
                if marks := self._marks_on(card):
                    name = m.design_of[self.under.get(card, (card,))[0]].name
                    gauges.append(Gauge(name, self._seat(m.owner_of[pile]), Message.of("rulefile.list", items=marks)))
        return gauges

    def _marks_on(self, card: int) -> list[Words]:
        m = self.m
        marks: list[Words] = [m.design_of[card].name] if card in self.under else []
        for counter in m.counters:
            if counter.per == "card" and (value := self.marks.get((m.first_count[counter], card))):
                marks.append(
                    Message.of("rulefile.gauge", name=counter.name, value=self.value_name(counter.type, value))
                )
        return marks

    def prompt(self) -> Words:
        return self.site.prompt() if self.site else ""

    def waiver(self) -> int | None:
        return NO if self.site and self.site.reaction else None

    def gesture(self, move: int) -> Gesture:
        m, offer, pick = self.m, self.m.offers[move & OFFER], self.menu[move]
        target = m.laid.index(pile) if offer.target and (pile := offer.target(self, self.f)) in m.laid else None
        if offer.picks == "card":
            power, card = divmod(pick, len(self.at))
            source = m.laid.index(self.at[card]) if self.at[card] in m.laid else None
            verb = self.describe(move) if power else offer.label()
            return Gesture(verb, self.printed(card), source, target)
        if offer.picks == "pile":
            return Gesture(offer.label(), None, m.laid.index(pick), target, self._seat(m.owner_of[pick]))
        return Gesture(offer.label(), seat=pick) if offer.picks == "player" else Gesture(self.describe(move))

    def describe(self, move: int) -> Words:
        m, offer, pick = self.m, self.m.offers[move & OFFER], self.menu[move]
        what: object
        if offer.picks in ("nothing", "no"):
            return offer.label()
        if offer.picks == "card":
            power, card = divmod(pick, len(self.at))
            what = self.power_name(card, power) if power else m.design_of[card].name
            asides = self._marks_on(card)[card in self.under :]
            asides += [m.design_of[self.under[card][0]].name] if card in self.under else []
            if m.owner_of[self.at[card]] not in (self.to_move, m.players):
                asides.append(self.pile_name(self.at[card]))
            what = Message.of("rulefile.aside", what=what, asides=asides) if asides else what
        elif offer.picks == "pile":
            what = Message.of("rulefile.blind", pile=self.pile_name(pick, self.to_move))
        else:
            what = pick.name if offer.picks == "side" else self.value_name(offer.picks, pick)
        return Message.of("rulefile.move", verb=offer.label(), what=what)

    def why_stuck(self) -> Words:
        if self.to_move != OVER or not self.refuel():
            return self.m.stuck
        return ALL_LOST if self.m.as_one else Message.of("rulefile.stalemate")

    def levers(self) -> Mapping[str, str]:
        return self.m.levers


class Scoring(Playing):
    __slots__ = ()

    def scores(self) -> Sequence[float]:
        """Until the end, hidden cards count for nothing."""
        m, seen = self.m, self
        if len(self.standings) == m.players:
            return [standing[0] for standing in self.standings.values()]
        if m.secret_score and self.to_move != OVER:
            seen = self.copy()
            seen.z = [cards if m.sees[pile] >> m.players else [] for pile, cards in enumerate(seen.z)]
        return [m.scores[0](seen, seat) for seat in range(m.players)]


def _never(state: object, frame: Frame) -> None: ...


def bare_table(m: Machine, honest: int) -> Playing:
    """Every card where it starts, in the order of the data. No step has been taken."""
    s = object.__new__(Scoring if m.scores else Playing)
    s.m, s.z, s.honest, s.imagined = m, list(map(list, m.start)), honest, False
    s.at, s.c = list(m.start_of), [0] * m.slots
    s.recount_all()
    s.marks, s.known_by, s.under, s.pending, s.sealed, s.sealing = {}, {}, {}, [], {}, None
    s.f, s.stack, s.site, s.menu, s.pick, s.cancelled = [], [], None, {}, 0, False
    s.to_move = s.player = s.next = s.turns = s.round = s.spent = s.chance = 0
    s.won, s.fuel, s.again, s.standings = (), FULL_FUEL, False, {}
    s.watched, s._log, s._chronicle, s._run, s.shuffled = False, None, None, None, None
    s.seat_players(0, 1)
    return s


def deal(m: Machine, honest: int, rng: Random) -> Playing:
    """Seat 0 is whoever goes first."""
    s, piles = bare_table(m, honest), []
    for pile in m.laid:
        if not m.sees[pile] and s.z[pile]:
            shuffle(s.z[pile], rng.random)
            piles.append((pile, s.z[pile][:]))
    s.chance = rng.getrandbits(64)
    s.shuffled = piles, s.chance
    s.run(_started(s))
    return s


def _started(s: Playing) -> Block:
    start: Block = s.call(MAIN, _never, s.m.players)
    s.stack.clear()
    return start
