"""Numbers that a designer typed into a sentence, held against those that the engine plays by."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kitgen.games.joseon.schema import DARK, Ability, abilities_of
from kitgen.rules import Card, Finding, Game, warning

_SPELT = {
    word: number
    for words in ("한 두 세 네 다섯 여섯 일곱 여덟 아홉", "one two three four five six seven eight nine")
    for number, word in enumerate(words.split(), 1)
}
_NUMBER = rf"(?<![A-Za-z\d.])\d{{1,9}}|\b(?:{'|'.join(_SPELT)})(?![a-z])"
_MENTION = re.compile(
    rf"(?P<before>(?:명성[을이은]?|fame)\s*[-+−]?\s*)?(?P<number>{_NUMBER})"
    r"\s*(?:(?:more|open|hand)\s+)?(?:(?P<fame>fame|점)|(?P<cards>장(?!씩)|cards?|talents?|treasures?)"
    r"|(?P<other>장씩|명|인|가문|번|회|차례|턴|라운드|opponent|player|clan|turn|round|time|at a time))?",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"\{[^{}]*\}|:[\w-]+:|\*\*")
_AMOUNTS = ("cards", "fame", "actions")
_HEADS = re.compile(
    rf"\{{cards?:\s*(?P<job>[^{{}}]+)\}}\s*(?P<number>{_NUMBER})\s*[명장]"
    rf"|(?P<number_first>{_NUMBER})\s+\{{cards?:\s*(?P<job_last>[^{{}}]+)\}}(?!\s*\w+\s*[명장])",
    re.IGNORECASE,
)


def _value(typed: str) -> int:
    return int(typed) if typed.isdecimal() else _SPELT[typed.lower()]


def sentences_agree(game: Game) -> Iterator[Finding]:
    for deck in ("talents", "treasures", "crown"):
        for card in game.decks[deck].printed:
            yield from _side_agrees(game, card, card.fields, ())
            if deck == "crown" and "back" in card.fields:
                yield from _side_agrees(game, card, card.fields["back"], ("back",))


def _side_agrees(game: Game, card: Card, side: Mapping[str, Any], path: tuple[str, ...]) -> Iterator[Finding]:
    sentences: list[tuple[Mapping[str, Any], Sequence[Ability], Sequence[str | int]]] = [
        (side, abilities_of(side), path)
    ]
    for index, ability in enumerate(side.get("abilities", ())):
        sentences.append((ability, [ability], [*path, "abilities", index]))
    # A sentence may also mention the fame that its card needs or costs.
    beside = {card.fields.get("needs_fame"), game.rules.get("dark_cost") if card.fields.get("group") == DARK else None}
    for holder, abilities, at in sentences:
        for lang, words in holder["text"].by_language.items() if "text" in holder else ():
            if clash := _clash(words, abilities, beside):
                typed, field, real = clash
                place = card.place(*at, "text", lang)
                yield warning("number-contradicts", place, card=card.name, typed=typed, field=field, real=real)


def _clash(words: str, abilities: Sequence[Ability], beside: set[Any]) -> tuple[int, str, int] | None:
    amounts = [(field, ability[field]) for ability in abilities for field in _AMOUNTS if field in ability]
    for mention in _MENTION.finditer(_MARKUP.sub(" ", words)):
        unit = "cards" if mention["cards"] else "fame" if mention["fame"] or mention["before"] else ""
        if not unit and mention["other"] in ("번", "회") and any(field == "actions" for field, _ in amounts):
            unit = "actions"
        if not unit and (mention["other"] or not mention["number"].isdecimal()):
            continue  # "1명", or a "one" that counts nothing
        typed = _value(mention["number"])
        meant = [(field, real) for field, real in amounts if unit in ("", field)]
        if meant and all(typed != real for _, real in meant) and (unit == "cards" or typed not in beside):
            return typed, *meant[0]
    return None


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
