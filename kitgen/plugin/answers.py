"""What each method of a designer's state must give back. Each reader returns it in kitgen's form, or refuses."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, get_args

from kitgen.engine import Pile
from kitgen.model import Message, Text, Words
from kitgen.plugin.faults import Refusal, brief
from kitgen.rules.pieces import Piece
from kitgen.rules.zones import SeenBy
from kitgen.words import say


def wrong(name: str, got: object, expected: str) -> Refusal:
    return Refusal(Message.of("own.wrong-answer", name=name, got=brief(got), expected=Message(f"own.{expected}")))


def _listed(name: str, answer: object, expected: str) -> list[Any]:
    # A set has no order to replay.
    if not isinstance(answer, Iterable) or isinstance(answer, str | set | frozenset | Mapping):
        raise wrong(name, answer, expected)
    return list(answer)


def _is_move(move: object) -> bool:
    return isinstance(move, int | str | Piece) or (isinstance(move, tuple) and all(map(_is_move, move)))


@lru_cache(maxsize=1 << 16)
def _hashed(spelt: str) -> int:
    return int.from_bytes(hashlib.blake2b(spelt.encode(errors="replace"), digest_size=6).digest())


def number_of(move: object) -> int:
    """Bots know moves as integers. Any other move gets one that is the same in every position and every process."""
    return int(move) if isinstance(move, int) else _hashed(repr(move))


def moves(answer: object) -> dict[int, Any]:
    """By number, each once."""
    listed = _listed("legal", answer, "moves")
    if not all(map(_is_move, listed)):
        raise wrong("legal", listed, "moves")
    if not listed:
        raise Refusal(Message.of("own.no-move"))
    return {number_of(move): move for move in listed}


def winners(answer: object, players: int) -> list[int]:
    seats = _listed("winners", sorted(answer) if isinstance(answer, set) else answer, "seats")
    if not all(type(seat) is int and 0 <= seat < players for seat in seats) or len(set(seats)) < len(seats):
        raise wrong("winners", seats, "seats")
    return seats


def scores(answer: object, players: int) -> list[float]:
    points = _listed("scores", answer, "numbers")
    if len(points) != players or not all(isinstance(one, int | float) for one in points):
        raise wrong("scores", points, "numbers")
    return points


def words(name: str, answer: object) -> Words:
    if isinstance(answer, str | Text):
        return answer
    if isinstance(answer, Message):
        say(answer, "en")  # an unknown key fails here, where it is still the file's fault
        return answer
    if isinstance(answer, dict) and answer and all(isinstance(part, str) for pair in answer.items() for part in pair):
        return Text(dict(answer))
    raise wrong(name, answer, "words")


def piles(answer: object, players: int, keys: frozenset[str]) -> list[Pile]:
    read = []
    for pile in _listed("piles", answer, "piles"):
        if not isinstance(pile, Pile) or pile.seen_by not in get_args(SeenBy):
            raise wrong("piles", pile, "piles")
        if pile.owner is not None and pile.owner not in range(players):
            raise wrong("piles", pile.owner, "piles")
        if not keys.issuperset(cards := list(pile.cards)):
            stranger = next(card for card in cards if card not in keys)
            raise Refusal(Message.of("own.not-a-card", zone=words("piles", pile.name), got=brief(stranger)))
        read.append(Pile(words("piles", pile.name), pile.owner, cards, pile.seen_by))
    return read
