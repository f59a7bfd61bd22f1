"""A bot that takes the move worth most right now. Each step's worth is compiled with it, so nothing is played out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import Any, Final, TypeAlias

from kitgen.rulefile.components import Counter, Design, Number, Zone
from kitgen.rulefile.runtime.machine import OFFER, Machine
from kitgen.rulefile.runtime.needs import Needs
from kitgen.rulefile.runtime.state import Playing

WIN: Final = 100.0
_SPITE, _FEAR = 0.2, 2.5
# Bots that each take the best move can go round in a circle, most of all by fighting over a card that a goal needs.
# After so many rounds, with goals or without, some moves are made at random.
_PATIENCE, _PATIENCE_WITH_GOALS, _WHIM = 200, 40, 0.2
_MOST_KEPT = 5000
_NOISE: Final = 1e-6  # breaks ties
# The share of a reward that a player can count on, by how many cards are still missing for it.
_NEARNESS: Final = (0.8, 0.35, 0.15, 0.06, 0.02, *[0.0] * 2000)


class Goal:
    """Cards that lie face up, and give a prize to whoever pays their needs."""

    def __init__(self, needs: Needs, pile: int, prizes: Sequence[float]) -> None:
        self.needs, self.pile, self.prizes = needs, pile, prizes
        self._changes: list[dict[int, list[tuple[int, float, float]]]] = [{} for _ in prizes]  # by card and counts
        self._masks = [lacking.mask for lacking in needs.lacking]
        self._nothing = [0.0] * (len(needs.kinds) + 1)  # the last is for cards of no kind

    def promise(self, goals: Iterable[int], counts: int) -> float:
        """What a player who holds these cards can count on."""
        total = 0.0
        for goal in goals:
            total += self.prizes[goal] * _NEARNESS[self.needs.lacking[goal][counts & self._masks[goal]]]
        return total

    def changes(self, goals: Iterable[int], counts: int) -> tuple[list[float], list[float]]:
        """By kind of card: the promise that one more would add, and that one fewer would take away."""
        gains, losses = self._nothing.copy(), self._nothing.copy()
        for goal in goals:
            its = counts & self._masks[goal]
            for kind, gain, loss in self._changes[goal].get(its) or self._work_out(goal, its):
                gains[kind] += gain
                losses[kind] += loss
        return gains, losses

    def _work_out(self, goal: int, counts: int) -> list[tuple[int, float, float]]:
        if len(self._changes[goal]) > _MOST_KEPT:
            self._changes[goal].clear()
        lacking, prize, changes = self.needs.lacking[goal], self.prizes[goal], []
        now = prize * _NEARNESS[lacking[counts]]
        for kind in lacking.kinds:
            unit = 1 << kind * lacking.width
            fewer = counts - unit if counts // unit & (1 << lacking.width) - 1 else counts
            more = counts + unit & lacking.mask
            changes.append((kind, prize * _NEARNESS[lacking[more]] - now, now - prize * _NEARNESS[lacking[fewer]]))
        self._changes[goal][counts] = changes
        return changes


@dataclass
class Taste:
    """What is worth having. It comes from the score, from the ways to win, and from `bots:`."""

    cards: Mapping[Zone, Callable[[Playing, int, int], float]]  # of the state, the seat and the card
    counters: Mapping[Counter, float]
    scored: frozenset[Zone | Counter]  # what the score reads
    wins_at: Mapping[Counter, Number]
    peeks: bool  # some worth rests on hidden cards, so it is judged in a deal that the seat can't tell from this one
    race: tuple[slice, Number]  # where the counters lie that say how near each seat is to winning, and what wins
    kindless: Sequence[int]  # a 0 for each card
    fixed: dict[Zone, Sequence[float]] = field(default_factory=dict)  # by card, where the position makes no difference
    goals: dict[Zone, Goal] = field(default_factory=dict)  # by the zone that pays
    usual: Sequence[float] = ()  # by pile, of a card that isn't known
    weights: dict[tuple[Number, ...], list[float]] = field(default_factory=dict)  # by a seat and the state of the race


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


# Of one pile: how much its owner counts; by card, what adding and losing it are worth; the same towards goals, by kind;
# each card's kind; and the pile's cards, counted for those goals.
View: TypeAlias = tuple[float, Any, Any, Sequence[float], Sequence[float], Sequence[int], int]
_NO_GOALS: Final = (0.0,)


def _weights(m: Machine, seat: int, nearness: Sequence[Number]) -> list[float]:
    """Harm to a rival is shared with the other rivals, who pay nothing for it. The nearer to winning, the more."""
    share = -1 / (0.2 + 0.8 * max(1, m.players - 1))
    weights = [1.0 if m.as_one else 0.8 * share] * m.players + [0.0]
    if nearness and not m.as_one:
        weights[:-1] = [max(-1.0, (_SPITE + _FEAR * held / m.taste.race[1]) * share) for held in nearness]
    weights[seat] = 1.0
    return weights


class Judge:
    """What things are worth to one seat, for one decision."""

    __slots__ = ("s", "seat", "taste", "views", "weights")

    def __init__(self, s: Playing, seat: int) -> None:
        self.s, self.seat = s, seat
        self.taste: Taste = s.m.taste
        self.views: list[View | None] = [None] * len(s.z)  # of the piles that it has looked at
        key, known = (seat, *s.c[self.taste.race[0]]), self.taste.weights
        if key not in known:
            if len(known) > _MOST_KEPT:
                known.clear()
            known[key] = _weights(s.m, seat, key[1:])
        self.weights: list[float] = known[key]

    def _view(self, pile: int) -> View:
        """In the middle, a card is worth something only to whoever puts it there."""
        s, taste = self.s, self.taste
        zone, owner = s.m.zone_of[pile], s.m.owner_of[pile]
        adding = losing = taste.fixed.get(zone)
        if adding is None:
            seat = owner if zone.per_player else self.seat
            adding, losing = _Worths(s, pile, seat, held=False), _Worths(s, pile, seat, held=True)  # type: ignore[assignment]
        if zone in taste.goals:
            goal, counts = taste.goals[zone], 0
            units = goal.needs.unit
            for card in s.z[pile]:
                counts += units[card]
            gains, losses = goal.changes(s.z[goal.pile], counts)
            view: View = self.weights[owner], adding, losing, gains, losses, goal.needs.kind, counts
        else:
            view = self.weights[owner], adding, losing, _NO_GOALS, _NO_GOALS, taste.kindless, 0
        self.views[pile] = view
        return view

    def moving(self, card: int, to: int) -> float:
        source = self.s.at[card]
        if not card or source == to:
            return 0.0
        weight, adding, _, gains, _, kinds, _ = self.views[to] or self._view(to)
        worth: float = (weight or 1.0) * (adding[card] + gains[kinds[card]])
        weight, _, losing, _, losses, kinds, _ = self.views[source] or self._view(source)
        return worth - weight * (losing[card] + losses[kinds[card]]) if weight else worth

    def value(self, card: int, pile: int, *, held: bool) -> float:
        """Of having the card there, to the pile's owner."""
        _, adding, losing, gains, losses, kinds, _ = self.views[pile] or self._view(pile)
        worth: float = losing[card] + losses[kinds[card]] if held else adding[card] + gains[kinds[card]]
        return worth

    def best(self, source: int, to: int) -> float:
        """Of moving the best card of a pile that the seat sees."""
        taker, adding, _, gains, _, kinds, _ = self.views[to] or self._view(to)
        giver, _, losing, _, losses, its, _ = self.views[source] or self._view(source)
        best: float = -WIN
        for card in self.s.z[source]:
            worth = (taker or 1.0) * (adding[card] + gains[kinds[card]])
            if giver:
                worth -= giver * (losing[card] + losses[its[card]])
            if worth > best:
                best = worth
        return best if best > -WIN else 0.0

    def gathering(self, cards: Sequence[int], to: int, most: int, after: int = 0, must: bool = False) -> float:
        """Of moving the best of these cards, when the card `after` has just gone the same way."""
        worths = []
        for card in cards:
            if card != after:
                worths.append((self.moving(card, to), card))
        if not worths:
            return 0.0
        worths.sort(reverse=True)
        del worths[most:]
        s, total = self.s, 0.0
        goal = self.taste.goals.get(s.m.zone_of[to])
        if goal is None or not worths or (len(worths) == 1 and not after):
            return sum([worth for worth, _ in worths if must or worth > 0])
        weight, _, _, gains, _, kinds, counts = self.views[to] or self._view(to)
        goals, units = s.z[goal.pile], goal.needs.unit
        counts += units[after]
        before = goal.promise(goals, counts)
        for alone, card in worths:  # two cards together may be worth more than apart, or less
            now = goal.promise(goals, counts + units[card]) if units[card] else before
            worth = alone + weight * (now - before - gains[kinds[card]])
            if must or worth > 0:
                total, counts, before = total + worth, counts + units[card], now
        return total

    def blind(self, count: Number, source: int, to: int) -> float:
        s, usual = self.s, self.taste.usual
        m, weights, held = s.m, self.weights, len(s.z[source])
        if count > held:
            count = min(count, held + len(s.z[m.refill[source]]) if m.refill[source] >= 0 else held)
        each = weights[m.owner_of[to]] * usual[to] - weights[m.owner_of[source]] * usual[source]
        return count * each if count > 0 else 0.0

    def counting(self, counter: Counter, owner: int, change: Number) -> float:
        s, m = self.s, self.s.m
        if counter.per == "card":
            return (self.weights[m.owner_of[s.at[owner]]] or 1.0) * change * self.taste.counters[counter]
        at = m.first_count[counter] + owner
        held: Number = s.c[at]
        if not counter.least <= held + change <= counter.most:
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
    judge, worths, f, random = Judge(s, seat), s.m.worths, s.f, rng.random
    best, most = 0, -inf
    for move, pick in menu.items():
        worth = worths[move & OFFER](s, f, judge, pick if s is state else s.menu.get(move, pick)) + _NOISE * random()
        if worth > most:
            best, most = move, worth
    return best
