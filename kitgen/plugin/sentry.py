"""Every call into a designer's file goes through here, and whatever goes wrong in it comes out as a finding."""

from __future__ import annotations

import io
import os
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn, TypeVar

from kitgen.model import Finding, Message, Place, warning
from kitgen.plugin.code import Code
from kitgen.plugin.faults import Refusal, RulesFault, Trail, explain, story

T = TypeVar("T")

MOST_STEPS, MOST_SECONDS = 3_000_000, 10  # in one call; the clock is for a loop whose every step is slow
_STEPS_BETWEEN_LOOKS = 200
_MOST_PRINTED = 4000  # letters; a print inside `apply` would otherwise run through thousands of games

# Standard output belongs to the whole process, so only one thread at a time may borrow it.
_lock = threading.RLock()


def _renew_lock() -> None:
    global _lock
    _lock = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_lock)


def _as_it_is(answer: Any) -> Any:
    return answer


class Sentry(io.TextIOBase):
    """While the file runs, this is also its standard output."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self.stray_print: Finding | None = None
        self._trail: Trail | None = None
        self._steps = self._printed = 0
        self._deadline = 0.0

    def call(self, trail: Trail | None, function: Callable[..., T], *arguments: Any) -> T:
        answer: T = self.ask(trail, function, _as_it_is, *arguments)
        return answer

    def ask(self, trail: Trail | None, function: Callable[..., Any], read: Callable[[Any], T], *arguments: Any) -> T:
        """`trail` is None outside a game. The answer is `read` under watch too, since a generator runs only then."""
        with _lock:
            self._trail, self._steps = trail, 0
            screen, sys.stdout = sys.stdout, self
            try:
                return read(function(*arguments))
            except KeyboardInterrupt:
                raise
            except BaseException as fault:
                line, what = explain(fault, self.code.file)
                raise self.fault(line or self.line_of(function), what, trail) from fault
            finally:
                sys.stdout = screen

    def fault(self, line: int, what: Message, trail: Trail | None) -> RulesFault:
        return RulesFault.at(Place(self.code.file, line), what, trail)

    def line_of(self, function: object) -> int:
        """Where the file defines it; 1 if it doesn't."""
        function = getattr(function, "func", function)
        if isinstance(function, type):
            function = getattr(function, "setup", None) or function.__init__  # type: ignore[misc]
        code = getattr(function, "__code__", None)
        return int(code.co_firstlineno) if code and code.co_filename == self.code.file else 1

    def tick(self) -> bool:
        self._steps += 1
        if self._steps % _STEPS_BETWEEN_LOOKS:
            return True
        if self._steps == _STEPS_BETWEEN_LOOKS:
            self._deadline = time.monotonic() + MOST_SECONDS
        elif self._steps >= MOST_STEPS or time.monotonic() > self._deadline:
            self._steps -= 1  # so that the next step raises again, should a bare `except` swallow this
            raise Refusal(Message.of("own.endless"))
        return True

    def no_input(self, *prompt: object) -> NoReturn:
        raise Refusal(Message.of("own.input"))

    def write(self, text: str) -> int:
        if self.stray_print is None:
            frame: FrameType | None = sys._getframe()
            while frame and frame.f_code.co_filename != self.code.file:
                frame = frame.f_back
            place = Place(self.code.file, frame.f_lineno if frame else 1)
            self.stray_print = warning("rules-print", place, story=story(self._trail))
        if self._printed < _MOST_PRINTED:
            self._printed += len(text)
            sys.stderr.write(text[:_MOST_PRINTED] + (" ...\n" if self._printed >= _MOST_PRINTED else ""))
        return len(text)
