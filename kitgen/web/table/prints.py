"""What the table shows of the printed kit, in one language: faces, rulebook and feedback questions."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial

from kitgen.export.cards import plain_name, unmarked
from kitgen.model import Card, Finding, GameError
from kitgen.pipeline.builder import in_order
from kitgen.pipeline.print_job import examples_of, faces_of
from kitgen.playtest.feedback.games import RECORDED
from kitgen.project.project import Project
from kitgen.render.book import set_document
from kitgen.render.form import questions_of
from kitgen.render.pdf import Press
from kitgen.render.raster import ONE_AT_A_TIME
from kitgen.render.shapes import Face
from kitgen.render.sheet.grid import PAPERS
from kitgen.table.view import Json
from kitgen.web.gallery import Document, Gallery, fonts_of
from kitgen.words import say


class Prints:
    """Not thread-safe, but for `rulebook`."""

    def __init__(self, project: Project, lang: str, gallery: Gallery) -> None:
        """`lang` is the reader's. The cards are in that language if the game has it."""
        self._project, self._lang, self._gallery = project, lang, gallery
        languages = project.game.languages
        self._faces = faces_of(project, lang if lang in languages else languages[0], "color")
        self._edition = self._faces.edition
        self._order = {card.key: at for at, card in enumerate(self._edition.game.cards())}
        self._addresses: dict[tuple[str, str], str] = {}

    def say(self, words: object) -> str:
        if isinstance(words, Card):
            return plain_name(self._edition, words)
        return unmarked(self._edition, say(words, self._lang))

    def cards(self, keys: Iterable[str]) -> Json:
        game, found = self._edition.game, {}
        for key in sorted(set(keys)):
            if card := game.card(key):
                deck = game.decks[card.deck]
                found[key] = {"name": self.say(card), "size": deck.size, "round": deck.round}
                found[key]["order"] = self._order[key]
                found[key]["front"] = self._address(key, "front", partial(self._faces.of, card))
                found[key]["back"] = (
                    self._address(key, "back", partial(self._faces.of, card, "back")) if deck.two_sided else ""
                )
        return found

    def backs(self, decks: Iterable[str]) -> Json:
        """In the form of a card."""
        return {
            deck.id: {
                "name": "",
                "size": deck.size,
                "round": deck.round,
                "front": self._address(deck.id, "", partial(self._faces.back_of, deck)),
            }
            for name in sorted(set(decks))
            if (deck := self._edition.game.decks.get(name))
        }

    def _address(self, key: str, side: str, make: Callable[[], Face]) -> str:
        """Empty for a face that can't be printed, where the page shows the card's name."""
        address = self._addresses.get((key, side))
        if address is None or (address and address not in self._gallery):
            try:
                face = make()
                address = self._gallery.add(face, fonts_of(self._edition)) if face.shapes else ""
            except GameError as fault:
                self._edition.report(*fault.findings)
                address = ""
            self._addresses[key, side] = address
        return address

    @property
    def errors(self) -> list[Finding]:
        """Of the faces laid out so far."""
        return in_order(found for found in self._edition.findings if found.level == "error")

    @cached_property
    def questions(self) -> list[Json]:
        """Those that the table can't answer by itself."""
        asked = (blank for blank in questions_of(self._faces) if blank.name not in RECORDED)
        return [{"name": blank.name, "words": self.say(blank.label), "lines": blank.lines} for blank in asked]

    def rulebook(self) -> Document | None:
        faces = faces_of(self._project, self._edition.lang, "color")
        with suppress(GameError):
            if pages := set_document("rules", faces, PAPERS["a4"], {"examples": examples_of(self._project)}):
                name = f"{self._project.source.id}-{faces.edition.lang}-rules.pdf"
                with ONE_AT_A_TIME:
                    pdf = Press(faces.edition.lang).write(pages, faces.edition.title)
                return Document.of(pdf, name)
        return None
