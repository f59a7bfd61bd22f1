"""Numbers that a designer typed into a card's sentence, held against those that its steps play by."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from kitgen.expr.values import spellings
from kitgen.model import Finding, Place, Text, warning
from kitgen.rulefile.ability import Ability
from kitgen.rulefile.components import Counter, Design, Number
from kitgen.rulefile.program import Program
from kitgen.rulefile.steps.gain import Gain, Lasts
from kitgen.rulefile.steps.step import all_in
from kitgen.words.numerals import NUMERAL, numeral

_CARDS = "cards"
_MARKUP = re.compile(r"\{[^{}]*\}|:[\w-]+:|\*\*")
_CARD_UNITS = r"장(?!씩)|cards?\b"
_OTHER_UNITS = r"장씩|명|인|가문|번|회|차례|턴|라운드|opponent|player|clan|turn|round|time|at a time"


def _amounts(program: Program, abilities: Sequence[Ability]) -> Iterator[tuple[str | Counter, str, Number]]:
    """Each with what it counts, and what to call it."""
    for ability in abilities:
        for name, value in ability.values.items():
            if isinstance(value, int):
                yield program.counters.get(name, name), name, value
        for step in all_in(ability.steps) if not ability.values else ():
            count = getattr(getattr(step, "cards", None), "count", None)
            if count is not None and (known := count.known({})) is not None:
                yield _CARDS, _CARDS, known
            if isinstance(step, Gain | Lasts) and (known := step.amount.known({})) is not None:
                what = step.held.counter if isinstance(step, Gain) else step.key
                yield what, what.id if isinstance(what, Counter) else what, known


def _called(counter: Counter) -> list[str]:
    """Also by its id and, in Korean, its last word: 남은 행동 is 행동 in a sentence."""
    names = list(spellings(counter.name))
    return [*names, counter.id, *(name.rpartition(" ")[2] for name in names if not name.isascii())]


def _clash(program: Program, words: str, abilities: Sequence[Ability]) -> tuple[int, str, Number] | None:
    amounts, text = list(_amounts(program, abilities)), _MARKUP.sub(" ", words)
    terms = [
        part
        for one in abilities
        for part in (
            *(one.test.parts() if one.test else ()),
            *(term for step in all_in(one.steps) for term in step.terms()),
        )
    ]
    design = abilities[0].design or program.cards.designs[0]
    beside = {term.known({}) for term in terms} | {
        field.values.get(design) for field in program.cards.fields.values() if field.type == "number"
    }
    if not all(one.values for one in abilities):  # an effect's sentence is about its own values
        beside |= {value for value in program.game.rules.values() if isinstance(value, int)}
    names = {name.lower().removesuffix("s"): one for one in program.counters.values() for name in _called(one)}
    decks = "|".join(
        re.escape(name.lower().removesuffix("s"))
        for deck in program.game.decks.values()
        for name in spellings(deck.name)
    )
    for mention in re.finditer(NUMERAL, text, re.IGNORECASE):
        before, after = (
            text[: mention.start()].lower().rstrip("+-− "),
            re.sub(r"^\s*(?:(?:more|open|hand)\s+)?", "", text[mention.end() :].lower()),
        )
        unit: str | Counter | None = _CARDS if re.match(f"{_CARD_UNITS}|{decks}", after) else None
        unit = unit or next(
            (
                one
                for name, one in names.items()
                if after.startswith(name) or re.search(f"{re.escape(name)}[을를이가은는]?$", before)
            ),
            None,
        )
        if unit is None and (re.match(_OTHER_UNITS, after) or not mention[0].isdecimal()):
            continue  # "1명", or a "one" that counts nothing
        typed = numeral(mention[0])
        meant = [(name, real) for what, name, real in amounts if unit in (None, what)]
        if (
            meant
            and all(typed != real for _, real in meant)
            and (unit == _CARDS or typed not in beside - {real for _, _, real in amounts})
        ):
            return typed, *meant[0]
    return None


def contradictions(program: Program, design: Design) -> Iterator[Finding]:
    abilities = program.printed_on.get(design, [])
    sentences: list[tuple[Text | None, Sequence[Ability]]] = [(design.fields.get("text"), abilities)] * bool(abilities)
    for text, about in (*sentences, *((one.text, [one]) for one in abilities)):
        for lang, words in text.by_language.items() if text else ():
            if text and text.place and (clash := _clash(program, words, about)):
                typed, field, real = clash
                place = _line_of(design, text, lang)
                yield warning("number-contradicts", place, card=design.name, typed=typed, field=field, real=real)


def _line_of(design: Design, text: Text, lang: str) -> Place:
    holders = [
        design.source,
        *(design.source.find("abilities", at) for at in range(len(design.fields.get("abilities", ())))),
    ]
    typed = (holder.find("text") for holder in holders if holder.has("text"))
    return next(
        (node.find(lang).place for node in typed if node.place == text.place), text.place or design.source.place
    )
