"""kitgen new"""

from pathlib import Path
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.console import words
from kitgen.files.names import as_argument
from kitgen.files.workspace import GAME_FILE, find_source, shown

HELP = words("new.help")


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help=words("new.name"), show_default=False)],
    original: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help=words("new.from"), show_default=False)
    ] = None,
    lang: Annotated[
        str | None, typer.Option("--lang", metavar="ko|en", help=words("new.lang"), show_default=False)
    ] = None,
) -> None:
    from kitgen.project.starter import start_game

    here = Path.cwd()
    if here.parent.name == "data" and (here / GAME_FILE).is_file():  # inside one game, the next belongs beside it
        here = here.parent.parent
    name, files = start_game(here, name, lang, None if original is None else find_source(original, here))
    console.result(words("new.made", name=name))
    if original is None:
        console.table([(shown(path), _role(path)) for path in files])
    else:
        folders = dict.fromkeys(path.relative_to(here).parts[0] for path in files)
        console.table([(shown(here / part / name) + "/", words(f"new.{part}-folder")) for part in folders])
    console.result(words("new.next", name=as_argument(name if here == Path.cwd() else shown(here / "data" / name))))


def _role(path: Path) -> str:
    if path.suffix in (".md", ".svg", ".py"):
        return words(f"new.{path.suffix[1:]}-file")
    return words("new.layout-file" if path.parent.name == "layouts" else f"new.{path.stem}-file")
