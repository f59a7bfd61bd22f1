"""`copy.deepcopy`, made quick for what a game's state is mostly made of."""

from copy import deepcopy
from random import Random
from typing import Any

from kitgen.model import Text
from kitgen.rules.pieces import Piece, Values
from kitgen.rules.zones import Zone

_UNCHANGING = frozenset({int, bool, float, str, type(None), range, Piece, Values, Text})


def copied(value: Any, memo: dict[int, Any]) -> Any:
    """What `memo` holds, by id, is copied already, so two names for one list stay one list."""
    kind = type(value)
    if kind in _UNCHANGING:
        return value
    if id(value) in memo:
        return memo[id(value)]
    twin: Any
    if kind is Zone:
        twin = memo[id(value)] = value.twin()
    elif kind is list:
        twin = memo[id(value)] = []
        twin += [item if type(item) in _UNCHANGING else copied(item, memo) for item in value]
    elif kind is dict:
        twin = memo[id(value)] = {}
        twin.update({copied(key, memo): copied(item, memo) for key, item in value.items()})
    elif kind is Random:
        twin = memo[id(value)] = Random.__new__(Random)
        twin.setstate(value.getstate())
    else:
        twin = deepcopy(value, memo)
    return twin
