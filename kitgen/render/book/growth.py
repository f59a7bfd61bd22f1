"""The filters and methods that a template may use.

Most take time and room in step with what they are given, which is paid for already.
Each of the others has an estimate, which is checked before it runs.
"""

import re
from collections.abc import Callable, Mapping, Sequence, Sized
from string import Formatter
from typing import Any

from kitgen.render.book.budget import ITEM, MOST_BITS, Overspent, foresee, size_of

Estimate = Callable[[Any, Sequence[Any]], int]  # from the value, and the further arguments

_STAR_WIDTH = re.compile(r"%[^a-zA-Z%]{0,20}\*|%[^a-zA-Z%]{21}")
_LONGEST_FLOAT = 330


def _in_step(value: Any, arguments: Sequence[Any]) -> int:
    return 0


def _widened(value: Any, arguments: Sequence[Any]) -> int:
    return ITEM * int(max((abs(number) for number in arguments if isinstance(number, int | float)), default=0))


def _at_each_place(value: Any, arguments: Sequence[Any]) -> int:
    return len(str(value)) * max((len(str(argument)) for argument in arguments), default=0)


def _indented(value: Any, arguments: Sequence[Any]) -> int:
    return (len(str(value).splitlines()) + 1) * (_widened(value, arguments) + _at_each_place(" ", arguments))


def _joined(items: Any, between: Sequence[Any]) -> int:
    return (len(items) if isinstance(items, Sized) else 0) * _at_each_place(" ", between)


def _summed(items: Any, arguments: Sequence[Any]) -> int:
    """Lists are copied anew for each one that is added."""
    of_lists = any(isinstance(start, list | tuple) for start in arguments) and isinstance(items, Sized)
    return len(items) * size_of(items) // 100 if of_lists else 0


def _formatted(pattern: str, fields: int, arguments: Sequence[Any]) -> int:
    widest = max((int(digits[:10]) for digits in re.findall(r"[^\D0]\d*", pattern)), default=0)
    if re.search(r"\d{10}", pattern):
        raise Overspent
    return fields * (widest + _LONGEST_FLOAT + size_of(arguments))


def _percent_formatted(value: Any, arguments: Sequence[Any]) -> int:
    if _STAR_WIDTH.search(pattern := str(value)):
        raise ValueError("a width must be written out")
    return _formatted(pattern, pattern.count("%"), arguments)


def _brace_formatted(pattern: Any, arguments: Sequence[Any]) -> int:
    if any("{" in (spec or "") for _, _, spec, _ in Formatter().parse(pattern)):
        raise ValueError("a width must be written out")
    return _formatted(pattern, pattern.count("{"), arguments)


def _all(estimate: Estimate, names: str) -> dict[str, Estimate]:
    return dict.fromkeys(names.split(), estimate)


FILTERS: Mapping[str, Estimate] = {
    **_all(_in_step, "abs attr capitalize count d default dictsort e escape first float groupby int items last length"),
    **_all(_in_step, "list lower map max min reject rejectattr reverse safe select selectattr sort string title"),
    **_all(_in_step, "truncate unique upper wordcount"),
    **_all(_widened, "batch center round slice"),
    **_all(_at_each_place, "replace trim"),
    "format": _percent_formatted,
    "indent": _indented,
    "join": _joined,
    "sum": _summed,
}
STRING_METHODS: Mapping[str, Estimate] = {
    **_all(_in_step, "capitalize casefold count endswith find index isalpha isdecimal isdigit islower isupper lower"),
    **_all(_in_step, "partition removeprefix removesuffix split splitlines startswith title upper"),
    **_all(_widened, "center ljust rjust zfill"),
    **_all(_at_each_place, "lstrip replace rpartition rsplit rstrip strip"),
    "format": _brace_formatted,
    "join": lambda between, arguments: max((_joined(items, [between]) for items in arguments), default=0),
}


def foresee_operation(operator: str, left: Any, right: Any) -> None:
    if operator == "%" and isinstance(left, str):
        foresee(_percent_formatted(left, [right]))
    elif operator == "**" and isinstance(left, int) and isinstance(right, int):
        if (left.bit_length() - 1) * right > MOST_BITS:
            raise Overspent
    elif operator == "*":
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, str | list | tuple) and isinstance(times, int):
                foresee(size_of(repeated) * times)
