"""Korean describes a thing before it names it. `비용이 3인 카드` is put into the order of `카드(비용이 3)`."""

from collections.abc import Sequence

from kitgen.expr.tokens import Token

_OPEN, _CLOSE = Token("sign", "(", "("), Token("sign", ")", ")")
_STATES = ("empty", "filled", "there", "none")
_EXTREMES = {"highest": "최댓값", "lowest": "최솟값"}
_PIVOTS = ("subject", "=", "!=", "<", "<=", ">", ">=")
_EDGES = ("from", "to", "object", "among", "then", "much", "until", "(", "random", "chosen", "up to", "any number")
_JOINING = ("고", "이고", "거나", "이거나", "며", "이며", "그리고", "또는")
_ANY_ONE = ("카드", "카드들", "것", "사람", "플레이어")
_EACH = ("모든", "각", "어느", "아무")


def _sign(tokens: Sequence[Token], at: int) -> str:
    return tokens[at].value if 0 <= at < len(tokens) and tokens[at].kind == "sign" else ""


def _back_to(tokens: Sequence[Token], end: int, signs: Sequence[str]) -> int:
    """The last of those signs before `end` that is in no bracket of its own, or -1."""
    depth = 0
    for at in reversed(range(end)):
        sign = _sign(tokens, at)
        if not depth and sign in signs:
            return at
        depth += (sign == ")") - (sign == "(")
    return -1


def _start(tokens: Sequence[Token], end: int) -> int:
    """Of the condition that ends there: one subject with what is said of it, or several joined by 이고."""
    while True:
        last = _sign(tokens, end - 1)
        opens = _back_to(tokens, end - 1, ("(",)) if last == ")" else -1
        if opens == 0 or _sign(tokens, opens - 1) in _EDGES:  # a whole condition in brackets
            return opens
        at = _back_to(tokens, end - 2 * (last == "isn't"), (*_PIVOTS, *_EDGES))
        if _sign(tokens, at) not in _PIVOTS:
            return at + 1
        at = _back_to(tokens, at, (*_PIVOTS, *_EDGES, "and", "or", ","))
        if last in ("there", "none") and _sign(tokens, at) == "to":  # 손패에 궁사가 있는
            at = _back_to(tokens, at, (*_PIVOTS, *_EDGES, "and", "or", ","))
        if _sign(tokens, at) not in ("and", "or") or tokens[at].typed not in _JOINING:
            return at + 1
        end = at


def _described(done: list[Token], noun: list[Token]) -> list[Token]:
    start = _start(done, len(done))
    test = [_OPEN, *done[start:], _CLOSE]
    if _sign(done, start - 1) == "among":
        return [*done[: start - 1], *test, *(token for token in noun if token.value not in _ANY_ONE)]
    return [*done[:start], *noun, *test]


def _best(done: list[Token], extreme: Token, noun: Token) -> list[Token]:
    """`동전이 가장 많은 플레이어` is `플레이어 중 동전이 가장 많은 플레이어`."""
    alone = [Token("name", "단독", "단독")] * (_sign(done, len(done) - 1) == "alone")
    done = done[: len(done) - len(alone)]
    start = _back_to(done, len(done) - 1, ("subject", *_EDGES)) + 1
    before, measure, among = done[:start], done[start:], Token("sign", "among", "중")
    if _sign(done, start - 1) == "among" or (_sign(done, start - 1) == "from" and noun.value in ("카드", "것")):
        first = _back_to(done, start - 1, ("subject", *_EDGES)) + 1
        before, things = done[:first], done[first : start - 1]
    else:
        things = [Token("name", "플레이어", noun.typed) if noun.value == "사람" else noun]
    return [*before, *alone, *things, among, *measure, extreme, noun]


def in_order(tokens: Sequence[Token]) -> list[Token]:
    done: list[Token] = []
    at = int(bool(tokens) and tokens[0].value in ("만약", "만일"))
    while at < len(tokens):
        token, sign, last = tokens[at], _sign(tokens, at), _sign(done, len(done) - 1)
        noun = list(tokens[at + 1 : at + 2 + (tokens[at + 1 :][:1] != [] and tokens[at + 1].value in _EACH)])
        named = bool(noun) and noun[-1].kind != "sign"
        if sign == "subject" and last in _STATES:  # 있는, 비지 않은
            token, sign = token._replace(value="that"), "that"
        if sign == "that" and last == "there" and _sign(done, len(done) - 2) == "to":  # 손패에 있는 궁사
            done[-2:] = [Token("sign", "'s", "의")]
        elif sign == "that" and named:
            done, at = _described(done, noun), at + len(noun)
        elif sign in _EXTREMES and named and last == "'s":  # 트릭의 가장 높은 숫자
            done += [noun[0], Token("name", _EXTREMES[sign], _EXTREMES[sign])]
            at += 1
        elif sign in _EXTREMES and named and last in ("subject", "alone"):
            if noun[0].value == "단독" and tokens[at + 2 :]:  # 가장 높은 단독 플레이어
                done, at = [*done, Token("sign", "alone", "단독")], at + 1
            done, at = _best(done, token, tokens[at + 1]), at + 1
        elif sign == "then" and last == "subject":  # 10이 되면
            done[-1] = token
        elif not (sign == "," and last == "then"):
            done.append(token)
        at += 1
    return done
