"""File names that every system takes, and how to type one in a command."""

import re
import unicodedata
import zlib

WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]|conin\$|conout\$)(?= *(\.|$))", re.IGNORECASE)
_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|[. ]$|^ ')
_LONGEST_NAME = 60  # letters: it stands twice in a path, which Windows ends at 260, and Linux counts a name's bytes


def composed(name: str) -> str:
    """macOS hands over Hangul file names as separate jamo."""
    return unicodedata.normalize("NFC", name)


def safe_name(name: str) -> str:
    """A name that every system takes for one file or folder. An ordinary name stays as it is."""
    safe = WINDOWS_DEVICE.sub(r"\1_", _UNSAFE.sub("_", composed(name))) or "_"
    if len(safe) > _LONGEST_NAME or len(safe.encode()) > 3 * _LONGEST_NAME:
        return f"{safe[:40]}-{zlib.crc32(safe.encode()):08x}"
    return safe


def as_argument(typed: str) -> str:
    """For a command that the designer may copy."""
    return typed if re.fullmatch(r"[\w./\\+-]+", typed) else f'"{typed}"'
