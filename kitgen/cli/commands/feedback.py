"""kitgen feedback"""

from __future__ import annotations

from functools import cache, partial
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, GameName, Out, output_folder, source_named
from kitgen.cli.console import words
from kitgen.files.workspace import Source, shown
from kitgen.model import GameError
from kitgen.words.catalogue import LANGUAGES

if TYPE_CHECKING:
    from kitgen.playtest.feedback.replies import Response
    from kitgen.project.project import Project
    from kitgen.table.record import Record

HELP = words("feedback.help")


def command(
    game: GameName,
    files: Annotated[
        list[str] | None, typer.Argument(metavar="[FILES]...", help=words("feedback.files"), show_default=False)
    ] = None,
    out: Out = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.files.output import replace_files
    from kitgen.playtest.feedback.games import gather_games
    from kitgen.playtest.feedback.replies import files_named, gather
    from kitgen.playtest.feedback.spreadsheet import answers_csv
    from kitgen.playtest.feedback.summary import summary

    source = source_named(game, allow_code)
    project = _project_of(source)
    gathered = gather(files_named(files or ()), source.id, cache(partial(_worded, project)))
    records = gather_games(source, gathered)
    responses, skipped, doubts = gathered
    for file, reason in skipped:
        console.note(words("feedback.skipped", file=file, reason=reason))
    for doubt in doubts:
        console.note(doubt)
    if not responses and not records:
        console.note(words("feedback.nothing", game=source.id))
        raise typer.Exit(1)
    table = output_folder(source, out) / f"{source.id}-feedback.csv"
    try:
        if responses:
            replace_files(table.parent, {table.name: answers_csv(responses)})
    finally:  # the summary is worth having even while Excel holds the last table open
        console.result(words("feedback.read", game=source.id, forms=len(responses)))
        if skipped:
            console.result(words("feedback.left-out", files=[file for file, _ in skipped]))
        for line in summary(responses, list(project.game.cards()) if project else [], console.language()):
            console.result(line)
        _show_games(project, responses, records)
    if responses:
        console.result()
        console.result(words("feedback.table", file=shown(table)))


def _project_of(source: Source) -> Project | None:
    """Feedback can be read while the game is half edited."""
    from kitgen.project.project import open_project

    try:
        return open_project(source)
    except GameError:
        return None


def _worded(project: Project | None) -> dict[str, str]:
    from kitgen.pipeline.print_job import faces_of
    from kitgen.render.form import questions_of

    if project is None or project.shown is None:
        return {}
    languages = dict.fromkeys((*project.game.languages, *LANGUAGES))
    return {blank.label: blank.name for lang in languages for blank in questions_of(faces_of(project, lang))}


def _show_games(project: Project | None, responses: list[Response], records: list[Record]) -> None:
    from kitgen.playtest.feedback.figures import BOT_GAMES, bot_games, people_games, side_by_side

    games, by_bots, together = list(people_games(responses, records)), [], False
    if project and project.rules and project.playable:
        together = project.rules.together(project.game)
        try:
            by_bots = list(bot_games(project.game, project.rules, games))
        except GameError as fault:
            console.show_findings(fault.findings)
    if not by_bots and not records:
        return
    for heading, rows in side_by_side([*games, *by_bots], together):
        console.result()
        console.result(heading)
        console.table(rows)
    console.result()
    if by_bots:
        console.result(words("feedback.bots-are-no-playtest", games=BOT_GAMES))
    if helped := sum(record.helped for record in records if record.ending):
        console.result(words("feedback.helped", games=helped))
    if unfinished := sum(not record.ending for record in records):
        console.result(words("feedback.unfinished", games=unfinished))
