"""Pillow alone, on one core and by its quickest way: every photo of a folder, shrunk to a card's width."""

import io
import sys
from pathlib import Path

from PIL import Image

for path in sorted(Path(sys.argv[1]).glob("*.jpg")):
    with Image.open(path) as photo:
        size = (700, 700 * photo.height // photo.width)
        photo.draft(None, size)
        photo.resize(size, Image.Resampling.LANCZOS).save(io.BytesIO(), "JPEG", quality=85)
