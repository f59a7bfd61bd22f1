"""`each`: steps for several players or cards in turn. `together`: their first choice is sealed until all made it."""

from __future__ import annotations

from collections.abc import Sequence

from kitgen.expr.tokens import Token
from kitgen.expr.values import Unclear
from kitgen.rulefile.reading.coercion import coerced, searching
from kitgen.rulefile.reading.phrases import term_of
from kitgen.rulefile.reading.scope import NOUNS, Scope
from kitgen.rulefile.steps.block import Block, conditional
from kitgen.rulefile.steps.either import options_alone
from kitgen.rulefile.steps.move import Move
from kitgen.rulefile.steps.step import Parts, Step, Steps, Word, can_do, emit, said, worth_of
from kitgen.rulefile.terms.cards import Pile, Several
from kitgen.rulefile.terms.players import Players
from kitgen.rulefile.terms.searches import One, Values
from kitgen.rulefile.terms.term import Term, Var, both
from kitgen.rulefile.voice import Line, Stranger, Voice, simple, spaced
from kitgen.rulefile.writer import TRUE, ZERO, Writer, summed

_RISING = dict.fromkeys(("lowest", "fewest", "least"), True) | dict.fromkeys(("highest", "most"), False)


class Acting(Block):
    """`target loses 1 life`: steps by a player who is named already."""

    def say(self, v: Voice) -> list[Line]:
        return said(v.done_by(self.actor), self.steps)


class Each(Step):
    def __init__(self, scope: Scope, things: Term, var: Var, *, sealed: bool = False) -> None:
        super().__init__(scope)
        self.things, self.var, self.sealed = things, var, sealed
        self.order: Values | None = None
        self.rising = False  # the lowest goes first
        self.stopped = False  # a `stop` leaves it
        self.steps: Steps = ()

    def _things(self, g: Writer) -> str:
        if self.order is None:
            return g.code(self.things)
        order, name = self.order, g.name("v")
        things, amount = g.code(self.things), g.given(order.var, name, lambda: g.code(order.value))
        return f"sorted({things}, key=lambda {name}: {'' if self.rising else '-'}{amount})"

    def emit(self, g: Writer, rest: Steps) -> None:
        if not self.sealed:
            still_in = g.program.knocks_out and self.var.type == "player" and not isinstance(self.things, Several)

            def one() -> None:
                g.branch(f"not s.out >> {g.var(self.var)} & 1" if still_in else TRUE, lambda: emit(g, self.steps))

            if not self.stopped:
                return g.each(self.var, self._things(g), one, self.place)
            g.exits[self] = after = g.name("b")
            g.each(self.var, self._things(g), one, self.place)
            return g.go_on_at(after)
        after, seats = g.name("b"), g.slot()
        with g.function() as carry_out:
            g.each(self.var, seats, lambda: emit(g, self.steps), self.place)
            g.line("s.sealed.clear()")
            g.line(f"return {after}")
        g.line(f"{seats} = tuple({self._things(g)})")
        if site := g.asked.get(_first(self.steps)):
            g.each(self.var, seats, lambda: g.then(f"s.seal({site}, {g.code(self.var)}, {{}})"), self.place)
        g.line(f"return {carry_out}")
        return g.start(after)

    def can(self, g: Writer, rest: Steps) -> str:
        return g.over(self.things, self.var, lambda: can_do(g, self.steps), "any")

    def worth(self, g: Writer, rest: Steps) -> str:
        each = ZERO if self.sealed else g.over(self.things, self.var, lambda: worth_of(g, self.steps), "sum")
        return summed(each, worth_of(g, rest))

    def inner(self) -> Sequence[Steps]:
        return (self.steps,)

    def _order(self, v: Voice) -> str:
        name = self.order.name(v) if self.order else ""
        ties = v("(같으면 차례 순서대로)", " (ties in turn order)") * (self.var.type == "player")
        if self.rising:
            return v(f"{name}이 낮은 순서로", f"from the lowest {name} up") + ties
        return name and v(f"{name}이 높은 순서로", f"from the highest {name} down") + ties

    @property
    def _measures_each(self) -> bool:
        """`lose life equal to the attack of each card` would read as one loss."""
        amounts = (term for step in self.steps for term in step.terms() if term is not getattr(step, "held", None))
        return any(term.type == "number" and self.var in term.parts() for term in amounts)

    def _for_cards(self, v: Voice) -> list[Line]:
        one, order = self.things.spelt, self._order(v)
        cards = v.of(one) if one.type == "card" else v.marked(one.noun(v))
        each = cards if one.type == "card" else v(f"{cards} 각각", f"each {cards}")
        if not order and one.type != "card" and self._measures_each:
            return conditional(v, v(f"{cards}마다", f"for {each},"), said(v, self.steps))
        if not order:
            v.strangers[self.var] = Stranger(each)
            lines = said(v, self.steps)
            if v.strangers.pop(self.var, None) is None and (one.type == "card" or simple(lines, 1)):
                return lines
        head = v(v.doing_this(spaced(f"{cards}마다", order, "다음을"), "하"), f"for {each}{order and f', {order}'}:")
        return [Line(head, said(v, self.steps))]

    def _sealing(self, v: Voice) -> str:
        first = _first(self.steps)
        if isinstance(first, Move) and not _face_up(first):
            return v("모두 동시에 고릅니다.", "Everyone chooses at the same time.")
        return v("모두 몰래 고른 뒤 동시에 공개합니다.", "Everyone chooses in secret, and all reveal together.")

    def say(self, v: Voice) -> list[Line]:
        if self.var.type == "card":
            return self._for_cards(v)
        who, order = self.things.subject(v), self._order(v)
        lines = said(v.acting(self.var, who), self.steps)
        if (clauses := simple(lines, 2)) and not order:
            note = spaced(clauses[-1].note, self._sealing(v) * self.sealed)
            return [Line(clauses=[*clauses[:-1], clauses[-1]._replace(note=note, cost=False)])]  # it buys no later step
        alone = any(isinstance(part, One) for part in self.things.parts()) or self.things.spelt.type == "player"
        how = v("동시에", "at the same time") if self.sealed else order or v("차례대로", "in turn") * (not alone)
        english = f"{who.removesuffix(',')}, {how}," if how else who
        inner = v.to(self.var) if v.you is None else v.acting(self.var, v("", "they"))
        sealed = v(
            "첫 선택은 모두 몰래 정한 뒤 동시에 공개합니다.", "the first choice is secret until everyone has made it."
        )
        under = [*said(inner, self.steps), *[Line(sealed)] * self.sealed]
        if len(under) == 1 and (options := options_alone(self.steps, under)):
            head = v(v.doing_this(spaced(who, how, "다음 중 하나를 골라"), "하"), f"{english} does one of these:")
            return [Line(head, options, options=True)]
        head = v(v.doing_this(spaced(who, how, "다음을"), "하"), f"{english} does this:")
        return [Line(head, under)] if lines else []


