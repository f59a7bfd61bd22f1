"""So much for each of some things, as a product."""

import re

_FOR_EACH = re.compile(
    r"(?P<start>(?:.*\b(?:gain|lose|pay|draw)s? |.*? [-+] |-)??\d+)(?P<unit>(?: [^\W\d]+){0,2}?) "
    r"(?:for each|for every|per) (?:(?P<per>\d+) )?(?P<things>[^\W\d][\w' ]*?)(?P<end>(?: if | [-+] ).+)?"
)
_AMONG = re.compile(r"(.+?)(?: cards?)? (?:in|on|among) (.+)")
_KOREAN = re.compile(r"(?P<things>.+) (?P<per>\d+|한 )[장개명](?:당|마다) (?P<number>-?\d+)점?")


def multiplied(typed: str, *, bare: bool = False) -> str:
    """`gain 1 coin for each archer in my table` is `gain 1 * (archer of my table) coin`. `bare`: there is no verb."""
    if bare and (found := _KOREAN.fullmatch(typed)):
        return f"{found['number']} * {_groups(counted(found['things']), found['per'])}"
    if bare and (found := re.fullmatch(r"(-?\d+) points?", typed)):
        return found[1]
    found = _FOR_EACH.fullmatch(typed)
    if found is None:
        return typed
    things, unit = found["things"], "" if bare and found["unit"] in (" point", " points") else found["unit"]
    if among := _AMONG.fullmatch(things):
        things = among[2] if among[1] in ("card", "cards") else _of_kinds(among[1], among[2])
    return f"{found['start']} * {_groups(things, found['per'])}{unit}{multiplied(found['end'] or '', bare=bare)}"


def counted(things: str) -> str:
    """Before a number, `족보의 카드` is all of them, and not the one that lies there."""
    return f"{things} 수" if things.endswith(" 카드") else things


def _of_kinds(kinds: str, place: str) -> str:
    return " + ".join(f"{kind} of {place}" for kind in re.split(" and | or ", kinds))


def _groups(things: str, size: str | None) -> str:
    return f"({things})" if size in (None, "1", "한 ") else f"(({things}) / {size})"
