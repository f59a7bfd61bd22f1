"""Which cards a step is about, how many, and what its actor can see of them. `move`, `play` and `choose` share it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal as Exactly

from kitgen.expr.syntax import Tree, tree_of
from kitgen.expr.tokens import Token, plain
from kitgen.expr.values import Unclear, spellings
from kitgen.rulefile.components import CardField, Design
from kitgen.rulefile.reading.coercion import coerced, is_word, searching, word_named
from kitgen.rulefile.reading.phrases import bind, term_of
from kitgen.rulefile.reading.scope import NOUNS, Scope
from kitgen.rulefile.runtime.machine import SHIFT
from kitgen.rulefile.steps.step import Parts
from kitgen.rulefile.terms.cards import End, Everywhere, Lone, Pile, Piles, Rest, Several
from kitgen.rulefile.terms.numbers import FieldOf
from kitgen.rulefile.terms.players import Seats
from kitgen.rulefile.terms.searches import Where
from kitgen.rulefile.terms.term import Literal, Reach, Spelt, Term, Var, both
from kitgen.rulefile.terms.tests import Compare, Is, Joined, Matches, Wild
from kitgen.rulefile.writer import TRUE, Writer, any_of, summed

Sight = Exactly["open", "search", "blind", "top"]
MOST_POWERS = 1 << 13
ALIKE = ("same", "different", "run")
PICKING = ("from", "to", "where", "as", "random", "chosen", "up to", "any number", "some", *ALIKE)


@dataclass(eq=False)
class Selection(Term):
    sources: Sequence[Term]
    count: Term | None  # None: all
    actor: Term | None
    var: Var = field(default_factory=lambda: Var("card", both("그 카드", "that card")))
    test: Term | None = None
    hidden_tests: list[Term] = field(default_factory=list)  # which go without saying
    up_to: bool = False
    least: int = 0  # with `up_to`
    alike: tuple[CardField, str] | None = None  # a field, and one of `ALIKE`
    how: str = ""  # random or chosen
    every: bool = False  # all of them, but one by one in an order of the actor's choice
    named: bool = False  # the cards themselves were named, rather than a place and a number

    def __post_init__(self) -> None:
        self.type = "cards"
        self._fits: dict[Design, bool] = {}  # whether the test can hold, once all is read
        self.var.origins = list(self.sources)

    def sight(self, source: Term) -> Sight:
        pile = source.cards if isinstance(source, End) else source
        if not isinstance(pile, Pile | Piles) or pile.zone.seen_by == "all":
            return "open"
        if pile.zone.seen_by == "owner" and isinstance(pile, Pile) and pile.owner is self.actor:
            return "open"
        if self.how == "chosen" or pile is not source:
            return "search"
        return "blind" if pile.zone.seen_by == "owner" else "top"

    @property
    def asks(self) -> bool:
        if self.how == "random" or (self.count is None and not self.up_to and not self.every):
            return False
        alone = len(self.sources) == 1 and isinstance(self.sources[0], Pile)
        return self.up_to or not alone or self.sight(self.sources[0]) in ("open", "search")

    @property
    def single(self) -> bool:
        if self.named and isinstance(self.sources[0], Several):
            return len(self.sources[0].items) == 1
        return self.count is not None and self.count.known({}) == 1

    @property
    def secret(self) -> bool:
        """How many options there are depends on cards that others can't see."""
        piles = (part for source in self.sources for part in source.parts() if isinstance(part, Pile))
        held = any(part.hidden for source in self.sources for part in source.parts() if isinstance(part, Var))
        return held or any(pile.zone.seen_by != "all" and self.sight(pile) == "open" for pile in piles)

    def passes(self, g: Writer, card: str, design: Design | None = None) -> str:
        return g.given(self.var, card, lambda: g.code(self._whole_test), design)

    @property
    def _whole_test(self) -> Term:
        return Joined(True, [*([self.test] if self.test else []), *self.hidden_tests])

    def _passing(self, g: Writer, source: Term) -> str:
        name = g.name("v")
        test = self.passes(g, name)
        return g.code(source) if test == TRUE else g.folded("list", name, name, g.code(source), test)

    def code(self, g: Writer) -> str:
        lists = [self._passing(g, source) for source in self.sources]
        return lists[0] if len(lists) == 1 else f"[{', '.join(f'*{one}' for one in lists)}]"

    def in_sight(self, g: Writer) -> str:
        lists = [self._passing(g, source) for source in self.sources if self.sight(source) == "open"]
        return lists[0] if len(lists) == 1 else f"[{', '.join(f'*{one}' for one in lists)}]"

    def _spare(self, g: Writer, source: Term) -> str:
        """The pile that a deck is rebuilt from."""
        if isinstance(source, Pile) and source.zone.refill and self.sight(source) != "open":
            return f"z[{g.pile(source.zone.refill, g.code(source.owner) if source.owner else '0')}]"
        return ""

    def size(self, g: Writer) -> str:
        """As far as the actor can tell."""
        sizes = []
        for source in self.sources:
            plain = self.sight(source) != "open" or self.passes(g, "v") == TRUE
            name = g.name("v")
            sizes.append(source.size(g) if plain else g.folded("sum", "1", name, g.code(source), self.passes(g, name)))
            sizes += [f"len({spare})"] if (spare := self._spare(g, source)) else []
        return summed(*sizes)

    def filled(self, g: Writer) -> str:
        tests = []
        for source in self.sources:
            plain = self.sight(source) != "open" or self.passes(g, "v") == TRUE
            tests.append(
                source.filled(g) if plain else g.over(source, self.var, lambda: g.code(self._whole_test), "any")
            )
            tests += [spare] if (spare := self._spare(g, source)) else []
        return any_of(*tests)

    def designs(self, reach: Reach) -> set[Design]:
        designs = set().union(*(source.designs(reach) for source in self.sources))
        test = self._whole_test
        self._fits |= {one: test.known({self.var: one}) in (None, True) for one in designs - self._fits.keys()}
        return {design for design in designs if self._fits[design]}

    def piles(self, g: Writer, source: Term) -> str:
        """Of a source that is picked from blind."""
        if isinstance(source, Pile):
            return f"({source.index(g)},)"
        assert isinstance(source, Piles)
        seat = g.name("v")
        return f"[{g.pile(source.zone, seat)} for {seat} in {g.code(source.owners)}]"

    def reveal(self, g: Writer) -> None:
        for source in self.sources:
            if self.sight(source) == "search" and self.actor:
                if isinstance(source, Pile):
                    g.line(f"s.stock({source.index(g)})")
                g.line(f"s.look({g.code(source)}, 1 << {g.code(self.actor)})")

    def key(self, g: Writer, card: str) -> str:
        """What tells one card from another in a move. Copies of a card in one pile are the same move."""
        m, designs = g.m, len(g.program.cards.designs)
        keys = g.once(
            "keys",
            lambda: [design.number + designs * (card > m.real) << SHIFT for card, design in enumerate(m.design_of)],
        )
        key, stride = f"{keys}[{card}]", self.stride(g) * MOST_POWERS
        if len(self.sources) > 1 or not isinstance(self.sources[0], Pile):
            key += f" + {stride} * s.at[{card}]"
        if any(counter.per == "card" for counter in m.counters):
            key += f" + {stride * len(m.zone_of)} * s.spot({card})"
        return key

    @staticmethod
    def stride(g: Writer) -> int:
        """From one ability of a card to the next."""
        return 2 * len(g.program.cards.designs) << SHIFT

    def each_in_sight(self, g: Writer, line: Callable[[str], None], *, tested: bool = True) -> None:
        for source in self.sources:
            if self.sight(source) in ("open", "search"):
                card = g.name("v")
                with g.ahead(_operands(self._whole_test) if tested else (), self.var):
                    test = self.passes(g, card) if tested else TRUE
                with g.indented(f"for {card} in {g.code(source)}:"), g.indented(f"if {test}:"):
                    line(card)

    def unseen(self) -> Iterator[Term]:
        return (source for source in self.sources if self.sight(source) in ("blind", "top"))


