"""What a misspelt name was meant to be."""

from collections.abc import Iterable

from kitgen.model.finding import Message

MOST_LISTED = 20
_LONGEST = 60  # of a name worth comparing letter by letter

# Real words, one slip away from a field's name, that a designer may well mean.
_WORDS = """
    mount court county fount counter country cost coin coins cent cunning canto quality cookies copier
    fame game same tame lame came dame nave nape names tile titles tithe little next test tent texts
    pack rack jack sack hack lack black bank bark buck deck seeds deeds feeds weeds speed side size hide ride tide
    wide slide aside ground grow regard
    장소 상수 정수 잠수 장사 장구 장부 장우 장식 방수 강수 항수 소량 수령 수양 수향 수련 수상 우량 무량 구량 부량
    기름 시름 이음 이른 실명 서명 설정 설경 별명 성명 선명 효자 교과
"""
_REAL_WORDS = frozenset(_WORDS.split())


def distance(one: str, other: str) -> int:
    """Slips of the finger between two words; swapping neighbours is one."""
    before, above = [0], list(range(len(other) + 1))
    for i, letter in enumerate(one, 1):
        row = [i]
        for j, against in enumerate(other, 1):
            slips = min(above[j] + 1, row[-1] + 1, above[j - 1] + (letter != against))
            if i > 1 and j > 1 and letter == other[j - 2] and one[i - 2] == against:
                slips = min(slips, before[j - 2] + 1)
            row.append(slips)
        before, above = above, row
    return above[-1]


def closest(typed: str, known: Iterable[str], *, slips: int | None = None) -> str | None:
    if len(typed) > _LONGEST:
        return None
    allowed = min(3, 1 + len(typed) // 5) if slips is None else slips
    near = (name for name in known if abs(len(name) - len(typed)) <= allowed)
    best = min(((distance(typed.casefold(), name.casefold()), name) for name in near), default=None)
    return best[1] if best and best[0] <= allowed else None


def is_word(typed: str) -> bool:
    return typed.casefold() in _REAL_WORDS


def slip_for(typed: str, known: Iterable[str]) -> str | None:
    """Stricter than `closest`, for where any other name would be right as well."""
    return closest(typed, (name for name in known if len(name) > 3), slips=1 + len(typed) // 8)


def hint(typed: str, known: Iterable[str]) -> Message:
    """The mend for an unknown name: the likely one, else all that there are."""
    names = list(known)
    if meant := closest(typed, names):
        return Message.of("hint.did-you-mean", meant=meant)
    if not names:
        return Message.of("hint.none")
    return Message.of("hint.one-of", names=names[:MOST_LISTED] + ["…"] * (len(names) > MOST_LISTED))
