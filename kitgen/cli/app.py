"""The `kitgen` command: finds the subcommand, and turns every failure into a message and an exit status."""

import atexit
import gc
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from kitgen import __version__
from kitgen.cli import INTERRUPTED, console
from kitgen.cli.console import words
from kitgen.cli.parsing import WRONG_USAGE, Command, Commands, expanded
from kitgen.model import GameError, UsageError


def command_names() -> list[str]:
    return sorted(path.stem for path in (Path(__file__).parent / "commands").glob("[a-z]*.py"))


def make_app(wanted: str = "") -> typer.Typer:
    """Only the `wanted` command is imported, where that names one."""
    app = typer.Typer(
        help=words("cli.kitgen"),
        cls=Commands,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    def show_version(asked: bool) -> None:
        if asked:
            console.result(f"kitgen {__version__}")
            raise typer.Exit

    @app.callback()
    def root(
        version: Annotated[
            bool, typer.Option("--version", callback=show_version, is_eager=True, help=words("cli.version"))
        ] = False,
    ) -> None: ...

    names = [] if wanted == "--version" else command_names()
    for name in [wanted] if wanted in names else names:
        module = import_module(f"kitgen.cli.commands.{name}")
        app.command(name, cls=Command, help=module.HELP, short_help=module.HELP.split("\n")[0])(module.command)
    return app


def run() -> None:
    os.environ["PYTHONSAFEPATH"] = "1"  # or a spawned worker would import from the current folder, a stranger's maybe
    gc.set_threshold(100_000)  # faces are many small values that stay; sweeping them often costs a fifth of a build
    atexit.register(gc.freeze)  # and so would a last sweep
    console.prepare_streams()
    try:
        make_app(sys.argv[1] if len(sys.argv) > 1 else "")(list(expanded(sys.argv[1:])), prog_name="kitgen")
    except UsageError as fault:
        console.note(fault.message)
        sys.exit(WRONG_USAGE)
    except GameError as fault:
        console.show_findings(fault.findings)
        sys.exit(1)
    except (KeyboardInterrupt, SystemExit) as end:
        if isinstance(end, SystemExit) and end.code != INTERRUPTED:
            raise
        console.note(words("cli.interrupted"))
        sys.exit(INTERRUPTED)
    except Exception as fault:
        if not console.gave_up_output(fault):
            console.show_crash(fault)
        sys.exit(1)
