"""kitgen play"""

import random
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, GameName, listed
from kitgen.cli.console import words
from kitgen.cli.seats import Bots, Players, Seed, project_to_play, seats_asked
from kitgen.model import Message, UsageError
from kitgen.words.catalogue import LANGUAGES

HELP = words("play.help")


def command(
    game: GameName,
    players: Players = None,
    people: Annotated[int | None, typer.Option(min=1, metavar="N", help=words("play.people"))] = None,
    bots: Bots = None,
    seed: Seed = None,
    lang: Annotated[str | None, typer.Option(metavar="ko|en", help=words("play.lang"))] = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.cli.terminal.prompts import Prompts
    from kitgen.table.session import Session

    project = project_to_play(game, allow_code)
    assert project.rules
    languages = list(dict.fromkeys((*project.game.languages, *LANGUAGES)))
    if lang is not None and lang not in languages:
        raise UsageError(Message.of("usage.no-such-language", game=project.game.id, lang=lang, languages=languages))
    seats = seats_asked(project, players, people, listed(bots))
    session = Session(project.game, project.rules, seats, random.randrange(10_000) if seed is None else seed)
    Prompts(project, session, lang or console.language()).run()