def _operands(test: Term) -> Iterator[Term]:
    """Of each comparison its sides, and the other tests whole."""
    if isinstance(test, Joined):
        for inner in test.tests:
            yield from _operands(inner)
    else:
        yield from (test.left, test.right) if isinstance(test, Compare) else (test,)


def _sources(term: Term) -> list[Term]:
    if type(term) is Several and all(item.type == "cards" for item in term.items):
        return [source for item in term.items for source in _sources(item)]
    return [term]


def _without_unit(main: list[Token]) -> list[Token]:
    """`2 cards` and `카드 2장` are 2, and `a card` is 1."""

    def unit(at: int) -> bool:
        token, after = main[at], main[at + 1].value if at + 1 < len(main) else ""
        return (
            token.kind == "name"
            and NOUNS.get(token.value) in ("card", "cards")
            and after not in ("in", "of")
            and (at == 0 or main[at - 1].value != "'s")
        )

    main = [
        Token("number", "1", "1")
        if token.typed.lower() in ("a", "an", "one", "한 장") and not at and len(main) > 1
        else token
        for at, token in enumerate(main)
    ]
    return [token for at, token in enumerate(main) if not unit(at)]


def _is_place(tokens: list[Token], scope: Scope) -> bool:
    """`all hands` and `every opponent's table` are places, where `all archers` is a number of cards."""
    return any(
        token.value in scope.glossary.zones or NOUNS.get(token.value) in ("players", "opponents") for token in tokens
    )


