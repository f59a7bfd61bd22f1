"""`turns`: within a round, the players take their turns. `next`, `skip` and `reverse` change whose comes next."""

from __future__ import annotations

from kitgen.expr.values import Unclear
from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.runtime.state import TURN
from kitgen.rulefile.steps.step import Parts, Step, Steps, Word, worth_of
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.voice import Line, Voice
from kitgen.rulefile.writer import Writer, summed

_A_TURN = 1.0


def take_turns(g: Writer, until: str | None) -> None:
    """Once round the table, or until that holds after a turn. A player's extra turn belongs to the same round."""
    had, top, after = g.slot(), g.name("b"), g.name("b")
    g.line(f"{had} = 0")
    g.go_on_at(top)
    g.line("seat = s.ring[s.next][0] if s.out else s.next")
    if until is None:
        g.line(f"if {had} >> seat & 1 and not s.again: return {after}")
        g.line(f"{had} |= 1 << seat")
    g.refuel()
    g.line("s.player, s.again, s.next = seat, False, (s.rivals[seat] or (seat,))[0]")
    back = top if until is None else g.name("b")
    g.line("s.stack.append(f)")  # `Flow.call`, written out
    g.line(f"s.f = f = [{back}, {TURN}, seat, *TURN_FRAME]")
    g.line("me = seat")  # see `tightening`
    g.line("return turn_starts")
    if until is not None:
        g.start(back)
        g.line(f"return {after} if {until} else {top}")
    g.start(after)


class Turns(Step):
    def __init__(self, scope: Scope, first: Term | None, until: Term | None) -> None:
        super().__init__(scope)
        self.first, self.until = first, until

    def emit(self, g: Writer, rest: Steps) -> None:
        if self.first:
            g.line(f"s.give_turn({g.code(self.first)})")
        take_turns(g, g.code(self.until) if self.until else None)

    def say(self, v: Voice) -> list[Line]:
        first = v.of(self.first) if self.first else ""
        until = self.until.state(v, "until") if self.until else ""
        korean = f"{first and f'{first}부터'} {f'{until} 돌아가며' if until else '돌아가며 한 번씩'} 차례를"
        english = f"turns until {until}" if until else "one turn each"
        return v.clause((korean, "진행하"), ("take", f"{english}{first and f', starting with {first}'}"))


class Next(Step):
    def __init__(self, scope: Scope, verb: str, seat: Term | None) -> None:
        super().__init__(scope)
        self.verb, self.whose, self.in_turn = verb, seat, scope.passage not in ("setup", "round")

    def emit(self, g: Writer, rest: Steps) -> None:
        if self.whose:
            g.line(f"s.give_turn({g.code(self.whose)})")
        elif self.verb == "skip":
            g.line("s.next = s.neighbour(s.next, 1)")
        else:
            g.line("s.seat_players(s.out, -s.way)")
            g.line("s.next = s.neighbour(s.player, 1)" if self.in_turn else "pass")

    def worth(self, g: Writer, rest: Steps) -> str:
        mine = self.whose is not None and self.whose is self.doer
        return summed(str(_A_TURN if mine else _A_TURN / 2 * (self.verb == "skip")), worth_of(g, rest))

    def say(self, v: Voice) -> list[Line]:
        if self.verb == "reverse":
            return v.clause(("차례가 도는 방향을 반대로", "바꾸"), ("reverse", "the direction of play"))
        if self.whose is None:
            return v.clause(("다음 플레이어의 차례를", "건너뛰"), ("skip", "the next player's turn"))
        if self.whose is self.doer and self.in_turn and self.whose is v.you:
            return v.clause(("이 차례가 끝나면 차례를 한 번 더", "진행하"), ("take", "another turn after this one"))
        if self.in_turn:
            return v.done_by(self.whose).clause(("다음 차례를", "진행하"), ("take", "the next turn"))
        return v.done_by(self.whose).clause(("먼저 차례를", "시작하"), ("go", "first"))


def _read(parts: Parts) -> Step:
    scope, main = parts.scope, parts.main
    if parts.verb == "turns":
        if scope.passage != "round" or "turn" not in scope.program.sections:
            raise Unclear("rulecheck.turns-where")
        until = term_of(main, scope, "truth") if main else None
        return Turns(scope, parts.term("from", "player") if "from" in parts.marked else None, until)
    if parts.verb in ("skip", "reverse"):
        skipped = ("next player", "turn", "다음 플레이어", "차례를", "차례", "object")
        parts.bare(*(skipped if parts.verb == "skip" else ("direction", "order", "of", "play")))
        return Next(scope, parts.verb, None)
    if parts.verb == "go" or not main:
        parts.bare("next", "first", "again", "먼저", "다음에", "다음")
        return Next(scope, "next", scope.player())
    return Next(scope, "next", term_of(main, scope, "player"))


WORD = Word(
    _read,
    verbs={"go": "시작하", "skip": "건너뛰", "reverse": ""},
    lines={
        "turns": r"(?:take )?turns(?: from (?P<from>.+?))?(?: until (?P<main>.+))?"
        r"|(?:(?P<from_ko>.+?)부터 )?(?:(?P<ko>.+?)(?:[이가] 될|일|을)? ?때까지 )?차례를? 진행하기",
        "go": "(?:take )?another turn|(?:차례를 )?한 번 더 (?:진행)?하기",
        "next": "next (?!player)(?P<main>.+)|다음 차례는 (?P<ko>.+)",
        "reverse": "(?:진행 )?방향을? (?:반대로 )?바꾸기",
    },
    examples=("turns", "turns until deck is empty", "target goes next", "another turn", "skip", "reverse"),
)
