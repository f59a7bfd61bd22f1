"""`choose` a player, a card, a value or a side. `target` does so too, and lets the player who is aimed at react."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from kitgen.expr.values import Unclear
from kitgen.rulefile.components import CardField, Design, Type
from kitgen.rulefile.reading.coercion import coerced, searching
from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import NOUNS, Scope
from kitgen.rulefile.runtime.machine import SHIFT
from kitgen.rulefile.steps.pay import PayCards
from kitgen.rulefile.steps.play import Play
from kitgen.rulefile.steps.selection import Selection, leave_rest, selection_in
from kitgen.rulefile.steps.selection_words import spoken
from kitgen.rulefile.steps.step import Label, Parts, Step, Steps, Word, all_in, can_do, emit, said, worth_of
from kitgen.rulefile.terms.cards import Pile, Piles, Several
from kitgen.rulefile.terms.filters import narrowed
from kitgen.rulefile.terms.numbers import FieldOf
from kitgen.rulefile.terms.players import Owner, Players
from kitgen.rulefile.terms.searches import Where
from kitgen.rulefile.terms.term import Literal, Reach, Term, Var, both, terms_in
from kitgen.rulefile.voice import Line, Stranger, Voice, spaced
from kitgen.rulefile.writer import FALSE, TRUE, ZERO, Writer, all_of, summed
from kitgen.words import english

_GETS_THROUGH = 0.6  # the chance that an attack which can be stopped is not
_MOST_NUMBERS = 200
_MOST_AHEAD = 2  # choices in a row that are tried in every combination


class Choose(Step):
    """The steps after it are its own: it offers only what lets the next happen; with nothing, they are skipped."""

    def __init__(self, scope: Scope, things: Term, var: Var, *, random: bool, aimed: bool = False) -> None:
        super().__init__(scope)
        self.things, self.var, self.random, self.aimed = things, var, random, aimed
        self.asks = not random and not (
            isinstance(things, Selection) and any(things.sight(one) == "search" for one in things.sources)
        )
        self.steps: Steps = ()
        var.chosen = True
        if not random:
            scope.player()

    def inner(self) -> Sequence[Steps]:
        return (self.steps,)

    def _victim(self) -> Term:
        return self.var if self.var.type == "player" else Owner(self.var)

    def _stoppable(self, g: Writer) -> bool:
        this = self.this
        return self.aimed and g.program.listens("targeted", this.printed_on if this else None)

    def _then(self, g: Writer) -> None:
        plays = (step.cards.sources for step in all_in(self.steps) if isinstance(step, Play))  # which count it too
        if self.var.type == "card" and not self.aimed and not any(self.var in terms_in(its) for its in plays):
            g.line(f"if s.watched: s.note(USED, {self.seat(g)}, {g.var(self.var)})")
        if not self._stoppable(g):
            return emit(g, self.steps)
        this = self.this
        design = this.printed_on if this else None
        like = g.m.design_of.index(design) if design in g.m.design_of else 0
        g.hear("targeted", g.code(self._victim()), g.code(this) if this else "0", str(like), self.seat(g))
        return g.branch("not s.cancelled", lambda: emit(g, self.steps))

    def emit(self, g: Writer, rest: Steps) -> None:
        if isinstance(self.things, Selection):
            self.things.reveal(g)
        if not self.random:
            private = isinstance(self.things, Selection) and self.things.secret
            return self.ask(
                g, lambda after: self._offer(g, (), after, None), private=private or self.var.type == "player"
            )
        g.line(f"moved = {g.code(self.things)}")

        def picked() -> None:
            g.assign(self.var, "moved[s.roll(len(moved))]")
            g.line(f"if s.watched: s.drew_lot({self.seat(g)}, {self.var.type.upper()}, {g.var(self.var)})")
            self._then(g)

        return g.branch("moved", picked)

    def offer(self, g: Writer, rest: Steps, after: str, label: Label | None) -> None:
        return self._offer(g, rest, after, label) if self.asks else super().offer(g, rest, after, label)

    def _offer(self, g: Writer, rest: Steps, after: str, label: Label | None) -> None:
        with g.function() as taken:
            g.assign(self.var, "s.pick")
            self._then(g)
            g.line(f"return {after}")
        verb = label or self.spoken(lambda v: v("노리기", "Aim at") if self.aimed else v("고르기", "Choose"))
        number = g.offer(
            verb,
            self.var.type,
            taken,
            lambda: summed(g.given(self.var, "p", lambda: self._worth(g)), worth_of(g, rest)),
        )

        def add(one: str) -> None:
            with g.indented(f"if {g.given(self.var, one, lambda: can_do(g, self.steps))}:"):
                key = self.things.key(g, one) if isinstance(self.things, Selection) else f"(int({one}) << {SHIFT})"
                g.line(f"m[{key} + {number}] = {one}")

        first = self.steps[0] if self.steps else None
        if isinstance(first, PayCards) and first.source.owner is not self.var:  # counted once for all the cards
            g.line(f"{g.held.setdefault(first, g.name('n'))} = {first.counts(g)}")
        if isinstance(self.things, Selection):
            self.things.each_in_sight(g, add)
        else:
            with g.indented(f"for {(one := g.name('v'))} in {g.code(self.things)}:"):
                add(one)
        g.held.pop(first, None)

    def can(self, g: Writer, rest: Steps) -> str:
        if self.random or not self.asks or sum(var.chosen for var in g.bound) >= _MOST_AHEAD:
            return self.things.filled(g)
        return g.over(self.things, self.var, lambda: can_do(g, self.steps), "any")

    def affordable(self, g: Writer) -> str:
        return self.can(g, ()) if self.cost or any(step.cost for step in self.steps[:1]) else TRUE

    def _worth(self, g: Writer) -> str:
        worth = worth_of(g, self.steps)
        return f"{_GETS_THROUGH} * {worth}" if self._stoppable(g) and worth != ZERO else worth

    def worth(self, g: Writer, rest: Steps) -> str:
        if (not self.asks and not self.random) or sum(var.chosen for var in g.bound) >= _MOST_AHEAD:
            return worth_of(g, rest)

        def possible() -> str:
            can, worth = can_do(g, self.steps), self._worth(g)
            return (
                ZERO
                if worth == ZERO or can == FALSE
                else worth
                if can == TRUE
                else f"({worth} if {can} else {0 if self.random else -1e9})"
            )

        if g.given(self.var, "v", possible) == ZERO:
            return worth_of(g, rest)
        if self.random:
            return summed(
                f"{g.over(self.things, self.var, possible, 'sum')} / max(1, {self.things.size(g)})", worth_of(g, rest)
            )
        return summed(f"or_nothing({g.over(self.things, self.var, possible, 'max')})", worth_of(g, rest))

    def _what(self, v: Voice) -> str:
        things = self.things
        if self.var.type != "player":
            return v.of(things)
        anyone = not self.random and not any(isinstance(part, Players) and part.rivals for part in things.parts())
        return v.marked(things.some(v, "any" if anyone else "one") + v("(자신도 가능)", "") * anyone)

    def _sentence(self, v: Voice) -> list[Line]:
        if isinstance(self.things, Selection):
            cards, note = spoken(v, self.things, choosing=True)
            return v.clause((cards, "고르"), ("pick" if self.random else "choose", cards), note=note)
        what = self._what(v)
        if self.random and isinstance(self.things, Numbers) and (sides := self.things.sides):
            return v.clause(
                (f"{sides}면 주사위를", "굴리"), ("roll", f"{english.article(str(sides))} {sides}-sided die")
            )
        if self.random:
            return v.clause((f"{what}을 무작위로", "정하"), ("pick", f"{what} at random"))
        stem, verb = ("말하", "name") if isinstance(self.things, FieldValues) else ("고르", "choose")
        return v.clause((f"{what}을", stem), (verb, what))

    def prompt(self) -> Label:
        return self.spoken(lambda v: v.paragraph(self._sentence(v)))

    def say(self, v: Voice) -> list[Line]:
        """`Choose an opponent. Look at their hand.` is `Look at an opponent's hand.`"""
        plain = isinstance(self.things, Players) and self.things.rivals and not self.random and v.they is None
        if plain and self.steps and not self.steps[0].text and not (self.steps[0].inner() and self.steps[0].asks):
            strangers, what = dict(v.strangers), self._what(v)
            v.strangers[self.var] = Stranger(what, v(f"내가 고른 {what}이", f"{what} of your choice"))
            first = said(v, self.steps[:1])
            named = v.strangers.pop(self.var, None) is None
            if named and len(first) == 1 and first[0].clauses and not first[0].clauses[0].condition:
                return [*first, *said(v, self.steps[1:])]
            v.strangers.update(strangers)
        lines = self._sentence(v)
        if naming := v.finished(self.naming(v, self.var)):
            clause, only = (
                lines[0].clauses[0],
                self.things.sources[0].spelt if isinstance(self.things, Selection) else None,
            )
            lines = [Line(clauses=[clause._replace(note=spaced(clause.note, naming))])]
            if only and only.type == "card":  # there is nothing to choose
                card, called = v.of(only), v.name(self.var.called)
                lines = [Line(v(f"{card}을 {called}이라고 합니다.", f"call {card} {called}."))]
        v.recent.update([self.var] * (self.var.type in ("player", "card") and v.they is None and not self.var.alias))
        return [*lines, *said(v, self.steps)]


class Numbers(Term):
    def __init__(self, least: Term, most: Term) -> None:
        self.least, self.most, self.type = least, most, "values"

    def code(self, g: Writer) -> str:
        return f"range(max(0, int({g.code(self.least)})), int({g.code(self.most)}) + 1)[:{_MOST_NUMBERS}]"

    @property
    def sides(self) -> int:
        """Of the die that gives these, if there is one."""
        most = self.most.known({})
        return int(most) if self.least.known({}) == 1 and most in (4, 6, 8, 10, 12, 20) else 0

    def say(self, v: Voice) -> str:
        """Any one of them."""
        least, most = v.of(self.least), v.of(self.most)
        return v(f"{least}부터 {most}까지의 수 하나", f"a number from {least} to {most}")


class FieldValues(Term):
    """The values that a field has: on some cards, or on any of the game's."""

    def __init__(self, field: CardField, var: Var, test: Term | None, cards: Term | None) -> None:
        self.field, self.var, self.test, self.cards, self.type = field, var, test, cards, "values"

    def code(self, g: Writer) -> str:
        name = g.name("v")
        with g.binding(self.var, name):
            value, test = g.code(FieldOf(self.field, self.var)), g.code(self.test) if self.test else TRUE
        designs: dict[Design, int] = {
            design: card for card, design in enumerate(g.m.design_of[: g.m.real + 1]) if design in self.field.values
        }
        cards = g.code(self.cards) if self.cards else g.once(("having", self.field), lambda: list(designs.values()))
        return (
            f"sorted({{{value} for {name} in {cards} if {all_of(value if self.field.type == 'word' else TRUE, test)}}})"
        )

    def say(self, v: Voice) -> str:
        """Any one of them."""
        name, place = v.name(self.field.name), self.cards.inside(v) if self.cards else ""
        kind = narrowed(v, self.var, self.test)
        if not (place or self.test or self.field.names_cards):
            return v(f"{name} 하나", f"{english.article(name)} {name}")
        if v.korean:
            return f"{place and f'{place} 있는 '}{kind.said(v)}의 {name} 하나"
        card = f"{english.article(kind.noun)} {kind.said(v, place)}"
        return card if self.field.names_cards else f"the {name} of {card}"


