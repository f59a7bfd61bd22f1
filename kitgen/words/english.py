"""Plurals and articles."""

import re

_PLURALS = (
    (r"(?<![Hh]u)(?<!Sha)(?<!sha)(?<!Talis)(?<!talis)([Mm])an$", r"\1en"),
    (r"([Cc]hild)$", r"\1ren"),
    (r"([Tt]hie|[Ll]ea|[Ww]ol|[CcHh]al|[Ee]l|[Dd]war)f$", r"\1ves"),
    (r"([Kk]ni|[Ww]i|[Ll]i)fe$", r"\1ves"),
    (r"(born|folk|[Ss]heep|[Dd]eer|[Ff]ish)$", r"\1"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(s|x|z|ch|sh|[Hh]ero)$", r"\1es"),
)
_VOWEL_SOUND = re.compile(r"(?!uni|use|usu|eu|one\b)[aeiou]|hour|hon[eo]|heir|8|1[18]\b", re.IGNORECASE)


def plural(name: str) -> str:
    head, of, tail = name.partition(" of ")
    for pattern, replacement in _PLURALS:
        made, count = re.subn(pattern, replacement, head)
        if count:
            return made + of + tail
    return f"{head}s{of}{tail}" if head[-1:].isascii() else name


def article(word: str) -> str:
    return "an" if _VOWEL_SOUND.match(word.lstrip("*“\"'")) else "a"


def third_person(verb: str) -> str:
    first, space, rest = verb.partition(" ")
    return ({"do": "does", "have": "has", "are": "is", "go": "goes"}.get(first) or plural(first)) + space + rest
