"""Copy the bundled games into a workspace."""

from pathlib import Path

from kitgen.load.workspace import BUNDLED, SHARED, shown
from kitgen.model import GameError, Place, error


def copy_bundled(target: Path) -> tuple[int, int]:
    """How many files were copied, and how many were there already and so were left alone.

    Fonts and shared templates stay in the package, where a newer kitgen can improve them.
    """
    folders = [BUNDLED / "data", *(folder for folder in (BUNDLED / "templates").iterdir() if folder.name != SHARED)]
    copied = kept = 0
    for original in sorted(path for folder in folders for path in folder.rglob("*") if path.is_file()):
        copy = target / original.relative_to(BUNDLED)
        if copy.exists() or copy.is_symlink():
            kept += 1
            continue
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            with copy.open("xb") as file:
                file.write(original.read_bytes())
        except OSError as fault:
            raise GameError(error("cannot-write", Place(shown(copy)), reason=fault.strerror)) from None
        copied += 1
    return copied, kept
