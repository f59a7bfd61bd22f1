"""Plain pictures that end at the cut."""

from kitgen.export.singles import as_files
from kitgen.export.target import Export, Job, Target
from kitgen.model import Message, UsageError
from kitgen.render.raster import Shot

_MOST_PIXELS = 80_000_000


def export(job: Job) -> Export:
    shots = {}
    for piece in job.cards:
        shots[piece.front_file] = shot = Shot.at_the_cut(piece.front, job.dpi)
        shots[piece.back_file] = Shot.at_the_cut(piece.back, job.dpi)
        if shot.pixels[0] * shot.pixels[1] > _MOST_PIXELS:
            raise UsageError(Message.of("export.too-many-pixels", deck=piece.deck.id, dpi=job.dpi))
    return as_files(job, shots, {piece.deck.id: "{:g} × {:g} mm".format(*piece.deck.size) for piece in job.cards})


TARGET = Target(export, dpi=300)
