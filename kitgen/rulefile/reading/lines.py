"""One step's line, taken apart into its verb, its subject and its marked parts. Korean marks them from behind."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from kitgen.expr.tokens import Token, plain
from kitgen.expr.values import Unclear
from kitgen.model.spelling import closest
from kitgen.rulefile.reading.scope import Scope
from kitgen.rulefile.steps import (
    block,
    change,
    choose,
    each,
    either,
    ending,
    gain,
    hint,
    look,
    move,
    piles,
    play,
    repeat,
    turns,
)
from kitgen.rulefile.steps.step import Word
from kitgen.words import english, korean

# Of two that could read a line, the earlier does.
WORDS: Final = tuple(
    module.WORD
    for module in (either, repeat, each, block, hint, turns, ending, move, play, gain, choose, piles, look, change)
)
_FORMS: Final[tuple[korean.Form, ...]] = ("noun", "polite", "plain")
_ENGLISH: Final = {
    form: (word, verb) for word in WORDS for verb in word.verbs for form in (english.third_person(verb), verb)
}
_KOREAN: Final = {
    form: (word, verb)
    for word in WORDS
    for verb, stems in word.verbs.items()
    for stem in filter(None, stems.split("|"))
    for form in (
        *(korean.conjugated(stem, form) for form in _FORMS),
        *[stem] * (stem in ("그만", "승리", "탈락", "패스")),
    )
}
_FLAGS: Final = ("random", "chosen", "any number")


class Line(NamedTuple):
    word: Word
    verb: str
    main: list[Token]
    marked: dict[str, list[Token]]
    subject: list[Token] = []  # noqa: RUF012


def head_of(typed: str, scope: Scope, *, under: bool) -> Line | None:
    """A line that a word's own pattern covers whole; `under` says that steps stand under it."""
    text = " ".join(typed.split()).rstrip(".")
    for word in WORDS:
        for verb, pattern in (word.heads if under else word.lines).items():
            if found := re.fullmatch(pattern, text, re.IGNORECASE):
                groups = {
                    name.removesuffix("_ko"): scope.tokens(part) for name, part in found.groupdict().items() if part
                }
                main, marked = groups.pop("main", None) or groups.pop("ko", []), groups
                if word.markers and under:
                    main, more = _split(main, word.markers)
                    marked |= more
                return Line(word, verb, main, marked)
    return None


def is_verb(typed: str) -> bool:
    return plain(typed) in _ENGLISH or plain(typed).replace(" ", "") in _KOREAN


def line_of(typed: str, scope: Scope) -> Line:
    text = " ".join(typed.split()).rstrip(".")
    if line := head_of(text, scope, under=False):
        return line
    text, _, alias = (part.strip() for part in re.sub("→", "->", text).partition("->"))
    named = {"as": [Token("name", plain(alias), alias)]} if alias else {}
    words = text.split(" ")
    for tail in (2, 1):
        if found := _KOREAN.get("".join(words[-tail:])) if len(words) >= tail else None:
            return _korean(found, scope.tokens(" ".join(words[:-tail])), named)
    subject: list[Token] = []
    if found := _ENGLISH.get(words[0].lower()) if not _is_subject(words) else None:
        tokens = scope.tokens(" ".join(words[1:]))
    else:
        tokens = scope.tokens(text)
        verbs = [at for at, token in _outside_brackets(tokens) if at and token.value in _ENGLISH]
        conjugated = [at for at in verbs if tokens[at].value.endswith("s") and tokens[at - 1].kind != "sign"]
        if not verbs:
            raise _no_verb(words, scope)
        at = (conjugated or verbs)[0]
        found, subject, tokens = _ENGLISH[tokens[at].value], tokens[:at], tokens[at + 1 :]
    main, marked = _split(tokens, (*found[0].markers, "if"))
    return Line(*found, main, marked | named, subject)


def _is_subject(words: list[str]) -> bool:
    """`target loses 1 life`, where `target opponent` is a step of its own."""
    return words[0].lower() == "target" and len(words) > 1 and (words[1].lower() in _ENGLISH or words[1] == "may")


def _no_verb(words: list[str], scope: Scope) -> Unclear:
    typed = words[0] if words[-1].isascii() else words[-1]
    meant = closest(typed, [*_ENGLISH, *_KOREAN, *scope.glossary.effects]) or closest(
        " ".join(words), scope.glossary.effects
    )
    if head_of(" ".join(words), scope, under=True):
        return Unclear("rulecheck.no-steps")
    if meant:
        return Unclear("rulecheck.unknown-verb-near", typed=typed, meant=meant)
    verbs = (
        [verb for word in WORDS for verb in word.verbs]
        if typed.isascii()
        else [
            korean.conjugated(stems.split("|")[0], "noun")
            for word in WORDS
            for verb, stems in word.verbs.items()
            if stems and verb not in ("stop", "out")
        ]
    )
    return Unclear("rulecheck.unknown-verb", typed=" ".join(words)[:60], verbs=verbs)


def _outside_brackets(tokens: list[Token]) -> Iterator[tuple[int, Token]]:
    depth = 0
    for at, token in enumerate(tokens):
        bracket = token.value if token.kind == "sign" else ""
        depth += (bracket == "(") - (bracket == ")")
        if not depth and bracket != ")":
            yield at, token


def _split(tokens: list[Token], markers: tuple[str, ...]) -> tuple[list[Token], dict[str, list[Token]]]:
    main: list[Token] = []
    marked: dict[str, list[Token]] = {}
    now, outside = main, dict(_outside_brackets(tokens))
    for at, token in enumerate(tokens):
        marker = token.value if at in outside and token.kind == "sign" and token.value in markers else ""
        if marker == "up to" and main and "to" in markers:  # fill my hand up to 5
            marker = "to"
        if not marker or (marker == "where" and now is marked.get("if")):
            now.append(token)
        elif marker in marked:
            raise Unclear("expr.stray", typed=token.typed)
        else:
            marked[marker] = []
            now = main if marker in (*_FLAGS, "up to") else marked[marker]
    return main, marked


def _korean(found: tuple[Word, str], tokens: list[Token], marked: dict[str, list[Token]]) -> Line:
    signs = [(at, token.value) for at, token in _outside_brackets(tokens) if token.kind == "sign"]
    if ends := [at for at, sign in signs if sign == "then"]:
        marked["if"], tokens = tokens[: ends[-1]], tokens[ends[-1] + 1 :]
    subject: list[Token] = []
    if tokens and tokens[0].value == "각자":
        subject, tokens = tokens[:1], tokens[1 + (len(tokens) > 1 and tokens[1].value == "subject") :]
    main: list[Token] = []
    now: list[Token] = []
    outside = dict(_outside_brackets(tokens))
    for at, token in enumerate(tokens):
        sign = token.value if at in outside and token.kind == "sign" else ""
        if sign == "subject" and not (tokens[at + 1 :] and tokens[at + 1].value in ("highest", "lowest")):
            subject, now = now, []
        elif sign in ("from", "to"):
            # `2장 내 손패로`: a number at the start is the object, though its particle was left out.
            cut = 1 if len(now) > 1 and now[0].kind == "number" and now[1].kind != "sign" else 0
            main, marked[sign], now = main + now[:cut], now[cut:], []
        elif sign == "object" or sign in (*_FLAGS, "up to"):
            marked |= {sign: []} if sign != "object" else {}
            main, now = main + now, []
        elif sign == "until" and found[1] in ("fill", "choose"):
            marked["to"], now = now, []
        elif sign == "until":
            marked["up to"], main, now = [], main + now, []
        else:
            now.append(token)
    return Line(*found, main + now, marked, subject)
