"""Korean describes a thing before naming it: `비용이 3 이하인 카드`. The reader wants the name first."""

from __future__ import annotations

from kitgen.expr.syntax import COMPARISONS
from kitgen.expr.tokens import Token

_OPEN, _CLOSE, _AMONG = (Token("sign", sign, typed) for sign, typed in (("(", "("), (")", ")"), ("among", "중")))
_VERBS = ("subject", *COMPARISONS)
_BOUNDARIES = (*_VERBS, "from", "to", "object", "then", "until", "among", "and", "or", "(", ",")


def name_first(tokens: list[Token]) -> list[Token]:
    tokens, at = list(tokens), 1
    while at < len(tokens) - 1:
        start = _start(tokens, at) if tokens[at + 1].kind == "name" else None
        if start is not None:
            rest = at + 1 + _name_length(tokens[at + 1 :])
            clause, name = tokens[start:at], tokens[at + 1 : rest]
            among = _sign(tokens, start - 1) == "among"
            if _sign(tokens, at) in ("highest", "lowest"):
                turned = tokens[start:rest] if among else [*name, _AMONG, *clause, tokens[at], name[-1]]
            else:
                clause = clause if _sign(tokens, start) == "(" and _sign(tokens, at - 1) == ")" else _bracketed(clause)
                start, turned = (start - 1, clause) if among and len(name) == 1 else (start, [*_counted(name), *clause])
            tokens[start:rest] = turned
            at = start + len(turned) - 1
        at += 1
    return tokens


def _sign(tokens: list[Token], at: int) -> str:
    return tokens[at].value if at >= 0 and tokens[at].kind == "sign" else ""


def _bracketed(tokens: list[Token]) -> list[Token]:
    return [_OPEN, *tokens, _CLOSE]


def _name_length(tokens: list[Token]) -> int:
    """`카드 1장` and `단독 플레이어` are one name each."""
    return 1 + (len(tokens) > 1 and (tokens[1].kind == "number" or tokens[0].value == "단독"))


def _counted(name: list[Token]) -> list[Token]:
    return name[1:] if name[0].value == "카드" and len(name) > 1 else name


def _start(tokens: list[Token], end: int) -> int | None:
    """Where the description begins, if one ends at `end`."""
    last, before = _sign(tokens, end), _sign(tokens, end - 1)
    if last in ("highest", "lowest") and before == "subject":  # 명성이 가장 높은
        return _phrase(tokens, end - 1)
    if last == "subject" and before in ("there", "none") and _sign(tokens, end - 2) == "subject":  # 궁사가 있는
        start = _phrase(tokens, end - 2)
        return _phrase(tokens, start - 1) if _sign(tokens, start - 1) == "to" else start
    if last != "that":
        return None
    start = _phrase(tokens, end)
    if before == ")" and _sign(tokens, start) == "(":
        return start
    return _phrase(tokens, start - 1) if _sign(tokens, start - 1) in _VERBS else None


def _phrase(tokens: list[Token], end: int) -> int:
    """The start of the words before `end` that no particle or comparison parts."""
    depth = 0
    for at in reversed(range(end)):
        sign = _sign(tokens, at)
        if not depth and sign in _BOUNDARIES:
            return at + 1
        depth += (sign == ")") - (sign == "(")
    return 0
