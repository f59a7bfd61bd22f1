"""A position set up card by card, and played by the rules from there: for worked examples and tests."""

from __future__ import annotations

from kitgen.rulefile.components import Number
from kitgen.rulefile.program import Program
from kitgen.rulefile.runtime.machine import OFFER, Block, Frame, Machine
from kitgen.rulefile.runtime.state import MAIN, ROUND, TURN, Playing, bare_table


class StagingError(LookupError):
    """The game lacks something for this position, or its rules don't allow this move."""


def _rounds(s: Playing, f: Frame) -> Block:
    return s.call(ROUND, _rounds, s.m.players)


class Stage:
    """Every card is where it starts, with no set-up done. Zones, counters and cards are named by their ids."""

    def __init__(self, program: Program, machine: Machine, honest: int = 0) -> None:
        self.program, self.m = program, machine
        self.state = bare_table(machine, honest)
        machine.reset(self.state)
        self.state.recount_all()

    def pile(self, zone: str, seat: int = 0) -> int:
        found = self.program.zones[zone]
        return self.m.first_pile[found] + seat * found.per_player

    def put(self, zone: str, *cards: str, seat: int = 0) -> None:
        """From where they start, onto the top."""
        s, to = self.state, self.pile(zone, seat)
        for name in cards:
            waiting = (card for pile, start in enumerate(self.m.start) for card in start if s.at[card] == pile)
            card = next((card for card in waiting if self._id(card) == name), None)
            if card is None:
                raise StagingError(name)
            s.z[s.at[card]].remove(card)
            s.z[to].append(card)
            s.at[card] = to
        s.recount_all()

    def _id(self, card: int) -> str:
        return self.m.design_of[card].key.partition("/")[2]

    def cards(self, zone: str, seat: int = 0) -> list[str]:
        """As they now count, bottom first."""
        return [self._id(card) for card in self.state.z[self.pile(zone, seat)]]

    def set(self, counter: str, *values: Number) -> None:
        """By seat, before any lasting effect."""
        first = self.m.first_count[self.program.counters[counter]]
        self.state.c[first : first + len(values)] = values

    def count(self, counter: str, seat: int = 0) -> Number:
        value: Number = self.m.read[self.program.counters[counter]](self.state, seat)
        return value

    def begin(self, seat: int = 0) -> None:
        """That seat's turn, after which a new round starts."""
        if "turn" not in self.program.passages:
            raise StagingError("turn")
        s = self._between_rounds()
        s.player, s.next, s.round = seat, s.neighbour(seat, 1), max(1, s.round)
        s.run(s.call(TURN, _rounds, seat))

    def begin_round(self, seat: int = 0) -> None:
        """With that seat as the next to play."""
        s = self._between_rounds()
        s.next = seat
        s.run(_rounds)

    def _between_rounds(self) -> Playing:
        s = self.state
        s.call(MAIN, _rounds, self.m.players)
        s.stack.clear()
        s.sealed, s.sealing = {}, None
        return s

    def moves(
        self, pick: str | int | None = None, *, effect: str | None = None, to: str = "", source: str = ""
    ) -> list[int]:
        """Those that pick this card, value, side or seat; None is a move that picks no such thing.

        `effect` is that of the ability that is used: empty for none, or `*` for any.
        """
        s, m, found = self.state, self.m, []
        for move, picked in s.menu.items():
            offer, power, pile = m.offers[move & OFFER], 0, picked
            what: object = None
            if offer.picks == "card":
                power, card = divmod(picked, len(s.at))
                what, pile = self._id(card), s.at[card]
            elif offer.picks == "word":
                what = (
                    next((one.key.partition("/")[2] for one in m.words[picked].designs), None)
                    if m.words[picked].names_card
                    else str(m.words[picked].name)
                )
            elif offer.picks in ("side", "pile", "player", "number"):
                what = (
                    str(picked.fields.get("side"))
                    if offer.picks == "side"
                    else m.owner_of[picked]
                    if offer.picks == "pile"
                    else picked
                )
            used = self.program.abilities[power - 1].effect or "*" if power else ""
            fits = effect in (None, used) or (effect == "*" and power)
            goes = not to or (offer.target and m.zone_of[offer.target(s, s.f)].id == to)
            if what == pick and fits and goes and (not source or m.zone_of[pile].id == source):
                found.append(move)
        return found

    def decline(self) -> None:
        """Says no, or no more, if that is being asked."""
        if moves := [move for move in self.state.menu if self.m.offers[move & OFFER].picks == "no"]:
            self.state.apply(moves[0])

    def play(self, pick: str | int | None = None, *, effect: str | None = None, to: str = "", source: str = "") -> None:
        """The first of `moves`."""
        moves = self.moves(pick, effect=effect, to=to, source=source)
        if not moves:
            raise StagingError(pick)
        self.state.apply(moves[0])
