"""What one run of a template may cost. It is counted as it goes, which needs no signal, thread or second process."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import MethodType
from typing import Any

from jinja2.runtime import Macro

# In letters. An item of a list counts as several, and so does each step of the template.
ITEM, STEP = 8, 24
LARGEST_VALUE = 1_000_000
WHOLE_BUDGET = 40_000_000
MOST_BITS = 1024
MOST_SECONDS = 15.0  # of this thread's processor time, for work that the count undervalues

_COLLECTIONS: Any = (list, tuple, set, type({}.keys()), type({}.values()), type({}.items()))


class Overspent(OverflowError):
    pass


class Budget:
    def __init__(self) -> None:
        self.left = WHOLE_BUDGET
        self._soonest = time.monotonic() + MOST_SECONDS  # the cheaper clock, which is never behind
        self._end = time.thread_time() + MOST_SECONDS

    def spend(self, cost: int) -> None:
        self.left -= cost + STEP
        if self.left < 0 or (time.monotonic() >= self._soonest and time.thread_time() >= self._end):
            raise Overspent


_RUNNING: ContextVar[Budget | None] = ContextVar("budget", default=None)


@contextmanager
def budgeted() -> Iterator[Budget]:
    token = _RUNNING.set(budget := Budget())
    try:
        yield budget
    finally:
        _RUNNING.reset(token)


def spend(cost: int) -> None:
    if budget := _RUNNING.get():
        budget.spend(cost)


def foresee(size: int) -> None:
    """Called before making something of up to this size."""
    if size > LARGEST_VALUE:
        raise Overspent


def size_of(value: object) -> int:
    """Of the value written out in full: what it holds twice counts twice."""
    size, pending = 0, [value]
    while pending:
        item: Any = pending.pop()
        if isinstance(item, str):
            size += len(item)
        elif isinstance(item, int):
            size += item.bit_length() // 3 if item.bit_length() <= MOST_BITS else LARGEST_VALUE + 1
        elif isinstance(item, _COLLECTIONS):
            size += len(item) * ITEM
            pending += item
        elif isinstance(item, dict):
            pending.append(item.items())
        elif isinstance(item, range):
            size += len(item) * ITEM
        elif isinstance(item, MethodType):
            pending.append(item.__self__)
        elif isinstance(item, Macro):
            pending.append(item.name)
        foresee(size)
    return size


def paid(value: Any) -> Any:
    spend(size_of(value))
    return value
