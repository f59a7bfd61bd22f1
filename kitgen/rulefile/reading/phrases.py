"""An expression's tree as a term of the right type."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from kitgen.expr.amounts import ARITHMETIC
from kitgen.expr.conditions import range_in
from kitgen.expr.syntax import COMPARISONS, Tree, tree_of
from kitgen.expr.tokens import Token, plain
from kitgen.expr.values import ORDERS, Unclear, flag_in, number_in
from kitgen.model import Node
from kitgen.model.spelling import hint
from kitgen.rulefile.cardset import as_number
from kitgen.rulefile.components import CardField, Type
from kitgen.rulefile.limits import MOST_ADDED
from kitgen.rulefile.reading.chains import chain
from kitgen.rulefile.reading.coercion import MANY, coerced, is_word, searching, word_named
from kitgen.rulefile.reading.english_idioms import PLACE
from kitgen.rulefile.reading.for_each import multiplied
from kitgen.rulefile.reading.korean_idioms import PER_KIND
from kitgen.rulefile.reading.masking import pattern
from kitgen.rulefile.reading.scope import NOUNS, Scope, at
from kitgen.rulefile.terms.cards import Pile, Piles, Several
from kitgen.rulefile.terms.groups import EachGroup, Group
from kitgen.rulefile.terms.numbers import Cases, FieldOf, Sum
from kitgen.rulefile.terms.players import Players, Rival, Seat
from kitgen.rulefile.terms.searches import Best, Count, Leads, Where
from kitgen.rulefile.terms.term import Literal, Spelt, Term, Var, both
from kitgen.rulefile.terms.tests import (
    Among,
    Compare,
    Filled,
    Holds,
    Inside,
    Joined,
    Matches,
    Not,
    Quantified,
    Wild,
)

# In English, and in Korean.
_IF = (
    "(?P<amount>.+?) if (?P<test>.+?)(?:,? (?:else|otherwise) (?P<otherwise>.+))?",
    r"(?P<test>.+?면),? (?P<amount>(?:(?!면,? ).)+?)(?:,? 아니면 (?P<otherwise>.+))?",
)
_FOR_EACH_VALUE = (
    f"(?P<amount>.+) (?:for each|for every|per) (?P<field><field>) (?:in|on) (?P<cards>{PLACE})",
    r"(?P<cards>(?:\S+ )?<zone>)(?:의|에서|에 있는) (?P<field><field>)(?:마다|별로) (?P<amount>.+)",
)


def term_of(tokens: Sequence[Token], scope: Scope, want: Type | None = None) -> Term:
    return bind(tree_of(tokens), scope, want)


def term_in(node: Node, scope: Scope, want: Type | None = None) -> Term:
    """One line; a list of amounts to add; or a list of `if …: value` lines, of which the first that holds counts."""
    with at(node.place):
        if isinstance(node.value, str):
            return _one_line(node.value, scope, want)
        rows = [node] if isinstance(node.value, dict) else node.value
        if rows and all(isinstance(row.value, str) for row in rows):
            if want == "truth":
                return Joined(True, [term_in(row, scope, want) for row in rows])
            if len(rows) > MOST_ADDED:
                raise Unclear("rulecheck.too-large")
            added = (term_in(row, scope, "number") for row in rows)
            return coerced(reduce(lambda one, other: Sum("+", one, other), added), want, scope)
        cases, otherwise = list[tuple[Term, Term]](), Literal(0)
        pairs = [pair for row in rows for pair in _pairs(row)]
        for head, value in pairs:
            amount = term_in(value, scope.inner(), "number")
            if plain(head) in ("else", "otherwise", "아니면", "그 밖에는"):
                if value is not pairs[-1][1]:
                    raise Unclear("rulecheck.one-amount")
                return coerced(Cases(cases, amount), want, scope)
            with at(value.place):
                cases.append(
                    (
                        term_of(
                            scope.tokens(head.removeprefix("else ").removeprefix("if ").removeprefix("만약 ")),
                            scope,
                            "truth",
                        ),
                        amount,
                    )
                )
        return coerced(Cases(cases, otherwise), want, scope)


def _one_line(typed: str, scope: Scope, want: Type | None) -> Term:
    said = scope.masked(typed)
    if said.korean:
        said = said.respelt(PER_KIND)
        typed = said.shown()

    def amount(part: str, inner: Scope = scope) -> Term:
        return term_of(inner.tokens(multiplied(said.shown(part), bare=True)), inner, "number")

    if want == "truth":
        return term_of(scope.tokens(typed), scope, want)
    if found := pattern(_IF[said.korean]).fullmatch(said.text):
        # Korean has the condition first, so it covers a sum, unless that starts with points of its own.
        if pattern(r"^-?\d+점? \+ " if said.korean else r"^[^(]* [-+] ").match(found["amount"]):
            raise Unclear("rulecheck.if-of-what")
        test, otherwise = term_of(scope.tokens(said.shown(found["test"])), scope, "truth"), found["otherwise"]
        then = amount(found["amount"])
        return coerced(Cases([(test, then)], amount(otherwise)) if otherwise else Sum("*", then, test), want, scope)
    if found := pattern(_FOR_EACH_VALUE[said.korean]).fullmatch(said.text):
        field = scope.glossary.fields[plain(said.shown(found["field"]))]
        cards = term_of(scope.tokens(said.shown(found["cards"])), scope, "cards")
        inner = searching(scope, Var("card", both("", "")))  # which counts it among the tests of many cards
        group = Group(cards, field)
        inner.candidate, inner.names = scope.candidate, scope.names | {"them": group}
        scope.program.read.add(field)
        name = plain(said.shown(found["amount"]))
        table = isinstance(scope.program.game.rules.get(scope.glossary.rules.get(name, "")), tuple | dict)
        if field.type not in ("word", "number") or pattern(r"^[^(]* [-+] ").match(found["amount"]):
            raise Unclear("rulecheck.if-of-what")
        each = amount(found["amount"] + " of them" * table, inner)
        return coerced(EachGroup(cards, group, each), want, scope)
    return term_of(scope.tokens(multiplied(typed, bare=True)), scope, want)


def _pairs(row: Node) -> list[tuple[str, Node]]:
    return list(row.value.items()) if isinstance(row.value, dict) else [("else", row)]


def bind(tree: Tree, scope: Scope, want: Type | None = None) -> Term:
    scope.glossary.grow(1)
    denied = tree.op == "not" and tree.typed  # `every hand is not empty` denies it of each
    if (
        denied
        or tree.op in ("has", "empty", *COMPARISONS)
        or (want == "truth" and tree.op not in ("and", "or", "not", "list"))
    ):
        return coerced(_quantified(tree, scope), want, scope)
    return coerced(_term(tree, scope, want), want, scope)


def _term(tree: Tree, scope: Scope, want: Type | None) -> Term:
    op, args = tree.op, tree.args
    if op in ("and", "or", "list", "+") and want in ("cards", "players") and len(args) > 1:
        items = _with_one_owner(args, scope)
        return Several([item if MANY.get(item.type) == want else coerced(item, want, scope) for item in items], want)
    if op in ("and", "or"):
        args = _spelt_out(op, args, scope)
    if op in ("and", "or") and want in (None, "number"):
        items = _with_one_owner(args, scope)
        for many in MANY.values():
            if all(many in (item.type, MANY.get(item.type)) for item in items):
                return Several(items, many)
        if want and any(item.type not in ("truth", "number") for item in items):  # it would count as 1 or 0
            raise Unclear("rulecheck.count-each")
        return Joined(op == "and", [coerced(item, "truth", scope) for item in items])
    if op in ("and", "or"):
        return Joined(op == "and", [bind(arg, scope, "truth") for arg in args])
    if op == "not":
        return Not(bind(args[0], scope, "truth"))
    if op == "list":
        if len(args) > 1:
            raise Unclear("expr.stray", typed=",")
        return bind(args[0], scope, want)
    if op == "minus":
        return Sum("-", Literal(0), bind(args[0], scope, "number"))
    if op in ARITHMETIC:
        return Sum(op, bind(args[0], scope, "number"), bind(args[1], scope, "number"))
    return chain(tree, scope, want)


def _with_one_owner(args: tuple[Tree, ...], scope: Scope) -> list[Term]:
    """`target's hand and table` names the owner only once."""
    items: list[Term] = []
    for arg in args:
        zone = scope.glossary.zones.get(plain(arg.typed)) if arg.op == "name" else None
        last = items[-1] if items else None
        if zone and zone.per_player and isinstance(last, Pile | Piles) and last.zone.per_player:
            items.append(replace(last, zone=zone))
        else:
            items.append(bind(arg, scope))
    return items


def _spelt_out(op: str, args: tuple[Tree, ...], scope: Scope) -> tuple[Tree, ...]:
    """`cost = 1 or 2` and `my hand has archer and monk` say the start of their second test only once."""
    args = _with_one_ending(op, args, scope)
    whole = list(args[:1])
    for arg in args[1:]:
        last, own = (
            whole[-1],
            plain(arg.typed)
            in (*scope.glossary.counters, *scope.glossary.fields, *scope.glossary.terms, *scope.glossary.zones),
        )
        if last.op == "has" and arg.op == "of" and arg.args[1].op == "number":  # has 3 coins and 2 wood
            arg = Tree("has", (last.args[0], arg))
        elif arg.op == "number" or (not arg.args and not own and word_named(arg.typed, scope)):
            of_each = arg.op != "number" and scope.candidate  # `where cost > 2 and archer`
            if last.op == "has" or (last.op == "=" and op == "or" and not of_each):
                arg = Tree(last.op, (last.args[0], arg))
            elif (
                arg.op == "number"
                or (op == "or" and last.op == "!=")
                or (not of_each and (last.op in COMPARISONS or (last.op == "not" and last.typed)))
            ):
                raise Unclear("rulecheck.half-a-test", typed=arg.typed)
        whole.append(arg)
    return tuple(whole)


def _with_one_ending(op: str, args: tuple[Tree, ...], scope: Scope) -> tuple[Tree, ...]:
    """`deck and market are empty` says the end of its first test only once."""
    whole = list(args)
    for number in reversed(range(len(args) - 1)):
        arg, after = args[number], whole[number + 1]
        denied = after.op == "not" and bool(after.typed)
        test = after.args[0] if denied else after
        if arg.op not in ("name", "of") or test.op not in ("empty", "has", *COMPARISONS):
            continue
        one, other = (plain(next(tree.leaves()).typed) for tree in (arg, test.args[0]))
        zones, counters = scope.glossary.zones, scope.glossary.counters
        if other in zones and any(plain(leaf.typed) in zones for leaf in arg.leaves()) and not scope.candidate:
            if one not in zones or (op == "and" and test.op != "empty"):
                raise Unclear("rulecheck.each-or-together")
            test = test._replace(args=(arg, *test.args[1:]))
            whole[number] = after._replace(args=(test,)) if denied else test
        elif one in counters and other in counters and counters[one].type == "number":
            scope.program.bare.append((counters[one], scope.place))
    return tuple(whole)


def _quantified(tree: Tree, outer: Scope) -> Term:
    """`any` and `every` reach as far as the comparison that they stand in."""
    scope = outer.inner(quantifiers=[])
    denied = tree.op == "not"
    tree = tree.args[0] if denied else tree
    if tree.op == "empty":
        things = bind(tree.args[0], scope)
        if isinstance(things, Piles) and any(plain(one.typed) in ("opponent", "상대") for one in tree.leaves()):
            raise Unclear("rulecheck.any-or-every")
        test: Term = Compare("<=", things, Literal(0)) if things.type == "number" else Not(Filled(_many(things, scope)))
    elif tree.op == "has":
        test = _has(bind(tree.args[0], scope), tree.args[1], scope)
    elif tree.op in COMPARISONS:
        test = _compared(tree, scope)
    else:
        test = coerced(_term(tree, scope, "truth"), "truth", scope)
    test = Not(test) if denied else test
    for every, things, var in reversed(scope.quantifiers or ()):
        test = Quantified(every, things, var, test)
    return test


def _many(term: Term, scope: Scope) -> Term:
    return coerced(term, "players" if term.type in ("player", "players") else "cards", scope)


def _has(things: Term, wanted: Tree, scope: Scope) -> Term:
    sign, leaves = ">=", [*wanted.leaves()][::-1]
    if len(leaves) == 3 and plain(leaves[0].typed) == "exactly":
        sign, leaves = "=", leaves[1:]
        wanted = Tree("of", (leaves[1], leaves[0]))
    if isinstance(things, Players) and things.lone and things.first:
        things = Rival(things.first)
    if things.type == "player":
        owned = scope.glossary.counters.keys() | scope.glossary.terms.keys()
        if counter := next((leaf for leaf in leaves[:2][::-1] if plain(leaf.typed) in owned), None):  # has 3 coins
            if leaves[2:]:
                raise Unclear("rulecheck.has-what")
            amount = next((bind(leaf, scope, "number") for leaf in leaves if leaf is not counter), Literal(1))
            return Compare(sign, bind(counter, scope.inner(subject=things), "number"), amount)
        hand = scope.program.zone_for("hand")
        if hand is None or not hand.per_player:
            raise Unclear("rulecheck.has-what")
        things = Pile(hand, things)
    things = _many(things, scope)
    if things.type == "players":
        player = bind(wanted, scope, "player")
        return Leads(player, things) if isinstance(things, Best) else Inside(player, things)
    if not wanted.args and NOUNS.get(plain(wanted.typed)) in ("card", "cards"):
        return Filled(things)
    var = Var("card", both("그 카드", "that card"))
    if wanted.op == "of" and wanted.args[1].op == "number" and not wanted.args[0].args:  # `has 2 archers`
        kind, least = wanted.args
        if NOUNS.get(plain(kind.typed)) not in ("card", "cards"):
            things = Where(things, var, _kind_of_card(var, kind, scope))
        return Compare(sign, Count(things), bind(least, scope, "number"))
    if wanted.op == "where" and NOUNS.get(plain(wanted.args[0].typed)) in ("card", "cards"):
        return Holds(things, var, bind(wanted.args[1], searching(scope, var), "truth"))
    if wanted.op == "where" and not wanted.args[0].args and word_named(wanted.args[0].typed, scope):
        inner = searching(scope, var)  # `has archer where cost > 1`
        return Holds(
            things, var, Joined(True, [_kind_of_card(var, wanted.args[0], inner), bind(wanted.args[1], inner, "truth")])
        )
    options = [_kind_of_card(var, one, scope) for one in (wanted.args if wanted.op == "list" else [wanted])]
    if len(options) == 1 and isinstance(options[0], Compare) and options[0].left is var:
        return Inside(options[0].right, things)
    return Holds(things, var, options[0] if len(options) == 1 else Joined(False, options))


def _kind_of_card(card: Term, tree: Tree, scope: Scope) -> Term:
    """`it is an archer`, `it is wild`, `it is this card`."""
    if not tree.args and plain(tree.typed) not in scope.names and (word := word_named(tree.typed, scope)):
        return is_word(card, word, scope)
    if not tree.args and NOUNS.get(plain(tree.typed)) == "wild":
        return Wild(card)
    other = bind(tree, scope)
    if isinstance(other, Spelt):
        return is_word(card, other.word, scope)
    if other.type == "word":
        return Matches(card, other)
    if isinstance(other, Var) and other.field:  # a rank that was chosen, where ranks are numbers
        return Compare("=", FieldOf(other.field, card), other)
    return Compare("=", card, Literal(0, "card") if isinstance(other, Seat) else coerced(other, "card", scope))


def _operands(tree: Tree) -> Iterator[Tree]:
    if tree.op in (*COMPARISONS, *ARITHMETIC, "minus", "list"):
        yield from (operand for arg in tree.args for operand in _operands(arg))
    else:
        yield tree


def _beside_a_bare_field(tree: Tree, scope: Scope) -> Scope:
    """In `where rank = rank of it`, the bare field is each card's, so `it` is the card that was named before."""
    if not scope.searches or scope.candidate is None or scope.names.get("it") is not scope.candidate:
        return scope
    fields, operands = scope.glossary.fields, list(_operands(tree))
    bare = {plain(one.typed) for one in operands if one.op == "name"} & fields.keys()
    of_it = {
        plain(one.args[0].typed)
        for one in operands
        if one.op == "of" and plain(one.args[1].typed) in ("it", "its", "그것")
    }
    if bare and of_it and "outer it" in scope.names:
        return scope.inner(names=scope.names | {"it": scope.names["outer it"]})
    if bare & of_it:
        raise Unclear("rulecheck.like-itself", field=min(bare & of_it))
    return scope


