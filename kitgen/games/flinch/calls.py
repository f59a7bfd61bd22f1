"""Flinch!: who is asked, what they may say, and what a call does."""

from kitgen.games.flinch.board import CALLING, Board
from kitgen.games.flinch.moves import CALL_HIDDEN, CALL_ORDER, END, FROM_RESERVE, LAY, PASS, parts_of
from kitgen.rules import OVER


def ask_next(board: Board) -> bool:
    """Turns to the next seat on the left that has a say. Only what all can see decides who that is."""
    tables = board.tables
    seen = board.out_of_order or board.one_seen
    seat = (board.to_move + 1) % tables.players
    while seat != board.player:
        if seen or not (tables.honest[seat] or tables.honest[board.player]):  # no guess at one who never fouls
            board.to_move, board.phase = seat, CALLING
            return True
        seat = (seat + 1) % tables.players
    board.to_move = seat
    return False


def ends_turn(move: int) -> bool:
    return parts_of(move)[0] in (LAY, END)


def sure_calls(board: Board) -> list[int]:
    return [CALL_ORDER] * board.out_of_order + [CALL_HIDDEN] * board.one_seen


def answers(board: Board) -> list[int]:
    if board.tables.honest[board.to_move] or not ends_turn(board.last):
        return [PASS, *sure_calls(board)]
    return [PASS, CALL_ORDER, CALL_HIDDEN]


def is_right(board: Board, call: int) -> bool:
    # The turn's last draw is still to come, so those cards can't count.
    return board.out_of_order if call == CALL_ORDER else board.one_seen or 1 in board.seats[board.player].hand


def settle(board: Board, call: int) -> bool:
    """True when the call has decided what comes next: the caller has taken the turn, or the game is won."""
    caller, accused, right = board.to_move, board.player, is_right(board, call)
    if call == CALL_HIDDEN:
        board.seats[accused].shown = tuple(board.seats[accused].hand)
    takes_turn = right and call == CALL_ORDER
    if takes_turn:
        _put_back(board)
    _hand_over(board, *((caller, accused) if right else (accused, caller)))
    if takes_turn and board.to_move != OVER:
        board.turns += 1
        board.begin_turn(caller)
    return takes_turn or board.to_move == OVER


def _put_back(board: Board) -> None:
    seat = board.seats[board.player]
    kind, number, slot = parts_of(board.last)
    if kind == LAY:
        seat.take_back(seat.take_from_reserve(slot))
    elif kind == FROM_RESERVE:
        board.lift(number)
        seat.lay(board.last_card, slot)
    elif kind != END:
        board.lift(number)
        seat.take_back(board.last_card)


def _hand_over(board: Board, giver: int, taker: int) -> None:
    stock = board.seats[giver].stock
    for _ in range(min(board.tables.penalty, len(stock))):
        board.seats[taker].put_under_stock(stock.pop())
    board.idle = 0
    board.turn_up(giver)
