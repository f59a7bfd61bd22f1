"""Links that a PDF viewer follows."""

from collections.abc import Sequence
from urllib.parse import quote

from kitgen.render.pdf.canvas import KitCanvas
from kitgen.render.pdf.painter import PT
from kitgen.render.shapes import Page

_KEPT_IN_AN_ADDRESS = "%/:?#[]@!$&'()*+,;="


class Links:
    def __init__(self, canvas: KitCanvas, pages: Sequence[Page]) -> None:
        self.canvas, self.pages = canvas, pages
        self._led_to: dict[int, set[float]] = {}
        for number, page in enumerate(pages):
            for pages_on, y in (link.heading for link in page.links if link.heading):
                self._led_to.setdefault(number + pages_on, set()).add(y)

    def add(self, number: int) -> None:
        """Those from and to the page being drawn."""
        page = self.pages[number]
        height = page.size.height
        for y in sorted(self._led_to.get(number, ())):
            self.canvas.bookmarkPage(f"{number} at {y}", "XYZ", 0, (height - y) * PT, zoom=0)
        for address, x, y, wide, high, heading in page.links:
            box = (x * PT, (height - y - high) * PT, (x + wide) * PT, (height - y) * PT)
            if heading:
                self.canvas.linkAbsolute("", f"{number + heading[0]} at {heading[1]}", box)
            else:
                self.canvas.linkURL(quote(address, _KEPT_IN_AN_ADDRESS, errors="replace"), box)