def _compared(tree: Tree, scope: Scope) -> Term:
    sign, (one, other), scope = tree.op, tree.args, _beside_a_bare_field(tree, scope)
    left = bind(one, scope)
    if sign in ORDERS:
        nouns = {NOUNS.get(plain(leaf.typed)) for leaf in other.leaves()}
        if left.known({}) is None and nouns - {"me", "every", "any"} == {"opponents"}:  # it would be their number
            raise Unclear("rulecheck.than-what")
        return Compare(sign, coerced(left, "number", scope), bind(other, scope, "number"))
    if left.type == "player" and plain(other.typed) == "out" and "out" not in scope.glossary.counters:
        still_in = Inside(left, Players(scope.me))
        return Not(still_in) if sign == "=" else still_in
    if isinstance(left, Pile) and not other.args and _is_kind(other.typed, scope):  # my role is spy
        held = _has(left, other, scope)
        return held if sign == "=" else Not(held)
    choices = other.args if other.op == "list" else (other,)
    if left.type == "card":
        tests = [_kind_of_card(left, choice, scope) for choice in choices]
        test = tests[0] if len(tests) == 1 else Joined(False, tests)
    elif left.type == "number" and not other.args and (span := range_in(other.typed)):
        ends = [(bound, end) for bound, end in zip((">=", "<="), span, strict=True) if end is not None]
        test = Joined(True, [Compare(bound, left, Literal(as_number(end))) for bound, end in ends])
    elif left.type == "player" and (found := _players(other, scope)):
        test = Inside(left, found)
    else:
        left = left if left.type in ("word", "player", "truth") else coerced(left, "number", scope)
        values = [value_for(left, choice, scope) for choice in choices]
        if left.type == "truth" and (known := values[0].known({})) is not None:
            return left if bool(known) == (sign == "=") else Not(left)
        if len(values) == 1:
            return Compare(sign, left, values[0])
        test = Among(left, values)
    return test if sign == "=" else Not(test)


