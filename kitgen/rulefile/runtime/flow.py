"""Running compiled rules from one decision to the next. What is pending is a stack of frames."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from kitgen.engine.match import MOST_ROUNDS
from kitgen.engine.state import OVER
from kitgen.model import Message
from kitgen.rulefile.components import Number
from kitgen.rulefile.limits import FULL_FUEL, MOST_CALLS, MOST_LOOPS, MOST_LOOPS_A_GAME
from kitgen.rulefile.runtime.events import release
from kitgen.rulefile.runtime.machine import BACK, IT, LIKE, OFFER, ROUTINE, Block, Fault, Frame, Menu, Site
from kitgen.rulefile.runtime.position import Position


class Flow(Position):
    __slots__ = (
        "again", "cancelled", "f", "fuel", "honest", "imagined", "menu", "next", "out", "pick", "player", "ring",
        "rivals", "round", "sealed", "sealing", "site", "spent", "stack", "standings", "to_move", "turns", "way",
        "won",
    )  # fmt: skip

    f: Frame
    stack: list[Frame]  # the frames under it
    site: Site | None  # what is being asked
    menu: Menu
    pick: Any  # of the move that was just made
    sealed: dict[int, int]  # by seat, a move that is made and not yet carried out
    sealing: Block | None  # while such a move is being asked for: how to go on
    cancelled: bool  # the event that was just heard
    to_move: int
    player: int  # whose turn it is, or was last
    next: int
    again: bool  # the next turn is an extra one
    way: int  # 1: to the left
    out: int  # a bit for each seat
    ring: Sequence[tuple[int, ...]]  # by seat: those who are still in, from that one on
    rivals: Sequence[tuple[int, ...]]  # the same without that one
    turns: int
    round: int
    won: tuple[int, ...]
    standings: Mapping[int, Sequence[Number]]  # by seat, where the scores ended the game
    fuel: int  # loops left in this turn
    spent: int
    honest: int  # a bit for each seat that needn't be asked when it has no choice
    imagined: bool

    def chose(self, move: int) -> None:
        """A hook for whoever keeps a record."""

    def run(self, block: Block | None) -> None:
        try:
            while block:
                block = block(self, self.f)
        except Fault as fault:
            self._stopped(fault)

    def _stopped(self, fault: Fault) -> None:
        if not self.imagined:  # a deal that a bot made up may be one that the rules can never reach
            raise fault
        self.finish(())

    def legal(self) -> Sequence[int]:
        return [*self.menu]

    def apply(self, move: int) -> None:
        self.pick = self.menu[move]
        if self.watched:
            self.chose(move)
        block: Block | None = self.m.then[move & OFFER]
        if self.sealing:
            self.sealed[self.to_move], block, self.sealing = move, self.sealing, None
        try:  # as `run` does, which would be a further call for every move
            while block:
                block = block(self, self.f)
        except Fault as fault:
            self._stopped(fault)

    def ask(self, site: Site, menu: Menu, seat: int, forced: bool = False) -> Block | None:
        """`forced`: every option will be taken in the end, so their order is no choice."""
        if len(menu) == 1 and self.honest >> seat & 1 and not (self.sealed or self.watched):  # the commonest
            ((move, self.pick),) = menu.items()
            return self.m.then[move & OFFER]
        if not menu or seat == self.m.players:
            return site.otherwise
        move = self.sealed.pop(seat, -1) if self.sealed else -1
        if move not in menu:
            if (len(menu) > 1 or (site.private and not self.honest >> seat & 1)) and not forced:
                self.site, self.menu, self.to_move = site, menu, seat
                return None
            move = next(iter(menu))
        self.pick = menu[move]
        if self.watched:
            self.site, self.menu, self.to_move = site, menu, seat
            self.chose(move)
        return self.m.then[move & OFFER]

    def seal(self, site: Site, seat: int, then: Block) -> Block | None:
        """Asks now for the move that `ask` will carry out once everyone has chosen."""
        menu = site.options(self, self.f)
        if len(menu) > 1 or (menu and not self.honest >> seat & 1):
            self.site, self.menu, self.to_move, self.sealing = site, menu, seat, then
            return None
        if menu:
            self.sealed[seat] = next(iter(menu))
        return then

    def call(
        self, routine: int, back: Block, me: int, this: int = 0, it: int = 0, like: int = 0, who: int = 0
    ) -> Block:
        start, padding, _ = self.m.routines[routine]
        self.stack.append(self.f)
        self.f = [back, routine, me, this, it, like, who, False, *padding]
        return start

    def use(self, power: int, back: Block, me: int, this: int, it: int = 0, like: int = 0, who: int = 0) -> Block:
        routine = self.m.powers[power].routine
        self.fuel -= 1
        if len(self.stack) > MOST_CALLS or self.fuel < -MOST_LOOPS:
            self.fail(routine, "rulefile.endless-chain")
        return self.call(routine, back, me, this, it, like, who)

    def back(self) -> Block:
        block: Block = self.f[BACK]
        self.f = self.stack.pop()
        return block

    def renamed(self, swapped: Mapping[int, int]) -> None:
        for frame in filter(None, (self.f, *self.stack)):  # a staged position has none yet
            it, like = frame[IT], frame[LIKE]
            for slot in self.m.routines[frame[ROUTINE]].card_slots:
                held = frame[slot]
                frame[slot] = swapped.get(held, held) if type(held) is int else tuple(map(swapped.get, held, held))
            if frame[IT] == it:
                frame[LIKE] = like  # any copy of a design stands for it, wherever that copy lies
        self.pending = [(event, at, swapped.get(card, card)) for event, at, card in self.pending]

    def within(self, routine: int) -> bool:
        return any(frame[ROUTINE] == routine for frame in (self.f, *self.stack))

    def unwind(self, routine: int) -> bool:
        """Drops what is going on inside that routine. False where it isn't running."""
        if not self.within(routine):
            return False
        while self.f[ROUTINE] != routine:
            release(self, self.f)
            self.f = self.stack.pop()
        self.sealed.clear()
        return True

    def fail(self, place: int, key: str) -> NoReturn:
        raise Fault(self.m.places[place], Message.of(key, most=MOST_LOOPS), self.m, self.honest)

    def refuel(self) -> bool:
        """At the start of a turn or a round. False once the game has gone on for too long."""
        spent = self.spent = self.spent + FULL_FUEL - self.fuel
        self.fuel = FULL_FUEL
        return self.turns < MOST_ROUNDS * self.m.players > self.round and spent < MOST_LOOPS_A_GAME

    def seat_players(self, out: int, way: int) -> None:
        m, self.out, self.way = self.m, out, way
        if (out, way) not in m.orders:
            seats = range(m.players)
            orders = ([(first + way * step) % m.players for step in seats] for first in seats)
            ring = [tuple(seat for seat in order if not out >> seat & 1) for order in orders]
            ring.append(ring[0])
            m.orders[out, way] = ring, [tuple(seat for seat in its if seat != at) for at, its in enumerate(ring)]
        self.ring, self.rivals = m.orders[out, way]

    def neighbour(self, seat: int, step: int) -> int:
        """The next in the order of play, or with -1 the one before."""
        others = self.rivals[seat]
        return others[0 if step > 0 else -1] if others and seat < self.m.players else seat

    def give_turn(self, seat: int) -> None:
        if seat < self.m.players:
            self.next, self.again = seat, seat == self.player and bool(self.turns or self.stack[1:])

    def dropped_out(self, seats: Sequence[int]) -> None:
        """A hook, like `chose`."""

    def knock_out(self, seats: Sequence[int]) -> bool:
        """Gives whether that ends the game."""
        seats = [seat for seat in seats if seat < self.m.players and not self.out >> seat & 1]
        self.seat_players(self.out | sum(1 << seat for seat in {*seats}), self.way)
        if self.watched:
            self.dropped_out(seats)
        return len(self.ring[0]) <= (self.m.last_one_wins and self.m.players > 1)

    def best(self) -> tuple[int, ...]:
        """Of those who are still in."""
        standings = {seat: [score(self, seat) for score in self.m.scores] for seat in sorted(self.ring[0])}
        self.standings = standings
        top = max(standings.values(), default=None)
        return tuple(seat for seat, standing in standings.items() if standing == top)

    def finish(self, winners: Sequence[int], in_turn: bool = False) -> None:
        self.won = tuple(sorted({*winners} - {self.m.players}))
        self.turns += in_turn or not self.turns
        self.to_move, self.site, self.menu, self.sealing = OVER, None, {}, None

    def winners(self) -> Sequence[int]:
        return self.won
