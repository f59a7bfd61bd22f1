"""A designer's file as bytes or text."""

from pathlib import Path

from kitgen.files.workspace import shown
from kitgen.load.encodings import decode
from kitgen.load.limits import MOST_TEXT_MEGABYTES, MOST_WORKBOOK_MEGABYTES, past_limit
from kitgen.model import GameError, Message, Place, error
from kitgen.schema.kinds import Reading

ZIP = b"PK\x03\x04"
WORKBOOKS = (ZIP, b"\xd0\xcf\x11\xe0")
_OTHER_PROGRAMS = (*WORKBOOKS, b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")


def read_bytes(path: Path) -> bytes:
    place = Place(shown(path))
    try:
        if not path.is_file():  # opening a pipe would wait for ever
            raise FileNotFoundError
        with path.open("rb") as file:
            most = MOST_WORKBOOK_MEGABYTES if file.read(len(ZIP)) in WORKBOOKS else MOST_TEXT_MEGABYTES
            if path.stat().st_size > most << 20:
                raise past_limit("file", most, place)
            file.seek(0)
            return file.read()
    except (OSError, ValueError) as fault:
        why = "hint.file-held" if isinstance(fault, PermissionError) else "hint.file-absent"
        raise GameError(error("unreadable-file", place, reason=Message.of(why))) from None


def as_text(data: bytes, file: str, reading: Reading, encoding: str = "") -> str:
    if data.startswith(_OTHER_PROGRAMS):
        raise GameError(error("not-text", Place(file)))
    return decode(data, file, reading, encoding)


def read_text(path: Path) -> str:
    return as_text(read_bytes(path), shown(path), Reading())
