"""The rules that a game's `engine:` names: a bundled game's, a file of rules, or a designer's Python."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from kitgen.engine import Ruleset
from kitgen.files.workspace import BUNDLED, RULES_FILE, Source, is_file
from kitgen.games import engine_names, extras_of, ruleset_named
from kitgen.load.yaml.nodes import read_yaml
from kitgen.model import Finding, Game, GameError, Node, Place, error, warning
from kitgen.model.spelling import hint

if TYPE_CHECKING:
    from kitgen.rulefile.program import Program


class Engine(NamedTuple):
    rules: Ruleset
    rulefile: Node | None = None  # where the rules are data


def engine_of(source: Source, engine: str, place: Place, findings: list[Finding], kept: Node | None) -> Engine:
    """`kept` stands in for the file of rules, as a release or an edit in memory has it."""
    if engine.lower().endswith(".py"):
        return Engine(_python(source, engine, place, findings))
    if rules := ruleset_named(engine):
        return Engine(rules)
    if engine.lower().endswith((".yaml", ".yml")):
        return _data(kept or read_yaml(source.beside(engine, place), findings))
    if engine not in engine_names():
        known = [*engine_names(), RULES_FILE, "rules.py"]
        raise GameError(error("unknown-engine", place, typed=engine, hint=hint(engine, known)))
    own = is_file(source.folder / RULES_FILE)
    path = source.beside(RULES_FILE, place) if own else BUNDLED / "data" / engine / RULES_FILE
    return _data(kept or read_yaml(path, findings))


def _data(root: Node) -> Engine:
    from kitgen.rulefile.ruleset import family_of, ruleset_of

    family = family_of(root)
    extras = extras_of(family)
    if family and extras is None:
        known = [name for name in engine_names() if extras_of(name)]
        raise GameError(error("unknown-engine", root.find("family").place, typed=family, hint=hint(family, known)))
    return Engine(ruleset_of(root, extras), root)


def program_of(game: Game) -> Program | None:
    from kitgen.rulefile.ruleset import RuleFile, family_of

    if game.rulefile is None:
        return None
    return RuleFile(game.rulefile, extras_of(family_of(game.rulefile))).program(game)


def _python(source: Source, engine: str, place: Place, findings: list[Finding]) -> Ruleset:
    """Rules that may not run, or fail to, leave a game that still prints."""
    from kitgen.plugin.code import read_code
    from kitgen.plugin.loader import idle_ruleset, own_ruleset

    code = read_code(source, engine, place)
    try:
        if source.allow_code:
            return own_ruleset(code)
        why = warning("code-not-allowed", place, file=engine)
    except GameError as fault:
        why = fault.findings[0]
    findings.append(why.halting())
    return idle_ruleset(why)
