"""Markdown's blocks. Inside one there is only the cards' markup, so `**「이것」**을` is bold as a Korean expects."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from kitgen.model.sentinels import UNPROTECT
from kitgen.render.book.blocks import Block, Columns, Heading, Items, Mark, Note, Paragraph, TableBlock
from kitgen.render.book.directives import MARK
from kitgen.words.agreement import agree

_LINE_END = re.compile(r"(\\)?[ \t]*\n[ \t]*")


def read_markdown(source: str, marked: Sequence[Block], lang: str) -> list[Block]:
    parser = MarkdownIt("zero").enable(["heading", "list", "blockquote", "table", "hr"]).disable("inline")

    def words(text: str) -> str:
        joined = _LINE_END.sub(lambda end: "\n" if end[1] else " ", text.strip().replace("<br>", "\\\n"))
        return agree(joined, lang).translate(UNPROTECT)

    def inline(node: SyntaxTreeNode) -> Iterator[Block]:
        for index, part in enumerate(MARK.split(node.children[0].content)):
            if index % 2:
                yield from marked[int(part) : int(part) + 1]
            elif part.strip():
                yield Paragraph(words(part))

    def blocks(nodes: Sequence[SyntaxTreeNode]) -> Iterator[Block]:
        for node in nodes:
            if node.type == "heading":
                yield Heading(words(MARK.sub("", node.children[0].content)), int(node.tag[1]))
            elif node.type == "paragraph":
                yield from inline(node)
            elif node.type.endswith("_list"):
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield Items([_in_columns(blocks(item.children)) for item in node.children], first)
            elif node.type == "blockquote":
                yield Note(_in_columns(blocks(node.children)))
            elif node.type == "table":
                rows = [row.children for part in node.children for row in part.children]
                aligns = [str(cell.attrs.get("style", "left")).rpartition(":")[2] for cell in rows[0]]
                yield TableBlock([[list(inline(cell)) for cell in row] for row in rows], aligns)
            else:
                yield Mark("rule")

    return _in_columns(blocks(SyntaxTreeNode(parser.parse(source)).children))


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
