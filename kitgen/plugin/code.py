"""A designer's file of rules as text, and as code in which every loop and call is counted."""

import ast
import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType

from kitgen.files.workspace import Source, shown
from kitgen.load.files import read_text
from kitgen.model import Place

SUFFIX = ".py"
TICK = "__tick__"


@dataclass(frozen=True)
class Code:
    """It carries its text, so a worker runs what was checked, even on another computer or after an edit."""

    file: str  # as findings name it
    text: str = field(repr=False)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()

    def compiled(self) -> CodeType:
        tree = ast.parse(self.text, self.file)
        _Counted().visit(tree)
        return compile(ast.fix_missing_locations(tree), self.file, "exec", dont_inherit=True)


def read_code(source: Source, engine: str, place: Place) -> Code:
    """Reads the file that `engine:` names. Nothing of it is parsed or run."""
    path = source.beside(engine, place)
    return Code(shown(path), read_text(path))


def _tick(at: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Call(ast.copy_location(ast.Name(TICK, ast.Load()), at), [], []), at)


class _Counted(ast.NodeTransformer):
    """Counting stops an endless loop at its own line, on every system and in any thread, where a timer could not."""

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node, ast.While | ast.For):
            node.body.insert(0, ast.copy_location(ast.Expr(_tick(node)), node))
        elif isinstance(node, ast.FunctionDef):
            node.body.insert(ast.get_docstring(node) is not None, ast.copy_location(ast.Expr(_tick(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _tick(node.iter))
        return node
