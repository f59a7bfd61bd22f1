"""A game as it is printed: with sentences on its cards, passages for its rulebook, and a reference card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Final

from kitgen.expr.values import flag_in
from kitgen.model import Card, Deck, Game, Text
from kitgen.model.text import ANY_LANGUAGE
from kitgen.rulefile.ability import Ability
from kitgen.rulefile.components import Design
from kitgen.rulefile.program import Program
from kitgen.rulefile.prose.passages import NUMBERED, PASSAGES, outline
from kitgen.rulefile.prose.sentences import LANGUAGES, card_text, sentence
from kitgen.rulefile.steps.ending import Cancel
from kitgen.rulefile.steps.move import Move
from kitgen.rulefile.steps.step import all_in
from kitgen.rulefile.terms.term import both
from kitgen.rulefile.voice import Line

REFERENCE: Final = "reference"
_ROOM = {"ko": (24, 15), "en": (42, 15)}  # letters in a line of the reference card, and lines
_MOST_REFERENCES = 3


def annotated(program: Program, *, passages: bool = True) -> Game:
    game, cards = program.game, program.cards
    fronts = {design.key: design for design in cards.designs if design.card and not design.path}
    own_look = set(program.sections["fields"].value) if {"family", "fields"} <= program.sections.keys() else set()
    decks = {
        name: replace(deck, cards=tuple(_card(program, fronts[card.key], name not in own_look) for card in deck.cards))
        for name, deck in game.decks.items()
    }
    if not passages:
        return replace(game, decks=decks, as_typed=game)
    told = {name: {lang: tell(program, lang) for lang in LANGUAGES} for name, tell in PASSAGES.items()}
    wanted = flag_in(str(program.sections["reference"].value)) if "reference" in program.sections else True
    if wanted and REFERENCE not in decks and game.players:
        decks[REFERENCE] = _reference(game, told)
    words = {
        f"fields.{name}": field.name
        for name, field in cards.fields.items()
        if ANY_LANGUAGE not in field.name.by_language
    }
    for name, by_language in told.items():
        lists = {lang: "\n".join(outline(lines, numbered=name in NUMBERED)) for lang, lines in by_language.items()}
        words[f"passages.{name}"] = Text(lists)
    kinds = {
        str(typed): {"name": word.name}
        for field in cards.fields.values()
        for design, word in (field.values.items() if field.type == "word" and field.id != "name" else ())
        if isinstance(typed := cards.typed[field.id][design], Text)
        and ANY_LANGUAGE in typed.by_language
        and str(typed) in cards.names
    }
    own = game.about.get("types", {})
    about = (
        {**game.about, "types": own | {typed: kind | own.get(typed, {}) for typed, kind in kinds.items()}}
        if kinds
        else game.about
    )
    return replace(game, decks=decks, words=words | dict(game.words), about=about, as_typed=game)


def _moves_itself(step: Move, ability: Ability) -> bool:
    return step.cards.named and any(ability.this in source.parts() for source in step.cards.sources)


def _described(program: Program, ability: Ability) -> dict[str, Any]:
    """For layouts and rulebooks: its own fields, its sentence, and what kind of ability it is."""
    test, steps = ability.test, list(all_in(ability.steps))
    cancels = ability.event == "targeted" and any(isinstance(step, Cancel) for step in steps)
    attackers = {one.design: None for one in program.abilities if one.design and cancels and one.is_aimed}
    return {
        **ability.typed,
        "name": ability.name or Text.plain(""),
        "effect": ability.effect,
        "sentence": sentence(ability),
        "played": ability.set_off_by(None),
        "aimed": ability.is_aimed,
        "lasts": ability.lasts,
        "waits": bool(ability.event),
        "spends": any(isinstance(step, Move) and _moves_itself(step, ability) for step in steps),
        "reacts": bool(ability.event) and ability.optional,
        "wild": bool(ability.wild) and not (test and test.known({}) is False),
        "cancels": tuple(one.key for one in attackers if not test or test.known({ability.it: one}) is not False),
    }


def _side(program: Program, design: Design, with_text: bool) -> dict[str, Any]:
    abilities = program.printed_on.get(design, ())
    if not abilities:
        return {}
    fields: dict[str, Any] = {"abilities": tuple(_described(program, one) for one in abilities)}
    if with_text and not design.fields.get("text"):
        languages = dict.fromkeys((*program.game.languages, *LANGUAGES))
        fields["text"] = Text({lang: card_text(program, design, lang) for lang in languages}, abilities[0].place)
    return fields


def _card(program: Program, design: Design, with_text: bool) -> Card:
    assert design.card is not None
    back = {"back": design.card.fields["back"] | _side(program, design.back, with_text)} if design.back else {}
    return design.card.showing(**_side(program, design, with_text), **back)


def _rows(lines: Sequence[Line], depth: int, deepest: int, numbered: bool) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        yield f"{'  ' * depth}{f'{number}.' if numbered and len(lines) > 1 else '•'} {line.text}"
        if depth < deepest:
            yield from _rows(line.under, depth + 1, deepest, not line.options)


def _reference(game: Game, told: dict[str, dict[str, list[Line]]]) -> Deck:
    """The round and the turn, on as few cards as hold them. What is deepest in them is the first to be left out."""
    heads = {"round": both("**라운드**", "**A round**"), "turn": both("**내 차례**", "**Your turn**")}
    for deepest in (9, 2, 1, 0):
        rows = {
            lang: [
                row
                for name, head in heads.items()
                if told[name][lang]
                for row in (head.get(lang), *_rows(told[name][lang], 0, deepest, True))
            ]
            for lang in LANGUAGES
        }
        pages = {lang: _pages(its, *_ROOM[lang]) for lang, its in rows.items()}
        if (count := max(map(len, pages.values()))) <= _MOST_REFERENCES:
            break
    count, cards = min(count, _MOST_REFERENCES), []
    for number in range(count):
        suffix = f" {number + 1}" * (count > 1)
        rest = both("나머지는 규칙서를 보세요.", "See the rulebook for the rest.")
        text = Text(
            {lang: "\n".join(its[number]) if number < len(its) else rest.get(lang) for lang, its in pages.items()}
        )
        fields = {"name": both(f"진행 요약{suffix}", f"How to play{suffix}"), "text": text}
        cards.append(
            Card(REFERENCE, f"summary{suffix.replace(' ', '-')}", game.players[-1], fields, game.source.find("engine"))
        )
    return Deck(
        REFERENCE, both("요약 카드", "Reference cards"), tuple(cards), game.source.find("engine"), theme="words"
    )


def _pages(rows: Sequence[str], width: int, height: int) -> list[list[str]]:
    pages, used = [list[str]()], 0
    for whole in rows:
        row = whole if len(whole) < width * (height - 2) else whole[: width * (height - 2)] + "…"
        lines = len(row) // width + 1
        if used + lines > height:
            pages.append([])
            used = 0
        pages[-1].append(row)
        used += lines
    return pages
