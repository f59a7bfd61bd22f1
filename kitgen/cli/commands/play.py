"""kitgen play"""

import random
from collections.abc import Sequence
from typing import Annotated

import typer

from kitgen.cli import console
from kitgen.cli.arguments import AllowCode, GameName, listed, sound_project
from kitgen.cli.console import words
from kitgen.engine import Ruleset
from kitgen.engine.bots import default_bot
from kitgen.engine.seating import nearest_size, require_bot, require_size
from kitgen.model import GameError, Message, UsageError
from kitgen.words.catalogue import LANGUAGES

HELP = words("play.help")
PERSON = ("me", "human", "나")
USUAL_PLAYERS = 3


def command(
    game: GameName,
    players: Annotated[int | None, typer.Option(min=1, metavar="N", help=words("play.players"))] = None,
    people: Annotated[int | None, typer.Option(min=1, metavar="N", help=words("play.people"))] = None,
    bots: Annotated[str | None, typer.Option(metavar="a,b,...", help=words("play.bots"))] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=words("play.seed"))] = None,
    lang: Annotated[str | None, typer.Option(metavar="ko|en", help=words("play.lang"))] = None,
    allow_code: AllowCode = False,
) -> None:
    from kitgen.cli.terminal.prompts import Prompts
    from kitgen.table.session import Session

    project = sound_project(game, allow_code)
    if project.rules is None:
        raise UsageError(Message.of("play.no-engine", game=project.game.id))
    if not project.playable:
        raise GameError
    languages = list(dict.fromkeys((*project.game.languages, *LANGUAGES)))
    if lang is not None and lang not in languages:
        raise UsageError(Message.of("usage.no-such-language", game=project.game.id, lang=lang, languages=languages))
    seats = _seats(project.rules, project.game.players, players, people, listed(bots))
    session = Session(project.game, project.rules, seats, random.randrange(10_000) if seed is None else seed)
    Prompts(project, session, lang or console.language()).run()


def _seats(
    rules: Ruleset, sizes: range, players: int | None, people: int | None, names: Sequence[str]
) -> list[str | None]:
    """A bot's name for each seat, or None for a person. Unless `names` seats them, people come first."""
    for name in names:
        if name not in PERSON:
            require_bot(rules, name, PERSON[0])
    seats = [None if name in PERSON else name for name in names]
    if seats == [None]:
        people, seats = players or people or max(2, sizes[0]), []
        players = people
    if None not in seats:
        people = people or 1
        if len(seats) <= 1:
            usual = people + len(seats) if people > 1 else USUAL_PLAYERS
            size = players or max(people, nearest_size(sizes, usual))
            seats = [names[0] if seats else default_bot(rules)] * (min(size, sizes[-1] + 1) - people)
        seats = [*[None] * min(people, sizes[-1] + 1), *seats]
    require_size(sizes, players or max(len(seats), people or 0))
    if players not in (None, len(seats)) or people not in (None, seats.count(None)):
        raise UsageError(Message.of("play.bad-seats"))
    return seats
