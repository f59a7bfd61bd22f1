"""A designer's state behind the `State` protocol: every call is watched, and every answer checked."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, Self, TypeVar

from kitgen.engine import OVER, Event, Pile
from kitgen.model import Message, Words
from kitgen.plugin import answers
from kitgen.plugin.faults import IMAGINED, Refusal, RulesFault, Trail, brief
from kitgen.plugin.sentry import Sentry

T = TypeVar("T")
NEEDED = ("legal", "apply", "winners", "copy", "resample")


class Sitting(NamedTuple):
    """What all the states of one table share."""

    sentry: Sentry
    players: int
    keys: frozenset[str]  # of the game's cards


class Guarded:
    to_move: int
    turns: int

    def __init__(self, inner: Any, sitting: Sitting, trail: Trail, made_by: object) -> None:
        self.inner, self.sitting, self.trail = inner, sitting, trail
        self._moves: dict[int, Any] | None = None
        self._read_turn(made_by)

    def legal(self) -> Sequence[int]:
        return [] if self.to_move == OVER else list(self._legal())

    def apply(self, move: int) -> None:
        meant = self._meant(move)
        self.trail, self._moves = self.trail.then(meant), None
        self.sitting.sentry.call(self.trail, self.inner.apply, meant)
        self._read_turn(self.inner.apply)

    def winners(self) -> Sequence[int]:
        return self.ask(self.inner.winners, lambda answer: answers.winners(answer, self.sitting.players))

    def copy(self) -> Self:
        return self._twin("copy", self.trail)

    def resample(self, seat: int, rng: Random) -> Self:
        return self._twin("resample", self.trail.then(IMAGINED), seat, rng)

    def reread(self) -> None:
        """Drops what was remembered of the position, which a faulty copy may have changed from outside."""
        self._moves = None
        self._read_turn(self.inner.copy)

    def choice_of(self, name: str, bot: Callable[[Any, Random], object], rng: Random) -> int:
        legal = self._legal()

        def read(move: object) -> int:
            if (number := answers.number_of(move)) not in legal:
                raise Refusal(Message.of("own.illegal", bot=name, got=brief(move), legal=brief([*legal.values()])))
            return number

        return self.ask(bot, read, self.inner, rng)

    def ask(self, function: Callable[..., object], read: Callable[[Any], T], *arguments: object) -> T:
        return self.sitting.sentry.ask(self.trail, function, read, *arguments)

    def _legal(self) -> dict[int, Any]:
        if self._moves is None:
            self._moves = self.ask(self.inner.legal, answers.moves)
        return self._moves

    def _meant(self, move: int) -> Any:
        """Bots and replays make only moves that `legal` gave, in this position or in one that should be its like."""
        if move not in self._legal():
            raise self._fault(self.inner.legal, Message.of("own.unsteady"))
        return self._legal()[move]

    def _twin(self, name: str, trail: Trail, *arguments: object) -> Self:
        def read(twin: object) -> object:
            if type(twin) is not type(self.inner) or twin is self.inner:
                raise answers.wrong(name, "self" if twin is self.inner else twin, "twin")
            return twin

        method = getattr(self.inner, name)
        return type(self)(self.ask(method, read, *arguments), self.sitting, trail, method)

    def _read_turn(self, set_by: object) -> None:
        sentry, players, _ = self.sitting
        seat, turns = sentry.call(self.trail, _turn_of, self.inner)
        if not isinstance(seat, int) or not OVER <= seat < players:
            raise self._fault(set_by, Message.of("own.bad-seat", got=brief(seat), last=players - 1))
        if not isinstance(turns, int) or turns < 0:
            raise self._fault(set_by, Message.of("own.bad-turns", got=brief(turns)))
        self.to_move, self.turns = seat, turns

    def _fault(self, function: object, what: Message) -> RulesFault:
        return self.sitting.sentry.fault(self.sitting.sentry.line_of(function), what, self.trail)


def _turn_of(inner: object) -> tuple[object, object]:
    return getattr(inner, "to_move", None), getattr(inner, "turns", None)


class _Laid(Guarded):
    def piles(self) -> Sequence[Pile]:
        return self.ask(self.inner.piles, lambda answer: answers.piles(answer, self.sitting.players, self.sitting.keys))


class _Narrated(Guarded):
    def describe(self, move: int) -> Words:
        meant = self._meant(move)
        if not hasattr(self.inner, "describe"):
            return str(meant)  # its number would mean nothing to the designer
        return self.ask(self.inner.describe, lambda answer: answers.words("describe", answer), meant)


class _Scored(Guarded):
    def scores(self) -> Sequence[float]:
        return self.ask(self.inner.scores, lambda answer: answers.scores(answer, self.sitting.players))

    def winners(self) -> Sequence[int]:
        try:
            return super().winners()
        except RulesFault:
            self.scores()  # winners mostly come from scores, and a fault there is the one to tell
            raise


class _Diagnosed(Guarded):
    def why_stuck(self) -> Words:
        return self.ask(self.inner.why_stuck, lambda answer: answers.words("why_stuck", answer))


class _Logged(Guarded):
    @property
    def log(self) -> list[Event] | None:
        log: list[Event] | None = self.inner.log
        return log

    @log.setter
    def log(self, log: list[Event] | None) -> None:
        self.inner.log = log


@lru_cache
def _class_with(parts: tuple[type, ...]) -> type[Guarded]:
    return type("Guarded", (*parts, _Narrated), {})


def guard(inner: object, sitting: Sitting, made_by: object) -> Guarded:
    """The result has just those further protocols that `inner` has, so that `isinstance` still tells."""
    sentry, trail = sitting.sentry, Trail(sitting.players)
    if lacking := [name for name in NEEDED if not callable(getattr(inner, name, None))]:
        what = Message.of("own.lacks", name=type(inner).__name__, methods=lacking)
        raise sentry.fault(sentry.line_of(made_by), what, None)
    optional = {"piles": _Laid, "scores": _Scored, "why_stuck": _Diagnosed}
    parts: list[type] = [part for name, part in optional.items() if callable(getattr(inner, name, None))]
    if getattr(inner, "log", ()) is None:  # a list of that name is the designer's own business
        parts.append(_Logged)
    return _class_with(tuple(parts))(inner, sitting, trail, made_by)
