"""A picture file for each face, and a list of their quantities."""

from collections.abc import Iterator, Mapping, Sequence

from PIL import Image, ImageDraw

from kitgen.export.target import Export, Job
from kitgen.files.csv import as_csv, as_text
from kitgen.render.raster import Shot, as_png, pictures_of

QUANTITIES = "quantities.csv"
_MASK_SMOOTHING = 2


def as_files(job: Job, shots: Mapping[str, Shot], sizes: Mapping[str, str]) -> Export:
    """`shots` by file name; `sizes` by deck, as the list of quantities should give them."""
    files = {}
    for picture, (name, shot) in zip(cut_out(list(shots.values())), shots.items(), strict=True):
        files[name] = as_png(picture, shot.dpi)
        job.progress(len(files), len(shots))
    rows: list[tuple[object, ...]] = [("deck", "id", "name", "quantity", "front", "back", "size")]
    for piece in job.cards:
        typed = map(as_text, (piece.deck.id, piece.card.id, piece.name))
        rows.append((*typed, piece.copies, piece.front_file, piece.back_file, sizes[piece.deck.id]))
    return Export(job.cards, {**files, QUANTITIES: as_csv(rows)}, QUANTITIES)


def cut_out(shots: Sequence[Shot]) -> Iterator[Image.Image]:
    """A round piece is clear outside its edge."""
    for picture, shot in zip(pictures_of(shots), shots, strict=True):
        yield _cut_round(picture) if shot.face.round else picture


def _cut_round(picture: Image.Image) -> Image.Image:
    mask = Image.new("L", (picture.width * _MASK_SMOOTHING, picture.height * _MASK_SMOOTHING))
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
    picture.putalpha(mask.reduce(_MASK_SMOOTHING))
    return picture
