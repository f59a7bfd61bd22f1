"""What `preview` and `table` share: their options, and opening the browser."""

import threading
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.console import words

Port = Annotated[int, typer.Option(min=0, max=65535, metavar="N", help=words("preview.port"))]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=words("preview.no-browser"))]


def note_port(asked: int, taken: int) -> None:
    if asked not in (0, taken):
        console.note(words("preview.port-busy", port=asked, taken=taken))


def open_browser(url: str) -> None:
    import webbrowser

    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()  # it may not return until that is closed
