"""kitgen build"""

import gc
import re
from itertools import compress
from pathlib import Path
from typing import Annotated, Literal

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, Encoding, GameNames, Lang, Out, Theme, listed, output_folder, sources_named
from kitgen.cli.console import words
from kitgen.files.workspace import Source
from kitgen.model import Message, UsageError

HELP = words("build.help")
_MOST_BLEED, _MOST_OFFSET = 6, 6


def command(
    games: GameNames = None,
    out: Out = None,
    lang: Lang = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False, help=words("build.paper"))] = "a4",
    sides: Annotated[
        Literal["fronts", "duplex", "duplex-short", "fold", "split"], typer.Option(help=words("build.sides"))
    ] = "fronts",
    style: Annotated[Literal["ink", "color"], typer.Option(help=words("build.style"))] = "ink",
    bleed: Annotated[float, typer.Option(min=0, max=_MOST_BLEED, metavar="MM", help=words("build.bleed"))] = 0,
    gap: Annotated[float, typer.Option(min=0, max=30, metavar="MM", help=words("build.gap"))] = 0,
    back_offset: Annotated[str | None, typer.Option(metavar="X,Y", help=words("build.back-offset"))] = None,
    only: Annotated[str | None, typer.Option(metavar="ID,...", help=words("build.only"))] = None,
    extras: Annotated[str | None, typer.Option("--with", metavar="DECK,...", help=words("build.with"))] = None,
    since: Annotated[str | None, typer.Option(metavar="NAME", help=words("build.since"))] = None,
    box: Annotated[bool, typer.Option("--box", help=words("build.box"))] = False,
    kit_mb: Annotated[int | None, typer.Option(min=1, metavar="MB", help=words("pictures.kit-mb"))] = None,
    watch: Annotated[bool, typer.Option("--watch", help=words("build.watch"))] = False,
    show: Annotated[bool, typer.Option("--open", help=words("build.open"))] = False,
    no_sim: Annotated[bool, typer.Option("--no-sim", help=words("build.no-sim"))] = False,
    force: Annotated[bool, typer.Option("--force", help=words("build.force"))] = False,
    theme: Theme = None,
    encoding: Encoding = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.cli.views.outcome import deliver, open_sheets
    from kitgen.pipeline.builder import run
    from kitgen.pipeline.print_job import Options
    from kitgen.render.sheet.imposition import Printing

    printing = Printing(paper, sides, bleed, gap, _offset(back_offset))
    options = Options(printing, style, listed(only), listed(extras), box, since, kit_mb, console.picture_meter)
    sources = sources_named(games, allow_code, theme, encoding)
    if since is not None and not games:
        from kitgen.playtest.releases.shelf import path_of

        sources = [source for source in sources if path_of(source, since).is_file()] or sources

    def folder_of(source: Source) -> Path:
        if since is None:
            return output_folder(source, out)
        from kitgen.pipeline.patch_files import patch_folder

        return patch_folder(source, since, output_folder(source, out), asked_for=out is not None)

    unopened = set(sources if show else ())  # under --watch, each is opened once

    def rebuild() -> bool:
        with console.Progress(words("build.working")) as progress:
            results = run(sources, options, lang=lang, play=not no_sim, progress=progress)
        delivered = [deliver(result, folder_of(result.source), options, force=force) for result in results]
        for result in compress(results, delivered):
            if result.source in unopened:
                unopened.remove(result.source)
                open_sheets(result, folder_of(result.source))
        return all(delivered)

    if watch:
        from kitgen.cli import watch_loop

        watch_loop.watch(sources, rebuild)
        return
    gc.set_threshold(500_000)  # a single build leaves hardly any garbage
    if not rebuild():
        raise typer.Exit(1)


def _offset(typed: str | None) -> tuple[float, float]:
    number = r"\s*([+-]?\d{1,3}(?:\.\d+)?)\s*"
    match = re.fullmatch(f"{number},{number}", (typed or "0,0").replace("−", "-"))
    if not match or max(abs(float(part)) for part in match.groups()) > _MOST_OFFSET:
        raise UsageError(Message.of("usage.bad-offset", typed=typed, most=_MOST_OFFSET))
    return float(match[1]), float(match[2])
