"""The theme that suits a card file that names none."""

from kitgen.model import Card, Game
from kitgen.render.themes.slots import slot_fields

_LONG_TEXT = 110  # letters, with which no room is left for a picture's stand-in


def fitting_theme(game: Game) -> str:
    named = {deck.id: slot_fields(deck, game) for deck in game.decks.values()}
    cards = list(game.cards())

    def said(card: Card, slot: str) -> str:
        return str(card.fields.get(named[card.deck].get(slot, ""), ""))

    def share(*slots: str) -> float:
        return sum(any(said(card, slot) for slot in slots) for card in cards) / (len(cards) or 1)

    if share("picture"):
        others = any(name not in named[card.deck].values() for card in cards for name in card.fields)
        return "classic" if share("text", "flavor") or others else "full-art"
    if share("value") > 0.5 and (share("suit") > 0.5 or share("text") < 0.5):
        return "numbers"
    if cards and all(said(card, "name").isdecimal() for card in cards) and share("text") < 0.5:
        return "numbers"
    if share("cost", "value", "points", "type", "suit") > 0.5:
        return "words" if 2 * sum(len(said(card, "text")) > _LONG_TEXT for card in cards) > len(cards) else "classic"
    return "words"
