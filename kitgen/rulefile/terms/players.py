"""One player, or several. The seat after the last is nobody."""

from __future__ import annotations

from dataclasses import dataclass

from kitgen.rulefile.components import Type
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.voice import Voice
from kitgen.rulefile.writer import Writer

_MOST_WRITTEN_OUT = 5


@dataclass(eq=False)
class Players(Term):
    """Those who are still in, in the order of play from `first`; without that one, if they are its opponents."""

    first: Term | None
    rivals: bool = False
    type: Type = "players"

    def code(self, g: Writer) -> str:
        return f"s.{'rivals' if self.rivals else 'ring'}[{g.code(self.first) if self.first else 's.next'}]"

    def members(self, g: Writer) -> list[str] | None:
        seats = g.m.players
        if g.program.knocks_out or not 1 < seats <= _MOST_WRITTEN_OUT:
            return None
        if not self.rivals:
            return [str(seat) for seat in range(seats)]
        assert self.first is not None
        lefts = ([*((at + step) % seats for at in range(seats)), seats] for step in range(1, seats))
        tables = [g.constant(left, ("left", left[0])) for left in lefts]
        return [f"{table}[{g.code(self.first)}]" for table in tables]

    def _mine(self, v: Voice) -> bool:
        return self.rivals and self.first is v.you

    def say(self, v: Voice) -> str:
        if self._mine(v):
            return v("상대", "opponents")
        return v("다른 플레이어", "other players") if self.rivals else v("플레이어", "players")

    def one(self, v: Voice) -> str:
        return v(f"{self.say(v)} 한 명", f"one {self.say(v)[:-1]}")


@dataclass(eq=False)
class Neighbour(Term):
    of: Term
    step: int
    type: Type = "player"

    def code(self, g: Writer) -> str:
        return f"s.neighbour({g.code(self.of)}, {self.step})"

    def say(self, v: Voice) -> str:
        after = self.step > 0
        if self.of is v.you or self.of is v.they:
            return v(f"{'다음' if after else '앞'} 차례 플레이어", f"the {'next' if after else 'previous'} player")
        said = v.of(self.of)
        return v(
            f"{said}의 {'다음' if after else '앞'} 차례 플레이어", f"the player {'after' if after else 'before'} {said}"
        )


@dataclass(eq=False)
class Seat(Term):
    """A player whom the game itself singles out."""

    which: str
    type: Type = "player"

    def code(self, g: Writer) -> str:
        return {"current": "s.player", "first": "0", "nobody": str(g.m.players)}[self.which]

    def say(self, v: Voice) -> str:
        current, first = v("차례인 플레이어", "the player whose turn it is"), v("시작 플레이어", "the first player")
        return {"current": current, "first": first, "nobody": v("없음", "nobody")}[self.which]


@dataclass(eq=False)
class Owner(Term):
    card: Term
    type: Type = "player"

    def code(self, g: Writer) -> str:
        return f"s.m.owner_of[s.at[{g.code(self.card)}]]"

    def say(self, v: Voice) -> str:
        said = v.of(self.card)
        return v(f"{said}의 주인", f"the owner of {said}")
