"""Who sits at a table, and the few messages by which they play. A message that is refused changes nothing."""

import secrets
import unicodedata
from collections.abc import Mapping
from typing import Any, TypeVar

from kitgen.engine import OVER, Ruleset
from kitgen.model import Game, Message, Words
from kitgen.table.record import Chair, Ending, Record
from kitgen.table.session import Session
from kitgen.table.survey import Survey

T = TypeVar("T")
MOST_NAME_LETTERS, MOST_ANSWER_LETTERS = 20, 4000

Sent = Mapping[str, Any]


class RefusedError(Exception):
    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.reason, self.message = reason, Message(f"table.{reason}", values)


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def same_secret(one: str, other: str) -> bool:
    return bool(one) and secrets.compare_digest(one.encode(errors="replace"), other.encode(errors="replace"))


def part(message: Sent, name: str, kind: type[T]) -> T:
    value = message.get(name)
    if type(value) is not kind:
        raise RefusedError("unclear")
    return value


def printable(text: str, most: int) -> str:
    """Without what could steer a terminal, turn a line round, or pass for one of kitgen's own marks."""
    kept = (one for one in text[: 4 * most] if one in "\n\u200d" or unicodedata.category(one)[0] != "C")
    return unicodedata.normalize("NFC", "".join(kept)).strip()[:most]


