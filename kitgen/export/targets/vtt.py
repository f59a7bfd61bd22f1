"""A room for VirtualTabletop.io: a zip of its widgets, and of pictures that are named by their CRC and length."""

import io
import json
import zlib
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from random import Random
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from PIL import Image

from kitgen.export.cards import CardFaces, file_stems, plain_name
from kitgen.export.singles import cut_out
from kitgen.export.target import Export, Job, Target
from kitgen.model import Deck, Message
from kitgen.render.raster import MM_PER_INCH, Shot
from kitgen.render.shapes import Face
from kitgen.words import say

FORMAT = 11  # the site upgrades an older room, and refuses a newer one
WIDTH, HEIGHT = 1600, 1000
_MOST_PIXELS, _COVER_PIXELS = 2000, 240  # a side; a picture may have 10 MiB, and the cover 50 kB
_UNITS_PER_MM, _ENLARGED = 1.8, 560
_GAP, _RIM, _SEAT, _NAME, _BUTTON, _LEAST_WIDTH, _HAND = 16, 4, 40, 26, 36, 244, 176
_WORD = 90  # the least width that holds a holder's name
_USUAL_SEATS, _MOST_SEATS = 6, 20
_BACK, _FRONT = 0, 1

Widget = dict[str, Any]


class Spot(NamedTuple):
    x: float
    y: float
    scale: float  # under 1 where the decks would not fit the room

    def box(self, x: float, y: float, width: float, height: float) -> Widget:
        sides = {"x": self.x + x, "y": self.y + y, "width": width, "height": height}
        return {name: round(side * self.scale, 1) for name, side in sides.items()}


def export(job: Job) -> Export:
    room, game = _Room(job), job.edition.game
    decks = [list(group) for _, group in groupby(job.cards, lambda card: card.deck.id)]
    widgets = [*room.seats(), room.hand()]
    for number, (cards, spot) in enumerate(zip(decks, _spots([cards[0].deck for cards in decks]), strict=True), 1):
        widgets += room.deck(f"deck{number}", cards, spot)
    info = {
        "name": " ".join(filter(None, (job.edition.title, game.version))),
        "image": room.cover(job.cards[0].front),
        "players": "-".join(map(str, dict.fromkeys((game.players[0], game.players[-1])))) if game.players else "1+",
        "mode": "solo" if list(game.players) == [1] else "vs",
        "language": "en-US" if job.edition.lang == "en" else "",  # it has no code for Korean
    }
    state = {"_meta": {"version": FORMAT, "info": info}, **{widget["id"]: widget for widget in widgets}}
    archive = io.BytesIO()
    with ZipFile(archive, "w") as zipped:
        zipped.writestr(ZipInfo("0.json"), json.dumps(state, ensure_ascii=False), ZIP_DEFLATED)
        for address, content in room.assets.items():
            zipped.writestr(ZipInfo(address.lstrip("/")), content)
    key = (game.id, job.edition.lang)
    name = f"{file_stems([key])[key]}.vtt"
    return Export(job.cards, {name: archive.getvalue()}, name, packed_pictures=len(room.addresses))


TARGET = Target(export, dpi=200)


