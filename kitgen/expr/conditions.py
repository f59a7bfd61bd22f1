"""Whether a value is what was asked for, and whether a condition on a card's fields holds."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from kitgen.expr.ranges import Range, Span
from kitgen.expr.syntax import COMPARISONS, Tree, parse
from kitgen.expr.values import ORDERS, Unclear, is_true, number_in, same
from kitgen.model import Card

_TEST = re.compile(r"(not\s+)?([^=!<>]+?)\s*(?:(==?|!=|<=|>=|<|>)\s*([^=<>].*))?")


def range_in(typed: str) -> Range | None:
    span = Span.typed(typed)
    return None if span.least == span.most else span.numbers()


def compared(value: object, sign: str, against: str) -> bool:
    """`=` also takes a range. A list compares by its length, and what is no number has no order."""
    if isinstance(value, tuple):
        value = len(value)
    number = number_in(value.id if isinstance(value, Card) else value)
    if sign in ORDERS:
        other = number_in(against)
        return number is not None and other is not None and ORDERS[sign](number, other)
    within = number is not None and (wanted := range_in(against)) is not None and wanted.holds(number)
    return (within or same(value, against)) == (sign != "!=")


class Condition(NamedTuple):
    """One test, whose field and value may be any words. It may read as several too, joined by `and` and `or`."""

    single: Tree
    joined: Tree | None

    @classmethod
    def typed(cls, words: str) -> "Condition | None":
        match = _TEST.fullmatch(words.strip())
        if match is None:
            return None
        single, joined = Tree("name", (), match[2].strip("{}")), None
        if match[3]:
            single = Tree(match[3].replace("==", "="), (single, Tree("text", (), match[4].strip("\"'"))))
        with suppress(Unclear):
            tree = parse(words)
            joined = tree if tree.op in ("and", "or") else None
        return cls(Tree("not", (single,)) if match[1] else single, joined)

    @property
    def only_path(self) -> str:
        """The field on which alone it depends, if there is one."""
        test = self.single.args[0] if self.single.op == "not" else self.single
        if self.joined or (test.args and "{" in test.args[1].typed):
            return ""
        return (test.args[0] if test.args else test).typed

    def holds(self, value: Callable[[str], Any], filled: Callable[[str], str], known: Callable[[str], bool]) -> bool:
        """`kind = sword and shield` is one test, unless `shield` is a `known` field."""

        def test(tree: Tree) -> bool:
            if tree.op in ("and", "or", "list"):
                return (any if tree.op == "or" else all)(map(test, tree.args))
            if tree.op == "not":
                return not test(tree.args[0])
            if tree.op in COMPARISONS:
                return compared(value(tree.args[0].typed), tree.op, filled(tree.args[1].typed))
            found = value(tree.typed)
            return bool(found) if tree.typed in ("name", "text") else is_true(found)  # a card may be called "No"

        return test(self.joined if self.joined and _all_tests(self.joined, known) else self.single)


def _all_tests(tree: Tree, known: Callable[[str], bool]) -> bool:
    if tree.op in ("and", "or", "not") or (tree.op == "list" and len(tree.args) == 1):
        return all(_all_tests(part, known) for part in tree.args)
    if tree.op in COMPARISONS:
        return _all_tests(tree.args[0], known) and not any(side.args for side in tree.args)
    return tree.op == "name" and known(tree.typed)
