"""kitgen preview"""

import gc
import threading
from contextlib import closing
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, GameNames, sources_named
from kitgen.cli.console import words

HELP = words("preview.help")
_OBJECTS_BETWEEN_COLLECTIONS = 500_000  # a collection amid a save would delay its picture


def command(
    games: GameNames = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help=words("preview.port"))] = 8765,
    no_browser: Annotated[bool, typer.Option("--no-browser", help=words("preview.no-browser"))] = False,
    no_sim: Annotated[bool, typer.Option("--no-sim", help=words("build.no-sim"))] = False,
    allow_code: AllowCode = False,
) -> None:
    import webbrowser

    from kitgen.cli.views.outcome import play_summary
    from kitgen.web.preview.server import Server
    from kitgen.web.preview.session import Preview

    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 1, 1)
    session = Preview(sources_named(games, allow_code), console.language(), play_summary, play=not no_sim)
    with closing(session), Server.near(session, port) as server:
        if port not in (0, server.port):
            console.note(words("preview.port-busy", port=port, taken=server.port))
        console.result(words("preview.serving", url=server.url))
        console.note(words("preview.how"))
        if not no_browser:  # opening may not return until the browser is closed
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()
