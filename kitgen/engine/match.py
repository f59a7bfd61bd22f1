"""Bots at a table, playing seeded games."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol

from kitgen.engine.bots import HONEST, bot_named
from kitgen.engine.ruleset import Bot, Deal, Ruleset, Table
from kitgen.engine.state import OVER, Diagnosed, State
from kitgen.model import Game, Words

MOST_ROUNDS = 500
MOST_DECISIONS_A_TURN = 200  # on average; ends a game whose turn never does


class Outcome(NamedTuple):
    winners: tuple[int, ...]  # empty: a stalemate, or stopped at the cap
    turns: int
    decisions: int
    stuck: Words | None = None  # why nobody won, where the game can tell


class Watcher(Protocol):
    """Looks on at one game after another. It must change nothing that play depends on."""

    def dealt(self, state: State) -> None: ...

    def chosen(self, state: State, move: int) -> None:
        """Before the move is applied."""

    def ended(self, state: State, outcome: Outcome) -> None: ...


@dataclass(frozen=True)
class Match:
    """Small enough to send to a worker."""

    game: Game
    rules: Ruleset
    bots: tuple[str, ...]  # by seat
    seed: int = 0

    @property
    def lineup(self) -> list[str]:
        """The bots as they are told: one name if all are alike."""
        return list(self.bots if len(set(self.bots)) > 1 else self.bots[:1])

    def play(self, numbers: range, watcher: Watcher | None = None) -> Iterator[Outcome]:
        """Game `number` has generators of its own, so it comes out the same whichever worker plays it."""
        honest = frozenset(seat for seat, name in enumerate(self.bots) if name in HONEST)
        try:
            deal = self.rules.setup(self.game, Table(len(self.bots), honest))
        except Exception as fault:
            self.rules.on_fault(fault, self.seed, numbers.start, ())
        seats = self._seats(watcher)
        for number in numbers:
            try:
                outcome = self._one(deal, number, seats, watcher)
            except Exception as fault:
                self.rules.on_fault(fault, self.seed, number, self._moves_to_fault(deal, number, watcher))
            yield outcome

    def _seats(self, watcher: Watcher | None) -> list[Bot]:
        seats = []
        for name in self.bots:
            bot = bot_named(self.rules, name)
            if bot is None:
                raise KeyError(name)
            seats.append(_watched(bot, watcher) if watcher else bot)
        return seats

    def _one(self, deal: Deal, number: int, seats: Sequence[Bot], watcher: Watcher | None) -> Outcome:
        state, rng = deal(Random(f"deal {self.seed} {number}")), Random(f"bots {self.seed} {number}")
        if watcher:
            watcher.dealt(state)
        most_turns = MOST_ROUNDS * len(seats)
        decisions = 0
        for decisions in range(most_turns * MOST_DECISIONS_A_TURN):  # noqa: B007
            seat = state.to_move
            if seat == OVER or state.turns >= most_turns:
                break
            state.apply(seats[seat](state, rng))
        winners = tuple(state.winners())
        stuck = state.why_stuck() if not winners and isinstance(state, Diagnosed) else None
        outcome = Outcome(winners, state.turns, decisions, stuck)
        if watcher:
            watcher.ended(state, outcome)
        return outcome

    def _moves_to_fault(self, deal: Deal, number: int, watcher: Watcher | None) -> list[int]:
        """Plays the game again, so that games which go well need keep no record."""
        record = _Record(watcher)
        with suppress(Exception):
            self._one(deal, number, self._seats(record), record)
        return record.moves


def _watched(bot: Bot, watcher: Watcher) -> Bot:
    def choose(state: State, rng: Random) -> int:
        move = bot(state, rng)
        watcher.chosen(state, move)
        return move

    return choose


class _Record:
    """Keeps the moves. The first watcher looks on again, as the fault may lie in something that it asked."""

    def __init__(self, watcher: Watcher | None) -> None:
        self.watcher = watcher
        self.moves: list[int] = []

    def dealt(self, state: State) -> None:
        if self.watcher:
            self.watcher.dealt(state)

    def chosen(self, state: State, move: int) -> None:
        self.moves.append(move)
        if self.watcher:
            self.watcher.chosen(state, move)

    def ended(self, state: State, outcome: Outcome) -> None:
        if self.watcher:
            self.watcher.ended(state, outcome)
