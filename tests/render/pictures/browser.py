"""The same SVGs, as Chromium shows them and as kitgen prints them."""

import base64
import io
import os
import shutil

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.support import kitgen, write

SIDE, PX = 200, 5  # pixels, and pixels to a millimetre
GROUND = "#e0f0e0"
LAYOUT = (
    f"elements: [{{shape: rect, fill: '{GROUND}'}}, {{picture: '{{picture}}', left: 5, top: 5, width: 40, height: 40}}]"
)


def in_chromium(drawings):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    addresses = (f"data:image/svg+xml;base64,{base64.b64encode(one.encode()).decode()}" for one in drawings.values())
    images = "".join(f'<img src="{address}" width={SIDE} height={SIDE} style="display:block">' for address in addresses)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=chromium,
            args=["--disable-background-networking", "--disable-component-update", "--force-color-profile=srgb"],
        )
        page = browser.new_page(viewport={"width": SIDE, "height": SIDE * len(drawings)})
        page.set_content(f'<body style="margin:0;background:{GROUND}">{images}')
        shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        browser.close()
    return {name: shot.crop((0, row * SIDE, SIDE, (row + 1) * SIDE)) for row, name in enumerate(drawings)}


def in_print(folder, drawings):
    cards = "".join(f"- {{id: {name}, picture: {name}.svg}}\n" for name in drawings)
    files = {f"g/{name}.svg": drawing for name, drawing in drawings.items()}
    files |= {"g/game.yaml": "languages: [en]\n", "g/deck.yaml": cards, "g/templates/layouts/deck.yaml": LAYOUT}
    kitgen(write(folder, files), "export", "g", "--to", "png", "--dpi", round(25.4 * PX))
    box = (5 * PX, 5 * PX, 5 * PX + SIDE, 5 * PX + SIDE)
    return {name: Image.open(folder / f"output/g/png-en/deck-{name}-front.png").crop(box) for name in drawings}


def wrong_pixels(one, other):
    """Edges are smoothed differently, so a difference counts only where it is more than a line wide."""
    red, green, blue = ImageChops.difference(one, other).split()
    apart = ImageChops.lighter(red, ImageChops.lighter(green, blue)).filter(ImageFilter.MinFilter(3))
    return sum(apart.histogram()[16:])
