"""What a target is given, and what it gives back."""

from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from kitgen.export.cards import CardFaces
from kitgen.model import Finding
from kitgen.render.edition import Edition


class Job(NamedTuple):
    edition: Edition
    cards: Sequence[CardFaces]
    dpi: int
    folder: Path  # where the files will lie
    base_url: str | None
    progress: Callable[[int, int], None]


class Export(NamedTuple):
    cards: Sequence[CardFaces]  # those that are in the files
    files: dict[str, bytes]
    main_file: str  # the one to open first
    findings: Sequence[Finding] = ()
    packed_pictures: int = 0  # those that lie inside a file


class Target(NamedTuple):
    export: Callable[[Job], Export]
    dpi: int  # by default
    fixed_dpi: bool = False
    hosted: bool = False  # its pictures are fetched by address, so it takes --base-url


def target_named(name: str) -> Target:
    target: Target = import_module(f"kitgen.export.targets.{name}").TARGET
    return target
