"""kitgen simulate"""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli import console, lab
from kitgen.cli.arguments import AllowCode, AsJson, GameName, Out, output_folder
from kitgen.cli.console import words
from kitgen.engine.seating import require_bot
from kitgen.model import Message, UsageError
from kitgen.words import say
from kitgen.words.catalogue import LANGUAGES

if TYPE_CHECKING:
    from kitgen.engine.match import Match

HELP = words("simulate.help")


def command(
    game: GameName,
    players: lab.Players = None,
    games: lab.Games = 1000,
    bots: lab.Bots = None,
    seed: lab.Seed = 0,
    edits: lab.Edits = None,
    skill: Annotated[str | None, typer.Option(metavar="BOT", help=words("simulate.skill"))] = None,
    report: Annotated[bool, typer.Option("--report", help=words("simulate.report"))] = False,
    lang: Annotated[str | None, typer.Option(metavar="ko|en", help=words("simulate.lang"))] = None,
    out: Out = None,
    replay: Annotated[int | None, typer.Option(min=0, metavar="K", help=words("simulate.replay"))] = None,
    jobs: lab.Jobs = None,
    scheduler: lab.Scheduler = None,
    as_json: AsJson = False,
    full: Annotated[bool, typer.Option("--full", help=words("simulate.full"))] = False,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.cli.views.study import full_json, plain_json, show_study
    from kitgen.files.workspace import shown
    from kitgen.lab.bench import Job
    from kitgen.lab.simulation import Playing, Tally
    from kitgen.lab.study import Skill, Study

    if lang not in (None, *LANGUAGES):
        raise UsageError(Message.of("simulate.bad-lang", typed=lang, known=LANGUAGES))
    if not report and (lang or out):
        raise UsageError(Message.of("simulate.needs-report"))
    if report and replay is not None:
        raise UsageError(Message.of("simulate.replay-or-report"))
    project = lab.with_edits(lab.playable_project(game, allow_code), edits)
    match = lab.seated(project, players, bots, seed)
    if replay is not None:
        _tell(match, replay, as_json)
        return
    if skill:
        require_bot(match.rules, skill)
    watched = full or report or bool(skill) or not as_json
    job = Job(Playing(match, watched), Tally(), games)
    duel = Skill.planned(match, games, skill) if watched and len(match.bots) > 1 and not match.together else None
    run, started, ended = lab.Run(jobs, scheduler), time.perf_counter(), None
    with run.stoppable(), run.bench() as bench:
        with console.Progress(words("lab.playing")) as progress:
            bench.run([job], progress)
        ended = time.perf_counter()
        with console.Progress(words("simulate.duelling")) as progress:
            bench.run(duel.jobs if duel else [], progress)
    seconds = (ended or time.perf_counter()) - started
    if not job.total.games:
        run.end()
    if job.total.games < games:
        console.note(words("lab.so-far", done=job.total.games, total=games))
    study = Study(match, job.total, duel)
    if not as_json:
        show_study(study)
    written = None
    try:
        if report:
            from kitgen.pipeline.report import write_report

            folder = output_folder(project.source, out)
            spoken, partial = lang or console.language(), bool(run.cut_short)
            written = shown(write_report(project, study, edits or (), spoken, folder, partial=partial))
    finally:  # a report that can't be written must not cost the figures
        if as_json:
            more = (full_json(study) if watched else {}) | ({"report": written} if report else {})
            console.result_json(plain_json(study, seconds) | more)
    if written and not as_json:
        console.result(words("simulate.reported", file=written))
    run.end()


def _tell(match: Match, number: int, as_json: bool) -> None:
    from kitgen.table.replay import replay, told

    game, lang = replay(match, number), console.language()
    if as_json:
        moves = [
            {"turn": step.turn, "seat": step.seat, "move": step.move, "words": say(step.words, lang)}
            for step in game.steps
        ]
        console.result_json(
            {"game": number, "winners": game.outcome.winners, "turns": game.outcome.turns, "moves": moves}
        )
        return
    table = {"players": len(match.bots), "bots": match.lineup, "seed": match.seed}
    console.result(words("replay.title", title=match.game.title, number=number, **table))
    for depth, line in told(match, game):
        console.result("  " * depth + say(line, lang))
