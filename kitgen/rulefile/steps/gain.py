"""`gain`, `lose` and `set`; `take` and `give` between players; and the same words as a lasting effect."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from kitgen.expr.syntax import tree_of
from kitgen.expr.tokens import Token, plain
from kitgen.expr.values import Unclear, spellings
from kitgen.rulefile.components import CardField, Counter
from kitgen.rulefile.lasting import Change
from kitgen.rulefile.reading.korean import outside_brackets
from kitgen.rulefile.reading.phrases import term_of, value_for
from kitgen.rulefile.reading.scope import NOUNS, Scope
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.gain_words import gained, handed, lasting, set_to
from kitgen.rulefile.steps.step import Parts, Step, Steps, Word, worth_of
from kitgen.rulefile.terms.numbers import FieldOf, Held, Named, is_difference
from kitgen.rulefile.terms.players import Players, Rival
from kitgen.rulefile.terms.term import Literal, Term
from kitgen.rulefile.voice import Line, Voice
from kitgen.rulefile.writer import TRUE, ZERO, Writer, all_of, summed


def held_by(counter: Counter, scope: Scope, owner: Term | None = None) -> Held:
    if counter.per == "card":
        owner = owner or scope.candidate or scope.this or scope.names.get("it")
        if owner is None:
            raise Unclear("rulecheck.which-card")
    return Held(counter, None if counter.per == "game" else owner or scope.player())


def _store(g: Writer, held: Held, value: str) -> None:
    counter = held.counter
    owner = g.code(held.owner) if held.owner else ZERO
    fits = value.isdigit() and counter.least <= int(value) <= counter.most
    if not fits:
        g.line(f"value = {value}")
        value = "value"
    careful = f"s.count({g.constant(counter)}, {owner}, {value})"
    if counter.per == "card" or {("gains", counter), ("loses", counter)} & g.program.events:
        return g.line(careful)
    plain = all_of(
        TRUE if counter.id.startswith("_") else "not s.watched",
        f"{counter.least} <= value <= {counter.most}" if counter.type == "number" and not fits else TRUE,
        f"{owner} < {g.m.players}" if held.owner else TRUE,
    )
    return g.branch(plain, lambda: g.line(f"{held.stored(g)} = {value}"), lambda: g.line(careful))


class Gain(Step):
    def __init__(self, scope: Scope, held: Held, amount: Term, sign: int, other: Held | None = None) -> None:
        """`other` gets what `held` loses."""
        super().__init__(scope)
        self.held, self.amount, self.sign, self.other = held, amount, sign, other
        if held.type != "number":
            raise Unclear("rulecheck.only-set", name=held.counter.id)

    def _spare(self, g: Writer) -> str:
        return f"({self.held.stored(g)} - {self.held.counter.least})"

    def _amount(self, g: Writer) -> str:
        """A defence can take a loss down to nothing, but doesn't make it a gain."""
        amount = g.code(self.amount)
        return f"max(0, {amount})" if self.sign < 0 and not self.cost and is_difference(self.amount) else amount

    def emit(self, g: Writer, rest: Steps) -> None:
        amount = self._amount(g)
        if self.cost and not amount.isdigit():  # a discount can make it free, but pays nothing back
            amount = f"max(0, {amount})"
        if self.other:
            g.line(f"moved = max(0, min({amount}, {self._spare(g)}))")
            _store(g, self.held, f"{self.held.stored(g)} - moved")
            _store(g, self.other, f"{self.other.stored(g)} + moved")
        elif amount != ZERO:
            _store(g, self.held, f"{self.held.stored(g)} {'+' if self.sign > 0 else '-'} {amount}")

    def can(self, g: Writer, rest: Steps) -> str:
        if self.sign > 0:
            return TRUE
        return f"({self._spare(g)} >= {g.code(self.amount)})" if self.cost else f"({self._spare(g)} > 0)"

    def worth(self, g: Writer, rest: Steps) -> str:
        amount = f"min({g.code(self.amount)}, {self._spare(g)})" if self.other else self._amount(g)
        changes = [(self.held, self.sign), *([(self.other, 1)] if self.other else [])]
        return summed(
            *(_counting(g, held, f"{sign} * {amount}") for held, sign in changes if amount != ZERO), worth_of(g, rest)
        )

    def say(self, v: Voice) -> list[Line]:
        if self.amount.known({}) == 0:
            return []
        if self.other:
            return handed(v, self.held, self.other, self.amount, self.doer, cost=self.cost)
        return gained(v, self.held, self.amount, self.sign, cost=self.cost)


def _counting(g: Writer, held: Held, change: str) -> str:
    if not g.program.cares_for(held.counter):
        return ZERO
    return f"j.counting({g.constant(held.counter)}, {g.code(held.owner) if held.owner else 0}, {change})"


