"""Pictures at the sizes that print shops ask for."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kitgen.export.singles import as_files
from kitgen.export.target import Export, Job, Target
from kitgen.model import Deck, Finding, GameError, Message
from kitgen.render.raster import MM_PER_INCH, Shot

DPI = 300
# A face keeps its size, so the shop's cut may lie a little way out in its bleed, but not inside it.
_MOST_SMALLER_MM, _MOST_LARGER_MM = 1.0, 0.2


class Product(NamedTuple):
    name: str
    upload: tuple[int, int]  # pixels, upright
    cut: tuple[int, int]


def shop(name: str, *products: Product) -> Target:
    """The smaller product goes first."""
    return Target(partial(_export, name, products), DPI, fixed_dpi=True)


def _export(shop: str, offered: Sequence[Product], job: Job) -> Export:
    """Decks of other sizes are left out with a warning. Raises `GameError` if that leaves nothing."""
    decks = {piece.deck.id: piece.deck for piece in job.cards}
    products = {name: product for name, deck in decks.items() if (product := _product_for(deck, offered))}
    findings = [_lacking(deck, shop, fatal=not products) for name, deck in decks.items() if name not in products]
    if not products:
        raise GameError(*findings)
    pieces = [piece for piece in job.cards if piece.deck.id in products]
    shots = {}
    for piece in pieces:
        upload, size = products[piece.deck.id].upload, piece.deck.size
        # Turned opposite ways, the two sides of a landscape card share their top edge.
        turn = 90 if size.width > size.height else 0
        shots[piece.front_file] = Shot(piece.front, upload, DPI, turn)
        shots[piece.back_file] = Shot(piece.back, upload, DPI, -turn % 360)
    sizes = {name: product.name for name, product in products.items()}
    return as_files(job._replace(cards=pieces), shots, sizes)._replace(findings=findings)


def _product_for(deck: Deck, offered: Sequence[Product]) -> Product | None:
    for product in () if deck.round else offered:
        spare = (cut * MM_PER_INCH / DPI - side for cut, side in zip(product.cut, sorted(deck.size), strict=True))
        if all(-_MOST_LARGER_MM <= mm <= _MOST_SMALLER_MM for mm in spare):
            return product
    return None


def _lacking(deck: Deck, shop: str, *, fatal: bool) -> Finding:
    size = Message.of("export.round" if deck.round else "export.oblong", width=deck.size.width, height=deck.size.height)
    values = {"deck": deck.id, "size": size, "shop": shop}
    return Finding("error" if fatal else "warning", "shop-size", deck.place("size"), values)
