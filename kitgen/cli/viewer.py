"""Open a file in the program that the designer's computer has for it."""

import os
import subprocess
import sys
from pathlib import Path

from kitgen.cli import console
from kitgen.cli.console import words
from kitgen.files.workspace import shown


def open_in_viewer(path: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, path], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except OSError:
        console.note(words("build.not-opened", file=shown(path)))
