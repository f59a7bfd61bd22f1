"""All of a game's rules and cards in sentences, as the engine will play them."""

from __future__ import annotations

from collections.abc import Iterator

from kitgen.model import Message
from kitgen.rulefile.program import Program
from kitgen.rulefile.prose.abilities import told
from kitgen.rulefile.prose.passages import ORDER, passage
from kitgen.rulefile.prose.sentences import filled
from kitgen.rulefile.voice import Voice
from kitgen.words import say


def explanation(program: Program, lang: str) -> Iterator[str]:
    """Where a designer's own sentence is printed, both are given."""
    game, candid = program.game, Voice(lang, candid=True)
    yield game.title.get(lang)
    for name in ORDER:
        if lines := passage(program, name, candid):
            yield from ("", say(Message(f"explain.{name}"), lang), *lines)
    for deck in game.decks.values():
        designs = [one for one in program.printed_on if one.card and one.card.deck == deck.id and one.copies]
        yield from ("", deck.name.get(lang)) if designs else ()
        for design in designs:
            yield f"- {design.name.get(lang)} ({say(Message.of('play.cards', count=design.copies), lang)})"
            for ability in program.printed_on[design]:
                played = say(Message.of("explain.not-played"), lang) if ability.in_words else told(ability, candid)
                name = f"{ability.name.get(lang)}: " if ability.name else ""
                yield from (f"    {line}" for line in f"{name}{played}".split("\n"))
                if ability.text:
                    text = filled(program, ability, ability.text, lang)
                    yield f"    {say(Message.of('explain.printed', text=text), lang)}"
            if own := design.fields.get("text"):
                yield f"    {say(Message.of('explain.printed', text=filled(program, ability, own, lang)), lang)}"
