"""kitgen preview"""

import gc
from contextlib import closing
from functools import partial
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, Encoding, GameNames, Theme, sources_named
from kitgen.cli.console import words
from kitgen.cli.serving import NoBrowser, Port, note_port, open_browser

HELP = words("preview.help")
_OBJECTS_BETWEEN_COLLECTIONS = 500_000  # a collection amid a save would delay its picture


def command(
    games: GameNames = None,
    port: Port = 8765,
    no_browser: NoBrowser = False,
    no_sim: Annotated[bool, typer.Option("--no-sim", help=words("build.no-sim"))] = False,
    theme: Theme = None,
    encoding: Encoding = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.cli.views.outcome import play_summary
    from kitgen.web.preview.preview import Preview
    from kitgen.web.preview.routes import routes_of
    from kitgen.web.server import Server

    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 1, 1)
    preview = Preview(
        partial(sources_named, games, allow_code, theme, encoding), console.language(), play_summary, play=not no_sim
    )
    with Server(routes_of(preview), port) as server, closing(preview):
        note_port(port, server.port)
        console.result(words("preview.serving", url=server.url))
        console.note(words("preview.how"))
        if not no_browser:
            open_browser(server.url)
        server.wait()
