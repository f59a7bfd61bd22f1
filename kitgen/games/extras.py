"""What a bundled game whose rules are data adds to them, for its own layouts and rulebooks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from kitgen.rules import Finding, Game


class Extras(NamedTuple):
    """Each is given the game as it is printed, in which every ability has its sentence and says what kind it is."""

    annotate: Callable[[Game], Game]
    checks: Sequence[Callable[[Game], Iterable[Finding]]]
    # The second argument makes a `Stage` for two, which raises `LookupError` where the rules don't allow a move.
    examples: Mapping[str, Callable[[Game, Callable[[], Any]], Mapping[str, Any] | None]]
    missing_card: str  # the code of the finding for a card that is named and isn't there
