"""One game between people and bots. It hands out only what a seat may see, and reads and prints nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from kitgen.engine import OVER, Diagnosed, Narrated, Ruleset, State
from kitgen.engine.match import MOST_ROUNDS
from kitgen.engine.seating import require_bot, shuffler, table_of
from kitgen.engine.state import Waivable
from kitgen.model import Game, GameError, Message, Words
from kitgen.table.sight import Sight, overheard, sight_of

_MOST_UNASKED = 10_000  # moves in a row; ends a game whose turn never does


class News(NamedTuple):
    """One move, as one person learns of it."""

    mover: int
    words: Words | None  # None: made in secret
    gained: Counter[str]  # the person's own cards
    lost: Counter[str]
    scores: dict[int, tuple[float, float]]  # by seat, before and after


class Question(NamedTuple):
    seat: int
    moves: dict[int, Words]
    waiver: int | None


class _Saved(NamedTuple):
    state: State
    moves: int


class Session:
    def __init__(self, game: Game, rules: Ruleset, bots: Sequence[str | None], seed: int) -> None:
        """`bots` has a name for each seat, or None where a person sits."""
        self.game, self.rules, self.bots, self.seed = game, rules, tuple(bots), seed
        self.people = [seat for seat, name in enumerate(bots) if name is None]
        self.waiving: set[int] = set()  # people who don't want to be asked out of turn
        self.moves: list[int] = []
        self._news: dict[int, list[News]] = {seat: [] for seat in self.people}
        self._saved: list[_Saved] = []
        self._last = self.people[0]  # the person who decided last
        with self._guarded():
            self._state = rules.setup(game, table_of(bots))(shuffler(seed, 0))

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except GameError:
            raise
        except Exception as fault:
            self.rules.on_fault(fault, self.seed, 0, self.moves)

    @property
    def turns(self) -> int:
        return self._state.turns

    def advance(self) -> Question | None:
        """Plays on until a person has something to decide. None at the end."""
        state, most_turns = self._state, MOST_ROUNDS * len(self.bots)
        with self._guarded():
            for _ in range(_MOST_UNASKED):
                if (seat := state.to_move) == OVER or state.turns >= most_turns:
                    break
                move = self._unasked(seat)
                if move is None:
                    return Question(seat, {move: self._described(move) for move in state.legal()}, self._waiver())
                self._apply(move)
        return None

    def _unasked(self, seat: int) -> int | None:
        if (name := self.bots[seat]) is not None:
            return self._choice_of(name, self._state)
        if seat in self.waiving and (waiver := self._waiver()) is not None:
            return waiver
        moves = self._state.legal()
        first = moves[0]  # a game with no move left is at fault here, rather than at the prompt
        # Skipping a person who is not at the keyboard would tell the others that they had no choice.
        return first if len(moves) == 1 and seat == self._last else None

    def _choice_of(self, name: str, state: State) -> int:
        """Seeded by the position, so that after an undo the same move gets the same answer."""
        return require_bot(self.rules, name)(state, Random(f"bots {self.seed} {self.moves}"))

    def _waiver(self) -> int | None:
        return self._state.waiver() if isinstance(self._state, Waivable) else None

    def _described(self, move: int) -> Words:
        state = self._state
        return state.describe(move) if isinstance(state, Narrated) else Message.of("play.bare-move", move=move)

    def _apply(self, move: int) -> None:
        state, mover = self._state, self._state.to_move
        waived = move == self._waiver()
        self.moves.append(move)
        told = {
            seat: self._described(move) if seat == mover else overheard(self.game, state, move, seat)
            for seat in self.people
        }
        before = {seat: sight_of(state, seat) for seat in self.people}
        state.apply(move)
        for seat, was in before.items():
            now = sight_of(state, seat)
            had, has = was.held_by(seat), now.held_by(seat)
            scores = {
                at: pair for at, pair in enumerate(zip(was.scores, now.scores, strict=False)) if len(set(pair)) > 1
            }
            news = News(mover, told[seat], has - had, Counter() if seat == mover else had - has, scores)
            if not waived or news.gained or news.lost or scores:
                self._news[seat].append(news)

    def choose(self, move: int) -> None:
        with self._guarded():
            self._saved.append(_Saved(self._state.copy(), len(self.moves)))
            self._last = self._state.to_move
            self._apply(move)

    def undo(self) -> bool:
        """Back to the last decision that a person made."""
        if not self._saved:
            return False
        self._state, moves = self._saved.pop()
        del self.moves[moves:]
        self._news = {seat: [] for seat in self.people}
        if self._waiver() is not None:
            self.waiving.discard(self._state.to_move)
        self._last = -1  # so that whatever was asked then is asked again
        return True

    def hint(self) -> int:
        """The bot is given another deal of the hidden cards, so that not even a careless one can give them away."""
        with self._guarded():
            return self._choice_of("search", self._state.resample(self._state.to_move, Random(len(self.moves))))

    def news_for(self, seat: int) -> list[News]:
        news, self._news[seat] = self._news[seat], []
        return news

    def sight(self, seat: int | None) -> Sight:
        with self._guarded():
            return sight_of(self._state, seat)

    def result(self) -> tuple[Sequence[int], Words | None]:
        """The winners; if there are none, why, where the game can tell."""
        with self._guarded():
            winners = self._state.winners()
            return winners, self._state.why_stuck() if not winners and isinstance(self._state, Diagnosed) else None
