"""When no card can move."""

from kitgen.games.flinch.board import Board
from kitgen.games.flinch.seat import Seat
from kitgen.rules import OVER, Message


def is_jammed(board: Board) -> bool:
    """A card that its owner merely holds back can still move."""
    if board.draw or board.aside:
        return False
    playable = board.wanted | 1
    return not any(seat.hand or (seat.offered | 1 << seat.stock[-1]) & playable for seat in board.seats)


def sweep(board: Board) -> None:
    """Ends the game instead where there is nothing to sweep, or the last sweep let no card be played."""
    board.note("jam")
    buried = [card for seat in board.seats for pile in seat.reserve for card in pile[:-1]]
    if board.swept or not buried:
        board.to_move = OVER
        return
    for seat in board.seats:
        seat.reserve = [pile[-1:] for pile in seat.reserve]
    board.shuffle_into_draw(buried)
    board.swept, board.idle = True, 0


def diagnosis(board: Board) -> Message:
    tables = board.tables
    if not tables.can_deal:
        return Message.of("flinch.stuck-deal")
    awaited = [number for number in range(2, tables.top + 1) if board.waiting[number]]
    if not awaited:
        return Message.of("flinch.stuck-no-pile")
    if len(awaited) == 1:
        return Message.of("flinch.stuck-waiting", number=awaited[0])
    lacking = [number for number in awaited if not tables.designs.get(number)]
    if lacking:
        return Message.of("flinch.stuck-lacking", number=lacking[0])
    loose = {*board.draw, *(card for seat in board.seats for card in _outside_stock(seat))}
    return Message.of("flinch.stuck-in-stocks" if loose.isdisjoint(awaited) else "flinch.stuck-out-of-reach")


def _outside_stock(seat: Seat) -> list[int]:
    return [*seat.hand, *(card for pile in seat.reserve for card in pile)]
