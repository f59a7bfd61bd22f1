"""A noun with a condition on it: `hearts card with a cost of 3 or less`, `비용이 3 이하인 하트 카드`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.rulefile.components import Word
from kitgen.rulefile.terms.term import Term, Var
from kitgen.rulefile.terms.traits import Trait, joined_traits
from kitgen.rulefile.voice import Ending, Voice, spaced


class Narrowed(NamedTuple):
    noun: str  # with what can be said in a word
    rest: str = ""  # it comes before the noun in Korean, and after it in English
    aside: str = ""  # what the card or player has no bearing on, in brackets
    must: str = ""  # English: the rest, as it follows `must`
    unique: bool = False  # there is one such card in the game

    def said(self, v: Voice, place: str = "") -> str:
        """`place` is English, and follows the noun."""
        return v.marked(v(spaced(self.rest, self.noun) + self.aside, spaced(self.noun, place, self.rest, self.aside)))


def stated(v: Voice, tests: Sequence[Term], every: bool, ending: Ending, denied: bool = False) -> str:
    """All of them, or any."""
    joint: Ending = "and" if every != denied else "or"
    tests = [test for whole in tests for test in whole.split(every)]
    tests = [test for test in tests if test.known({}) is None] or tests
    parts = [test.state(v, ending if at == len(tests) else joint, denied) for at, test in enumerate(tests, 1)]
    mixed = [len(test.split(not every)) > 1 for test in tests]
    if len(tests) > 1 and any(mixed):
        parts = [
            f"{'either ' * (one and joint == 'and' and not v.korean)}{part}"
            for one, part in zip(mixed, parts, strict=True)
        ]
        parts = [part.replace("거나, ", "거나 ").replace("고, ", "고 ") for part in parts]  # commas part the groups
        return v(", ", f", {joint} ").join(parts)
    return v(", " if len(parts) > 2 else " ", f" {joint} ").join(parts)


def trait_of(v: Voice, tests: Sequence[Term], every: bool, denied: bool = False) -> Trait | None:
    tests = [test for whole in tests for test in whole.split(every) if test.known({}) is None]
    traits = [trait for test in tests if (trait := test.trait(v, denied))]
    return joined_traits(traits, every != denied) if tests and len(traits) == len(tests) else None


def _kinds(v: Voice, words: Sequence[Word], several: bool) -> str:
    cards = all(word.names_card for word in words)
    names = v.listed([v.name(word.name, several=several and cards and not word.unique) for word in words], either=True)
    plain = cards or words[-1].name.get(v.lang).lower().endswith(("카드", "card", "cards"))
    return names if plain else f"{names} {v('카드', 'cards' if several else 'card')}"


def narrowed(v: Voice, var: Var, test: Term | None, several: bool = False, noun: str = "") -> Narrowed:
    """With no noun, it is a card."""
    tests = [one for one in (test.split(True) if test else ()) if not one.known({})]
    unique = False
    for one in () if noun else tests:
        options = one.split(False)
        if len(words := [word for option in options if (word := option.kind(var))]) == len(options):
            noun, unique = _kinds(v, words, several), all(word.unique for word in words)
            tests.remove(one)
            break
    noun = noun or v("카드", "cards" if several else "card")
    own, free = _parted(tests, var)
    every, aside = True, ""
    if free:
        when = stated(v, free, True, "that")
        aside = v(f"({when} 경우에만)", f"(provided that {when})")
    elif len(own) == 1 and all(ways := _parted(own[0].split(False), var)):
        own, every, when = ways[0], False, stated(v, ways[1], False, "if")
        aside = v(f"({when} 제한 없음)", f"(or any, if {when})")
    if not own:
        return Narrowed(noun, aside=aside, unique=unique)
    v = v.about(var)
    if v.korean:
        return Narrowed(noun, stated(v, own, every, "that"), aside)
    if trait := trait_of(v, own, every):
        return Narrowed(
            noun, trait.after(var.type, several), aside, "either " * (trait.words == "or") + trait.said("must")
        )
    that = f"such that {stated(v, own, every, 'that')}"
    return Narrowed(noun, that, aside, f"be {that}")


def _parted(tests: Sequence[Term], var: Var) -> tuple[list[Term], list[Term]]:
    """Those that are about it, and the others."""
    own = [test for test in tests if var in test.parts()]
    return own, [test for test in tests if test not in own and test.known({}) is None]


def described(v: Voice, var: Var, test: Term | None, several: bool = False, noun: str = "") -> str:
    return narrowed(v, var, test, several, noun).said(v)