class ChooseSide(Step):
    asks = True

    def __init__(self, scope: Scope, card: Term, *, flips: bool = False) -> None:
        super().__init__(scope)
        self.card, self.flips, self.asks = card, flips, not flips
        self.it = scope.new("card", "it", "", [card, Backs(card)])
        scope.program.turns_over = True

    def emit(self, g: Writer, rest: Steps) -> None:
        if self.flips:
            return g.assign(self.it, f"s.flip({g.code(self.card)})")
        g.assign(self.it, g.code(self.card))
        return self.ask(g, lambda after: self.offer(g, rest, after, None), private=False)

    def offer(self, g: Writer, rest: Steps, after: str, label: Label | None) -> None:
        if self.flips:
            return super().offer(g, rest, after, label)
        card, seat = g.code(self.card), self.seat(g)
        with g.function() as taken:
            g.assign(self.it, f"s.become({card}, s.pick)")
            g.line(f"if s.watched: s.took_side({seat}, s.pick)")
            g.line(f"return {after}")
        verb = label or self.spoken(lambda v: v("면 고르기", "Choose the side"))
        number = g.offer(verb, "side", taken, lambda: f"j.side({seat}, {card}, p)")
        return g.line(f"for v in s.sides({card}): m[(v.number << {SHIFT}) + {number}] = v")

    def say(self, v: Voice) -> list[Line]:
        card = v.of(self.card)
        if self.flips:
            return v.clause((f"{card}을", "뒤집"), ("turn", f"{card} over"))
        return v.clause((f"{card}의 어느 면을 위로 할지", "고르"), ("choose", f"which side of {card} is up"))


