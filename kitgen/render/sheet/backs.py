"""Which backs a kit of fronts alone must bring, so that its face-down decks can be told apart."""

from collections.abc import Sequence

from kitgen.model import Deck
from kitgen.render.face.faces import Faces
from kitgen.render.sheet.imposition import Sheet


def confusable_decks(sheets: Sequence[Sheet], faces: Faces) -> list[list[Deck]]:
    """Hidden decks that differ from another by their backs alone. Those that share a back come together."""
    decks = {spot.copy.deck.id: spot.copy.deck for sheet in sheets for spot in sheet.spots}
    by_outline: dict[object, dict[object, list[Deck]]] = {}
    for deck in decks.values():
        if not deck.two_sided:
            back = faces.layout_of(deck, "back")[0], faces.back_of(deck).content
            by_outline.setdefault((deck.size, deck.round), {}).setdefault(back, []).append(deck)
    hidden = (
        [alike for alike in by_back.values() if any(deck.is_hidden for deck in alike)]
        for by_back in by_outline.values()
    )
    return [alike for rivals in hidden if len(rivals) > 1 for alike in rivals]
