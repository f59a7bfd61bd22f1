"""kitgen diff"""

from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, GameName, sound_project, source_named
from kitgen.cli.console import words
from kitgen.files.names import as_argument

HELP = words("diff.help")


def command(
    game: GameName,
    name: Annotated[str, typer.Argument(metavar="NAME", help=words("diff.name"), show_default=False)],
    allow_code: AllowCode = False,
) -> None:
    from kitgen.pipeline.builder import in_order
    from kitgen.pipeline.releases import as_sent, compared, in_order_of
    from kitgen.playtest.releases.diff_text import Telling
    from kitgen.playtest.releases.shelf import read_release

    sent = read_release(source_named(game, allow_code), name)
    project = in_order_of(sent, sound_project(game, allow_code))
    today = as_sent(project, project.game.languages)
    changed, warnings, reworded = compared(project, sent, today, console.language())
    telling = Telling(project.shown or project.game, sent, today, console.language())
    title = project.game.title.get(console.language())
    if not (lines := list(telling.changes(changed, reworded or ()))):
        console.result(words("diff.same", title=title, name=name))
        return
    console.result(words("diff.heading", title=title, name=name))
    if sent.version != today.version:
        old, new = (version or words("diff.none") for version in (sent.version, today.version))
        console.result(words("diff.version", old=old, new=new))
    for line in (*lines, "", *telling.reprints()):
        console.result(line)
    console.result(words("diff.next", game=as_argument(game), name=as_argument(name)))
    console.show_findings(in_order(warnings))
