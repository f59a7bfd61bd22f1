"""An SVG, to be printed as a browser shows it.

`limits` checks the file, `styles` and `tree` reduce it to what is drawn, and `paths` says whether svglib draws
that right. If so it goes into the PDF as paths, and otherwise `resvg` makes pixels of it.
"""

from kitgen.render.pictures.svg.document import Svg

__all__ = ["Svg"]
