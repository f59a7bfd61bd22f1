"""A turn: the moves that are open, and what each does."""

from collections.abc import Sequence

from kitgen.games.flinch import calls, jam, narration
from kitgen.games.flinch.board import CALLING, ENDING, ONE, PLAYING, Board
from kitgen.games.flinch.data import JOKER
from kitgen.games.flinch.moves import (
    FROM_HAND,
    FROM_RESERVE,
    FROM_STOCK,
    JOKER_FROM_HAND,
    KIND_MASK,
    LAY,
    NUMBER_MASK,
    NUMBER_SHIFT,
    PASS,
    SLOT_SHIFT,
    STOP,
    move_of,
    numbers_in,
)
from kitgen.games.flinch.seat import EMPTY, Seat
from kitgen.games.flinch.tables import COVER, COVER_OR_END
from kitgen.rules import OVER


class Turns(Board):
    """`legal` and `apply` run millions of times, so they pack and unpack moves in place."""

    __slots__ = ()

    def legal(self) -> Sequence[int]:
        if self.to_move == OVER:
            return ()
        seat = self.seats[self.player]
        if self.phase == PLAYING:
            top = seat.stock[-1]
            if self.wanted >> top & 1:
                first = FROM_STOCK | top << NUMBER_SHIFT
                return (first,) if self._bound() else [first, *self._plays(seat), STOP]
            at_hand = seat.held | seat.offered
            if at_hand & (self.wanted | 1) or top == JOKER:
                moves = self._plays(seat)
                if not (at_hand & ONE and self._bound()):
                    moves.append(STOP)
                return moves
        elif self.phase == CALLING:
            return calls.answers(self)
        if not seat.offered:
            return self.tables.endings(seat.held, seat.tops.index(EMPTY))
        return self.tables.endings(seat.held, COVER if self.idle > self.tables.players else COVER_OR_END)

    def _bound(self) -> bool:
        """Whether fouls are left out."""
        return self.tables.honest[self.player] or self.pledged

    def _plays(self, seat: Seat) -> list[int]:
        """Every play but that of a numbered stock card."""
        wanted = self.wanted
        moves = []
        playable = seat.held & wanted
        while playable:
            number = playable.bit_length() - 1
            moves.append(FROM_HAND | number << NUMBER_SHIFT)
            playable ^= 1 << number
        if seat.offered & wanted:
            for slot, number in enumerate(seat.tops):
                if wanted >> number & 1:
                    moves.append(FROM_RESERVE | number << NUMBER_SHIFT | slot << SLOT_SHIFT)
        if (seat.held | seat.offered) & 1 or seat.stock[-1] == JOKER:
            moves += self._joker_plays(seat)
        return moves

    def _joker_plays(self, seat: Seat) -> list[int]:
        sources = [(FROM_RESERVE, slot) for slot, card in enumerate(seat.tops) if seat.offered and card == JOKER]
        if seat.held & 1:
            sources.append((JOKER_FROM_HAND, 0))
        if seat.stock[-1] == JOKER:
            sources.append((FROM_STOCK, 0))
        return [move_of(kind, number, slot) for kind, slot in sources for number in numbers_in(self.wanted)]

    def apply(self, move: int) -> None:
        kind = move & KIND_MASK
        if self.told is not None:
            told, self.told, before = self.told, None, self.copy()
            self.apply(move)
            told.extend(narration.happenings(before, move, self))
            self.told = told
        elif kind < LAY:
            self._play(move, kind)
        elif kind < STOP:
            self._end(move, kind)
        elif kind == STOP:
            self.phase = ENDING
        elif not (calls.ask_next(self) if kind == PASS else calls.settle(self, kind)):
            self._go_on()

    def _play(self, move: int, kind: int) -> None:
        seat = self.seats[self.player]
        number = move >> NUMBER_SHIFT & NUMBER_MASK
        foul = kind != FROM_STOCK and self.wanted >> seat.stock[-1] & 1
        if kind == FROM_STOCK:
            card = seat.stock.pop()
        elif kind == FROM_RESERVE:
            card = seat.take_from_reserve(move >> SLOT_SHIFT)
        else:
            card = number if kind == FROM_HAND else JOKER
            seat.take_from_hand(card)
        self.place(card, number)
        if foul:
            self.last, self.last_card, self.out_of_order, self.one_seen = move, card, True, False
            if calls.ask_next(self):
                return
        self._played(kind, card)

    def _played(self, kind: int, card: int) -> None:
        """What follows a play, once no call can undo it."""
        player = self.player
        self.idle, self.swept = 0, False
        if card == 1:
            self.pledged = False
        if self.log is not None:
            self.note("used", player, card)
        if self.waiting[-1]:
            self.set_aside()
        if kind == FROM_STOCK:
            self.turn_up(player)
        elif kind != FROM_RESERVE and not self.seats[player].hand:
            self.refill(player)

    def _end(self, move: int, kind: int) -> None:
        seat = self.seats[self.player]
        card = move >> NUMBER_SHIFT & NUMBER_MASK
        offered = seat.offered  # before the card is laid, which may open the reserve or cover a 1
        if kind == LAY:
            seat.take_from_hand(card)
            seat.lay(card, move >> SLOT_SHIFT)
        if self.tables.watched:
            self.last, self.last_card = move, card
            self.out_of_order = bool(self.wanted >> seat.stock[-1] & 1)
            self.one_seen = bool(offered & ONE) or card == 1 or 1 in seat.shown
            if calls.ask_next(self):
                return
        self._ended(kind)

    def _ended(self, kind: int) -> None:
        """What follows the end of a turn, once no call can undo it."""
        players = self.tables.players
        if kind == LAY:
            self.idle = 0
            if not self.seats[self.player].hand:
                self.refill(self.player)
        self.turns += 1
        # One idle round makes laying a card a duty; a second shows that nobody has one.
        if self.idle >= 2 * players and jam.is_jammed(self):
            jam.sweep(self)
            if self.to_move == OVER:
                return
        self.begin_turn((self.player + 1) % players)

    def _go_on(self) -> None:
        """Takes up the move that the other seats were asked about."""
        self.to_move, self.phase = self.player, PLAYING
        if calls.ends_turn(self.last):
            self._ended(self.last & KIND_MASK)
        else:
            self._played(self.last & KIND_MASK, self.last_card)
