"""Conditions and amounts as trees. What a name stands for is left to whoever reads the tree."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from kitgen.expr.clauses import in_order
from kitgen.expr.tokens import Token, Vocabulary
from kitgen.expr.values import ORDERS, Unclear

MOST_DEPTH: Final = 12
MOST_TOKENS: Final = 150
COMPARISONS: Final = ("=", "!=", *ORDERS)
_ARTICLES = ("a", "an", "the")
_BOUNDS = {"or more": ">=", "or less": "<=", "over": ">", "under": "<"}
_EXTREMES = {"highest": "highest", "most": "highest", "lowest": "lowest", "least": "lowest", "fewest": "lowest"}
_END = Token("sign", "", "")
_PLAIN = Vocabulary()


class Tree(NamedTuple):
    """`op` is a leaf's kind, or one of: or, and, not, a comparison, has, empty, + - * /, minus, list,
    `of` (a part, and its owner), `where` (things, a condition), highest and lowest (things, an amount)."""

    op: str
    args: tuple[Tree, ...] = ()
    typed: str = ""

    def leaves(self) -> Iterator[Tree]:
        if not self.args:
            yield self
        for arg in self.args:
            yield from arg.leaves()


def parse(typed: str, vocabulary: Vocabulary = _PLAIN) -> Tree:
    return tree_of(in_order(vocabulary.split(typed)))


def tree_of(tokens: Sequence[Token]) -> Tree:
    if len(tokens) > MOST_TOKENS:
        raise Unclear("expr.too-many-words", most=MOST_TOKENS)
    # A last particle ties the words to the rest of a sentence, and is nothing to them.
    loose = len(tokens) > 1 and tokens[-1].kind == "sign" and tokens[-1].value in ("then", "that", "subject", "much")
    parser = _Parser(tokens[: len(tokens) - loose])
    tree = parser.condition()
    if parser.next is not _END:
        raise Unclear("expr.stray", typed=parser.next.typed)
    return tree


class _Parser:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens, self.at, self.depth = [*tokens, _END, _END], 0, 0

    @property
    def next(self) -> Token:
        return self.tokens[self.at]

    def take(self, *signs: str) -> str:
        if self.next.kind == "sign" and self.next.value in signs:
            self.at += 1
            return self.tokens[self.at - 1].value
        return ""

    def _deeper(self, read: Callable[[], Tree]) -> Tree:
        self.depth += 1
        if self.depth > MOST_DEPTH:
            raise Unclear("expr.too-deep", most=MOST_DEPTH)
        tree = read()
        self.depth -= 1
        return tree

    def _each(self, sign: str, read: Callable[[], Tree]) -> list[Tree]:
        parts = [read()]
        while self.take(sign):
            parts.append(read())
        return parts

    def _joined(self, sign: str, op: str, read: Callable[[], Tree]) -> Tree:
        parts = self._each(sign, read)
        return Tree(op, tuple(parts)) if len(parts) > 1 else parts[0]

    def condition(self) -> Tree:
        return self._joined("or", "or", lambda: self._joined("and", "and", self._negation))

    def _negation(self) -> Tree:
        return Tree("not", (self._deeper(self._negation),)) if self.take("not") else self._comparison()

    def _comparison(self) -> Tree:
        left = self._sum()
        if self.take("to"):  # 손패에 궁사가 있음
            thing, *others = self._each("and", self._list)
            self.take("subject")
            if others:  # 궁사와 승려가 모두 있음
                self.at += self.next.typed in ("모두", "다")
                self._expect("there")
                return Tree("and", tuple(Tree("has", (left, one)) for one in (thing, *others)))
            if self.next.kind == "number":  # 손패에 궁사가 2장 이상 있음
                return self._at_least(Tree("of", (thing, left)), self._sum(), self.take(*_BOUNDS))
            return _unless(self._expect("there", "none") == "none", Tree("has", (left, thing)))
        sign = self.take(*COMPARISONS, "has", "lacks", "in", "subject")
        if not sign:
            return left
        if sign == "subject" and self.take("isn't"):  # 궁사가 아닌 카드
            return Tree("not", (left,))
        if sign in ("has", "lacks"):
            return _unless(sign == "lacks", Tree("has", (left, self._list())))
        if state := self.take("empty", "none", "filled", "there"):
            return _unless((state in ("filled", "there")) != (sign == "!="), Tree("empty", (left,)))
        if sign == "in" or self.take("in"):
            return _unless(sign == "!=", Tree("has", (self._sum(), left)))
        right = self._list()
        if sign != "subject":
            bound = _BOUNDS.get(self.take(*_BOUNDS))
            return _unless(bool(bound) and sign == "!=", Tree(bound or sign, (left, right)))
        if self.take("to"):  # 그 카드가 내 손패에 있음
            return _unless(self._expect("there", "none") == "none", Tree("has", (right, left)))
        extreme = self.take(*_BOUNDS)
        if self.next.kind == "sign" and self.next.value in ("there", "none"):  # 동전이 3개 있음
            return self._at_least(left, right, extreme)
        denied = bool(self.take("subject") and self._expect("isn't"))
        return _unless(denied, Tree(_BOUNDS.get(extreme, "="), (left, right)))

    def _at_least(self, things: Tree, number: Tree, bound: str) -> Tree:
        return _unless(self._expect("there", "none") == "none", Tree(_BOUNDS.get(bound, ">="), (things, number)))

    def _expect(self, *signs: str) -> str:
        if sign := self.take(*signs):
            return sign
        raise self._lost()

    def _lost(self) -> Unclear:
        if self.next is not _END:
            return Unclear("expr.stray", typed=self.next.typed)
        return Unclear("expr.cut-short", typed=self.tokens[self.at - 1].typed) if self.at else Unclear("expr.empty")

    def _list(self) -> Tree:
        return self._joined(",", "list", self._sum)

    def _sum(self) -> Tree:
        tree = self._product()
        while sign := self.take("+", "-"):
            tree = Tree(sign, (tree, self._product()))
        return tree

    def _product(self) -> Tree:
        tree = self._signed()
        while sign := self.take("*", "/"):
            tree = Tree(sign, (tree, self._signed()))
        return tree

    def _signed(self) -> Tree:
        if sign := self.take("-", "+"):
            tree = self._deeper(self._signed)
            return Tree("minus", (tree,)) if sign == "-" else tree
        return self._narrowed()

    def _narrowed(self) -> Tree:
        tree = self._chain()
        while sign := self.take("where", "with", "among"):
            if sign == "where":
                tree = Tree("where", (tree, self._deeper(self.condition)))
            elif sign == "with":
                self.at += self.next.value == "the"
                if self.next.value not in _EXTREMES:
                    raise self._lost()
                self.at += 1
                tree = Tree(_EXTREMES[self.tokens[self.at - 1].value], (tree, self._deeper(self._chain)))
            else:  # 플레이어 중 명성이 가장 높은 사람
                measure = self._deeper(self._chain)
                self.take("subject")
                tree = Tree(self._expect("highest", "lowest"), (tree, measure))
                self.at += self.next.kind == "name"
                tree = self._owned(tree)
        return tree

    def _chain(self) -> Tree:
        """`suit of top of discards`, `target's hand` and `my hand` all name a part and its owner."""
        tree = self._owned(self._atom())
        if self.take("of") or (
            tree.op == "name" and tree.typed.lower() in ("count", "card", "cards") and self.take("in")
        ):
            return Tree("of", (tree, self._deeper(self._chain)))
        words = [leaf.typed.lower() for leaf in tree.args] if tree.op == "of" else []
        if words[:1] == ["card"] and words[1] in ("each", "every", "any") and self.take("in"):
            return Tree("of", (Tree("list", (self._deeper(self._chain),)), tree.args[1]))
        if words[:1] == ["cards"] and tree.args[1].op == "name" and words[1] != "all" and self.take("in"):
            return Tree("of", (tree.args[1], self._deeper(self._chain)))  # red cards in my hand
        return tree

    def _owned(self, tree: Tree) -> Tree:
        while True:
            if self.take("("):
                tree = Tree("where", (tree, self._bracketed(self.condition)))
            elif self.take("'s") or self.next.kind != "sign":
                tree = Tree("of", (self._atom(), tree))
            else:
                return tree

    def _bracketed(self, read: Callable[[], Tree]) -> Tree:
        tree = self._deeper(read)
        if not self.take(")"):
            raise self._lost() if self.next is not _END else Unclear("expr.unclosed")
        return tree

    def _atom(self) -> Tree:
        if self.take("("):
            return self._bracketed(lambda: Tree("list", tuple(self._each(",", self.condition))))
        if self.next.kind == "name" and self.next.value in _ARTICLES and self.tokens[self.at + 1].kind != "sign":
            self.at += 1
        token = self.next
        if token.kind == "sign":
            raise self._lost()
        self.at += 1
        return Tree(token.kind, (), token.typed if token.kind == "name" else token.value)


def _unless(denied: bool, tree: Tree) -> Tree:
    return Tree("not", (tree,), "is not") if denied else tree
