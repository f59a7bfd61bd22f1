"""kitgen new"""

from pathlib import Path
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.console import words
from kitgen.files.names import as_argument
from kitgen.files.workspace import GAME_FILE, shown

HELP = words("new.help")
_ROLES = ("game", "rules", "words")


def command(
    name: Annotated[str, typer.Argument(metavar="NAME", help=words("new.name"), show_default=False)],
    original: Annotated[
        str | None, typer.Option("--from", metavar="STARTER|GAME", help=words("new.from"), show_default=False)
    ] = None,
    lang: Annotated[
        str | None, typer.Option("--lang", metavar="ko|en", help=words("new.lang"), show_default=False)
    ] = None,
) -> None:
    from kitgen.project.starter import origin, start_game

    here = Path.cwd()
    if here.parent.name == "data" and (here / GAME_FILE).is_file():  # inside one game, the next belongs beside it
        here = here.parent.parent
    start = origin(original, here)
    name, files = start_game(here, name, lang, start)
    console.result(words("new.made", name=name))
    if isinstance(start, str):
        console.table(list(dict.fromkeys(map(_row, files))))
    else:
        folders = dict.fromkeys(path.relative_to(here).parts[0] for path in files)
        console.table([(shown(here / part / name) + "/", words(f"new.{part}-folder")) for part in folders])
    console.result(words("new.next", name=as_argument(name if here == Path.cwd() else shown(here / "data" / name))))
    if original is None:
        console.result(words("new.others"))


def _row(path: Path) -> tuple[str, str]:
    if path.suffix == ".svg":
        return shown(path.parent) + "/", words("new.svg-file")
    if path.suffix in (".md", ".py"):
        return shown(path), words(f"new.{path.suffix[1:]}-file")
    role = "layout" if path.parent.name == "layouts" else path.stem if path.stem in _ROLES else "cards"
    return shown(path), words(f"new.{role}-file")
