"""A game read from its files, with its rules found and its data checked against them."""

from dataclasses import dataclass

from kitgen.engine import Ruleset
from kitgen.games import engine_names, ruleset_named
from kitgen.load.game import Typed, load_game
from kitgen.load.workspace import Source
from kitgen.model import Finding, Game, GameError, Message, Place, error, has_errors
from kitgen.model.schema import Schema
from kitgen.model.spelling import hint


@dataclass(frozen=True)
class Project:
    source: Source
    game: Game  # as typed: what the engine plays
    shown: Game | None  # with what the rules add for layouts and rulebooks; None where errors prevent that
    rules: Ruleset | None
    findings: tuple[Finding, ...]
    notes: tuple[Message, ...] = ()  # what was guessed in reading the files

    @property
    def playable(self) -> bool:
        """Bots can start a game, though they may not get to its end."""
        undealt = any(found.code == "cannot-deal" for found in self.findings)
        return self.rules is not None and not undealt and not has_errors(self.findings, force=True)


def open_project(source: Source, typed: Typed | None = None) -> Project:
    """Raises `GameError` when there is no game to speak of."""
    rules: Ruleset | None = None

    def schema_of(engine: str, place: Place) -> Schema:
        nonlocal rules
        rules = ruleset_named(engine)
        if rules is None:
            raise GameError(error("unknown-engine", place, typed=engine, hint=hint(engine, engine_names())))
        return rules.schema

    game, findings, notes = load_game(source, schema_of, typed)
    if rules is None:
        return Project(source, game, game, None, tuple(findings), tuple(notes))
    # After an error the game has holes. A step that falls into one is skipped: the hole is reported already.
    holes = (LookupError,) if has_errors(findings) else ()
    for check in rules.checks:
        try:
            findings.extend(check(game))
        except holes:
            continue
    try:
        shown = rules.annotate(game)
    except holes:
        shown = None
    return Project(source, game, shown, rules, tuple(findings), tuple(notes))
