"""A card's fields, sorted into the slots that a theme prints. What fits no slot stays a field, so none is lost."""

import re
import zlib
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from kitgen.expr.values import number_in
from kitgen.model import Card, Deck, Game, Text
from kitgen.model.looks import HUES
from kitgen.model.text import HANGUL
from kitgen.render.library import Library
from kitgen.render.themes.figures import (
    NUMBER_SLOTS,
    Stat,
    Unlabelled,
    as_one_number,
    is_brief,
    is_number,
    playing_card,
    with_a_corner,
)
from kitgen.render.themes.labels import Labels
from kitgen.render.themes.types import Badge, badges, deck_colour, tones, type_key, value_colour
from kitgen.render.themes.vocabulary import HEX, JOKER, RANKS, STRUCTURE, SUITS, fields_for_slots, meaning
from kitgen.words.prose import Scope

_SCENES = 4
_LONGEST_LABEL, _MOST_STATS, _LONGEST_TYPE = 10, 6, 28
_SHORT_TEXT, _LONG_TEXT = 45, 100  # letters, of which a Hangul syllable counts as one and a half
_WORD = re.compile(r"[^\W_]+")
# `slot.has.GROUP` says whether any of these is filled. A condition on the slot itself would miss a cost of 0.
_GROUPS = {
    **{slot: (slot,) for slot in ("name", "picture", "type", "corner", "figure", "initial")},
    "beside": ("text", "flavor", "rest", "type", "stat_line"),
    "banner": ("corner", "mark"),
    "head": ("corner", "mark", "type"),
    "words": ("text", "flavor", "rest"),
    "caption": ("rest", "text", "flavor", "caption", "caption_type", "extra_line"),
}


class Slotted(NamedTuple):
    names: dict[str, Any]  # as a layout finds them: `slot.cost`
    rest: dict[str, str]  # the fields that are left for `fields: own`, with their labels


