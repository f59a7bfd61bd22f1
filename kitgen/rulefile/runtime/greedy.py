"""A bot that takes the move worth most right now. Each step's worth is compiled with it, so nothing is played out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Final

from kitgen.rulefile.components import Counter, Design, Number, Zone
from kitgen.rulefile.runtime.machine import OFFER
from kitgen.rulefile.runtime.needs import Needs
from kitgen.rulefile.runtime.state import Playing

WIN: Final = 100.0
_NOISE: Final = 1e-6  # breaks ties
# The share of a reward that a player can count on, by how many cards are still missing for it.
_NEARNESS: Final = (0.8, 0.35, 0.15, 0.06, 0.02, *[0.0] * 2000)


@dataclass
class Goal:
    """Cards that lie face up, and give something to whoever pays their needs."""

    needs: Needs
    pile: int
    prize: Callable[[Any, Playing, int, int], float]  # of a `Judge`, the state, the seat and the card


@dataclass
class Taste:
    """What is worth having. It comes from the score, from the ways to win, and from `bots:`."""

    cards: Mapping[Zone, Callable[[Playing, int, int], float]]  # of the state, the seat and the card
    counters: Mapping[Counter, float]
    scored: frozenset[Zone | Counter]  # what the score reads
    wins_at: Mapping[Counter, Number]
    peeks: bool  # some worth rests on hidden cards, so it is judged in a deal that the seat can't tell from this one
    goals: dict[Zone, Goal] = field(default_factory=dict)  # by the zone that pays
    usual: dict[Zone, float] = field(default_factory=dict)  # of a card that isn't known


class Judge:
    """What things are worth to one seat, for one decision."""

    __slots__ = ("_goals", "_values", "s", "seat", "taste", "weights")

    def __init__(self, s: Playing, seat: int) -> None:
        m = s.m
        self.s, self.seat = s, seat
        self.taste: Taste = m.taste
        # Harm to a rival is shared with the other rivals, who pay nothing for it. The nearer to winning, the more.
        share = -1 / (0.2 + 0.8 * max(1, m.players - 1))
        self.weights = [0.8 * share] * m.players + [0.0]
        for counter, goal in self.taste.wins_at.items():
            first = m.first_count[counter]
            self.weights[:-1] = [(0.55 + 0.6 * held / goal) * share for held in s.c[first : first + m.players]]
        self.weights[seat] = 1.0
        self._values: dict[tuple[int, int, bool], float] = {}
        self._goals: dict[int, tuple[int, list[tuple[Any, int, float, float]]]] = {}

    def moving(self, card: int, to: int) -> float:
        s = self.s
        source = s.at[card]
        if not card or source == to:
            return 0.0
        owner_of, weights = s.m.owner_of, self.weights
        lost = weights[owner_of[source]]
        lost = lost and lost * self.value(card, source, held=True)
        return (weights[owner_of[to]] or 1.0) * self.value(card, to, held=False) - lost

    def value(self, card: int, pile: int, *, held: bool) -> float:
        """Of having the card there, to the pile's owner. In the middle, it is to whoever puts it there."""
        s, m, taste = self.s, self.s.m, self.taste
        zone = m.zone_of[pile]
        if zone not in taste.cards:
            return 0.0
        key = m.design_of[card].number, pile, held
        if (value := self._values.get(key)) is None:
            owner = m.owner_of[pile] if zone.per_player else self.seat
            value = taste.cards[zone](s, owner, card)
            if zone in taste.scored and zone.per_player:
                value += self._scoring(card, pile, owner, held)
            if zone in taste.goals:
                unit = taste.goals[zone].needs.unit[card]
                value += -self._promise(pile, -unit) if held else self._promise(pile, unit)
            self._values[key] = value
        return value

    def _scoring(self, card: int, pile: int, owner: int, held: bool) -> float:
        s, cards = self.s, self.s.z[pile]
        now = s.m.scores[0](s, owner)
        s.z[pile] = [other for other in cards if other != card] if held else [*cards, card]
        change = s.m.scores[0](s, owner) - now
        s.z[pile] = cards
        return -change if held else change

    def _promise(self, pile: int, more: int) -> float:
        """How much nearer to the goals its owner would be, with these counts added to the pile's."""
        if not more:
            return 0.0
        if pile not in self._goals:
            s, owner = self.s, self.s.m.owner_of[pile]
            goal = self.taste.goals[s.m.zone_of[pile]]
            counts, theirs = sum(map(goal.needs.unit.__getitem__, s.z[pile])), _Own(s, owner, self.taste)
            aims = []
            for card in s.z[goal.pile]:
                lacking, prize = goal.needs.lacking[card], goal.prize(theirs, s, owner, card)
                aims.append((lacking, lacking.mask, prize, _NEARNESS[lacking[counts & lacking.mask]]))
            self._goals[pile] = counts, aims
        counts, aims = self._goals[pile]
        total, changed, after = 0.0, abs(more), counts + more
        for lacking, mask, prize, now in aims:
            if changed & mask:
                total += prize * (_NEARNESS[lacking[after & mask]] - now)
        return total

    def gathering(self, cards: Iterable[int], to: int, most: int, after: int = 0, must: bool = False) -> float:
        """Of moving the best of these cards, when the card `after` has just gone the same way."""
        worths = sorted([(self.moving(card, to), card) for card in cards if card != after], reverse=True)[:most]
        goal = self.taste.goals.get(self.s.m.zone_of[to])
        if goal is None or not worths:
            return sum([worth for worth, _ in worths if must or worth > 0])
        total, units = 0.0, goal.needs.unit
        counts = units[after]
        before = self._promise(to, counts)
        for worth, card in worths:  # two cards together may be worth more than apart, or less
            now = self._promise(to, counts + units[card])
            worth += now - before - self._promise(to, units[card])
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


class _Own(Judge):
    """What a goal would give its owner, whoever judges. A win that is still some cards away is no certainty."""

    __slots__ = ()

    def __init__(self, s: Playing, seat: int, taste: Taste) -> None:
        self.s, self.seat, self.taste = s, seat, taste
        self.weights = [0.0] * (s.m.players + 1)
        self.weights[seat] = 1.0
        self._values = {}

    def _promise(self, pile: int, more: int) -> float:
        return 0.0

    def winning(self) -> float:
        return 4.0


def greedy(state: Playing, rng: Random) -> int:
    menu, seat = state.menu, state.to_move
    if len(menu) == 1:
        return next(iter(menu))
    s = state.resample(seat, rng) if state.m.taste.peeks else state
    judge, offers, f, random = Judge(s, seat), s.m.offers, s.f, rng.random
    best, most = 0, float("-inf")
    for move, pick in menu.items():
        worth = offers[move & OFFER].worth(s, f, judge, s.menu.get(move, pick)) + _NOISE * random()
        if worth > most:
            best, most = move, worth
    return best