def _is_kind(typed: str, scope: Scope) -> bool:
    return number_in(typed) is None and scope.glossary.kinds.get(plain(typed)) == "word"


def _players(tree: Tree, scope: Scope) -> Term | None:
    found = bind(tree, scope.inner(quantifiers=None)) if tree.op != "list" or len(tree.args) == 1 else None
    return found if found and found.type == "players" else None


def value_for(holder: Term, tree: Tree, scope: Scope) -> Term:
    """What `holder` is compared with or set to. Beside a word, a bare name or number is first of all a word."""
    if (
        holder.type == "word"
        and not tree.args
        and plain(tree.typed) not in (*scope.names, *scope.values)
        and tree.typed[:1] != "{"
    ):
        if word := word_named(tree.typed, scope):
            odd = isinstance(holder, FieldOf) and word not in holder.field.values.values() and not word.names_card
            if odd and isinstance(holder, FieldOf) and not scope.glossary.allowed(holder.field, tree.typed):
                raise _no_such_value(holder.field, tree.typed)
            return Spelt(word)
        if NOUNS.get(plain(tree.typed)) == "nobody":
            return Spelt(scope.program.cards.words[0])
        known = (scope.glossary.counters, scope.glossary.fields, scope.glossary.terms, scope.glossary.rules, NOUNS)
        if isinstance(holder, FieldOf) and not any(plain(tree.typed) in names for names in known):
            if word := scope.glossary.allowed(holder.field, tree.typed):
                return Spelt(word)
            raise _no_such_value(holder.field, tree.typed)
    if holder.type == "truth" and not tree.args and (flag := flag_in(tree.typed)) is not None:
        return Literal(flag, "truth")
    return bind(tree, scope, holder.type)


def _no_such_value(field: CardField, typed: str) -> Unclear:
    known = dict.fromkeys(str(word.name) if typed.isascii() else word.name.get("ko") for word in field.values.values())
    return Unclear("rulecheck.no-such-value", field=field.id, typed=typed, hint=hint(typed, known))
