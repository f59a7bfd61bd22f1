"""Rules as data beside OpenSpiel, and beside the hand-written engine that 조선의주인 had at its first release.

python -m benchmarks.rules [RUNS]
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from benchmarks.jobs import KITGEN, PEERS, environment
from benchmarks.measuring import Job, run_by_turns

RELEASED = "de08daa"
_COUNTS = ("decisions", "turns", "games")


def rule_jobs(folder: Path) -> Iterator[Job]:
    """The release is installed from this checkout's history."""
    starters, venv = folder / "starters", folder / "released"
    starters.mkdir()
    subprocess.run([*KITGEN, "new", "mine", "--from", "hearts"], cwd=starters, check=True, capture_output=True)
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    scripts = venv / ("Scripts" if sys.platform == "win32" else "bin")
    checkout = Path(__file__).resolve().parent.parent.as_uri()
    subprocess.run([scripts / "pip", "install", "-q", f"git+{checkout}@{RELEASED}"], check=True, capture_output=True)
    random = ["--bots", "random", "--players", 4, "--jobs", 1, "--json", "--games"]
    yield Job("kitgen, Hearts", [*KITGEN, "simulate", starters / "data" / "mine", *random, 4000], counts=_COUNTS)
    yield Job("OpenSpiel, Hearts", [sys.executable, PEERS / "openspiel_game.py", "hearts", 4000], counts=_COUNTS[::2])
    for name, kitgen in (("kitgen", KITGEN), (RELEASED, (scripts / "python", "-I", "-m", "kitgen"))):
        yield Job(f"{name}, joseon", [*kitgen, "simulate", "joseon", *random, 1500], counts=_COUNTS)
        yield Job(f"{name}, both games", [*kitgen, "build"])


def rule_targets(jobs: Mapping[str, Job]) -> Iterator[tuple[str, float, str]]:
    def rate(key: str, job: str, against: str) -> float:
        return jobs[job].rate(key) / jobs[against].rate(key)

    yield "Hearts ÷ OpenSpiel's, games a second", rate("games", "kitgen, Hearts", "OpenSpiel, Hearts"), "≥ 0.5"
    yield f"조선의주인 ÷ {RELEASED}'s, turns a second", rate("turns", "kitgen, joseon", f"{RELEASED}, joseon"), "≥ 0.5"
    cold = jobs["kitgen, both games"].fastest / jobs[f"{RELEASED}, both games"].fastest
    yield f"Both games ÷ {RELEASED}'s, seconds", cold, "≤ 1.5"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        measured = list(rule_jobs(Path(scratch)))
        run_by_turns(measured, int(sys.argv[1]) if sys.argv[1:] else 7, Path(scratch), environment(Path(scratch)))
    for row in rule_targets({job.name: job for job in measured}):
        print("| {} | {:.2f} | {} |".format(*row))
