"""What kitgen has to say, kept as a key and its values until the language is known."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from kitgen.model.node import Place
from kitgen.model.text import Text


@dataclass(frozen=True, slots=True)
class Message:
    """An entry of the catalogue. A value may be a number, `Words`, or a list of those."""

    key: str
    values: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def of(cls, key: str, /, **values: object) -> Message:
        return cls(key, values)


Words: TypeAlias = str | Text | Message


@dataclass(frozen=True, slots=True)
class Finding:
    level: Literal["error", "warning"]
    code: str
    place: Place
    values: Mapping[str, object] = field(default_factory=dict)
    forceable: bool = False  # the cards are right but the game cannot be played, so --force prints them
    halts: bool = False

    def halting(self) -> Finding:
        """The same, saying also that no game can even start, so that no bot is asked to try."""
        return replace(self, halts=True)

    @property
    def message(self) -> Message:
        return Message(self.code, self.values)


def error(code: str, place: Place, /, *, forceable: bool = False, **values: object) -> Finding:
    return Finding("error", code, place, values, forceable)


def warning(code: str, place: Place, /, **values: object) -> Finding:
    return Finding("warning", code, place, values)


def has_errors(findings: Iterable[Finding], *, force: bool = False) -> bool:
    return any(found.level == "error" and not (force and found.forceable) for found in findings)


class GameError(Exception):
    """Work cannot go on, for the reasons given. Exit status 1."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings


class UsageError(Exception):
    """The command was asked for something that isn't there or makes no sense. Exit status 2."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
