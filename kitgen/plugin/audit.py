"""The conformance check of a designer's file, pointing at a line for a breach that no single line raised."""

import ast
from typing import cast

from kitgen.checks.conformance import SEED, Audit
from kitgen.engine import State
from kitgen.model import Finding, Place, Words, warning
from kitgen.plugin.faults import seeded, story
from kitgen.plugin.guarded import Guarded

_UNSEEDED = ("random", "secrets", "time", "uuid")


class GuardedAudit(Audit):
    def breach(self, code: str, method: str, state: State, what: Words) -> Finding:
        guarded = cast(Guarded, state)
        return warning(code, _suspect(guarded, code, method), what=what, story=story(guarded.trail))

    def seeded(self, found: Finding) -> Finding:
        return seeded(found, SEED, self.number)

    def reread(self, state: State) -> None:
        guarded = cast(Guarded, state)
        guarded.reread()
        if printed := guarded.terms.sentry.stray_print:
            self.found.setdefault(("rules-print", ""), self.seeded(printed))

    def generators(self, state: State) -> list[object]:
        return super().generators(cast(Guarded, state).inner)


def _suspect(state: Guarded, code: str, method: str) -> Place:
    """The first use of outside chance, if that is the matter; else where the method or the bot is defined."""
    sentry = state.terms.sentry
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
