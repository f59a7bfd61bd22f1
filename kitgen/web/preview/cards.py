"""A game's cards as they were last read without an error. A face is laid out only when someone looks at it."""

import gc
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from kitgen.export.cards import plain_name
from kitgen.files.workspace import Source, shown
from kitgen.load.templates import Templates
from kitgen.model import Card, Finding, Game, GameError, Message, Node, Place, error, has_errors
from kitgen.pipeline.print_job import faces_of
from kitgen.project.project import Project, open_project
from kitgen.project.theme import with_theme
from kitgen.project.watcher import stamp_of
from kitgen.render.edition import Style
from kitgen.render.shapes import Face
from kitgen.render.themes.catalogue import Side, own_layout, theme_names
from kitgen.web.gallery import Gallery, digest_of, fonts_of

_SIDES: tuple[Side, ...] = ("front", "back")

Json = dict[str, Any]


class View(NamedTuple):
    game: str
    lang: str
    style: Style
    theme: str = ""  # empty: as `build` would print it


def findings_of(fault: Exception, source: Source) -> list[Finding]:
    """Whatever a save does to kitgen, the preview must outlive it."""
    if isinstance(fault, GameError):
        return list(fault.findings)
    said = Message.of("cli.crashed", fault=f"{type(fault).__name__}: {fault}")
    return [error("preview-fault", Place(shown(source.path)), said=said)]


class Cards:
    """Not thread-safe."""

    def __init__(self, source: Source, gallery: Gallery) -> None:
        self.source, self.gallery = source, gallery
        self.revision = -1
        self.game: Game | None = None
        self.broken = False  # the files can't be read, so `game` is from an earlier save
        self.findings: list[Finding] = []
        self.notes: tuple[Message, ...] = ()
        self.themes: list[str] = []  # none where every deck has a layout of its own
        self.edited: list[str] = []  # the cards whose own entries the last good save changed
        self.last_good: dict[tuple[View, str, Side], str] = {}
        self._project: Project | None = None
        self._spreads: dict[View, Spread] = {}

    def read(self, revision: int) -> None:
        if revision == self.revision:
            return
        self.revision, self.broken, self.edited = revision, True, []
        gc.disable()  # reading makes many objects and no garbage: collecting meanwhile would double its time
        try:
            project = open_project(self.source)
        except Exception as fault:
            self.findings = findings_of(fault, self.source)
            return
        finally:
            gc.enable()
        self.findings, self.notes = list(project.findings), (*project.notes, *project.theme_notes)
        if project.shown is not None and not has_errors(project.findings, force=True):
            self.edited = _edited(self._project.game, project.game) if self._project else []
            self._project, self.game, self.broken, self._spreads = project, project.shown, False, {}
            library = Templates(self.source, project.game.engine)
            follow = any(not own_layout(deck, library) for deck in project.game.decks.values())
            self.themes = theme_names(library) if follow else []

    def nearest_first(self, findings: Sequence[Finding]) -> list[Finding]:
        """To what was last edited. One slip may be an error of many other cards, which must not bury it."""
        edited = (card for key in self.edited if self.game and (card := self.game.card(key)))
        places = {place for card in edited for place in _places(card.source)} if findings else ()
        saved = {file: stamp.modified for file in {one.place.file for one in findings} if (stamp := stamp_of(file))}
        return sorted(findings, key=lambda one: (one.place not in places, -saved.get(one.place.file, 0)))

    def spread(self, view: View) -> "Spread | None":
        if self._project and view not in self._spreads:
            self._spreads[view] = Spread(self, self._project, view)
        return self._spreads.get(view)


class Spread:
    """The cards of one save, in one language, style and theme."""

    def __init__(self, cards: Cards, project: Project, view: View) -> None:
        self._cards, self._view = cards, view
        if view.theme and project.shown:
            project = replace(project, shown=with_theme(project.shown, view.theme))
        self._faces = faces_of(project, view.lang, view.style)
        self._edition = self._faces.edition
        self._faulty: set[Face] = set()

    @property
    def findings(self) -> list[Finding]:
        """Of the faces laid out so far."""
        return self._edition.findings

    @cached_property
    def decks(self) -> list[Json]:
        edition = self._edition
        return [
            {
                "id": deck.id,
                "name": plain_name(edition, deck),
                "size": deck.size,
                "round": deck.round,
                "two_sided": deck.two_sided,
                "optional": deck.optional,
                "cards": [(card.id, plain_name(edition, card), card.count) for card in deck.printed],
            }
            for deck in edition.game.decks.values()
            if deck.printed
        ]

    @cached_property
    def listing(self) -> str:
        """Spares sending `decks` to a page that has them."""
        return digest_of(json.dumps(self.decks).encode())

    def pictures(self, keys: Iterable[str]) -> Json:
        """For each `deck/id`, the addresses of its sides, and which sides can't be printed as they are now."""
        found: Json = {}
        for key in keys:
            if card := self._edition.game.card(key):
                sides = {side: self._picture(card, side) for side in _SIDES}
                found[key] = {side: address for side, (address, _) in sides.items()}
                found[key] |= {"faulty": [side for side, (_, faulty) in sides.items() if faulty]}
        return found

    def _picture(self, card: Card, side: Side) -> tuple[str, bool]:
        cards, key, before = self._cards, (self._view, card.key, side), len(self.findings)
        try:
            face = self._faces.of(card, side)
            fonts = self._fonts
        except Exception as fault:
            self._edition.report(*findings_of(fault, cards.source))
            face, fonts = Face(self._edition.game.decks[card.deck].size, ()), ""
        if has_errors(self.findings[before:]) or not face.content:
            self._faulty.add(face)
        if face not in self._faulty:
            cards.last_good[key] = cards.gallery.add(face, fonts)
            return cards.last_good[key], False
        kept = cards.last_good.get(key, "")
        return kept if kept in cards.gallery else cards.gallery.add(face, fonts), True

    @cached_property
    def _fonts(self) -> str:
        return fonts_of(self._edition)


def _places(node: Node) -> Iterator[Place]:
    yield node.place
    if not isinstance(node.value, str):
        for inner in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _places(inner)


def _edited(before: Game, after: Game) -> list[str]:
    keys = []
    for deck in after.decks.values():
        old = {card.id: card for card in before.decks[deck.id].cards} if deck.id in before.decks else {}
        keys += [card.key for card in deck.printed if card != old.get(card.id)]
    return keys