class Room:
    def __init__(self, game: Game, rules: Ruleset, record: Record) -> None:
        self.game, self.rules, self.record = game, rules, record
        self.session: Session | None = None
        self.survey: Survey | None = None
        # Names the position. A count of moves would tell how many were made unseen.
        self.position = new_secret()
        self.hinted: int | None = None
        self._answered: dict[int, str] = {}  # by seat, the position of its last move

    def restore(self) -> bool:
        """Plays the record's moves. False if these rules take them anywhere else."""
        record = self.record
        session = Session(self.game, self.rules, record.bots, record.seed)
        self._seat(session)
        if not session.replay(record.moves) or record.fingerprint not in ("", session.fingerprint()):
            return False
        self.session, self.survey = session, self.survey or Survey(self.game, self.rules, len(record.chairs))
        self._moved_on()
        return True

    def seat_of(self, secret: str) -> int | None:
        return next((seat for seat, chair in enumerate(self.record.chairs) if same_secret(chair.secret, secret)), None)

    def name_of(self, seat: int) -> Words:
        chair = self.record.chairs[seat]
        person = chair.secret or chair.person
        return chair.name or Message("table.player" if person else "table.bot", {"number": seat + 1})

    @property
    def alone(self) -> bool:
        return self.session is not None and len(self.session.people) == 1

    @property
    def free_seat(self) -> int | None:
        """Once the cards are dealt, only a person's seat can be taken over: a bot's was never offered a bluff."""
        record = self.record
        free = [at for at, chair in enumerate(record.chairs) if not chair.secret and (chair.person or not record.dealt)]
        further = len(record.chairs) if not record.dealt and len(record.chairs) < record.most_chairs else None
        return min(free, key=lambda at: not record.chairs[at].reserved, default=further)

    def join(self, invitation: str, message: Sent) -> str:
        """Gives the secret of the seat that was taken."""
        if not same_secret(self.record.invitation, invitation):
            raise RefusedError("no-seat")
        seat, name, chairs = self.free_seat, self._name_in(message), self.record.chairs
        if seat is None:
            raise RefusedError("full")
        if seat == len(chairs):
            chairs.append(Chair(chairs[-1].bot))
        chair = chairs[seat]
        chair.secret, chair.name = new_secret(), name or chair.name
        self._seat(self.session)
        return chair.secret

    def take(self, seat: int, message: Sent) -> None:
        """Raises `RefusedError`."""
        deeds = {
            "name": self._name,
            "deal": self._deal,
            "free": self._free,
            "move": self._move,
            "undo": self._undo,
            "hint": self._hint,
            "waive": self._waive,
            "answer": self._answer,
        }
        if (deed := deeds.get(part(message, "do", str))) is None:
            raise RefusedError("unclear")
        deed(seat, message)

    def step(self) -> bool:
        """One move of a bot's, if it is a bot that the game waits for."""
        if self.session is None or not self.session.step():
            return False
        self._moved_on()
        return True

    def require_host(self, seat: int) -> None:
        if seat != self.record.host:
            raise RefusedError("host-only")

    def _name_in(self, message: Sent, seat: int | None = None) -> str:
        name = " ".join(printable(part(message, "name", str), MOST_NAME_LETTERS).split())
        if name and any(
            chair.secret and chair.name == name for at, chair in enumerate(self.record.chairs) if at != seat
        ):
            raise RefusedError("name-taken")
        return name

    def _name(self, seat: int, message: Sent) -> None:
        self.record.chairs[seat].name = self._name_in(message, seat)

    def _deal(self, seat: int, message: Sent) -> None:
        self.require_host(seat)
        if self.record.dealt:
            raise RefusedError("not-now")
        for chair in self.record.chairs:
            chair.person = bool(chair.secret)
        self.restore()
        self.record.dealt = True

    def _free(self, seat: int, message: Sent) -> None:
        self.require_host(seat)
        freed, chairs = part(message, "seat", int), self.record.chairs
        if freed == seat or freed not in range(len(chairs)) or not chairs[freed].secret:
            raise RefusedError("not-now")
        chairs[freed].secret = ""
        if not self.record.dealt:
            chairs[freed].name = ""
        self.record.helped |= self.record.dealt and self.record.ending is None
        self._seat(self.session)

    def _seat(self, session: Session | None) -> None:
        if session:
            chairs = list(enumerate(self.record.chairs))
            session.stand_ins = {seat: chair.bot for seat, chair in chairs if chair.person and not chair.secret}
            session.waiving = {seat for seat, chair in chairs if chair.waiving}

    def _playing(self) -> Session:
        if self.session is None:
            raise RefusedError("not-now")
        return self.session

    def _asked(self, seat: int, message: Sent) -> list[int]:
        """The seat's moves, if the message is about this very position."""
        session, position = self._playing(), part(message, "position", str)
        if position == self._answered.get(seat):
            raise RefusedError("doubled")
        question = session.question()
        if question is None or question.seat != seat:
            raise RefusedError("out-of-turn")
        if position != self.position:
            raise RefusedError("stale")
        return list(question.moves)

    def _move(self, seat: int, message: Sent) -> None:
        moves, choice = self._asked(seat, message), part(message, "move", int)
        if choice not in range(len(moves)):
            raise RefusedError("no-such-move")
        self._playing().choose(moves[choice])
        self._answered[seat] = self.position
        self.record.decisions += 1
        self._moved_on()

    def _require_alone(self) -> None:
        if not self.alone:
            raise RefusedError("alone-only")

    def _undo(self, seat: int, message: Sent) -> None:
        self._require_alone()
        if not self._playing().undo():
            raise RefusedError("not-now")
        self.record.helped = True
        self.record.chairs[seat].waiving = seat in self._playing().waiving
        self._moved_on()

    def _hint(self, seat: int, message: Sent) -> None:
        self._require_alone()
        moves = self._asked(seat, message)
        self.hinted, self.record.helped = moves.index(self._playing().hint()), True

    def _waive(self, seat: int, message: Sent) -> None:
        self.record.chairs[seat].waiving = part(message, "on", bool)
        self._seat(self.session)

    def _answer(self, seat: int, message: Sent) -> None:
        if self.record.ending is None or part(message, "game", int) != self.record.number:
            raise RefusedError("stale")
        answers, lang, done = part(message, "answers", dict), part(message, "lang", str), part(message, "done", bool)
        kept = {name: part(answers, name, str) for name in self.record.questions if name in answers}
        chair = self.record.chairs[seat]
        chair.answers = {name: printable(answer, MOST_ANSWER_LETTERS) for name, answer in kept.items()}
        chair.lang, chair.answered = printable(lang, MOST_NAME_LETTERS), done

    def _moved_on(self) -> None:
        session, record = self._playing(), self.record
        fingerprint, ending = session.fingerprint(), None
        if session.to_move == OVER:
            ending = Ending(list(session.result()[0]), list(session.sight(None).scores), session.turns)
        record.moves, record.fingerprint, record.ending = session.moves[:], fingerprint, ending
        self.position, self.hinted = new_secret(), None
