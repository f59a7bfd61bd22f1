"""A game in progress. `State` is all that a game must offer; each further protocol unlocks more."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final, Literal, NamedTuple, Protocol, Self, TypeAlias, runtime_checkable

from kitgen.model import Message, Words

OVER: Final = -1
ALL_LOST: Final = Message.of("playability.all-lost")  # why nobody won, where the players win or lose as one
SeenBy: TypeAlias = Literal["all", "owner", "nobody"]


class State(Protocol):
    """Chance comes only from a generator that the state owns, so a seed and the moves replay a game."""

    to_move: int  # the seat that decides now, which is not always the one whose turn it is; OVER at the end
    turns: int  # single players' turns so far

    def legal(self) -> Sequence[int]:
        """Never empty before the end. A move means the same in every position that its seat can't tell apart."""

    def apply(self, move: int) -> None: ...

    def winners(self) -> Sequence[int]:
        """The seats that won: several for a tie, none for a stalemate or a game still going."""

    def copy(self) -> Self: ...

    def resample(self, seat: int, rng: Random) -> Self:
        """A copy in which all that `seat` can't see, future chance included, is dealt anew from `rng`."""


class Pile(NamedTuple):
    name: Words
    owner: int | None  # None: the middle of the table
    cards: Sequence[str]  # `Card.key` of each, bottom first
    seen_by: SeenBy


def hidden(seen_by: SeenBy, owner: int | None, seat: int | None) -> bool:
    """Whether a pile is face down to `seat`. The seat None is an onlooker."""
    return seen_by == "nobody" or (seen_by == "owner" and (seat is None or owner != seat))


@runtime_checkable
class Laid(Protocol):
    def piles(self) -> Sequence[Pile]:
        """Every card of the game, each in exactly one pile."""


@runtime_checkable
class Narrated(Protocol):
    def describe(self, move: int) -> Words:
        """A legal move in words, asked before it is applied. It tells nothing that the mover can't see."""


@runtime_checkable
class Announced(Protocol):
    def announce(self, move: int) -> Words:
        """A legal move as the other seats see it, asked before it is applied."""


@runtime_checkable
class Glanced(Protocol):
    def glance(self) -> Sequence[Pile | tuple[int | None, Words]]:
        """The table as a player wants it: the piles that matter, and remarks on a seat or on the middle (None).

        Everyone reads the remarks.
        """


@runtime_checkable
class Waivable(Protocol):
    def waiver(self) -> int | None:
        """Where a seat is only asked whether it wants to step in: the move that says no."""


@runtime_checkable
class Scored(Protocol):
    def scores(self) -> Sequence[float]:
        """How near each seat is to winning, as all can see it. More is better."""


@runtime_checkable
class Diagnosed(Protocol):
    def why_stuck(self) -> Words:
        """What keeps this position from ending. Positions stuck alike give equal words."""


class Event(NamedTuple):
    """`drawn` and `used` name a card that came to a seat and did its work; `shown` and `removed` one that came
    to the middle and left it; `reshuffle` and `jam` need no subject; `chose` names a side that a seat took: the
    `side` field of a card, or of its `back`. `activated` names a card whose ability was used, and `paid` one that
    was only spent for something else. `ability` is for rules that are data, which tell a card's abilities apart."""

    kind: Literal["drawn", "used", "activated", "ability", "paid", "shown", "removed", "reshuffle", "jam", "chose"]
    turn: int
    seat: int | None = None
    subject: str = ""


@runtime_checkable
class Logged(Protocol):
    log: list[Event] | None  # None, also in copies, until an onlooker sets a list for the state to append to


@runtime_checkable
class Adjustable(Protocol):
    def levers(self) -> Mapping[str, str]:
        """What to edit first, so that advice can name a line: an entry of `rules:` for any of `length`, `seats`,
        `luck`, `lead`, `choice`, `jam` and `chose`; a card's field for `shown` and `drawn`."""


class Gesture(NamedTuple):
    """A move as a hand would make it."""

    verb: Words
    card: str | None = None  # `Card.key` of the card that one would touch
    source: int | None = None  # index in `piles()` of where that card, or a blind pick, comes from
    target: int | None = None  # index in `piles()`
    seat: int | None = None  # a player who is picked


@runtime_checkable
class Gestured(Protocol):
    def gesture(self, move: int) -> Gesture: ...


@runtime_checkable
class Prompted(Protocol):
    def prompt(self) -> Words:
        """What the seat to move is being asked."""


@runtime_checkable
class Remembering(Protocol):
    def known(self, seat: int | None) -> Sequence[Sequence[str | None]]:
        """Parallel to `piles()`: each card as that seat, or an onlooker, knows it, and None where it doesn't.

        It overrides `seen_by`. In a hidden pile the order tells nothing that the seat may not know.
        """


class Gauge(NamedTuple):
    name: Words
    owner: int | None
    value: Words | int


@runtime_checkable
class Gauged(Protocol):
    def gauges(self) -> Sequence[Gauge]:
        """Counters and marks, all public."""


class Carried(NamedTuple):
    """A card that left a face-up pile, or came to one. A pile that is not face up is None."""

    card: str
    source: int | None  # index in `piles()`
    target: int | None


class Happening(NamedTuple):
    """The words don't name `seat`. They name any other by `Message.of("play.seat", number=other + 1)`."""

    seat: int | None  # who did it
    words: Words | None  # as everyone hears it; None: they hear nothing
    secret: Words | None = None  # as the knowers hear it
    knowers: frozenset[int] = frozenset()
    carried: tuple[Carried, ...] = ()  # only rules that are data give these


@runtime_checkable
class Chronicled(Protocol):
    # None, also in copies, until a session sets a list. The state then appends every move and its outcomes.
    chronicle: list[Happening] | None


def known_to(state: Laid, seat: int | None) -> Sequence[Sequence[str | None]]:
    """`Remembering.known`, for any state that has piles."""
    if isinstance(state, Remembering):
        return state.known(seat)
    return [
        [None] * len(pile.cards) if hidden(pile.seen_by, pile.owner, seat) else pile.cards for pile in state.piles()
    ]


def face_up(state: Laid) -> list[Pile]:
    """The piles, with just those cards that their owner can see."""
    return [
        pile._replace(cards=[card for card in known if card]) if pile.seen_by == "nobody" else pile
        for pile, known in zip(state.piles(), known_to(state, None), strict=True)
    ]


# Every further protocol, by the one member that it asks for.
PROTOCOLS: Final[Mapping[str, type]] = {
    "piles": Laid,
    "describe": Narrated,
    "announce": Announced,
    "glance": Glanced,
    "waiver": Waivable,
    "scores": Scored,
    "why_stuck": Diagnosed,
    "log": Logged,
    "levers": Adjustable,
    "gesture": Gestured,
    "prompt": Prompted,
    "known": Remembering,
    "gauges": Gauged,
    "chronicle": Chronicled,
}
