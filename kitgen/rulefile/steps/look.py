"""`look` at cards, or `show` them. Whoever has seen a card remembers it, bots too."""

from __future__ import annotations

from dataclasses import replace

from kitgen.expr.values import Unclear
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps.selection import Selection, selection_in
from kitgen.rulefile.steps.selection_words import spoken
from kitgen.rulefile.steps.step import Label, Parts, Step, Steps, Word, worth_of
from kitgen.rulefile.terms.cards import End, Pile, Several, places
from kitgen.rulefile.terms.term import Term
from kitgen.rulefile.voice import Line, Voice
from kitgen.rulefile.writer import Writer, summed

_KNOWING = 0.2


class Look(Step):
    def __init__(self, scope: Scope, cards: Selection, viewers: Term | None, alias: str) -> None:
        """With no viewers, everyone sees them."""
        super().__init__(scope)
        self.cards, self.viewers = cards, viewers
        self.asks = (
            cards.asks
            and cards.sight(cards.sources[0]) == "open"
            and cards.count is not None
            and cards.count.known({}) == 1
        )
        self.it = scope.new("card", "it", alias * cards.single, [cards])
        self.them = scope.new("cards", "them", alias * (not cards.single), [cards])
        if cards.up_to or (cards.asks and not self.asks and cards.sight(cards.sources[0]) == "open"):
            raise Unclear("rulecheck.show-one")

    def _see(self, g: Writer, cards: str) -> None:
        seats = f"sum([1 << v for v in {g.code(self.viewers)}])" if self.viewers else str((2 << g.m.players) - 1)
        g.assign(self.them, f"tuple({cards})")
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
        if self.cards.named:
            cards, note = places(v, self.cards.sources) + v("을", ""), ""
        else:  # only one card is ever chosen to be shown; more are taken by chance
            by_chance = not self.asks and self.cards.sight(self.cards.sources[0]) != "top"
            cards, note = spoken(v, replace(self.cards, how="random") if by_chance else self.cards)
        if self.viewers is None:
            return v.clause((f"{cards} 모두에게", "보여 주"), ("show", f"{cards} to everyone"), note=note)
        if self.viewers.spelt is self.doer:
            return v.clause((f"{cards} 혼자", "보"), ("look", f"at {cards} in secret"), note=note)
        viewers = v.of(self.viewers)
        return v.clause((f"{cards} {viewers}에게만", "보여 주"), ("show", f"{cards} to {viewers} only"), note=note)


def _read(parts: Parts) -> Step:
    scope = parts.scope
    parts.main = parts.main[1:] if parts.main and parts.main[0].value == "at" else parts.main
    if parts.verb == "look":
        parts.only("from", "where", "as", "random")
    if "to" in parts.marked and (to := parts.term("to", None)) and to.type == "cards":
        raise Unclear("rulecheck.show-where")
    viewers = Several([scope.player()], "players") if parts.verb == "look" else parts.term("to", "players")
    return Look(scope, selection_in(parts, "hand"), viewers, parts.alias)


WORD = Word(
    _read,
    verbs={"look": "보|엿보|확인하", "show": "보여주|공개하", "reveal": ""},
    markers=("from", "to", "where", "as", "random"),
    examples=("look at target's hand", "look at top 3 of deck", "show my hand"),
)
