"""What a bundled game whose rules are data adds to them, for its own layouts and rulebooks."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from kitgen.rules import Finding, Game, Text


class Part(Protocol):
    """A step of the rules."""

    @property
    def typed(self) -> Any:
        """As strings, lists and mappings."""

    @property
    def name(self) -> Text | None: ...

    @property
    def inner(self) -> Sequence["Part"]: ...

    @property
    def told(self) -> Text:
        """As a Markdown list."""

    @property
    def moves(self) -> Collection[tuple[str, str]]:
        """From which zone to which it may move cards, outside the procedures that it calls."""

    @property
    def flips(self) -> bool:
        """It may turn a card over."""


class Way(NamedTuple):
    """A step, a standing rule or a card by which the game ends, or a player is out."""

    section: str  # setup, round, turn, effects, always or cards
    key: str  # of the effect or the card
    typed: Any  # of a step
    name: Text | None
    told: Text  # as a Markdown list


class Outline(Protocol):
    """A file of rules, for text written by hand to be held against."""

    def typed(self, section: str) -> Any:
        """As strings, lists and mappings; empty where there is no such section."""

    def place(self, section: str, *path: str | int) -> Any: ...

    def steps(self, passage: str) -> Sequence[Part]:
        """Of `setup`, `round`, `turn`, `always` or `effects.NAME`."""

    def ways_to_end(self, *numbers: str) -> Sequence[Way]:
        """With the cards that change one of those rule numbers."""

    def closing(self) -> Text:
        """As a Markdown list: the condition of `end`, and who wins where no step says."""

    def decks_in(self, zone: str) -> Collection[str]:
        """Those whose cards can ever lie there."""

    def reads(self, name: str) -> bool:
        """Whether any step goes by that term or rule number."""

    def thresholds(self, counter: str) -> Iterable[tuple[int, Any]]:
        """Each fixed amount that a step or `end` waits for the counter to reach, with its place."""

    def values(self, card: str, *, back: bool = False) -> Mapping[str, Text]:
        """Each field of the card that the rules read, with its name and its value in words."""

    def name(self, section: str, key: str) -> Text | None:
        """Of a zone, a counter, a term or an effect that the rules use as a step."""

    def told(self, section: str, only: Collection[str]) -> Text:
        """Those entries of the passage of that name, as a Markdown list."""


class Extras(NamedTuple):
    """Each is given the game as it is printed, in which every ability has its sentence and says what kind it is."""

    lacks: Callable[[Game, Outline], Iterable[Finding]]  # errors, after which none of the others is called
    annotate: Callable[[Game, Outline], Game]
    checks: Callable[[Game, Outline], Iterable[Finding]]
    # The second argument makes a `Stage` for two, which raises `LookupError` where the rules don't allow a move.
    examples: Mapping[str, Callable[[Game, Callable[[], Any]], Mapping[str, Any] | None]]
    missing_card: str  # the code of the finding for a card that is named and isn't there
