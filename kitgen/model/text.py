"""Words in one language or several."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from kitgen.model.node import Place

ANY_LANGUAGE = ""
LANGUAGE_NAMES = {
    **dict.fromkeys(("ko", "kr", "kor", "korean", "한국어", "한글", "국문"), "ko"),
    **dict.fromkeys(("en", "eng", "english", "영어", "영문"), "en"),
}
HANGUL = re.compile("[가-힣]")


@dataclass(frozen=True, slots=True)
class Text:
    by_language: Mapping[str, str]
    place: Place | None = field(default=None, compare=False)

    @classmethod
    def plain(cls, words: str, place: Place | None = None) -> Text:
        return cls({ANY_LANGUAGE: words}, place)

    def get(self, lang: str) -> str:
        """The words in `lang`; failing that the plain ones, the English ones, or any."""
        words = self.by_language
        return words.get(lang) or words.get(ANY_LANGUAGE) or words.get("en") or next(filter(None, words.values()), "")

    def __bool__(self) -> bool:
        return any(self.by_language.values())

    def __hash__(self) -> int:
        return hash(frozenset(self.by_language.items()))

    def __str__(self) -> str:
        return self.get(ANY_LANGUAGE)
