"""Sums of numbers and entries of `rules:`, as checks and odds take them."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, Final

from kitgen.expr.paths import follow
from kitgen.expr.ranges import Range, Span
from kitgen.expr.syntax import Tree, parse
from kitgen.expr.tokens import Vocabulary
from kitgen.expr.values import Unclear, figure, number_in
from kitgen.model.spelling import hint

ARITHMETIC: Final[Mapping[str, Callable[[Any, Any], Any]]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda one, other: one // other if other else 0,  # cards and points are whole, so it rounds down
}


def amount(typed: str, rules: Mapping[str, Any], players: int | None = None) -> Fraction:
    if (number := number_in(typed)) is not None:
        return number

    def value(tree: Tree) -> Fraction:
        if tree.op in ARITHMETIC:
            return Fraction(ARITHMETIC[tree.op](*map(value, tree.args)))
        if tree.op in ("list", "minus") and len(tree.args) == 1:
            return value(tree.args[0]) * (-1 if tree.op == "minus" else 1)
        if tree.args:
            raise Unclear("claims.no-amount", typed=typed[:40], hint=hint(typed, rules))
        return rule_number(tree.typed, rules, players)

    names = [*rules, *(f"{name}.{part}" for name, parts in rules.items() if isinstance(parts, dict) for part in parts)]
    tokens = Vocabulary(names)
    tokens.signs = {spelt: sign for spelt, sign in tokens.signs.items() if not spelt[0].isalpha()}
    return value(parse(typed, tokens))


def rule_number(name: str, rules: Mapping[str, Any], players: int | None) -> Fraction:
    """A rule may give a number for each table size."""
    value, _, _, rest = follow(rules, name)
    if rest:
        if (number := number_in(name)) is None:
            raise Unclear("claims.no-amount", typed=name, hint=hint(name, rules))
        return number
    if isinstance(value, Mapping) and players is not None:
        value, _, _, rest = follow(value, str(players))
        if rest:
            raise Unclear("claims.rule-lacks-size", rule=name, players=players)
    if (number := number_in(value)) is None:
        raise Unclear("claims.rule-no-number", rule=name)
    return number


def whole(number: Fraction) -> int:
    if number < 0 or number.denominator != 1:
        raise Unclear("claims.not-whole", typed=figure(number))
    return int(number)


def range_of(span: Span, rules: Mapping[str, Any]) -> Range:
    least, most = (amount(end, rules) if end else None for end in span)
    if least is not None and most is not None and least > most:
        raise Unclear("claims.backwards", least=span.least, most=span.most)
    return Range(least, most)
