"""A picture file as a drawing in a document."""

from dataclasses import replace

from kitgen.model import GameError, Place, warning
from kitgen.render.edition import Edition
from kitgen.render.face.review import LEAST_DPI, blurry_pictures
from kitgen.render.shapes import Art, Drawing

_WIDEST, _TALLEST = 172.0, 150.0
_SVG_UNITS_PER_INCH, _MM_PER_INCH = 96, 25.4


def illustration(name: str, place: Place, edition: Edition, width: float | None = None) -> Drawing | None:
    """With no width, as large as it stays sharp. One that is absent or damaged is a warning, and gives nothing."""
    path = edition.library.picture(name, place)
    if path is None:
        edition.report(warning("missing-picture", place, typed=name))
        return None
    try:
        picture = edition.pictures.at(path, place)
    except GameError as fault:
        edition.report(*(replace(found, level="warning") for found in fault.findings))
        return None
    aspect = picture.width / picture.height
    if width is None:
        natural = picture.width * _MM_PER_INCH / (_SVG_UNITS_PER_INCH if picture.svg else LEAST_DPI)
        width = min(natural, _WIDEST, _TALLEST * aspect)
    art = Art(picture, 0, 0, width, width / aspect)
    edition.report(*blurry_pictures([art]))
    return Drawing((art,), art.width, art.height)
