"""A game read from its files, with its rules found and its data checked against them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from kitgen.checks.claims import broken_claims
from kitgen.engine import Ruleset
from kitgen.files.workspace import Source
from kitgen.load.game import Typed, load_game
from kitgen.model import Finding, Game, GameError, Message, Place, has_errors
from kitgen.project.engines import engine_of
from kitgen.project.rulebooks import rulebooks_behind
from kitgen.project.theme import themed
from kitgen.schema.records import Schema

T = TypeVar("T")


@dataclass(frozen=True)
class Project:
    source: Source
    game: Game  # as typed: what the engine plays
    shown: Game | None  # with what the rules add for layouts and rulebooks; None where errors prevent that
    rules: Ruleset | None
    findings: tuple[Finding, ...]
    notes: tuple[Message, ...] = ()  # what was guessed in reading the files
    theme_notes: tuple[Message, ...] = ()  # for commands that print: which theme was taken, and why

    @property
    def playable(self) -> bool:
        """Bots can start a game, though they may not get to its end."""
        stopped = any(found.halts for found in self.findings)
        return self.rules is not None and not stopped and not has_errors(self.findings, force=True)


def _follows_from(found: Finding, read: Iterable[Finding]) -> bool:
    """What a refused value would have made happen doesn't, and a misspelt card is told once."""
    reason = found.values.get("reason")
    misspelt = [one.values.get("typed") for one in read if one.code in ("unknown-card", "unknown-job")]
    again = isinstance(reason, Message) and any(str(value) in misspelt for value in reason.values.values())
    return found.code == "never-happens" or again


def open_project(source: Source, typed: Typed | None = None) -> Project:
    """Raises `GameError` when there is no game to speak of."""
    rules: Ruleset | None = None
    findings: list[Finding] = []

    rulefile = typed.rulefile if typed else None

    def schema_of(engine: str, place: Place) -> Schema:
        nonlocal rules, rulefile
        rules, rulefile = engine_of(source, engine, place, findings, rulefile)
        return rules.schema

    game, read, notes = load_game(source, schema_of, typed)
    game = replace(game, rulefile=rulefile if rules else None)
    game, theme_notes = themed(game, source, stored=typed is not None)
    # After an error the game has holes. A step that falls into one is skipped: the hole is reported already.
    holed = has_errors(read)
    findings += read

    def attempt(step: Callable[[], T]) -> T | None:
        try:
            return step()
        except LookupError:
            if not holed:
                raise
        except GameError as fault:
            findings.extend(() if holed else fault.findings)
        return None

    def run(check: Callable[[Game], Iterable[Finding]]) -> None:
        findings.extend(found for found in check(game) if not (holed and _follows_from(found, read)))

    for check in (broken_claims, *(rules.checks if rules else ())):
        attempt(partial(run, check))
    shown = attempt(partial(rules.annotate, game)) if rules else game
    if rules and shown:
        findings += attempt(lambda: list(rulebooks_behind(shown, source, rules.schema.family if rules else ""))) or []
    return Project(source, game, shown, rules, tuple(findings), tuple(notes), theme_notes)
