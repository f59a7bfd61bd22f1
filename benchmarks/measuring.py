"""Run whole processes by turns, and keep their times and their peak memory."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil


@dataclass
class Job:
    name: str
    command: Sequence[object] | Callable[[], float]  # a function times itself
    most_runs: int = 1000
    cached: bool = False  # whether kitgen may remember bot games from the run before
    counts: Sequence[str] = ()  # what it reports of itself as JSON, beside its own seconds
    seconds: list[float] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    megabytes: float = 0

    @property
    def fastest(self) -> float:
        """A shared machine has slow spells, which a median of a few runs may or may not fall into."""
        return min(self.seconds)

    def rate(self, key: str) -> float:
        reports = [json.loads(said) for said in self.said]
        if key == "turns":  # kitgen gives the mean number of rounds
            reports = [one | {key: one["rounds"]["value"] * len(one["wins"]) * one["games"]} for one in reports]
        return max(float(report[key]) / float(report["seconds"]) for report in reports)


def run_by_turns(jobs: Sequence[Job], runs: int, folder: Path, environment: dict[str, str]) -> None:
    """A first turn, not timed, warms the disk cache and samples memory. Turns spread a machine's moods evenly."""
    for turn in range(runs + 1):
        for job in jobs:
            if turn > job.most_runs:
                continue
            print(f"turn {turn} of {runs}: {job.name}", flush=True)
            if callable(job.command):
                seconds, said = job.command(), ""
            else:
                seconds, said = _run(job, job.command, folder, environment, sample=turn == 0)
            if turn:
                job.seconds.append(seconds)
                job.said.append(said)


def _run(
    job: Job, command: Sequence[object], folder: Path, environment: dict[str, str], sample: bool
) -> tuple[float, str]:
    cache = folder / ("warm-cache" if job.cached else "cold-cache")
    if not job.cached:
        shutil.rmtree(cache, ignore_errors=True)
    shutil.rmtree(folder / "output", ignore_errors=True)
    variables = os.environ | environment | {"KITGEN_CACHE": str(cache)}
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        started = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=folder, env=variables, stdout=out, stderr=err)
        while sample and process.poll() is None:
            job.megabytes = max(job.megabytes, _resident(process.pid) / 1e6)
            time.sleep(0.005)
        status = process.wait()
        seconds = time.perf_counter() - started
        out.seek(0)
        err.seek(0)
        if status:
            raise SystemExit(f"{job.name} failed:\n{err.read().decode(errors='replace')}")
        return seconds, out.read().decode(errors="replace")


def _resident(pid: int) -> int:
    """With its workers. Pages that they share are counted for each, so this errs high."""
    total = 0
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        for member in (process, *process.children(recursive=True)):
            total += member.memory_info().rss
    return total
