"""A Tabletop Simulator saved object, and the sheets of pictures that its decks are cut from."""

import hashlib
import json
import math
import re
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from pathlib import PurePath
from typing import Any, NamedTuple
from urllib.parse import quote

from PIL import Image

from kitgen.export.cards import CardFaces, file_stems, plain_name
from kitgen.export.target import Export, Job, Target
from kitgen.model import Deck
from kitgen.model.game import POKER
from kitgen.render.raster import MM_PER_INCH, Shot, as_png, pictures_of, pixels_of, png_of
from kitgen.render.shapes import Face

MOST_PIXELS, FEWEST_CELLS, MOST_COLUMNS, MOST_ROWS = 4096, 2, 10, 7
_RECTANGLE, _CIRCLE = 0, 4  # of `Type`
_UNITS_PER_MM, _GAP_UNITS, _ROW_UNITS = 0.035, 0.6, 20  # on the table, where a poker card is about 3 long
_THUMBNAIL = 256
_TAG = re.compile(r"\[(?=/?(?:[bius-]|su[bp]|url[^\]]*|[0-9a-f]{6}|[0-9a-f]{8})\])", re.IGNORECASE)

Thing = dict[str, Any]


class Cells(NamedTuple):
    columns: int
    rows: int


def export(job: Job) -> Export:
    edition, pieces = job.edition, job.cards
    table = _Table(job)
    decks = [list(group) for _, group in groupby(pieces, lambda piece: piece.deck.id)]
    things = []
    for done, (held, spot) in enumerate(zip(decks, _spots([held[0].deck for held in decks]), strict=True), 1):
        things.append(table.pile(held, spot))
        job.progress(done, len(decks))
    title = " ".join(filter(None, (edition.title, edition.game.version)))
    saved = {"SaveName": _as_text(title), "GameMode": "", "Table": "", "Sky": "", "Note": "", "ObjectStates": things}
    key = (edition.game.id, edition.lang)
    stem = file_stems([key])[key]
    # The game lists a saved object with the picture of the same name.
    thumbnail = Shot(pieces[0].front, (_THUMBNAIL, _THUMBNAIL), _THUMBNAIL * MM_PER_INCH / max(pieces[0].deck.size))
    table.files[f"{stem}.png"] = png_of(thumbnail)
    table.files[f"{stem}.json"] = json.dumps(saved, ensure_ascii=False, indent=1).encode() + b"\n"
    return Export(pieces, table.files, f"{stem}.json")


TARGET = Target(export, dpi=200, hosted=True)


