"""Build again on every save."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event

from kitgen.cli import console
from kitgen.cli.console import words
from kitgen.files.workspace import Source, shown
from kitgen.model import GameError, UsageError
from kitgen.project.watcher import Watcher

_QUIET = 0.08  # "Save all" should cost one build
_MOST_NAMED = 3


def watch(sources: Sequence[Source], rebuild: Callable[[], bool], stop: Event | None = None) -> None:
    """Builds at once and after each save, until Ctrl-C or `stop`. A build that fails doesn't end the watch."""
    watcher, stop = Watcher(sources, _QUIET), stop or Event()
    while True:
        console.note(words("watch.waiting" if _built(rebuild) else "watch.waiting-for-mend"))
        changed = sorted(shown(Path(path)) for path in watcher.wait(stop))
        if not changed:
            return
        files = changed[:_MOST_NAMED] + ["..."] * (len(changed) > _MOST_NAMED)
        console.note("\n" + words("watch.changed", time=time.strftime("%H:%M:%S"), files=files))


def _built(rebuild: Callable[[], bool]) -> bool:
    try:
        return rebuild()
    except GameError as fault:
        console.show_findings(fault.findings)
    except UsageError as fault:
        console.note(fault.message)
    except Exception as fault:  # such as a file that went away between being listed and being read
        console.show_crash(fault)
    return False
