"""An event is heard: first by the rules and the cards that act by themselves, then by those who may react."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Final

from kitgen.model import Message
from kitgen.rulefile.runtime.machine import (
    CANCELLED,
    HEADER,
    IT,
    LIKE,
    ME,
    ROUTINE,
    SHIFT,
    THIS,
    WHO,
    Block,
    Frame,
    Listener,
    Menu,
    Offer,
    Routine,
    Site,
)
from kitgen.rulefile.runtime.position import Position

if TYPE_CHECKING:
    from kitgen.rulefile.runtime.state import Playing

# These come first among the routines and the offers of every game.
HEARING: Final = 0
NO, REACT = range(2)
# In the frame, ME is the seat that it happened to, and WHO the one that did it.
_EVENT, _QUEUE, _CARDS, _ASKED, _LATER, _LATER_CARDS = range(HEADER, HEADER + 6)


def hear(s: Playing, event: object, back: Block, seat: int, card: int = 0, like: int = 0, who: int = -1) -> Block:
    rules, listeners = s.m.hearings[event]
    if not rules and len(listeners) == 1 and s.honest >> seat & 1:  # mostly no card answers, which is soon seen
        zone, by, powers = listeners[0].zone, listeners[0].by, listeners[0].powers
        if zone and by == "me":
            for held in s.z[s.m.first_pile[zone] + seat * zone.per_player]:
                for _, can in powers[held]:
                    if can(s, seat, held, card, like or card, seat if who < 0 else who):
                        return _heard(s, event, back, seat, card, like, who)
            s.cancelled = False
            return back
    return _heard(s, event, back, seat, card, like, who)


def _heard(s: Playing, event: object, back: Block, seat: int, card: int, like: int, who: int) -> Block:
    start = s.call(HEARING, back, seat, 0, card, like or card, seat if who < 0 else who)
    s.f[_EVENT] = event
    return start


def hear_pending(s: Playing, back: Block) -> Block:
    """`back` asks again whether any is pending."""
    event, seat, card = s.pending.pop(0)
    start = _heard(s, event, back, s.player if seat == s.m.players else seat, card, 0, -1)
    # The others wait in the frame, or they would be heard in the middle of this one's effects.
    s.f[_LATER], s.f[_LATER_CARDS] = tuple(one[:2] for one in s.pending), tuple(one[2] for one in s.pending)
    s.pending = []
    return start


def release(s: Position, f: Frame) -> None:
    """Of a frame that is done with: the events that waited for it are pending again."""
    if f[ROUTINE] == HEARING and f[_LATER]:
        s.pending += [(*about, card) for about, card in zip(f[_LATER], f[_LATER_CARDS], strict=True)]


def cancel(s: Playing) -> None:
    frame = next((frame for frame in reversed(s.stack) if frame[ROUTINE] == HEARING), None)
    if frame:
        frame[CANCELLED] = True


def _seats(s: Playing, f: Frame, listener: Listener) -> tuple[int, ...]:
    """A card in the middle, and one that the event is about, acts for whoever it happened to."""
    if listener.by == "me" or listener.zone is None or not listener.zone.per_player:
        return (f[ME],)
    return s.ring[f[ME]] if listener.by == "anyone" else s.rivals[f[ME]]


def _waiting(s: Playing, f: Frame, listener: Listener, seat: int) -> Iterator[tuple[int, int, Any]]:
    zone = listener.zone
    for card in s.z[s.m.first_pile[zone] + seat * zone.per_player] if zone else (f[IT],):
        for power, can in listener.powers[card]:
            yield card, power, can


def _start(s: Playing, f: Frame) -> Block:
    rules, listeners = s.m.hearings[f[_EVENT]]
    queue, cards, asked = [(f[ME], power, s.m.powers[power].can) for power in rules], [0] * len(rules), set()
    for listener in listeners:
        for seat in _seats(s, f, listener):
            if listener.optional:
                asked.add(seat)
            else:
                for card, power, can in _waiting(s, f, listener, seat):
                    queue.append((seat, power, can))
                    cards.append(card)
    f[_QUEUE], f[_CARDS] = tuple(queue), tuple(cards)
    f[_ASKED] = tuple(asked) if len(asked) < 2 else tuple(seat for seat in s.ring[f[ME]] if seat in asked)
    return _act if queue else _ask


def _act(s: Playing, f: Frame) -> Block:
    while f[_QUEUE] and not f[CANCELLED]:
        (seat, power, can), card = f[_QUEUE][0], f[_CARDS][0]
        f[_QUEUE], f[_CARDS] = f[_QUEUE][1:], f[_CARDS][1:]
        if can(s, seat, card, f[IT], f[LIKE], f[WHO]):
            return _set_off(s, f, power, _act, seat, card)
    return _ask


def _set_off(s: Playing, f: Frame, power: int, back: Block, seat: int, card: int) -> Block:
    if s.watched and card:
        s.played(seat, card, power)
    return s.use(power, back, seat, card, f[IT], f[LIKE], f[WHO])


def _ask(s: Playing, f: Frame) -> Block | None:
    if f[_ASKED] and not f[CANCELLED]:
        f[THIS], f[_ASKED] = f[_ASKED][0], f[_ASKED][1:]
        return s.ask(_REACTION, _REACTION.options(s, f), f[THIS])
    s.cancelled = f[CANCELLED]
    release(s, f)
    return s.back()


def _reactions(s: Playing, f: Frame) -> Menu:
    """A seat with hidden cards may always say no, so that being asked tells nothing of what they are."""
    m, seat, cards = s.m, f[THIS], len(s.at)
    menu: Menu = {}
    for listener in m.hearings[f[_EVENT]].listeners:
        if listener.optional and seat in _seats(s, f, listener):
            zone = listener.zone
            if zone and zone.seen_by == "owner" and s.z[m.first_pile[zone] + seat]:
                menu[NO] = 0
            for card, power, can in _waiting(s, f, listener, seat):
                if can(s, seat, card, f[IT], f[LIKE], f[WHO]):
                    menu[NO] = 0
                    menu[(power * cards + m.design_of[card].number) << SHIFT | REACT] = power * cards + card
    return menu


def _react(s: Playing, f: Frame) -> Block:
    power, card = divmod(s.pick, len(s.at))
    return _set_off(s, f, power, _ask, f[THIS], card)


def _worth(s: Playing, f: Frame, judge: Any, pick: int) -> float:
    power, card = divmod(pick, len(s.at))
    return s.m.powers[power].worth(judge, s, f[THIS], card, f[IT], f[LIKE], f[WHO])


_REACTION = Site(_reactions, _ask, private=True, prompt=lambda: Message.of("rulefile.react"), reaction=True)
ROUTINES: Final = (Routine(_start, [0] * 6, (IT, LIKE, _CARDS, _LATER_CARDS)),)
OFFERS: Final = (
    Offer(lambda: Message.of("rulefile.no-reaction"), "no", _ask, lambda s, f, judge, pick: 0.0),
    Offer(lambda: Message.of("rulefile.use"), "card", _react, _worth),
)