class Backs(Term):
    def __init__(self, card: Term) -> None:
        self.card, self.type = card, "cards"

    def designs(self, reach: Reach) -> set[Design]:
        return {design.back for design in self.card.designs(reach) if design.back}


def _things(parts: Parts) -> tuple[Term, Type]:
    """What is chosen among, and the type of one of them."""
    scope, marked = parts.scope, parts.marked
    main = [
        token for token in parts.main if token.typed.lower() not in ("a", "an", "one", "1", "하나", "한", "명", "한 명")
    ]
    spelling = main[0].value if len(main) == 1 else ""
    if "to" in marked:
        parts.only("from", "to", "as", "random")
        replace(parts, main=main).bare("number", "수", "숫자", "숫자를")
        least, most = parts.term("from", "number") or Literal(1), term_of(marked["to"], scope, "number")
        low, high = least.known({}) or 0, most.known({})
        if low < 0 or (high is not None and not 0 <= high - low < _MOST_NUMBERS):
            raise Unclear("rulecheck.number-range", most=_MOST_NUMBERS)
        return Numbers(least, most), "number"
    if (field := scope.glossary.fields.get(spelling)) and field.type in ("word", "number"):
        scope.program.read.add(field)
        var = Var("card", both("그 카드", "that card"))
        test = term_of(marked["where"], searching(scope, var), "truth") if "where" in marked else None
        return FieldValues(field, var, test, parts.term("from", "cards")), field.type
    cards = not main or NOUNS.get(main[0].value) in ("card", "cards") or "from" in marked
    if not cards and (things := term_of(main, scope)).type in ("player", "players"):
        things = coerced(things, "players", scope)
        if "where" in marked:
            var = Var("player", both("그 플레이어", "that player"))
            things = Where(things, var, term_of(marked["where"], searching(scope, var), "truth"))
        return things, "player"
    selection = selection_in(parts)
    if selection.count.known({}) != 1 if selection.count else main and NOUNS.get(main[0].value) == "every":
        raise Unclear("rulecheck.choose-one")
    selection.count, selection.named = Literal(1), False
    if any(selection.unseen()) and "random" not in marked:
        raise Unclear("rulecheck.choose-unseen")
    return selection, "card"


