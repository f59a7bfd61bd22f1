"""All that kitgen needs to know of one game's rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, NoReturn, TypeAlias

from kitgen.engine.state import State
from kitgen.model import Finding, Game
from kitgen.schema.records import Schema

Bot: TypeAlias = Callable[[Any, Random], int]  # takes the game's own state, and reads only what `to_move` may see
Deal: TypeAlias = Callable[[Random], State]


class Table(NamedTuple):
    players: int
    # Seats that never foul, bluff or call on a guess: `random` and `greedy`.
    # A game leaves such moves out for them, and need not ask them when passing is all that is left.
    honest: frozenset[int] = frozenset()


def _unchanged(game: Game) -> Game:
    return game


def _rivals(game: Game) -> bool:
    return False


def _raise_again(fault: Exception, seed: int, number: int, moves: Sequence[int]) -> NoReturn:
    raise fault


@dataclass(frozen=True)
class Ruleset:
    setup: Callable[[Game, Table], Deal]  # compiles the data once; the result deals any number of games
    schema: Schema = field(default_factory=Schema)
    bots: Mapping[str, Bot] = field(default_factory=dict)
    checks: Sequence[Callable[[Game], Iterable[Finding]]] = ()
    # Adds to the cards what follows from the rules, such as an effect's sentence, for layouts and rulebooks.
    annotate: Callable[[Game], Game] = _unchanged
    # Worked examples for the rulebook. Each plays a position through the engine and returns what happened,
    # or None when the data no longer allows it.
    examples: Mapping[str, Callable[[Game], Mapping[str, Any] | None]] = field(default_factory=dict)
    # Told of whatever stops a game: the fault, the seed, the game's number, and the moves so far, the failing one last.
    on_fault: Callable[[Exception, int, int, Sequence[int]], NoReturn] = _raise_again
    # Tells one designer's file of rules from another, or from itself after an edit. Empty for the bundled rules.
    digest: str = ""
    untrusted: bool = False  # a designer's Python, which may read anything and break any promise of `State`
    points: bool = True  # players count `scores()`; False where it only tells bots who is ahead
    # False where an honest seat has the same moves as any other, and is only asked less. Among people it is then
    # asked as often, since a bot's move that comes without its pause would tell that it had no other.
    fouls: bool = True
    together: Callable[[Game], bool] = _rivals  # the players win or lose as one; only rules that are data say so
