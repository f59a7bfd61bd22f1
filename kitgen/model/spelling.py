"""What a misspelt name was meant to be."""

from collections.abc import Iterable

from kitgen.model.finding import Message

MOST_LISTED = 20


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
    allowed = min(3, 1 + len(typed) // 5) if slips is None else slips
    near = (name for name in known if abs(len(name) - len(typed)) <= allowed)
    best = min(((distance(typed.casefold(), name.casefold()), name) for name in near), default=None)
    return best[1] if best and best[0] <= allowed else None


def hint(typed: str, known: Iterable[str]) -> Message:
    """The mend for an unknown name: the likely one, else all that there are."""
    names = list(known)
    if meant := closest(typed, names):
        return Message.of("hint.did-you-mean", meant=meant)
    if not names:
        return Message.of("hint.none")
    return Message.of("hint.one-of", names=names[:MOST_LISTED] + ["…"] * (len(names) > MOST_LISTED))
