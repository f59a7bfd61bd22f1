"""What a card says: its designer's own words, else those made from its steps."""

from __future__ import annotations

from kitgen.model import Text
from kitgen.rulefile.ability import Ability
from kitgen.rulefile.components import Design
from kitgen.rulefile.program import Program
from kitgen.rulefile.prose.abilities import told
from kitgen.rulefile.voice import Voice
from kitgen.words.prose import Scope

LANGUAGES = ("ko", "en")


def made(ability: Ability) -> Text:
    """From the steps alone."""
    return Text({lang: told(ability, Voice(lang)) for lang in LANGUAGES}, ability.place)


def sentence(ability: Ability) -> Text:
    """It may still hold placeholders."""
    return ability.text or (Text.plain("") if ability.in_words else made(ability))


def filled(program: Program, ability: Ability, text: Text, lang: str) -> str:
    return Scope.of(program.game, lang).within(ability.placeholders).say(text)


def card_text(program: Program, design: Design, lang: str) -> str:
    """A line for each ability, under its name."""
    lines = []
    for ability in program.printed_on.get(design, ()):
        said = filled(program, ability, sentence(ability), lang)
        lines.append(f"**{ability.name.get(lang)}** {said}".strip() if ability.name else said)
    return "\n".join(filter(None, lines))