class _Room:
    def __init__(self, job: Job) -> None:
        self.job, players = job, job.edition.game.players
        self.seat_ids = [f"seat{n + 1}" for n in range(min(players[-1] if players else _USUAL_SEATS, _MOST_SEATS))]
        self.assets: dict[str, bytes] = {}
        self.addresses: dict[Face, str] = {}
        faces = list(dict.fromkeys(face for card in job.cards for face in (card.front, card.back)))
        shots = [Shot.at_the_cut(face, min(job.dpi, _MOST_PIXELS * MM_PER_INCH / max(face.size))) for face in faces]
        for face, picture in zip(faces, cut_out(shots), strict=True):
            self.addresses[face] = self._asset(picture)
            job.progress(len(self.addresses), len(faces))

    def cover(self, face: Face) -> str:
        return self._asset(next(cut_out([Shot.at_the_cut(face, _COVER_PIXELS * MM_PER_INCH / max(face.size))])))

    def seats(self) -> Iterator[Widget]:
        step = min(200, (WIDTH - _GAP) / len(self.seat_ids))
        for index, seat in enumerate(self.seat_ids):
            box = Spot(_GAP, _GAP, 1).box(index * step, 0, step - _GAP, _SEAT)
            yield {
                "id": seat,
                "type": "seat",
                **box,
                "index": index + 1,
                "hand": "hand",
                "displayEmpty": self._say("sit"),
            }

    def hand(self) -> Widget:
        """One holder, in which each player sees their own cards alone."""
        return {
            "id": "hand",
            "type": "holder",
            **Spot(_GAP, HEIGHT - _GAP - _HAND, 1).box(0, 0, WIDTH - 2 * _GAP, _HAND),
            "text": self._say("hand"),
            "childrenPerOwner": True,
            "hidePlayerCursors": True,
            "stackOffsetX": 60,
            "onEnter": {"activeFace": _FRONT},
            "onLeave": {"activeFace": _BACK},
        }

    def deck(self, name: str, cards: Sequence[CardFaces], spot: Spot) -> Iterator[Widget]:
        deck, up = cards[0].deck, _BACK if cards[0].deck.is_hidden else _FRONT
        width, height = _holder_size(deck)
        across = _width_of(deck)
        yield {
            "id": f"{name}-name",
            "type": "label",
            **spot.box(0, 0, across, _NAME),
            "text": plain_name(self.job.edition, deck),
        }
        holder = {"type": "holder", "dropOffsetX": _RIM * spot.scale, "dropOffsetY": _RIM * spot.scale}
        yield {"id": name, **holder, **spot.box(0, _NAME, width, height), "onEnter": {"activeFace": up}}
        if deck.is_hidden:
            box = spot.box(width + 2 * _RIM, _NAME, width, height)
            yield {
                "id": f"{name}-discards",
                **holder,
                **box,
                "text": self._say("discards") * (box["width"] > _WORD),
                "onEnter": {"activeFace": _FRONT},
            }
        yield from self._cards(name, cards, up, spot.scale)
        shuffle = {"func": "SHUFFLE", "holder": name}
        buttons: dict[str, Widget] = {
            "shuffle": {"clickRoutine": [shuffle], "gameStartRoutine": [shuffle] * deck.is_hidden},
            "deal": {"clickRoutine": [{"func": "MOVE", "from": name, "to": self.seat_ids, "count": 1}]},
            "recall": {
                "clickRoutine": [
                    {"func": "RECALL", "holder": name},
                    {"func": "FLIP", "holder": name, "face": up},
                    shuffle,
                ]
            },
        }
        step = _LEAST_WIDTH / len(buttons)
        for index, (verb, routines) in enumerate(buttons.items()):
            box = spot.box(index * step, _NAME + height + _RIM, step - _RIM, _BUTTON)
            yield {"id": f"{name}-{verb}", "type": "button", **box, "text": self._say(verb), **routines}

    def _cards(self, holder: str, cards: Sequence[CardFaces], up: int, scale: float) -> Iterator[Widget]:
        deck = cards[0].deck
        size = {side: round(mm * _UNITS_PER_MM * scale, 1) for side, mm in deck.size._asdict().items()}
        picture = {"type": "image", "x": 0, "y": 0, **size, "color": "transparent"}
        edge = {"border": 1, "radius": size["width"] / 2 if deck.round else round(5 * scale, 1)}
        kinds = {f"card{number}": card for number, card in enumerate(cards, 1)}
        yield {
            "id": f"{holder}-cards",
            "type": "deck",
            "parent": holder,  # which is how RECALL finds them
            "cardDefaults": {
                **size,
                "enlarge": round(_ENLARGED / max(size.values()), 1),
                "ignoreOnLeave": deck.two_sided,
            },
            "cardTypes": {
                kind: {"front": self.addresses[card.front], "back": self.addresses[card.back]}
                for kind, card in kinds.items()
            },
            "faceTemplates": [
                {**edge, "objects": [{**picture, "dynamicProperties": {"value": side}}]} for side in ("back", "front")
            ],
        }
        copies = [kind for kind, card in kinds.items() for _ in range(card.copies)][::-1]
        if deck.is_hidden:
            Random(0).shuffle(copies)
        place: Widget = {"parent": holder, "x": _RIM * scale, "y": _RIM * scale}
        if len(copies) > 1:  # a pile of one card is no pile
            yield {"id": f"{holder}-pile", "type": "pile", **place, **size}
            place = {"parent": f"{holder}-pile"}
        for z, kind in enumerate(copies, 1):
            yield {
                "id": f"{holder}-{z}",
                "type": "card",
                "deck": f"{holder}-cards",
                "cardType": kind,
                "activeFace": up,
                "z": z,
                **place,
            }

    def _asset(self, picture: Image.Image) -> str:
        saved = io.BytesIO()
        picture.save(saved, "WEBP", quality=88, method=2)
        content = saved.getvalue()
        signed = int.from_bytes(zlib.crc32(content).to_bytes(4), signed=True)  # as JavaScript reads it
        self.assets[address := f"/assets/{signed}_{len(content)}"] = content
        return address

    def _say(self, word: str) -> str:
        return say(Message(f"export.room-{word}"), self.job.edition.lang)


def _holder_size(deck: Deck) -> tuple[float, float]:
    return deck.size.width * _UNITS_PER_MM + 2 * _RIM, deck.size.height * _UNITS_PER_MM + 2 * _RIM


def _width_of(deck: Deck) -> float:
    width = _holder_size(deck)[0]
    return max(_LEAST_WIDTH, 2 * width + 2 * _RIM if deck.is_hidden else width)


def _spots(decks: Sequence[Deck]) -> list[Spot]:
    """In rows between the seats and the hand."""
    for step in count():
        scale = 0.9**step
        spots, left, top, depth = [], _GAP, (_SEAT + 2 * _GAP) / scale, 0.0
        for deck in decks:
            if left > _GAP and (left + _width_of(deck)) * scale > WIDTH:
                left, top, depth = _GAP, top + depth + _GAP, 0
            spots.append(Spot(left, top, scale))
            left += round(_width_of(deck)) + _GAP
            depth = max(depth, _NAME + _holder_size(deck)[1] + _RIM + _BUTTON)
        if (top + depth) * scale < HEIGHT - _HAND - 2 * _GAP and (_GAP + max(map(_width_of, decks))) * scale < WIDTH:
            break
    return spots
