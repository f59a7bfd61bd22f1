"""A game's cards as rules see them: designs, their fields with one type each, and the words that describe them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from kitgen.expr.values import flag_in, folded, number_in, spellings
from kitgen.model import Card, Game, Text
from kitgen.model.text import ANY_LANGUAGE
from kitgen.rulefile.components import CardField, Design, Number, Type, Word
from kitgen.rulefile.declarations import SCRIPTED
from kitgen.rulefile.limits import LARGEST
from kitgen.rulefile.usual_names import usual_name, usual_spellings
from kitgen.words.english import is_plural

NOT_VALUES = frozenset(("name", "text", "flavor", "picture", "crop", "back", "abilities", *SCRIPTED))
_LONGEST_NAME = 40
_SUITS, _RANKS = ("suit", "colour", "color", "type"), ("rank", "number", "value")


def as_number(number: Fraction) -> Number:
    number = max(Fraction(-LARGEST), min(Fraction(LARGEST), number))
    return int(number) if number.denominator == 1 else float(number)


class CardSet:
    def __init__(self, game: Game, names: Mapping[str, Text], declared: Mapping[str, Type]) -> None:
        """`names` are the designer's, for fields and values that are typed in one language."""
        self.names = names
        self._kinds = {typed: kind["name"] for typed, kind in game.about.get("types", {}).items() if "name" in kind}
        self.designs = [Design(0, None, {}, Text.plain(""))]
        for card in game.cards():
            self._add(card)
        self.words = [Word(0, Text({"ko": "없음", "en": "none"}))]
        self.by_spelling: dict[str, Word] = {}
        self._own: dict[str, Word] = {}
        self.fields = {"name": CardField("name", self.called("name"), "word", self._name_cards())}
        for deck in game.decks.values():
            self.word(deck.id, deck.name, also=spellings(deck.name)).designs |= {
                design for design in self.designs if design.card and design.card.deck == deck.id
            }
        typed: dict[str, dict[Design, Any]] = {}
        for design in self.designs:
            for name, value in _flat({key: one for key, one in design.fields.items() if key not in NOT_VALUES}):
                typed.setdefault(name, {})[design] = value
        self.typed = typed
        self.fields |= {name: CardField(name, self.called(name), type, {}) for name, type in declared.items()}
        self.fields |= {name: self._field(name, values) for name, values in typed.items()}
        self._call_by_suit()

    def _add(self, card: Card) -> None:
        front = Design(len(self.designs), card, card.fields, card.name)
        self.designs.append(front)
        back = card.fields.get("back")
        if isinstance(back, dict):
            own = any(key in back for key in ("abilities", *SCRIPTED))  # then the front's say nothing of this side
            kept = {
                key: one for key, one in card.fields.items() if not own or key not in ("text", "abilities", *SCRIPTED)
            }
            front.back = Design(len(self.designs), card, kept | back, back.get("name") or card.name, ("back",))
            self.designs.append(front.back)

    def called(self, typed: str) -> Text:
        return self.names.get(typed) or self._kinds.get(typed) or usual_name(typed)

    def find(self, typed: str) -> Word | None:
        return self.by_spelling.get(folded(typed))

    def own_word(self, card: Card) -> Word:
        return self._own[card.key]

    def _new(self, name: Text) -> Word:
        self.words.append(Word(len(self.words), name))
        return self.words[-1]

    def word(self, value: object, name: Text | None = None, also: Iterable[str] = ()) -> Word:
        spelt = spellings(value)
        if name is None:
            translated = isinstance(value, Text) and ANY_LANGUAGE not in value.by_language
            name = value if translated and isinstance(value, Text) else self.called(spelt[0])
        word = next(filter(None, map(self.find, spelt)), None) or self._new(name)
        for spelling in (*spelt, *also, *spellings(name), *usual_spellings(spelt[0])):
            self.by_spelling.setdefault(folded(spelling), word)
        return word

    def _name_cards(self) -> dict[Design, Word]:
        """An id is one card's; a name is that of all the cards that bear it."""
        alike: dict[Text, list[Design]] = {}
        for design in self.designs[1:]:
            alike.setdefault(design.name, []).append(design)
        named: dict[Design, Word] = {}
        for name, designs in alike.items():
            word = self._new(name)
            word.designs, word.names_card = set(designs), True
            named |= dict.fromkeys(designs, word)
            for design in designs:
                own = word if len(designs) == 1 else self._new(name)
                own.names_card = True
                self._own.setdefault(design.key, own)
                own.designs.add(design)
                if _goes_by_a_value(design):
                    continue
                if design.card and not design.path and (design.card.source.has("id") or len(designs) == 1):
                    self.by_spelling.setdefault(folded(design.card.id), own)
        for design, word in named.items():
            for spelling in () if _goes_by_a_value(design) else spellings(design.name):
                self.by_spelling.setdefault(folded(spelling), word)
        return named

    def _field_name(self, name: str) -> Text:
        """`price.wood` is the wood price: `its wood` would read as wood that lies on the card."""
        whole, _, part = name.rpartition(".")
        if not whole or name in self.names:
            return self.called(name)
        one, other = self.called(part), self.called(whole.rpartition(".")[2])
        languages = dict.fromkeys((*one.by_language, *other.by_language))
        return Text({lang: f"{one.get(lang)} {other.get(lang)}" for lang in languages})

    def _field(self, name: str, typed: Mapping[Design, Any]) -> CardField:
        called, values = self._field_name(name), typed.values()
        if all(isinstance(value, dict) for value in values):
            counts = {
                design: {self.word(key): as_number(number) for key, one in value.items() if (number := number_in(one))}
                for design, value in typed.items()
            }
            return CardField(name, called, "counts", counts)
        if all(flag_in(value) is not None for value in values):
            return CardField(name, called, "truth", {design: flag_in(value) for design, value in typed.items()})
        numbers = {design: number_in(value) for design, value in typed.items()}
        if None not in numbers.values():
            return CardField(name, called, "number", {one: as_number(it or Fraction()) for one, it in numbers.items()})
        words = {}
        for design, value in typed.items():
            for item in reversed(value) if isinstance(value, tuple) else [value]:  # a list of tags describes with each
                if not isinstance(item, dict | tuple) and any(spellings(item)):
                    words[design] = self.word(item)
                    words[design].fields.setdefault(name, set()).add(design)
        for word in set(self.words):
            holders = word.fields.get(name, set())
            # `blocks: thief` names another card, where `type: attack` on a card called Attack describes it.
            if holders and (not word.names_card or not holders.isdisjoint(word.designs)):
                word.designs |= holders
        return CardField(name, called, "word", words)

    def spellings(self) -> Iterator[str]:
        return (spelling for spelling in self.by_spelling if len(spelling) <= _LONGEST_NAME)

    def _call_by_suit(self) -> None:
        """A card with no name is `the 2 of clubs` in sentences. The rules still know it by its id alone."""
        fields = {usual_name(name).get("en"): field for name, field in self.fields.items()}
        suit, rank = (next((fields[name] for name in names if name in fields), None) for names in (_SUITS, _RANKS))
        if suit is None or rank is None:
            return
        for design, word in self.fields["name"].values.items():
            if design.fields.get("name") or design not in suit.values or design not in rank.values:
                continue
            (ko_suit, en_suit), (ko_rank, en_rank) = (_both(field.values[design]) for field in (suit, rank))
            english = f"{en_rank} of {en_suit}" if is_plural(en_suit) else f"{en_suit} {en_rank}"
            design.name = word.name = self._own[design.key].name = Text({"ko": f"{ko_suit} {ko_rank}", "en": english})


def _goes_by_a_value(design: Design) -> bool:
    """With no name and no id, the first red card is listed as `red`. In rules that word still means them all."""
    if design.card is None or design.fields.get("name") or design.card.source.has("id"):
        return False
    return any(
        folded(design.card.id) in map(folded, spellings(value))
        for _, value in _flat(design.fields)
        if isinstance(value, Text | str)
    )


def _both(value: Word | Number) -> tuple[str, str]:
    return (value.name.get("ko"), value.name.get("en")) if isinstance(value, Word) else (str(value), str(value))


def _flat(fields: Mapping[str, Any], owner: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in fields.items():
        if value != () and (not isinstance(value, Text) or value):
            yield owner + name, value
        if isinstance(value, dict) and not owner:
            yield from _flat(value, f"{name}.")
