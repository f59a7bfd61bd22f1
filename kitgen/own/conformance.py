"""Do the rules keep the promises of `State`? Bots and their figures rest on them.

Each game is played once and noted down, then replayed: as it was, while copies of it are played on, and through
copies. It must come out the same each time. On the way, hidden cards are dealt anew to see what notices.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random

from kitgen.engine import OVER, Deal, Narrated, Ruleset, State, Table
from kitgen.engine.bots import random_bot
from kitgen.model import Finding, Game, Message, Place, Words, warning
from kitgen.own import sights
from kitgen.own.faults import RulesFault, seeded, story
from kitgen.own.guarded import Guarded
from kitgen.own.secrets import Secrets, generators
from kitgen.own.suspects import suspect

SEED = 0
GAMES, MOST_MOVES, MOST_PROBES = 6, 300, 25  # at each table; a game; a game
_MOVES_AHEAD = 6


@dataclass
class Record:
    moves: list[int] = field(default_factory=list)
    sights: list[object] = field(default_factory=list)  # before each move, and after the last

    def probed(self, step: int) -> bool:
        return step % (len(self.moves) // MOST_PROBES + 1) == 0


def check_conformance(game: Game, rules: Ruleset) -> list[Finding]:
    """At the smallest and the largest table. Each kind of breach is told once, where it first showed."""
    audit = _Audit(game, rules)
    try:
        for players in dict.fromkeys((game.players[0], game.players[-1])):
            deal = rules.setup(game, Table(players))
            for audit.number in range(GAMES):
                audit.examine(deal, players)
    except RulesFault as fault:
        return [*audit.found.values(), *(seeded(found, SEED, audit.number) for found in fault.findings)]
    return list(audit.found.values())


class _Audit:
    def __init__(self, game: Game, rules: Ruleset) -> None:
        self.game, self.rules, self.number = game, rules, 0
        self.found: dict[tuple[str, str], Finding] = {}
        self.secrets = Secrets()

    def examine(self, deal: Deal, players: int) -> None:
        def start() -> State:
            return deal(Random(f"deal {SEED} {self.number}"))

        shared = random.getstate()
        record, last = self._played(start())
        # Each trial takes for granted what those before it showed.
        sound = (
            self._holds(start(), record, lambda state, step: state, "unseeded-chance", "apply", "")
            and self._holds(start(), record, _meddling(record, "copy"), "shallow-copy", "copy", _shares("copy"))
            and self._holds(start(), record, _copying, "shallow-copy", "copy", Message.of("own.differs"))
            and self._holds(
                start(), record, _meddling(record, "resample"), "shallow-copy", "resample", _shares("resample")
            )
        )
        if sound:
            state = start()
            for step, move in enumerate(record.moves):
                if record.probed(step):
                    self._probe(state, step % players, Random(step), ending=generators(last))
                state.apply(move)
        if random.getstate() != shared:
            self._report("unseeded-chance", "apply", last)

    def _played(self, state: State) -> tuple[Record, State]:
        """The game's own bots take turns with the random one, to reach both likely and unlikely positions."""
        bots = [random_bot, *self.rules.bots.values()]
        bot, rng, record = bots[self.number % len(bots)], Random(f"bots {SEED} {self.number}"), Record()
        due = sights.cards_due(self.game, sights.cards_in(state))
        while True:
            record.sights.append(sights.everything(state))
            self._count(state, due, "apply" if record.moves else "setup")
            if isinstance(state, Guarded) and (printed := state.sitting.sentry.stray_print):
                self.found.setdefault(("rules-print", ""), seeded(printed, SEED, self.number))
            if state.to_move == OVER or len(record.moves) == MOST_MOVES:
                return record, state
            record.moves.append(bot(state, rng))
            state.apply(record.moves[-1])

    def _count(self, state: State, due: Counter[str], method: str) -> None:
        laid = sights.cards_in(state)
        if laid != due and not any(code == "lost-cards" for code, _ in self.found):
            key, cards = ("own.vanished", due - laid) if due - laid else ("own.appeared", laid - due)
            named = [card if count == 1 else f"{card} ×{count}" for card, count in cards.most_common(10)]
            self._report("lost-cards", method, state, Message.of(key, cards=named))

    def _holds(
        self, state: State, record: Record, before: Callable[[State, int], State], code: str, method: str, what: Words
    ) -> bool:
        """Replays `record`, doing `before` ahead of each move."""
        for step, sight in enumerate(record.sights):
            playing = step < len(record.moves)
            if playing and (step or sights.everything(state) == sight):
                state = before(state, step)
            try:
                same = sights.everything(state) == sight
                if same and playing:
                    state.apply(record.moves[step])
                    same = sights.everything(state) == record.sights[step + 1]
            except RulesFault:  # the first playing got through here
                same = False
            if not same:
                self._report(code, method, state, what)
                return False
        return True

    def _probe(self, state: State, other: int, rng: Random, ending: list[object]) -> None:
        for seat in (other, state.to_move):
            luck = rng.random()
            twin, again = (state.resample(seat, Random(luck)) for _ in range(2))
            if sights.seen_from(twin, seat) != sights.seen_from(state, seat):
                self._report("peeking", "resample", state, Message.of("own.resample-changes"))
                return
            if sights.piles_of(twin) != sights.piles_of(again):
                self._report("unseeded-chance", "resample", state)
            self._count(twin, sights.cards_in(state), "resample")
            self.secrets.note(sights.piles_of(state), sights.piles_of(twin), seat)
        if (zone := self.secrets.kept()) is not None:
            self._report("peeking", "resample", state, Message.of("own.resample-keeps", zone=zone))
        if any(one in generators(twin) and one not in ending for one in generators(state)):
            self._report("peeking", "resample", state, Message.of("own.resample-keeps-chance"))
        for method in _telling(state, twin):
            self._report("peeking", method, state, Message.of("own.method-peeks", name=method))
        if list(twin.legal()) != list(state.legal()):
            return
        for name, bot in self.rules.bots.items():
            choice = bot(state, Random(luck))
            if any(bot(state, Random(luck)) != choice for _ in range(2)):
                self._report("unseeded-chance", name, state)
            elif bot(twin, Random(luck)) != choice and all(bot(state, Random(luck)) == choice for _ in range(8)):
                self._report("peeking", name, state, Message.of("own.bot-peeks", name=name))

    def _report(self, code: str, method: str, state: State, what: Words = "") -> None:
        key = code, method if code == "peeking" else ""
        if key in self.found:
            return
        place: Place = self.game.place("engine")
        told: Words = ""
        if isinstance(state, Guarded):
            place, told = suspect(state, code, method), story(state.trail)
        self.found[key] = seeded(warning(code, place, what=what, story=told), SEED, self.number)


def _shares(method: str) -> Message:
    return Message.of("own.shares", name=method)


def _copying(state: State, step: int) -> State:
    return state.copy()


def _meddling(record: Record, method: str) -> Callable[[State, int], State]:
    def meddle(state: State, step: int) -> State:
        if not record.probed(step):
            return state
        rng = Random(step)
        twin = state.copy() if method == "copy" else state.resample(state.to_move, rng)
        for _ in range(_MOVES_AHEAD):
            if twin.to_move != OVER:
                twin.apply(random_bot(twin, rng))
        if isinstance(state, Guarded):
            state.reread()
        return state

    return meddle


def _telling(state: State, twin: State) -> Iterator[str]:
    """The methods whose answer to the mover depends on what the mover can't see."""
    if sights.scores_of(state) != sights.scores_of(twin):
        yield "scores"
    if list(state.legal()) != list(twin.legal()):
        yield "legal"
    elif (
        isinstance(state, Narrated)
        and isinstance(twin, Narrated)
        and any(state.describe(move) != twin.describe(move) for move in state.legal()[:20])
    ):
        yield "describe"
