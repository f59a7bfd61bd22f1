"""Arguments in, messages out."""

from kitgen.cli.app import main

__all__ = ["main"]
