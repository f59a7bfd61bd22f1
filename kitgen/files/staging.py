"""The folder in which files wait until all of them are written."""

import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

_PREFIX, _LOCK = ".kitgen-staging-", "in-use"
_STAGED = re.compile(rf"\d+\.(?:new|old)|{_LOCK}")
_SECONDS_TO_LOCK = 60


@contextmanager
def staging_in(folder: Path) -> Iterator[Path]:
    """Also clears what a killed run left behind, but not what a run beside this one is using."""
    for left in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            ours = not left.is_symlink() and all(_STAGED.fullmatch(path.name) for path in left.iterdir())
            if ours and _is_abandoned(left):
                _remove(left)
    # Not mkdtemp: on Windows it tries for ever where writing is denied, and its files are their owner's alone.
    staging = folder / f"{_PREFIX}{os.urandom(4).hex()}"
    staging.mkdir()
    try:
        _hide(staging)
        with (staging / _LOCK).open("wb") as lock:
            with suppress(OSError):  # some network drives have no locks
                _hold(lock)
            yield staging
    finally:
        _remove(staging)


def _hide(folder: Path) -> None:
    """A leading dot hides nothing on Windows."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetFileAttributesW(str(folder), stat.FILE_ATTRIBUTE_HIDDEN)


def _remove(staging: Path) -> None:
    if sys.platform == "win32":  # which deletes no read-only file, and the copy of one is read-only too
        for copy in staging.glob("*.old"):
            with suppress(OSError):
                copy.chmod(stat.S_IWRITE)
    shutil.rmtree(staging, ignore_errors=True)


def _is_abandoned(staging: Path) -> bool:
    """Raises `OSError` while its owner lives."""
    lock = staging / _LOCK
    if not lock.exists():
        return time.time() - staging.stat().st_mtime > _SECONDS_TO_LOCK
    with lock.open("r+b") as file:
        _hold(file)
    lock.unlink()
    return True


def _hold(file: IO[bytes]) -> None:
    """On Windows an open file can't be deleted, which is lock enough."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
