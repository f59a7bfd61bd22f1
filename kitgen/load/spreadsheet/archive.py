"""The XML parts of an .xlsx file, streamed within the limits."""

import io
import zipfile
from collections.abc import Callable, Mapping
from xml.parsers import expat

from kitgen.load import limits
from kitgen.load.limits import past_limit
from kitgen.model import Place

Attributes = Mapping[str, str]


class Archive:
    def __init__(self, data: bytes, place: Place) -> None:
        self.zip, self.place = zipfile.ZipFile(io.BytesIO(data)), place
        self.parts = {part.filename.replace("\\", "/").lower(): part for part in self.zip.infolist()}
        # zipfile unpacks no more of a part than its stated size.
        unzipped = sum(part.file_size for name, part in self.parts.items() if "/media/" not in name)
        if unzipped > limits.MOST_UNZIPPED_MEGABYTES << 20:
            raise past_limit("unzipped", limits.MOST_UNZIPPED_MEGABYTES, place)

    def walk(
        self, name: str, opened: Callable[[str, Attributes], None], closed: Callable[[str, str], None] | None = None
    ) -> None:
        """Calls `opened` with each tag and its attributes, and `closed` with each tag and its text."""
        part = self.parts[name.lower()]
        if "/media/" in name.lower() or part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        text: list[str] = []
        depth = 0

        def start(tag: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            if depth > limits.MOST_DEPTH:
                raise past_limit("depth", limits.MOST_DEPTH, self.place)
            text.clear()
            opened(tag.rpartition(":")[2], attributes)

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            if closed:
                closed(tag.rpartition(":")[2], "".join(text))
            text.clear()

        def refuse_entities(*_: object) -> None:
            raise zipfile.BadZipFile

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text.append
        parser.StartDoctypeDeclHandler = refuse_entities
        with self.zip.open(part) as stream:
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
