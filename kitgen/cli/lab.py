"""What `simulate`, `compare` and `tune` share: the game, the table, the workers, and stopping early."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import isfinite
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import listed, sound_project, source_named
from kitgen.cli.console import words
from kitgen.model import GameError, Message, UsageError, has_errors

if TYPE_CHECKING:
    from kitgen.engine.match import Match
    from kitgen.lab.bench import Bench
    from kitgen.lab.estimates import Estimate
    from kitgen.project.project import Project

Players = Annotated[int | None, typer.Option("--players", min=1, metavar="N", help=words("lab.players"))]
Games = Annotated[int, typer.Option("--games", min=1, max=10**9, metavar="N", help=words("lab.games"))]
Bots = Annotated[str | None, typer.Option("--bots", metavar="a,b,...", help=words("lab.bots"))]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help=words("lab.seed"))]
Jobs = Annotated[int | None, typer.Option("--jobs", min=1, metavar="N", help=words("lab.jobs"))]
Scheduler = Annotated[str | None, typer.Option("--scheduler", metavar="ADDRESS", help=words("lab.scheduler"))]
Edits = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help=words("lab.set"))]

USUAL_PLAYERS = 4


def playable_project(name: str, allow_code: bool, release: str | None = None) -> Project:
    """`name` may be GAME@RELEASE."""
    if release is None and "@" in name:
        try:
            source_named(name, allow_code)  # a folder may have @ in its name
        except UsageError:
            name, _, release = name.rpartition("@")
    if release is None:
        project = sound_project(name, allow_code)
    else:
        from kitgen.pipeline.releases import released_project

        project = released_project(source_named(name, allow_code), release)
        if has_errors(project.findings, force=True):
            raise GameError(*project.findings)
    if project.rules is None:
        raise UsageError(Message.of("lab.no-engine", game=project.game.id))
    if not project.playable:
        raise GameError(*(project.findings if release else ()))  # the files' findings are shown already
    return project


def with_edits(project: Project, edits: Sequence[str] | None) -> Project:
    if not edits:
        return project
    from kitgen.project.edits import edited, new_findings, split_edit

    changed = edited(project, dict(map(split_edit, edits)))
    console.show_findings(new_findings(project, changed))
    return changed


def seated(project: Project, players: int | None, bots: str | None, seed: int) -> Match:
    from kitgen.engine.bots import default_bot
    from kitgen.engine.match import Match
    from kitgen.engine.seating import nearest_size, require_bot, require_size

    assert project.rules is not None
    names, sizes = listed(bots) or (default_bot(project.rules),), project.game.players
    players = players or (len(names) if len(names) > 1 else nearest_size(sizes, USUAL_PLAYERS))
    require_size(sizes, players)
    if len(names) not in (1, players):
        raise UsageError(Message.of("lab.bad-bots", players=players, bots=len(names)))
    for name in names:
        require_bot(project.rules, name)
    return Match(project.game, project.rules, names * (players // len(names)), seed)


@dataclass
class Run:
    """A run that is cut short leaves its `with` block quietly, so that the results so far can be shown."""

    jobs: int | None
    scheduler: str | None
    cut_short: BaseException | None = None

    @contextmanager
    def stoppable(self) -> Iterator[None]:
        from kitgen.lab.bench import WorkersLostError

        try:
            yield
        except KeyboardInterrupt as stop:
            self.cut_short = stop
        except WorkersLostError:
            console.note(words("lab.workers-lost"))
            self.cut_short = GameError()

    @contextmanager
    def bench(self) -> Iterator[Bench]:
        from kitgen.engine.workers import cores, workers
        from kitgen.lab.bench import Bench

        if self.scheduler:
            from kitgen.lab.cluster import cluster_bench

            with cluster_bench(self.scheduler) as bench:
                yield bench
        else:
            jobs = self.jobs or cores()
            with workers(jobs) as executor:
                yield Bench(executor, 3 * jobs if jobs > 1 else 1)

    def end(self) -> None:
        """Gives the exit status of whatever cut the run short."""
        if self.cut_short:
            raise self.cut_short


def estimate_json(found: Estimate | None) -> dict[str, float | None] | None:
    return {name: round(end, 5) if isfinite(end) else None for name, end in found._asdict().items()} if found else None
