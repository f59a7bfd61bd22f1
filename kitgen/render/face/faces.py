"""Every face of an edition, laid out once. A face that can't be printed is reported, and comes back blank."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, TypeAlias

from kitgen.expr.paths import fields_of
from kitgen.model import Card, Deck, GameError, Place, Size, error, warning
from kitgen.model.spelling import hint
from kitgen.render.edition import Edition
from kitgen.render.face import review
from kitgen.render.face.boxes import Filling, Tools
from kitgen.render.face.element import Laid, said
from kitgen.render.face.geometry import arrange_face
from kitgen.render.face.layouts import Layouts
from kitgen.render.face.values import Values
from kitgen.render.shapes import Face
from kitgen.words.prose import UNKNOWN, Scope

Side: TypeAlias = Literal["front", "back"]
DEFAULT_FRONT, DEFAULT_BACK, DEFAULT_TOKEN = "card", "back", "token"
MOST_CARDS_IN_CARDS = 5


class Faces:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.layouts = Layouts(edition.library)
        self.tools = Tools(edition, Values(edition), self.layouts.get, self.named)
        self._made: dict[tuple[str, str, Side], Face | None] = {}  # None while it is being made
        self._depth = 0  # how many are

    def of(self, card: Card, side: Side = "front") -> Face:
        deck = self.edition.game.decks[card.deck]
        return self.back_of(deck) if side == "back" and not deck.two_sided else self._face(deck, card, side)

    def back_of(self, deck: Deck) -> Face:
        """A hidden deck has one back, which knows nothing of any card."""
        return self.of(deck.cards[0], "back") if deck.two_sided and deck.cards else self._face(deck, None, "back")

    def named(self, name: str, side: str, place: Place) -> Face:
        """A card by its id, or a deck's back by the deck's."""
        game = self.edition.game
        card = game.card(name)
        if card is not None:
            return self.of(card, "back" if side == "back" else "front")
        if name in game.decks:
            return self.back_of(game.decks[name])
        names = [*game.decks, *(known.id for known in game.cards())]
        raise GameError(error("unknown-card", place, typed=name, hint=hint(name, names)))

    def drawn(self, layout: str, size: Size, names: Mapping[str, Any], place: Place) -> Face:
        """A layout that is no card, such as a rulebook's diagram."""
        return self._laid(layout, place, self.edition.scope.within(names), size, None, {})

    def layout_of(self, deck: Deck, side: Side) -> tuple[str, Place]:
        if side == "back" and (deck.back or not deck.two_sided):
            return deck.back or DEFAULT_BACK, deck.place("back")
        named_after = deck.id if deck.id != DEFAULT_BACK and deck.id in self.edition.library.layout_names else ""
        return deck.layout or named_after or (DEFAULT_TOKEN if deck.round else DEFAULT_FRONT), deck.place("layout")

    def _face(self, deck: Deck, card: Card | None, side: Side) -> Face:
        key = (deck.id, card.id if card else "", side)
        if key in self._made:
            if face := self._made[key]:
                return face
            raise GameError(error("layout-loop", deck.place("layout"), typed=self.layout_of(deck, side)[0]))
        if self._depth >= MOST_CARDS_IN_CARDS:
            raise GameError(error("cards-in-cards", deck.place("layout")))
        self._made[key] = None
        fields = dict(fields_of(card) or {})
        if side == "back" and isinstance(fields.get("back"), dict):
            fields |= fields["back"]
        scope = self.edition.scope.within({"deck": deck, "card": card, "side": side}).within(fields)
        own = {name: fields[name] for name in review.own_fields(deck, card)} if card else {}
        self._depth += 1
        try:
            laid = self._laid(*self.layout_of(deck, side), scope, deck.size, card, own)
        finally:
            self._depth -= 1
        face = self._made[key] = replace(laid, round=deck.round, repeats=card is None or card.count > 1)
        return face

    def _laid(
        self, layout: str, asked_at: Place, scope: Scope, size: Size, card: Card | None, own: Mapping[str, Any]
    ) -> Face:
        place = card.place() if card else asked_at
        if scope.lookup("face")[0] is UNKNOWN:  # a card's own field of that name comes first
            scope = scope.within({"face": {"width": round(size.width), "height": round(size.height)}})

        def attempt(names: Sequence[str]) -> tuple[Laid, Face, bool]:
            filling = Filling(self.tools, [lines[name] for name in lines if name in names], place)
            boxes, content = filling.fill(layout, asked_at, scope)
            block = arrange_face(boxes, size)
            _, stamp = min(((box.pen.size, box.text) for box in filling.stamps), default=(0, ""))
            return block, Face(size, block.shapes, content, text=tuple(said(boxes)), stamp=stamp), filling.shows_fields

        try:
            lines = {name: f"**{name}** {words}" for name, value in own.items() if (words := scope.say(value))}
            block, face, shows_fields = attempt(list(lines))
            if block.overflow and shows_fields and lines and not attempt(())[0].overflow:
                # Name and text come first. Of the other fields, as many as fit, the shortest first.
                by_length = sorted(lines, key=lambda name: len(lines[name]))
                fit, too_many = 0, len(by_length)
                while too_many - fit > 1:
                    middle = (fit + too_many) // 2
                    fit, too_many = (fit, middle) if attempt(by_length[:middle])[0].overflow else (middle, too_many)
                block, face, _ = attempt(by_length[:fit])
                left_off = [name for name in lines if name in by_length[fit:]]
                self.edition.report(warning("fields-left-off", place, card=card and card.name, fields=left_off))
        except GameError as fault:
            self.edition.report(*fault.findings)
        else:
            if block.overflow:
                self.edition.report(review.overflow(block.overflow, self.edition, card))
            self.edition.report(*review.blurry_pictures(block.shapes))
            return face
        return Face(size, ())
