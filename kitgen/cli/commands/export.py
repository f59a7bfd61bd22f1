"""kitgen export"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, GameName, Lang, Out, Theme, listed, output_folder, source_named
from kitgen.cli.console import words
from kitgen.export import targets
from kitgen.files.workspace import shown
from kitgen.model import Message, UsageError, has_errors

if TYPE_CHECKING:
    from kitgen.export.target import Export, Target

HELP = words("export.help")
_TO = ", ".join(f"{name}: {words(f'export.to-{name}')}" for name in targets.NAMES)
_MOST_NAMED = 5


def command(
    game: GameName,
    to: Annotated[Literal[targets.NAMES], typer.Option(case_sensitive=False, help=_TO)],  # type: ignore[valid-type]
    out: Out = None,
    lang: Lang = None,
    style: Annotated[Literal["ink", "color"], typer.Option(help=words("build.style"))] = "ink",
    only: Annotated[str | None, typer.Option(metavar="ID,...", help=words("export.only"))] = None,
    extras: Annotated[str | None, typer.Option("--with", metavar="DECK,...", help=words("export.with"))] = None,
    dpi: Annotated[int | None, typer.Option(min=30, max=1200, metavar="N", help=words("export.dpi"))] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help=words("export.base-url"))] = None,
    theme: Theme = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.export.target import target_named
    from kitgen.pipeline.builder import run
    from kitgen.pipeline.exports import Order, make_export
    from kitgen.pipeline.print_job import Options

    target = target_named(to)
    _check_options(target, dpi, base_url)
    source = source_named(game, allow_code, theme)
    order = Order(
        target,
        Options(style=style, only=listed(only), extras=listed(extras), meter=console.picture_meter),
        dpi,
        base_url,
    )
    (result,) = run([source], order.options, lang=lang, play=False, paint=False)
    console.show_findings(result.findings)
    if result.project is None or has_errors(result.findings, force=True):
        console.note(words("export.stopped", game=source.id))
        raise typer.Exit(1)
    for guess in (*result.project.notes, *result.project.theme_notes):
        console.note(guess)
    exports = {}
    for printed in result.printed:
        folder = output_folder(source, out) / re.sub(r"\W", "-", f"{to}-{printed.lang}")
        with console.Progress(words("export.working")) as progress:
            exports[folder] = make_export(result.project, printed.lang, order, folder, progress)
    console.show_findings(next(iter(exports.values())).findings)  # they are about sizes, so alike in each language
    for folder, export in exports.items():
        _deliver(export, folder)
    others = [path for path in sorted(output_folder(source, out).glob(f"{to}-*")) if path not in exports]
    if others:
        console.result(words("export.older-folders", folders=list(map(shown, others))))
    console.result(words(f"export.next-{to}"))
    if target.hosted:
        console.result(words("export.upload", url=base_url) if base_url else words("export.local"))


def _check_options(target: "Target", dpi: int | None, base_url: str | None) -> None:
    if dpi not in (None, target.dpi) and target.fixed_dpi:
        raise UsageError(Message.of("export.dpi-fixed"))
    if base_url is not None and not target.hosted:
        raise UsageError(Message.of("export.base-url-unused"))
    if base_url is not None and not re.fullmatch(r"(?i)https?://[^\s/?#][^\s?#]*", base_url):
        raise UsageError(Message.of("export.bad-base-url", typed=base_url))


def _deliver(export: "Export", folder: Path) -> None:
    from kitgen.pipeline.exports import write_export

    tidied = write_export(export, folder)
    cards = sum(piece.copies for piece in export.cards)
    pictures = export.packed_pictures + sum(name.endswith(".png") for name in export.files)
    console.result(words("export.wrote", folder=shown(folder), cards=cards, pictures=pictures, file=export.main_file))
    for key, names in (("removed", tidied.removed), ("strays", tidied.strays)):
        if names:
            files = names[:_MOST_NAMED] + ["..."] * (len(names) > _MOST_NAMED)
            console.result("  " + words(f"export.{key}", count=len(names), files=files))
