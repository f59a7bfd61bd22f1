"""How two values of the data differ, leaf by leaf and language by language."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from kitgen.model import Place, Size, Text
from kitgen.model.text import ANY_LANGUAGE


class Edit(NamedTuple):
    path: str  # as the designer typed it, with dots: reward.fame, abilities.1.cards
    old: str  # empty: it wasn't there
    new: str
    lang: str = ANY_LANGUAGE
    untouched: tuple[str, ...] = ()  # languages in which the same text stayed as it was
    place: Place | None = None


def leaves(value: object, path: str = "") -> dict[str, Text]:
    return {key: text for key, text in _leaves(value, path) if text}


def _leaves(value: object, path: str) -> Iterator[tuple[str, Text]]:
    if isinstance(value, Text):
        yield path, value
    elif isinstance(value, Size):
        yield path, Text.plain("{:g} × {:g}".format(*value))
    elif isinstance(value, Mapping | tuple | list):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value, 1):
            yield from _leaves(item, f"{path}.{key}" if path else str(key))
    elif value is not None:
        yield path, Text.plain(str(value).lower() if isinstance(value, bool) else str(value))


def edits(old: object, new: object, languages: Sequence[str]) -> list[Edit]:
    before, after = leaves(old), leaves(new)
    nothing = Text({})
    return [
        edit
        for path in {**after, **before}
        for edit in _reworded(path, before.get(path, nothing), after.get(path, nothing), languages)
    ]


def _reworded(path: str, old: Text, new: Text, languages: Sequence[str]) -> Iterator[Edit]:
    if old == new:
        return
    if {*old.by_language, *new.by_language} == {ANY_LANGUAGE}:
        yield Edit(path, str(old), str(new))
        return
    pairs = {lang: (_own(old, lang), _own(new, lang)) for lang in languages}
    untouched = tuple(lang for lang, (was, now) in pairs.items() if was and was == now)
    for lang, (was, now) in pairs.items():
        if was != now:
            translated = not old.by_language.get(lang)  # it only catches up with the other language
            yield Edit(path, was, now, lang, () if translated else untouched, new.place)


def _own(text: Text, lang: str) -> str:
    return text.by_language.get(lang) or text.by_language.get(ANY_LANGUAGE, "")
