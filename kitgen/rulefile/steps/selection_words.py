"""The cards of a step as a verb's object: how many, which, from where, and whether chosen or blind."""

from __future__ import annotations

from typing import NamedTuple

from kitgen.rulefile.steps.selection import Selection
from kitgen.rulefile.terms.cards import Pile, Piles, places
from kitgen.rulefile.terms.filters import Narrowed, narrowed
from kitgen.rulefile.terms.numbers import bracketed
from kitgen.rulefile.terms.searches import Best
from kitgen.rulefile.voice import Voice, for_each, spaced
from kitgen.words import english
from kitgen.words.agreement import agree

_LONGEST_FILTER = {"ko": 30, "en": 36}  # letters; a longer one gets a sentence of its own


class Spoken(NamedTuple):
    words: str  # in Korean with the object's particle
    note: str = ""


def spoken(v: Voice, cards: Selection, *, choosing: bool = False, usual: bool = False) -> Spoken:
    """`choosing`: the verb says so itself. `usual`: it says where they come from."""
    if cards.named:
        return Spoken(_named(v, cards))
    one = cards.count is not None and cards.count.known({}) == 1
    kind, note = narrowed(v, cards.var, cards.test, several=not one), ""
    if _others_than_this(cards):
        kind = kind._replace(noun=f"{v('다른', 'other')} {kind.noun}")
    if cards.alike:
        kind = kind._replace(noun=_alike(v, kind.noun, v.name(cards.alike[0].name), cards.alike[1]))
    long = len(agree(kind.rest + kind.aside, v.lang)) > _LONGEST_FILTER.get(v.lang, 36)
    if long and kind.rest and cards.asks and not cards.every and not v.brief:
        note = v(
            f"{kind.rest} 카드여야 합니다{kind.aside}.",
            spaced("it" if one else "each", "must", kind.must, kind.aside) + ".",
        )
        kind = Narrowed(kind.noun)
    if _how(cards) == "sought":
        note = v(
            "맨 위부터 살펴 맞는 카드만 꺼내고, 나머지는 순서를 그대로 둡니다.",
            "look from the top down for those that fit, and leave the others in their order.",
        )
    own = all(isinstance(source, Pile) and source.owner is cards.actor is not None for source in cards.sources)
    in_hand = own and all(isinstance(source, Pile) and source.zone.role == "hand" for source in cards.sources)
    place = "" if usual or (in_hand and v.brief) else places(v, cards.sources, either=cards.count is not None)
    if v.korean:
        return Spoken(_in_korean(v, cards, kind, place, choosing or (own and v.brief)), note)
    return Spoken(_in_english(v, cards, kind, place, choosing or own, usual), note)


def _alike(v: Voice, noun: str, field: str, how: str) -> str:
    if how == "run":
        return v(f"{field}이 연속인 {noun}", f"{noun} in a run of {field}")
    if how == "same":
        return v(f"같은 {field}의 {noun}", f"{noun} of the same {field}")
    return v(f"서로 다른 {field}의 {noun}", f"{noun} of different {english.plural(field)}")


def _named(v: Voice, cards: Selection) -> str:
    said = places(v, cards.sources)
    if not isinstance(cards.sources[0], Pile | Piles):
        return v(f"{said}을{' 모두' * isinstance(cards.sources[0], Best)}", said)
    last = cards.sources[-1]
    if isinstance(last, Pile | Piles) and (last.zone.role == "hand" or last.zone.name.get("ko").endswith("카드")):
        return v(f"{said}을 모두", said if last.zone.role == "hand" else f"all cards from {said}")
    return v(f"{said}{'에 있는' if '의 ' in said else '의'} 카드를 모두", f"all cards from {said}")


def _others_than_this(cards: Selection) -> bool:
    """A card can't pay for itself, which needs saying where its own kind is asked for."""
    word = cards.test.kind(cards.var) if cards.test else None
    designs = (part.design({}) for test in cards.hidden_tests for part in test.parts())
    return word is not None and any(design in word.designs for design in designs)


def _how(cards: Selection) -> str:
    """One of the sights, or `random`, `mixed`, `sought` or `all`."""
    sights = {cards.sight(source) for source in cards.sources}
    if cards.count is None and not cards.up_to:
        return "all"
    if sights == {"top"} and cards.test and not cards.how and not cards.asks:
        return "sought"
    return "random" if cards.how == "random" else "mixed" if len(sights) > 1 else sights.pop()


