"""Ways to say an amount or a test that the sentences of a rulebook use, put as the grammar reads them."""

import re
from collections.abc import Container

from kitgen.expr.tokens import plain

_FOR_EACH = re.compile(
    r"(?P<start>(?:.*\b(?:gain|lose|pay|draw)s? )?\d+)(?P<unit>(?: [a-z]+){0,2}?) (?:for each|for every|per) "
    r"(?P<things>[a-z][a-z' ]*?)(?P<end>(?: if | [-+] ).+)?"
)
_AMONG = re.compile(r"(.+?)(?: cards?)? (?:in|on|among) (.+)")
_CARD = "(?P<card>[그이] 카드)[와과]"
_ALIKE = [
    re.compile(rf"(?<![^ (]){typed}")
    for typed in (
        rf"{_CARD} (?P<field>\S+)[이가] (?P<how>같|다[르른])",
        rf"(?P<field>[^ (]+)[이가] {_CARD} (?P<how>같|다[르른])",
        rf"{_CARD} (?P<how>같은|다른) (?P<field>\S+)의(?= )",
    )
]


def multiplied(typed: str) -> str:
    """`gain 1 coin for each archer in my table` is `gain 1 * (archer of my table) coin`."""
    found = _FOR_EACH.fullmatch(typed)
    if found is None:
        return typed
    things = found["things"]
    if among := _AMONG.fullmatch(things):
        things = among[2] if among[1] in ("card", "cards") else f"{among[1]} of {among[2]}"
    return f"{found['start']} * ({things}){found['unit']}{found['end'] or ''}"


def compared(typed: str, fields: Container[str]) -> str:
    """`그 카드와 무늬가 같은 카드` is `무늬가 그 카드의 무늬와 같은 카드`."""

    def whole(found: re.Match[str]) -> str:
        field = found["field"]
        return f"{field}가 {found['card']}의 {field}와 {found['how']}" if plain(field) in fields else found[0]

    for form in _ALIKE if "카드" in typed else ():
        typed = form.sub(whole, typed)
    return typed
