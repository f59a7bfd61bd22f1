"""Which themes there are, and which layouts a deck is printed with."""

from typing import Literal, TypeAlias

from kitgen.model import Deck, Game, GameError, Place, error
from kitgen.model.looks import PLAIN, REVERSE
from kitgen.model.spelling import hint
from kitgen.render.library import Library

Side: TypeAlias = Literal["front", "back"]
_PREFIX = "theme-"
PLAIN_FRONT, PLAIN_BACK, PLAIN_TOKEN = "card", "back", "token"


def theme_names(library: Library) -> list[str]:
    names = library.layout_names
    themed = (name.removeprefix(_PREFIX) for name in names if name.startswith(_PREFIX) and f"{name}-back" in names)
    return [*sorted(themed), PLAIN]


def own_layout(deck: Deck, library: Library) -> str:
    """A deck's own layout comes before its game's theme, and its own theme before a layout of its name."""
    named_after = not deck.theme and deck.id != PLAIN_BACK and deck.id in library.layout_names
    return deck.layout or (deck.id if named_after else "")


def theme_of(deck: Deck, game: Game) -> str:
    return deck.theme or str(game.about.get("theme", PLAIN))


def layout_of(deck: Deck, side: Side, game: Game, library: Library) -> tuple[str, Place]:
    theme = theme_of(deck, game)
    if theme != PLAIN and f"{_PREFIX}{theme}" not in library.layout_names:
        place = deck.place("theme") if deck.theme else game.place("theme")
        raise GameError(error("unknown-theme", place, typed=theme, hint=hint(theme, theme_names(library))))
    if side == "back" and deck.back == REVERSE and theme != PLAIN and library.layout_count(REVERSE) < 2:
        return f"themed-{REVERSE}", deck.place("back")
    if side == "back" and (deck.back or not deck.two_sided):
        # A game's own `back` serves all its decks, as they may be shuffled together.
        themed = theme != PLAIN and (deck.theme or library.layout_count(PLAIN_BACK) < 2)
        return deck.back or (f"{_PREFIX}{theme}-back" if themed else PLAIN_BACK), deck.place("back")
    if theme == PLAIN:
        usual = PLAIN_TOKEN if deck.round else PLAIN_FRONT
    else:
        usual = "themed-token" if deck.round else f"{_PREFIX}{theme}"
    return own_layout(deck, library) or usual, deck.place("layout")
