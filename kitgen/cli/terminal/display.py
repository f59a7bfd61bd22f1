"""A seat's sight and news as lines of text."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from kitgen.cli import console
from kitgen.model import Message
from kitgen.render.type.markup import plain
from kitgen.table.session import News, Question, Session
from kitgen.table.sight import Seen, Sight
from kitgen.words import say
from kitgen.words.prose import Scope

MOST_COLUMNS = 110
_LONG_PILE, _TOP_CARDS = 12, 3  # of a long pile in the middle, only the top is shown


class Display:
    def __init__(self, session: Session, lang: str) -> None:
        self.session, self.lang = session, lang
        self.scope = Scope.of(session.game, lang)

    @property
    def width(self) -> int:
        return min(shutil.get_terminal_size().columns - 1, MOST_COLUMNS)

    def say(self, words: object) -> str:
        return say(words, self.lang)

    def who(self, seat: int, viewer: int | None = None) -> str:
        if (bot := self.session.bots[seat]) is not None:
            return self.say(Message.of("play.bot", seat=seat + 1, bot=bot))
        return self.say(Message.of("play.you" if seat == viewer else "play.person", seat=seat + 1))

    def card(self, key: str) -> str:
        game = self.session.game
        called = (card := game.card(key)) and game.words.get(f"called.{card.key}")  # as the moves name it
        return " ".join(plain(self.scope.say(called or card or key)).split())

    def cards(self, keys: Iterable[str | None]) -> str:
        runs = ((name, len(list(run))) for name, run in groupby(self.card(key) if key else "?" for key in keys))
        return ", ".join(name if copies == 1 else f"{name} ×{copies}" for name, copies in runs)

    def table(
        self, sight: Sight, viewer: int | None, *, whole: bool = False, known: Sight | None = None
    ) -> Iterator[str]:
        """The viewer's own cards come last, next to the prompt. Others' piles that are as in `known` are left out."""
        seats = len(self.session.bots)
        first = 0 if viewer is None else viewer + 1
        for owner in (None, *((first + step) % seats for step in range(seats))):
            piles, gauges = sight.of(owner)
            if known and owner != viewer and known.of(owner) == (piles, gauges):
                continue
            if owner is None:
                heading = self.say(Message.of("play.middle")) if piles or gauges else ""
            elif owner < len(sight.scores):
                heading = self.say(Message.of("play.scored", who=self.who(owner, viewer), score=sight.scores[owner]))
            else:
                heading = self.who(owner, viewer) if piles or gauges else ""
            if heading:
                yield heading
                secret = [pile for pile in piles if pile.private and pile.cards and owner == viewer]
                said = [self.say(name) + (f": {self.say(value)}" if value != "" else "") for name, _, value in gauges]
                yield from self._flowed(said + [self._pile(pile, whole) for pile in piles if pile not in secret])
                yield from (f"  > {self._pile(pile, whole)}" for pile in secret)

    def _pile(self, pile: Seen, whole: bool) -> str:
        size = self.say(Message.of("play.cards", count=pile.size))
        if pile.cards is None:
            held = size
        elif (pile.owner is None or None in pile.cards) and not whole and pile.size > _LONG_PILE:
            held = f"… {self.cards(pile.cards[-_TOP_CARDS:])} ({size})"
        else:
            held = self.cards(pile.cards)
        return f"{self.say(pile.name)}: {held}"

    def _flowed(self, items: Sequence[str]) -> Iterator[str]:
        line = ""
        for item in items:
            if line and console.cells_wide(f"    {line}  |  {item}") > self.width:
                yield f"    {line}"
                line = ""
            line += f"  |  {item}" if line else item
        if line:
            yield f"    {line}"

    def news(self, told: Sequence[News], viewer: int) -> Iterator[str]:
        for mover, moves in groupby(told, lambda news: news.mover):
            label = "" if mover is None else f"{self.who(mover, viewer)}: "
            for news in moves:
                words = self.say(Message.of("play.secret") if news.words is None else news.words)
                effects = "; ".join(self._effects(news))
                yield label + words + (f"  [{effects}]" if effects else "")
                label = " " * console.cells_wide(label)

    def _effects(self, news: News) -> Iterator[str]:
        for seat, was, now in news.scores:
            yield self.say(Message.of("play.score-moved", seat=seat + 1, was=was, now=now))
        for key, cards in (("play.lost", news.lost), ("play.gained", news.gained)):
            if cards:
                yield self.say(Message.of(key, cards=self.cards(cards)))

    def choices(self, question: Question) -> Iterator[str]:
        items = [f"{number:>3}) {self.say(words)}" for number, words in enumerate(question.moves.values(), 1)]
        wide = max(map(console.cells_wide, items)) + 2
        columns = max(1, min(self.width // wide, len(items) // 5))
        rows = -(-len(items) // columns)
        for row in range(rows):
            yield "".join(item + " " * (wide - console.cells_wide(item)) for item in items[row::rows]).rstrip()
