"""Fields of a designer's own that look like slips for the ones kitgen reads."""

import unicodedata
from collections.abc import Collection, Container, Iterator, Sequence

from kitgen.expr.values import whole_number
from kitgen.model import Finding, Node, Place, warning
from kitgen.model.spelling import distance, is_word, slip_for
from kitgen.schema.vocabulary import folded

_SPELLINGS = {
    "count": ("count", "quantity", "copies"),
    "name": ("name", "title"),
    "text": ("text", "description"),
    "picture": ("picture",),
}
_KOREAN = {"count": ("수량", "장수"), "name": ("이름",), "text": ("효과", "설명")}
# Too short or too far off to be found by spelling; the last ones are typed with the keyboard in the other language.
_COUNT_SLIPS = frozenset(("qyt", "qtty", "qt", "qy", "copy", "copys", "nmu", "kaunt", "채ㅕㅜㅅ", "tnfid", "wkdtn"))


def misspelt_fields(
    rows: Sequence[Node], known: Container[str], declared: Collection[str], header: Place | None
) -> Iterator[Finding]:
    """A spreadsheet is told once, at its header."""
    cards = [row.value for row in rows if isinstance(row.value, dict)]
    keys = {key: None for card in cards for key in card}
    for key in keys:
        if key in known or key in ("id", "back", *_SPELLINGS) or key.startswith("_"):
            continue
        meant = _meant(folded(key), declared)
        if meant is None:
            continue
        having = [card for card in cards if key in card]
        lacking = [card for card in having if meant not in card or card[meant].value == ""]
        if meant == "count" and (not key.isascii() or is_word(key)):
            lacking = [card for card in lacking if whole_number(str(card[key].value)) is not None]
        if is_word(folded(key)):
            # `mount` is a slip only where it takes the place of a `count` that most other cards have.
            usual = sum(meant in card for card in cards) > len(having)
            if header or not usual or any(meant in card for card in having):
                continue
        places = [card[key].place for card in lacking]
        for place in [header] if header and places else places:
            yield warning("misspelt-count" if meant == "count" else "misspelt-field", place, typed=key, meant=meant)


def _meant(key: str, declared: Collection[str]) -> str | None:
    if key in _COUNT_SLIPS or sorted(key) == sorted("count"):
        return "count"
    if key.startswith("c") and len(key) in (4, 5, 6) and not is_word(key) and distance(key, "count") == 2:
        return "count" if len(set(key) - set("count")) < 2 and "n" in key else None
    for field, spellings in _SPELLINGS.items():
        if slip_for(key, spellings):
            return field
    letters = unicodedata.normalize("NFKD", key)
    for field, spellings in _KOREAN.items():
        if len(key) < 5 and any(distance(letters, unicodedata.normalize("NFKD", word)) == 1 for word in spellings):
            return field
    return slip_for(key, declared)
