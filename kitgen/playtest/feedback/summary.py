"""What the testers said, version by version."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import median

from kitgen.model import Card, Message
from kitgen.playtest.feedback.replies import Response, natural
from kitgen.words import say
from kitgen.words.catalogue import entries

_NUMBER = r"([0-9]{1,4}(?:\.[0-9]+)?)"
_ROUGHLY = re.compile(r"약|대략|정도|쯤|가량|about|around|approx\.?|^~")
_MINUTES = r"(?:분|m|mins?|minutes?)?"
_HOURS = re.compile(rf"{_NUMBER}(?:시간|h|hrs?|hours?|:)(?:(반)|{_NUMBER}{_MINUTES})?")
_SPAN = re.compile(rf"{_NUMBER}(?:{_MINUTES}[-~–]{_NUMBER})?{_MINUTES}")
_WHOLE = re.compile(r"(?:seat|player|p|#)?([0-9]{1,2})(?:명|인|번|번째|번자리|p|players?|people|st|nd|rd|th)?")
_IN_THE_CSV_ONLY = ("tester", "date")


def _tidied(typed: str) -> str:
    return _ROUGHLY.sub("", "".join(unicodedata.normalize("NFKC", typed).lower().split()))


def minutes_in(typed: str) -> float | None:
    """Takes 45, 45분, 30-40, 1시간 반, 1h 20 and 1:20."""
    if hours := _HOURS.fullmatch(_tidied(typed)):
        return float(hours[1]) * 60 + (30 if hours[2] else float(hours[3] or 0))
    span = _SPAN.fullmatch(_tidied(typed))
    return (float(span[1]) + float(span[2] or span[1])) / 2 if span else None


def whole_in(typed: str) -> int | None:
    match = _WHOLE.fullmatch(_tidied(typed))
    return int(match[1]) if match else None


_FIGURES: dict[str, Callable[[str], float | None]] = {"players": whole_in, "minutes": minutes_in, "winner": whole_in}


def summary(responses: Sequence[Response], cards: Sequence[Card], lang: str) -> Iterator[str]:
    for version in sorted({response.form.version for response in responses}, key=natural):
        alike = [response for response in responses if response.form.version == version]
        yield ""
        yield say(
            Message.of(f"feedback.{'version' if version else 'no-version'}", version=version, forms=len(alike)), lang
        )
        for line in (*_figures([one for one in alike if not one.at_table]), *_cards_named(alike, cards, lang)):
            yield f"  {say(line, lang)}"
        yield from _words(alike, lang)


def _figures(responses: Sequence[Response]) -> Iterator[Message]:
    for name, read in _FIGURES.items():
        numbers = [n for response in responses if (n := read(response.form.answers.get(name, ""))) is not None]
        if numbers and name == "minutes":
            yield Message.of("feedback.median", median=median(numbers), least=min(numbers), most=max(numbers))
        elif numbers:
            counted = sorted(Counter(numbers).items())
            tally = [Message.of(f"feedback.{name}-tally", number=number, forms=forms) for number, forms in counted]
            yield Message.of("feedback.figure", question=Message.of(f"feedback.ask-{name}"), tally=tally)


def _cards_named(responses: Sequence[Response], cards: Sequence[Card], lang: str) -> Iterator[Message]:
    known = {name.casefold(): card for card in reversed(cards) for name in card.name.by_language.values() if name}
    known |= {card.id.casefold(): card for card in reversed(cards)}
    named: Counter[str] = Counter()
    for response in responses:
        found = (known[name] for name in _mentions(response.form.answers.get("cards", ""), known))
        titles = (card.id if card.name.get(lang) == card.id else f"{card.name.get(lang)} ({card.id})" for card in found)
        named.update(list(dict.fromkeys(titles)))
    if named:
        tally = [Message.of("feedback.card-tally", card=card, forms=forms) for card, forms in named.most_common()]
        yield Message.of("feedback.figure", question=Message.of("feedback.cards-named"), tally=tally)


def _mentions(answer: str, names: Iterable[str]) -> list[str]:
    """The longest name first. A Korean particle may follow a name; a number counts only at the head of an item."""
    words = answer.casefold()
    patterns = [
        rf"(?:^|(?<=[,;\n]))\s*{name}(?![0-9a-z-]|장)"
        if name.isdecimal()
        else rf"(?<![\w-]){re.escape(name)}(?![0-9a-z]|-\w)"
        for name in sorted((name for name in names if name in words), key=len, reverse=True)
    ]
    return [found.strip() for found in re.findall("|".join(patterns), words)] if patterns else []


def _words(responses: Sequence[Response], lang: str) -> Iterator[str]:
    """Every answer that no figure stands for, as it was written."""
    questions = {name: asked for response in responses for name, asked in response.form.questions.items()}
    for name, asked in questions.items():
        read = _FIGURES.get(name, lambda _: None)
        asked_of = (one for one in responses if not (one.at_table and name in (*_FIGURES, "scores")))
        said = [(response, response.form.answers.get(name, "")) for response in asked_of]
        said = [(response, answer) for response, answer in said if answer and read(answer) is None]
        if said and name not in _IN_THE_CSV_ONLY:
            usual = f"ask-{name.replace('_', '-')}"
            yield "  " + (say(Message.of(f"feedback.{usual}"), lang) if usual in entries("feedback") else asked or name)
            for response, answer in said:
                who = " ".join(response.form.answers.get("tester", "").split()) or response.file
                yield f"    - {answer} ({who})".replace("\n", "\n      ")
