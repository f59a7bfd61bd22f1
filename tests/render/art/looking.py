"""Print each design once, and measure what the eye would see."""

from functools import lru_cache

from PIL import ImageChops, ImageFilter, ImageStat

from tests.support import editing, faces, kitgen, page_image

PX = 6  # to a millimetre
EXTRAS = {"joseon": ("--with", "chips,large-boards"), "flinch": ()}
_page = lru_cache(maxsize=8)(page_image)


def one_of_each(folder):
    """A workspace whose big decks hold a single copy of each card, so that few pages need rendering."""
    kitgen(folder, "init")
    for deck in ("joseon/talents", "flinch/numbers"):
        with editing(folder / "data" / f"{deck}.yaml") as cards:
            for card in cards:
                card["count"] = 1
    return folder


def printed(folder, game, *flags, out="output"):
    kitgen(folder, "build", game, "--no-sim", "--force", "--out", out, *EXTRAS[game], *flags)
    return folder / out / game


def designs(output, lang="ko", side="front"):
    return {(face.deck, face.id): face for face in faces(output, lang, side)}


def seen(face, left=0, top=0, width=None, height=None):
    """Part of a face in greyscale, measured in millimetres from its top left."""
    x, y, wide, high = face.box_mm
    box = (x + left, y + top, x + left + (width or wide), y + top + (height or high))
    return _page(face.file, face.page, PX).crop([round(side * PX) for side in box]).convert("L")


def ink(image):
    return 1 - ImageStat.Stat(image).mean[0] / 255


def from_afar(image):
    """The dark marks alone, cropped, and with their fine lines blurred away."""
    marks = image.point(lambda level: 255 if level < 128 else 0)
    return marks.crop(marks.getbbox()).resize((48, 48)).filter(ImageFilter.GaussianBlur(2))


def unlikeness(one, other):
    """0 for the same marks, 1 where they share none."""
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).sum) / sum(
        ImageStat.Stat(ImageChops.lighter(one, other)).sum
    )


def luminance(colour):
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in (c / 255 for c in colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)
