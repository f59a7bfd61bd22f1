"""What a condition asks of one card or player, in the form that English can hang on a noun."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kitgen.rulefile.components import Number
from kitgen.words import english

Form = Literal["one", "several", "must"]
_VERBS = {
    ("are", False): ("is", "are", "be"),
    ("are", True): ("is not", "are not", "not be"),
    ("have", False): ("has", "have", "have"),
    ("have", True): ("does not have", "do not have", "not have"),
}
_BOUNDS = {"=": "{}", "!=": "not {}", "<": "less than {}", ">": "more than {}", "<=": "{} or less", ">=": "{} or more"}


@dataclass(frozen=True)
class Trait:
    """`are` wild, or `have` 3 coins; or several such, joined by `words`."""

    verb: Literal["are", "have", ""]
    words: str
    denied: bool = False
    parts: Sequence[Trait] = ()

    def said(self, form: Form) -> str:
        if self.verb:
            return f"{_VERBS[self.verb, self.denied][('one', 'several', 'must').index(form)]} {self.words}"
        parts = [f"{'either ' * (part.words == 'or')}{part.said(form)}" for part in self.parts]
        if form == "must" and self.words == "and" and any(part.denied or part.parts for part in self.parts):
            return ", and must ".join(parts)  # or a `not` would seem to cover what follows
        return _listed(parts, self.words, comma=any(part.parts for part in self.parts))

    def after(self, noun: str, several: bool) -> str:
        """As it follows a `card` or a `player`."""
        if self.verb == "have":
            return f"{'without' if self.denied else 'with'} {self.words}"
        return f"{'who' if noun == 'player' else 'that'} {self.said('several' if several else 'one')}"


def _listed(parts: Sequence[str], joint: str, *, comma: bool = False) -> str:
    return f"{', '.join(parts[:-1])}{',' * (comma or len(parts) > 2)} {joint} {parts[-1]}"


def joined_traits(traits: Sequence[Trait], every: bool) -> Trait:
    joint, verb = "and" if every else "or", traits[0].verb
    if len(traits) == 1:
        return traits[0]
    if verb and all(trait.verb == verb and not trait.denied for trait in traits):
        return Trait(verb, _listed([trait.words for trait in traits], joint))
    return Trait("", joint, parts=traits)


def bounded(sign: str, number: Number) -> str:
    return _BOUNDS[sign].format(f"{number:g}".replace("-", "−"))


def so_many(sign: str, number: Number, things: str) -> str:
    """`no coins`, `3 or more cards`."""
    if (sign, number) in (("=", 0), ("<=", 0), ("<", 1)):
        return f"no {things}"
    if (sign, number) in ((">", 0), (">=", 1), ("!=", 0)):
        return f"at least 1 {english.singular(things)}"
    bound = {"=": "exactly {}", "!=": "more or fewer than {}"}.get(sign, _BOUNDS[sign])
    bound = bound.replace("less", "fewer") if english.is_plural(things) else bound.replace("fewer", "less")
    one = number == 1 and bound.endswith("}")
    return f"{bound.format(f'{number:g}')} {english.singular(things) if one else things}"


def superlative(name: str, high: bool, *, owned: bool = False) -> tuple[str, str]:
    """In Korean and English, for what has this English name."""
    if not (owned or english.is_amount(name)):
        return ("높은", "highest") if high else ("낮은", "lowest")
    return ("많은", "most") if high else ("적은", "fewest" if english.is_plural(name) else "least")
