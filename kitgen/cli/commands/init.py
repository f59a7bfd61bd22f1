"""kitgen init"""

from pathlib import Path
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.console import words

HELP = words("init.help")


def command(folder: Annotated[Path, typer.Argument(metavar="[DIR]", help=words("init.folder"))] = Path()) -> None:
    from kitgen.project.starter import copy_bundled

    copied, kept = copy_bundled(folder.absolute())
    console.result(words("init.done", copied=copied, kept=kept, data=(folder / "data").as_posix()))
