"""kitgen check"""

from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, AsJson, Encoding, GameNames, Theme, sources_named
from kitgen.cli.console import words
from kitgen.model import has_errors

HELP = words("check.help")


def command(
    games: GameNames = None,
    as_json: AsJson = False,
    strict: Annotated[bool, typer.Option("--strict", help=words("check.strict"))] = False,
    no_sim: Annotated[bool, typer.Option("--no-sim", help=words("build.no-sim"))] = False,
    theme: Theme = None,
    encoding: Encoding = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.cli.views.outcome import play_summary, show_reading
    from kitgen.pipeline.builder import run
    from kitgen.pipeline.print_job import Options

    options = Options(meter=console.picture_meter)
    with console.Progress(words("check.working")) as progress:
        results = run(
            sources_named(games, allow_code, theme, encoding=encoding),
            options,
            play=not no_sim,
            paint=False,
            progress=progress,
        )
    findings = [found for result in results for found in result.findings]
    if as_json:
        console.result_json({"findings": [console.finding_json(found) for found in findings]})
    else:
        for result in results:
            show_reading(result)
            errors = sum(found.level == "error" for found in result.findings)
            counts = {"errors": errors, "warnings": len(result.findings) - errors}
            key = "check.found" if result.findings else "check.clean"
            console.result(words(key, game=result.source.id, played=play_summary(result), **counts))
    if has_errors(findings) or (strict and findings):
        raise typer.Exit(1)
