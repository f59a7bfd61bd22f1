"""A card's fields, sorted into the slots that a theme prints. What fits no slot stays a field, so none is lost."""

import re
import zlib
from bisect import bisect_left
from collections.abc import Container, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from kitgen.expr.values import folded, number_in
from kitgen.model import Card, Deck, Game, Text
from kitgen.model.looks import HUES
from kitgen.model.text import HANGUL
from kitgen.render.themes.types import Badge, badges, deck_colour, tones, type_key, value_colour
from kitgen.render.themes.vocabulary import RANKS, STRUCTURE, SUITS, fields_for_slots, meaning
from kitgen.words.prose import Scope

SCENES = 4
_NUMBERS = ("cost", "value", "points")
_SIGNS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}
_COURTS = {"J": "jack", "Q": "queen", "K": "king", "★": "joker"}
_MOST_IN_A_CORNER, _MOST_IN_A_STAT, _LONGEST_LABEL, _MOST_STATS, _LONGEST_TYPE = 3, 5, 10, 6, 28
_SHORT_TEXT, _LONG_TEXT = 45, 100  # letters, of which a Hangul syllable counts as one and a half
_UPSIDE_DOWN = str.maketrans("69", "96")
# `slot.has.GROUP` says whether any of these is filled. A condition on the slot itself would miss a cost of 0.
_GROUPS = {
    **{slot: (slot,) for slot in ("name", "picture", "type", "corner", "figure", "initial")},
    "banner": ("corner", "mark"),
    "head": ("corner", "mark", "type"),
    "words": ("text", "flavor"),
    "caption": ("text", "flavor", "caption", "caption_type", "extra_line"),
}


class Slotted(NamedTuple):
    names: dict[str, Any]  # as a layout finds them: `slot.cost`
    rest: dict[str, str]  # the fields that are left for `fields: own`, with their labels


