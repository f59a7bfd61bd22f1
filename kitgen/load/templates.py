"""A game's layouts, documents, icons, pictures and fonts. The nearest folder that has a name wins."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path

from kitgen.files.workspace import BUNDLED, SHARED, Source, is_file, shown
from kitgen.load.files import read_bytes, read_text
from kitgen.load.picture_files import PictureFiles
from kitgen.load.yaml.nodes import read_yaml
from kitgen.model import Finding, GameError, Node, Place

PICTURE_SUFFIXES = (
    *(".svg", ".png", ".gif", ".bmp", ".tif", ".tiff"),
    *(".jpg", ".jpeg", ".jfif", ".webp", ".heic", ".heif", ".avif"),
)
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_PASTED = re.compile(r"[0-9a-f]{8}\.\w+")


class Templates:
    def __init__(self, source: Source, engine: str) -> None:
        self.source, self.folders = source, source.template_folders(engine)
        self.findings: list[Finding] = []
        self._layouts: dict[str, list[Node]] = {}
        self._workbooks: dict[str, Callable[[str], bytes | None]] = {}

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

    def mention(self, field: str) -> bool:
        """Whether a layout that is not kitgen's own names the field."""
        named = re.compile(rf"\{{{re.escape(field)}[}}.|]")
        return any(named.search(read_text(path)) for _, path in self._layout_files if not _is_shared(path))

    @cached_property
    def shared_layout_names(self) -> list[str]:
        return [name for name, path in self._layout_files if _is_shared(path)]

    def picture(self, name: str, place: Place) -> Path | None:
        relative, outside = name.replace("\\", "/"), None
        try:
            for folder in (self.source.folder, *self.folders):
                for spelling in (relative, unicodedata.normalize("NFD", relative)):
                    if is_file(path := self.source.inside(folder / spelling, place, name)):
                        return path
        except GameError as fault:
            outside = fault  # unless it is a path of another computer's, whose file has come along
        if "://" not in name and (found := self._picture_files.find(name)):
            return self.source.inside(found, place, name)
        if outside:
            raise outside
        return None

    def has_picture(self, name: str) -> bool:
        if _PASTED.fullmatch(name.rpartition("#")[2]) and "#" in name:
            return True
        try:
            return len(name) < 260 and "\n" not in name and self.picture(name, Place("")) is not None
        except GameError:
            return False

    def pasted(self, name: str, place: Place) -> bytes | None:
        file, _, picture = name.replace("\\", "/").rpartition("#")
        if not file or not _PASTED.fullmatch(picture):
            return None
        from kitgen.load.spreadsheet.archive import DAMAGE, Archive

        try:
            if file not in self._workbooks:
                path = self.source.inside(self.source.folder / file, place, file)
                if not is_file(path):
                    return None
                self._workbooks[file] = Archive(read_bytes(path), place).picture
            return self._workbooks[file](picture)
        except DAMAGE:
            return None

    @cached_property
    def _picture_files(self) -> PictureFiles:
        own = (folder for folder in self.folders if not folder.is_relative_to(BUNDLED / "templates"))
        return PictureFiles(list(dict.fromkeys((self.source.folder, *own, self.source.workspace))), PICTURE_SUFFIXES)

    def place_of(self, path: Path) -> Place:
        return Place(shown(path))

    def _files(self, folders: Iterable[Path], suffixes: tuple[str, ...]) -> Iterator[tuple[str, Path]]:
        for folder in filter(Path.is_dir, folders):
            for path in sorted(self.source.inside(folder, self.place_of(folder)).iterdir()):
                if path.suffix.lower() in suffixes and not path.name.startswith(".") and path.is_file():
                    if path.is_symlink():
                        self.source.inside(path, self.place_of(path))
                    yield unicodedata.normalize("NFC", path.stem), path


def _is_shared(layout: Path) -> bool:
    return layout.is_relative_to(BUNDLED / "templates" / SHARED)


def _first_of_each(files: Iterable[tuple[str, Path]]) -> dict[str, Path]:
    first: dict[str, Path] = {}
    for name, path in files:
        first.setdefault(name, path)
    return first
