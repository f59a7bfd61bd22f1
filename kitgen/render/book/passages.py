"""A document's words, passage by passage, without setting them."""

from collections.abc import Iterator, Mapping, Sequence

from kitgen.render.book.blocks import Block, Columns, Heading, Items, Note, Paragraph, TableBlock
from kitgen.render.book.markdown import read_markdown
from kitgen.render.face.faces import Faces
from kitgen.render.type.markup import unlinked


def passages(name: str, faces: Faces, names: Mapping[str, object]) -> list[tuple[str, str]]:
    """Each paragraph, list item and table row with the heading above it. Raises as `run_template` does."""
    edition = faces.edition
    found = edition.document(name)
    if found is None:
        return []
    heading, said = "", []
    for block in _flat(read_markdown(*found, faces, names)):
        if isinstance(block, Heading):
            heading = unlinked(block.text)
        elif block.text:
            said.append((heading, unlinked(block.text)))
    return said


def _flat(blocks: Sequence[Block]) -> Iterator[Heading | Paragraph]:
    for block in blocks:
        if isinstance(block, Heading | Paragraph):
            yield block
        elif isinstance(block, Note):
            yield from _flat(block.blocks)
        elif isinstance(block, Items | Columns):
            for part in block.items if isinstance(block, Items) else block.columns:
                yield from _flat(part)
        elif isinstance(block, TableBlock):
            header, *rows = (" · ".join(part.text for cell in row for part in _flat(cell)) for row in block.rows)
            yield from (Paragraph(f"{header}\n{row}".strip()) for row in rows)  # a row means little by itself
