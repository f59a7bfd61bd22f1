"""Record a game as it is sent, and load it again."""

from kitgen.build.project import Project, open_project
from kitgen.load.workspace import Source
from kitgen.playtest.shelf import read_release


def released_project(source: Source, name: str) -> Project:
    """The released data under today's engine and templates. Raises `UsageError` for an unknown name."""
    return open_project(source, read_release(source, name).typed())
