"""A room as one seat may see it, in plain values. Nothing else about a game ever leaves for a page."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from kitgen.engine import OVER
from kitgen.model import Message, Words
from kitgen.table.room import Room
from kitgen.table.session import News, Session
from kitgen.table.sight import Seen
from kitgen.table.survey import kind_of

MOST_LOG_LINES = 200

Json = dict[str, Any]


class SeatView:
    def __init__(self, room: Room, seat: int, say: Callable[[object], str]) -> None:
        """`say` puts words, or a card, into the seat's language."""
        self._room, self._seat, self._say_plainly = room, seat, say
        self._names = [say(room.name_of(at)) if not one.name else one.name for at, one in enumerate(room.record.chairs)]

    def whole(self) -> Json:
        session = self._room.session
        if session is None:
            return self.seats() | {"phase": "lobby"}
        return self.seats() | self._game(session) | (self._ending(session) if self._room.record.ending else {})

    def seats(self) -> Json:
        room, record = self._room, self._room.record
        seats = [
            {"name": name, "bot": "" if chair.secret else chair.bot, "answered": chair.answered}
            for name, chair in zip(self._names, record.chairs, strict=True)
        ]
        view = {"game": record.number, "you": self._seat, "host": record.host, "seats": seats}
        return view | {"name": record.chairs[self._seat].name, "open": room.free_seat is not None}

    def _say(self, words: object) -> str:
        return self._say_plainly(self._with_names(words))

    def _with_names(self, words: object) -> object:
        if isinstance(words, list | tuple):
            return [self._with_names(item) for item in words]
        if not isinstance(words, Message):
            return words
        if words.key == "play.seat" and (number := words.values.get("number")) in range(1, len(self._names) + 1):
            return self._names[int(str(number)) - 1]
        return Message(words.key, {name: self._with_names(value) for name, value in words.values.items()})

    def _game(self, session: Session) -> Json:
        room, seat = self._room, self._seat
        sight, question = session.sight(seat, whole=True), session.question()
        view: Json = {
            "phase": "play",
            "turn": session.turns + 1,
            "to_move": None if session.to_move == OVER else session.to_move,
            "piles": list(self._piles(sight.piles, session.swept)),
            "gauges": [
                {"name": self._say(name), "owner": at, "value": self._say(value)} for name, at, value in sight.gauges
            ],
            "scores": list(sight.scores),
            "log": [self._line(news) for news in session.news[seat][-MOST_LOG_LINES:]],
            "heard": len(session.news[seat]),
            "alone": room.alone,
            "can_undo": room.alone and session.can_undo,
            "waiving": seat in session.waiving,
            "moves": [],
        }
        if question and question.seat == seat:
            view["prompt"] = self._say(question.prompt or "")
            view["position"], view["hint"] = room.position, room.hinted
            view["moves"] = [
                gesture._asdict()
                | {"verb": self._say(gesture.verb), "words": self._say(question.moves[move])}
                | {"declines": move == question.waiver}
                for move, gesture in session.gestures(question).items()
            ]
        return view

    def _piles(self, piles: Sequence[Seen], swept: Mapping[int, list[str]]) -> Iterator[Json]:
        assert self._room.survey
        met: Counter[object] = Counter()
        for at, pile in enumerate(piles):
            kind = pile.owner, kind_of(pile.name, pile.owner)[1]
            met[kind] += 1
            yield {
                "id": f"{kind[0]}/{kind[1]}/{met[kind]}",  # the same from one position to the next
                "name": self._say(pile.name),
                "owner": pile.owner,
                "cards": pile.cards or [None] * pile.size,
                "swept": swept.get(at, []),
                **self._room.survey.look(pile.name, pile.owner)._asdict(),
            }

    def _line(self, news: News) -> Json:
        outcomes: list[Words] = [
            Message.of("table.score-moved", who=self._names[seat], was=was, now=now) for seat, was, now in news.scores
        ]
        for key, cards in (("play.lost", news.lost), ("play.gained", news.gained)):
            if cards:
                outcomes.append(Message.of(key, cards=self._cards(cards)))
        words = Message.of("play.secret") if news.words is None else news.words
        return {
            "turn": news.turn + 1,
            "seat": news.mover,
            "words": self._say(words),
            "outcomes": [*map(self._say, outcomes)],
        }

    def _cards(self, keys: Iterable[str]) -> list[str]:
        return [self._say_plainly(self._room.game.card(key) or key) for key in keys]

    def _ending(self, session: Session) -> Json:
        record, (winners, stuck) = self._room.record, session.result()
        return {
            "phase": "over",
            "winners": list(winners),
            "stuck": self._say(stuck or ""),
            "turns": session.turns,
            "seed": record.seed,  # not sooner: it would tell the whole deal
            "answers": record.chairs[self._seat].answers,
        }
