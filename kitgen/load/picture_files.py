"""A picture's file, however its name was typed: with either slash, in any case, without its ending or its folder."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

_USUAL_FOLDER = re.compile(
    r"(?:card[ _-]?)?(?:images?|imgs?|pictures?|pics?|photos?|art|artworks?|illustrations?)|assets|icons|gfx|graphics"
    r"|resources|media|public|static|(?:카드 ?)?(?:그림|이미지|사진|삽화|일러스트|아이콘)"
)
_MOST_DEPTH, _MOST_FILES = 3, 20_000


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().strip()


class PictureFiles:
    """It only finds files. Whether one may be shown is for the caller to decide."""

    def __init__(self, folders: Sequence[Path], suffixes: Sequence[str]) -> None:
        self.folders, self.suffixes = folders, suffixes
        self._listed: dict[Path, dict[str, Path]] = {}

    def find(self, name: str) -> Path | None:
        *steps, last = (_key(step) for step in name.replace("\\", "/").split("/"))
        steps = [step for step in steps if step not in ("", ".", "..")]
        stem, suffix = os.path.splitext(last)  # noqa: PTH122 - any typed name must pass
        # Windows hides endings, so a file is easily named with two, or saved with another than the one typed.
        names = [last, *(last + ending for ending in self.suffixes)]
        names += [stem + ending for ending in self.suffixes] if suffix in self.suffixes else []
        names = [name for name in names if name.endswith(tuple(self.suffixes))]
        for start in range(len(steps) + 1):  # the front of a path may be that of another computer
            for folder in self.folders:
                listed = self._within(folder, steps[start:])
                if path := next((listed[name] for name in names if name in listed and listed[name].is_file()), None):
                    return path
        found = next((self._in_usual_folders[name] for name in names if name in self._in_usual_folders), [])
        nearest = [path for path in found if steps and _key(path.parent.name) == steps[-1]] or found
        return nearest[0] if len(nearest) == 1 else None

    def _within(self, folder: Path, steps: Sequence[str]) -> dict[str, Path]:
        for step in steps:
            if (inner := self._listing(folder).get(step)) is None:
                return {}
            folder = inner
        return self._listing(folder)

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listed:
            self._listed[folder] = {}
            with suppress(OSError, ValueError):
                self._listed[folder] = {_key(path.name): path for path in sorted(folder.iterdir(), reverse=True)}
        return self._listed[folder]

    @cached_property
    def _in_usual_folders(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        tops = (
            path for top in self.folders for name, path in self._listing(top).items() if _USUAL_FOLDER.fullmatch(name)
        )
        for top in dict.fromkeys(tops):
            for name, path in self._under(top, _MOST_DEPTH):
                files.setdefault(name, []).append(path)
                if len(files) > _MOST_FILES:
                    return files
        return files

    def _under(self, folder: Path, depth: int) -> Iterator[tuple[str, Path]]:
        for name, path in self._listing(folder).items() if depth and not folder.is_symlink() else ():
            if name.endswith(tuple(self.suffixes)):
                yield name, path
            elif path.is_dir():
                yield from self._under(path, depth - 1)
