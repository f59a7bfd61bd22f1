"""Which parts of a game's rules are still as the templates tell them. The others are told from the data."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Final, NamedTuple

from kitgen.games.extras import Outline, Part
from kitgen.games.joseon.marks import MARKS

SECTIONS: Final = ("zones", "counters", "terms", "effects")
_LOOP = "until actions = 0"
_WORDS = ("name", "text", "with", "이름", "설명", "값들")
_SAME = {"false": "no", "true": "yes"}
_TERMS_OF = {"ability": ("able",), "official": ("able", "king"), "official-spent": ("able", "king")}


def mark(typed: Any) -> str:
    return hashlib.sha256(json.dumps(typed, sort_keys=True).encode()).hexdigest()[:8]


def played(typed: Any) -> Any:
    """Without what has no bearing on play."""
    if isinstance(typed, dict):
        return {key: played(value) for key, value in typed.items() if key not in _WORDS} or ""
    if isinstance(typed, list):
        return [played(one) for one in typed if not str(one).startswith("bots ")]
    return _SAME.get(typed, " ".join(typed.split()))


def worded(typed: Any, *path: str | int) -> Iterator[tuple[tuple[str | int, ...], dict[str, Any]]]:
    """The steps that have a `text` of their own, each with its path."""
    if isinstance(typed, dict) and "text" in typed:
        yield path, typed
    elif isinstance(typed, dict | list):
        for key, one in typed.items() if isinstance(typed, dict) else enumerate(typed):
            yield from worded(one, *path, key)


def _without(typed: Any, hole: Any) -> Any:
    if typed == hole:
        return ""
    if isinstance(typed, dict):
        return {key: _without(value, hole) for key, value in typed.items()}
    return [_without(one, hole) for one in typed] if isinstance(typed, list) else typed


def _headed(step: Part, head: str) -> bool:
    return isinstance(step.typed, dict) and list(step.typed) == [head]


def choice_in(step: Part) -> Part | None:
    """The `either` of the actions, if this is the step that holds it."""
    inner = step.inner[0].inner if _headed(step, "first") and step.inner else ()
    return next((one for one in inner if _headed(one, "either")), None)


def step_mark(step: Part) -> str:
    if isinstance(step.typed, dict) and "text" in step.typed:  # its designer's sentence is to be printed
        return mark(step.typed)
    choice = choice_in(step)
    return mark(played(_without(step.typed, choice.typed) if choice else step.typed))


def _known(kind: str, its: str) -> str:
    return next((name.partition(".")[2] for name, marks in MARKS.items() if its in marks and name.startswith(kind)), "")


class Told(NamedTuple):
    kind: str  # empty where the templates don't know it
    part: Part
    each_action: bool = False


class Parts:
    def __init__(self, rules: Outline) -> None:
        self.rules = rules

    def entries(self, section: str) -> dict[str, Any]:
        typed = self.rules.typed(section)
        return typed if isinstance(typed, dict) else {}

    @cached_property
    def settling(self) -> list[Any]:
        """The steps of the effect `settle`: one for the win, and one for the crown."""
        settle = played(self.entries("effects").get("settle", ""))
        return settle["do"] if isinstance(settle, dict) and list(settle) == ["do"] else []

    @cached_property
    def _entries(self) -> set[str]:
        names = {"setup": self.rules.typed("setup")}
        names |= {f"{section}.{key}": one for section in SECTIONS for key, one in self.entries(section).items()}
        return {name for name, typed in names.items() if mark(played(typed)) in MARKS.get(name, "")}

    def _flat(self) -> Iterator[tuple[Part, bool]]:
        for step in self.rules.steps("turn"):
            yield from ((one, True) for one in step.inner) if _headed(step, _LOOP) else [(step, False)]

    @cached_property
    def steps(self) -> Sequence[Told]:
        """Of the turn, with the loop of actions laid flat. Empty where it has another shape altogether."""
        steps = [Told(_known("steps.", step_mark(step)), step, looped) for step, looped in self._flat()]
        inside = ("treasures", "action", "settle")
        steps = [one if one.each_action == (one.kind in inside) else one._replace(kind="") for one in steps]
        kinds = [one.kind for one in steps if one.kind]
        in_order = [name for name in ("count", "idle", *inside, "draw", "jam") if name in kinds]
        return steps if {"count", "action"} <= set(kinds) and kinds == in_order else []

    @cached_property
    def actions(self) -> Sequence[Told]:
        choice = next((choice_in(one.part) for one in self.steps if one.kind == "action"), None)
        options = choice.inner if choice else ()
        kinds = [_known("actions.", step_mark(one)) for one in options]
        if not {"official", "official-spent"} <= set(kinds):  # they are one rule
            kinds = [kind * (not kind.startswith("official")) for kind in kinds]
        return [
            Told(kind * all(f"terms.{term}" in self._entries for term in _TERMS_OF.get(kind, ())), option)
            for kind, option in zip(kinds, options, strict=True)
        ]

    @cached_property
    def usual(self) -> frozenset[str]:
        """Names of `MARKS`."""
        names = self._entries | {f"steps.{one.kind}" for one in self.steps if one.kind}
        names |= {f"actions.{one.kind}" for one in self.actions if one.kind}
        if "steps.settle" in names:
            names |= {f"settle.{kind}" for step in self.settling if (kind := _known("settle.", mark(step)))}
        return frozenset(names)

    def new_steps(self, *, actions: bool) -> Iterator[Part]:
        """All that the templates don't know, but for the set-up. `actions` adds those that a player may choose."""
        yield from (one.part for one in self.steps if not one.kind) if self.steps else self.rules.steps("turn")
        yield from (one.part for one in self.actions if actions and not one.kind)
        for passage in ("round", "always", *(f"effects.{key}" for key in self.changed("effects"))):
            yield from (step for step in self.rules.steps(passage) if not self._settles(passage, step))

    @staticmethod
    def _settles(passage: str, step: Part) -> bool:
        return passage == "effects.settle" and bool(_known("settle.", mark(played(step.typed))))

    @property
    def whole(self) -> bool:
        """No part of the turn or the set-up is missing."""
        return all(name in self.usual for name in MARKS if name.startswith(("steps.", "actions.", "settle", "setup")))

    def changed(self, section: str) -> list[str]:
        """Its entries that are new, or not as they were."""
        return [key for key in self.entries(section) if f"{section}.{key}" not in self.usual]
