"""kitgen calibrate"""

from pathlib import Path
from typing import Annotated, Literal

import typer

from kitgen.cli import console
from kitgen.cli.console import words
from kitgen.files.workspace import shown

HELP = words("calibrate.help")


def command(
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help=words("build.paper"))] = "a4",
    lang: Annotated[Literal["ko", "en"] | None, typer.Option(help=words("calibrate.lang"))] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help=words("calibrate.out"))] = Path("output"),
) -> None:
    from kitgen.files.output import replace_files
    from kitgen.pipeline.calibration import calibration_pdf

    name = f"calibrate-{paper}.pdf"
    replace_files(out.absolute(), {name: calibration_pdf(Path.cwd(), paper, lang or console.language())})
    console.result(words("calibrate.done", file=shown(out.absolute() / name)))
