"""What is measured."""

import statistics
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measuring import Job
from benchmarks.preview_latency import latencies
from benchmarks.table_latency import median_answer

SIZES = (135, 1350, 10_000)
PEERS, _FONTS = Path(__file__).parent / "peers", Path(__file__).parent.parent / "fonts"
KITGEN = (sys.executable, "-P", "-m", "kitgen")


def environment(folder: Path) -> dict[str, str]:
    """Bytecode is kept, as after an install, and fontconfig knows kitgen's fonts alone."""
    settings = folder / "fonts.conf"
    settings.write_text(f"<fontconfig><dir>{_FONTS}</dir><cachedir>{folder}/fonts</cachedir></fontconfig>", "utf-8")
    return {"PYTHONDONTWRITEBYTECODE": "", "FONTCONFIG_FILE": str(settings), "KITGEN_LANG": "en"}


def jobs_in(folder: Path, *, slow_peers: bool) -> Iterator[Job]:
    peers = [("reportlab", "bare_reportlab", 1000), ("Typst", "typst_cards", 1000)]
    peers += [("WeasyPrint", "weasyprint_cards", 3), ("protograf", "protograf_cards", 1)] * slow_peers
    for size in SIZES:
        yield Job(f"kitgen, {size:,} cards", [*KITGEN, "build", f"cards-{size}.yaml"])
        for name, script, most_runs in peers if size < SIZES[-1] else peers[:2]:
            files = (folder / f"cards-{size}.json", _FONTS, folder / f"{script}.pdf")
            yield Job(f"{name}, {size:,} cards", [sys.executable, PEERS / f"{script}.py", *files], most_runs)
    yield Job("kitgen, both games, bot games remembered", [*KITGEN, "build"], cached=True)
    deck = str(folder / f"cards-{SIZES[1]}.yaml")
    yield Job("A save under preview, joseon", lambda: statistics.median(latencies("joseon", "quests.yaml", edits=5)))
    yield Job(f"A save under preview, {SIZES[1]:,} cards", lambda: statistics.median(latencies(deck, edits=5)))
    for game in ("joseon", "flinch"):
        yield Job(f"A move at the table, {game}", partial(median_answer, game))
    options = ["--bots", "random", "--players", 4, "--games", 1500, "--jobs", 1, "--json"]
    yield Job("kitgen, flinch", [*KITGEN, "simulate", "flinch", *options], counts=("decisions", "turns", "games"))
    yield Job("RLCard, Uno", [sys.executable, PEERS / "rlcard_uno.py", 4000], counts=("decisions", "games"))
    for cores, name in enumerate(("simulate, 1 core", "simulate, 2 cores"), 1):
        yield Job(name, [*KITGEN, "simulate", "joseon", "--games", 6000, "--jobs", cores, "--json"], most_runs=3)