class Counters(Block):
    """One step for each counter that the field names."""

    field: FieldOf
    sign = 1

    def say(self, v: Voice) -> list[Line]:
        what = v.of(self.field)
        stem, verb = ("얻", "gain") if self.sign > 0 else ("치르", "pay") if self.cost else ("잃", "lose")
        return v.clause((f"{what}을", stem), (verb, what), cost=self.cost)


class Set(Step):
    def __init__(self, scope: Scope, held: Held, value: Term) -> None:
        super().__init__(scope)
        self.held, self.value = held, value

    def emit(self, g: Writer, rest: Steps) -> None:
        code = g.code(self.value)
        _store(g, self.held, f"int({code})" if self.value.type == "truth" else code)

    def worth(self, g: Writer, rest: Steps) -> str:
        if self.held.type != "number":
            return worth_of(g, rest)
        return summed(_counting(g, self.held, f"{g.code(self.value)} - {self.held.stored(g)}"), worth_of(g, rest))

    def say(self, v: Voice) -> list[Line]:
        return set_to(v, self.held, self.value)


class Lasts(Step):
    """It is never carried out: whoever reads the number finds it changed."""

    def __init__(self, scope: Scope, what: Term, amount: Term, sign: int, whose: str) -> None:
        super().__init__(scope)
        ability = scope.ability
        if (
            not isinstance(what, Held | Named)
            or ability is None
            or (isinstance(what, Held) and what.counter.per == "card")
        ):
            raise Unclear("rulecheck.cannot-last")
        if (what.owner if isinstance(what, Held) else what.seat) not in (None, scope.me):
            raise Unclear("rulecheck.lasts-for-whom")
        if isinstance(what, Held) and what.counter.per == "game":
            whose = "anyone"
        self.key: str | Counter = what.counter if isinstance(what, Held) else what.id
        self.called = what.counter.name if isinstance(what, Held) else what.name or scope.program.cards.called(what.id)
        self.amount, self.sign, self.whose = amount, sign, whose
        if ability.design and ability.design.copies and ability.zone:
            scope.program.lasting.changes.setdefault(self.key, []).append(Change(ability, sign, amount, whose))

    def say(self, v: Voice) -> list[Line]:
        shared = self.ability and self.ability.zone and not self.ability.zone.per_player
        owner = Players(self.me, rivals=self.whose == "opponent") if shared or self.whose != "me" else self.me
        counter = self.key if isinstance(self.key, Counter) else None
        flag = self.amount.type == "truth" or bool(counter and counter.flag)
        return lasting(
            v, None if counter and counter.per == "game" else owner, self.called, self.amount, self.sign, flag=flag
        )


def _named(parts: Parts) -> tuple[Token, list[Token]] | None:
    """The counter and the amount of `2 coins` or `동전 2`."""
    glossary, main = parts.scope.glossary, parts.main
    lasting = bool(parts.scope.ability and parts.scope.ability.lasts)
    for token, amount in ((main[-1], main[:-1]), (main[0], main[1:])) if main else ():
        known = token.value in glossary.counters or (lasting and token.value in (*glossary.terms, *glossary.rules))
        if token.kind == "name" and known and not (amount and amount[-1].kind == "sign" and amount[-1].value != ")"):
            return token, amount
    return None


def _several(parts: Parts) -> Step | None:
    """`1 coin and 2 wood`, each with an amount of its own."""
    joints = [at for at, token in outside_brackets(parts.main) if token.kind == "sign" and token.value in ("and", ",")]
    ends = pairwise([-1, *joints, len(parts.main)])
    each = [replace(parts, main=parts.main[start + 1 : end]) for start, end in ends if end > start + 1]
    if len(each) < 2 or not all((found := _named(one)) and found[1] for one in each):
        return None
    steps = [step for one in each if (step := read(one))]
    return Block(parts.scope, steps) if len(steps) == len(each) else None


