"""The words before a Korean verb, sorted by their particles into the parts that English marks from the front."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.expr.tokens import Token
from kitgen.expr.values import Unclear
from kitgen.rulefile.reading.scope import NOUNS, Scope

FLAGS = ("random", "chosen", "any number")
_COUNTING = ("gain", "raise", "lose", "lower")
_OF_CARDS = (
    "move", "draw", "discard", "take", "give", "deal", "pay", "play", "use", "look", "show", "choose", "guess",
    "target",
)  # fmt: skip
_EACH = ("각자", "각각")


class Sorted(NamedTuple):
    verb: str  # what follows may show it to be another: 동전을 내기 pays
    main: list[Token]
    marked: dict[str, list[Token]]
    subject: list[Token]


def outside_brackets(tokens: list[Token]) -> Iterator[tuple[int, Token]]:
    depth = 0
    for at, token in enumerate(tokens):
        bracket = token.value if token.kind == "sign" else ""
        depth += (bracket == "(") - (bracket == ")")
        if not depth and bracket != ")":
            yield at, token


def _is(token: Token, *signs: str) -> bool:
    return token.kind == "sign" and token.value in signs


def _noun(token: Token) -> str:
    return NOUNS.get(token.value, "") if token.kind == "name" else ""


def _by_particle(verb: str, tokens: list[Token], scope: Scope) -> tuple[list[Token], dict[str, list[Token]]]:
    """What has no mark of its own; and the rest, with `subject`, `object` and `much` among the marks."""
    main: list[Token] = []
    now: list[Token] = []
    marked: dict[str, list[Token]] = {}
    outside = dict(outside_brackets(tokens))

    def mark(marker: str, token: Token, part: list[Token]) -> None:
        if marker in marked:
            raise Unclear("expr.stray", typed="".join(one.typed for one in (*part[-1:], token)))
        marked[marker] = part

    for at, token in enumerate(tokens):
        sign, after = token.value if at in outside and token.kind == "sign" else "", tokens[at + 1 : at + 3]
        if sign == "among" and not any(_is(one, "highest", "lowest") for one in tokens[at:]):  # 손패 중 1장
            sign = "from"
        if sign == "subject" and not (after and _is(after[0], "highest", "lowest")):
            mark("subject", token, now)
        elif sign in ("from", "to"):
            # `2장 내 손패로`: a number at the start is the object, though its particle was left out.
            cut = 1 if len(now) > 1 and now[0].kind == "number" and now[1].kind != "sign" else 0
            main += now[:cut]
            mark(sign, token, now[cut:])
        elif sign == "object" or sign in (*FLAGS, "up to"):
            main += now
            marked[sign] = main[:] if sign == "object" else []
        elif sign == "much":
            counted = bool(now) and now[-1].value in scope.glossary.zones
            mark("much", token, now + [Token("name", "장수", "장수")] * counted)
        elif sign == "until" and verb in ("fill", "choose"):
            mark("to", token, now)
        elif sign == "until":
            marked["up to"], main = [], main + now
        elif token.typed in ("모두", "전부") and "object" in marked and not now and after and after[0].kind != "sign":
            main.append(token)  # 카드를 모두 손패로: all of them, and not everyone's hand
        elif token.value in _EACH and not now and not (after and after[0].kind == "sign"):
            marked.setdefault("subject", [token._replace(value="각자", typed="각자")])
        else:
            now.append(token)
            continue
        now = []
    return main + now, marked


def _without_test(main: list[Token], marked: dict[str, list[Token]]) -> list[Token]:
    """`카드(…) 1장`: the bracket is the step's `where`."""
    outside = dict(outside_brackets(main))
    inside = [at for at in range(len(main)) if at not in outside]
    rest = main[inside[-1] + 1 :] if inside else []
    one_bracket = bool(inside) and inside[0] > 0 and len(inside) == inside[-1] - inside[0] + 1
    if not one_bracket or main[inside[0] - 1].kind == "sign" or any(token.kind == "sign" for token in rest):
        return main
    if any(_noun(token) == "count" for token in rest):
        return main
    marked["where"] = main[inside[0] + 1 : inside[-1]]
    return main[: inside[0]] + rest


def _without_place(main: list[Token], marked: dict[str, list[Token]], scope: Scope) -> list[Token]:
    """`내 손패 1장` is 1 from my hand, and `덱 맨 위에서 2장` is 2 from the deck."""
    source, nouns = marked.get("from", []), [_noun(token) for token in main]
    if nouns[-2:] in (["card", "every"], ["card", "players"]) and len(main) > 2:  # 시장의 카드를 모두
        return main[: -2 - _is(main[-3], "'s")]
    if len(main) > 2 and nouns[-2] in ("top", "bottom") and main[-1].value == "1":  # 덱 맨 위 카드 1장
        return main[:-1]
    if len(source) > 1 and _noun(source[-1]) == "top" and any(token.kind == "number" for token in main):
        marked["from"] = source[: -1 - _is(source[-2], "'s")]
    if source or len(main) < 2 or main[-1].kind != "number" or any(_noun(token) in ("top", "bottom") for token in main):
        return main
    zones = [at for at, token in outside_brackets(main) if token.value in scope.glossary.zones]
    if not zones or any(_is(token, "+", "-", "*", "/") for _, token in outside_brackets(main)):
        return main
    end = len(main) - 1 if any(_is(token, "among") for token in main) else zones[-1] + 1
    marked["from"] = main[:end]
    return main[end + _is(main[end], "'s") :]


def sorted_out(verb: str, tokens: list[Token], scope: Scope) -> Sorted:
    one = Token("number", "1", "1")
    own = scope.program.cards.find("하나")
    main, marked = _by_particle(verb, [one if _noun(it) == "one" and not own else it for it in tokens], scope)
    subject, much, thing = (marked.pop(name, []) for name in ("subject", "much", "object"))
    counters = [token for token in main if token.kind != "text" and token.value in scope.glossary.counters]
    amounts = len(main) < 3 * len(counters)  # 동전 2, or 동전 2와 나무 1
    if verb == "change" and main and _is(main[-1], "and"):  # 손패를 대상의 손패와 바꾸기
        verb = "swap"
    if verb == "swap" and thing and _is(main[-1], "and"):
        main = [*thing, main[-1], *main[len(thing) : -1]]
    elif verb == "change" and any(_is(token, "and") for token in main):
        verb = "swap"
    elif verb == "change" and main and main[-1] in counters:
        verb = "set"
    elif verb == "play" and "from" not in marked and amounts and _noun(main[-1]) != "card":
        verb = "give" if "to" in marked else "pay"
    elif verb in ("discard", "use") and not marked and amounts and _noun(main[-1]) != "card":
        verb = "lose" if verb == "discard" else "pay"
    elif verb == "gain" and main and not counters and (thing or main)[0].value in scope.glossary.zones:
        verb = "take"
    if verb in _COUNTING and counters and len(thing) > 1 and thing[-1] in counters:  # 대상의 생명력을 2 줄이기
        return Sorted(verb, thing, marked | {"by": much or main[len(thing) :] or [one]}, subject)
    if verb in _OF_CARDS:
        main = _without_place(_without_test(main, marked), marked, scope)
    if much and verb in _OF_CARDS and not counters and any(token.value in scope.glossary.zones for token in main):
        marked.setdefault("from", main)
        main = []
    return Sorted(verb, much + main, marked, subject)
