"""All there is to one game at the table. Its data, seed and moves play it again."""

from dataclasses import dataclass, field
from typing import Any

FORMAT = 1


@dataclass
class Chair:
    bot: str  # plays here when nobody else does
    reserved: bool = False  # for a person: it is offered first
    name: str = ""
    secret: str = ""  # of whoever sits here now
    person: bool = False  # when the cards were dealt
    waiving: bool = False
    lang: str = ""  # of the answers
    answers: dict[str, str] = field(default_factory=dict)
    answered: bool = False  # sent, where `answers` may be a draft


@dataclass
class Ending:
    winners: list[int]
    scores: list[float]
    turns: int


@dataclass
class Record:
    game: str
    version: str
    seed: int
    chairs: list[Chair]
    host: int  # the seat of whoever runs kitgen
    most_chairs: int
    invitation: str
    asked: str  # the options that it was started with
    data: dict[str, Any]  # the game's files, as typed
    number: int = 0
    lobby: bool = False  # others were asked in
    dealt: bool = False
    moves: list[int] = field(default_factory=list)
    fingerprint: str = ""
    decisions: int = 0  # by people
    helped: bool = False  # by an undo, a hint, or a bot that stood in
    seconds: float = 0  # of play, without the long breaks
    touched: float = 0  # when, in seconds since 1970
    ending: Ending | None = None
    questions: dict[str, str] = field(default_factory=dict)

    @property
    def bots(self) -> list[str | None]:
        return [None if chair.person else chair.bot for chair in self.chairs]
