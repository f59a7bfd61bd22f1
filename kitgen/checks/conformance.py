"""Do the rules keep the promises of `State`? Bots and their figures rest on them.

Each game is played once and noted down, then replayed: as it was, while copies of it are played on, and through
copies. It must come out the same each time. On the way, hidden cards are dealt anew to see what notices.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import TypeAlias

from kitgen.checks import observations
from kitgen.checks.secrets import Secrets, generators
from kitgen.engine import OVER, Deal, Narrated, Ruleset, State, Table
from kitgen.engine.bots import random_bot
from kitgen.engine.seating import shuffler
from kitgen.model import Finding, Game, GameError, Message, Words, warning

SEED = 0
GAMES, MOST_MOVES, MOST_PROBES = 6, 300, 25  # at each table; a game; a game
_MOVES_AHEAD, _SECOND_LOOKS = 6, 10

Step: TypeAlias = Callable[[State, int], State]


@dataclass
class Transcript:
    moves: list[int] = field(default_factory=list)
    sights: list[object] = field(default_factory=list)  # before each move, and after the last

    def strays(self, state: State, before: Step) -> State | None:
        """Replays the game, doing `before` ahead of some moves. Gives the position at which it went another way."""
        stride = len(self.moves) // MOST_PROBES + 1
        for step, sight in enumerate(self.sights):
            try:
                if step:
                    state.apply(self.moves[step - 1])
                if observations.everything(state) != sight:
                    return state
            except GameError:  # the first playing got through here
                return state
            if step % stride == 0 and step < len(self.moves):
                state = before(state, step)
                if before is not _as_it_was and observations.everything(state) != sight:
                    return state
        return None


class Audit:
    """For any rules. A subclass that knows their source can name its lines, in the methods that are not private."""

    def __init__(self, game: Game, rules: Ruleset) -> None:
        self.game, self.rules, self.number = game, rules, 0
        self.found: dict[tuple[str, str], Finding] = {}
        self.secrets = Secrets()

    def findings(self) -> list[Finding]:
        """At the smallest and the largest table. Each kind of breach is told once, where it first showed."""
        try:
            for players in dict.fromkeys((self.game.players[0], self.game.players[-1])):
                deal = self.rules.setup(self.game, Table(players))
                for number in range(GAMES):
                    self._examine(deal, players, number)
        except GameError as fault:
            return [*self.found.values(), *map(self.seeded, fault.findings)]
        return list(self.found.values())

    def breach(self, code: str, method: str, state: State, what: Words) -> Finding:
        return warning(code, self.game.place("engine"), what=what, story="")

    def seeded(self, found: Finding) -> Finding:
        """The finding, saying in which game it came about."""
        return found

    def reread(self, state: State) -> None:
        """Called at each position, and whenever a faulty copy may have changed it."""

    def generators(self, state: State) -> list[object]:
        return generators(state)

    def _examine(self, deal: Deal, players: int, number: int) -> None:
        def start() -> State:
            return deal(shuffler(SEED, number))

        self.number = number
        shared = random.getstate()
        record, last = self._played(start())
        # Each trial takes for granted what those before it showed.
        trials: list[tuple[Step, str, str, Words]] = [
            (_as_it_was, "unseeded-chance", "apply", ""),
            (partial(self._meddling, "copy"), "shallow-copy", "copy", Message.of("own.shares", name="copy")),
            (_copying, "shallow-copy", "copy", Message.of("own.differs")),
            (
                partial(self._meddling, "resample"),
                "shallow-copy",
                "resample",
                Message.of("own.shares", name="resample"),
            ),
            (partial(self._probe, players, self.generators(last)), "unseeded-chance", "apply", ""),
        ]
        for before, code, method, what in trials:
            if (strayed := record.strays(start(), before)) is not None:
                # Unseeded chance may have got through the first trial by luck.
                if any(record.strays(start(), _as_it_was) for _ in range(_SECOND_LOOKS)):
                    code, method, what = trials[0][1:]
                self._report(code, method, strayed, what)
                break
        if random.getstate() != shared:
            self._report("unseeded-chance", "apply", last)

    def _played(self, state: State) -> tuple[Transcript, State]:
        """The game's own bots take turns with the random one, to reach both likely and unlikely positions."""
        bots = [random_bot, *self.rules.bots.values()]
        bot, rng, record = bots[self.number % len(bots)], Random(f"bots {SEED} {self.number}"), Transcript()
        due = observations.cards_due(self.game, observations.cards_in(state))
        while True:
            record.sights.append(observations.everything(state))
            self._count(state, due, "apply" if record.moves else "setup")
            self.reread(state)
            if state.to_move == OVER or len(record.moves) == MOST_MOVES:
                return record, state
            record.moves.append(bot(state, rng))
            state.apply(record.moves[-1])

    def _count(self, state: State, due: Counter[str], method: str) -> None:
        laid = observations.cards_in(state)
        if laid != due and not any(code == "lost-cards" for code, _ in self.found):
            key, cards = ("own.vanished", due - laid) if due - laid else ("own.appeared", laid - due)
            named = [card if count == 1 else f"{card} ×{count}" for card, count in cards.most_common(10)]
            self._report("lost-cards", method, state, Message.of(key, cards=named))

    def _probe(self, players: int, ending: list[object], state: State, step: int) -> State:
        luck = Random(f"{self.number} {step}").random()
        for seat in (step % players, state.to_move):
            twin, again = (state.resample(seat, Random(luck)) for _ in range(2))
            if observations.seen_from(twin, seat) != observations.seen_from(state, seat):
                self._report("peeking", "resample", state, Message.of("own.resample-changes"))
                return state
            if observations.piles_of(twin) != observations.piles_of(again):
                self._report("unseeded-chance", "resample", state)
            self._count(twin, observations.cards_in(state), "resample")
            self.secrets.note(
                observations.piles_of(state), observations.piles_of(twin), observations.known_by(state, seat)
            )
        if (zone := self.secrets.kept()) is not None:
            self._report("peeking", "resample", state, Message.of("own.resample-keeps", zone=zone))
        # A generator that is never used again tells nothing.
        if any(one in self.generators(twin) and one not in ending for one in self.generators(state)):
            self._report("peeking", "resample", state, Message.of("own.resample-keeps-chance"))
        for method in _telling(state, twin):
            self._report("peeking", method, state, Message.of("own.method-peeks", name=method))
        if list(twin.legal()) == list(state.legal()):
            self._probe_bots(state, twin, luck)
        return state

    def _probe_bots(self, state: State, twin: State, luck: float) -> None:
        for name, bot in self.rules.bots.items():
            choice = bot(state, Random(luck))
            if bot(twin, Random(luck)) == choice:
                continue
            if all(bot(state, Random(luck)) == choice for _ in range(4 * _SECOND_LOOKS)):
                self._report("peeking", name, state, Message.of("own.bot-peeks", name=name))
            else:
                self._report("unseeded-chance", name, state)

    def _report(self, code: str, method: str, state: State, what: Words = "") -> None:
        key = code, method if code == "peeking" else ""
        if key not in self.found:
            self.found[key] = self.seeded(self.breach(code, method, state, what))

    def _meddling(self, method: str, state: State, step: int) -> State:
        rng = Random(step)
        twin = state.copy() if method == "copy" else state.resample(state.to_move, rng)
        for _ in range(_MOVES_AHEAD):
            if twin.to_move != OVER:
                twin.apply(random_bot(twin, rng))
        self.reread(state)
        return state


def _as_it_was(state: State, step: int) -> State:
    return state


def _copying(state: State, step: int) -> State:
    return state.copy()


def _telling(state: State, twin: State) -> Iterator[str]:
    """The methods whose answer to the mover depends on what the mover can't see."""
    if observations.scores_of(state) != observations.scores_of(twin):
        yield "scores"
    if list(state.legal()) != list(twin.legal()):
        yield "legal"
    elif (
        isinstance(state, Narrated)
        and isinstance(twin, Narrated)
        and any(state.describe(move) != twin.describe(move) for move in state.legal()[:20])
    ):
        yield "describe"
