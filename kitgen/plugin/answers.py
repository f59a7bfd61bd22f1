"""What each method of a designer's state must give back. Each reader returns it in kitgen's form, or refuses."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple, get_args

from kitgen.engine.state import Gauge, Gesture, Happening, Pile, SeenBy
from kitgen.model import Message, Text, Words
from kitgen.plugin.faults import Refusal, brief
from kitgen.rules.pieces import Piece
from kitgen.words import say


class Bounds(NamedTuple):
    players: int
    keys: frozenset[str]  # of the game's cards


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


def card_in(move: object) -> str | None:
    if isinstance(move, tuple):
        return next(filter(None, map(card_in, move)), None)
    return repr(move) if isinstance(move, Piece) else None


def moves(answer: object) -> dict[int, Any]:
    """By number, each once."""
    listed = _listed("legal", answer, "moves")
    if not all(map(_is_move, listed)):
        raise wrong("legal", listed, "moves")
    if not listed:
        raise Refusal(Message.of("own.no-move"))
    return {number_of(move): move for move in listed}


def winners(bounds: Bounds, answer: object) -> list[int]:
    seats = _listed("winners", sorted(answer) if isinstance(answer, set) else answer, "seats")
    if not all(type(seat) is int and 0 <= seat < bounds.players for seat in seats) or len(set(seats)) < len(seats):
        raise wrong("winners", seats, "seats")
    return seats


def _scores(bounds: Bounds, answer: object) -> list[float]:
    points = _listed("scores", answer, "numbers")
    if len(points) != bounds.players or not all(isinstance(one, int | float) for one in points):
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


def _pile(name: str, bounds: Bounds, pile: object) -> Pile:
    if not isinstance(pile, Pile) or pile.seen_by not in get_args(SeenBy):
        raise wrong(name, pile, name)
    if not bounds.keys.issuperset(cards := list(pile.cards)):
        stranger = next(card for card in cards if card not in bounds.keys)
        raise Refusal(Message.of("own.not-a-card", zone=words(name, pile.name), got=brief(stranger)))
    return Pile(words(name, pile.name), _owner(name, bounds, pile.owner), cards, pile.seen_by)


def _owner(name: str, bounds: Bounds, owner: int | None) -> int | None:
    if owner is not None and owner not in range(bounds.players):
        raise wrong(name, owner, name)
    return owner


def _glance(bounds: Bounds, answer: object) -> list[Pile | tuple[int | None, Words]]:
    return [
        (_owner("glance", bounds, item[0]), words("glance", item[1]))
        if type(item) is tuple and len(item) == 2
        else _pile("glance", bounds, item)
        for item in _listed("glance", answer, "glance")
    ]


def _waiver(bounds: Bounds, answer: object) -> int | None:
    if answer is not None and not _is_move(answer):
        raise wrong("waiver", answer, "waiver")
    return None if answer is None else number_of(answer)


def _levers(bounds: Bounds, answer: object) -> dict[str, str]:
    if not isinstance(answer, Mapping) or not all(isinstance(part, str) for pair in answer.items() for part in pair):
        raise wrong("levers", answer, "levers")
    return dict(answer)


def _key(name: str, bounds: Bounds, card: Any) -> str | None:
    key: str | None = repr(card) if isinstance(card, Piece) else card
    if key is not None and key not in bounds.keys:
        raise wrong(name, card, name)
    return key


def _gesture(bounds: Bounds, answer: object) -> Gesture:
    if not isinstance(answer, Gesture) or not all(isinstance(at, int | None) for at in (answer.source, answer.target)):
        raise wrong("gesture", answer, "gesture")
    card, seat = _key("gesture", bounds, answer.card), _owner("gesture", bounds, answer.seat)
    return answer._replace(verb=words("gesture", answer.verb), card=card, seat=seat)


def _known(bounds: Bounds, answer: object) -> list[list[str | None]]:
    piles = _listed("known", answer, "known")
    return [[_key("known", bounds, card) for card in _listed("known", pile, "known")] for pile in piles]


def _gauge(bounds: Bounds, one: object) -> Gauge:
    if not isinstance(one, Gauge):
        raise wrong("gauges", one, "gauges")
    value = one.value if isinstance(one.value, int) else words("gauges", one.value)
    return Gauge(words("gauges", one.name), _owner("gauges", bounds, one.owner), value)


def _happening(bounds: Bounds, one: object) -> Happening:
    if not isinstance(one, Happening) or not isinstance(one.knowers, Iterable):
        raise wrong("chronicle", one, "chronicle")
    heard, secret = (None if said is None else words("chronicle", said) for said in (one.words, one.secret))
    return Happening(_owner("chronicle", bounds, one.seat), heard, secret, frozenset(one.knowers))


def _each(name: str, read: Callable[[Bounds, object], object]) -> Callable[[Bounds, object], object]:
    return lambda bounds, answer: [read(bounds, item) for item in _listed(name, answer, name)]


# One for each of the engine's `PROTOCOLS`.
READERS: Mapping[str, Callable[[Bounds, Any], object]] = {
    "piles": _each("piles", partial(_pile, "piles")),
    "describe": lambda _, answer: words("describe", answer),
    "announce": lambda _, answer: words("announce", answer),
    "glance": _glance,
    "waiver": _waiver,
    "scores": _scores,
    "why_stuck": lambda _, answer: words("why_stuck", answer),
    "log": _each("log", lambda _, event: event),
    "levers": _levers,
    "gesture": _gesture,
    "prompt": lambda _, answer: words("prompt", answer),
    "known": _known,
    "gauges": _each("gauges", _gauge),
    "chronicle": _each("chronicle", _happening),
}
