"""Photos and other files of pixels, decoded upright and in sRGB."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PIL import Image, ImageCms

from kitgen.render.pictures.picture import PictureError

MOST_PIXELS = 50_000_000
Window = tuple[float, float, float, float]  # left, top, right and bottom, as shares of the upright picture
WHOLE: Window = (0, 0, 1, 1)

# The rarer ones go last, as asking for one makes Pillow load all its readers.
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF")
_ORIENTATION = 0x0112
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_ON_ITS_SIDE = (5, 6, 7, 8)

# Of odd metadata, and of sizes that are refused here anyway. `catch_warnings` is not safe in threads.
warnings.filterwarnings("ignore", module=r"PIL\.")


def measure(data: bytes) -> tuple[int, int]:
    """Upright. A file that was cut off is found here as a rule, though nothing is decoded."""
    file = io.BytesIO(data)
    with _opened(file) as image:
        scan = file.tell()
        size = image.size[::-1] if _orientation(image) in _ON_ITS_SIDE else image.size
        if image.format == "PNG" or (image.format in ("JPEG", "MPO") and data.rfind(b"\xff\xd9", scan) < 0):
            _check_end(image, data)
        return size


def has_transparency(data: bytes) -> bool:
    """By its header: it may yet be opaque throughout."""
    with _opened(io.BytesIO(data)) as image:
        return image.has_transparency_data


def _check_end(image: Image.Image, data: bytes) -> None:
    """A file that lacks its closing mark may still hold every pixel."""
    if image.format != "PNG" or b"IEND" not in data[-4096:]:
        image.load()


def decode(data: bytes, size: tuple[int, int] | None = None, window: Window = WHOLE) -> Image.Image:
    """The `window` in `size` pixels, as L, RGB or RGBA."""
    with _opened(io.BytesIO(data)) as opened:
        orientation, profile = _orientation(opened), opened.info.get("icc_profile")
        left, top, right, bottom = window
        if size:
            whole = math.floor(size[0] / (right - left)), math.floor(size[1] / (bottom - top))
            opened.draft(None, whole[::-1] if orientation in _ON_ITS_SIDE else whole)
        opened.load()
        image = _eight_bits(opened)
        if orientation in _TO_UPRIGHT:
            image = image.transpose(_TO_UPRIGHT[orientation])
        box = (left * image.width, top * image.height, right * image.width, bottom * image.height)
        # Colours are converted last, when there are fewest pixels.
        return _in_srgb(image.resize(size or image.size, Image.Resampling.BICUBIC, box, reducing_gap=2), profile)


@contextmanager
def _opened(file: io.BytesIO) -> Iterator[Image.Image]:
    formats: tuple[str, ...] = _FORMATS
    if file.read(8)[4:] == b"ftyp":
        from pi_heif import register_heif_opener

        register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
        formats = ("AVIF", "HEIF")
    too_large = PictureError.too_large("megapixels", MOST_PIXELS // 10**6)
    try:
        with Image.open(file, formats=formats) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except (PictureError, MemoryError):
        raise
    except Exception:  # each decoder has exceptions of its own
        raise PictureError.unreadable() from None


def _orientation(image: Image.Image) -> object:
    if image.format == "TIFF":  # Pillow turns it by itself
        return None
    try:
        return Image.Image.getexif(image).get(_ORIENTATION)  # a PNG's own `getexif` would decode it
    except (SyntaxError, ValueError, OSError, TypeError):
        return None


def _eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        return image.convert("I").point(lambda level: level / 256).convert("L")
    if image.mode == "LAB":
        return ImageCms.buildTransform(ImageCms.createProfile("LAB"), _srgb(), "LAB", "RGB").apply(image)
    grey = image.mode in ("1", "L", "LA", "F")
    mode = "CMYK" if image.mode == "CMYK" else ("L" if grey else "RGB") + "A" * image.has_transparency_data
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: object) -> Image.Image:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colours = image.convert(image.mode[:-1]) if alpha else image
    if isinstance(profile, bytes) and (transform := _transform(profile, colours.mode)):
        colours = transform.apply(colours)
    if alpha and alpha.getextrema() != (255, 255):
        colours = colours.convert("RGB")
        colours.putalpha(alpha)
    colours.info = {}
    return colours.convert("RGB") if colours.mode == "CMYK" else colours


def _srgb() -> ImageCms.ImageCmsProfile:
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None for a profile that is damaged or for other channels, which a browser passes over too."""
    try:
        return ImageCms.buildTransform(ImageCms.ImageCmsProfile(io.BytesIO(profile)), _srgb(), mode, "RGB")
    except (OSError, ImageCms.PyCMSError):
        return None