class Slots:
    def __init__(self, game: Game, icons: Container[str]) -> None:
        self.game, self.icons = game, icons
        self._fields = {deck.id: slot_fields(deck, game) for deck in game.decks.values()}
        self._unlabelled = {deck.id: _unlabelled(deck, self._fields[deck.id]) for deck in game.decks.values()}
        self._values: dict[str, list[Fraction]] = {}

    @cached_property
    def _badges(self) -> dict[str, Badge]:
        kinds = (
            side.get(self._fields[card.deck].get(slot, ""))
            for card in self.game.cards()
            for side in (card.fields, card.fields.get("back"))
            if isinstance(side, dict)
            for slot in ("suit", "type")
            if slot in self._fields[card.deck]
        )
        return badges(filter(None, map(_first, kinds)), self.game.about.get("types", {}))

    def of_back(self, deck: Deck) -> Slotted:
        """A hidden deck's back knows nothing of any card."""
        return Slotted(_named(tones(self._deck_colour(deck))), {})

    def of(self, card: Card, fields: Mapping[str, Any], own: Sequence[str], scope: Scope) -> Slotted:
        """`fields` are those of the side that is shown, and `own` the names of the designer's own among them."""
        deck, named = self.game.decks[card.deck], self._fields[card.deck]
        raw = {slot: fields[name] for slot, name in named.items() if name in fields}
        said = {slot: words for slot, value in raw.items() if (words := scope.say(value).strip())}
        if "name" not in card.fields and raw.get("name") is fields["name"] and (len(said) > 1 or own):
            del said["name"]  # only its id, which the stamp gives
        playing = _playing_card(raw)
        if playing:
            said["value"] = playing[1]
        numbers = {slot: said[slot] for slot in _NUMBERS if 0 < len(said.get(slot, "")) <= _MOST_IN_A_CORNER}
        kinds = self._kinds(raw, said, scope)
        unslotted = (*(name for name in ("name", "text") if name in card.fields), *own)
        rest = [name for name in unslotted if name not in named.values()]
        rest += [named[slot] for slot in (*_NUMBERS, "suit", "type") if slot in said and slot not in numbers | kinds]
        stats = {named[slot]: words for slot, words in numbers.items()} | dict(_stats(card, deck, fields, rest, scope))
        rest = [name for name in rest if name not in stats] + list(stats)[_MOST_STATS:]
        labelled = {name: (self._label(name, scope), stats[name]) for name in list(stats)[:_MOST_STATS]}
        corner, figure = self._unlabelled[deck.id]
        beside = [stat for name, stat in labelled.items() if name != named.get(corner)]
        badge = self._badge(deck, raw)
        slots: dict[str, Any] = {
            **{slot: said.get(slot, "") for slot in ("name", "text", "flavor", *_NUMBERS)},
            "picture": raw.get("picture", ""),
            "type": " · ".join(kinds.values()),
            "mark": next((name for name in (f"mark-{badge.mark}", badge.mark) if name in self.icons), ""),
            "scene": zlib.crc32((badge.mark or card.id).encode()) % SCENES + 1,
            "length": _length(said.get("text", "")),
            "corner": numbers.get(corner, ""),
            "initial": (numbers.get("value") if corner == "value" else "") or _initial(said.get("name", "")),
            "stats": tuple({"label": label, "value": value} for label, value in beside),
            "stat_line": _line(beside),
            **_as_a_number(numbers.get(figure, ""), said.get("name", ""), playing),
            "caption_type": " · ".join(words for slot, words in kinds.items() if not (slot == "suit" and playing)),
            "extra_line": _line([stat for name, stat in labelled.items() if name != named.get(figure)]),
        }
        has = {f"has.{group}": any(slots[slot] != "" for slot in members) for group, members in _GROUPS.items()}
        has |= dict.fromkeys(("has.words", "has.caption") if rest else (), True)
        return Slotted(_named(slots | has | tones(badge.colour)), {name: self._label(name, scope) for name in rest})

    def _label(self, field: str, scope: Scope) -> str:
        """`fields.NAME` in words.yaml puts a field's name into each language."""
        words = self.game.words.get(f"fields.{field}")
        return scope.say(words) if words else field

    def _kinds(self, raw: Mapping[str, Any], said: Mapping[str, str], scope: Scope) -> dict[str, str]:
        """The words for a card's suit and type, where they are short enough for a label."""
        kinds = {}
        for slot in ("suit", "type"):
            if 0 < len(said.get(slot, "")) <= _LONGEST_TYPE:
                value = raw[slot]
                badge = None if isinstance(value, tuple) else self._badges.get(type_key(value))
                worded = slot == "suit" and said[slot].isalpha()
                name = (badge and badge.name) or (worded and self.game.words.get(f"suits.{meaning(SUITS, value)}"))
                kinds[slot] = scope.say(name) if name else said[slot]
        return kinds

    def _badge(self, deck: Deck, raw: Mapping[str, Any]) -> Badge:
        if kind := _first(raw.get("suit")) or _first(raw.get("type")):
            return self._badges[type_key(kind)]
        if meaning(RANKS, raw.get("value", "")) == "★":
            return Badge(HUES["purple"])
        if (value := number_in(raw.get("value", ""))) is not None:
            if deck.id not in self._values:
                numbers = (number_in(card.fields.get(self._fields[deck.id]["value"], "")) for card in deck.cards)
                self._values[deck.id] = sorted({number for number in numbers if number is not None})
            values = self._values[deck.id]
            if len(values) > 2:
                return Badge(value_colour(min(1, bisect_left(values, value) / (len(values) - 1))))
        typed = not {"suit", "type"}.isdisjoint(self._fields[deck.id])
        return Badge(HUES["grey"] if typed else self._deck_colour(deck))

    def _deck_colour(self, deck: Deck) -> str:
        return deck_colour(list(self.game.decks).index(deck.id))


def slot_fields(deck: Deck, game: Game) -> dict[str, str]:
    """The field that fills each slot: as game.yaml says, else by its name."""
    given: dict[str, str] = {**game.about.get("slots", {}), **deck.slots}
    names = dict.fromkeys(name for card in deck.cards for name in card.fields)
    usual = fields_for_slots(name for name in names if name not in given.values())
    found = {slot: name for slot, name in usual.items() if name not in given.values()} | given
    # In a file of suits and ranks, the suits are the only words, and so were taken for the cards' names.
    if "value" in found and "suit" not in found and "name" in names and "name" not in given:
        named = [card.fields["name"] for card in deck.cards if "name" in card.fields]
        if all(meaning(SUITS, name) for name in named):
            found["suit"] = found.pop("name")
    return found


