"""kitgen simulate"""

import time
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, AsJson, GameName, listed, sound_project
from kitgen.cli.console import words
from kitgen.model import GameError, Message, UsageError
from kitgen.model.spelling import hint

HELP = words("simulate.help")


def command(
    game: GameName,
    players: Annotated[int | None, typer.Option(min=1, metavar="N", help=words("simulate.players"))] = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help=words("simulate.games"))] = 1000,
    bots: Annotated[str | None, typer.Option(metavar="a,b,...", help=words("simulate.bots"))] = None,
    seed: Annotated[int, typer.Option(metavar="N", help=words("simulate.seed"))] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="N", help=words("simulate.jobs"))] = None,
    as_json: AsJson = False,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.engine.bots import bots_of, default_bot
    from kitgen.engine.match import Match
    from kitgen.engine.workers import cores, workers
    from kitgen.lab.simulation import simulate

    project = sound_project(game, allow_code)
    if project.rules is None:
        raise UsageError(Message.of("simulate.no-engine", game=project.game.id))
    if not project.playable:
        raise GameError
    names, sizes = listed(bots) or (default_bot(project.rules),), project.game.players
    players = players or (len(names) if len(names) > 1 else min(max(4, sizes[0]), sizes[-1]))
    if players not in sizes:
        raise UsageError(Message.of("simulate.bad-players", players=players, least=sizes[0], most=sizes[-1]))
    if len(names) not in (1, players):
        raise UsageError(Message.of("simulate.bad-bots", players=players, bots=len(names)))
    for name in names:
        if name not in bots_of(project.rules):
            raise UsageError(Message.of("simulate.no-such-bot", typed=name, hint=hint(name, bots_of(project.rules))))
    match = Match(project.game, project.rules, names * (players // len(names)), seed)
    started = time.perf_counter()
    with console.Progress(words("simulate.working")) as progress, workers(jobs or cores()) as executor:
        tally = simulate(match, games, executor, progress)
    wins, median, p95 = [tally.wins[seat] for seat in range(players)], tally.turns_at(0.5), tally.turns_at(0.95)
    if as_json:
        played = {"games": tally.games, "finished": tally.finished, "wins": wins}
        spent = {"decisions": tally.decisions, "seconds": round(time.perf_counter() - started, 3)}
        console.result_json({**played, "turns": {"median": median, "p95": p95}, **spent})
        return
    console.result(words("simulate.played", games=tally.games, finished=tally.finished, median=median, p95=p95))
    console.table([(seat + 1, match.bots[seat], f"{won / tally.games:.1%}") for seat, won in enumerate(wins)])
