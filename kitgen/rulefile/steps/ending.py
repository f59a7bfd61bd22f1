"""`win`, `out`, `back in`, `end` the turn, round or game, and `cancel` what a reaction answers."""

from __future__ import annotations

from dataclasses import replace

from kitgen.expr.values import Unclear
from kitgen.rulefile.reading.coercion import coerced
from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.runtime.state import ROUND, TURN
from kitgen.rulefile.steps.step import Parts, Step, Steps, Word, worth_of
from kitgen.rulefile.terms.cards import Several
from kitgen.rulefile.terms.players import Players, Seat, Seats
from kitgen.rulefile.terms.searches import Where
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.voice import Line, Voice
from kitgen.rulefile.writer import ZERO, Writer, summed

_OUT, _STOPPED = 20.0, 1.5


def _is_everyone(seats: Term) -> bool:
    return isinstance(seats, Players) and not seats.rivals


class _Seated(Step):
    def __init__(self, scope: Scope, seats: Term) -> None:
        super().__init__(scope)
        self.seats, self.in_turn = seats, scope.passage not in ("setup", "round")

    def voice(self, v: Voice) -> Voice:
        return v.done_by(self.seats.spelt)


class Win(_Seated):
    def __init__(self, scope: Scope, seats: Term) -> None:
        super().__init__(scope, seats)
        self.ends = not isinstance(seats, Where)  # `players where …` may be none, and then play goes on

    @property
    def nobody(self) -> bool:
        return (
            isinstance(self.seats, Several)
            and isinstance(self.seats.items[0], Seat)
            and self.seats.items[0].which == "nobody"
        )

    @property
    def everyone(self) -> bool:
        return _is_everyone(self.seats)

    def emit(self, g: Writer, rest: Steps) -> None:
        seats = g.code(self.seats)
        g.line(f"{'' if self.ends else f'if {seats}: '}return s.finish({seats}, {self.in_turn})")

    def worth(self, g: Writer, rest: Steps) -> str:
        if self.nobody:
            return "-j.winning()" if g.m.as_one else ZERO
        return f"(j.winning() if j.seat in {g.code(self.seats)} else -j.winning())"

    def say(self, v: Voice) -> list[Line]:
        if self.nobody and self.program.as_one:
            alone = self.program.game.players[-1] == 1
            own = v if alone else v.acting(None, v("", "everyone"))
            return own.clause(("즉시" if alone else "즉시 모두", "패배하"), ("lose", "the game"))
        if self.nobody:
            return v.clause(("승자 없이 게임을", "끝내"), ("end", "the game with no winner"))
        if self.everyone and self.program.game.players[-1] > 1:
            return v.acting(None, v("", "everyone")).clause(("즉시 모두", "승리하"), ("win", "at once"))
        note = ""
        if self.program.knocks_out and isinstance(self.seats, Where):
            note = (
                v("탈락한 사람도 함께 승리합니다.", "this holds for those who are out too.")
                if isinstance(self.seats.things, Seats)
                else v("탈락한 사람은 제외합니다.", "a player who is out doesn't win.")
            )
        return self.voice(v).clause(("즉시", "승리하"), ("win", "at once"), note=note)


class Out(_Seated):
    def emit(self, g: Writer, rest: Steps) -> None:
        g.line(f"if s.knock_out({g.code(self.seats)}): return s.finish(s.ring[0], {self.in_turn})")

    def worth(self, g: Writer, rest: Steps) -> str:
        return summed(f"-{_OUT} * sum([j.weights[v] for v in {g.code(self.seats)}])", worth_of(g, rest))

    def say(self, v: Voice) -> list[Line]:
        return self.voice(v).clause(("", "탈락하"), ("are", "out"))


class BackIn(Step):
    def emit(self, g: Writer, rest: Steps) -> None:
        g.line("s.seat_players(0, s.way)")

    def say(self, v: Voice) -> list[Line]:
        return [Line(v("탈락했던 사람도 다시 참가합니다.", "anyone who was out is back in."))]


