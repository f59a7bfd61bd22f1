"""kitgen tune"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import console, lab
from kitgen.cli.arguments import AllowCode, AsJson, GameName, listed
from kitgen.cli.console import words
from kitgen.model import Message, UsageError

if TYPE_CHECKING:
    from kitgen.engine.match import Match
    from kitgen.lab.tuning import Dial, Values
    from kitgen.project.project import Project

HELP = words("tune.help")
MOST_VALUES = 1000
_RANGE = re.compile(r"(-?\d{1,9})\s*(?:\.\.|[-–~])\s*(-?\d{1,9})(?::([1-9]\d{0,8}))?")


def command(
    game: GameName,
    vary: Annotated[list[str] | None, typer.Option(metavar="NAME=LOW..HIGH", help=words("tune.vary"))] = None,
    target: Annotated[list[str] | None, typer.Option(metavar="WORDS", help=words("tune.target"))] = None,
    players: Annotated[str | None, typer.Option(metavar="N,...", help=words("tune.players"))] = None,
    games: Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help=words("tune.games"))] = 2000,
    bots: lab.Bots = None,
    seed: lab.Seed = 0,
    edits: lab.Edits = None,
    jobs: lab.Jobs = None,
    scheduler: lab.Scheduler = None,
    as_json: AsJson = False,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.cli.views.tuning import show_tuning, tuning_json
    from kitgen.lab.goals import read_goals
    from kitgen.lab.tuning import Tuning
    from kitgen.project.edits import edited

    if not vary:
        raise UsageError(Message.of("tune.nothing-to-vary"))
    if not all(size.isdecimal() and int(size) for size in listed(players)):
        raise UsageError(Message.of("tune.bad-players", typed=players))
    project = lab.with_edits(lab.playable_project(game, allow_code), edits)
    dials = list({dial.name: dial for dial in (_dial(project, typed) for typed in vary)}.values())
    sizes = list(dict.fromkeys(map(int, listed(players)))) or [len(lab.seated(project, None, bots, seed).bots)]
    for size in sizes:
        lab.seated(project, size, bots, seed)
    refusals: list[UsageError] = []

    def matches_for(values: Values) -> Sequence[Match] | None:
        try:
            changed = edited(
                project, {dial.name: new for dial, new in zip(dials, values, strict=True) if new != dial.now}
            )
            return [lab.seated(changed, size, bots, seed) for size in sizes]
        except UsageError as refusal:
            refusals.append(refusal)
            return None

    tuning, run = Tuning(dials, read_goals(target or (), project.game), matches_for, games), lab.Run(jobs, scheduler)
    with run.stoppable(), run.bench() as bench, ExitStack() as line:

        def stage(key: str) -> console.Progress:
            line.close()
            return line.enter_context(console.Progress(words(key)))

        tuning.search(bench, lambda: stage("tune.searching"))
        if tuning.best is None:
            raise refusals[0]
        tuning.confirm(bench, stage("tune.confirming"))
    if tuning.best is not None:
        if as_json:
            console.result_json(tuning_json(project, tuning))
        else:
            show_tuning(project, tuning, refusals[0].message if refusals else None)
    run.end()


def _dial(project: Project, typed: str) -> Dial:
    """NAME=3..6, NAME=10..50:5, NAME=true,false, or NAME alone for the numbers near its own."""
    from kitgen.lab.tuning import Dial
    from kitgen.project.edits import setting_named

    name, _, span = (part.strip() for part in typed.partition("="))
    now = setting_named(project, name).typed or ""
    if not span and re.fullmatch(r"\d{1,9}", now):
        reach = max(2, round(int(now) / 3))
        span = f"{max(0, int(now) - reach)}..{int(now) + reach}"
    values: Sequence[object] = listed(span)
    if found := _RANGE.fullmatch(span):
        low, high = sorted((int(found[1]), int(found[2])))
        values = range(low, high + 1, int(found[3] or 1))
    if not 0 < len(values) <= MOST_VALUES or (".." in span and not found):
        raise UsageError(Message.of("tune.bad-vary", typed=typed, name=name, most=MOST_VALUES))
    return Dial(name, now, list(dict.fromkeys(map(str, values))))