def _unseen(v: Voice, cards: Selection) -> str:
    zones = (source.zone for source in cards.unseen() if isinstance(source, Pile | Piles))
    return v.listed([v.name(zone.name) for zone in dict.fromkeys(zones)], either=True)


def _spread(cards: Selection) -> bool:
    """Several cards, out of several players' piles."""
    several = cards.count is not None and cards.count.known({}) != 1
    return several and any(isinstance(source, Piles) for source in cards.sources)


def _in_korean(v: Voice, cards: Selection, kind: Narrowed, place: str, chosen: bool) -> str:
    how, count, noun = _how(cards), cards.count, kind.said(v)
    bare = place and kind == Narrowed("카드") and how != "top"
    if kind.unique and how == "open":
        what, chosen = f"{noun}을", True
    elif cards.least:
        what = f"{noun}을 {cards.least}장 이상 {f'{v.cards(count)}까지' if count else '원하는 만큼'}"
    elif count is None:
        what = f"{noun}을 {'원하는 만큼' if cards.up_to else '모두'}"
    elif count.known({}) is not None or count.by_seats():
        what = f"{'모두 합쳐 ' * _spread(cards)}{v.cards(count, '' if bare else noun)}{'까지' if cards.up_to else '을'}"
    elif (each := count.per(v)) and not cards.up_to:
        what = f"{each[1]}마다 {noun} {each[0]:g}장을"
    else:
        what = f"{noun}을 {bracketed(v, count)}{'까지' if cards.up_to else '만큼'}"
    ways = {
        "open": "골라" * (not chosen),
        "search": "보고" + " 골라" * (not chosen),
        "blind": "보지 않고 뽑아",
        "random": "무작위로" + " 뽑아" * (not chosen),
        "mixed": f"골라({_unseen(v, cards)}에서는 보지 않고)",
        "all": "원하는 순서로" * cards.every,
    }
    if place and agree(what, v.lang).startswith(agree(f"{place}에서 ", v.lang)):
        place = ""  # its condition has just said so
    place = "그중" if agree(place, v.lang) == "그 카드들" else place
    return spaced(place and f"{place}{' 맨 위' * (how == 'top')}에서", what, ways.get(how, ""))


def _in_english(v: Voice, cards: Selection, kind: Narrowed, place: str, chosen: bool, usual: bool) -> str:
    how, count, after = _how(cards), cards.count, ""
    if kind.unique and how == "open":
        what, chosen = f"{'the ' * (not kind.noun.lower().startswith('the '))}{kind.noun}", True
    elif cards.least:
        what = f"{cards.least} to {v.cards(count, kind.noun)}" if count else f"{cards.least} or more {kind.noun}"
    elif count is None:
        what = f"{'any number of' if cards.up_to else 'all'} {kind.noun}"
    elif how == "top" and count.known({}) == 1 and kind == Narrowed("card") and not (usual or cards.up_to):
        return f"the top card of {place}"
    elif count.known({}) is not None or count.by_seats():
        what = f"{'up to ' * cards.up_to}{v.cards(count, kind.noun)}{' in all' * _spread(cards)}"
    elif (each := count.per(v)) and not cards.up_to:
        what = f"{each[0]:g} {english.singular(kind.noun) if each[0] == 1 else kind.noun}"
        after = for_each(each[1])
    else:
        what = f"{'up to ' * cards.up_to}as many {kind.noun} as {bracketed(v, count)}"
    choice = f"of {'their' if v.subject else 'your'} choice"
    shared = all(isinstance(source, Pile) and source.owner is None for source in cards.sources)
    ways = {
        "open": choice * (not chosen and not (shared and kind.rest)),
        "search": choice * (not chosen),
        "blind": "at random",
        "random": "at random",
        "mixed": choice,
        "all": "in any order" * cards.every,
    }
    place = place and f"from {'the top of ' * (how == 'top')}{place}"
    asides = {
        "mixed": f"(at random, from the {_unseen(v, cards)})",
        "search": "(look through it)" * all(isinstance(one, Pile) for one in cards.sources),
    }
    return spaced(what, ways.get(how, ""), kind.rest, kind.aside, place, asides.get(how, ""), after)
