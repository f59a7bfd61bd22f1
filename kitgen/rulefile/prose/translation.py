"""Names that are typed in one language, and would be printed so amid the other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from kitgen.model import Finding, Message, Place, Text, warning
from kitgen.model.text import HANGUL
from kitgen.rulefile.program import Program
from kitgen.rulefile.terms.term import Var
from kitgen.rulefile.usual_names import usual_name

_ENGLISH = re.compile("[a-z]{2}")  # and HP or J serves in Korean too


class Foreign(NamedTuple):
    words: str
    lang: str  # which it lacks
    finding: Finding

    def is_in(self, printed: Text) -> bool:
        edge = "[가-힣]" if self.lang == "en" else "[a-z]"
        return bool(re.search(f"(?<!{edge}){re.escape(self.words)}(?!{edge})", printed.get(self.lang), re.IGNORECASE))


def _names(program: Program) -> Iterator[tuple[Text, Place, str]]:
    """Each with its place, and its key under `names`, unless it takes a `name` of its own."""
    yield from ((zone.name, zone.place, "") for zone in program.zones.values())
    yield from ((counter.name, counter.place, "") for counter in program.counters.values())
    cards, section = program.cards, program.sections.get("names")
    place = (
        section.place
        if section
        else next((one.place for one in program.sections.values()), program.game.place("engine"))
    )
    yield from ((field.name, place, field.id) for field in cards.fields.values())
    # Korean on a card is reported with the card.
    yield from (
        (word.name, place, str(word.name))
        for word in cards.words
        if word.fields and not word.names_card and str(word.name).isascii()
    )
    yield from ((name, name.place or place, key) for key, name in cards.names.items())
    yield from (
        (usual_name(key), place, key)
        for key in program.lasting.changes
        if isinstance(key, str) and key not in cards.names
    )
    for step in program.steps:
        if step.name:
            yield step.name, step.place, ""
        aliases = (term.alias for term in step.terms() if isinstance(term, Var) and term.alias)
        yield from ((cards.called(alias), step.place, alias) for alias in aliases)


def foreign_names(program: Program) -> list[Foreign]:
    found: dict[tuple[str, str], Foreign] = {}
    if not {"ko", "en"} <= set(program.game.languages):
        return []
    for name, place, key in _names(program):
        for lang in ("ko", "en"):
            words = name.get(lang)
            odd = HANGUL.search(words) if lang == "en" else _ENGLISH.search(words) and not HANGUL.search(words)
            if odd and not name.by_language.get(lang):
                mend = Message.of(f"rulefile.add-{'names' if key else 'name'}", id=key)
                finding = warning("missing-translation", place, text=words, lang=lang, mend=mend)
                found.setdefault((words, lang), Foreign(words, lang, finding))
    return list(found.values())
