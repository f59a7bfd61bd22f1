"""Arguments that several commands take."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import console
from kitgen.cli.console import words
from kitgen.load.workspace import Source, all_sources, find_source
from kitgen.model import GameError, has_errors

if TYPE_CHECKING:
    from kitgen.build.project import Project

GameName = Annotated[str, typer.Argument(metavar="GAME", help=words("cli.game"), show_default=False)]
GameNames = Annotated[
    list[str] | None, typer.Argument(metavar="[GAME]...", help=words("cli.games"), show_default=False)
]
AsJson = Annotated[bool, typer.Option("--json", help=words("cli.json"))]
Lang = Annotated[str | None, typer.Option("--lang", metavar="ko|en", help=words("cli.lang"), show_default=False)]
Out = Annotated[Path | None, typer.Option("--out", metavar="DIR", help=words("cli.out"), show_default=False)]


def sources_named(names: Sequence[str] | None) -> list[Source]:
    here = Path.cwd()
    return list(dict.fromkeys(find_source(name, here) for name in names)) if names else all_sources(here)


def output_folder(source: Source, out: Path | None) -> Path:
    return (out or Path("output")).absolute() / source.id


def listed(typed: str | None) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, (typed or "").split(","))))


def sound_project(name: str) -> "Project":
    """The named game, unless its data has errors. One that can't be played to its end is let through."""
    from kitgen.build.project import open_project

    project = open_project(find_source(name, Path.cwd()))
    if has_errors(project.findings, force=True):
        raise GameError(*project.findings)
    console.show_findings(project.findings)
    return project
