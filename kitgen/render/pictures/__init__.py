"""Picture files in; out come a `Picture` to lay out and, from the `darkroom`, the pixels that a PDF stores.

Laying out reads a file's header alone. Pixels are decoded once, when all the sizes that are wanted are known.
"""

from kitgen.render.pictures.picture import Picture
from kitgen.render.pictures.reader import Pictures

__all__ = ["Picture", "Pictures"]
