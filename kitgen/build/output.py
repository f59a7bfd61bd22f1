"""Write a set of files all or not at all."""

import errno
import os
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from kitgen.load.workspace import shown
from kitgen.model import GameError, Place, error

_STAGING = ".kitgen-"


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Nothing is replaced until all is on disk, and what was replaced is put back if the rest can't be."""
    target = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_STAGING, dir=folder, ignore_cleanup_errors=True) as name:
            staging = Path(name)
            for number, (file, content) in enumerate(files.items()):
                (staging / f"{number}.new").write_bytes(content)
                if (folder / file).exists():
                    shutil.copy2(folder / file, staging / f"{number}.old")
            done = []
            try:
                for number, file in enumerate(files):
                    target = folder / file
                    done.append((target, staging / f"{number}.old"))
                    os.replace(staging / f"{number}.new", target)  # noqa: PTH105
            except BaseException:
                for replaced, old in done:
                    with suppress(OSError):
                        old.replace(replaced) if old.exists() else replaced.unlink()
                raise
    except OSError as fault:
        locked = isinstance(fault, PermissionError) and target != folder
        code = "disk-full" if fault.errno == errno.ENOSPC else "output-locked" if locked else "cannot-write"
        raise GameError(error(code, Place(shown(target)), reason=fault.strerror)) from None
