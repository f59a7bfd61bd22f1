"""A game whose cards are each one picture."""

import io
from random import Random

from PIL import Image
from pypdf import PdfReader

from tests.support import faces, kitgen, write

RED, GREEN, BLUE = (220, 30, 30), (30, 220, 30), (30, 30, 220)


def game(folder, pictures, element="{picture: '{picture}'}"):
    cards = "".join(f"- id: c{number}\n  picture: {name}\n" for number, name in enumerate(pictures))
    files = {
        "game.yaml": "languages: [en]\n",
        "deck.yaml": cards,
        "templates/layouts/deck.yaml": f"elements: [{element}]",
    }
    return write(folder / "g", files | pictures).parent


def printed(folder, *flags):
    kitgen(folder, "build", "g", *flags)
    return faces(folder / "output/g")


def saved(image, format_, **options):
    file = io.BytesIO()
    image.save(file, format_, **options)
    return file.getvalue()


def halves(size=(800, 400)):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def grain(seed, size=(750, 1000)):
    """As hard to compress as a photo."""
    return Image.frombytes("RGB", (250, 250), Random(seed).randbytes(3 * 250**2)).resize(size)


def stored(folder, part="cards"):
    """The width, height and filter of each picture in a PDF."""
    reader = PdfReader(folder / f"output/g/g-en-{part}.pdf")
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    images = (one for one in objects if hasattr(one, "get") and one.get("/Subtype") == "/Image")
    return [(one["/Width"], one["/Height"], one["/Filter"]) for one in images]
