"""What drawing needs from the templates, without knowing where they lie."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from kitgen.model import Node, Place


class Library(Protocol):
    @property
    def icons(self) -> Mapping[str, Path]: ...

    @property
    def fonts(self) -> Mapping[str, Path]: ...

    @property
    def layout_names(self) -> Sequence[str]: ...

    def layouts(self, name: str) -> Sequence[Node]:
        """Every layout of that name, the one in force first, then those that it hides."""

    def layout_count(self, name: str) -> int:
        """How many `layouts` would give, without reading them."""

    def is_bundled(self, place: Place) -> bool:
        """Whether it lies in the installed package, where a designer edits nothing."""

    def document(self, name: str) -> tuple[str, Place] | None:
        """A Markdown template's text and its first line."""

    def picture(self, name: str, place: Place) -> Path | None:
        """Raises `GameError` for a name that leads out of the game's folders."""

    def has_picture(self, name: str) -> bool:
        """As a file or in a workbook."""

    def pasted(self, name: str, place: Place) -> bytes | None:
        """A picture that lies in a workbook, by the name that its card was given for it."""

    def place_of(self, path: Path) -> Place: ...
