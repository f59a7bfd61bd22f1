"""Plurals, articles, and what the spelling of a name tells of its grammar."""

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
_PREPOSITION = re.compile(r" (?:of|in|on|at|to|for|per|with|without|by|from|since|this|so) ")
_PLURAL_WORD = re.compile(r"\b[A-Za-z]+[a-hj-rtv-z]s\b(?!')")
_WAS_F = re.compile(r"(?:[Ll]i|ni|[Ww]i|ie|ea|[oae]l|ar)ves$")
_PARTICIPLE = r"\w{2,}[^e\W]ed|left|paid|led|won|lost|held|spent|drawn|taken|broken|frozen|hidden|chosen|shown|stuck"
_STATES = "safe|immune|ready|asleep|awake|alive|dead|active|busy|sick|done|open|bust|bankrupt"
_STUFF = (
    "gold", "silver", "money", "wood", "stone", "iron", "food", "water", "grain", "mana", "energy", "life", "health",
    "damage", "fame", "influence", "prestige", "glory", "honour", "honor", "experience",
)  # fmt: skip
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


def _head(name: str) -> re.Match[str] | None:
    """The plural noun that a name is about: the `passes` of `passes in a row`."""
    return _PLURAL_WORD.search(_PREPOSITION.split(name)[0])


def is_plural(name: str) -> bool:
    return _head(name) is not None


def is_amount(name: str) -> bool:
    """One can have more of it, as of coins or gold, where a cost or a bid is higher."""
    return is_plural(name) or name.lower() in _STUFF


def singular(name: str) -> str:
    head = _head(name)
    if head is None:
        return name
    word = head[0]
    stems: tuple[str, ...] = (word[:-3] + "fe", word[:-3] + "f") if _WAS_F.search(word) else ()
    stems += (word[:-3] + "y",) * (word.endswith("ies") and len(word) > 4)
    stems += (word[:-2],) * bool(re.search("(ss|x|ch|sh|ero|onus)es$", word))
    one = next((stem for stem in stems if plural(stem) == word), word[:-1])
    return name[: head.start()] + one + name[head.end() :]


def is_phrase(name: str) -> bool:
    """It says more than what a thing is: `actions left`, `cards drawn`, `passes in a row`."""
    return bool(_PREPOSITION.search(name) or re.search(f" (?:{_PARTICIPLE})\\b", name))


def is_adjective(name: str) -> bool:
    """As far as the spelling tells, or it is a usual one in games."""
    return re.fullmatch(f"{_PARTICIPLE}|\\w+(?:[ai]ble|less)|{_STATES}", name.lower()) is not None


def possessive(name: str) -> str:
    return name + ("'" if name.endswith("s") and is_plural(name) else "'s")
