"""A designer's state behind the `State` protocol: every call is watched, and every answer checked."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple, Self, TypeVar, cast

from kitgen.engine.state import OVER, PROTOCOLS, Gesture
from kitgen.model import Message, Words
from kitgen.plugin import answers
from kitgen.plugin.answers import Bounds
from kitgen.plugin.faults import IMAGINED, Refusal, RulesFault, Trail, brief
from kitgen.plugin.sentry import Sentry

T = TypeVar("T")
_LISTS = ("log", "chronicle")
_ABOUT_A_MOVE = ("describe", "announce", "gesture")
# A designer may well have given these names to something else, so they count only if the class inherits the protocol.
_DECLARED = ("gesture", "prompt", "known", "gauges", "chronicle")
NEEDED = ("legal", "apply", "winners", "copy", "resample")


class Terms(NamedTuple):
    """What a state shares with its copies."""

    sentry: Sentry
    bounds: Bounds
    methods: Sequence[str]  # of the further protocols that it follows
    lists: Sequence[str]


class Guarded:
    """Each has just those further members that its `inner` has, so that `isinstance` still tells."""

    to_move: int
    turns: int

    def __init__(self, inner: Any, terms: Terms, trail: Trail, made_by: object) -> None:
        self.inner, self.terms, self.trail = inner, terms, trail
        self._moves: dict[int, Any] | None = None
        vars(self).update({name: partial(self._pass_on, name) for name in terms.methods}, **dict.fromkeys(terms.lists))
        self._read_turn(made_by)

    def _pass_on(self, name: str, *arguments: Any) -> Any:
        if name in _ABOUT_A_MOVE:
            arguments = (self._meant(*arguments),)
        return self.ask(getattr(self.inner, name), partial(answers.READERS[name], self.terms.bounds), *arguments)

    def describe(self, move: int) -> Words:
        """Unless the designer has words for it. Its number would mean nothing to them."""
        return str(self._meant(move))

    def gesture(self, move: int) -> Gesture:
        """Unless the designer has one: the first card in the move is the one to touch."""
        return Gesture(self.describe(move), answers.card_in(self._meant(move)))

    def legal(self) -> Sequence[int]:
        return [] if self.to_move == OVER else list(self._legal())

    def apply(self, move: int) -> None:
        meant = self._meant(move)
        self.trail, self._moves = self.trail.then(meant), None
        wanted = {name: kept for name in self.terms.lists if (kept := getattr(self, name)) is not None}
        for name in wanted:
            setattr(self.inner, name, [])
        self.terms.sentry.call(self.trail, self.inner.apply, meant)
        for name, kept in wanted.items():
            kept += self._taken(name)
        self._read_turn(self.inner.apply)

    def winners(self) -> Sequence[int]:
        try:
            return self.ask(self.inner.winners, partial(answers.winners, self.terms.bounds))
        except RulesFault:
            if "scores" in self.terms.methods:
                self._pass_on("scores")  # winners mostly come from scores, and a fault there is the one to tell
            raise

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
        return self.terms.sentry.ask(self.trail, function, read, *arguments)

    def _taken(self, name: str) -> list[Any]:
        """What a move added to one of the lists, which is None again afterwards, as copies must have it."""
        try:
            return cast(list[Any], answers.READERS[name](self.terms.bounds, getattr(self.inner, name)))
        except Refusal as refusal:
            raise self._fault(self.inner.apply, refusal.what) from None
        finally:
            setattr(self.inner, name, None)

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
        return type(self)(self.ask(method, read, *arguments), self.terms, trail, method)

    def _read_turn(self, set_by: object) -> None:
        sentry, players = self.terms.sentry, self.terms.bounds.players
        seat, turns = sentry.call(self.trail, _turn_of, self.inner)
        if not isinstance(seat, int) or not OVER <= seat < players:
            raise self._fault(set_by, Message.of("own.bad-seat", got=brief(seat), last=players - 1))
        if not isinstance(turns, int) or turns < 0:
            raise self._fault(set_by, Message.of("own.bad-turns", got=brief(turns)))
        self.to_move, self.turns = seat, turns

    def _fault(self, function: object, what: Message) -> RulesFault:
        return self.terms.sentry.fault(self.terms.sentry.line_of(function), what, self.trail)


def _turn_of(inner: object) -> tuple[object, object]:
    return getattr(inner, "to_move", None), getattr(inner, "turns", None)


def guard(inner: object, sentry: Sentry, bounds: Bounds, made_by: object) -> Guarded:
    if lacking := [name for name in NEEDED if not callable(getattr(inner, name, None))]:
        what = Message.of("own.lacks", name=type(inner).__name__, methods=lacking)
        raise sentry.fault(sentry.line_of(made_by), what, None)
    names = [name for name, kind in PROTOCOLS.items() if name not in _DECLARED or kind in type(inner).__mro__]
    methods = [name for name in names if name not in _LISTS and callable(getattr(inner, name, None))]
    # A list of that name is the designer's own business.
    lists = [name for name in names if name in _LISTS and getattr(inner, name, ()) is None]
    return Guarded(inner, Terms(sentry, bounds, methods, lists), Trail(bounds.players), made_by)
