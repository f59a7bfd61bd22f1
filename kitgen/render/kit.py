"""An edition's three documents: the card sheets, the rulebook, and the kit that joins them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any, NamedTuple

from kitgen.model import Card, Deck, Game, GameError, Size, warning
from kitgen.render.book import set_document
from kitgen.render.face import review
from kitgen.render.face.faces import Faces, Side
from kitgen.render.form import form_pages
from kitgen.render.shapes import Bookmark, Page
from kitgen.render.sheet.grid import PAPERS
from kitgen.render.sheet.imposition import CardCopy, Printing, Sheet, impose
from kitgen.render.sheet.page import RULER_MM, draw_sheets
from kitgen.render.tuckbox import box_pages
from kitgen.schema.claims import checked_fields

_SAMPLES = 5

Selection = Sequence[tuple[Card, int]]  # each card with its number of copies


class Front(NamedTuple):
    """What a kit has before its sheets."""

    document: str = "cover"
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
    for deck in faces.edition.game.decks.values():
        for card in deck.printed:
            for side in sides:
                faces.of(card, side)
        used = [faces.layout_of(deck, side) for side in sides[: 1 + deck.two_sided]]
        try:
            checked = checked_fields(faces.edition.game.about.get("checks", ()), deck.id)
            faces.edition.report(*review.unshown_fields(deck, faces.layouts, used, checked))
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
    cover_pages = 1
    for _ in range(3):  # the cover names pages that follow it, so its own length must settle
        # Printed on both sides from page 1, the sheets must still start on the front of a leaf.
        blank = (cover_pages + len(rules)) % 2 if sheets and printing.sides.startswith("duplex") else 0
        facts = _cover_facts(printing, sheets, boxes, cover_pages + 1, len(rules), blank, len(form))
        cover = set_document(front.document, faces, paper, {**front.names, "kit": facts}, numbered=False)
        if len(cover) == cover_pages:
            break
        cover_pages = len(cover)
    if cards:
        cards = [replace(cards[0], bookmarks=[Bookmark(faces.edition.words("sheet.cards"))]), *cards[1:]]
    return [*cover, *rules, *[Page(paper, ())] * blank, *cards, *boxes, *form]


def _paper_count(sheets: Iterable[Sheet], boxes: Iterable[Page] = ()) -> int:
    return sum(not sheet.is_reverse for sheet in sheets) + sum(bool(page.shapes) for page in boxes)


def _cover_facts(
    printing: Printing, sheets: list[Sheet], boxes: list[Page], first: int, rules: int, blank: int, form: int
) -> dict[str, object]:
    start, papers = first + rules + blank, _paper_count(sheets)
    end = start + len(sheets)
    decks: dict[str, dict[str, Any]] = {}
    for page, sheet in enumerate(sheets, start):
        for copy, side, _, _ in sheet.spots:
            if side == "front":
                entry = decks.setdefault(copy.deck.id, {"deck": copy.deck, "count": 0, "first": page})
                entry.update(count=entry["count"] + 1, last=page, size="{:g} × {:g}".format(*copy.deck.size))
    samples = _samples([entry["deck"] for entry in decks.values()])
    return {
        "samples": samples,
        "paper": printing.paper.capitalize(),
        "sides": printing.sides,
        "bleed": printing.bleed,
        "ruler": RULER_MM,
        "rules": {"first": first, "last": first + rules - 1} if rules else None,
        "cards": {"first": start, "last": start + len(sheets) - 1, "sheets": papers},
        "box": {"first": end, "last": end + len(boxes) - 1, "count": _paper_count((), boxes)} if boxes else None,
        "form": {"first": end + len(boxes), "last": end + len(boxes) + form - 1} if form else None,
        "papers": _paper_count(sheets, boxes),
        "decks": list(decks.values()),
        "folded": [page for page, sheet in enumerate(sheets, start) if sheet.folds],
    }


def _samples(decks: Sequence[Deck]) -> list[Card]:
    """A few cards to show on the cover: one from each deck in turn, of the first deck's size."""
    turns = zip_longest(*(deck.printed[:_SAMPLES] for deck in decks if deck.size == decks[0].size))
    return [card for turn in turns for card in turn if card][:_SAMPLES]
