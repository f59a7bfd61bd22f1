"""kitgen tune"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import console, lab
from kitgen.cli.arguments import AllowCode, AsJson, GameName, listed
from kitgen.cli.console import words
from kitgen.expr.conditions import range_in
from kitgen.expr.values import whole_number
from kitgen.model import Message, UsageError

if TYPE_CHECKING:
    from kitgen.engine.match import Match
    from kitgen.lab.tuning import Dial, Values
    from kitgen.project.project import Project

HELP = words("tune.help")
MOST_VALUES = 1000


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
    if not span and (usual := whole_number(now)) is not None and usual >= 0:
        reach = max(2, round(usual / 3))
        span = f"{max(0, usual - reach)}..{usual + reach}"
    values: Sequence[object] = listed(span)
    between, stepped, by = span.partition(":")
    wanted, step = range_in(between), whole_number(by) if stepped else 1
    ends = sorted(int(end) for end in wanted or () if end is not None and end.denominator == 1)
    if len(ends) == 2 and step and step > 0:
        values = range(ends[0], ends[1] + 1, step)[: MOST_VALUES + 1]
    elif (only := whole_number(between.partition("..")[0])) is not None and between == f"{only}..{only}":
        values = [only]
    elif ".." in span:
        values = ()
    if not 0 < len(values) <= MOST_VALUES:
        raise UsageError(Message.of("tune.bad-vary", typed=typed, name=name, most=MOST_VALUES))
    return Dial(name, now, list(dict.fromkeys(map(str, values))))
