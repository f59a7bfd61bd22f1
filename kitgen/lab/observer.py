"""One game, watched, as a part and a whole for each measure. What a game doesn't offer goes unmeasured."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import lcm
from typing import Protocol, TypeAlias, cast, runtime_checkable

from kitgen.engine import Event, Laid, Logged, Scored, State
from kitgen.engine.match import Outcome
from kitgen.engine.state import Adjustable, face_up
from kitgen.lab.groups import groups_of
from kitgen.lab.measures import OF_USE, SCORE_PARTS, Seen, sides_of
from kitgen.model import Game, Words

TENTHS = range(1, 10)
# By the subject of its `ability` event: the key of its card, and its name or its number there.
Abilities: TypeAlias = Mapping[str, tuple[str, Words | int]]


@runtime_checkable
class Empowered(Protocol):
    def abilities(self) -> Abilities: ...


class Spoils:
    """A win is `whole` parts, shared equally in a tie, so that the seats' shares add up to one.

    Where the players win or lose `together`, no seat beats another: there are no `winners`, and only `won` is told.
    """

    def __init__(self, outcome: Outcome, players: int, together: bool) -> None:
        self.players, self.turns, self.winners = players, outcome.turns, () if together else outcome.winners
        self.scores = outcome.scores
        self.finished = outcome.ended if together else bool(outcome.winners)
        self.won = bool(outcome.winners) if together else None
        self.whole = lcm(*range(1, players + 1))
        self.shares = [self.whole // len(self.winners) if seat in self.winners else 0 for seat in range(players)]

    def won_by(self, seats: Sequence[int] | set[int]) -> tuple[int, int]:
        return sum(self.shares[seat] for seat in seats), self.whole * len(seats)

    def seen(self) -> Seen:
        """All that can be told without watching."""
        seen: Seen = {("finished", ""): (int(self.finished), 1)}
        for seat, score in enumerate(self.scores):
            seen["score", str(seat)] = round(score * SCORE_PARTS), SCORE_PARTS
        if self.finished:
            seen["rounds", ""] = self.turns, self.players
        if self.won is not None:
            seen["won", ""] = int(self.won), 1
        if self.winners:
            seen["ties", ""] = int(len(self.winners) > 1), 1
            for seat, share in enumerate(self.shares):
                seen["seat", str(seat)] = share, self.whole
        return seen


class Observer:
    """After each game, `seen` holds its measures."""

    def __init__(self, game: Game, players: int, together: bool) -> None:
        self.players, self.together = players, together
        self.cards = [card.key for card in game.cards() if card.count]
        self.sides = sides_of(game)
        self.groups = {name: [card.key for card in group.cards] for name, group in groups_of(game).items()}
        self.abilities: Abilities | None = None
        self.seen: Seen = {}
        self.levers: Mapping[str, str] = {}
        self.offers: set[type] | None = None

    def dealt(self, state: State) -> None:
        if self.offers is None:  # asking a protocol is slow, so it is asked once
            self.offers = {kind for kind in (Laid, Logged, Scored) if isinstance(state, kind)}
            self.levers = state.levers() if isinstance(state, Adjustable) else {}
            self.abilities = state.abilities() if isinstance(state, Empowered) else None
        self.scored = Scored in self.offers
        self.turn = self.player = -1
        self.choosers: set[int] = set()
        self.turns = self.turns_with_choice = self.decisions = self.options = 0
        self.standings: list[tuple[float, ...]] = []  # at the start of each turn
        self.log: list[Event] = []
        if Logged in self.offers:
            cast("Logged", state).log = self.log
        self.opening = self._in_sight(state) if self.offers >= {Laid, Logged} else []

    def chosen(self, state: State, move: int) -> None:
        if state.turns != self.turn:
            self._close_turn(state.turns)
            self.turn, self.player = state.turns, state.to_move
            self.turns += 1
            if self.scored:
                self.standings.append(tuple(cast("Scored", state).scores()))
        options = len(state.legal())
        self.decisions += 1
        self.options += options
        if options > 1:
            self.choosers.add(state.to_move)

    def _close_turn(self, turns: int) -> None:
        """Rules that are data may have rounds with no turns in them, which count as a turn for each seat."""
        together = self.abilities is not None and turns - self.turn >= self.players
        self.turns_with_choice += len(self.choosers) if together else self.player in self.choosers
        self.choosers.clear()

    def ended(self, state: State, outcome: Outcome) -> None:
        assert self.offers is not None
        self._close_turn(outcome.turns)
        result = Spoils(outcome, self.players, self.together)
        self.seen = seen = result.seen()
        turns = max(self.turns, outcome.turns)  # a game may play a forced turn without asking
        seen["no-choice", ""] = turns - self.turns_with_choice, turns
        seen["options", ""] = self.options, self.decisions
        if self.standings and result.winners and self.players > 1:
            seen |= _race(self.standings, result)
        if Logged in self.offers:
            events: dict[str, list[Event]] = defaultdict(list)
            for event in self.log:
                events[event.kind].append(event)
            seen["reshuffles", ""] = len(events["reshuffle"]), 1
            seen["jammed", ""] = int(bool(events["jam"])), 1
            seen |= _sides(events["chose"], self.sides, result)
            seen |= self._held_cards(events, result, state)
            seen |= self._shown_cards(events, result)

    def _in_sight(self, state: State) -> list[tuple[int | None, str]]:
        """But for the cards whose coming the log already tells."""
        cards = Counter((pile.owner, card) for pile in face_up(cast("Laid", state)) for card in pile.cards)
        cards.update((None, event.subject) for event in self.log if event.kind == "removed")
        cards.subtract((event.seat, event.subject) for event in self.log if event.kind in ("drawn", "shown"))
        return list(cards.elements())

    def _held_cards(self, events: Mapping[str, list[Event]], result: Spoils, state: State) -> Seen:
        dealt = Counter(card for owner, card in self.opening if owner is not None)
        drawn = Counter(event.subject for event in events["drawn"]) + dealt
        seen: Seen = {("dealt", card): (copies, 1) for card, copies in dealt.items()}
        seen |= {("drawn", card): (drawn[card], 1) for card in self.cards}
        for kind in (*OF_USE, "ability"):
            times = Counter(event.subject for event in events[kind])
            seen |= {
                (kind, one): (times[one], 1) for one in (self.abilities or () if kind == "ability" else self.cards)
            }
        if result.winners:
            users: dict[str, set[int]] = defaultdict(set)
            for event in events["used"]:
                if event.seat is not None:
                    users[event.subject].add(event.seat)
            seen |= {("user-wins", card): result.won_by(seats) for card, seats in users.items()}
            for name, cards in self.groups.items():
                seen["group-wins", name] = result.won_by([seat for card in cards for seat in users.get(card, ())])
        if self.offers and Laid in self.offers:
            hands = [pile for pile in cast("Laid", state).piles() if pile.seen_by == "owner"]
            left = Counter((pile.owner, card) for pile in hands for card in pile.cards)
            seen |= {("in-hand", card): (1, 1) for _, card in left}
            # What came in the last round may have had no turn in which to be played.
            left -= Counter(
                (new.seat, new.subject) for new in events["drawn"] if new.turn >= result.turns - self.players
            )
            dead = Counter(card for _, card in left.elements())
            seen |= {("dead", card): (min(dead[card], copies), copies) for card, copies in drawn.items()}
        return seen

    def _shown_cards(self, events: Mapping[str, list[Event]], result: Spoils) -> Seen:
        opening = [card for owner, card in self.opening if owner is None]
        arrivals = [(card, 0) for card in opening] + [(event.subject, event.turn) for event in events["shown"]]
        shown = Counter(card for card, _ in arrivals)
        removed = Counter(event.subject for event in events["removed"])
        taken = (
            one
            for one, then in pairwise(self.log)
            if (one.kind, then.kind) == ("removed", "drawn") and one.subject == then.subject
        )
        used = Counter(event.subject for event in events["used"]) | Counter(event.subject for event in taken)
        # Each showing counts to the end of the game, and each removal takes back the rest.
        turns: Counter[str] = Counter()
        for card, turn in arrivals:
            turns[card] += result.turns - turn
        for event in events["removed"]:
            turns[event.subject] -= result.turns - event.turn
        seen: Seen = {("moved", event.subject): (1, 1) for event in (*events["shown"], *events["removed"])}
        seen |= {("shown", card): (shown[card], 1) for card in self.cards}
        for card, times in shown.items():
            seen["done", card] = min(used[card], times), times
            if removed[card] <= times:  # otherwise it came to the middle unseen, and its time there is unknown
                seen["hangs", card] = turns[card], times * self.players
        return seen


def _race(standings: Sequence[tuple[float, ...]], result: Spoils) -> Seen:
    """Only a seat alone in front is the leader."""
    leaders = [scores.index(best) if scores.count(best := max(scores)) == 1 else None for scores in standings]
    in_turn = [seat for seat in leaders if seat is not None] + list(result.winners[: len(result.winners) == 1])
    seen: Seen = {("lead-changes", ""): (sum(one != next_one for one, next_one in pairwise(in_turn)), 1)}
    for tenth in TENTHS:
        if (leader := leaders[len(leaders) * tenth // 10]) is not None:
            seen["leader-wins", str(tenth)] = result.won_by([leader])
    if ("leader-wins", "5") in seen:
        seen["half-leader-wins", ""] = seen["leader-wins", "5"]
    half = standings[len(standings) // 2]
    last = [seat for seat, score in enumerate(half) if score == min(half) < max(half)]
    seen["comebacks", ""] = result.won_by(last)[0], result.whole
    return seen


def _sides(choices: Sequence[Event], sides: Iterable[str], result: Spoils) -> Seen:
    seen: Seen = {("taken", ""): (int(bool(choices)), 1), ("takings", ""): (len(choices), 1)}
    if not choices:
        return seen
    seen["taken-round", ""] = choices[0].turn // result.players + 1, 1
    takers = [(event.seat, event.subject) for event in choices if event.seat is not None]
    times = Counter(event.subject for event in choices)
    for side in {*sides, *times}:
        seen["side-chosen", side] = times[side], len(choices)
        if result.winners:
            seen["side-wins", side] = result.won_by({seat for seat, chosen in takers if chosen == side})
    if result.winners and takers:
        seen["first-taker-wins", ""] = result.won_by([takers[0][0]])
        seen["last-taker-wins", ""] = result.won_by([takers[-1][0]])
    return seen