class _Table:
    def __init__(self, job: Job) -> None:
        self.edition, self.dpi, self.base_url, self.folder = job.edition, job.dpi, job.base_url, job.folder.resolve()
        self.files: dict[str, bytes] = {}
        self._stems = file_stems([(deck,) for deck in job.edition.game.decks])
        self._sheet_keys = count(1)  # unique on the table, or two decks shuffled together would swap faces

    def pile(self, pieces: Sequence[CardFaces], spot: tuple[float, float]) -> Thing:
        deck = pieces[0].deck
        scale = round(deck.size.height / POKER.height, 3)  # the width follows from the shape of a sheet's cells
        place = {"posX": spot[0], "posY": 1, "posZ": spot[1]}
        turn = {"rotX": 0, "rotY": 180, "rotZ": 0 if deck.two_sided else 180}
        common = {
            "Transform": {**place, **turn, "scaleX": scale, "scaleY": 1, "scaleZ": scale},
            "HideWhenFaceDown": not deck.two_sided,
            "SidewaysCard": False,
        }
        cards: list[Thing] = []
        sheets: Thing = {}
        for held, sheet in self._sheets(pieces):
            key = next(self._sheet_keys)
            sheets[str(key)] = sheet
            for slot, piece in enumerate(held):
                card = {"Name": "Card", "Nickname": _as_text(piece.name), "CardID": 100 * key + slot, **common}
                cards += [{**card, "Hands": not deck.round, "CustomDeck": {str(key): sheet}}] * piece.copies
        if len(cards) == 1:  # the game has no deck of one card
            return cards[0]
        contents = {"DeckIDs": [card["CardID"] for card in cards], "CustomDeck": sheets, "ContainedObjects": cards}
        return {"Name": "DeckCustom", "Nickname": _as_text(plain_name(self.edition, deck)), **common, **contents}

    def _sheets(self, pieces: Sequence[CardFaces]) -> Iterator[tuple[Sequence[CardFaces], Thing]]:
        deck = pieces[0].deck
        dpi = min(self.dpi, MOST_PIXELS / FEWEST_CELLS * MM_PER_INCH / max(deck.size))
        width, height = pixels_of(deck.size, dpi)
        most = Cells(min(MOST_COLUMNS, MOST_PIXELS // width), min(MOST_ROWS, MOST_PIXELS // height))
        stem, room = self._stems[(deck.id,)], most.columns * most.rows
        back = "" if deck.two_sided else self._hosted(f"{stem}-back", [pieces[0].back], Cells(1, 1), dpi)
        for number, start in enumerate(range(0, len(pieces), room), 1):
            held = pieces[start : start + room]
            grid = _least_grid(len(held), most)
            sheet = {
                "FaceURL": self._hosted(f"{stem}-{number}-fronts", [piece.front for piece in held], grid, dpi),
                "BackURL": back or self._hosted(f"{stem}-{number}-backs", [piece.back for piece in held], grid, dpi),
                "NumWidth": grid.columns,
                "NumHeight": grid.rows,
                "BackIsHidden": True,  # else the last cell is what others see of a card in hand
                "UniqueBack": deck.two_sided,
                "Type": _CIRCLE if deck.round else _RECTANGLE,
            }
            yield held, sheet

    def _hosted(self, stem: str, faces: Sequence[Face], grid: Cells, dpi: float) -> str:
        """The game keeps a picture under its address for good, so the name must change with the picture."""
        width, height = pixels_of(faces[0].size, dpi)
        sheet = Image.new("RGB", (width * grid.columns, height * grid.rows), "white")
        for slot, picture in enumerate(pictures_of([Shot.at_the_cut(face, dpi) for face in faces])):
            sheet.paste(picture, (slot % grid.columns * width, slot // grid.columns * height))
        png = as_png(sheet, dpi)
        name = f"{stem}-{hashlib.sha256(png).hexdigest()[:8]}.png"
        self.files[name] = png
        return f"{self.base_url.rstrip('/')}/{quote(name)}" if self.base_url else local_address(self.folder / name)


def local_address(path: PurePath) -> str:
    """As the game's own saves have it: the system's path, with its backslashes and spaces."""
    return f"file:///{str(path).removeprefix('/')}"


def _least_grid(cards: int, most: Cells) -> Cells:
    grids = (
        Cells(columns, max(FEWEST_CELLS, math.ceil(cards / columns)))
        for columns in range(FEWEST_CELLS, most.columns + 1)
    )
    return min((grid for grid in grids if grid.rows <= most.rows), key=lambda grid: (math.prod(grid), max(grid)))


def _spots(decks: Sequence[Deck]) -> Iterator[tuple[float, float]]:
    """Side by side in rows, so that no pile drops onto another and joins it."""
    left = top = depth = 0.0
    for deck in decks:
        width, height = (side * _UNITS_PER_MM + _GAP_UNITS for side in deck.size)
        if left and left + width > _ROW_UNITS:
            left, top, depth = 0, top + depth, 0
        yield round(left + width / 2, 2), round(-top - height / 2, 2)
        left, depth = left + width, max(depth, height)


def _as_text(name: str) -> str:
    """The game reads [b] and the like in a name as markup, unless an invisible space breaks it."""
    return _TAG.sub("[\u200b", name)
