"""What is done to whole piles: `shuffle`, `swap`, and `pass` to a neighbour."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from kitgen.expr.values import Unclear
from kitgen.rulefile.components import Zone
from kitgen.rulefile.reading.coercion import coerced
from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import NOUNS, Scope
from kitgen.rulefile.steps import move
from kitgen.rulefile.steps.block import Block, Nothing
from kitgen.rulefile.steps.step import Parts, Step, Steps, Word, worth_of
from kitgen.rulefile.terms.cards import Pile, Piles
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.voice import Line, Voice
from kitgen.rulefile.writer import Writer, any_of, summed


class Shuffle(Step):
    def __init__(self, scope: Scope, piles: Pile | Piles) -> None:
        super().__init__(scope)
        self.piles = piles

    def emit(self, g: Writer, rest: Steps) -> None:
        if isinstance(self.piles, Pile):
            return g.line(f"s.shuffle({self.piles.index(g)})")
        return g.line(f"for v in {g.code(self.piles.owners)}: s.shuffle({g.pile(self.piles.zone, 'v')})")

    def say(self, v: Voice) -> list[Line]:
        piles = v.of(self.piles)
        return v.clause((f"{piles}을", "섞"), ("shuffle", piles))


class Swap(Step):
    """Two piles, or two cards."""

    def __init__(self, scope: Scope, one: Term, other: Term) -> None:
        super().__init__(scope)
        self.one, self.other = one, other

    def flows(self) -> Iterator[tuple[Term, Zone]]:
        for cards, to in ((self.one, self.other), (self.other, self.one)):
            origins = [part for origin in (to, *getattr(to, "origins", ())) for part in origin.parts()]
            zones = [part.zone for part in origins if isinstance(part, Pile | Piles)]
            yield from ((cards, zone) for zone in zones or self.program.zones.values())

    def emit(self, g: Writer, rest: Steps) -> None:
        if isinstance(self.one, Pile) and isinstance(self.other, Pile):
            return g.line(f"s.swap({self.one.index(g)}, {self.other.index(g)})")
        return g.line(f"s.exchange({g.code(self.one)}, {g.code(self.other)})")

    def can(self, g: Writer, rest: Steps) -> str:
        return any_of(*(side.filled(g) if isinstance(side, Pile) else g.code(side) for side in (self.one, self.other)))

    def worth(self, g: Writer, rest: Steps) -> str:
        moves = []
        for cards, to in ((self.one, self.other), (self.other, self.one)):
            if isinstance(to, Pile):
                moves.append(f"j.gathering({g.code(cards)}, {to.index(g)}, {g.m.real}, 0, True)")
            else:
                moves.append(f"j.moving({g.code(cards)}, s.at[{g.code(to)}])")
        return summed(*moves, worth_of(g, rest))

    def say(self, v: Voice) -> list[Line]:
        one, other = v.of(self.one), v.of(self.other)
        return v.clause((f"{one}과 {other}을", "맞바꾸"), ("swap", f"{one} for {other}"))


class Pass(Step):
    """Every player's pile goes to the neighbour's: the same zone's, or another's."""

    def __init__(self, scope: Scope, zone: Zone, left: bool) -> None:
        super().__init__(scope)
        self.zone, self.left = zone, left

    def emit(self, g: Writer, rest: Steps) -> None:
        g.line(f"s.rotate([{g.pile(self.zone, 'v')} for v in sorted(s.ring[0], reverse={not self.left})])")

    def say(self, v: Voice) -> list[Line]:
        name, way = v.name(self.zone.name), v("왼쪽", "left") if self.left else v("오른쪽", "right")
        return v.acting(None, v("모두 동시에", "everyone")).clause(
            (f"자기 {name}를 {way} 사람에게", "넘기"), ("pass", f"their {name} to the player on their {way}")
        )


def _read(parts: Parts) -> Step:
    scope, main = parts.scope, parts.main
    if parts.verb == "shuffle":
        parts.only(*("from", "to") * ("to" in parts.marked))
        gathered = [move.WORD.read(replace(parts, verb="move"))] if "to" in parts.marked else []
        piles = term_of(parts.marked.get("to", main), scope, "cards")
        if not isinstance(piles, Pile | Piles):
            raise Unclear("rulecheck.no-pile")
        return Block(scope, [*gathered, Shuffle(scope, piles)]) if gathered else Shuffle(scope, piles)
    if parts.verb == "swap":
        if "from" in parts.marked or any(one.value in ("a", "an") or one.kind == "number" for one in main):
            raise Unclear("rulecheck.swap-which")
        parts.only()
        at = next((at for at, token in enumerate(main) if token.kind == "sign" and token.value in ("with", "and")), 0)
        if not at:
            raise Unclear("rulecheck.swap-what")
        one, other = term_of(main[:at], scope), term_of(main[at + 1 :], scope)
        one, other = (other, one) if one.type == "player" else (one, other)
        if other.type == "player" and isinstance(one, Pile) and one.owner not in (None, other):  # with target
            other = Pile(one.zone, other)
        if isinstance(one, Pile) and isinstance(other, Pile):
            return Swap(scope, one, other)
        if any(side.type == "cards" and not isinstance(side, Pile) for side in (one, other)):
            raise Unclear("rulecheck.swap-what")
        return Swap(scope, coerced(one, "card", scope), coerced(other, "card", scope))
    if not main or [token.value for token in main] in (["turn"], ["차례"], ["차례를"], ["nothing"]):
        parts.only()
        return Nothing(scope)
    parts.only("to")
    tokens = [*main, *parts.marked.get("to", ())]
    zones = [zone for token in tokens if (zone := scope.glossary.zones.get(token.value)) and zone.per_player]
    ways = [NOUNS[token.value] for token in tokens if NOUNS.get(token.value) in ("next", "previous")]
    others = [token for token in tokens if token.value not in ("the", "'s", "사람", *scope.glossary.zones)]
    others = [token for token in others if NOUNS.get(token.value) not in ("every", "their", "players")]
    # It moves everyone's at once, so under `each` it would be done once for each player.
    for_each = scope.actor not in (None, scope.me) or ("who" in scope.names and not scope.ability)
    if len(zones) != 1 or len(ways) != 1 or len(others) != 1 or for_each:
        raise Unclear("rulecheck.pass-what")
    return Pass(scope, zones[0], left=ways[0] == "next")


WORD = Word(
    _read,
    verbs={"shuffle": "섞", "swap": "맞바꾸|교환하", "pass": "넘기|패스하", "do": ""},
    markers=("from", "to"),
    examples=("shuffle deck", "swap my hand with target's hand", "pass hands left", "pass"),
)
