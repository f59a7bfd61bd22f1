"""A game as it is printed: with sentences on its cards, passages for its rulebook, and a reference card."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from kitgen.model import Card, Deck, Finding, Game, Text
from kitgen.model.text import ANY_LANGUAGE
from kitgen.rulefile.ability import Ability
from kitgen.rulefile.analysis import shuffled_together
from kitgen.rulefile.components import Design
from kitgen.rulefile.program import Program
from kitgen.rulefile.prose.passages import PASSAGES, passage_text
from kitgen.rulefile.prose.reference import reference_deck
from kitgen.rulefile.prose.sentences import LANGUAGES, card_text, sentence
from kitgen.rulefile.prose.translation import Foreign, foreign_names
from kitgen.rulefile.steps.ending import Cancel
from kitgen.rulefile.steps.move import Move
from kitgen.rulefile.steps.step import all_in


def annotated(program: Program) -> Game:
    if program.shown is None or program.shown.as_typed is not program.game:
        program.shown = _annotated(program)
    return program.shown


def _annotated(program: Program) -> Game:
    game, cards = program.game, program.cards
    fronts = {design.key: design for design in cards.designs if design.card and not design.path}
    own_look = set(program.sections["fields"].value) if {"family", "fields"} <= program.sections.keys() else set()
    decks = {
        name: replace(deck, cards=tuple(_card(program, fronts[card.key], name not in own_look) for card in deck.cards))
        for name, deck in game.decks.items()
    }
    decks |= {name: replace(decks[name], same_back_as=first) for name, first in shuffled_together(program).items()}
    if reference := reference_deck(program):
        decks[reference.id] = reference
    words = {
        f"fields.{name}": field.name
        for name, field in cards.fields.items()
        if ANY_LANGUAGE not in field.name.by_language
    }
    told = {name: passage_text(program, name) for name in PASSAGES}
    words |= {f"passages.{name}": text for name, text in told.items()}
    nameless = (one for one in fronts.values() if one.card and one.name != one.card.name)
    words |= {f"called.{one.key}": one.name for one in nameless}
    unseen = [name for name in foreign_names(program) if not _on_cards(name, program, decks)]
    lacking = {name: tuple(one.finding for one in unseen if one.is_in(text)) for name, text in told.items()}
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
    return replace(
        game, decks=decks, words=words | dict(game.words), about=about, as_typed=game, passage_findings=lacking
    )


def _on_cards(name: Foreign, program: Program, decks: Mapping[str, Deck]) -> bool:
    """In words that the rules made."""
    for card in (card for deck in decks.values() for card in deck.printed):
        typed = program.game.card(card.key)
        for side, own in ((card.fields, typed.fields if typed else {}), (card.fields.get("back"), {})):
            made = [side.get("text")] if isinstance(side, Mapping) and not own.get("text") else []
            if any(isinstance(text, Text) and name.is_in(text) for text in made):
                return True
    return False


def untranslated(program: Program) -> list[Finding]:
    """Names that a card prints. Those of a passage are reported by the rulebook that takes it."""
    names = foreign_names(program)
    decks = annotated(program).decks if names else {}
    return [name.finding for name in names if _on_cards(name, program, decks)]


def _moves_itself(step: Move, ability: Ability) -> bool:
    return step.cards.named and any(ability.this in source.parts() for source in step.cards.sources)


def _own_text(program: Program, design: Design) -> Text | None:
    """The card's own words for its abilities. A text that is for show, such as a story, tells none of them."""
    for_show = design.card and f"{design.card.deck}.text" in program.for_show
    return None if for_show else design.fields.get("text")


def _described(program: Program, ability: Ability, own_text: Text | None) -> dict[str, Any]:
    """For layouts and rulebooks: its own fields, its sentence, and what kind of ability it is."""
    acts = any(not step.silent for step in ability.steps) or ability.score or ability.wild or ability.test
    test, steps = ability.test, list(all_in(ability.steps))
    cancels = ability.event == "targeted" and any(isinstance(step, Cancel) for step in steps)
    attackers = {one.design: None for one in program.abilities if one.design and cancels and one.is_aimed}
    return {
        **ability.typed,
        "name": ability.name or Text.plain(""),
        "effect": ability.effect,
        "sentence": sentence(ability),
        "in_text": bool(own_text),
        "must_say": (own_text or sentence(ability)) if acts else Text.plain(""),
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
    own, story = _own_text(program, design), design.fields.get("text")
    fields: dict[str, Any] = {"abilities": tuple(_described(program, one, own) for one in abilities)}
    if with_text and not own:
        languages = dict.fromkeys((*program.game.languages, *LANGUAGES))
        said = {lang: [card_text(program, design, lang), story.get(lang) if story else ""] for lang in languages}
        fields["text"] = Text({lang: "\n".join(filter(None, two)) for lang, two in said.items()}, abilities[0].place)
    return fields


def _card(program: Program, design: Design, with_text: bool) -> Card:
    assert design.card is not None
    back = {"back": design.card.fields["back"] | _side(program, design.back, with_text)} if design.back else {}
    return design.card.showing(**_side(program, design, with_text), **back)
