"""The line of a designer's file to point at, for a breach that no single line raised."""

import ast

from kitgen.model import Place
from kitgen.plugin.guarded import Guarded

_UNSEEDED = ("random", "secrets", "time", "uuid")


def suspect(state: Guarded, code: str, method: str) -> Place:
    """The first use of outside chance, if that is the matter; else where the method or the bot is defined."""
    sentry = state.sitting.sentry
    tree = ast.parse(sentry.code.text)
    line = _outside_chance(tree) if code == "unseeded-chance" else None
    if line is None:
        named = (node.lineno for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.name == method)
        line = next(named, None) or sentry.line_of(type(state.inner))
    return Place(sentry.code.file, line)


def _outside_chance(tree: ast.AST) -> int | None:
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.asname or alias.name for alias in node.names if alias.name in _UNSEEDED}
        elif isinstance(node, ast.ImportFrom) and node.module in _UNSEEDED:
            names |= {alias.asname or alias.name for alias in node.names}
    lines = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            path = ast.unparse(node.func).split(".")
            if path[0] in names and not (path[-1] == "Random" and node.args):
                lines.append(node.lineno)
    return min(lines, default=None)