def _face_up(move: Move) -> bool:
    return move.to is None or move.to.zone.seen_by == "all"


def _first(steps: Steps) -> Step | None:
    first = next((step for step in steps if not step.silent), None)
    return _first(first.steps) if isinstance(first, Block) and first.test is None else first


def for_each(scope: Scope, things: Term, *, sealed: bool = False, alias: str = "") -> tuple[Each, Scope]:
    """The step, and the scope in which to read those under it."""
    inner = scope.inner()
    if things.type in ("card", "cards", "word"):
        things = coerced(things, "cards", scope)
        var = inner.new("card", "it", alias, [things])
        inner.candidate = var
        var.lies_in = things.zone if isinstance(things, Pile) else None
    else:
        things = coerced(things, "players", scope)
        var = inner.new("player", "who", alias)
        inner = inner.acted_by(var)
    return Each(scope, things, var, sealed=sealed), inner


def _way(by: list[Token]) -> tuple[bool, list[Token]]:
    """Whether `lowest bid` goes upwards, and its amount."""
    if len(by) > 1 and by[0].typed.lower() in _RISING:
        return _RISING[by[0].typed.lower()], by[1:]
    return False, by


def _read(parts: Parts) -> Step:
    scope, main = parts.scope, parts.main
    zone = scope.glossary.zones.get(main[0].value) if len(main) == 1 and main[0].value.isascii() else None
    if zone and zone.per_player:
        raise Unclear("rulecheck.each-zone", name=main[0].typed)
    if len(main) > 2 and NOUNS.get(main[0].value) in ("card", "cards") and main[1].value in ("in", "of"):
        main = main[2:]
    elif len(main) > 2 and main[1].value == "in":  # each monster in field
        main = [main[0], Token("sign", "of", "in"), *main[2:]]
    things = term_of(main, scope) if main else Players(scope.me)
    each, inner = for_each(scope, things, sealed=parts.verb == "together", alias=parts.alias)
    if "by" in parts.marked:
        var = Var(each.var.type, both("그것", "it"))
        each.rising, amount = (True, parts.marked["by"]) if "rising" in parts.marked else _way(parts.marked["by"])
        each.order = Values(each.things, var, term_of(amount, searching(scope, var), "number"))
    if not each.sealed and (scope.loop is None or isinstance(scope.loop, Each)):
        inner.loop = each
    each.steps = parts.read(parts.body, inner)
    first = _first(each.steps)
    if (
        each.sealed
        and not inner.broken
        and (each.var.type != "player" or not (first and first.asks and first.doer is each.var))
    ):
        raise Unclear("rulecheck.nothing-sealed")
    if each.sealed and isinstance(first, Move) and not first.cards.single and _face_up(first):
        raise Unclear("rulecheck.one-sealed")  # later players would pick their other cards knowing more
    return each


WORD = Word(
    _read,
    heads={
        "together": "(?:together|at the same time)(?:,? (?:each )?(?P<main>.+))?|(?:(?P<ko>.+?)[이가은는]? )?동시에",
        "each": "(?:for )?(?:each|every) (?P<main>.+)|everyone"
        "|(?:(?P<by>.+?)(?:[이가] (?:높은|많은|큰|(?P<rising>낮은|적은|작은)))? 순서(?:대)?로 )?"
        "(?:각자|(?P<ko>.+?)(?:의 카드)? ?마다)",
    },
    markers=("by", "as", "rising"),
    examples=("each player:", "each opponent:", "together:"),
)
