"""Work that is kept between runs. A key is a digest of all that the work depends on, so no entry is ever stale.

The folder is the user's own, outside any workspace, where a stranger's game could bring entries with it.
"""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_SEAL = 64  # letters


def key_of(facts: object, code: Iterable[Path] = ()) -> str:
    """`code` names the folders whose Python does the work."""
    digest = hashlib.sha256(repr(facts).encode())
    for folder in code:
        for path in sorted(folder.rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()


class Cache:
    """A folder that is full, locked or switched off only costs time."""

    def __init__(self, kind: str, most_bytes: int) -> None:
        self.kind, self.most_bytes, self.folder = kind, most_bytes, _folder()

    def get(self, key: str) -> bytes | None:
        if self.folder:
            with suppress(OSError):
                path = self.folder / f"{self.kind}-{key}"
                kept = path.read_bytes()
                if kept[:_SEAL] == _seal(key, content := kept[_SEAL:]):
                    with suppress(OSError):
                        os.utime(path)
                    return content
        return None

    def put(self, key: str, content: bytes) -> None:
        if self.folder:
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                (self.folder / f"{self.kind}-{key}").write_bytes(_seal(key, content) + content)

    def trim(self) -> None:
        """Keeps what was used last. The folder may be any of the user's, so only names of this form are touched."""
        entries = []
        with suppress(OSError):
            for path in self.folder.glob(f"{self.kind}-{'[0-9a-f]' * _SEAL}*") if self.folder else ():
                with suppress(OSError):
                    status = path.stat()
                    entries.append((status.st_mtime_ns, status.st_size, path))
        room = self.most_bytes
        for _, size, path in sorted(entries, reverse=True):
            room -= size
            if room < 0:
                with suppress(OSError):
                    path.unlink()


def _seal(key: str, content: bytes) -> bytes:
    """A file that is damaged, half written or renamed is never believed."""
    return hashlib.sha256(key.encode() + content).hexdigest().encode()


def _folder() -> Path | None:
    if chosen := os.environ.get("KITGEN_CACHE"):
        return None if chosen == "off" else Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("kitgen", appauthor=False)
