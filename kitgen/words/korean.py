"""Particles that follow the sound before them."""

import re
from typing import Literal

Ending = Literal["vowel", "rieul", "consonant"]

_DIGITS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))  # 십, 백, 천 and 만 end as 영 does
_LETTERS = {"L": "엘", "M": "엠", "N": "엔", "R": "알"}
_RIEUL = 8

# After a consonant, after a vowel, and what may follow within the word.
_PAIRS = (
    ("은", "는", ""),
    ("을", "를", ""),
    ("과", "와", "는|도|의|만|를"),
    ("으로", "로", "는|도|의|만|서|서는|서의|써|부터"),
    ("이나", "나", "마"),
    ("이라", "라", "고|는|면|도|서|니"),
    ("이란", "란", ""),
    ("이랑", "랑", ""),
    ("이며", "며", ""),
    ("이면", "면", ""),
    ("이든", "든", "지"),
    ("이여", "여", ""),
    ("이었", "였", "[가-힣]+"),
    ("이에요", "예요", ""),
    ("이", "가", ""),
)
_PARTICLES = [
    (re.compile(f"(?:{closed}|{open_})(?=(?:{more})?(?![가-힣]))"), closed, open_) for closed, open_, more in _PAIRS
]
_ASIDE = re.compile(r"(?<=\S)\s?\([^()]*\)$")


def ending(word: str) -> Ending | None:
    """How `word` ends when read aloud; None where the writing doesn't tell, as with Hanja."""
    sounds = [letter for letter in _ASIDE.sub("", word) if letter.isalnum()]
    if not sounds:
        return None
    last = _DIGITS.get(sounds[-1]) or _LETTERS.get(sounds[-1]) or sounds[-1]
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
        return "vowel" if final == 0 else "rieul" if final == _RIEUL else "consonant"
    if not last.isascii():
        return None
    tail = "".join(sounds[-3:])
    if tail.endswith(("l", "le")):
        return "rieul"
    return "consonant" if re.search("(m|n|ng|ck|me|ne|[aeiou][pt])$", tail) else "vowel"


def with_particle(word: str, rest: str) -> str:
    """`rest`, with the particle that it starts with, if any, made to suit `word`."""
    for pattern, closed, open_ in _PARTICLES:
        if match := pattern.match(rest):
            sound = ending(word)
            if sound is None:
                break
            takes_open = sound == "vowel" or (sound == "rieul" and open_ == "로")
            return (open_ if takes_open else closed) + rest[match.end() :]
    return rest