def _read(parts: Parts) -> Step:
    scope, main = parts.scope, parts.main
    if parts.verb == "flip":
        parts.only()
        if not any(design.back for design in scope.program.cards.designs):
            raise Unclear("rulecheck.one-sided")
        return ChooseSide(scope, parts.one_card(main), flips=True)
    if [token.value for token in main[:2]] == ["side", "of"] or [token.value for token in main[-2:]] in (
        ["'s", "면"],
        ["'s", "면을"],
    ):
        scope.player()
        parts.only()
        return ChooseSide(scope, parts.one_card(main[2:] if main[0].value == "side" else main[:-2]))
    if parts.verb == "roll":
        parts.only("as")
        parts.main, parts.marked = [], parts.marked | {"to": main, "random": []}
    things, type = _things(parts)
    aimed = parts.verb == "target"
    if aimed and type not in ("player", "card"):
        raise Unclear("rulecheck.target-what")
    var = scope.new(
        type, {"player": "target", "card": "it"}.get(type, "choice"), parts.alias, [things] * (type == "card")
    )
    var.used = True
    if isinstance(things, Selection):
        leave_rest(scope, things, Several([var]))
    if isinstance(things, Selection) and isinstance(things.sources[0], Pile | Piles):
        var.lies_in = things.sources[0].zone
    if not parts.alias and isinstance(things, FieldValues):
        var.field, name = things.field, things.field.name
        var.called = both(f"말한 {name.get('ko')}", f"that {name.get('en')}")
        if things.field.names_cards:
            var.called = both("말한 카드", "the named card")
    elif not parts.alias and any(getattr(part, "rivals", False) for part in things.parts()) and type == "player":
        var.called = both("그 상대", "that opponent")
    scope.names |= {"target": var} if aimed else {}
    return Choose(scope, things, var, random="random" in parts.marked, aimed=aimed)


WORD = Word(
    _read,
    verbs={
        "choose": "고르|말하|선택하|선언하",
        "name": "",
        "guess": "추측하|맞히",
        "target": "노리|지목하",
        "roll": "굴리|던지",
        "flip": "뒤집",
    },
    markers=("from", "to", "where", "as", "random", "chosen"),
    examples=("choose opponent", "target opponent", "choose 1 from market", "choose suit", "choose number from 1 to 5"),
)
