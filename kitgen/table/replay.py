"""One game, told move by move."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.engine import OVER, Event, Laid, Logged, Narrated, Scored, State
from kitgen.engine.match import MOST_ROUNDS, Match, Outcome
from kitgen.engine.state import Chronicled, Happening, Pile, face_up
from kitgen.model import Message, Words
from kitgen.words import say


@dataclass
class Step:
    turn: int
    seat: int
    move: int
    words: Words
    forced: bool
    events: list[Event] = field(default_factory=list)  # what followed from it
    scores: tuple[float, ...] = ()  # after it, where they changed
    happenings: list[Happening] | None = None  # where the game tells of its moves itself
    piles: list[Words] = field(default_factory=list)  # at the end of a turn, the seats' open piles that have changed


class Replay(NamedTuple):
    opening: list[Words]
    steps: list[Step]
    outcome: Outcome


def replay(match: Match, number: int) -> Replay:
    teller = _Teller(match)
    (outcome,) = match.play(range(number, number + 1), teller)
    return Replay(teller.opening, teller.steps, outcome)


def told(match: Match, game: Replay) -> Iterator[tuple[int, Words]]:
    """Lines, each with how deeply it is indented."""
    yield from ((1, line) for line in game.opening)
    players, heading = len(match.bots), None
    for step in game.steps:
        if heading != step.turn // players:
            heading = step.turn // players
            yield 0, Message.of("replay.round", round=heading + 1)
        if step.happenings is None:
            values = {"seat": step.seat + 1, "move": step.words}
            yield 1, Message("replay.forced" if step.forced else "replay.move", values)
            yield from ((3, line) for line in _consequences(match, step))
        else:
            yield from ((1, line) for line in _chronicled(step.happenings))
        if step.scores:
            yield 3, Message.of("replay.scores", scores=" : ".join(f"{score:g}" for score in step.scores))
        yield from ((3, line) for line in step.piles)
    outcome = game.outcome
    if outcome.winners:
        seats = [seat + 1 for seat in outcome.winners]
        yield 0, Message("replay.tie" if len(seats) > 1 else "replay.won", {"seats": seats, "turns": outcome.turns})
    else:
        why = outcome.stuck or Message.of("playability.no-winner", rounds=MOST_ROUNDS)
        yield 0, Message.of("replay.unfinished", turns=outcome.turns, why=why)


def _consequences(match: Match, step: Step) -> Iterator[Words]:
    alike: dict[tuple[str, int], list[str]] = {}
    for event in step.events:
        if event.kind not in ("used", "activated", "ability", "paid", "chose"):  # the move says as much
            alike.setdefault((event.kind, event.seat or 0), []).append(event.subject)
    for (kind, seat), cards in alike.items():
        yield Message(f"replay.{kind}", {"seat": seat + 1, "cards": _names(match, cards)})


def _chronicled(happenings: Iterable[Happening]) -> Iterator[Words]:
    """A replay keeps no secrets."""
    for seat, heard, secret, *_ in happenings:
        if (words := heard if secret is None else secret) is not None:
            yield words if seat is None else Message.of("replay.move", seat=seat + 1, move=words)


def _names(match: Match, keys: Iterable[str]) -> list[Words]:
    return [card.name if (card := match.game.card(key)) else key for key in keys]


class _Teller:
    def __init__(self, match: Match) -> None:
        self.match = match

    def dealt(self, state: State) -> None:
        self.steps: list[Step] = []
        self.opening: list[Words] = []
        self.log: list[Event] = []
        self.scores = tuple(state.scores()) if isinstance(state, Scored) else ()
        if isinstance(state, Logged):
            state.log = self.log
            self.log.clear()
        piles = face_up(state) if isinstance(state, Laid) else ()
        self.opening += [self._listed(pile) for pile in piles if pile.cards]
        self.open_piles = _open_piles(piles)
        self.chronicle: list[Happening] | None = None
        if isinstance(state, Chronicled):
            self.chronicle = state.chronicle = []
            self.opening[:0] = _chronicled(self.chronicle)
            self.chronicle.clear()

    def _listed(self, pile: Pile) -> Words:
        cards = _names(self.match, pile.cards) or Message.of("replay.empty")
        values = {"pile": pile.name, "cards": cards, "seat": (pile.owner or 0) + 1}
        return Message("replay.pile" if pile.owner is None else "replay.own-pile", values)

    def chosen(self, state: State, move: int) -> None:
        self._close_step(state)
        words = state.describe(move) if isinstance(state, Narrated) else Message.of("replay.plain-move", move=move)
        self.steps.append(Step(state.turns, state.to_move, move, words, len(state.legal()) == 1))

    def ended(self, state: State, outcome: Outcome) -> None:
        self._close_step(state)

    def _close_step(self, state: State) -> None:
        if not self.steps:
            return
        step = self.steps[-1]
        step.events = self.log[:]
        self.log.clear()
        if self.chronicle is not None:
            step.happenings = self.chronicle[:]
            self.chronicle.clear()
        if self.match.rules.points and isinstance(state, Scored) and (scores := tuple(state.scores())) != self.scores:
            step.scores = self.scores = scores
        if isinstance(state, Laid) and (state.turns != step.turn or state.to_move == OVER):
            was, self.open_piles = self.open_piles, _open_piles(state.piles())
            changed = (
                pile for key, pile in self.open_piles.items() if pile.cards != (was[key].cards if key in was else [])
            )
            step.piles = [*map(self._listed, changed)]


def _open_piles(piles: Iterable[Pile]) -> dict[tuple[int, str], Pile]:
    return {
        (pile.owner, say(pile.name, "en")): pile._replace(cards=list(pile.cards))
        for pile in piles
        if pile.owner is not None and pile.seen_by == "all"
    }
