"""A game's layouts, documents, icons, pictures and fonts. The nearest folder that has a name wins."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from kitgen.files.workspace import BUNDLED, Source, is_file, shown
from kitgen.load.files import read_text
from kitgen.load.yaml.nodes import read_yaml
from kitgen.model import Finding, Node, Place

PICTURE_SUFFIXES = (
    *(".svg", ".png", ".gif", ".bmp", ".tif", ".tiff"),
    *(".jpg", ".jpeg", ".jfif", ".webp", ".heic", ".heif", ".avif"),
)
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


class Templates:
    def __init__(self, source: Source, engine: str) -> None:
        self.source, self.folders = source, source.template_folders(engine)
        self.findings: list[Finding] = []
        self._layouts: dict[str, list[Node]] = {}

    @cached_property
    def icons(self) -> dict[str, Path]:
        folders = (folder / "icons" for folder in (self.source.folder, *self.folders))
        return _first_of_each(self._files(folders, PICTURE_SUFFIXES))

    @cached_property
    def fonts(self) -> dict[str, Path]:
        return _first_of_each(self._files(self.source.font_folders(), FONT_SUFFIXES))

    @cached_property
    def _layout_files(self) -> list[tuple[str, Path]]:
        return list(self._files((folder / "layouts" for folder in self.folders), (".yaml", ".yml")))

    @cached_property
    def layout_names(self) -> list[str]:
        return list(_first_of_each(self._layout_files))

    def layouts(self, name: str) -> list[Node]:
        if name not in self._layouts:
            self._layouts[name] = [read_yaml(path, self.findings) for stem, path in self._layout_files if stem == name]
        return self._layouts[name]

    def layout_count(self, name: str) -> int:
        return sum(stem == name for stem, _ in self._layout_files)

    def is_bundled(self, place: Place) -> bool:
        return Path(place.file).absolute().is_relative_to(BUNDLED / "templates")

    def document(self, name: str) -> tuple[str, Place] | None:
        path = next((folder / name for folder in self.folders if (folder / name).is_file()), None)
        return None if path is None else (read_text(self.source.inside(path, self.place_of(path))), self.place_of(path))

    def picture(self, name: str, place: Place) -> Path | None:
        relative = name.replace("\\", "/")
        for folder in (self.source.folder, *self.folders):
            for spelling in (relative, unicodedata.normalize("NFD", relative)):
                if is_file(path := self.source.inside(folder / spelling, place, name)):
                    return path
        return None

    def place_of(self, path: Path) -> Place:
        return Place(shown(path))

    def _files(self, folders: Iterable[Path], suffixes: tuple[str, ...]) -> Iterator[tuple[str, Path]]:
        for folder in filter(Path.is_dir, folders):
            for path in sorted(self.source.inside(folder, self.place_of(folder)).iterdir()):
                if path.suffix.lower() in suffixes and not path.name.startswith(".") and path.is_file():
                    if path.is_symlink():
                        self.source.inside(path, self.place_of(path))
                    yield unicodedata.normalize("NFC", path.stem), path


def _first_of_each(files: Iterable[tuple[str, Path]]) -> dict[str, Path]:
    first: dict[str, Path] = {}
    for name, path in files:
        first.setdefault(name, path)
    return first
