"""Measure kitgen beside its peers, and print the tables of docs/speed.md.

pip install -e ".[bench]" && python -m benchmarks
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.decks import write_deck
from benchmarks.jobs import SIZES, environment, jobs_in
from benchmarks.measuring import Job, run_by_turns
from benchmarks.pictures import picture_jobs, picture_targets
from benchmarks.rules import rule_jobs, rule_targets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=7, help="timed runs of each job")
    parser.add_argument("--quick", action="store_true", help="leave out WeasyPrint and protograf, which take minutes")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        for size in SIZES:
            write_deck(folder, size)
        pictures = picture_jobs(folder)
        jobs = [*jobs_in(folder, slow_peers=not asked.quick), *rule_jobs(folder), *pictures]
        run_by_turns(jobs, asked.runs, folder, environment(folder))
    by_name = {job.name: job for job in jobs}
    for table in (_targets(by_name, pictures), _times(jobs), _rates(jobs)):
        print("", *("| " + " | ".join(row) + " |" for row in table), sep="\n")


def _targets(jobs: dict[str, Job], pictures: list[Job]) -> Iterator[tuple[str, ...]]:
    def times(job: str, against: str) -> float:
        return jobs[job].fastest / jobs[against].fastest

    def decisions(job: str) -> float:
        return jobs[job].rate("decisions") / jobs["RLCard, Uno"].rate("decisions")

    few, many, most = (f"{size:,} cards" for size in SIZES)
    linear = times(f"kitgen, {most}", f"kitgen, {many}") / (SIZES[2] / SIZES[1])
    saved = "A save under preview, joseon"
    rows = [
        *((f"{size} ÷ bare reportlab", times(f"kitgen, {size}", f"reportlab, {size}"), "≤ 3") for size in (few, many)),
        (f"{most} ÷ linear from {many}", linear, "≤ 1.2"),
        (f"Both games ÷ bare reportlab's {few}", times("kitgen, both games", f"reportlab, {few}"), "≤ 20"),
        *((f"{name} ÷ Typst's {many}", times(name, f"Typst, {many}"), "< 1") for name in jobs if "preview" in name),
        *((f"{name} ÷ a save under preview", times(name, saved), "< 1") for name in jobs if "at the table" in name),
        ("Flinch ÷ RLCard's Uno, decisions a second", decisions("kitgen, flinch"), "≥ 1.5"),
        ("조선의주인 ÷ RLCard's Uno, decisions a second", decisions("kitgen, joseon"), "≥ 1"),
        ("Two cores ÷ one, games a second", times("simulate, 1 core", "simulate, 2 cores"), "≥ 1.7"),
        *rule_targets(jobs),
        *picture_targets(pictures),
    ]
    yield from (("ratio", "measured", "target"), ("---",) * 3)
    yield from ((name, f"{ratio:.2f}", target) for name, ratio, target in rows)


def _times(jobs: list[Job]) -> Iterator[tuple[str, ...]]:
    yield from (("work", "seconds", "range", "peak MB"), ("---",) * 4)
    for job in (job for job in jobs if not job.counts):
        spread = f"{min(job.seconds):.2f}–{max(job.seconds):.2f}" if len(job.seconds) > 1 else "one run"
        yield job.name, f"{job.fastest:.2f}", spread, f"{job.megabytes:.0f}" if job.megabytes else ""


def _rates(jobs: list[Job]) -> Iterator[tuple[str, ...]]:
    yield from (("random play, a second", "decisions", "turns", "games"), ("---",) * 4)
    for job in (job for job in jobs if job.counts):
        yield (
            job.name,
            *(f"{job.rate(key):,.0f}" if key in job.counts else "" for key in ("decisions", "turns", "games")),
        )


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    main()
