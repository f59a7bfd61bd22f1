"""A picture as a layout sees it, and what can be wrong with its file."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from kitgen.model import Finding, Message, Place

if TYPE_CHECKING:
    from kitgen.render.pictures.svg import Svg


class PictureError(Exception):
    """A finding that has yet to be put on the line of the card that shows the picture."""

    def __init__(self, code: str, line: int = 0, /, **values: object) -> None:
        super().__init__(code)
        self.code, self.line, self.values = code, line, values

    @classmethod
    def unreadable(cls, why: str = "not-a-picture", line: int = 0) -> PictureError:
        return cls("bad-picture", line, reason=Message.of(f"pictures.{why}"))

    @classmethod
    def too_large(cls, unit: Literal["megabytes", "megapixels"], count: int, line: int = 0) -> PictureError:
        return cls("picture-too-large", line, limit=Message.of(f"pictures.{unit}", count=count))

    def finding(self, name: str, place: Place, level: Literal["error", "warning"] = "error") -> Finding:
        return Finding(level, self.code, place, {**self.values, "file": f"{name}:{self.line}" if self.line else name})


@dataclass(frozen=True, slots=True)
class Picture:
    sha256: str
    width: float = field(compare=False)  # pixels, upright; an SVG's own units
    height: float = field(compare=False)
    source: Path | bytes | Svg = field(compare=False, repr=False)  # a photo stays on disk until it is developed
    name: str = field(compare=False, repr=False)
    place: Place = field(compare=False, repr=False)  # where it was asked for
    cut_out: bool = field(default=False, compare=False)  # it may be a figure with no ground, which a crop would maim

    @property
    def digest(self) -> str:
        """Faces' stamps are made of this, so it may never change."""
        return self.sha256[:16]

    @property
    def svg(self) -> Svg | None:
        return None if isinstance(self.source, Path | bytes) else self.source

    @property
    def as_paths(self) -> bool:
        return self.svg is not None and self.svg.as_paths
