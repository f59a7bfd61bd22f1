"""kitgen feedback"""

from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, GameName, Out, output_folder, source_named
from kitgen.cli.console import words
from kitgen.files.workspace import Source, shown
from kitgen.model import Card, GameError

HELP = words("feedback.help")


def command(
    game: GameName,
    files: Annotated[list[str], typer.Argument(metavar="FILES...", help=words("feedback.files"), show_default=False)],
    out: Out = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.files.output import replace_files
    from kitgen.playtest.feedback.replies import files_named, gather
    from kitgen.playtest.feedback.spreadsheet import answers_csv
    from kitgen.playtest.feedback.summary import summary

    source = source_named(game, allow_code)
    responses, skipped, doubts = gather(files_named(files), source.id)
    for file, reason in skipped:
        console.note(words("feedback.skipped", file=file, reason=reason))
    for doubt in doubts:
        console.note(doubt)
    if not responses:
        console.note(words("feedback.nothing", game=source.id))
        raise typer.Exit(1)
    table = output_folder(source, out) / f"{source.id}-feedback.csv"
    try:
        replace_files(table.parent, {table.name: answers_csv(responses)})
    finally:  # the summary is worth having even while Excel holds the last table open
        console.result(words("feedback.read", game=source.id, forms=len(responses)))
        if skipped:
            console.result(words("feedback.left-out", files=[file for file, _ in skipped]))
        for line in summary(responses, _cards_of(source), console.language()):
            console.result(line)
    console.result()
    console.result(words("feedback.table", file=shown(table)))


def _cards_of(source: Source) -> list[Card]:
    """Feedback can be read while the game is half edited."""
    from kitgen.project.project import open_project

    try:
        return list(open_project(source).game.cards())
    except GameError:
        return []
