"""Findings about what game.yaml tells a theme."""

from collections.abc import Iterator

from kitgen.expr.paths import leaves
from kitgen.expr.values import same, spellings
from kitgen.model import Finding, error, warning
from kitgen.model.spelling import hint
from kitgen.render.edition import Edition
from kitgen.render.themes.slots import slot_fields


def theme_findings(edition: Edition) -> Iterator[Finding]:
    game = edition.game
    owners = [(game.about.get("slots", {}), game.place, list(game.cards()))]
    owners += [(deck.slots, deck.place, list(deck.cards)) for deck in game.decks.values() if deck.slots]
    for slots, place, cards in owners:
        for slot, name in slots.items():
            if name not in (names := {name for card in cards for name in card.fields}):
                mend = hint(name, sorted(names))
                yield warning("unknown-slot-field", place("slots", slot), slot=slot, typed=name, hint=mend)
    if "types" not in game.about:
        return
    kinds = {
        value
        for deck in game.decks.values()
        for slot, name in slot_fields(deck, game).items()
        if slot in ("type", "suit")
        for card in deck.cards
        for value, _ in leaves(card, name, keys=True)
    }
    marks = [name.removeprefix("mark-") for name in edition.library.icons]
    for name, entry in game.about["types"].items():
        if not any(same(name, kind) for kind in kinds):
            mend = hint(name, sorted(word for kind in kinds for word in spellings(kind)))
            yield warning("unknown-type", game.place("types", name), typed=name, hint=mend)
        if "mark" in entry and entry["mark"] not in marks:
            place_of_mark = game.place("types", name, "mark")
            yield error("unknown-icon", place_of_mark, typed=entry["mark"], hint=hint(entry["mark"], marks))
