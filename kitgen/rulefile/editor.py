"""A file of rules as JSON Schema, so that an editor completes its keys and offers steps."""

from __future__ import annotations

from typing import Any, Final

from kitgen.rulefile.declarations import EFFECT_KEYS
from kitgen.rulefile.keys import KOREAN
from kitgen.rulefile.reading.lines import WORDS
from kitgen.rulefile.reading.rules import COUNTER_KEYS, SECTIONS, ZONE_KEYS

_LINE: Final = {
    "type": ["string", "number"],
    "examples": [line for word in WORDS for line in word.examples if not line.endswith(":")],
}
_HEADS: Final = [line.partition(":")[0] for word in WORDS for line in word.examples if ":" in line]
_STEP: Final = {
    "anyOf": [
        _LINE,
        {"type": "object", "properties": {key: {} for key in (*_HEADS, "name", "text", "if", "else", "do")}},
        {"type": "array"},
    ]
}
STEPS: Final[dict[str, Any]] = {"anyOf": [*_STEP["anyOf"][:2], {"type": "array", "items": _STEP}]}


def _record(keys: tuple[str, ...], **known: dict[str, Any]) -> dict[str, Any]:
    properties = {spelling: known.get(key, {}) for key in keys for spelling in (key, KOREAN[key])}
    return {"type": ["object", "null"], "properties": properties}


def _one_of(*values: str) -> dict[str, Any]:
    return {"examples": [spelling for value in values for spelling in (value.replace("_", " "), KOREAN[value])]}


def _each(schema: dict[str, Any]) -> dict[str, Any]:
    return {"type": ["object", "null"], "additionalProperties": schema}


def rules_schema() -> dict[str, Any]:
    zone = _record(ZONE_KEYS, per=_one_of("player", "game"), seen_by=_one_of("all", "owner", "nobody"))
    counter = _record(COUNTER_KEYS, per=_one_of("player", "game", "card"), resets=_one_of("turn", "my_turn", "round"))
    return _record(
        SECTIONS,
        zones=_each(zone),
        counters=_each({"anyOf": [counter, {"type": ["string", "number"]}]}),
        effects=_each({"anyOf": [_record(EFFECT_KEYS, do=STEPS, cost=STEPS), STEPS]}),
        setup=STEPS,
        round=STEPS,
        turn=STEPS,
    ) | {"additionalProperties": False}
