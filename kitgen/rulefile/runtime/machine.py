"""Rules compiled for one table size. Piles, cards and counters are indices into the lists here."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from kitgen.model import Message, Place, Text, Words
from kitgen.rulefile.components import Counter, Design, Number, Word, Zone
from kitgen.rulefile.limits import MOST_DECISIONS

Frame: TypeAlias = list[Any]
Block: TypeAlias = Callable[[Any, Frame], Any]  # runs some steps, and gives the next block, or None to wait
Menu: TypeAlias = dict[int, Any]  # each legal move, and what it picks

# A move is `subject << SHIFT | offer`.
SHIFT: Final = MOST_DECISIONS.bit_length()
OFFER: Final = MOST_DECISIONS
# Every frame starts alike. LIKE is the card that IT stands for: itself, unless it is wild.
BACK, ROUTINE, ME, THIS, IT, LIKE, WHO, CANCELLED, HEADER = range(9)


class Offer(NamedTuple):
    """One kind of move at one place in the rules."""

    label: Callable[[], Words]
    # What the move's pick is. A card is `ability * cards + card`, and a pile is picked from blind.
    picks: Literal["nothing", "no", "card", "pile", "player", "word", "number", "side"]
    then: Block
    worth: Callable[[Any, Frame, Any, Any], float]  # of the state, the frame, a `Judge` and the pick
    target: Callable[[Any, Frame], int] | None = None  # the pile that a picked card goes to


class Site(NamedTuple):
    """A place in the rules where a player decides."""

    options: Callable[[Any, Frame], Menu]
    otherwise: Block  # where there is no option
    private: bool  # having one option only is a secret, so a person is asked all the same
    prompt: Callable[[], Words]
    reaction: bool = False
    chooser: int = CANCELLED  # of a sealed choice: where the frame holds the seat that makes it


class Routine(NamedTuple):
    start: Block
    padding: list[int]  # the rest of its frame
    card_slots: Sequence[int]


class Power(NamedTuple):
    """An ability, compiled. `can` and `worth` take the state, its player, this card, and an event's it, like, who."""

    routine: int
    name: Text | None
    design: Design | None
    can: Callable[..., Any]
    worth: Callable[..., float]  # with a `Judge` first


class Listener(NamedTuple):
    """The abilities of cards in one zone that wait for one event."""

    zone: Zone | None  # None: of the card that the event is about
    by: str  # whose doing it must be: me, opponent or anyone
    optional: bool
    powers: Sequence[Sequence[tuple[int, Callable[..., Any]]]]  # by card: each power, and whether it may be used


class Hearing(NamedTuple):
    rules: Sequence[int]  # powers of the rules themselves
    listeners: Sequence[Listener]


class Fault(Exception):
    """The rules can't go on."""

    def __init__(self, place: Place, what: Message, machine: Machine, honest: int) -> None:
        super().__init__(place, what)
        self.place, self.what, self.machine, self.honest = place, what, machine, honest


@dataclass(eq=False, slots=True)
class Machine:
    players: int  # also the seat of nobody
    zones: Sequence[Zone]
    counters: Sequence[Counter]
    words: Sequence[Word]
    design_of: Sequence[Design]  # by card; card 0 is no card
    real: int  # cards beyond this number stand in for one that was turned over or changed
    first_pile: Mapping[Zone, int]
    first_count: Mapping[Counter, int]
    # By pile. A zone of each player's has one more, for nobody, which never holds a card.
    zone_of: Sequence[Zone]
    owner_of: Sequence[int]
    sees: Sequence[int]  # a bit for each seat, and one for onlookers
    refill: Sequence[int]
    laid: Sequence[int]  # the piles that `piles()` gives
    pool_of: Sequence[object] = ()  # hidden cards may be taken for those of the same pool
    back_of: Sequence[str] = ()  # by card: and only for those that look alike from behind
    backs_in: Mapping[Zone, Sequence[str]] = field(default_factory=dict)
    special: Sequence[bytes] = ()  # by the pile left and the pile entered: more than the move itself is to be done
    start: Sequence[Sequence[int]] = ()
    start_of: Sequence[int] = ()  # the same by card
    spares: Mapping[Design, Sequence[int]] = field(default_factory=dict)
    hears_moves: bool = False
    slots: int = 0  # in the list of counters
    # By zone, what its cards add to some number: where each seat's total is kept, and what each card adds.
    totals: dict[Zone, dict[object, tuple[int, Sequence[Number]]]] = field(default_factory=dict)
    kept: Sequence[Sequence[tuple[int, Sequence[Number]]]] = ()  # the same by pile
    displays: frozenset[Zone] = frozenset()  # where cards are turned up for all to take
    pacing: frozenset[Counter] = frozenset()  # such as the actions left: the log tells only what a card does to them
    offers: list[Offer] = field(default_factory=list)
    then: Sequence[Block] = ()  # of each offer
    worths: Sequence[Callable[[Any, Frame, Any, Any], float]] = ()  # likewise
    routines: list[Routine] = field(default_factory=list)
    powers: list[Power] = field(default_factory=list)
    hearings: dict[object, Hearing] = field(default_factory=dict)
    places: list[Place] = field(default_factory=list)
    read: dict[Counter, Callable[[Any, int], Any]] = field(default_factory=dict)  # with lasting effects
    reset: Callable[[Any], None] = lambda state: None  # every counter to its start
    scores: Sequence[Callable[[Any, int], Number]] = ()  # the score, then what breaks ties
    secret_score: bool = False
    last_one_wins: bool = True
    as_one: bool = False  # the players win or lose together
    levers: Mapping[str, str] = field(default_factory=dict)
    stuck: Words = ""
    taste: Any = None  # what `greedy` goes by
    orders: dict[tuple[int, int], Any] = field(default_factory=dict)  # of the seats, by who is out and which way
