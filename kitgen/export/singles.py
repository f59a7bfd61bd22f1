"""A picture file for each face."""

from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from kitgen.export.pieces import Export, Piece, Progress
from kitgen.model import Message, UsageError
from kitgen.render.raster import Shot, as_png, pictures_of

DEFAULT_DPI = 300
_MOST_PIXELS = 80_000_000
_MASK_SMOOTHING = 2


def export_png(pieces: Sequence[Piece], dpi: int, progress: Progress) -> Export:
    shots = {}
    for piece in pieces:
        shots[piece.front_file] = shot = Shot.at_the_cut(piece.front, dpi)
        shots[piece.back_file] = Shot.at_the_cut(piece.back, dpi)
        if shot.pixels[0] * shot.pixels[1] > _MOST_PIXELS:
            raise UsageError(Message.of("export.too-many-pixels", deck=piece.deck.id, dpi=dpi))
    sizes = {piece.deck.id: "{:g} × {:g} mm".format(*piece.deck.size) for piece in pieces}
    return as_files(pieces, shots, sizes, progress)


def as_files(
    pieces: Sequence[Piece], shots: Mapping[str, Shot], sizes: Mapping[str, str], progress: Progress
) -> Export:
    """`shots` by file name; `sizes` by deck, as the list of quantities should give them."""
    files = {}
    for picture, (name, shot) in zip(pictures_of(list(shots.values())), shots.items(), strict=True):
        files[name] = as_png(_cut_round(picture) if shot.face.round else picture, shot.dpi)
        progress(len(files), len(shots))
    return Export(list(pieces), files, sizes=sizes)


def _cut_round(picture: Image.Image) -> Image.Image:
    mask = Image.new("L", (picture.width * _MASK_SMOOTHING, picture.height * _MASK_SMOOTHING))
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
    picture.putalpha(mask.reduce(_MASK_SMOOTHING))
    return picture
