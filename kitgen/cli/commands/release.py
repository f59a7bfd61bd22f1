"""kitgen release"""

from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, GameName, Theme, source_named
from kitgen.cli.console import words
from kitgen.files.names import as_argument
from kitgen.files.workspace import shown
from kitgen.model import Message, UsageError, has_errors

HELP = words("release.help")


def command(
    game: GameName,
    name: Annotated[str, typer.Argument(metavar="NAME", help=words("release.name"), show_default=False)],
    no_sim: Annotated[bool, typer.Option("--no-sim", help=words("build.no-sim"))] = False,
    force: Annotated[bool, typer.Option("--force", help=words("release.force"))] = False,
    theme: Theme = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.cli.views.outcome import show_reading
    from kitgen.files.output import replace_files
    from kitgen.pipeline.builder import run
    from kitgen.pipeline.print_job import Options
    from kitgen.pipeline.releases import as_sent
    from kitgen.playtest.releases.release import dumped
    from kitgen.playtest.releases.shelf import path_of, twin_of

    source = source_named(game, allow_code, theme)
    path = path_of(source, name)
    if path.exists() and not force:
        raise UsageError(Message.of("release.exists", name=path.stem, file=shown(path)))
    with console.Progress(words("build.working")) as progress:
        (result,) = run([source], Options(), play=not no_sim, paint=False, progress=progress)
    show_reading(result)
    if result.project is None or has_errors(result.findings):
        console.note(words("release.stopped", game=source.id))
        raise typer.Exit(1)
    release = as_sent(result.project)
    replace_files(path.parent, {path.name: dumped(release)})
    loaded = result.project.game
    title = " ".join(filter(None, (loaded.title.get(console.language()), loaded.version)))
    cards = sum(card.copies for card in release.cards if not release.decks[card.deck].optional)
    console.result(words("release.done", title=title, name=path.stem, cards=cards, file=shown(path)))
    console.result(words("release.next", game=as_argument(game), name=as_argument(path.stem)))
    if other := twin_of(source, path, release.version):
        console.note(words("release.same-version", other=other))
