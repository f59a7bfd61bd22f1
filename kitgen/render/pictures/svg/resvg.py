"""An SVG as pixels. resvg runs in a process of its own, since a few lines of filter can keep it busy for hours."""

import base64
import io
import json
import re
import subprocess
import sys

from PIL import Image

from kitgen.model import Message
from kitgen.render.pictures import bitmap
from kitgen.render.pictures.picture import PictureError
from kitgen.render.pictures.svg import resvg_process
from kitgen.render.pictures.svg.document import Svg

MOST_SECONDS = 30
STAND_IN = "Pretendard"
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_EMBEDDED = re.compile(r'(?<= href=")data:[^,"]*,([^"]*)')
_PNG = b"\x89PNG\r\n\x1a\n"


def draw(svg: Svg, colour: str, wash: str, size: tuple[int, int]) -> tuple[Image.Image, list[str]]:
    """Also the fonts that it names and the game lacks. Raises `PictureError`."""
    fonts = sorted(svg.fonts, key=lambda path: path.stem != f"{STAND_IN}-Regular")
    job = {
        "svg_string": _EMBEDDED.sub(_as_png, svg.text(colour, wash, size)),
        "dpi": 96,
        "skip_system_fonts": True,
        "log_information": True,
        "font_files": list(map(str, fonts)),
        **{f"{family}_family": STAND_IN for family in _FAMILIES},
    }
    command = [sys.executable, "-P", resvg_process.__file__]
    try:
        ran = subprocess.run(command, input=json.dumps(job).encode(), capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise PictureError("svg-too-complex", reason=Message.of("pictures.too-slow", seconds=MOST_SECONDS)) from None
    if ran.returncode == resvg_process.NOT_LOADED:
        raise PictureError("svg-not-drawn", reason=Message.of("pictures.no-resvg"))
    if ran.returncode or _PNG not in ran.stderr:
        raise PictureError.unreadable()
    log = ran.stdout.decode(errors="replace")
    if missing := re.findall(r"No fonts with a .*?/U\+([0-9A-F]+) ", log):
        letters = [chr(int(code, 16)) for code in dict.fromkeys(missing)]
        raise PictureError("svg-not-drawn", reason=Message.of("pictures.letters", letters=letters))
    absent = sorted({name.replace('"', "") for name in re.findall(r"No match for '(.*)' font-family", log)})
    return bitmap.decode(ran.stderr[ran.stderr.index(_PNG) :]), absent


def _as_png(embedded: re.Match[str]) -> str:
    """resvg knows neither colour profiles nor a photo's turn."""
    saved = io.BytesIO()
    bitmap.decode(base64.b64decode(embedded[1])).save(saved, "PNG", compress_level=1)
    return f"data:image/png;base64,{base64.b64encode(saved.getvalue()).decode()}"
