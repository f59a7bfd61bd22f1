"""Arguments that several commands take."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import console
from kitgen.cli.console import words
from kitgen.files.workspace import Source, all_sources, find_source
from kitgen.model import GameError, Message, UsageError, has_errors

if TYPE_CHECKING:
    from kitgen.project.project import Project

GameName = Annotated[str, typer.Argument(metavar="GAME", help=words("cli.game"), show_default=False)]
GameNames = Annotated[
    list[str] | None, typer.Argument(metavar="[GAME]...", help=words("cli.games"), show_default=False)
]
AllowCode = Annotated[bool, typer.Option("--allow-code", help=words("cli.allow-code"))]
AsJson = Annotated[bool, typer.Option("--json", help=words("cli.json"))]
Lang = Annotated[str | None, typer.Option("--lang", metavar="ko|en", help=words("cli.lang"), show_default=False)]
Theme = Annotated[str | None, typer.Option("--theme", metavar="NAME", help=words("theme.help"), show_default=False)]
Encoding = Annotated[
    str | None, typer.Option("--encoding", metavar="NAME", help=words("convert.encoding"), show_default=False)
]
Out = Annotated[Path | None, typer.Option("--out", metavar="DIR", help=words("cli.out"), show_default=False)]


def source_named(name: str, allow_code: bool, theme: str | None = None, encoding: str | None = None) -> Source:
    return sources_named([name], allow_code, theme, encoding)[0]


def sources_named(
    names: Sequence[str] | None, allow_code: bool, theme: str | None = None, encoding: str | None = None
) -> list[Source]:
    found = dict.fromkeys(find_source(name, Path.cwd()) for name in names) if names else all_sources(Path.cwd())
    named = _encoding(encoding) if encoding else ""
    return [replace(source, allow_code=allow_code, theme=theme or "", encoding=named) for source in found]


def _encoding(typed: str) -> str:
    from kitgen.load.encodings import encoding_named

    if encoding := encoding_named(typed):
        return encoding
    raise UsageError(Message.of("convert.no-encoding", typed=typed, wanted=Message("kind.encoding")))


def output_folder(source: Source, out: Path | None) -> Path:
    return (out or Path("output")).absolute() / source.id


def listed(typed: str | None) -> tuple[str, ...]:
    """Commas alone stay as typed, to be refused: as an empty list they would mean everything."""
    return tuple(filter(None, map(str.strip, typed.split(",")))) or (typed,) if typed else ()


def sound_project(name: str, allow_code: bool, theme: str | None = None) -> "Project":
    """The named game, unless its data has errors. One that can't be played to its end is let through."""
    from kitgen.project.project import open_project

    project = open_project(source_named(name, allow_code, theme))
    if has_errors(project.findings, force=True):
        raise GameError(*project.findings)
    console.show_findings(project.findings)
    return project
