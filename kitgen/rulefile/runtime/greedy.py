"""A bot that takes the move worth most right now. Each step's worth is compiled with it, so nothing is played out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Final, TypeAlias

from kitgen.rulefile.components import Counter, Design, Number, Zone
from kitgen.rulefile.runtime.machine import OFFER
from kitgen.rulefile.runtime.needs import Needs
from kitgen.rulefile.runtime.state import Playing

WIN: Final = 100.0
_SPITE, _FEAR = 0.2, 2.5
# Bots that each take the best move can go round in a circle, most of all by fighting over a card that a goal needs.
# After so many rounds, with goals or without, some moves are made at random.
_PATIENCE, _PATIENCE_WITH_GOALS, _WHIM = 200, 40, 0.2
_MOST_KEPT = 50_000
_NOISE: Final = 1e-6  # breaks ties
# The share of a reward that a player can count on, by how many cards are still missing for it.
_NEARNESS: Final = (0.8, 0.35, 0.15, 0.06, 0.02, *[0.0] * 2000)


class Goal:
    """Cards that lie face up, and give a prize to whoever pays their needs."""

    def __init__(self, needs: Needs, pile: int, prizes: Sequence[float]) -> None:
        self.needs, self.pile, self.prizes = needs, pile, prizes
        self._changes: dict[tuple[int, int], list[tuple[int, float, float]]] = {}

    def promise(self, goals: Iterable[int], counts: int) -> float:
        """What a player who holds these cards can count on."""
        total = 0.0
        for goal in goals:
            lacking = self.needs.lacking[goal]
            total += self.prizes[goal] * _NEARNESS[lacking[counts & lacking.mask]]
        return total

    def changes(self, goals: Iterable[int], counts: int) -> tuple[dict[int, float], dict[int, float]]:
        """By kind of card: the promise that one more would add, and that one fewer would take away."""
        gains: dict[int, float] = {}
        losses: dict[int, float] = {}
        for goal in goals:
            lacking = self.needs.lacking[goal]
            key = goal, counts & lacking.mask
            for unit, gain, loss in self._changes.get(key) or self._work_out(*key):
                gains[unit] = gains.get(unit, 0.0) + gain
                losses[unit] = losses.get(unit, 0.0) + loss
        return gains, losses

    def _work_out(self, goal: int, counts: int) -> list[tuple[int, float, float]]:
        if len(self._changes) > _MOST_KEPT:
            self._changes.clear()
        needs, now = self.needs, self.promise((goal,), counts)
        changes = self._changes[goal, counts] = []
        for unit in sorted({unit for unit in needs.unit if unit & needs.lacking[goal].mask}):
            held = counts // unit & (1 << needs.width) - 1
            changes.append(
                (
                    unit,
                    self.promise((goal,), counts + unit) - now,
                    now - self.promise((goal,), counts - unit * bool(held)),
                )
            )
        return changes


@dataclass
class Taste:
    """What is worth having. It comes from the score, from the ways to win, and from `bots:`."""

    cards: Mapping[Zone, Callable[[Playing, int, int], float]]  # of the state, the seat and the card
    counters: Mapping[Counter, float]
    scored: frozenset[Zone | Counter]  # what the score reads
    wins_at: Mapping[Counter, Number]
    peeks: bool  # some worth rests on hidden cards, so it is judged in a deal that the seat can't tell from this one
    fixed: dict[Zone, Sequence[float]] = field(default_factory=dict)  # by card, where the position makes no difference
    goals: dict[Zone, Goal] = field(default_factory=dict)  # by the zone that pays
    usual: dict[Zone, float] = field(default_factory=dict)  # of a card that isn't known


class _Worths(dict[int, float]):
    """Of each card in one pile, worked out when it is first asked for."""

    def __init__(self, s: Playing, pile: int, seat: int, held: bool) -> None:
        self.s, self.pile, self.seat, self.held = s, pile, seat, held

    def __missing__(self, card: int) -> float:
        s, pile, seat = self.s, self.pile, self.seat
        zone, cards = s.m.zone_of[pile], s.z[pile]
        worth: float = s.m.taste.cards[zone](s, seat, card)
        if zone in s.m.taste.scored and zone.per_player:
            now = s.m.scores[0](s, seat)
            s.z[pile] = [other for other in cards if other != card] if self.held else [*cards, card]
            worth += (s.m.scores[0](s, seat) - now) * (-1 if self.held else 1)
            s.z[pile] = cards
        self[card] = worth
        return worth


# Of one pile: how much its owner counts; by card, what adding and losing it are worth; the same towards goals, by kind.
View: TypeAlias = tuple[float, Any, Any, Mapping[int, float], Mapping[int, float], Sequence[int]]
_NO_GOALS: Final[Mapping[int, float]] = {}


class Judge(dict[int, View]):
    """What things are worth to one seat, for one decision. It holds the view of each pile that it has looked at."""

    __slots__ = ("s", "seat", "taste", "weights")

    def __init__(self, s: Playing, seat: int) -> None:
        m = s.m
        self.s, self.seat = s, seat
        self.taste: Taste = m.taste
        # Harm to a rival is shared with the other rivals, who pay nothing for it. The nearer to winning, the more.
        share = -1 / (0.2 + 0.8 * max(1, m.players - 1))
        self.weights = [0.8 * share] * m.players + [0.0]
        for counter, goal in self.taste.wins_at.items():
            first = m.first_count[counter]
            counts = s.c[first : first + m.players]
            self.weights[:-1] = [max(-1.0, (_SPITE + _FEAR * held / goal) * share) for held in counts]
        if m.as_one:
            self.weights[:-1] = [1.0] * m.players
        self.weights[seat] = 1.0

    def __missing__(self, pile: int) -> View:
        """In the middle, a card is worth something only to whoever puts it there."""
        s, taste = self.s, self.taste
        zone, owner = s.m.zone_of[pile], s.m.owner_of[pile]
        adding = losing = taste.fixed.get(zone)
        if adding is None:
            seat = owner if zone.per_player else self.seat
            adding, losing = _Worths(s, pile, seat, held=False), _Worths(s, pile, seat, held=True)  # type: ignore[assignment]
        if goal := taste.goals.get(zone):
            units = goal.needs.unit
            gains, losses = goal.changes(s.z[goal.pile], sum(map(units.__getitem__, s.z[pile])))
            view: View = self.weights[owner], adding, losing, gains, losses, units
        else:
            view = self.weights[owner], adding, losing, _NO_GOALS, _NO_GOALS, s.at
        self[pile] = view
        return view

    def moving(self, card: int, to: int) -> float:
        source = self.s.at[card]
        if not card or source == to:
            return 0.0
        weight, adding, _, gains, _, units = self[to]
        worth: float = (weight or 1.0) * (adding[card] + gains.get(units[card], 0.0))
        weight, _, losing, _, losses, units = self[source]
        return worth - weight * (losing[card] + losses.get(units[card], 0.0)) if weight else worth

    def value(self, card: int, pile: int, *, held: bool) -> float:
        """Of having the card there, to the pile's owner."""
        _, adding, losing, gains, losses, units = self[pile]
        worth: float = (
            losing[card] + losses.get(units[card], 0.0) if held else adding[card] + gains.get(units[card], 0.0)
        )
        return worth

    def best(self, source: int, to: int) -> float:
        """Of moving the best card of a pile that the seat sees."""
        taker, adding, _, gains, _, units = self[to]
        giver, _, losing, _, losses, its = self[source]
        best: float = -WIN
        for card in self.s.z[source]:
            worth = (taker or 1.0) * (adding[card] + gains.get(units[card], 0.0))
            if giver:
                worth -= giver * (losing[card] + losses.get(its[card], 0.0))
            if worth > best:
                best = worth
        return best if best > -WIN else 0.0

    def gathering(self, cards: Sequence[int], to: int, most: int, after: int = 0, must: bool = False) -> float:
        """Of moving the best of these cards, when the card `after` has just gone the same way."""
        if not cards or (len(cards) == 1 and cards[0] == after):
            return 0.0
        s = self.s
        worths = sorted([(self.moving(card, to), card) for card in cards if card != after], reverse=True)[:most]
        goal = self.taste.goals.get(s.m.zone_of[to])
        if goal is None or not worths or (len(worths) == 1 and not after):
            return sum([worth for worth, _ in worths if must or worth > 0])
        weight, _, _, gains, _, units = self[to]
        total, goals = 0.0, s.z[goal.pile]
        counts = sum(map(units.__getitem__, s.z[to])) + units[after]
        before = goal.promise(goals, counts)
        for alone, card in worths:  # two cards together may be worth more than apart, or less
            now = goal.promise(goals, counts + units[card]) if units[card] in gains else before
            worth = alone + weight * (now - before - gains.get(units[card], 0.0))
            if must or worth > 0:
                total, counts, before = total + worth, counts + units[card], now
        return total

    def blind(self, count: Number, source: int, to: int) -> float:
        s, usual = self.s, self.taste.usual
        m, weights = s.m, self.weights
        held = len(s.z[source]) + (len(s.z[m.refill[source]]) if m.refill[source] >= 0 else 0)
        gained = weights[m.owner_of[to]] * usual.get(m.zone_of[to], 0.0)
        return max(0, min(count, held)) * (gained - weights[m.owner_of[source]] * usual.get(m.zone_of[source], 0.0))

    def counting(self, counter: Counter, owner: int, change: Number) -> float:
        s, m = self.s, self.s.m
        if counter.per == "card":
            return (self.weights[m.owner_of[s.at[owner]]] or 1.0) * change * self.taste.counters[counter]
        at = m.first_count[counter] + owner
        held: Number = s.c[at]
        change = max(counter.least, min(counter.most, held + change)) - held
        if not change:
            return 0.0
        worth = change * self.taste.counters[counter]
        if counter.per == "game":
            return worth
        if counter in self.taste.wins_at and change > 0:
            worth += self.winning() * (m.read[counter](s, owner) + change >= self.taste.wins_at[counter])
        if counter in self.taste.scored:
            now = m.scores[0](s, owner)
            s.c[at] += change
            worth += m.scores[0](s, owner) - now
            s.c[at] = held
        return self.weights[owner] * worth

    def winning(self) -> float:
        return WIN

    def side(self, seat: int, card: int, side: Design) -> float:
        """Of having it up, and of what it does at once."""
        s = self.s
        spares = s.m.spares.get(side) or [s.under.get(card, (card,))[0]]
        effects = [power.worth(self, s, seat, card) for power in s.m.powers if power.design is side]
        return self.value(spares[0], s.at[card], held=False) + max(effects, default=0.0)

    def becoming(self, card: int, stand_ins: Sequence[int]) -> float:
        s = self.s
        pile = s.at[card]
        if not card or not stand_ins:
            return 0.0
        gained = self.value(stand_ins[0], pile, held=False) - self.value(card, pile, held=True)
        return self.weights[s.m.owner_of[pile]] * gained


class Outlook(Judge):
    """What a goal would give a player, in no position in particular."""

    __slots__ = ()

    def winning(self) -> float:
        return 0.0


def greedy(state: Playing, rng: Random) -> int:
    menu, seat = state.menu, state.to_move
    if len(menu) == 1:
        return next(iter(menu))
    if state.round > (_PATIENCE_WITH_GOALS if state.m.taste.goals else _PATIENCE) and rng.random() < _WHIM:
        return rng.choice(list(menu))
    s = state.resample(seat, rng) if state.m.taste.peeks else state
    judge, offers, f, random = Judge(s, seat), s.m.offers, s.f, rng.random
    best, most = 0, float("-inf")
    for move, pick in menu.items():
        worth = offers[move & OFFER].worth(s, f, judge, s.menu.get(move, pick)) + _NOISE * random()
        if worth > most:
            best, most = move, worth
    return best
