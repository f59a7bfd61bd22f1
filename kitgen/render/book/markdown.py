"""A document's template, run and read as Markdown's blocks."""

from collections.abc import Iterator, Mapping, Sequence

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from kitgen.model import Place
from kitgen.render.book.blocks import Block, Columns, Figures, Heading, Items, Mark, Note, Paragraph, TableBlock
from kitgen.render.book.inline import Inline
from kitgen.render.book.template import run_template
from kitgen.render.face.faces import Faces
from kitgen.render.missing import line_with


def read_markdown(source: str, file: Place, faces: Faces, names: Mapping[str, object]) -> list[Block]:
    """Raises as `run_template` does."""
    markdown, marked = run_template(source, file, faces, names)
    parser = MarkdownIt("zero").enable(["heading", "list", "blockquote", "table", "hr"]).disable("inline")
    inside = Inline(marked, faces.edition, lambda typed: line_with(typed, source, file))

    def inline(node: SyntaxTreeNode) -> Iterator[Block]:
        return inside.blocks(node.children[0].content)

    def blocks(nodes: Sequence[SyntaxTreeNode]) -> Iterator[Block]:
        for node in nodes:
            if node.type == "heading":
                parts = list(inline(node))
                yield Heading(" ".join(part.text for part in parts if isinstance(part, Paragraph)), int(node.tag[1]))
                yield from (part for part in parts if isinstance(part, Figures))
            elif node.type == "paragraph":
                yield from inline(node)
            elif node.type.endswith("_list"):
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield Items([_in_columns(blocks(item.children)) for item in node.children], first)
            elif node.type == "blockquote":
                yield Note(_in_columns(blocks(node.children)))
            elif node.type == "table":
                rows = [row.children for part in node.children for row in part.children]
                aligns = [str(cell.attrs.get("style", "start")).rpartition(":")[2] for cell in rows[0]]
                yield TableBlock([[list(inline(cell)) for cell in row] for row in rows], aligns)
            else:
                yield Mark("rule")

    return _in_columns(blocks(SyntaxTreeNode(parser.parse(markdown)).children))


def _in_columns(stream: Iterator[Block], *, inside: bool = False) -> list[Block]:
    """Gathers what lies between `columns()` and `end_columns()`."""
    gathered: list[Block] = []
    for block in stream:
        if isinstance(block, Columns):
            columns: list[list[Block]] = [[]]
            for inner in _in_columns(stream, inside=True):
                if _is_mark(inner, "next-column") and len(columns) < len(block.shares):
                    columns.append([])
                else:
                    columns[-1].append(inner)
            gathered.append(block._replace(columns=columns))
        elif inside and _is_mark(block, "end-columns"):
            break
        else:
            gathered.append(block)
    return gathered


def _is_mark(block: Block, kind: str) -> bool:
    return isinstance(block, Mark) and block.kind == kind
