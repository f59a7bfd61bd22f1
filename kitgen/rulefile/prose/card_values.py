"""The values that the rules read off cards, such as a standard pack's order and points."""

from __future__ import annotations

from collections.abc import Iterator

from kitgen.model import Text
from kitgen.rulefile.components import CardField, Design, Number, Word
from kitgen.rulefile.program import Program
from kitgen.rulefile.prose.sentences import LANGUAGES
from kitgen.rulefile.prose.table import headword
from kitgen.rulefile.voice import Line, Voice

_MOST_ENTRIES = 16  # more than this are better read from the cards


def _entries(program: Program, values: dict[Design, Number], v: Voice) -> Iterator[tuple[str, Number]]:
    """By the widest words, such as a suit or a rank, whose cards all agree; then card by card."""
    left = {design for design, value in values.items() if value}
    groups = [(word, word.designs & values.keys()) for word in program.cards.words if word.fields]
    for word, designs in sorted(groups, key=lambda group: -len(group[1])):
        if len(designs) > 1 and designs <= left and len(shared := {values[design] for design in designs}) == 1:
            left -= designs
            yield word.name.get(v.lang), shared.pop()
    yield from ((design.name.get(v.lang), values[design]) for design in values if design in left)


def _line(program: Program, field: CardField, v: Voice) -> Line | None:
    values = {one: value for one, value in field.values.items() if one.copies and not one.fields.get("name")}
    entries = list(_entries(program, values, v))
    odd = [(name, value) for name, value in entries if name != f"{value:g}"]
    if (
        not odd
        or len(odd) > _MOST_ENTRIES
        or all(name.startswith(f"{value:g} ") or name.endswith(f" {value:g}") for name, value in odd)
    ):
        return None
    parts = [v("숫자 카드는 그 숫자", "a numbered card's own number")] * (len(odd) < len(entries))
    parts += [f"{name} = {value:g}" for name, value in odd]
    parts += [v("나머지는 0", "any other card = 0")] * (0 in values.values())
    return Line(f"{headword(v, field.name)} {', '.join(parts)}")


def _in_words(field: CardField, design: Design, lang: str) -> str:
    value, name = field.values[design], Voice(lang).finished(field.name.get(lang))
    if field.type == "truth":
        return name
    if isinstance(value, dict):
        return f"{name}: {', '.join(f'{word.name.get(lang)} ×{number:g}' for word, number in value.items())}"
    return f"{name}: {value.name.get(lang) if isinstance(value, Word) else format(value, 'g')}"


def values_read(program: Program, design: Design) -> dict[str, Text]:
    """Those that are not 0, no or nothing."""
    return {
        name: Text({lang: _in_words(field, design, lang) for lang in LANGUAGES})
        for name, field in program.cards.fields.items()
        if field in program.read and field.values.get(design) not in (None, 0, {}, program.cards.words[0])
    }


def card_values(program: Program, v: Voice) -> list[Line]:
    fields = (field for field in program.cards.fields.values() if field.type == "number" and field in program.read)
    return [line for field in fields if (line := _line(program, field, v))]
