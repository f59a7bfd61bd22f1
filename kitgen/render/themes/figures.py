"""A card's numbers: the one in its corner, the one that may be the whole card, and those that keep their names."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kitgen.expr.values import folded, number_in
from kitgen.model import Deck
from kitgen.render.themes.vocabulary import JOKER, RANKS, SUITS, meaning

NUMBER_SLOTS = ("cost", "value", "points")
_MOST_IN_A_CORNER, _MOST_IN_A_NUMBER = 3, 6  # characters
_SIGNS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}
_COURTS = {"J": "jack", "Q": "queen", "K": "king", JOKER: "joker"}
_UPSIDE_DOWN = str.maketrans("69", "96")


class Stat(NamedTuple):
    label: str
    value: str


class PlayingCard(NamedTuple):
    suit: str
    rank: str


class Unlabelled(NamedTuple):
    """The fields that print under no name. Each is one for a whole deck, or a cost could be taken for a value."""

    corner: str
    figure: str

    @classmethod
    def of(cls, deck: Deck, named: Mapping[str, str]) -> "Unlabelled":
        def first(*slots: str) -> str:
            names = (named[slot] for slot in slots if slot in named)
            used = (name for name in names if any(is_brief(str(card.fields.get(name, ""))) for card in deck.cards))
            return next(used, named.get("value", ""))

        return cls(first("cost", "value"), first("value", "points", "cost"))


def is_number(words: str) -> bool:
    return len(words) <= _MOST_IN_A_NUMBER and number_in(words) is not None


def is_brief(words: str) -> bool:
    """A cost may be an X."""
    return 0 < len(words) <= _MOST_IN_A_CORNER or is_number(words)


def playing_card(raw: Mapping[str, Any]) -> PlayingCard | None:
    if "value" not in raw:
        return None
    suit, rank = meaning(SUITS, raw.get("suit", "")), meaning(RANKS, raw["value"])
    return PlayingCard(suit or "star", rank) if rank and (suit or rank == JOKER) else None


def with_a_corner(stats: Mapping[str, Stat], field: str) -> dict[str, Any]:
    corner = stats[field].value if field in stats and len(stats[field].value) <= _MOST_IN_A_CORNER else ""
    others = {name: stat for name, stat in stats.items() if not (corner and name == field)}
    return {"corner": corner, "stats": tuple(stat._asdict() for stat in others.values()), "stat_line": _line(others)}


def as_one_number(stats: Mapping[str, Stat], field: str, name: str, playing: PlayingCard | None) -> dict[str, Any]:
    """A name that only repeats the number is left out."""
    figure = stats[field].value if field in stats else name if is_number(name) else ""
    suit, rank = playing or ("", "")
    return {
        "figure": figure,
        "extra_line": _line({other: stat for other, stat in stats.items() if other != field}),
        "caption": "" if name == figure or (playing and _restates(name, playing)) else name,
        "underlined": not playing and not figure.strip("689") and figure != figure[::-1].translate(_UPSIDE_DOWN),
        "suit": suit,
        "sign": _SIGNS.get(suit, ""),
        "pips": int(rank.replace("A", "1")) if playing and rank not in _COURTS else 0,
        "court": _COURTS.get(rank, ""),
    }


def _line(stats: Mapping[str, Stat]) -> str:
    return " · ".join([f"{label}\u00a0**{value}**" for label, value in stats.values()])


def _restates(name: str, card: PlayingCard) -> bool:
    """As `Ace of Spades` and `♠A` do."""
    left = folded(name)
    words = [*(word for word, meant in (SUITS | RANKS).items() if meant in card), "of"]
    for word in sorted(words, key=len, reverse=True):
        left = left.replace(word, "")
    return not any(map(str.isalnum, left))