class Slots:
    def __init__(self, game: Game, library: Library, own_fields: Callable[[Deck, Card], list[str]]) -> None:
        self.game, self.library, self.icons = game, library, library.icons
        self._fields = {deck.id: slot_fields(deck, game) for deck in game.decks.values()}
        self._unlabelled = {deck.id: Unlabelled.of(deck, self._fields[deck.id]) for deck in game.decks.values()}
        self._labels = {deck.id: self._labels_of(deck, own_fields) for deck in game.decks.values()}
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
        if not card.fields.get("name") and raw.get("name") is fields["name"] and (len(said) > 1 or own):
            said.pop("name", None)  # only its id, which the stamp gives
        if said.get("points") == "0" and not card.source.has(named["points"]):
            del said["points"]  # an engine's default
        if playing := playing_card(raw):
            said["value"] = playing.rank
        kinds, label = self._kinds(raw, said, scope), self._labels[deck.id].of
        unslotted = (*(name for name in ("name", "text") if name in card.fields), *own)
        rest = [name for name in unslotted if name not in named.values()]
        numbers = {named[slot]: said[slot] for slot in NUMBER_SLOTS if is_brief(said.get(slot, ""))}
        numbers |= dict(_other_numbers(card, deck, fields, rest, scope))
        stats = {name: Stat(label(name, scope), numbers[name]) for name in list(numbers)[:_MOST_STATS]}
        rest += [named[slot] for slot in (*NUMBER_SLOTS, "suit", "type") if slot in said and slot not in kinds]
        labels = {name: label(name, scope) for name in (*rest, *numbers) if name not in stats}
        name, badge, (corner, figure) = said.get("name", ""), self._badge(deck, raw), self._unlabelled[deck.id]
        slots: dict[str, Any] = {
            **{slot: said.get(slot, "") for slot in ("name", "text", "flavor", *NUMBER_SLOTS)},
            **with_a_corner(stats, corner),
            **as_one_number(stats, figure, name, playing),
            "picture": raw.get("picture", ""),
            "type": " · ".join(filter(None, kinds.values())),
            "caption_type": kinds.get("type", "") if playing else " · ".join(filter(None, kinds.values())),
            "mark": next((icon for icon in (f"mark-{badge.mark}", badge.mark) if icon in self.icons), ""),
            "scene": zlib.crc32((badge.mark or name).encode()) % _SCENES + 1,
            "shape": "wide"
            if (aspect := deck.size.width / deck.size.height) > 1.15
            else "square"
            if aspect > 0.85
            else "tall",
            "length": _length(said.get("text", "")),
        }
        slots["initial"] = (corner == named.get("value") and slots["corner"]) or _initial(name)
        filled = frozenset([slot for slot, value in slots.items() if value != ""] + ["rest"] * bool(labels))
        if "picture" in said and not self.library.has_picture(said["picture"]):
            filled -= {"picture"}  # the drawn one stands in
        return Slotted(_named(slots) | _derived(filled, badge.colour), labels)

    def _labels_of(self, deck: Deck, own_fields: Callable[[Deck, Card], list[str]]) -> Labels:
        named, samples = self._fields[deck.id], {tuple(card.fields): card for card in deck.cards}.values()
        own = {name for card in samples for name in own_fields(deck, card)}
        own -= {name for slot, name in named.items() if slot not in NUMBER_SLOTS}
        read = {
            name
            for card in samples
            for name, value in card.fields.items()
            if _is_read(name, card, deck) and name not in named.values() and number_in(value) is not None
        }
        return Labels(self.game, own | read, read if self.game.as_typed else ())  # rules as data name their own

    def _kinds(self, raw: Mapping[str, Any], said: Mapping[str, str], scope: Scope) -> dict[str, str]:
        """The words for a card's suit and type, where they are short enough for a label."""
        kinds = {}
        for slot in ("suit", "type"):
            if HEX.fullmatch(said.get(slot, "")):
                kinds[slot] = ""  # the card's colour says it
            elif 0 < len(said.get(slot, "")) <= _LONGEST_TYPE:
                value = raw[slot]
                badge = None if isinstance(value, tuple) else self._badges.get(type_key(value))
                worded = slot == "suit" and said[slot].isalpha()
                name = (badge and badge.name) or (worded and self.game.words.get(f"suits.{meaning(SUITS, value)}"))
                kinds[slot] = scope.say(name) if name else said[slot]
        return kinds

    def _badge(self, deck: Deck, raw: Mapping[str, Any]) -> Badge:
        if kind := _first(raw.get("suit")) or _first(raw.get("type")):
            return self._badges[type_key(kind)]
        if meaning(RANKS, raw.get("value", "")) == JOKER:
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
    # What only steers another program fills no slot. A colour's code is not printed either, but shows.
    names = {
        name: None
        for card in deck.cards
        for name, value in card.fields.items()
        if name not in deck.unprinted or HEX.fullmatch(str(value))
    }
    usual = fields_for_slots(name for name in names if name not in given.values())
    found = {slot: name for slot, name in usual.items() if name not in given.values()} | given
    # In a file of suits and ranks, the suits are the only words, and so were taken for the cards' names.
    if "value" in found and "suit" not in found and "name" in names and "name" not in given:
        named = [card.fields["name"] for card in deck.cards if "name" in card.fields]
        if all(meaning(SUITS, name) for name in named):
            found["suit"] = found.pop("name")
    return found


def _other_numbers(
    card: Card, deck: Deck, fields: Mapping[str, Any], rest: Sequence[str], scope: Scope
) -> Iterator[tuple[str, str]]:
    """Short numbers under short names. Those that the engine reads count too: what is played must be printed."""
    for name, value in fields.items():
        if (name in rest and len(name) <= _LONGEST_LABEL) or _is_read(name, card, deck):
            words = scope.say(value) if isinstance(value, Text | str | int | float | Fraction) else ""
            if is_number(words):
                yield name, words


def _is_read(name: str, card: Card, deck: Deck) -> bool:
    return name in deck.declared and name not in STRUCTURE and card.source.has(name)


def _initial(name: str) -> str:
    """One letter, or two syllables of Hangul, where one alone would read as another word."""
    word = found[0] if (found := _WORD.search(name)) else ""
    return word[:2] if HANGUL.match(word) else word[:1].upper()


def _length(text: str) -> str:
    length = len(text) + (len(text.encode()) - len(text)) / 4
    return "long" if length > _LONG_TEXT or text.count("\n") > 1 else "medium" if length > _SHORT_TEXT else "short"


def _first(value: object) -> object:
    """Of several types, the first gives the colour."""
    return value[0] if isinstance(value, tuple) and value else None if isinstance(value, dict | tuple) else value


@lru_cache(maxsize=256)
def _derived(filled: frozenset[str], colour: str) -> dict[str, Any]:
    has = {f"has.{group}": not filled.isdisjoint(members) for group, members in _GROUPS.items()}
    return _named(has | tones(colour))


def _named(slots: Mapping[str, Any]) -> dict[str, Any]:
    return {"slot." + name: value for name, value in slots.items()}