def _stats(
    card: Card, deck: Deck, fields: Mapping[str, Any], rest: Sequence[str], scope: Scope
) -> Iterator[tuple[str, str]]:
    """Short numbers under short names. Those that the engine reads count too: what is played must be printed."""
    for name, value in fields.items():
        read = name in deck.declared and name not in STRUCTURE and card.source.has(name)
        if (name in rest and len(name) <= _LONGEST_LABEL) or read:
            words = scope.say(value) if isinstance(value, Text | str | int | float | Fraction) else ""
            if len(words) <= _MOST_IN_A_STAT and number_in(words) is not None:
                yield name, words


def _unlabelled(deck: Deck, named: Mapping[str, str]) -> tuple[str, str]:
    """The slots for the corner and for the big figure. They stand under no name, so they are one for a whole deck."""
    short = [
        slot
        for slot in _NUMBERS
        if slot in named
        and any(0 < len(str(card.fields.get(named[slot], ""))) <= _MOST_IN_A_CORNER for card in deck.cards)
    ]
    corner, figure = ("cost", "value"), ("value", "points", "cost")
    return next(filter(short.__contains__, corner), "value"), next(filter(short.__contains__, figure), "value")


def _initial(name: str) -> str:
    """One letter, or two syllables of Hangul, where one alone would read as another word."""
    word = next(iter(re.findall(r"[^\W_]+", name)), "")
    return word[:2] if HANGUL.match(word) else word[:1].upper()


def _playing_card(raw: Mapping[str, Any]) -> tuple[str, str] | None:
    """Its suit and rank, if it is one of a standard pack."""
    if "value" not in raw:
        return None
    suit, rank = meaning(SUITS, raw.get("suit", "")), meaning(RANKS, raw["value"])
    return (suit or "star", rank) if rank and (suit or rank == "★") else None


def _as_a_number(figure: str, name: str, playing: tuple[str, str] | None) -> dict[str, Any]:
    """For a theme that makes one number the whole card. A name that only says the same is left out."""
    if not figure and 0 < len(name) <= _MOST_IN_A_CORNER and number_in(name) is not None:
        figure = name
    suit, rank = playing or ("", "")
    return {
        "figure": figure,
        "caption": "" if name == figure or (playing and _restates(name, suit, rank)) else name,
        "underlined": not playing and not figure.strip("689") and figure != figure[::-1].translate(_UPSIDE_DOWN),
        "suit": suit,
        "sign": _SIGNS.get(suit, ""),
        "pips": int(rank.replace("A", "1")) if playing and rank not in _COURTS else 0,
        "court": _COURTS.get(rank, ""),
    }


def _length(text: str) -> str:
    length = len(text) + (len(text.encode()) - len(text)) / 4
    return "long" if length > _LONG_TEXT or text.count("\n") > 1 else "medium" if length > _SHORT_TEXT else "short"


def _line(stats: Sequence[tuple[str, str]]) -> str:
    return " · ".join(f"{label}\u00a0**{value}**" for label, value in stats)


def _first(value: object) -> object:
    """Of several types, the first gives the colour."""
    return value[0] if isinstance(value, tuple) and value else None if isinstance(value, dict | tuple) else value


def _restates(name: str, suit: str, rank: str) -> bool:
    """As `Ace of Spades` and `♠A` do."""
    left = folded(name)
    words = [*(word for word, meant in (SUITS | RANKS).items() if meant in (suit, rank)), "of"]
    for word in sorted(words, key=len, reverse=True):
        left = left.replace(word, "")
    return not any(map(str.isalnum, left))


def _named(slots: Mapping[str, Any]) -> dict[str, Any]:
    return {f"slot.{name}": value for name, value in slots.items()}
