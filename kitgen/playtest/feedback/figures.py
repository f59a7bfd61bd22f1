"""People's games beside the bots', each row saying which it is."""

from collections.abc import Callable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

from kitgen.engine import Ruleset
from kitgen.engine.bots import default_bot
from kitgen.engine.match import Match
from kitgen.model import Game, Message, Words
from kitgen.playtest.feedback.replies import Response, natural
from kitgen.playtest.feedback.summary import minutes_in, whole_in
from kitgen.table.record import Record

BOT_GAMES = 200
_KINDS = ("forms", "people", "mixed", "bots")
_COLUMNS = ("who", "games", "rounds", "minutes")


class Played(NamedTuple):
    version: str
    players: int
    kind: str
    rounds: float | None
    minutes: float | None
    winners: Sequence[int] | None
    people: Sequence[int] = ()  # their seats, among bots


def people_games(responses: Sequence[Response], records: Sequence[Record]) -> Iterator[Played]:
    for _, form, at_table in responses:
        if not at_table and (players := whole_in(form.answers.get("players", ""))):
            winner, minutes = whole_in(form.answers.get("winner", "")), minutes_in(form.answers.get("minutes", ""))
            yield Played(form.version, players, "forms", None, minutes, [winner - 1] if winner else None)
    for record in records:
        if ending := record.ending:
            players, people = len(record.chairs), [seat for seat, chair in enumerate(record.chairs) if chair.person]
            kind, rounds = "people" if len(people) == players else "mixed", ending.turns / players
            yield Played(record.version, players, kind, rounds, record.seconds / 60, ending.winners, people)


def bot_games(game: Game, rules: Ruleset, beside: Sequence[Played]) -> Iterator[Played]:
    """At the table sizes at which people played today's version."""
    for players in {one.players for one in beside if one.version == game.version and one.players in game.players}:
        for outcome in Match(game, rules, (default_bot(rules),) * players).play(range(BOT_GAMES)):
            yield Played(game.version, players, "bots", outcome.turns / players, None, outcome.winners)


def side_by_side(games: Sequence[Played], together: bool) -> Iterator[tuple[Message, list[list[object]]]]:
    """A heading and a table for each version and table size. Where all win `together`, no seat has a share."""
    columns = (*_COLUMNS, *(["won"] if together else ["first-seat", "people-won"]))
    for version, players in sorted({one[:2] for one in games}, key=lambda key: (natural(key[0]), key[1])):
        rows: list[list[object]] = [[Message(f"feedback.column-{name}") for name in columns]]
        for kind in _KINDS:
            if alike := [one for one in games if one[:3] == (version, players, kind)]:
                rounds, minutes = _median([one.rounds for one in alike]), _median([one.minutes for one in alike])
                by_people = _share(alike, lambda one: one.people) if kind == "mixed" else "-"
                won = [_share(alike, lambda one: range(one.players))] if together else [_share(alike), by_people]
                rows.append([Message(f"feedback.kind-{kind}"), len(alike), rounds, minutes, *won])
        yield (
            Message(f"feedback.beside{'' if version else '-no-version'}", {"version": version, "players": players}),
            rows,
        )


def _median(values: Sequence[float | None]) -> str:
    known = [value for value in values if value is not None]
    return f"{round(median(known), 1):g}" if known else "-"


def _share(games: Sequence[Played], seats_of: Callable[[Played], Sequence[int]] = lambda _: [0]) -> Words:
    """Won by these seats. A tie counts in part."""
    known = [(one.winners, seats_of(one)) for one in games if one.winners is not None]
    wins = sum(len({*winners} & {*seats}) / len(winners) for winners, seats in known if winners)
    return f"{round(wins, 1):g}/{len(known)} ({wins / len(known):.0%})" if known else "-"
