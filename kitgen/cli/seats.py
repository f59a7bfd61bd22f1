"""What `play` and `table` share: the game, and who sits where."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from kitgen.cli.arguments import sound_project
from kitgen.cli.console import words
from kitgen.engine.bots import default_bot
from kitgen.engine.seating import nearest_size, require_bot, require_size
from kitgen.model import GameError, Message, UsageError

if TYPE_CHECKING:
    from kitgen.project.project import Project

Players = Annotated[int | None, typer.Option(min=1, metavar="N", help=words("play.players"))]
Bots = Annotated[str | None, typer.Option(metavar="a,b,...", help=words("play.bots"))]
Seed = Annotated[int | None, typer.Option(metavar="N", help=words("play.seed"))]

PERSON = ("me", "human", "나")
USUAL_PLAYERS = 3


def project_to_play(name: str, allow_code: bool, theme: str | None = None) -> Project:
    project = sound_project(name, allow_code, theme)
    if project.rules is None:
        raise UsageError(Message.of("play.no-engine", game=project.game.id))
    if not project.playable:
        raise GameError
    return project


def seats_asked(project: Project, players: int | None, people: int | None, names: Sequence[str]) -> list[str | None]:
    """A bot's name for each seat, or None for a person. Unless `names` seats them, people come first."""
    rules, sizes = project.rules, project.game.players
    assert rules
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
