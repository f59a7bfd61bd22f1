"""Seconds from sending a person's move to `kitgen table` to holding the new view and every new picture in it.

    python -m benchmarks.table_latency joseon

It asks what the page asks, and the game is saved to disk before each answer. The browser's own drawing is not counted.
"""

import argparse
import http.client
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from random import Random
from typing import Any

_KITGEN = (sys.executable, "-P", "-m", "kitgen")
_PATIENCE = 120


class Page:
    def __init__(self, link: http.client.HTTPConnection) -> None:
        self._link, self._secret, self._pictures = link, "", {""}
        self._secret = json.loads(self._fetch("/door"))["secret"]

    def _fetch(self, address: str, message: object = None) -> bytes:
        headers = {"Authorization": f"Bearer {self._secret}", "Content-Type": "application/json"}
        self._link.request("POST" if message else "GET", address, json.dumps(message) if message else None, headers)
        response = self._link.getresponse()
        if response.status != 200:
            raise SystemExit(f"{address}: {response.status} {response.read()!r}")
        return response.read()

    def view(self, address: str, message: object = None) -> Any:
        view = json.loads(self._fetch(address, message))
        shown = {card["front"] for card in (*view["cards"].values(), *view["backs"].values())}
        for picture in shown - self._pictures:
            self._fetch(picture)
        self._pictures |= shown
        return view


def latencies(game: str, moves: int = 60) -> list[float]:
    command, seconds, rng = [*_KITGEN, "table", game, "--seed", "1", "--no-browser", "--port", "0"], [], Random(0)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        subprocess.Popen(command, cwd=scratch, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server,
    ):
        try:
            assert server.stdout
            address = re.search(rb"http://([\d.:]+)", server.stdout.readline())
            if address is None:
                raise SystemExit(f"kitgen table {game} did not start.")
            with closing(http.client.HTTPConnection(address[1].decode(), timeout=_PATIENCE)) as link:
                page = Page(link)
                view = page.view("/do", {"do": "pace", "pace": "none"})
                while view["phase"] != "over" and len(seconds) < moves:
                    if not view["moves"]:
                        view = page.view(f"/view?after={view['version']}")
                        continue
                    move = {"do": "move", "position": view["position"], "move": rng.randrange(len(view["moves"]))}
                    started = time.perf_counter()
                    view = page.view("/do", move)
                    seconds.append(time.perf_counter() - started)
        finally:
            server.terminate()
    return seconds


def median_answer(game: str) -> float:
    return statistics.median(latencies(game))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", help="a bundled game's name")
    parser.add_argument("--moves", type=int, default=60)
    seconds = latencies(**vars(parser.parse_args()))
    print(f"{len(seconds)} moves, the slowest {max(seconds):.3f}", file=sys.stderr)
    print(f"{statistics.median(seconds):.4f}")


if __name__ == "__main__":
    main()
