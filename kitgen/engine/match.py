"""Bots at a table, playing seeded games."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol, cast

from kitgen.engine.ruleset import Bot, Deal, Ruleset
from kitgen.engine.seating import require_bot, shuffler, table_of
from kitgen.engine.state import ALL_LOST, OVER, Diagnosed, Scored, State
from kitgen.model import Game, Words

MOST_ROUNDS = 500
MOST_DECISIONS_A_TURN = 200  # on average; ends a game whose turn never does


class Outcome(NamedTuple):
    winners: tuple[int, ...]  # empty: a stalemate, or stopped at the cap
    turns: int
    decisions: int
    stuck: Words | None = None  # why nobody won, where the game can tell
    scores: Sequence[float] = ()  # by seat, where the players count any

    @property
    def ended(self) -> bool:
        """As the rules mean it to."""
        return bool(self.winners) or self.stuck == ALL_LOST


class Onlooker(Protocol):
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

    @property
    def together(self) -> bool:
        return self.rules.together(self.game)

    def play(self, numbers: range, onlooker: Onlooker | None = None) -> Iterator[Outcome]:
        """Game `number` has generators of its own, so it comes out the same whichever worker plays it."""
        try:
            deal = self.rules.setup(self.game, table_of(self.bots))
        except Exception as fault:
            self.rules.on_fault(fault, self.seed, numbers.start, ())
        seats = self._seats(onlooker)
        for number in numbers:
            try:
                outcome = self._one(deal, number, seats, onlooker)
            except Exception as fault:
                self.rules.on_fault(fault, self.seed, number, self._moves_to_fault(deal, number, onlooker))
            yield outcome

    def _seats(self, onlooker: Onlooker | None) -> list[Bot]:
        bots = [require_bot(self.rules, name) for name in self.bots]
        return [_watched(bot, onlooker) for bot in bots] if onlooker else bots

    def _one(self, deal: Deal, number: int, seats: Sequence[Bot], onlooker: Onlooker | None) -> Outcome:
        state, rng = deal(shuffler(self.seed, number)), Random(f"bots {self.seed} {number}")
        if onlooker:
            onlooker.dealt(state)
        most_turns = MOST_ROUNDS * len(seats)
        decisions = 0
        for decisions in range(most_turns * MOST_DECISIONS_A_TURN):  # noqa: B007
            seat = state.to_move
            if seat == OVER or state.turns >= most_turns:
                break
            state.apply(seats[seat](state, rng))
        winners = tuple(state.winners())
        stuck = state.why_stuck() if not winners and isinstance(state, Diagnosed) else None
        scored = self.rules.points and hasattr(state, "scores")  # asking the protocol is slow
        outcome = Outcome(winners, state.turns, decisions, stuck, cast("Scored", state).scores() if scored else ())
        if onlooker:
            onlooker.ended(state, outcome)
        return outcome

    def _moves_to_fault(self, deal: Deal, number: int, onlooker: Onlooker | None) -> list[int]:
        """Plays the game again, so that games which go well need keep no record."""
        record = _Record(onlooker)
        with suppress(Exception):
            self._one(deal, number, self._seats(record), record)
        return record.moves


def _watched(bot: Bot, onlooker: Onlooker) -> Bot:
    def choose(state: State, rng: Random) -> int:
        move = bot(state, rng)
        onlooker.chosen(state, move)
        return move

    return choose


class _Record:
    """Keeps the moves. The first onlooker looks on again, as the fault may lie in something that it asked."""

    def __init__(self, onlooker: Onlooker | None) -> None:
        self.onlooker = onlooker
        self.moves: list[int] = []

    def dealt(self, state: State) -> None:
        if self.onlooker:
            self.onlooker.dealt(state)

    def chosen(self, state: State, move: int) -> None:
        self.moves.append(move)
        if self.onlooker:
            self.onlooker.chosen(state, move)

    def ended(self, state: State, outcome: Outcome) -> None:
        if self.onlooker:
            self.onlooker.ended(state, outcome)