def _source(parts: Parts, usual: str) -> Term:
    """A player stands for their hand."""
    source, hand = parts.term("from", None), parts.scope.program.zone_for("hand")
    if source and source.type in ("player", "players") and hand and hand.per_player:
        return Pile(hand, source) if source.type == "player" else Piles(hand, source)
    if source and source.type == "card":
        return source
    return parts.term("from", "cards") or usual_pile(usual, parts.scope, "from")


def _from_each(source: list[Token]) -> bool:
    """`1 from every opponent` is several cards, where `1 from opponents' hands` is one."""
    nouns = [NOUNS.get(token.value) for token in source]
    every = any(one == "every" and after in ("players", "opponents") for one, after in pairwise(nouns))
    return every or any(token.typed.lower() in ("each", "every", "각자") for token in source[:1])


def _gathered(parts: Parts) -> Term | None:
    """`shuffle all cards into deck`, where all began there."""
    scope, to = parts.scope, parts.term("to", None)
    zones = [zone for zone in scope.program.zones.values() if not isinstance(to, Pile) or zone is not to.zone]
    if parts.marked.keys() != {"to"} or not isinstance(to, Pile) or to.owner or any(one.starts_with for one in zones):
        return None
    return Everywhere([Piles(zone, Seats(None)) if zone.per_player else Pile(zone, None) for zone in zones[:-1]])


def _from_an_end(source: Term, count: Term | None, *, up_to: bool, tested: bool) -> tuple[Term, Term | None, bool]:
    """`2 from top of deck`. Gives the source, the count, and whether that names the cards themselves."""
    one = count is not None and count.known({}) == 1
    if type(source) is not End:
        return source, count, False
    if source.count is not None and count and not one:
        raise Unclear("rulecheck.look-first")  # which cards are on top would change with each that is taken
    if source.count is None and source.top and isinstance(source.cards, Pile) and source.cards.zone.seen_by == "nobody":
        if tested:
            raise Unclear("rulecheck.top-or-search")
        return source.cards, count, False
    if source.count is None and count and not (up_to or tested):
        return End(source.cards, source.top, None if one else count), None, True
    return source, count, False


