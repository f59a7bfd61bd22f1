"""What the layouts and rulebooks need to know of each number card."""

from kitgen.games.flinch import data
from kitgen.rules import Game

BANDS = 5  # stretches of the run, each with its colour
_UPSIDE_DOWN = {"0": "0", "1": "1", "6": "9", "8": "8", "9": "6"}


def annotate(game: Game) -> Game:
    """`number` and `band` are 0 on a card whose id is no number."""
    numbers = {number for number, card in data.numbered(game).items() if card.count}
    top = data.top_number(game)
    cards = []
    for card in game.decks[data.NUMBERS].cards:
        number = data.number_of(card) or 0
        cards.append(
            card.showing(
                number=number,
                underlined=needs_mark(number, numbers),
                first=number == 1,
                last=number == top > 0,
                run=top,
                to_go=max(0, top - number),
                band=-(-number * BANDS // max(top, 1)),
            )
        )
    return game.with_cards(data.NUMBERS, tuple(cards))


def needs_mark(number: int, numbers: set[int]) -> bool:
    """Whether the numeral, upside down, reads as another number of the deck."""
    turned = "".join(_UPSIDE_DOWN.get(digit, "?") for digit in reversed(str(number)))
    return turned != str(number) and turned in {str(other) for other in numbers}
