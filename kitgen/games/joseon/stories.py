"""A quest's story, held against its needs."""

import re
from collections.abc import Iterator

from kitgen.rules import Finding, Game, warning

_SPELT = {
    word: number
    for words in ("한 두 세 네 다섯 여섯 일곱 여덟 아홉", "one two three four five six seven eight nine")
    for number, word in enumerate(words.split(), 1)
}
_NUMBER = rf"(?<![A-Za-z\d.])\d{{1,9}}|\b(?:{'|'.join(_SPELT)})(?![a-z])"
_HEADS = re.compile(
    rf"\{{cards?:\s*(?P<job>[^{{}}]+)\}}\s*(?P<number>{_NUMBER})\s*[명장]"
    rf"|(?P<number_first>{_NUMBER})\s+\{{cards?:\s*(?P<job_last>[^{{}}]+)\}}(?!\s*\w+\s*[명장])",
    re.IGNORECASE,
)


def _value(typed: str) -> int:
    return int(typed) if typed.isdecimal() else _SPELT[typed.lower()]


def stories_agree(game: Game) -> Iterator[Finding]:
    """Only a number that stands right beside a job is a head count; a story may hold any other."""
    for quest in game.decks["quests"].printed:
        needs = quest.fields.get("needs", {})
        for lang, words in quest.fields["text"].by_language.items() if "text" in quest.fields else ():
            for mention in _HEADS.finditer(words):
                job = (mention["job"] or mention["job_last"]).strip()
                typed = _value(mention["number"] or mention["number_first"])
                if needs.get(job, typed) != typed:
                    place, field = quest.place("text", lang), f"needs.{job}"
                    yield warning(
                        "number-contradicts", place, card=quest.name, typed=typed, field=field, real=needs[job]
                    )
