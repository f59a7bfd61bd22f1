"""One game between people and bots. It hands out only what a seat may see, and reads and prints nothing."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from kitgen.engine import OVER, Diagnosed, Laid, Narrated, Ruleset, State, Table
from kitgen.engine.match import MOST_ROUNDS
from kitgen.engine.seating import require_bot, shuffler, table_of
from kitgen.engine.state import Chronicled, Gesture, Happening, Prompted, Waivable
from kitgen.model import Game, GameError, Message, Words
from kitgen.table.gestures import gestures_of
from kitgen.table.sight import Sight, laid_out, overheard, sight_of
from kitgen.table.sweep import swept

_MOST_UNASKED = 10_000  # moves in a row; ends a game whose turn never does


class News(NamedTuple):
    """One move or outcome, as one person learns of it."""

    turn: int
    mover: int | None
    words: Words | None  # None: made in secret
    gained: tuple[str, ...] = ()  # the person's own cards
    lost: tuple[str, ...] = ()
    scores: tuple[tuple[int, float, float], ...] = ()  # each seat whose score changed, with the old and the new


class Question(NamedTuple):
    seat: int
    moves: dict[int, Words]
    waiver: int | None
    prompt: Words | None


class _Saved(NamedTuple):
    state: State
    moves: int
    heard: dict[int, int]  # how much news each person had


class Session:
    def __init__(self, game: Game, rules: Ruleset, bots: Sequence[str | None], seed: int) -> None:
        """`bots` has a name for each seat, or None where a person sits."""
        self.game, self.rules, self.bots, self.seed = game, rules, tuple(bots), seed
        self.people = [seat for seat, name in enumerate(bots) if name is None]
        self.waiving: set[int] = set()  # people who don't want to be asked out of turn
        self.stand_ins: dict[int, str] = {}  # bots for people who have left
        self.moves: list[int] = []
        self.news: dict[int, list[News]] = {seat: [] for seat in self.people}
        self.swept: dict[int, list[str]] = {}  # by the index of a pile; shown there until a card is next laid
        self._read = dict.fromkeys(self.people, 0)
        self._saved: list[_Saved] = []
        self._last = self.people[0]  # the person who decided last
        self._unasked_moves = 0
        with self._guarded():
            table = table_of(bots) if rules.fouls else Table(len(bots))
            self._state = rules.setup(game, table)(shuffler(seed, 0))
            self._chronicle: list[Happening] = []
            self._listen()
            self._pass_on_chronicle(0)  # a game may tell of its deal

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except GameError:
            raise
        except Exception as fault:
            self.rules.on_fault(fault, self.seed, 0, self.moves)

    def _listen(self) -> None:
        self._chronicled = isinstance(self._state, Chronicled)
        if isinstance(self._state, Chronicled):
            self._state.chronicle = self._chronicle

    @property
    def turns(self) -> int:
        return self._state.turns

    @property
    def to_move(self) -> int:
        """OVER also for a game that would never end."""
        endless = self.turns >= MOST_ROUNDS * len(self.bots) or self._unasked_moves >= _MOST_UNASKED
        return OVER if endless else self._state.to_move

    @property
    def is_busy(self) -> bool:
        """Whether `step` has a move to make."""
        with self._guarded():
            return self.to_move != OVER and not self._is_asked()

    @property
    def can_undo(self) -> bool:
        return bool(self._saved)

    def replay(self, moves: Sequence[int]) -> bool:
        """False at a move that the rules don't allow."""
        with self._guarded():
            for move in moves:
                if self.to_move == OVER or move not in self._state.legal():
                    return False
                if self._is_asked():
                    self._save()
                self._apply(move)
        return True

    def fingerprint(self) -> str:
        """Tells whether a replay has come to the same position."""
        with self._guarded():
            state = self._state
            piles = [list(pile.cards) for pile in state.piles()] if isinstance(state, Laid) else []
            outlook = list(state.winners() if state.to_move == OVER else state.legal())
            return hashlib.sha256(repr((state.to_move, state.turns, piles, outlook)).encode()).hexdigest()[:16]

    def question(self) -> Question | None:
        """What a person must decide now, if that is what the game waits for."""
        with self._guarded():
            if not self._is_asked():
                return None
            state = self._state
            prompt = state.prompt() if isinstance(state, Prompted) else None
            moves = {move: self._described(move) for move in state.legal()}
            return Question(state.to_move, moves, self._waiver(), prompt)

    def gestures(self, question: Question) -> dict[int, Gesture]:
        with self._guarded():
            return gestures_of(self._state, question.moves)

    def advance(self) -> Question | None:
        """Plays on until a person has something to decide. None at the end."""
        while self.step():
            pass
        return self.question()

    def step(self) -> bool:
        """Plays on until there is something to tell. False if the game waits for a person, or is over."""
        with self._guarded():
            heard, made = self._heard(), len(self.moves)
            while self.to_move != OVER and not self._is_asked() and self._heard() == heard:
                self._apply(self._unasked())
            self._decline()
            return len(self.moves) > made

    def choose(self, move: int) -> None:
        with self._guarded():
            self._save()
            self._apply(move)
            self._decline()

    def _decline(self) -> None:
        """Whoever only says no does so at once, or the wait would tell that they had something to say yes with."""
        while self.to_move != OVER and (waiver := self._waiver()) is not None:
            if self._is_asked() or self._unasked() != waiver:
                return
            self._apply(waiver)

    def _is_asked(self) -> bool:
        seat = self.to_move
        if seat == OVER or self.bots[seat] is not None or seat in self.stand_ins:
            return False
        waivable = self._waiver() is not None
        if waivable and seat in self.waiving:
            return False
        # Skipping a person would tell the others that they had no choice.
        unnoticed = seat == self._last and (len(self.people) == 1 or not waivable)
        return len(self._state.legal()) > 1 or not unnoticed

    def _unasked(self) -> int:
        seat, waiver = self._state.to_move, self._waiver()
        name = self.bots[seat] or self.stand_ins.get(seat)
        if name is None:
            return self._state.legal()[0] if waiver is None else waiver
        # A search takes time only where it has a choice, which would show in how long its no takes.
        quick = waiver is not None and name.startswith("search") and "greedy" in self.rules.bots
        return self._choice_of("greedy" if quick else name, self._state)

    def _choice_of(self, name: str, state: State) -> int:
        """Seeded by the position, so that after an undo the same move gets the same answer."""
        return require_bot(self.rules, name)(state, Random(f"bots {self.seed} {self.moves}"))

    def _waiver(self) -> int | None:
        return self._state.waiver() if isinstance(self._state, Waivable) else None

    def _described(self, move: int) -> Words:
        state = self._state
        return state.describe(move) if isinstance(state, Narrated) else Message.of("play.bare-move", move=move)

    def _heard(self) -> dict[int, int]:
        return {seat: len(news) for seat, news in self.news.items()}

    def _save(self) -> None:
        self._saved.append(_Saved(self._state.copy(), len(self.moves), self._heard()))
        self._last, self._unasked_moves = self._state.to_move, 0

    def _apply(self, move: int) -> None:
        state, mover, turn = self._state, self._state.to_move, self.turns
        self.moves.append(move)
        self._unasked_moves += 1
        if self._chronicled:
            state.apply(move)
            self._pass_on_chronicle(turn)
            return
        waived = move == self._waiver()
        told = {
            seat: self._described(move) if seat == mover else overheard(self.game, state, move, seat)
            for seat in self.people
        }
        before = {seat: self.sight(seat) for seat in self.people}
        state.apply(move)
        for seat, was in before.items():
            now = self.sight(seat)
            had, has = was.held_by(seat), now.held_by(seat)
            scores = tuple(
                (at, *pair) for at, pair in enumerate(zip(was.scores, now.scores, strict=False)) if pair[0] != pair[1]
            )
            gained, lost = tuple((has - had).elements()), tuple((had - has).elements()) * (seat != mover)
            # What follows a no is told under no name, as the last to be asked may have been asked for a reason.
            news = News(turn, None if waived else mover, "" if waived else told[seat], gained, lost, scores)
            if not waived or news.gained or news.lost or scores:
                self.news[seat].append(news)

    def _pass_on_chronicle(self, turn: int) -> None:
        for happening in self._chronicle:
            for seat, news in self.news.items():
                knows = seat in happening.knowers and happening.secret is not None
                if (words := happening.secret if knows else happening.words) is not None:
                    news.append(News(turn, happening.seat, words))
        if (carried := [one for told in self._chronicle for one in told.carried]) and isinstance(self._state, Laid):
            self.swept = swept(carried, self._state.piles())
        self._chronicle.clear()

    def undo(self) -> bool:
        """Back to the last decision that a person made."""
        if not self._saved:
            return False
        self._state, moves, heard = self._saved.pop()
        self._listen()
        self._chronicle.clear()
        self.swept = {}
        del self.moves[moves:]
        for seat, news in self.news.items():
            del news[heard[seat] :]
        self._read = heard
        if self._waiver() is not None:
            self.waiving.discard(self._state.to_move)
        self._last, self._unasked_moves = -1, 0  # so that whatever was asked then is asked again
        return True

    def hint(self) -> int:
        """The bot is given another deal of the hidden cards, so that not even a careless one can give them away."""
        with self._guarded():
            return self._choice_of("search", self._state.resample(self._state.to_move, Random(len(self.moves))))

    def news_for(self, seat: int) -> list[News]:
        """Since the last call."""
        unread, self._read[seat] = self.news[seat][self._read[seat] :], len(self.news[seat])
        return unread

    def sight(self, seat: int | None, *, whole: bool = False) -> Sight:
        """At a glance or, `whole`, with every pile of the state in its order."""
        with self._guarded():
            sight = laid_out(self._state, seat) if whole else sight_of(self._state, seat)
            return sight if self.rules.points else sight._replace(scores=())

    def result(self) -> tuple[Sequence[int], Words | None]:
        """The winners; if there are none, why, where the game can tell."""
        with self._guarded():
            winners = self._state.winners()
            return winners, self._state.why_stuck() if not winners and isinstance(self._state, Diagnosed) else None
