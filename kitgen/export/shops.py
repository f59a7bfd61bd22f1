"""Pictures at the sizes that print shops ask for."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.export.pieces import Export, Piece, Progress
from kitgen.export.singles import as_files
from kitgen.model import Deck, Finding, GameError, Message
from kitgen.render.raster import MM_PER_INCH, Shot

DPI = 300
# A face keeps its size, so the shop's cut may lie a little way out in its bleed, but not inside it.
_MOST_SMALLER_MM, _MOST_LARGER_MM = 1.0, 0.2


class Product(NamedTuple):
    name: str
    upload: tuple[int, int]  # pixels, upright
    cut: tuple[int, int]


class Shop(NamedTuple):
    name: str
    products: Sequence[Product]  # the smaller first


SHOPS = {
    "mpc": Shop(
        "MakePlayingCards",
        (Product("63 × 88 mm", (816, 1110), (744, 1038)), Product("2.5 × 3.5 in", (822, 1122), (750, 1050))),
    ),
    "tgc": Shop("The Game Crafter", (Product("Poker Deck", (825, 1125), (750, 1050)),)),
}


def export_shop(shop: Shop, pieces: Sequence[Piece], progress: Progress) -> Export:
    """Decks of other sizes are left out with a warning. Raises `GameError` if that leaves nothing."""
    decks = {piece.deck.id: piece.deck for piece in pieces}
    products = {name: product for name, deck in decks.items() if (product := _product_for(deck, shop))}
    findings = [_lacking(deck, shop, fatal=not products) for name, deck in decks.items() if name not in products]
    if not products:
        raise GameError(*findings)
    pieces = [piece for piece in pieces if piece.deck.id in products]
    shots = {}
    for piece in pieces:
        upload, size = products[piece.deck.id].upload, piece.deck.size
        # Turned opposite ways, the two sides of a landscape card share their top edge.
        turn = 90 if size.width > size.height else 0
        shots[piece.front_file] = Shot(piece.front, upload, DPI, turn)
        shots[piece.back_file] = Shot(piece.back, upload, DPI, -turn % 360)
    export = as_files(pieces, shots, {name: product.name for name, product in products.items()}, progress)
    export.findings += findings
    return export


def _product_for(deck: Deck, shop: Shop) -> Product | None:
    for product in () if deck.round else shop.products:
        spare = (cut * MM_PER_INCH / DPI - side for cut, side in zip(product.cut, sorted(deck.size), strict=True))
        if all(-_MOST_LARGER_MM <= mm <= _MOST_SMALLER_MM for mm in spare):
            return product
    return None


def _lacking(deck: Deck, shop: Shop, *, fatal: bool) -> Finding:
    size = Message.of("export.round" if deck.round else "export.oblong", width=deck.size.width, height=deck.size.height)
    values = {"deck": deck.id, "size": size, "shop": shop.name}
    return Finding("error" if fatal else "warning", "shop-size", deck.place("size"), values)
