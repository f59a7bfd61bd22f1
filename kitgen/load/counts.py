"""Which field says how many of each card to print."""

import re
from collections.abc import Callable, Container, Mapping, Sequence

from kitgen.expr.values import whole_number
from kitgen.model import GameError, Place, error, warning
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import folded, guessed_role_of, plain

# Names that nanDECK and CardMaker users give the column, though they might mean something else.
_LIKELY = re.compile(
    r"^(?:amount|multi|freq|frequency|repeats?|dupes?|dups?)$|\b(?:qty|quantity|copies)\b|수량|장수|매수"
)
_POSSIBLE = re.compile(r"^(?:number|no|nr|nb|n|#|x|ct|total|print|cards|in deck|how many|수)$|\bcount\b|개수")
_CARDMAKER = re.compile(r"allowed_layout$|override:")
_LEAST_RUN = 4


def choose_count(
    columns: Mapping[str, Sequence[str]],
    claimed: Sequence[str],
    declared: Container[str],
    place: Place,
    reading: Reading,
) -> str | None:
    """`claimed` are the columns whose names are names of the count."""
    numbering = [key for key in claimed if numbers_the_cards(key, columns[key])]
    rivals = [key for key in claimed if key not in numbering]
    if len(rivals) > 1:  # 장수 may be a column of generals
        rivals = [key for key in rivals if any(whole_number(cell) is not None for cell in columns[key])] or rivals[:1]
    if len(rivals) > 1:
        raise GameError(error("two-counts", place, names=rivals))
    if rivals:
        return rivals[0]
    numeric = _numeric(columns, declared)
    if numeric[:1] == list(columns)[:1] and any(_CARDMAKER.match(key) for key in columns):
        return numeric[0]  # CardMaker takes its first column, whatever that is called
    count = likely_count(columns, declared, lambda key: place, reading, take=True)
    if count is None:
        reading.findings += [warning("possible-count", place, typed=key) for key in numbering]
    return count


def likely_count(
    columns: Mapping[str, Sequence[str]],
    declared: Container[str],
    place_of: Callable[[str], Place],
    reading: Reading,
    *,
    take: bool,
) -> str | None:
    """Where nothing is called the count. One that isn't taken, though it may be the count, is a warning."""
    numeric = _numeric(columns, declared)
    if any(guessed_role_of(key)[0] == "count" for key in numeric) and not any(map(_LIKELY.search, numeric)):
        return None
    words = {key: re.sub(r"[\s_.()-]+", " ", plain(key)).strip() for key in numeric}
    likely = [key for key in numeric if _LIKELY.search(words[key])]
    if take and len(likely) > 1:
        raise GameError(error("two-counts", place_of(likely[1]), names=likely))
    if take and likely:
        reading.findings.append(warning("guessed-count", place_of(likely[0]), typed=likely[0]))
        return likely[0]
    possible = [key for key in numeric if _POSSIBLE.search(words[key]) and not _is_run(columns[key], 3)]
    reading.findings += [
        warning("possible-count", place_of(key), typed=key) for key in dict.fromkeys(likely + possible)
    ]
    return None


def numbers_the_cards(key: str, cells: Sequence[str]) -> bool:
    return folded(key) == "num" and _is_run(cells, _LEAST_RUN)


def _numeric(columns: Mapping[str, Sequence[str]], declared: Container[str]) -> list[str]:
    return [key for key, cells in columns.items() if _are_counts(cells) and key not in declared and key[:1] != "_"]


def _are_counts(cells: Sequence[str]) -> bool:
    numbers = sum(whole_number(cell) is not None for cell in cells[:100])
    return numbers > 0.7 * len(cells[:100])


def _is_run(cells: Sequence[str], least: int) -> bool:
    """1, 2, 3, … numbers the cards and does not count them."""
    return len(cells) >= least and all(whole_number(cell) == number for number, cell in enumerate(cells, 1))
