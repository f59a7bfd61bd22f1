"""Particles and verb endings that follow the sound before them."""

import re
from functools import lru_cache
from typing import Literal

Ending = Literal["vowel", "rieul", "consonant"]
Form = Literal["polite", "plain", "and", "after", "may", "noun"]

_DIGITS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))  # 십, 백, 천 and 만 end as 영 does
_LETTERS = {"L": "엘", "M": "엠", "N": "엔", "R": "알"}
_NIEUN, _RIEUL, _MIEUM, _BIEUP = 4, 8, 16, 17  # as a syllable's last letter
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_OPEN_ENDINGS = {
    "polite": (_BIEUP, "니다"),
    "plain": (_NIEUN, "다"),
    "after": (_NIEUN, " 뒤"),
    "may": (_RIEUL, " 수 있습니다"),
}

_ANYTHING = "…"

# After a consonant, after a vowel, and what may follow within the word.
_PAIRS = (
    ("은", "는", ""),
    ("을", "를", ""),
    ("과", "와", "는 도 의 만 를"),
    ("으로", "로", "는 도 의 만 서 서는 서의 써 부터"),
    ("이나", "나", "마"),
    ("이라", "라", "고 는 면 도 서 니"),
    ("이란", "란", ""),
    ("이랑", "랑", ""),
    ("이며", "며", ""),
    ("이면", "면", ""),
    ("이든", "든", "지"),
    ("이여", "여", ""),
    ("이었", "였", _ANYTHING),
    ("이에요", "예요", ""),
    ("이", "가", ""),
)
_SYLLABLES = re.compile(r"[^\W\d_a-zA-Z]+")
_PERCENT = re.compile(r"%p?")  # and 퍼센트포인트 ends alike
_ASIDE = re.compile(r"(?<=\S)\s?\([^()]*\)\W*$")


def ending(word: str) -> Ending | None:
    """How `word` ends when read aloud; None where the writing doesn't tell, as with Hanja."""
    read = _PERCENT.sub("퍼센트", _ASIDE.sub("", word))
    sounds = [letter for letter in read if letter.isalnum()]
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


@lru_cache(maxsize=4096)
def with_particle(word: str, rest: str) -> str:
    """`rest`, with the particle that it starts with, if any, made to suit `word`."""
    run = _SYLLABLES.match(rest)
    syllables = run[0] if run else ""
    for closed, open_, more in _PAIRS:
        for typed in (closed, open_):
            after = syllables[len(typed) :]
            if syllables.startswith(typed) and (not after or more == _ANYTHING or after in more.split()):
                sound = ending(word)
                takes_open = sound == "vowel" or (sound == "rieul" and open_ == "로")
                return rest if sound is None else (open_ if takes_open else closed) + rest[len(typed) :]
    return rest


def endings(stem: str) -> list[str]:
    """The ways in which an instruction ends: 뽑습니다, 뽑는다, 뽑음, 뽑으세요; and 획득 for 획득하기."""
    vowel = ending(stem) == "vowel"
    brief = stem[:-1] + chr(ord(stem[-1]) + _MIEUM) if vowel else stem + "음"
    bare = [stem[:-1]] if stem.endswith("하") and len(stem) > 2 else []
    return [conjugated(stem, "polite"), conjugated(stem, "plain"), brief, stem + "으" * (not vowel) + "세요", *bare]


def infinitive(stem: str) -> str:
    """What 야 합니다 follows: 뽑아, 버려, 가져와, 골라 and 정해."""
    if stem.endswith("고르"):
        return stem[:-2] + "골라"
    vowel, final = divmod((ord(stem[-1]) - ord("가")) % (21 * 28), 28)
    letter = _VOWELS[vowel]
    if final:
        return stem + ("아" if letter in "ㅏㅗ" else "어")
    if stem.endswith("하"):
        return stem[:-1] + "해"
    if letter == "ㅟ":
        return stem + "어"
    fused = {"ㅣ": "ㅕ", "ㅗ": "ㅘ", "ㅜ": "ㅝ", "ㅡ": "ㅓ"}.get(letter, letter)
    return stem[:-1] + chr(ord(stem[-1]) + 28 * (_VOWELS.index(fused) - vowel))


def conjugated(stem: str, form: Form) -> str:
    """Of a regular verb: 뽑 gives 뽑습니다, 뽑고, 뽑은 뒤, 뽑을 수 있습니다 and 뽑기."""
    if form in ("and", "noun"):
        return stem + ("고" if form == "and" else "기")
    if ending(stem) != "vowel":
        return stem + {"polite": "습니다", "plain": "는다", "after": "은 뒤", "may": "을 수 있습니다"}[form]
    final, rest = _OPEN_ENDINGS[form]
    return stem[:-1] + chr(ord(stem[-1]) + final) + rest
