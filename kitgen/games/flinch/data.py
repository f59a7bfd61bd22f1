"""What the engine reads of a game's files, and what follows from it."""

import re
from typing import Final

from kitgen.rules import Card, Field, Flag, Game, Schema, Whole

NUMBERS: Final = "numbers"
JOKERS: Final = "jokers"
JOKER: Final = 0  # in play, any other card is its number

_NUMERAL = re.compile(r"[1-9][0-9]{0,2}")

SCHEMA = Schema(
    rules={
        "stock_size": Field(Whole(1, 1000), required=True, help="Cards in each player's stock.", also=("스톡 장수",)),
        "hand_size": Field(Whole(1, 100), required=True, help="Cards in a full hand.", also=("손패 장수",)),
        "reserve_slots": Field(
            Whole(1, 20), required=True, help="Reserve piles in front of each player.", also=("리저브 칸 수",)
        ),
        "penalty_cards": Field(
            Whole(1, 100), 1, help="Stock cards that change hands after a call.", also=("벌칙 장수",)
        ),
        "players_per_set": Field(
            Whole(1, 20), required=True, help="A larger table adds another set of cards.", also=("한 벌 인원",)
        ),
        "jokers_wild": Field(
            Flag(), False, help="Shuffle the jokers in; each stands for any number.", also=("조커 사용",)
        ),
    },
    decks={NUMBERS: {}},
)


def number_of(card: Card) -> int | None:
    """The id is the number, both printed and played, so the two cannot differ."""
    return int(card.id) if card.deck == NUMBERS and _NUMERAL.fullmatch(card.id) else None


def numbered(game: Game) -> dict[int, Card]:
    """Cards with a count of 0 too."""
    return {number: card for card in game.decks[NUMBERS].cards if (number := number_of(card))}


def top_number(game: Game) -> int:
    return max((number for number, card in numbered(game).items() if card.count), default=0)


def wild_cards(game: Game) -> tuple[Card, ...]:
    """The jokers that are shuffled in."""
    return game.decks[JOKERS].printed if game.rules["jokers_wild"] and JOKERS in game.decks else ()


def one_set(game: Game) -> list[int]:
    numbers = [number for number, card in sorted(numbered(game).items()) for _ in range(card.count)]
    return [JOKER] * sum(card.count for card in wild_cards(game)) + numbers


def sets_for(game: Game, players: int) -> int:
    per_set: int = game.rules["players_per_set"]
    return -(-players // per_set)


def cards_dealt(game: Game, players: int) -> int:
    each: int = game.rules["stock_size"] + game.rules["hand_size"]
    return players * each
