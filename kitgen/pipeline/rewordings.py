"""How two files of rules differ, in the sentences that they make."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from kitgen.model import Game, Message, has_errors
from kitgen.playtest.releases.diff import Rewording
from kitgen.playtest.releases.release import plain
from kitgen.project.engines import program_of
from kitgen.rulefile.program import Program
from kitgen.rulefile.prose.passages import ORDER, PASSAGES, rows
from kitgen.rulefile.prose.sentences import card_text
from kitgen.rulefile.voice import Voice
from kitgen.words import say


class _Sentence(NamedTuple):
    depth: int
    text: str


def rewordings(old: Game, new: Game, lang: str) -> list[Rewording] | None:
    """None where either can't be read. Both are put into words today, so a new kitgen's wording changes nothing."""
    before, after = program_of(old), program_of(new)
    if before is None or after is None or has_errors([*before.findings, *after.findings]):
        return None
    found = [
        one
        for name in ORDER
        for one in _differences(
            say(Message(f"explain.{name}"), lang), _told(before, name, lang), _told(after, name, lang)
        )
    ]
    was, now = _cards(before, lang), _cards(after, lang)
    return found + [
        Rewording(name, "", was[key][1], text, of_card=True)
        for key, (name, text) in now.items()
        if key in was and was[key][1] != text
    ]


def _cards(program: Program, lang: str) -> dict[object, tuple[str, str]]:
    """By key and by what was typed, as an edit to the card itself is told elsewhere."""
    return {
        (design.key, design.path, repr(plain(design.source) | {"count": ""})): (
            design.name.get(lang),
            card_text(program, design, lang),
        )
        for design in program.printed_on
        if design.copies
    }


def _told(program: Program, name: str, lang: str) -> list[_Sentence]:
    v = Voice(lang)
    return [_Sentence(depth, words) for depth, _, words in rows(v, PASSAGES[name](program, v), numbered=False)]


def _differences(part: str, before: Sequence[_Sentence], after: Sequence[_Sentence]) -> Iterator[Rewording]:
    for kind, start, end, new_start, new_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if kind == "equal":
            continue
        for was, now in zip_longest(range(start, end), range(new_start, new_end)):
            lines, at = (before, was) if now is None else (after, now)
            # A step that comes or goes is placed by the one before it.
            behind = lines[at - 1].text if None in (was, now) and at else ""
            yield Rewording(
                part, behind, "" if was is None else before[was].text, "" if now is None else after[now].text
            )