def selection_in(parts: Parts, usual: str = "") -> Selection:  # noqa: C901  # the ways to say how many
    """`usual` is the role of the zone that cards come from, where the step names none."""
    scope, main, marked = parts.scope, _without_unit(parts.main), parts.marked
    up_to = "any number" in marked or "up to" in marked
    count: Term | None = None if "any number" in marked else Literal(1)
    if main and (noun := NOUNS.get(main[0].value, "")) in ("every", "any") and not _is_place(main[1:2], scope):
        one = noun == "any" and len(main) == 2 and main[1].value in scope.glossary.plurals.values()  # any archer
        main, count, up_to = main[1:], count if one else None, noun == "any" and not one
    elif main and main[-1].typed in ("모두", "전부"):
        main, count = main[:-1], None
    tests: list[Tree] = [tree_of(marked["where"])] if "where" in marked else []
    if main and main[0].value == "(" and parts.main[0].value != "(":  # `card(…)`, and no amount in brackets
        main = [Token("number", "1", "1"), *main] if count else [Token("name", "all", "all"), *main]
    kind = None
    for end in (-1, 0):
        if main and kind is None and (kind := _kind(main[end], scope)):
            main = main[:-1] if end else main[1:]
    tree = tree_of(main) if main else None
    while tree and tree.op == "where" and (tree.args[0].op != "of" or "from" in marked):
        tree, tests = tree.args[0], [*tests, tree.args[1]]
    what = bind(tree, scope) if tree and tree.typed != "all" else None
    named = what is not None and what.type in ("card", "cards") and "from" not in marked
    if what and named:
        source, count = what, None
    else:
        if what and what.type in ("card", "cards"):
            raise Unclear("rulecheck.cards-and-from")
        count = coerced(what, "number", scope) if what else count
        if count and _from_each(marked.get("from", [])):
            raise Unclear("rulecheck.from-each")
        if everything := not (count or up_to or usual or tests or kind) and _gathered(parts):
            return Selection([everything], None, scope.actor, named=True)
        _not_of_those_seen(parts, usual)
        source = _source(parts, usual)
        source, count, named = _from_an_end(source, count, up_to=up_to, tested=bool(tests or kind))
    if "random" in marked:
        parts.only("from", "to", "where", "as", "random")
        if what and what.type == "card":
            raise Unclear("rulecheck.random-place")
    how = "random" if "random" in marked else "chosen" if "chosen" in marked else ""
    selection = Selection([], count, scope.actor, up_to=up_to, how=how, named=named and not tests and not up_to)
    narrowed = []
    if isinstance(source, Where):
        selection.var, narrowed, source, selection.named = source.var, [source.test], source.things, False
    selection.sources = _sources(source) if source.type == "cards" else [Several([source])]
    selection.var.origins = list(selection.sources)
    inner = searching(scope, selection.var)
    narrowed += [bind(test, inner, "truth") for test in tests]
    if isinstance(kind, Spelt):
        narrowed.insert(
            0, OrWild(selection.var, kind.word) if scope.strict else is_word(selection.var, kind.word, scope)
        )
    elif kind:
        narrowed.insert(0, Matches(selection.var, kind))
    selection.test = narrowed[0] if len(narrowed) == 1 else Joined(True, narrowed) if narrowed else None
    if scope.strict and scope.this and not named:
        selection.hidden_tests.append(Compare("!=", selection.var, scope.this))
    if up_to and not (count and count.known({}) == 1) and isinstance(source, End) and source.count:
        raise Unclear("rulecheck.look-first")
    _plainly_meant(parts, selection, what)
    _as_a_set(parts, selection)
    if selection.asks and scope.actor is None and not up_to:
        raise Unclear("rulecheck.who-picks")
    if selection.asks:
        scope.player()
    return selection


def _not_of_those_seen(parts: Parts, usual: str) -> None:
    """`look at top 3 of deck and discard 1` reads as one of the three, and would be played from the hand."""
    scope, them = parts.scope, parts.scope.names.get("them")
    if usual != "hand" or "from" in parts.marked or scope.strict or not isinstance(them, Var):
        return
    last = them.origins[0] if them.origins else None
    source = last.sources[0] if isinstance(last, Selection) else None
    if isinstance(source, Pile) and source.zone.role == "hand" and source.owner is scope.actor:
        return
    seen = source if isinstance(source, Var) and isinstance(last, Selection) and not last.named else them
    if seen.seen_by is not None and seen.seen_by is scope.actor:
        raise Unclear("rulecheck.seen-or-hand" if seen is them else "rulecheck.rest-or-hand")


