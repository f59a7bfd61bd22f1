"""A gradient as a PDF form, one unit square. It is a small picture, which every viewer and printer blends alike."""

from typing import TYPE_CHECKING

from kitgen.render.pdf.canvas import KitCanvas
from kitgen.render.shapes import Gradient

if TYPE_CHECKING:
    from PIL import Image


def draw_gradient(canvas: KitCanvas, name: str, gradient: Gradient) -> None:
    from PIL import Image
    from reportlab.lib.utils import ImageReader

    ramp, stops = _ramp(gradient.direction), [bytes.fromhex(f"{colour}ff"[1:9]) for colour in gradient.colours]
    bands = [ramp.point(_blend([stop[band] for stop in stops])) for band in range(4)]
    image = Image.merge("RGBA", bands) if any(stop[3] < 255 for stop in stops) else Image.merge("RGB", bands[:3])
    canvas.beginForm(name, 0, 0, 1, 1)
    canvas.drawImage(ImageReader(image), 0, 0, 1, 1, "auto")
    canvas.end_form()


def _ramp(direction: str) -> "Image.Image":
    """From 0 where the gradient starts to 255 where it ends."""
    from PIL import Image

    if direction == "out":  # Pillow's reaches 255 in the corners, and ours at the edges
        return Image.radial_gradient("L").point(lambda level: min(255, level * 2**0.5))
    down = Image.linear_gradient("L").crop((0, 0, 4, 256))
    return down.rotate({"down": 0, "right": 90, "up": 180, "left": 270}[direction], expand=True)


def _blend(levels: list[int]) -> list[int]:
    spans = len(levels) - 1
    places = ((min(int(at), spans - 1), at) for at in (step * spans / 255 for step in range(256)))
    return [round(levels[stop] + (levels[stop + 1] - levels[stop]) * (at - stop)) for stop, at in places]
