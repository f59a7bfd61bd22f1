"""Seconds from saving an edit of one card to holding its new picture from `kitgen preview`.

    python -m benchmarks.preview_latency joseon quests.yaml
    python -m benchmarks.preview_latency cards-1350.yaml

It asks what the page asks; the browser's own drawing is not counted. All edits are made in a scratch copy.
"""

import argparse
import http.client
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

_KITGEN = (sys.executable, "-P", "-m", "kitgen")
_NAME = re.compile(r"""^[ -]*name: (?:\{ko: )?["']?(?=\w)""", re.MULTILINE)
_PATIENCE = 120


class Page:
    """Follows the server's state over one connection, as page.js does."""

    def __init__(self, link: http.client.HTTPConnection) -> None:
        self._link = link
        self.state: dict[str, Any] = {"version": "", "listing": ""}
        self.follow()

    def get(self, address: str) -> bytes:
        self._link.request("GET", address)
        response = self._link.getresponse()
        if response.status != 200:
            raise SystemExit(f"{address}: {response.status}")
        return response.read()

    def follow(self) -> None:
        asked = {"lang": "ko", "after": self.state["version"], "listing": self.state["listing"]}
        self.state = json.loads(self.get(f"/state?{urlencode(asked)}"))
        if self.state["broken"]:
            raise SystemExit(f"The game has errors: {self.state['findings']}")

    def next_picture(self) -> bytes:
        revision = self.state["revision"]
        while self.state["revision"] == revision:
            self.follow()
        if not self.state["edited"]:
            raise SystemExit("The edit changed no card.")
        return self.get(next(iter(self.state["edited"].values()))["front"])


def _copied(game: str, file: str | None, scratch: Path) -> tuple[str, Path]:
    """What to call the copy on the command line, and its file to edit."""
    if Path(game).is_file():
        copy = Path(shutil.copy(game, scratch))
        return copy.name, copy
    if file is None:
        raise SystemExit("Name the card file to edit.")
    subprocess.run([*_KITGEN, "init"], cwd=scratch, check=True, capture_output=True)
    name = Path(game).resolve().name
    if (Path(game) / "game.yaml").is_file():
        shutil.copytree(game, scratch / "data" / name, dirs_exist_ok=True)
    return name, scratch / "data" / name / Path(file).name


@contextmanager
def _previewing(game: str, scratch: Path) -> Iterator[Page]:
    command = [*_KITGEN, "preview", game, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            address = re.search(rb"http://[\d.:]+", server.stdout.readline())
            if address is None:
                raise SystemExit(f"kitgen preview {game} did not start.")
            with closing(http.client.HTTPConnection(urlsplit(address[0].decode()).netloc, timeout=_PATIENCE)) as link:
                yield Page(link)
        finally:
            server.terminate()


def latencies(game: str, file: str | None = None, edits: int = 9, pause: float = 1.0) -> list[float]:
    """Each edit numbers the name of the middle card anew. Sheets and bot games go on behind it, as in real use."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        name, path = _copied(game, file, Path(scratch))
        text = path.read_text("utf-8")
        names = [found.end() for found in _NAME.finditer(text)]
        if not names:
            raise SystemExit(f"{path.name} has no line that starts with 'name:'.")
        at, seconds, pictures = names[len(names) // 2], [], set()
        with _previewing(name, Path(scratch)) as page:
            for number in range(1, edits + 1):
                time.sleep(pause)
                started = time.perf_counter()
                path.write_text(f"{text[:at]}{number}{text[at:]}", "utf-8")
                pictures.add(page.next_picture())
                seconds.append(time.perf_counter() - started)
                if len(pictures) < number:
                    raise SystemExit("The preview gave a stale picture.")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", help="a bundled game's name, a folder that holds game.yaml, or a YAML card file")
    parser.add_argument("file", nargs="?", help="the game's YAML card file to edit")
    parser.add_argument("--edits", type=int, default=9)
    parser.add_argument("--pause", type=float, default=1.0, help="seconds before each edit")
    seconds = latencies(**vars(parser.parse_args()))
    print("each:", *(f"{one:.3f}" for one in seconds), file=sys.stderr)
    print(f"{statistics.median(seconds):.4f}")


if __name__ == "__main__":
    main()
