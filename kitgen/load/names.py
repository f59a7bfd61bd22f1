"""What designers, and other card tools, call the fields that kitgen reads."""

import re
import unicodedata
from functools import lru_cache

from kitgen.model.text import LANGUAGE_NAMES

# Folded, and the likelier first: of two that could be the name or the text, the other stays the designer's own.
ALIASES = {
    "id": "id 아이디 cardid 카드id",
    "name": "name 이름 cardname 카드이름 카드명 title cardtitle 제목 명칭",
    "count": (
        "count qty quantity copies num 수량 장수 매수 개수 갯수 카드수 카드수량 카드장수 카드매수 카드개수 "
        "cnt qnt qnty cardcount deckcount printcount numcards numcopies numberofcards numberofcopies ofcards ofcopies "
        "duplication duplicates anzahl quantité cantidad quantità quantidade"
    ),
    "text": "text 효과 cardtext 카드효과 rulestext 텍스트 description 설명 카드설명 desc",
    "picture": "picture",
    "back": "back 뒷면",
}
_ROLES = {alias: (role, rank) for role, aliases in ALIASES.items() for rank, alias in enumerate(aliases.split())}
_ANY_LANGUAGE = "|".join(sorted(LANGUAGE_NAMES, key=len, reverse=True))
_LANGUAGE_LAST = re.compile(rf"(.+?)[\s_(\[-]+({_ANY_LANGUAGE})[)\]]?")
_LANGUAGE_FIRST = re.compile(r"(한국어|한글|국문|영어|영문|korean|english)[\s_]*(.+)")
_REMARK = re.compile(r"\s*\((?:장|개|매|필수|선택|required|optional)\)$")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff\u00ad\u200e\u200f"))


def tidy(key: str) -> str:
    """Without the spaces and marks that can't be seen."""
    return " ".join(key.translate(_INVISIBLE).split())


def plain(key: str) -> str:
    return unicodedata.normalize("NFKC", tidy(key)).casefold()


def folded(key: str) -> str:
    """Letters and digits alone, so that `Card Name`, `card_name` and `ＣＡＲＤＮＡＭＥ` are one."""
    return re.sub(r"[\W_]+", "", _REMARK.sub("", plain(key)))


@lru_cache(maxsize=4096)
def role_of(key: str) -> tuple[str, int]:
    """The field that `key` is a name for, or '', and how far down that field's names it stands."""
    return ("", 0) if key.startswith("_") or len(key) > 60 else _ROLES.get(folded(key), ("", 0))


def language_of(word: str) -> str:
    return LANGUAGE_NAMES.get(plain(word), "")


def split_language(key: str) -> tuple[str, str]:
    """`name_en`, `Name (EN)` and `영문 이름` as the name's key and 'en'. Anything else stays whole."""
    if len(key) <= 60:
        last, first = _LANGUAGE_LAST.fullmatch(plain(key)), _LANGUAGE_FIRST.fullmatch(plain(key))
        base, language = last.groups() if last else first.groups()[::-1] if first else ("", "")
        if role_of(base)[0] in ("name", "text"):
            return base, LANGUAGE_NAMES[language]
    return key, ""
