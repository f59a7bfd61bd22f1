"""Every rule and card that can end the game or put a player out, each with the words that tell it where it stands."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from kitgen.games.extras import Way
from kitgen.model import Text
from kitgen.rulefile.ability import Ability
from kitgen.rulefile.declarations import bare
from kitgen.rulefile.program import Passage, Program
from kitgen.rulefile.prose.passages import passage_text, steps_text
from kitgen.rulefile.prose.sentences import LANGUAGES, filled, sentence
from kitgen.rulefile.steps.block import Block
from kitgen.rulefile.steps.either import Either
from kitgen.rulefile.steps.ending import Ending, Out, Win
from kitgen.rulefile.steps.gain import Lasts
from kitgen.rulefile.steps.repeat import Repeat
from kitgen.rulefile.steps.step import Step, Steps, all_in


def _ends(step: Step) -> bool:
    """A procedure that it calls, from a card too, is told under its own name."""
    if isinstance(step, Win | Out) or (isinstance(step, Ending) and step.what == "game"):
        return True
    called = isinstance(step, Block) and any(step.name == name for name, _ in step.program.effects.values())
    return not called and any(_ends(one) for steps in step.inner() for one in steps)


def _only_holds(step: Step) -> bool:
    return isinstance(step, Either | Repeat) or (isinstance(step, Block) and not (step.test or step.name or step.text))


def _least(steps: Steps, *, option: bool = False) -> Iterator[Step]:
    """The smallest steps that still say when. An option is kept whole, with what it costs."""
    for step in filter(_ends, steps):
        inner = [one for some in step.inner() for one in some if _ends(one)]
        whole = option and isinstance(step, Block) and not all(map(_only_holds, inner))
        if _only_holds(step) and not whole:
            yield from _least(inner, option=option or isinstance(step, Either))
        else:
            yield step


def _of_passage(program: Program, section: str, key: str, name: Text | None, passage: Passage) -> Iterator[Way]:
    for step in _least(passage.steps):
        typed = bare(program.typed[step]) if step in program.typed else ""
        yield Way(section, key, typed, name or step.name, steps_text(program, passage._replace(steps=[step])))


def _bears_on(ability: Ability, numbers: frozenset[str]) -> bool:
    moved = (step.key for step in all_in(ability.steps) if isinstance(step, Lasts))
    return any(map(_ends, ability.steps)) or not numbers.isdisjoint(moved)


def ways_to_end(program: Program, numbers: frozenset[str]) -> Iterator[Way]:
    """A card that changes one of those rule numbers is among them."""
    for section, passage in program.passages.items():
        yield from _of_passage(program, section, "", None, passage)
    for key, (name, passage) in program.effects.items():
        yield from _of_passage(program, "effects", key, name, passage)
    for ability in (one for one in program.abilities if _bears_on(one, numbers)):
        if ability.design is None:
            yield Way("always", "", "", None, passage_text(replace(program, abilities=[ability]), "always"))
        elif ability.design.copies:
            said = Text({lang: f"- {filled(program, ability, sentence(ability), lang)}" for lang in LANGUAGES})
            yield Way("cards", ability.design.key, "", ability.design.name, said)
