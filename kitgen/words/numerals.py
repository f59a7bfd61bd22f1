"""Small numbers in a sentence, in digits or spelt out."""

from typing import Final

_SPELT = {
    word: number
    for words in ("한 두 세 네 다섯 여섯 일곱 여덟 아홉", "one two three four five six seven eight nine")
    for number, word in enumerate(words.split(), 1)
}
NUMERAL: Final = rf"(?<![A-Za-z\d.])\d{{1,9}}|\b(?:{'|'.join(_SPELT)})(?![a-z])"


def numeral(typed: str) -> int:
    return int(typed) if typed.isdecimal() else _SPELT[typed.lower()]
