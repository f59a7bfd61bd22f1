"""Right-to-left text: the level of each letter, and the order of a line. An odd level runs from the right."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Any

RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
RIGHT_TO_LEFT_MARK = "\u200f"
OBJECT = "\ufffc"  # stands for an icon
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_DEEPEST_BRACKETS = 63
# python-bidi drops letters of these classes, or doesn't know them.
_STAND_INS = {"BN": "\u0300", "B": " ", "": "a"}


def starts_from_the_right(paragraph: str) -> bool:
    classes = map(unicodedata.bidirectional, paragraph)
    return next((one for one in classes if one in ("L", "R", "AL")), "L") != "L"


def levels_of(paragraph: str) -> tuple[int, list[int]]:
    """The paragraph's own, and each letter's, by Unicode's bidirectional algorithm."""
    from bidi import algorithm

    text = "".join(_STAND_INS.get(unicodedata.bidirectional(letter), letter) for letter in paragraph)
    base = int(starts_from_the_right(text))
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage)
    _pair_brackets(storage["chars"], "LR"[base])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return base, [letter["level"] for letter in storage["chars"]]


def _pair_brackets(letters: list[dict[str, Any]], base: str) -> None:
    """Rule N0, which python-bidi lacks: the two brackets of a pair run the same way."""
    pairs, unclosed = [], list[tuple[str, int]]()
    for at, letter in enumerate(letters):
        if letter["ch"] in _CLOSERS and len(unclosed) < _DEEPEST_BRACKETS:
            unclosed.append((_CLOSERS[letter["ch"]], at))
        elif opened := [depth for depth, (closer, _) in enumerate(unclosed) if closer == letter["ch"]]:
            pairs.append((unclosed[opened[-1]][1], at))
            del unclosed[opened[-1] :]
    strong = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
    for start, end in sorted(pairs):
        if inside := {strong[letter["type"]] for letter in letters[start:end] if letter["type"] in strong}:
            earlier = (strong.get(letters[at]["type"]) for at in range(start - 1, -1, -1))
            way = base if base in inside else next(filter(None, earlier), base)
            letters[start]["type"] = letters[end]["type"] = way


def from_the_left(levels: Sequence[int]) -> list[int]:
    """The indexes of a line's parts, in the order in which they lie."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        runs = ((turns, list(run)) for turns, run in groupby(order, {at: levels[at] >= level for at in order}.get))
        order = [at for turns, run in runs for at in (run[::-1] if turns else run)]
    return order
