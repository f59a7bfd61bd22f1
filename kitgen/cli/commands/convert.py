"""kitgen convert"""

from typing import Annotated, Literal

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, Encoding, GameName, source_named
from kitgen.cli.console import words
from kitgen.files.workspace import shown

HELP = words("convert.help")


def command(
    game: GameName,
    to: Annotated[Literal["xlsx", "csv", "yaml"], typer.Option("--to", help=words("convert.to"), show_default=False)],
    deck: Annotated[
        str | None, typer.Argument(metavar="[DECK]", help=words("convert.which"), show_default=False)
    ] = None,
    encoding: Encoding = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.project.convert.deck import convert
    from kitgen.project.project import open_project

    project = open_project(source_named(game, allow_code, encoding=encoding))
    done = convert(project, deck, to, korean=console.language() == "ko")
    console.show_findings(found for found in project.findings if found.place.file == shown(done.old))
    console.result(words("convert.done", count=done.cards, file=shown(done.new)))
    if done.kept:
        console.result(words("convert.kept", file=shown(done.kept)))
    for note in done.notes:
        console.result(note)
