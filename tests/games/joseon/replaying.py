"""Moves and positions as words, and chance that depends on the cards alone: what a stored game is replayed with."""

from collections import Counter
from zlib import crc32

from kitgen.rulefile.runtime.machine import OFFER
from kitgen.words import say

DRAWN_FROM = ("deck", "quest_deck", "treasure_deck")


def _id(s, card):
    return s.m.design_of[card].card.id


def shuffle(s, pile):
    cards, seen, lots = s.z[pile], Counter(), {}
    for card in cards:
        seen[name := _id(s, card)] += 1
        lots[card] = crc32(f"{name}{seen[name]}{len(cards)}".encode())
        s.known_by.pop(card, 0)
    cards.sort(key=lots.get)


def sample(s, cards, count):
    return sorted(cards, key=lambda card: crc32(_id(s, card).encode()))[:count]


def spoken(stage, move):
    s, m = stage.state, stage.m
    offer, pick = m.offers[move & OFFER], s.menu[move]
    if offer.picks == "card":
        power, card = divmod(pick, len(s.at))
        words = [m.zone_of[s.at[card]].id, _id(s, card)]
        words += ["was", _id(s, s.under[card][0])] if card in s.under else []
        if power:
            ability = stage.program.abilities[power - 1]
            words += ["uses", ability.design.card.id, ability.effect]
        return " ".join(words)
    if offer.picks == "word":
        return min(design.card.id for design in m.words[pick].designs)
    if offer.picks in ("pile", "player"):
        return f"seat {m.owner_of[pick] if offer.picks == 'pile' else pick}"
    return pick.fields["side"] if offer.picks == "side" else "no" if offer.picks == "no" else say(offer.label(), "en")


def position(stage):
    """Each pile that holds cards, by zone and seat."""
    piles = {}
    for zone in stage.program.zones.values():
        for seat in range(stage.m.players if zone.per_player else 1):
            cards = [_id(stage.state, card) for card in stage.state.z[stage.pile(zone.id, seat)]]
            piles[f"{zone.id} {seat}"] = " ".join(cards if zone.id in DRAWN_FROM else sorted(cards))
    return {pile: cards for pile, cards in piles.items() if cards}


def lay_out(stage, piles):
    s = stage.state
    spare = [card for pile in s.m.laid for card in s.z[pile]]
    for pile in s.m.laid:
        s.z[pile] = []
    for place, names in piles.items():
        zone, seat = place.split()
        for name in names.split():
            spare.remove(card := next(card for card in spare if _id(s, card) == name))
            s.at[card] = stage.pile(zone, int(seat))
            s.z[s.at[card]].append(card)
