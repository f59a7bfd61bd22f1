"""The loop of prompts."""

import io
import os
import sys
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from kitgen.cli import console
from kitgen.cli.terminal.display import Display
from kitgen.expr.picking import Names
from kitgen.model import Card, Message
from kitgen.model.spelling import closest
from kitgen.project.project import Project
from kitgen.table.session import Question, Session
from kitgen.table.sight import Sight

if TYPE_CHECKING:
    from kitgen.render.face.faces import Faces

# The jamo is the same key with a Korean keyboard switched on.
_SPELLINGS = {
    "undo": ("u", "ㅕ", "무르기"),
    "hint": ("h", "ㅗ", "힌트"),
    "table": ("t", "ㅅ", "테이블"),
    "card": ("c", "ㅊ", "카드"),
    "skip": ("s", "ㄴ", "넘기기"),
    "help": ("?", "도움말"),
    "quit": ("q", "ㅂ", "그만", "exit"),
}
_COMMANDS = {
    unicodedata.normalize("NFKC", word): command for command, words in _SPELLINGS.items() for word in (command, *words)
}
_BLANK_LINES = 50


class _Left(Exception):
    """Quit, or the end of input."""


class Prompts:
    def __init__(self, project: Project, session: Session, lang: str) -> None:
        self.project, self.session, self.lang = project, session, lang
        self.display = Display(session, lang)
        self.names = Names([card for card in project.game.cards() if card.count])
        self.hot_seat = len(session.people) > 1
        self.viewer = None if self.hot_seat else session.people[0]
        self._shown: tuple[int, Sight] | None = None  # the turn and the table that are on the screen

    def run(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        session = self.session
        self._tell("start", title=session.game.title, players=len(session.bots), seed=session.seed)
        try:
            while True:
                while question := session.advance():
                    self._decide(question)
                self._finish()
                if _COMMANDS.get(self._read(Message.of("play.after"))) != "undo" or not session.undo():
                    return
        except _Left:
            self._tell("left", seed=session.seed)

    def _tell(self, key: str, /, **values: object) -> None:
        console.result(self.display.say(Message(f"play.{key}", values)))

    def _show(self, lines: Iterable[str]) -> None:
        for line in lines:
            console.result(line)

    def _read(self, prompt: Message) -> str:
        print(self.display.say(prompt), end=" ", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line or not sys.stdin.isatty():
            print()
        typed = unicodedata.normalize("NFKC", line).strip().lower()
        if not line or _COMMANDS.get(typed) == "quit":
            raise _Left
        return typed

    def _hand_over(self, seat: int | None) -> None:
        if self.viewer is not None:
            _clear_screen()
        self.viewer, self._shown = seat, None
        if seat is not None:
            self._read(Message.of("play.hand-over", seat=seat + 1))

    def _show_table(self, question: Question, *, whole: bool = False, changes: bool = False) -> None:
        turn, sight = self.session.turns + 1, self.session.sight(question.seat)
        known = self._shown[1] if changes and self._shown and self._shown[0] == turn else None
        self._shown = turn, sight
        if known is None:
            self._tell("turn", turn=turn)
        self._show(self.display.table(sight, question.seat, whole=whole, known=known))

    def _decide(self, question: Question) -> None:
        seat, moves = question.seat, list(question.moves)
        if seat != self.viewer:
            self._hand_over(seat)
        news = self.session.news_for(seat)
        if news:
            self._show(["", *self.display.news(news, seat)])
        if question.waiver is None:
            # In the middle of one's own turn, only what has changed is shown again.
            self._show_table(question, changes=bool(news) and all(one.mover == seat for one in news))
        if question.prompt is not None:
            self._show([self.display.say(question.prompt)])
        self._show(self.display.choices(question))
        usual = moves[0] if len(moves) == 1 else question.waiver
        if usual is None:
            prompt = Message.of("play.prompt", most=len(moves))
        else:
            key = "play.prompt-only" if question.waiver is None else "play.prompt-waive"
            prompt = Message.of(key, usual=moves.index(usual) + 1)
        numbered = {str(number): move for number, move in enumerate(moves, 1)}
        while True:
            typed = self._read(prompt)
            if (move := numbered.get(typed) if typed else usual) is not None:
                self.session.choose(move)
                return
            if self._obey(typed, question):
                return

    def _obey(self, typed: str, question: Question) -> bool:
        """True when the question no longer stands."""
        word, _, name = typed.partition(" ")
        command = _COMMANDS.get(word)
        if name and command in ("card", "help"):
            self._look_up(name)
        elif name or command is None:
            self._look_up(typed, most=len(question.moves))
        elif command == "undo":
            undone = self.session.undo()
            self._tell("undone" if undone else "nothing-to-undo")
            return undone
        elif command == "skip":
            self.session.waiving ^= {question.seat}
            self._tell("skipping" if question.seat in self.session.waiving else "asking")
            return question.waiver is not None
        elif command == "hint":
            move = self.session.hint()
            self._tell("hint", number=list(question.moves).index(move) + 1, move=question.moves[move])
        elif command == "table":
            self._show_table(question, whole=True)
            self._show(self.display.choices(question))
        elif command == "card":
            hand = (
                key
                for pile in self.session.sight(question.seat).piles
                if pile.private
                for key in pile.cards or ()
                if key
            )
            self._show_cards([card for key in dict.fromkeys(hand) if (card := self.session.game.card(key))])
        else:
            self._tell("commands")
        return False

    def _look_up(self, typed: str, most: int = 0) -> None:
        """With `most`, the words were typed in place of a move's number."""
        if most and (not typed or typed.isdecimal()):
            self._tell("pick-a-number", most=most)
            return
        partly = [name for name in self.names.known if typed in name.lower()] if len(typed) > 1 else []
        cards = self.names.called(typed) or [card for name in partly for card in self.names.called(name)]
        if cards:
            self._show_cards(list({card.key: card for card in cards}.values()))
        elif meant := closest(typed, self.names.known) if len(typed) > 1 else None:
            self._tell("no-such-card", typed=typed, hint=Message.of("hint.did-you-mean", meant=meant))
        else:
            self._tell("no-such-card", typed=typed, hint=Message.of("play.see-help"))

    @cached_property
    def _faces(self) -> "Faces":
        from kitgen.pipeline.print_job import faces_of

        languages = self.project.game.languages
        return faces_of(self.project, self.lang if self.lang in languages else languages[0])

    def _show_cards(self, cards: Iterable[Card]) -> None:
        if not cards:
            self._tell("name-a-card")
        edition = self._faces.edition
        for card in cards:
            name, shown = self.display.card(card.key), edition.game.card(card.key) or card
            said = list(self._faces.of(shown).text)
            if edition.game.decks[card.deck].two_sided:
                said += ["-", *self._faces.of(shown, "back").text]
            self._show([f"  [{name}]", *(f"    {line}" for line in said if line != name)])
        console.show_findings(edition.findings)  # why a face came back blank
        edition.findings.clear()

    def _finish(self) -> None:
        if self.hot_seat:
            self._hand_over(None)
        elif self.viewer is not None:
            self._show(["", *self.display.news(self.session.news_for(self.viewer), self.viewer)])
        self._show(["", *self.display.table(self.session.sight(self.viewer), self.viewer), ""])
        winners, stuck = self.session.result()
        if winners:
            self._tell("won", who=[self.display.who(seat, self.viewer) for seat in winners], turns=self.session.turns)
        elif stuck:
            self._tell("stuck", why=stuck)
        else:
            self._tell("no-winner")


def _clear_screen() -> None:
    """What has scrolled off goes too, where the terminal allows that."""
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        print("\n" * _BLANK_LINES, end="")
        return
    if sys.platform == "win32":
        os.system("cls")  # also switches escape codes on in an old console
    print("\x1b[H\x1b[2J\x1b[3J", end="", flush=True)
