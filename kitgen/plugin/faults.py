"""What went wrong in a designer's file, and how the game got there, in words."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from traceback import walk_tb
from typing import Final, NamedTuple, NoReturn

from kitgen.model import Finding, GameError, Message, Place, Words, error
from kitgen.model.spelling import hint
from kitgen.rules.pieces import NotInDataError
from kitgen.rules.zones import NotInZoneError, TooFewCardsError

IMAGINED: Final = Message.of("own.imagined")  # in a trail: from here on a bot was only trying moves out
_MOST_MOVES_TOLD = 80


class Trail(NamedTuple):
    """The moves of a game, last first. Copies of a state share what they have in common."""

    players: int
    move: object = None
    before: Trail | None = None

    def then(self, move: object) -> Trail:
        return Trail(self.players, move, self)


class Refusal(BaseException):
    """Stops the designer's code. It is no `Exception`, which that code might catch."""

    def __init__(self, what: Message) -> None:
        self.what = what


class RulesFault(GameError):
    @classmethod
    def at(cls, place: Place, what: Message, trail: Trail | None) -> RulesFault:
        return cls(error("rules-fault", place, forceable=True, what=what, story=story(trail)).halting())


def story(trail: Trail | None) -> Words:
    if trail is None:
        return ""
    moves: list[Words] = []
    while trail.before is not None:
        moves.insert(0, IMAGINED if trail.move is IMAGINED else str(trail.move))
        trail = trail.before
    if not moves:
        return Message.of("own.at-start", players=trail.players, seed="")
    if len(moves) > _MOST_MOVES_TOLD:
        moves[:-_MOST_MOVES_TOLD] = [Message.of("own.earlier", count=len(moves) - _MOST_MOVES_TOLD)]
    return Message.of("own.after-moves", players=trail.players, seed="", moves=moves)


def seeded(found: Finding, seed: int, number: int) -> Finding:
    """A state doesn't know its seed, so whoever dealt it adds that."""
    told = found.values.get("story")
    if not isinstance(told, Message):
        return found
    values = {**told.values, "seed": Message.of("own.seed", seed=seed, number=number)}
    return replace(found, values={**found.values, "story": Message(told.key, values)})


def on_fault(fault: Exception, seed: int, number: int, moves: Sequence[int]) -> NoReturn:
    """The fault brings its own moves, as the designer wrote them and with those that a bot imagined."""
    if isinstance(fault, RulesFault):
        raise RulesFault(*(seeded(found, seed, number) for found in fault.findings)) from None
    raise fault


def each_fault_once(findings: Iterable[Finding]) -> list[Finding]:
    """Every table size runs into the same faulty line by moves of its own. One telling is enough."""
    first: dict[object, Finding] = {}
    for index, found in enumerate(findings):
        first.setdefault(found.place if found.code == "rules-fault" else index, found)
    return list(first.values())


def explain(fault: BaseException, file: str) -> tuple[int, Message]:
    """The innermost line of `file` that was running, or 0, and what happened there."""
    lines = [line for frame, line in walk_tb(fault.__traceback__) if frame.f_code.co_filename == file]
    line = lines[-1] if lines else 0
    match fault:
        case SyntaxError() if not lines:
            return fault.lineno or 1, Message.of("own.syntax", reason=fault.msg)
        case Refusal():
            return line, fault.what
        case SystemExit():
            return line, Message.of("own.exit")
        case NotInDataError():
            mend = hint(fault.typed, fault.known) if fault.known else ""
            return line, Message.of("own.not-in-data", typed=fault.typed, place=str(fault.place), hint=mend)
        case TooFewCardsError():
            return line, Message.of("own.too-few", zone=fault.zone, wanted=fault.wanted, held=fault.held)
        case NotInZoneError():
            return line, Message.of("own.not-in-zone", zone=fault.zone, card=brief(fault.card))
        case AttributeError(name="scores") if not lines:
            return line, Message.of("own.no-winners")
    return line, Message.of("own.raised", fault=f"{type(fault).__name__}: {str(fault)[:300]}".removesuffix(": "))


def brief(value: object) -> str:
    return reprlib.repr(value)
