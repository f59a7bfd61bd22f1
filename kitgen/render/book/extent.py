"""Whether what a template made can be set in reasonable time. A few letters can stand for a great deal."""

import re
from collections.abc import Sequence

from kitgen.render.book.blocks import Block, Columns, Figures, Mark
from kitgen.render.book.budget import Overspent
from kitgen.render.book.directives import MARK, MOST_BLOCKS
from kitgen.render.bulk import shapes_in

MOST_SHAPES = 500_000
MOST_CELLS = 50_000
MOST_CAPTION_LETTERS = 500_000
MOST_NESTED_COLUMNS = 3  # columns that prove too tall are set again, which doubles at each level
_BLANK_LINE = re.compile(r"\n[ \t]*\n")


def check_extent(markdown: str, blocks: Sequence[Block]) -> None:
    # Markdown fills a table's short rows with empty cells.
    chunks = (chunk.splitlines() for chunk in _BLANK_LINE.split(markdown) if "|" in chunk)
    if sum(len(lines) * max(line.count("|") for line in lines) for lines in chunks) > MOST_CELLS:
        raise Overspent
    if markdown.count("![") > MOST_BLOCKS:
        raise Overspent
    shapes = letters = depth = 0
    for mark in MARK.finditer(markdown):  # a mark kept in a variable may be printed many times
        for block in blocks[int(mark[1]) : int(mark[1]) + 1]:
            if isinstance(block, Figures):
                shapes += sum(1 + shapes_in(drawing.shapes, MOST_SHAPES) for drawing in block.drawings)
                letters += sum(map(len, block.captions))
            elif isinstance(block, Columns):
                depth += 1
            elif isinstance(block, Mark) and block.kind == "end-columns":
                on_its_own = markdown[mark.start() - 2 : mark.start()] == "\n\n"
                depth = max(0, depth - on_its_own)
            else:
                letters += len(getattr(block, "question", ""))
            if shapes > MOST_SHAPES or letters > MOST_CAPTION_LETTERS or depth > MOST_NESTED_COLUMNS:
                raise Overspent
