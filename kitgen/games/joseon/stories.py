"""A quest's story, held against its needs."""

import re
from collections.abc import Iterator

from kitgen.rules import Card, Finding, Game, warning
from kitgen.words.numerals import NUMERAL, numeral

_NAMED = re.compile(r"\{cards?:\s*([^{}]+?)\s*\}")
_HEADS = re.compile(
    rf"\{{cards?:\s*(?P<job>[^{{}}]+)\}}\s*(?P<number>{NUMERAL})\s*[명장]"
    rf"|(?P<number_first>{NUMERAL})\s+\{{cards?:\s*(?P<job_last>[^{{}}]+)\}}(?!\s*\w+\s*[명장])",
    re.IGNORECASE,
)


def _strangers(words: str, lang: str, quest: Card, game: Game) -> list[Card]:
    """Jobs that it names and doesn't need. One in plain words may be the villain, if a needed one is named too."""
    needs, talents = quest.fields.get("needs", {}), game.decks["talents"].cards
    called = [game.card(name) for name in _NAMED.findall(words)]
    plainly = [job for job in talents if re.search(rf"\b{re.escape(job.name.get(lang))}", words, re.IGNORECASE)]
    named = [job for job in talents if job in called]
    named += [] if any(job.id in needs for job in (*named, *plainly)) else plainly
    return [job for job in named if job.id not in needs]


def stories_agree(game: Game) -> Iterator[Finding]:
    """Only a number that stands right beside a job is a head count; a story may hold any other."""
    for quest in game.decks["quests"].printed:
        needs = quest.fields.get("needs", {})
        story = quest.fields["text"].by_language.items() if "text" in quest.fields else ()
        strangers = ((lang, jobs[0]) for lang, words in story if (jobs := _strangers(words, lang, quest, game)))
        if needs and (found := next(strangers, None)) and all(game.card(f"talents/{job}") for job in needs):
            yield warning("story-names-other-job", quest.place("text", found[0]), quest=quest.name, job=found[1].name)
        for lang, words in story:
            for mention in _HEADS.finditer(words):
                job = (mention["job"] or mention["job_last"]).strip()
                typed = numeral(mention["number"] or mention["number_first"])
                if needs.get(job, typed) != typed:
                    place, field = quest.place("text", lang), f"needs.{job}"
                    yield warning(
                        "number-contradicts", place, card=quest.name, typed=typed, field=field, real=needs[job]
                    )
