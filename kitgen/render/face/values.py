"""What a layout's placeholders, conditions, repeats and colours come to for one card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from kitgen.expr.conditions import Condition
from kitgen.expr.paths import fields_of
from kitgen.expr.values import whole_number
from kitgen.model import Card, GameError, Message, Place, Text, error, warning
from kitgen.model.looks import HUE_OF
from kitgen.model.spelling import hint
from kitgen.render.edition import Edition
from kitgen.words.placeholders import PLACEHOLDER
from kitgen.words.prose import UNKNOWN, Scope

MOST_REPEATS = 500
_ALWAYS_KNOWN = ("id", "count", "name", "text", "picture", "back", "item", "index", "key", "value", "first", "last")
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3,4}){1,2}(?<!#.{7})")
_NAMED = {"black": "#000000", "white": "#ffffff", "none": None}


class Values:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._outcomes: dict[Condition, tuple[str, dict[object, bool]]] = {}  # its one path, and by the value there

    @cached_property
    def _known(self) -> set[str]:
        """Names that some card has, at any depth. A card that lacks one of these just shows nothing."""
        decks = self.edition.game.decks.values()
        names = {*_ALWAYS_KNOWN, *(name for deck in decks for name in deck.declared)}
        pending: list[Any] = [card.fields for deck in decks for card in deck.cards]
        while pending:
            value = pending.pop()
            if isinstance(value, dict):
                names.update(value)
                pending.extend(value.values())
            elif isinstance(value, tuple):
                pending.extend(value)
        return names

    def _unknown(self, path: str, scope: Scope) -> dict[str, Any] | None:
        """The values of a finding, unless `path` is merely absent from this card."""
        *owners, last = path.split(".")
        if all(step in self._known or step.isdigit() for step in (*owners, last)):
            return None
        owner = fields_of(scope.lookup(".".join(owners))[0]) if owners else None
        if owner is not None and (last in self._known or last.isdigit()) and owners[0] not in ("rules", "words"):
            return None
        names = owner or [*self._known, *(name for frame in scope.frames for name in frame)]
        return {"typed": path, "hint": hint(last, sorted({str(name) for name in names}))}

    def text(self, template: str, scope: Scope, place: Place) -> str:
        if "{" not in template:
            return template
        if path := _only_path(template):
            value, inner = scope.lookup(path)
            if value is not UNKNOWN:
                return inner.say(value)

        def blanked(match: re.Match[str]) -> str:
            if match[1] or scope.lookup(match[2])[0] is not UNKNOWN:
                return match[0]
            if unknown := self._unknown(match[2], scope):
                raise GameError(error("unknown-placeholder", place, **unknown))
            return ""

        return scope.fill(PLACEHOLDER.sub(blanked, template), place)

    def _value(self, path: str, scope: Scope, place: Place) -> tuple[Any, Scope]:
        value, inner = scope.lookup(path)
        if value is not UNKNOWN:
            return value, inner
        if unknown := self._unknown(path, scope):
            self.edition.report(warning("unknown-placeholder", place, **unknown))
        return None, scope

    def all_hold(self, conditions: Sequence[Condition], scope: Scope, place: Place) -> bool:
        """A theme asks the same few questions of every card, so a plain value's answer is remembered."""
        for test in conditions:
            path, outcomes = self._outcomes.get(test) or self._outcomes.setdefault(test, (test.only_path, {}))
            value = scope.lookup(path)[0] if path else UNKNOWN
            if type(value) not in (bool, int, str) and value != ():
                holds = self._holds(test, scope, place)
            elif (key := (type(value), value)) in outcomes:
                holds = outcomes[key]
            else:
                holds = outcomes[key] = self._holds(test, scope, place)
            if not holds:
                return False
        return True

    def _holds(self, condition: Condition, scope: Scope, place: Place) -> bool:
        def value(path: str) -> Any:
            found, inner = self._value(path, scope, place)
            if isinstance(found, Text) and not any("{" in words for words in found.by_language.values()):
                return found
            return found if isinstance(found, tuple | dict | Card) else inner.say(found)

        def known(path: str) -> bool:
            return scope.lookup(path)[0] is not UNKNOWN or not self._unknown(path, scope)

        return condition.holds(value, lambda words: self.text(words, scope, place), known)

    def repeats(self, over: str, scope: Scope, place: Place) -> Iterator[Scope]:
        value, inner = (over, scope) if whole_number(over) is not None else self._value(over.strip("{}"), scope, place)
        frames: list[Mapping[str, Any]]
        if isinstance(value, dict):
            frames = [{"key": key, "value": item, "item": scope.game.card(key) or key} for key, item in value.items()]
        elif isinstance(value, tuple | list):
            frames = [{**(fields_of(item) or {}), "item": item} for item in value]
        else:
            said = inner.say(value) or "0"
            times = whole_number(said)
            if times is None or not 0 <= times <= MOST_REPEATS:
                wanted = Message.of("kind.whole", least=0, most=MOST_REPEATS)
                where = getattr(value, "place", None) or place
                raise GameError(
                    error("bad-value", where, field="repeat" if over == said else over, typed=said[:40], wanted=wanted)
                )
            frames = [{}] * times
        for index, frame in enumerate(frames, 1):
            yield scope.within({"index": index, "first": index == 1, "last": index == len(frames), **frame})

    def colour(
        self, given: Mapping[str, str], palette: Mapping[str, Mapping[str, str]], scope: Scope, place: Place
    ) -> tuple[str | None, bool]:
        """Also whether a placeholder had a say in it."""
        by_card = False
        for _ in range(len(palette) + 2):
            typed = given[self.edition.style]
            name, by_card = self.text(typed, scope, place), by_card or "{" in typed
            if name in palette:
                given = palette[name]
            elif _HEX.fullmatch(name):
                full = (name if len(name) > 5 else "#" + "".join(digit * 2 for digit in name[1:])).lower()
                return full[:7] + full[7:].replace("ff", ""), by_card
            elif name in _NAMED:
                return _NAMED[name], by_card
            elif name != typed and "other" in palette:
                given = palette["other"]
            elif HUE_OF.get(name) in _NAMED:  # after `other`, which a stored game's 검정 has always got
                return _NAMED[HUE_OF[name]], by_card
            else:
                break
        raise GameError(error("unknown-colour", place, typed=name, hint=hint(name, [*palette, *_NAMED])))


@lru_cache(maxsize=1024)
def _only_path(template: str) -> str:
    only = PLACEHOLDER.fullmatch(template)
    return only[2] if only and only.lastindex == 2 and not only[1] else ""
