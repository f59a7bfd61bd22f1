"""Where a patch kit is written, so that it never replaces a full kit, nor lies among an earlier patch's sheets."""

import json
from collections.abc import Collection
from pathlib import Path

from kitgen.files.workspace import Source, shown
from kitgen.model import GameError, Place, error
from kitgen.pipeline.builder import MANIFEST, Build


def patch_folder(source: Source, name: str, game_folder: Path, *, asked_for: bool) -> Path:
    """The game's folder itself only if `--out` asked for it and no full kit lies there."""
    from kitgen.playtest.releases.shelf import path_of

    if asked_for and (_holds_patch(game_folder) or not any(game_folder.glob("*.pdf"))):
        return game_folder
    return game_folder / f"since-{path_of(source, name).stem}"


def _holds_patch(folder: Path) -> bool:
    try:
        return "since" in json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError, TypeError):
        return False


def remove_stale(result: Build, folder: Path, written: Collection[str]) -> None:
    """An edit that was taken back must not leave its cards behind to be printed."""
    for printed in result.printed:
        for part in ("cards", "rules", "kit"):
            if (name := result.file_name(printed.lang, part)) not in written:
                try:
                    (folder / name).unlink(missing_ok=True)
                except OSError as fault:
                    raise GameError(
                        error("output-locked", Place(shown(folder / name)), reason=fault.strerror)
                    ) from None
