"""Moves and their outcomes in words. Every move is made in the open."""

from collections import Counter
from collections.abc import Iterator

from kitgen.games.flinch import calls, moves
from kitgen.games.flinch.board import Board
from kitgen.games.flinch.data import JOKER
from kitgen.games.flinch.seat import EMPTY
from kitgen.rules import Happening, Message, Words

_PLAIN_MOVES = {
    moves.END: "flinch.end",
    moves.STOP: "flinch.stop",
    moves.PASS: "flinch.pass",
    moves.CALL_ORDER: "flinch.call-order",
    moves.CALL_HIDDEN: "flinch.call-hidden",
}


def name_of(board: Board, card: int) -> Words:
    return board.tables.designs[JOKER][0].name if card == JOKER else str(card)


def player(seat: int) -> Message:
    return Message.of("play.seat", number=seat + 1)


def card_of(board: Board, move: int) -> int | None:
    kind, number, slot = moves.parts_of(move)
    seat = board.seats[board.player]
    if kind in _PLAIN_MOVES:
        return None
    if kind == moves.FROM_STOCK:
        return seat.stock[-1]
    return seat.tops[slot] if kind == moves.FROM_RESERVE else JOKER if kind == moves.JOKER_FROM_HAND else number


def describe(board: Board, move: int) -> Words:
    kind, number, slot = moves.parts_of(move)
    card = card_of(board, move)
    if card is None:
        return Message.of(_PLAIN_MOVES[kind])
    name = name_of(board, card)
    if kind == moves.LAY:
        under = board.seats[board.player].tops[slot]
        if under == EMPTY:
            return Message.of("flinch.fill", card=name, slot=slot + 1)
        return Message.of("flinch.cover", card=name, slot=slot + 1, under=name_of(board, under))
    where = "stock" if kind == moves.FROM_STOCK else "reserve" if kind == moves.FROM_RESERVE else "hand"
    source = Message.of(f"flinch.from-{where}", slot=slot + 1)
    return Message.of("flinch.play-joker" if card == JOKER else "flinch.play", card=name, number=number, source=source)


def opening(board: Board) -> Iterator[Happening]:
    yield Happening(None, Message.of("flinch.dealer-asks"))
    if not board.pledged:
        yield Happening(None, Message.of("flinch.no-ones"))
        return
    for at, seat in enumerate(board.seats):
        if seat.stock[-1] == 1 or seat.shown:
            yield Happening(at, Message.of("flinch.has-one-starts" if at == board.player else "flinch.has-one"))


def happenings(before: Board, move: int, after: Board) -> Iterator[Happening]:
    """Passing and stopping go untold: whether there was a choice would tell of the hand."""
    kind = moves.parts_of(move)[0]
    if kind not in (moves.PASS, moves.STOP):
        yield Happening(before.to_move, describe(before, move))
    if kind in (moves.CALL_ORDER, moves.CALL_HIDDEN):
        yield from _verdict(before, kind)
    if len(after.aside) > len(before.aside):
        yield Happening(None, Message.of("flinch.pile-done", number=after.tables.top))
    if after.swept and not before.swept:
        yield Happening(None, Message.of("flinch.swept"))
    elif len(after.aside) < len(before.aside):
        yield Happening(None, Message.of("flinch.reshuffled"))
    for at, (was, now) in enumerate(zip(before.seats, after.seats, strict=True)):
        if now.stock and len(now.stock) < len(was.stock):
            yield Happening(at, Message.of("flinch.turns-up", card=name_of(after, now.stock[-1]), count=len(now.stock)))
        if _drew(before, move, after, at):
            cards = [name_of(after, card) for card in sorted(now.hand)]
            heard, secret = Message.of("flinch.draws", count=len(cards)), Message.of("flinch.draws-these", cards=cards)
            yield Happening(at, heard, secret, frozenset({at}))


def _drew(before: Board, move: int, after: Board, at: int) -> bool:
    """Only an empty hand is refilled. A card that a call sends back is one that all have seen."""
    kept = Counter(before.seats[at].hand)
    from_hand = moves.parts_of(move)[0] in (moves.FROM_HAND, moves.JOKER_FROM_HAND, moves.LAY)
    emptied = kept.total() == (from_hand and at == before.player)
    return emptied and bool(after.seats[at].unseen_hand())


def _verdict(board: Board, call: int) -> Iterator[Happening]:
    accused, right = board.player, calls.is_right(board, call)
    if call == moves.CALL_HIDDEN:
        cards = [name_of(board, card) for card in sorted(board.seats[accused].hand)]
        yield Happening(accused, Message.of("flinch.shows-hand" if cards else "flinch.shows-no-hand", cards=cards))
    giver, taker = (board.to_move, accused) if right else (accused, board.to_move)
    count = min(board.tables.penalty, len(board.seats[giver].stock))
    key = "flinch.call-right" if right else "flinch.call-wrong"
    yield Happening(None, Message.of(key, giver=player(giver), taker=player(taker), count=count))
    if right and call == moves.CALL_ORDER:
        yield Happening(board.to_move, Message.of("flinch.takes-turn"))
