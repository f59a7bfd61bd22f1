"""An edition's three documents: the card sheets, the rulebook, and the kit that joins them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from kitgen.model import Card, Game, GameError, Size, warning
from kitgen.render.book import set_document
from kitgen.render.cover import Contents, cover_facts
from kitgen.render.face import review
from kitgen.render.face.faces import Faces
from kitgen.render.form import form_pages
from kitgen.render.shapes import Bookmark, Page
from kitgen.render.sheet.backs import confusable_decks
from kitgen.render.sheet.grid import PAPERS
from kitgen.render.sheet.imposition import CardCopy, Printing, Sheet, impose, sheet_of_backs
from kitgen.render.sheet.page import draw_sheets
from kitgen.render.themes.catalogue import Side
from kitgen.render.themes.review import theme_findings
from kitgen.render.tuckbox import box_pages
from kitgen.schema.claims import checked_fields

COVER = "cover"

Selection = Sequence[tuple[Card, int]]  # each card with its number of copies


class Front(NamedTuple):
    """What a kit has before its sheets."""

    document: str = COVER
    names: Mapping[str, object] = {}  # for its template, besides `kit`
    with_rules: bool = True


class Kit(NamedTuple):
    sheets: list[Sheet]  # as in `cards`
    cards: list[Page]
    rules: list[Page]
    whole: list[Page]
    papers: int = 0  # sheets of paper that `cards` takes


def copies_of(game: Game, selection: Selection) -> list[CardCopy]:
    cards = (card for card, count in selection for _ in range(count))
    return [CardCopy(number, game.decks[card.deck], card) for number, card in enumerate(cards)]


def review_faces(faces: Faces) -> None:
    """Lays out both sides of every card, so that findings don't depend on how the game is printed today."""
    sides: tuple[Side, ...] = ("front", "back")
    faces.edition.report(*theme_findings(faces.edition))
    for deck in faces.edition.game.decks.values():
        for card in deck.printed:
            for side in sides:
                faces.of(card, side)
        try:
            used = [faces.layout_of(deck, side) for side in sides[: 1 + deck.two_sided]]
            checked = checked_fields(faces.edition.game.about.get("checks", ()), deck.id)
            faces.edition.report(*review.unshown_fields(deck, faces.layouts, used, checked))
            for side, (layout, _) in zip(sides, used if faces.edition.game.rulefile else (), strict=False):
                lang, face_of = faces.edition.lang, partial(faces.of, side=side)
                faces.edition.report(*review.unshown_abilities(deck, layout, lang, face_of, side == "back"))
        except GameError as fault:
            faces.edition.report(*fault.findings)


def make_kit(
    faces: Faces,
    printing: Printing,
    everything: Selection,
    chosen: Selection,
    examples: Mapping[str, Any],
    *,
    boxed: Selection = (),
    front: Front = Front(),  # noqa: B008
) -> Kit:
    """The sheets hold the `chosen` cards. The kit is for someone else: it holds `everything`, and no offset."""
    edition, paper = faces.edition, PAPERS[printing.paper]
    rules = _rulebook(faces, paper, examples)
    try:
        sheets = impose(copies_of(edition.game, chosen), printing)
        cards = draw_sheets(sheets, faces, printing.bleed)
        sent, sent_pages = sheets, cards
        if chosen != everything or any(printing.back_offset):
            sent = impose(copies_of(edition.game, everything), replace(printing, back_offset=(0, 0)))
            sent_pages = draw_sheets(sent, faces, printing.bleed)
        boxes = box_pages(faces, printing, boxed)
    except GameError as fault:
        edition.report(*fault.findings)
    else:
        whole = _joined(faces, printing, front, rules if front.with_rules else [], sent, sent_pages, boxes)
        return Kit(sheets, cards + boxes, rules, whole, _paper_count(sheets, boxes))
    return Kit([], [], rules, [])


def _rulebook(faces: Faces, paper: Size, examples: Mapping[str, Any]) -> list[Page]:
    edition = faces.edition
    others = (edition.library.document(f"rules.{lang}.md") for lang in edition.game.languages)
    if edition.library.document(f"rules.{edition.lang}.md") is None and (other := next(filter(None, others), None)):
        edition.report(warning("missing-rulebook", other[1], lang=edition.lang))
    return set_document("rules", faces, paper, {"examples": dict(examples)})


def _joined(
    faces: Faces,
    printing: Printing,
    front: Front,
    rules: list[Page],
    sheets: list[Sheet],
    cards: list[Page],
    boxes: list[Page],
) -> list[Page]:
    paper = PAPERS[printing.paper]
    form = form_pages(faces, paper)
    served = confusable_decks(sheets, faces) if printing.sides == "fronts" and front.document == COVER else []
    label = faces.edition.words("sheet.backs")
    backs = draw_sheets([sheet_of_backs(decks[0], printing) for decks in served], faces, printing.bleed, label)
    cover_pages = 1
    for _ in range(3):  # the cover names pages that follow it, so its own length must settle
        # Printed on both sides from page 1, the sheets must still start on the front of a leaf.
        blank = (cover_pages + len(rules)) % 2 if sheets and printing.sides.startswith("duplex") else 0
        contents = Contents(len(rules), blank, sheets, served, len(boxes), len(form))
        facts = cover_facts(printing, cover_pages, contents, _paper_count((), boxes))
        cover = set_document(front.document, faces, paper, {**front.names, "kit": facts}, numbered=False)
        if len(cover) == cover_pages:
            break
        cover_pages = len(cover)
    if cards:
        cards = [replace(cards[0], bookmarks=[Bookmark(faces.edition.words("sheet.cards"))]), *cards[1:]]
    return [*cover, *rules, *[Page(paper, ())] * blank, *cards, *backs, *boxes, *form]


def _paper_count(sheets: Iterable[Sheet], boxes: Iterable[Page] = ()) -> int:
    return sum(not sheet.is_reverse for sheet in sheets) + sum(bool(page.shapes) for page in boxes)