def _plainly_meant(parts: Parts, cards: Selection, what: Term | None) -> None:
    """Refuses what a reader could take for one card as well as for all."""
    main, source = parts.main, cards.sources[0]
    if isinstance(what, Lone) and not main[-1].typed.isascii():
        raise Unclear("rulecheck.how-many")
    if [token.value for token in main] in (["cards"], ["카드들"]) and not cards.up_to:
        raise Unclear("rulecheck.how-many")
    last = source.origins[0] if isinstance(source, Var) and source.origins else None
    if cards.count and isinstance(last, Selection) and last.single and "the rest" in parts.scope.names:
        raise Unclear("rulecheck.them-is-one")


def _as_a_set(parts: Parts, cards: Selection) -> None:
    cards.least = max([int("some" in parts.marked), *(int(token.value) for token in parts.marked.get("some", ()))])
    for how in ALIKE:
        if how in parts.marked:
            field = parts.scope.glossary.fields[parts.marked[how][0].value]
            seen = all(cards.sight(source) == "open" for source in cards.sources)
            if not cards.asks or cards.single or not seen or cards.alike or field.type not in ("word", "number"):
                raise Unclear("rulecheck.pick-alike", field=field.name)
            parts.scope.program.read.add(field)
            if how == "run":
                coerced(FieldOf(field, cards.var), "number", parts.scope)
            cards.alike = field, how
    if cards.least > 1 and not cards.alike:
        raise Unclear("rulecheck.between-counts")


def leave_rest(scope: Scope, cards: Selection, taken: Term) -> None:
    """Once some are taken out of `them`, or out of a row in the middle, `the rest` are the others."""
    source, *others = cards.sources
    if not others and not cards.named:
        if isinstance(source, Var | Rest):
            scope.names["the rest"] = Rest(source, taken)
        elif isinstance(source, Pile) and source.owner is None and source.zone.seen_by == "all":
            scope.names["the rest"] = source if isinstance(taken, Var) else Rest(source, taken)


@dataclass(eq=False)
class OrWild(Is):
    """In a payment, a wild card serves for the one that is named."""

    def known(self, facts: object) -> bool | None:
        return None

    def code(self, g: Writer) -> str:
        return any_of(super().code(g), Wild(self.card, self.word).code(g))


def _kind(token: Token, scope: Scope) -> Term | None:
    """The `archers` of `2 archers`."""
    glossary, spelling = scope.glossary, token.value
    if token.kind == "text" or spelling in scope.names or NOUNS.get(spelling) in ("copies", "choice"):
        found = term_of([token], scope)
        return found if found.type == "word" else None
    own = (glossary.zones, glossary.terms, glossary.rules, glossary.fields, NOUNS, scope.values)
    if token.kind != "name" or any(spelling in names for names in own):
        return None
    if spelling in glossary.counters and not names_a_card(token, scope):
        return None
    word = word_named(token.typed, scope)
    return Spelt(word) if word else None


def names_a_card(token: Token, scope: Scope) -> bool:
    """The card Shot, beside a counter `shots`. The counter's own name stays the counter's, as in `draw shots`."""
    counter, word = scope.glossary.counters.get(token.value), scope.program.cards.find(token.typed)
    own = counter and token.value in map(plain, (counter.id, *spellings(counter.name)))
    return bool(word and word.names_card and not own)


def usual_pile(role: str, scope: Scope, marker: str) -> Pile:
    zone = scope.program.zone_for(role) if role else None
    if zone is None:
        raise Unclear(f"rulecheck.no-{marker}")
    return Pile(zone, scope.player() if zone.per_player else None)
