"""The parts of an .xlsx or .ods file, streamed within the limits."""

import io
import posixpath
import struct
import zipfile
import zlib
from collections.abc import Callable, Mapping
from typing import IO, NamedTuple
from urllib.parse import unquote
from xml.parsers import expat

from kitgen.load import limits
from kitgen.load.limits import past_limit
from kitgen.model import Place

Attributes = Mapping[str, str]
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError, struct.error),
    *(LookupError, ValueError, ArithmeticError, EOFError, RuntimeError, OSError),
)


class Link(NamedTuple):
    kind: str
    part: str


def linked_id(attributes: Attributes, name: str = "id") -> str:
    return next((value for key, value in attributes.items() if key.endswith(f":{name}")), "")


def _is_picture(part: str) -> bool:
    return "/media/" in f"/{part}" or part.startswith("pictures/")


class Archive:
    def __init__(self, data: bytes, place: Place) -> None:
        self.zip, self.place = zipfile.ZipFile(io.BytesIO(data)), place
        self.parts = {part.filename.replace("\\", "/").lstrip("/").lower(): part for part in self.zip.infolist()}
        # zipfile unpacks no more of a part than its stated size.
        unzipped = sum(part.file_size for name, part in self.parts.items() if not _is_picture(name))
        if unzipped > limits.MOST_UNZIPPED_MEGABYTES << 20:
            raise past_limit("unzipped", limits.MOST_UNZIPPED_MEGABYTES, place)

    def picture_name(self, part: str) -> str:
        """Made of its content's checksum, since a spreadsheet numbers its pictures anew at each save."""
        info = self.parts.get(part.lower())
        return f"{info.CRC:08x}{posixpath.splitext(part)[1].lower()}" if info else ""

    def picture(self, name: str) -> bytes | None:
        pictures = {part: info for part, info in self.parts.items() if _is_picture(part)}
        if sum(info.file_size for info in pictures.values()) > limits.MOST_PASTED_MEGABYTES << 20:
            raise past_limit("unzipped", limits.MOST_PASTED_MEGABYTES, self.place)
        part = next((part for part in self.parts if self.picture_name(part) == name), None)
        if part is None:
            return None
        with self._opened(part) as stream:
            return stream.read(self.parts[part].file_size)

    def links(self, part: str) -> dict[str, Link]:
        """The parts that `part` refers to, by id."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels").lower()
        return {
            link["Id"]: Link(
                link["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, unquote(link["Target"]))).lstrip("/").lower(),
            )
            for _, link in (self.elements(listing, "Relationship") if listing in self.parts else ())
        }

    def _opened(self, name: str) -> IO[bytes]:
        if self.parts[name].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        return self.zip.open(self.parts[name])

    def walk(
        self,
        name: str,
        opened: Callable[[str, Attributes], None],
        closed: Callable[[str, str], None] | None = None,
        said: Callable[[str], None] | None = None,
    ) -> None:
        """Calls `opened` with each tag and its attributes, and `closed` with each tag and its text.

        Where text and tags are mixed, `said` takes the text. Of two ways to say one thing, only the first is read.
        """
        if _is_picture(name.lower()):
            raise zipfile.BadZipFile
        text: list[str] = []
        depth = passed_from = chosen_at = 0

        def start(prefixed: str, attributes: Attributes) -> None:
            nonlocal depth, passed_from, chosen_at
            depth, tag = depth + 1, prefixed.rpartition(":")[2]
            if depth > limits.MOST_DEPTH:
                raise past_limit("depth", limits.MOST_DEPTH, self.place)
            text.clear()
            if passed_from:
                return
            if tag == "AlternateContent":
                chosen_at = 0
            elif tag in ("Choice", "Fallback") and chosen_at == depth:
                passed_from = depth
            else:
                opened(tag, attributes)

        def end(prefixed: str) -> None:
            nonlocal depth, passed_from, chosen_at
            if not passed_from:
                tag = prefixed.rpartition(":")[2]
                if tag == "Choice":
                    chosen_at = depth
                elif closed:
                    closed(tag, "".join(text))
            elif passed_from == depth:
                passed_from = 0
            depth -= 1
            text.clear()

        def refuse_entities(*_: object) -> None:
            raise zipfile.BadZipFile

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = said or text.append, refuse_entities
        with self._opened(name.lower()) as stream:
            while chunk := stream.read(1 << 20):
                parser.Parse(chunk, False)
        parser.Parse(b"", True)

    def elements(self, name: str, *tags: str) -> list[tuple[str, Attributes]]:
        found: list[tuple[str, Attributes]] = []

        def opened(tag: str, attributes: Attributes) -> None:
            if tag in tags:
                found.append((tag, attributes))
                if len(found) > limits.MOST_VALUES:
                    raise past_limit("values", limits.MOST_VALUES, self.place)

        self.walk(name, opened)
        return found
