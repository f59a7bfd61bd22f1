"""The game that a table opens with: a saved one, under the data of its deal, or a new one."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from kitgen.engine.bots import bot_named, default_bot
from kitgen.engine.seating import require_bot, require_size
from kitgen.files.workspace import shown
from kitgen.load.game import Typed
from kitgen.model import GameError, Message, Place, UsageError
from kitgen.playtest import tables
from kitgen.playtest.releases.release import node_of, plain
from kitgen.project.project import Project, open_project
from kitgen.table.record import Chair, Record
from kitgen.table.room import Room, new_secret

_SECONDS_TO_ANSWER = 3600  # a finished game opens again within this time, if someone's answers are missing

Tell = Callable[[Message], None]


class Wishes(NamedTuple):
    """What the command line asked for."""

    seats: Sequence[str | None]  # a bot's name, or None for a person
    most_seats: int
    seed: int | None
    asked: str  # the options as typed; empty if there were none
    lobby: bool  # others may take seats before the deal
    new: bool = False
    resume: int | None = None


class Opened(NamedTuple):
    project: Project
    room: Room


def open_table(today: Project, wishes: Wishes, tell: Tell) -> Opened:
    numbers = tables.numbers_of(today.source)
    if wishes.resume is not None and wishes.resume not in numbers:
        raise UsageError(
            Message.of("table.no-such-game", number=wishes.resume, folder=shown(tables.folder_of(today.source)))
        )
    last = None
    if numbers and not wishes.new:
        try:
            last = tables.read_record(today.source, numbers[-1] if wishes.resume is None else wishes.resume)
        except tables.UnreadableRecordError as fault:
            if wishes.resume is not None:
                raise UsageError(fault.message) from None
            tell(fault.message)
    if last and (wishes.resume is not None or _is_wanted(last, wishes)):
        untouched = not last.decisions and last.data != _data_of(today)
        if (untouched or not last.dealt) and _suits(today, last):
            return next_game(today, last, wishes, last.number)
        if last.dealt and (opened := _resumed(today, last, tell)):
            return opened
        if last.dealt:
            file = shown(tables.path_of(today.source, last.number))
            stopped = Message.of("table.other-rules", number=last.number, file=file)
            if wishes.resume is not None:
                raise UsageError(stopped)
            tell(stopped)
    assert today.rules
    chairs = [Chair(bot or default_bot(today.rules), reserved=bot is None) for bot in wishes.seats]
    host = wishes.seats.index(None)
    chairs[host].secret = new_secret()
    return _new(today, Record("", "", 0, chairs, host, wishes.most_seats, new_secret(), wishes.asked, {}), wishes)


def next_game(today: Project, last: Record, wishes: Wishes, number: int = 0) -> Opened:
    """Everyone keeps their seat and their link. Raises `UsageError` if today's game has no such table."""
    assert today.rules
    require_size(today.game.players, len(last.chairs))
    chairs = [Chair(one.bot, one.reserved, one.name * bool(one.secret), one.secret) for one in last.chairs]
    for chair in chairs:
        require_bot(today.rules, chair.bot)
    most = min(max(last.most_chairs, wishes.most_seats), today.game.players[-1])
    return _new(today, Record("", "", 0, chairs, last.host, most, last.invitation, last.asked, {}, number), wishes)


def _new(today: Project, seated: Record, wishes: Wishes) -> Opened:
    assert today.rules
    # Too many seeds to try them all, or a player's own hand would tell which it is.
    seed = secrets.randbelow(10**15) if wishes.seed is None else wishes.seed
    number = seated.number or max(tables.numbers_of(today.source), default=0) + 1
    game = today.game
    record = replace(seated, game=game.id, version=game.version, seed=seed, number=number, data=_data_of(today))
    record.lobby = wishes.lobby
    room = Room(game, today.rules, record)
    if not wishes.lobby:
        room.take(record.host, {"do": "deal"})
    return Opened(today, room)


def _is_wanted(last: Record, wishes: Wishes) -> bool:
    guests = sum(bool(chair.secret or chair.person) for chair in last.chairs) > 1
    if wishes.asked not in ("", last.asked) or (wishes.lobby and last.dealt and not last.lobby):
        return False
    if not last.dealt and guests and not wishes.lobby:
        return False
    unanswered = any(chair.secret and not chair.answered for chair in last.chairs)
    return last.ending is None or (guests and unanswered and time.time() - last.touched < _SECONDS_TO_ANSWER)


def _suits(project: Project, record: Record) -> bool:
    rules = project.rules
    seats = rules and all(bot_named(rules, chair.bot) for chair in record.chairs)
    return project.playable and project.shown is not None and bool(seats) and len(record.chairs) in project.game.players


def _resumed(today: Project, record: Record, tell: Tell) -> Opened | None:
    edited = record.data != _data_of(today)
    with suppress(GameError, LookupError, TypeError, AttributeError, RecursionError):  # the last four: damaged data
        project = open_project(today.source, _typed(record, today)) if edited else today
        if project.rules and _suits(project, record) and (room := Room(project.game, project.rules, record)).restore():
            assert room.session
            tell(Message.of("table.resumed", number=record.number, turn=room.session.turns + 1))
            if edited:
                tell(Message.of("table.old-data"))
            return Opened(project, room)
    return None


def _data_of(project: Project) -> dict[str, Any]:
    typed = Typed.of(project.game)
    data = {"settings": plain(typed.root), "cards": {deck: [*map(plain, rows)] for deck, rows in typed.rows.items()}}
    return data | ({"rules": plain(typed.rulefile)} if typed.rulefile else {})


def _typed(record: Record, today: Project) -> Typed:
    place = Place(shown(tables.path_of(today.source, record.number)))
    rows = {deck: [node_of(card, place) for card in cards] for deck, cards in record.data["cards"].items()}
    rulefile = node_of(record.data["rules"], place) if "rules" in record.data else None
    return Typed(node_of(record.data["settings"], place), rows, rulefile)
