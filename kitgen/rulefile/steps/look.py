"""`look` at cards, or `show` them. Whoever has seen a card remembers it, bots too."""

from __future__ import annotations

from dataclasses import replace

from kitgen.expr.values import Unclear
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.selection import Selection, selection_in
from kitgen.rulefile.steps.selection_words import spoken
from kitgen.rulefile.steps.step import Label, Parts, Step, Steps, Word, worth_of
from kitgen.rulefile.terms.cards import End, Pile, Several, places
from kitgen.rulefile.terms.players import Players
from kitgen.rulefile.terms.term import Literal, Term, Var
from kitgen.rulefile.terms.tests import Inside, Not
from kitgen.rulefile.voice import Line, Voice
from kitgen.rulefile.writer import Writer, summed

_KNOWING = 0.2
_MOST_PICKED = 10


class Look(Step):
    def __init__(
        self, scope: Scope, cards: Selection, viewers: Term | None, alias: str, shown: Var | None = None
    ) -> None:
        """With no viewers, everyone sees them. `shown` are those that were picked before."""
        super().__init__(scope)
        self.cards, self.viewers, self.shown = cards, viewers, shown
        self.asks = (
            cards.asks
            and cards.sight(cards.sources[0]) == "open"
            and cards.count is not None
            and cards.count.known({}) == 1
        )
        self.it, self.them = scope.moved(cards, alias, single=cards.single and not shown)
        self.them.seen_by = None if cards.single else scope.actor
        if cards.up_to or (_is_picked(cards) and not self.asks):
            raise Unclear("rulecheck.show-one", most=_MOST_PICKED)

    def _see(self, g: Writer, cards: str) -> None:
        seats = f"sum([1 << v for v in {g.code(self.viewers)}])" if self.viewers else str((2 << g.m.players) - 1)
        g.assign(self.them, f"{g.var(self.shown)} + tuple({cards})" if self.shown else f"tuple({cards})")
        g.assign(self.it, f"({g.var(self.them)} or NO_CARD)[0]")
        g.line(f"s.look({g.var(self.them)}, {seats})")

    def emit(self, g: Writer, rest: Steps) -> None:
        cards, source = self.cards, self.cards.sources[0]
        if self.asks:
            self._see(g, "()")
            return self.ask(g, lambda after: self.offer(g, (), after, None), private=True)
        first = source.items[0] if isinstance(source, Several) else source
        pile = first.cards if isinstance(first, End) else first
        if isinstance(pile, Pile) and pile.zone.refill:
            g.line(f"s.stock({pile.index(g)})")
        if cards.count is None:
            return self._see(g, g.code(cards))
        count = f"max(0, int({g.code(cards.count)}))"
        on_top = cards.sight(source) == "top" and cards.how != "random"
        return self._see(g, f"{g.code(cards)}[::-1][:{count}]" if on_top else f"s.sample({g.code(cards)}, {count})")

    def offer(self, g: Writer, rest: Steps, after: str, label: Label | None) -> None:
        if not self.asks:
            return super().offer(g, rest, after, label)
        with g.function() as taken:
            self._see(g, "(s.pick,)")
            g.line(f"return {after}")
        verb = label or self.spoken(lambda v: v("보여 주기", "Show"))
        number = g.offer(verb, "card", taken, lambda: g.given(self.it, "p", lambda: worth_of(g, rest)), "-1")
        return self.cards.each_in_sight(g, lambda card: g.line(f"m[{self.cards.key(g, card)} + {number}] = {card}"))

    def can(self, g: Writer, rest: Steps) -> str:
        return self.cards.filled(g)

    def worth(self, g: Writer, rest: Steps) -> str:
        mine = self.viewers is not None and self.doer in [*self.viewers.parts()]
        with g.binding(self.it, "0", g.program.cards.designs[0]), g.binding(self.them, "()"):
            return summed(str(_KNOWING) if mine else "0", worth_of(g, rest))

    def say(self, v: Voice) -> list[Line]:
        return self.told(v, self.cards)

    def told(self, v: Voice, which: Selection) -> list[Line]:
        if which.named:
            cards, note = places(v, which.sources) + v("을", ""), ""
        else:
            by_chance = not self.asks and which.sight(which.sources[0]) != "top"
            cards, note = spoken(v, replace(which, how="random") if by_chance else which)
        if self.viewers is None or (type(self.viewers) is Players and not self.viewers.rivals):
            return v.clause((f"{cards} 모두에게", "보여 주"), ("show", f"{cards} to everyone"), note=note)
        if self.viewers.spelt is self.doer:
            return v.clause((f"{cards} 혼자", "보"), ("look", f"at {cards} in secret"), note=note)
        viewers = v.of(self.viewers)
        return v.clause((f"{cards} {viewers}에게만", "보여 주"), ("show", f"{cards} to {viewers} only"), note=note)


class Looks(Block):
    """Several cards that are picked, one by one."""

    def __init__(self, scope: Scope, cards: Selection, viewers: Term | None, alias: str, count: int) -> None:
        looks: list[Look] = []
        for _ in range(count):
            shown = looks[-1].them if looks else None
            fresh = [Not(Inside(cards.var, shown))] if shown else []
            one = replace(cards, count=Literal(1), hidden_tests=[*cards.hidden_tests, *fresh])
            looks.append(Look(scope, one, viewers, alias, shown))
        super().__init__(scope, looks)
        self.cards, self.first = cards, looks[0]
        looks[-1].them.origins = [cards]

    def say(self, v: Voice) -> list[Line]:
        return self.first.told(v, self.cards)


def _is_picked(cards: Selection) -> bool:
    return cards.asks and cards.sight(cards.sources[0]) == "open"


def _read(parts: Parts) -> Step:
    scope = parts.scope
    parts.main = parts.main[1:] if parts.main and parts.main[0].value == "at" else parts.main
    if parts.verb == "look":
        parts.only("from", "where", "as", "random", "chosen")
    if "to" in parts.marked and (to := parts.term("to", None)) and to.type == "cards":
        raise Unclear("rulecheck.show-where")
    viewers = Several([scope.player()], "players") if parts.verb == "look" else parts.term("to", "players")
    cards = selection_in(parts, "hand")
    own = (isinstance(one, Pile) and one.zone.role == "hand" and one.owner is scope.actor for one in cards.sources)
    if parts.verb == "look" and all(own):
        raise Unclear("rulecheck.own-hand")
    if not _is_picked(cards):
        parts.only("from", "to", "where", "as", "random")
    count = (cards.count.known({}) if cards.count else None) or 0
    if _is_picked(cards) and not cards.up_to and count in range(2, _MOST_PICKED + 1):
        return Looks(scope, cards, viewers, parts.alias, int(count))
    return Look(scope, cards, viewers, parts.alias)


WORD = Word(
    _read,
    verbs={"look": "보|엿보|확인하", "show": "보여주|공개하", "reveal": ""},
    markers=("from", "to", "where", "as", "random", "chosen"),
    examples=("look at target's hand", "look at top 3 of deck", "show my hand"),
)
