"""What a dotted path reaches: `reward.fame`, `abilities.1.name`."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from kitgen.model import Card, Deck, Node

Trail = tuple[str | int, ...]


class Reached(NamedTuple):
    value: Any
    trail: Trail  # as `Node.find` takes it
    owners: tuple[Mapping[str, Any], ...]  # the fields of all that was passed on the way, outermost first
    rest: str  # of the path, where the value has no such part


def fields_of(value: object) -> Mapping[str, Any] | None:
    """What a dot after `value` can reach. A list counts from 1."""
    if isinstance(value, dict):
        return value
    if isinstance(value, Card):
        return {**value.fields, "id": value.id, "count": value.count, "name": value.name}
    if isinstance(value, Deck):
        flags = {"round": value.round, "optional": value.optional}
        return {"id": value.id, "name": value.name, "total": value.total, "cards": value.printed, **flags}
    if isinstance(value, Node):
        return fields_of(value.value)
    if isinstance(value, tuple | list):
        return {str(number): item for number, item in enumerate(value, 1)}
    return value if isinstance(value, Mapping) else None


def first_step(path: str, fields: Mapping[str, Any]) -> tuple[str, str]:
    """A name may hold a dot, so the longest one that there is goes first."""
    step = path
    while step not in fields and "." in step:
        step = step.rpartition(".")[0]
    return step, path[len(step) + 1 :]


def follow(value: Any, path: str) -> Reached:
    """As far along `path` as there is a way."""
    trail: list[str | int] = []
    owners = []
    while path and (fields := fields_of(value)) is not None:
        if not all(isinstance(key, str) for key in fields):
            fields = {str(key): item for key, item in fields.items()}
        step, rest = first_step(path, fields)
        if step not in fields:
            break
        listed = isinstance(value.value if isinstance(value, Node) else value, tuple | list)
        trail.append(int(step) - 1 if listed else step)
        owners.append(fields)
        value, path = fields[step], rest
    return Reached(value, tuple(trail), tuple(owners), path)


def leaves(value: Any, path: str, *, keys: bool, trail: Trail = ()) -> Iterator[tuple[Any, Trail]]:
    """Every single value at `path`, going through each item of a list. A mapping gives its keys, else its values."""
    value, further, _, rest = follow(value, path)
    trail += further
    if isinstance(value, tuple | list):
        for index, item in enumerate(value):
            yield from leaves(item, rest, keys=keys, trail=(*trail, index))
    elif isinstance(value, Mapping) and not rest:
        for key, item in value.items():
            yield from [(key, (*trail, str(key)))] if keys else leaves(item, "", keys=keys, trail=(*trail, str(key)))
    elif not rest:
        yield value, trail