def read(parts: Parts) -> Step | None:
    """None where a verb that moves cards too names no counter."""
    scope = parts.scope
    if several := _several(parts):
        return several
    found = _named(parts)
    if found is None or (parts.verb in ("move", "put") and "to" not in parts.marked):
        return None
    token, typed = found
    sign = 1 if parts.verb in ("gain", "raise") else -1
    lasts = scope.ability and scope.ability.lasts
    ends = [None if lasts else parts.term(marker, None) for marker in ("from", "to")]
    if any(end and end.type == "cards" for end in ends):
        return None
    ends = [Rival(end.first) if isinstance(end, Players) and end.lone and end.first else end for end in ends]
    ways = {"gain": ("from",), "raise": (), "lose": ("to",), "lower": ()}.get(parts.verb, ("from", "to"))
    counter = scope.glossary.counters.get(token.value)
    on_card = counter is not None and counter.per == "card"
    parts.only(*() if lasts else ("from", "to") if on_card else ways)
    every = len(typed) == 1 and NOUNS.get(typed[0].value) in ("every", "players")
    amount = None if every else term_of(typed, scope, "number") if typed else Literal(1)
    if lasts:
        what = term_of([token], scope)
        return Lasts(scope, what, amount or what, sign, _whose(parts))
    assert counter is not None
    if any(map(_is_pot, ends)) and not all(ends) and counter.per == "player":  # put 1 coin in the pot
        giver, taker = (end if isinstance(end, Held) else held_by(counter, scope) for end in ends)
        return Gain(scope, giver, amount or giver, -1, taker)
    if parts.verb == "take" and not any(ends) and not on_card and "target" in scope.names:
        raise Unclear("rulecheck.take-from-whom")
    if amount is None and not any(ends) and (sign > 0 or parts.verb == "take"):
        raise Unclear("rulecheck.all-from-where")
    if any(end and end.type != counter.per for end in ends) or (parts.verb == "give" and not any(ends)):
        raise Unclear("rulecheck.on-a-card" if on_card else "rulecheck.between-players", name=counter.id)
    if all(ends) or (any(ends) and not on_card):
        giver, taker = (held_by(counter, scope, end) for end in ends)
        return Gain(scope, giver, amount or giver, -1, taker)
    held = held_by(counter, scope, ends[0] or ends[1]) if any(ends) else term_of([token], scope)
    if not isinstance(held, Held):
        raise Unclear("rulecheck.no-counter")
    return Gain(scope, held, amount or held, -1 if ends[0] else 1 if ends[1] or parts.verb == "take" else sign)


def _is_pot(end: Term | None) -> bool:
    return isinstance(end, Held) and end.counter.per == "game" and end.type == "number"


def _whose(parts: Parts) -> str:
    subject = parts.subject
    if isinstance(subject, Players):
        return "opponent" if subject.rivals else "anyone"
    if subject not in (None, parts.scope.me):
        raise Unclear("rulecheck.cannot-last")
    return "me"


def counts_in(parts: Parts) -> FieldOf | None:
    """The field of `gain reward of it`, which names several things and how many of each."""
    fields = (parts.scope.glossary.fields.get(token.value) for token in parts.main if token.kind == "name")
    if not any(field and field.type == "counts" for field in fields) or parts.main[0].value in ("total", "sum"):
        return None
    counts = term_of(parts.main, parts.scope)
    return counts if isinstance(counts, FieldOf) and counts.type == "counts" else None


def each_counter(parts: Parts, counts: FieldOf) -> Step | None:
    """None unless all that the field names are counters."""
    scope, field, sign = parts.scope, counts.field, 1 if parts.verb in ("gain", "raise", "take") else -1
    steps = []
    for word in dict.fromkeys(word for wanted in field.values.values() for word in wanted):
        found = (scope.glossary.counters.get(plain(spelling)) for spelling in spellings(word.name))
        if (counter := next(filter(None, found), None)) is None:
            return None
        amounts = {design: wanted.get(word, 0) for design, wanted in field.values.items()}
        amount = FieldOf(CardField(field.id, field.name, "number", amounts), counts.card)
        steps.append(Gain(scope, held_by(counter, scope), amount, sign))
    parts.only()
    block = Counters(scope, steps)
    block.field, block.sign = counts, sign
    return block


def _read(parts: Parts) -> Step:
    scope = parts.scope
    marker = "to" if parts.verb == "set" else "by"
    if marker not in parts.marked:
        if parts.verb != "set" and (step := read(parts)):
            return step
        if parts.verb != "set" and (counts := counts_in(parts)):
            if step := each_counter(parts, counts):
                return step
            raise Unclear("rulecheck.no-counter")
        if parts.main and parts.verb != "set":
            term_of(parts.main[-1:], scope)  # an unknown name has a better mend
        raise Unclear("rulecheck.no-to-value" if parts.verb == "set" else "rulecheck.no-counter")
    parts.only(marker)
    what = term_of(parts.main, scope)
    sign = 0 if parts.verb == "set" else 1 if parts.verb in ("gain", "raise") else -1
    amount = (
        term_of(parts.marked["by"], scope, "number") if sign else value_for(what, tree_of(parts.marked["to"]), scope)
    )
    if scope.ability and scope.ability.lasts:
        return Lasts(scope, what, amount, sign, _whose(parts))
    if what.type == "values":
        raise Unclear("rulecheck.one-players-counter")
    if not isinstance(what, Held):
        raise Unclear("rulecheck.no-counter")
    return Gain(scope, what, amount, sign) if sign else Set(scope, what, amount)


WORD = Word(
    _read,
    verbs={
        "gain": "얻|받|획득하|회복하|입",
        "raise": "늘리|올리|증가시키|더하",
        "lose": "잃",
        "lower": "줄이|내리|감소시키|깎|낮추",
        "set": "정하|설정하|맞추",
    },
    markers=("from", "to", "by"),
    examples=("gain 2 coins", "target loses 1 life", "set actions to 1"),
)
