"""Every face of an edition, laid out once. A face that can't be printed is reported, and comes back blank."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, NamedTuple

from kitgen.expr.paths import fields_of
from kitgen.model import Card, Deck, GameError, Place, Size, error, warning
from kitgen.model.spelling import hint
from kitgen.render.edition import Edition
from kitgen.render.face import review
from kitgen.render.face.boxes import Filling, Tools
from kitgen.render.face.crop import crop_in
from kitgen.render.face.element import Box, said
from kitgen.render.face.geometry import arrange_face
from kitgen.render.face.layouts import Layouts
from kitgen.render.face.values import Values
from kitgen.render.shapes import Face
from kitgen.render.themes.catalogue import Side, layout_of
from kitgen.render.themes.slots import Slots
from kitgen.render.type.pen import Pen
from kitgen.words.prose import UNKNOWN, Scope

MOST_CARDS_IN_CARDS = 5


class _Subject(NamedTuple):
    """What a face is of."""

    scope: Scope
    size: Size
    deck: Deck | None = None
    card: Card | None = None
    fields: Mapping[str, Any] = {}  # of the side that is shown


class _Attempt(NamedTuple):
    face: Face
    overflow: Box | None
    shows_fields: bool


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
        if deck.two_sided and deck.cards:
            return self.of(deck.cards[0], "back")
        return self._face(self._lender(deck), None, "back")

    def _lender(self, deck: Deck) -> Deck:
        """Decks that are shuffled together get one back, which names none of them, unless game.yaml says otherwise."""
        game = self.edition.game
        first = game.decks.get(deck.same_back_as)
        if first is None or first.two_sided or (deck.size, deck.round) != (first.size, first.round):
            return deck
        return replace(first, name=game.title) if deck.back in ("", first.back) else deck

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
        return self._laid(lambda: (layout, place), _Subject(self.edition.scope.within(names), size))

    def layout_of(self, deck: Deck, side: Side) -> tuple[str, Place]:
        deck = self._lender(deck) if side == "back" and not deck.two_sided else deck
        return layout_of(deck, side, self.edition.game, self.edition.library)

    @cached_property
    def _slots(self) -> Slots:
        return Slots(self.edition.game, self.edition.library, review.own_fields)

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
        self._depth += 1
        try:
            laid = self._laid(lambda: self.layout_of(deck, side), _Subject(scope, deck.size, deck, card, fields))
        finally:
            self._depth -= 1
        face = self._made[key] = replace(laid, round=deck.round, repeats=card is None or card.count > 1)
        return face

    def _laid(self, choose: Callable[[], tuple[str, Place]], subject: _Subject) -> Face:
        scope, size, _, card, _ = subject
        if scope.lookup("face")[0] is UNKNOWN:  # a card's own field of that name comes first
            face = {"width": round(size.width), "height": round(size.height)}
            subject = subject._replace(scope=scope.within({"face": face}))
        try:
            made = self._fitted(*choose(), subject)
        except GameError as fault:
            self.edition.report(*fault.findings)
        else:
            if made.overflow:
                self.edition.report(review.overflow(made.overflow, self.edition, card))
            self.edition.report(*review.blurry_pictures(made.face.shapes))
            return made.face
        return Face(size, ())

    def _fitted(self, first: str, asked_at: Place, subject: _Subject) -> _Attempt:
        """In the first of a layout and its fallbacks that holds the card, else in the last with fields left off."""
        for layout in self.layouts.with_fallbacks(first, asked_at):
            filled, lines = self._with_fields(layout, asked_at, subject)
            attempt = partial(self._attempt, layout, asked_at, filled, lines)
            made = attempt(lines)
            if not made.overflow:
                return made
        if not (made.shows_fields and lines and subject.card) or attempt(()).overflow:
            return made
        # Name and text come first. Of the other fields, as many as fit, the shortest first.
        by_length = sorted(lines, key=lambda name: len(lines[name]))
        fit, too_many = 0, len(by_length)
        while too_many - fit > 1:
            middle = (fit + too_many) // 2
            fit, too_many = (fit, middle) if attempt(by_length[:middle]).overflow else (middle, too_many)
        left_off = [name for name in lines if name in by_length[fit:]]
        self.edition.report(warning("fields-left-off", subject.card.place(), card=subject.card.name, fields=left_off))
        return attempt(by_length[:fit])

    def _with_fields(self, layout: str, asked_at: Place, subject: _Subject) -> tuple[_Subject, dict[str, str]]:
        """The subject with the slots that the layout asks for, and a line for each field that fills none."""
        scope, _, deck, card, fields = subject
        own = review.own_fields(deck, card) if deck and card else []
        labels = dict(zip(own, own, strict=True))
        if deck and self.layouts.get(layout, asked_at).slots:
            slots, labels = self._slots.of(card, fields, own, scope) if card else self._slots.of_back(deck)
            subject = subject._replace(scope=scope.within(slots))
        return subject, {
            name: f"**{label}** {words}" for name, label in labels.items() if (words := scope.say(fields[name]))
        }

    def _attempt(
        self, layout: str, asked_at: Place, subject: _Subject, lines: Mapping[str, str], shown: Collection[str]
    ) -> _Attempt:
        scope, size, deck, card, fields = subject
        italics = all(one.italics for one in ([deck] if deck else self.edition.game.decks.values()))
        crop = crop_in(fields)
        kept = [line for name, line in lines.items() if name in shown]
        filling = Filling(self.tools, kept, card.place() if card else asked_at, crop[1] if crop else None)
        boxes, content = filling.fill(layout, asked_at, scope, size, Pen(stars=not italics))
        laid = arrange_face(boxes, size)
        _, stamp = min(((box.pen.size, box.text) for box in filling.stamps), default=(0, ""))
        face = Face(size, laid.shapes, content, text=tuple(said(boxes)), stamp=stamp)
        return _Attempt(face, laid.overflow, filling.shows_fields)
