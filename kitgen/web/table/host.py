"""Keeps a room going: takes the pages' messages one at a time, paces the bots, and saves after each change."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from kitgen.model import Finding, GameError, Message, UsageError
from kitgen.playtest import tables
from kitgen.project.project import open_project
from kitgen.project.watcher import stamp_of
from kitgen.table.room import RefusedError, Sent, part, same_secret
from kitgen.table.view import Json, SeatView
from kitgen.web.bulletin import Bulletin
from kitgen.web.gallery import Document, Gallery
from kitgen.web.table.opening import Opened, Wishes, next_game
from kitgen.web.table.prints import Prints
from kitgen.words.catalogue import LANGUAGES

PACES = {"slow": 1.8, "usual": 0.9, "quick": 0.3, "none": 0.0}  # seconds for which each move of a bot's stands
_LONGEST_THOUGHT = 300  # seconds; more is a break, and no part of the game's length
_MOST_LINES_READ = 5  # each further line of the log lengthens the pause by a third
_MOST_PAINTED_AHEAD = 200

Tell = Callable[[Message | Finding], None]


class Host:
    def __init__(self, opened: Opened, wishes: Wishes, lang: str, tell: Tell) -> None:
        """`tell` speaks to whoever runs kitgen, in `lang`."""
        self.lang, self._wishes, self._tell = lang, wishes, tell
        self.gallery, self.bulletin = Gallery(), Bulletin()
        self._lock, self._setting_books = threading.Condition(), threading.Lock()
        self._pace, self._closed = "usual", False
        self._take_up(opened)
        with self._changing():
            pass
        self._bots = threading.Thread(target=self._play_bots, daemon=True)
        self._bots.start()

    def _take_up(self, opened: Opened) -> None:
        self.project, self.room = opened
        self._printed: dict[str, Prints] = {}
        self._books: dict[str, Document | None] = {}
        self._faulty = self._unsaved = False
        self._stamp = self._on_disk()
        self._changed, self._to_read = time.monotonic(), 1.0
        threading.Thread(target=self._paint_ahead, args=(self._in(self.lang),), daemon=True).start()

    def close(self) -> None:
        self._closed = True
        self.bulletin.close()
        if self._lock.acquire(timeout=2):  # a save that is under way ends first
            self._lock.notify_all()
            self._lock.release()

    @property
    def own_secret(self) -> str:
        return self.room.record.chairs[self.room.record.host].secret

    def seat_of(self, secret: str) -> int:
        if (seat := self.room.seat_of(secret)) is None:
            raise RefusedError("no-seat")
        return seat

    def door(self, invitation: str, lang: str) -> Json:
        """What someone who has no seat yet is shown."""
        with self._lock:
            if not same_secret(self.room.record.invitation, invitation):
                raise RefusedError("no-seat")
            title = self._in(lang).say(self.project.game.title)
            return {"phase": "door", "title": title, "open": self.room.free_seat is not None}

    def join(self, invitation: str, message: Sent) -> str:
        with self._changing():
            return self.room.join(invitation, message)

    def view(self, secret: str, lang: str) -> Json:
        with self._lock:
            seat, printed = self.seat_of(secret), self._in(lang)
            try:
                view = SeatView(self.room, seat, printed.say).whole()
            except Exception as fault:
                self._halt(fault)
                view = SeatView(self.room, seat, printed.say).seats() | {"phase": "lobby"}
            piles, moves = view.get("piles", ()), view.get("moves", ())
            keys = [
                *(card for pile in piles for card in (*pile["cards"], *pile["swept"])),
                *(move["card"] for move in moves),
            ]
            trouble = "table.fault" if self._faulty else "table.unsaved" if self._unsaved else ""
            return view | {
                "title": printed.say(self.project.game.title),
                "cards": printed.cards(filter(None, keys)),
                "backs": printed.backs(pile["deck"] for pile in piles if None in pile["cards"] or not pile["cards"]),
                "questions": printed.questions if view["phase"] == "over" else [],
                "pace": self._pace,
                "trouble": printed.say(Message(trouble)) if trouble else "",
            }

    def take(self, secret: str, message: Sent, lang: str) -> None:
        """Raises `RefusedError`."""
        with self._changing():
            seat, deed = self.seat_of(secret), part(message, "do", str)
            if deed == "again":
                self.room.require_host(seat)
                self._deal_again(part(message, "game", int))
            elif deed == "pace":
                self.room.require_host(seat)
                if (pace := part(message, "pace", str)) not in PACES:
                    raise RefusedError("unclear")
                self._pace = pace
            else:
                if deed == "answer":
                    self.room.record.questions |= {one["name"]: one["words"] for one in self._in(lang).questions}
                self.room.take(seat, message)
                self._faulty &= deed not in ("undo", "move")

    def rulebook(self, lang: str) -> Document | None:
        with self._lock:
            printed, books = self._in(lang), self._books
        with self._setting_books:
            if lang not in books:
                books[lang] = printed.rulebook()
            return books[lang]

    def document(self, digest: str) -> Document | None:
        return next((book for book in list(self._books.values()) if book and book.digest == digest), None)

    def spoken(self, lang: str) -> str:
        return lang if lang in LANGUAGES else self.lang

    def _in(self, lang: str) -> Prints:
        if lang not in self._printed:
            self._printed[lang] = Prints(self.project, lang, self.gallery)
        return self._printed[lang]

    def _deal_again(self, after: int) -> None:
        """From the files as they are now."""
        if after != self.room.record.number:
            raise RefusedError("doubled")
        source, last = self.project.source, self.room.record
        try:
            today = open_project(source)
            if not today.playable:
                raise GameError(*sorted(today.findings, key=lambda found: found.level != "error"))
            wishes = self._wishes._replace(seed=None)
            self._take_up(next_game(today, last, wishes, 0 if last.decisions else last.number))
        except GameError as fault:
            place, why = next(((str(one.place), one.message) for one in fault.findings), (source.id, "engine"))
            raise RefusedError("cannot-deal", place=place, why=why) from None
        except UsageError as fault:
            raise RefusedError("cannot-deal", place=source.id, why=fault.message) from None

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            room, position = self.room, self.room.position
            heard = self._heard()
            in_play = room.record.dealt and room.record.ending is None
            try:
                yield
            except RefusedError:
                raise
            except Exception as fault:
                self._halt(fault)
                with suppress(Exception):
                    room.restore()  # the move may have been half made
            if room is self.room and position != room.position:
                thought, self._changed = time.monotonic() - self._changed, time.monotonic()
                self._to_read = 1 + min(max(0, self._heard() - heard - 1), _MOST_LINES_READ) / 3
                room.record.seconds = round(room.record.seconds + in_play * min(thought, _LONGEST_THOUGHT), 1)
            self._save()
            self.bulletin.announce()
            self._lock.notify_all()

    def _heard(self) -> int:
        """Lines that everyone has had, whoever sits where."""
        return min(map(len, self.room.session.news.values())) if self.room.session else 0

    def _halt(self, fault: Exception) -> None:
        """The table outlives any fault, so that a move can be taken back or a new game dealt."""
        crash = Message.of("cli.crashed", fault=f"{type(fault).__name__}: {fault}")
        for told in () if self._faulty else fault.findings if isinstance(fault, GameError) else [crash]:
            self._tell(told)
        self._faulty = True

    def _save(self) -> None:
        source, record = self.project.source, self.room.record
        if self._on_disk() not in (None, self._stamp):
            record.number = max(tables.numbers_of(source)) + 1
            self._tell(Message.of("table.taken-over", number=record.number))
        record.touched = round(time.time())
        try:
            tables.write_record(source, record)
        except GameError as fault:
            for found in () if self._unsaved else fault.findings:
                self._tell(found)
            self._unsaved = True
        else:
            self._unsaved = False
        self._stamp = self._on_disk()

    def _on_disk(self) -> tuple[int, int] | None:
        stamp = stamp_of(tables.path_of(self.project.source, self.room.record.number))
        return (stamp.modified, stamp.size) if stamp else None

    def _play_bots(self) -> None:
        while not self._closed:
            with self._lock:
                wait = self._changed + PACES[self._pace] * self._to_read - time.monotonic()
                if self._faulty or not self._bot_is_due():
                    self._lock.wait(1)
                elif wait > 0:
                    self._lock.wait(wait)
                elif not self._closed:
                    with self._changing():
                        self.room.step()
            time.sleep(0.001)  # lets a page in between two moves

    def _bot_is_due(self) -> bool:
        try:
            return self.room.session is not None and self.room.session.is_busy
        except Exception as fault:
            self._halt(fault)
            self.bulletin.announce()
            return False

    def _paint_ahead(self, printed: Prints) -> None:
        """So that a card shows the moment that it is drawn. Every design alike, whatever the deal."""
        for card in islice((card for card in self.project.game.cards() if card.count), _MOST_PAINTED_AHEAD):
            with self._lock:
                if self._closed or printed not in self._printed.values():
                    return
                faces = printed.cards([card.key])
            with suppress(GameError):
                for face in faces.values():
                    self.gallery.png(face["front"])
        with self._lock:
            for found in printed.errors:
                self._tell(found)