class Ending(Step):
    ends = True

    def __init__(self, scope: Scope, what: str) -> None:
        super().__init__(scope)
        self.what, self.in_turn = what, scope.passage not in ("setup", "round")

    def emit(self, g: Writer, rest: Steps) -> None:
        if self.what == "game":
            return g.line(f"return s.finish(s.best(), {self.in_turn})")
        if self.what == "round":
            g.line(f"s.turns += s.within({TURN})")
        return g.line(f"if s.unwind({TURN if self.what == 'turn' else ROUND}): return {g.exits[self.what]}")

    def worth(self, g: Writer, rest: Steps) -> str:
        return ZERO

    def say(self, v: Voice) -> list[Line]:
        korean = {"turn": "차례를", "round": "라운드를", "game": "게임을"}[self.what]
        whose = "your" if self.what == "turn" and self.ability is None and v.they is None else "the"
        return v.clause((korean, "마치" if self.what == "turn" else "끝내"), ("end", f"{whose} {self.what}"))


class Cancel(Step):
    def emit(self, g: Writer, rest: Steps) -> None:
        g.line("cancel(s)")
        g.line(f"if s.watched: s.cancelling({self.seat(g)})")

    def worth(self, g: Writer, rest: Steps) -> str:
        return summed(str(_STOPPED), worth_of(g, rest))

    def say(self, v: Voice) -> list[Line]:
        return v.clause(("그 효과를", "막"), ("cancel", "that effect"))


def _read(parts: Parts) -> Step:
    scope, verb = parts.scope, parts.verb
    if verb == "cancel":
        if scope.ability is None or scope.ability.event not in ("targeted", "played"):
            raise Unclear("rulecheck.cancel-what")
        parts.bare("it", "its", "effect", "그것", "그 효과를", "효과를", "그", "그 카드")
        return Cancel(scope)
    if verb == "back in":
        scope.program.brings_back = True
        return BackIn(scope)
    if verb.startswith("end "):
        if verb == "end turn" and scope.passage in ("setup", "round"):
            raise Unclear("rulecheck.no-turn")
        if verb == "end round" and scope.passage == "setup":
            raise Unclear("rulecheck.no-round")
        return Ending(scope, verb[4:])
    if parts.subject or verb == "win":
        parts.bare("game", "at", "once", "즉시", "=")
        parts.main = []
    seats = term_of(parts.main, scope) if parts.main else parts.subject or scope.player()
    if verb != "win" and _is_everyone(seats):
        verb, seats = "win", Seat("nobody")
    if verb == "win" and _is_everyone(seats):
        seats = Seats(None)
    elif "even out" in parts.marked:
        if verb != "win" or not isinstance(seats, Where) or not _is_everyone(seats.things):
            parts.only()
        seats = replace(seats, things=Seats(None))  # type: ignore[type-var]
    scope.program.knocks_out |= verb != "win"
    scope.fallen |= verb != "win" and seats is scope.actor
    return (Win if verb == "win" else Out)(scope, coerced(seats, "players", scope))


_ENDS = "[을를이가]? (?:끝내기|끝나기|마치기|종료하기|끝)"
WORD = Word(
    _read,
    verbs={"win": "이기|승리하", "out": "탈락하|패배하|탈락시키", "eliminate": "", "cancel": "막|취소하"},
    lines={
        "end turn": f"end (?:the |my |your )?turn|(?:내 |자기 )?차례{_ENDS}",
        "end round": f"end (?:the )?round|라운드{_ENDS}",
        "end game": f"end (?:the )?game|게임{_ENDS}",
        "back in": "(?:everyone is )?back in|모두(?:가)? 복귀하기",
        "out": "(?!if )(?P<main>(?:(?! if ).)+) (?:is|are|am) out|lose|lose the game"
        "|(?P<ko>everyone|all players|players) loses?(?: the game)?",
    },
    markers=("even out",),
    takes_subject=True,
    examples=("win", "target is out", "end turn", "end round", "end game", "nobody wins", "cancel"),
)
