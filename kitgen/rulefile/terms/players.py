"""One player, or several. The seat after the last is nobody."""

from __future__ import annotations

from dataclasses import dataclass

from kitgen.rulefile.components import Type
from kitgen.rulefile.terms.term import Term, Which
from kitgen.rulefile.voice import Voice
from kitgen.rulefile.writer import Writer

_MOST_WRITTEN_OUT = 5


@dataclass(eq=False)
class Players(Term):
    """Those who are still in, in the order of play from `first`; without that one, if they are its opponents."""

    first: Term | None
    rivals: bool = False
    lone: bool = False  # the game is for two, so there is one of these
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

    def say(self, v: Voice) -> str:
        return v("", "your " if self.rivals and self.first is v.you else "the ") + self.noun(v, several=True)

    def noun(self, v: Voice, several: bool = False) -> str:
        s = "s" * several
        if not self.rivals or self.first is None:
            return v("플레이어", f"player{s}")
        if self.first is v.you:
            return v("상대", f"opponent{s}")
        if self.first is v.they or self.first is v.candidate:
            return v("다른 플레이어", f"other player{s}")
        first = v.of(self.first)
        return v(f"{first}을 뺀 플레이어", f"player{s} other than {first}")

    def some(self, v: Voice, which: Which) -> str:
        return Rival(self.first).say(v) if self.lone and self.first else super().some(v, which)

    def subject(self, v: Voice) -> str:
        return v(f"{v.marked(self.some(v, 'each'))}은" if self.rivals else "각자", self.some(v, "each"))


class Seats(Players):
    """Those who are out too."""

    def code(self, g: Writer) -> str:
        return f"range({g.m.players})"


@dataclass(eq=False)
class Neighbour(Term):
    of: Term
    step: int
    type: Type = "player"

    def code(self, g: Writer) -> str:
        return f"s.neighbour({g.code(self.of)}, {self.step})"

    def say(self, v: Voice) -> str:
        after = self.step > 0
        if self.of is (v.they or v.you):
            return v(f"{'다음' if after else '이전'} 플레이어", f"the {'next' if after else 'previous'} player")
        said = v.of(self.of)
        return v(
            f"{said}의 {'다음' if after else '이전'} 플레이어", f"the player {'after' if after else 'before'} {said}"
        )


@dataclass(eq=False)
class Rival(Neighbour):
    """In a game for two."""

    step: int = 1

    def say(self, v: Voice) -> str:
        return v("상대", "your opponent") if self.of is v.you else v.whose(self.of, v("상대", "opponent"))


@dataclass(eq=False)
class Seat(Term):
    """A player whom the game itself singles out."""

    which: str
    type: Type = "player"

    def code(self, g: Writer) -> str:
        return {"current": "s.player", "first": "0", "nobody": str(g.m.players)}[self.which]

    def say(self, v: Voice) -> str:
        current, first = v("차례인 플레이어", "the current player"), v("시작 플레이어", "the first player")
        return {"current": current, "first": first, "nobody": v("없음", "nobody")}[self.which]


@dataclass(eq=False)
class Owner(Term):
    card: Term
    type: Type = "player"

    def code(self, g: Writer) -> str:
        return f"s.m.owner_of[s.at[{g.code(self.card)}]]"

    def say(self, v: Voice) -> str:
        return v.whose(self.card, v("주인", "owner"))
