"""What the terminal shows. Results go to standard output; findings and progress to standard error."""

import codecs
import io
import json
import locale
import os
import re
import sys
import time
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from kitgen.files.faults import is_disk_full
from kitgen.model import Finding, Message
from kitgen.words import say

MOST_FINDINGS_ALIKE = 20
SECONDS_BETWEEN_LINES = 3
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")  # a card's text must not steer the terminal
_LOOK_ALIKES = {"—": "-", "–": "-", "−": "-", "•": "*", "✓": "v", "✔": "v", "✗": "x", "≈": "~", "«": "<<", "»": ">>"}


@cache
def language() -> str:
    """KITGEN_LANG, else the system's."""
    named = (os.environ.get(name) for name in ("KITGEN_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    system = next(filter(None, named), None) or locale.getlocale()[0] or ""  # "Korean_Korea" on Windows
    return "ko" if system.lower().startswith("ko") else "en"


def words(key: str, /, **values: object) -> str:
    return say(Message(key, values), language())


def prepare_streams() -> None:
    """A stream that has Hangul keeps its encoding, as cp949 does; one that would lose it all is written as UTF-8."""
    codecs.register_error("kitgen", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            has_hangul = "똠".encode(stream.encoding, "ignore")
            stream.reconfigure(encoding=stream.encoding if has_hangul else "utf-8", errors="kitgen")


def _stand_in(fault: UnicodeError) -> tuple[str, int]:
    """For a character that the console lacks: one like it, else its number."""
    assert isinstance(fault, UnicodeEncodeError)
    letter = fault.object[fault.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _LOOK_ALIKES.get(letter) or bare or f"<U+{ord(letter):04X}>", fault.start + 1


def _showable(said: object) -> str:
    return _CONTROL.sub("?", unicodedata.normalize("NFC", say(said, language())))


def result(said: object = "") -> None:
    print(_showable(said), flush=True)


def note(said: object) -> None:
    print(_showable(said), file=sys.stderr, flush=True)


def result_json(value: object) -> None:
    """Escaped to ASCII unless the output is UTF-8, so that no console can lose a character."""
    print(json.dumps(value, ensure_ascii=(sys.stdout.encoding or "").lower() not in ("utf-8", "utf8")), flush=True)


def finding_json(found: Finding) -> dict[str, Any]:
    file, line = found.place
    return {
        "level": found.level,
        "code": found.code,
        "file": file,
        "line": line,
        "message": say(found.message, language()),
    }


def show_findings(findings: Iterable[Finding]) -> None:
    seen: dict[str, int] = {}
    for found in findings:
        seen[found.code] = seen.get(found.code, 0) + 1
        if seen[found.code] <= MOST_FINDINGS_ALIKE:
            note(f"{found.place}: {words(f'cli.{found.level}')} [{found.code}] {say(found.message, language())}")
    for code, count in seen.items():
        if count > MOST_FINDINGS_ALIKE:
            note(words("cli.more-alike", count=count - MOST_FINDINGS_ALIKE, code=code))


def gave_up_output(fault: Exception) -> bool:
    """Whether `fault` is that standard output takes no more: its disk is full, or its reader has gone."""
    if not isinstance(fault, OSError):
        return False
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would complain as it ends
    else:
        if not is_disk_full(fault):
            return False
    if is_disk_full(fault):
        note(words("cli.output-full"))
    return True


def show_crash(fault: Exception) -> None:
    """With KITGEN_DEBUG it is raised again, for its traceback."""
    if os.environ.get("KITGEN_DEBUG"):
        raise fault
    note(words("cli.crashed", fault=f"{type(fault).__name__}: {fault}"))


def cells_wide(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def table(rows: Sequence[Sequence[object]], indent: str = "  ") -> None:
    """Columns that line up, though Hangul is twice as wide."""
    cells = [[say(cell, language()) for cell in row] for row in rows]
    widths = [max(map(cells_wide, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (cell + " " * (width - cells_wide(cell)) for cell, width in zip(row, widths, strict=True))
        result(indent + "  ".join(padded).rstrip())


class Progress:
    """One line that rewrites itself on a terminal, and a line now and then in a log. Quick work shows nothing."""

    def __init__(self, label: str) -> None:
        self.label, self.live = label, sys.stderr.isatty()
        self.started = self.shown = time.monotonic()
        self.width = 0

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self.width:
            print("\r" + " " * self.width + "\r", end="", file=sys.stderr, flush=True)

    def __call__(self, done: int, total: int) -> None:
        now = time.monotonic()
        if now - self.shown < (0.2 if self.live else SECONDS_BETWEEN_LINES) or not 0 < done < total:
            return
        self.shown = now
        left = round((now - self.started) * (total - done) / done)
        line = words("cli.progress", label=self.label, done=done, total=total, left=f"{left // 60}:{left % 60:02}")
        if self.live:
            print("\r" + line + " " * (self.width - cells_wide(line)), end="", file=sys.stderr, flush=True)
            self.width = max(self.width, cells_wide(line))
        else:
            note(line)


def picture_meter() -> Progress:
    return Progress(words("pictures.working"))
