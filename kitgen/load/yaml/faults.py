"""Why YAML could not be parsed, found by trying the usual mends until one gets the parser further."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import yaml

from kitgen.load.limits import MOST_DEPTH
from kitgen.load.yaml.mends import Mend, clipped, closed, quoted, retyped
from kitgen.model import Finding, Place, error

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MOST_MENDS = 20
_LETTERS_TO_PARSE = 4_000_000  # in all, however many mends are tried
_BARE_COLOUR = re.compile(r"(?<=[:,\[] )(#[0-9a-fA-F]{3,8})(?=\s*[,}\]])")
_KEY = re.compile(r" *(- +)?([^\s:#][^:#]{0,40}):(?: |$)")


class _Fault(NamedTuple):
    line: int  # from 0
    suspects: tuple[int, ...]


def explain(lines: Sequence[str], file: str) -> list[Finding]:
    return list(_Search(lines).findings(file))


class _Search:
    def __init__(self, lines: Sequence[str]) -> None:
        self.lines, self.budget = list(lines), _LETTERS_TO_PARSE

    def findings(self, file: str) -> Iterator[Finding]:
        fault = self._first_fault(self.lines)
        for done in range(_MOST_MENDS):
            if fault is None:
                return
            for number, mend in self._candidates(fault):
                mended = [*self.lines[:number], mend.line, *self.lines[number + 1 :]]
                after = self._first_fault(mended, self._entry_above(min(fault.suspects)))
                if after is None or after.line > max(fault.line, number):
                    yield mend.finding(Place(file, number + 1), self.lines[number])
                    self.lines, fault = mended, after
                    break
            else:
                if not done or self.budget > 0:
                    yield error("bad-yaml", Place(file, fault.line + 1), typed=clipped(self.lines[fault.line]))
                return

    def _entry_above(self, number: int) -> int:
        """A card before this line: parsing may start there, which keeps a long file quick."""
        if not any(line.startswith("- ") for line in self.lines[:200]) or self.lines[0].startswith(("[", "{")):
            return 0
        return next((above for above in range(number - 1, 200, -1) if self.lines[above].startswith("- ")), 0)

    def _first_fault(self, lines: Sequence[str], start: int = 0) -> _Fault | None:
        text, depth, last = "\n".join(lines[start:]), 0, None
        try:
            for last in yaml.parse(text, LOADER):
                depth += isinstance(last, yaml.CollectionStartEvent) - isinstance(last, yaml.CollectionEndEvent)
                if depth > MOST_DEPTH:
                    break
        except yaml.MarkedYAMLError as fault:
            marks = (fault.problem_mark, fault.context_mark or fault.problem_mark, last and last.start_mark)
            problem, context, parsed = (min(start + (mark.line if mark else 0), len(lines) - 1) for mark in marks)
            self.budget -= sum(map(len, lines[start:problem]))
            line = context if isinstance(fault, yaml.scanner.ScannerError) and "tab" not in str(fault) else problem
            while line and not lines[line].strip():
                line -= 1
            above = next((n for n in range(line - 1, -1, -1) if lines[n].strip()[:1] not in ("", "#")), line)
            opened = [context] if "flow" in (fault.context or "") else []
            return _Fault(line, tuple(dict.fromkeys((line, *opened, parsed, above))))
        self.budget -= len(text)
        return None

    def _candidates(self, fault: _Fault) -> Iterator[tuple[int, Mend]]:
        for number, mend in self._all_candidates(fault):
            if self.budget <= 0:
                return
            if mend and mend.line != self.lines[number]:
                yield number, mend

    def _all_candidates(self, fault: _Fault) -> Iterator[tuple[int, Mend | None]]:
        for number in fault.suspects:
            yield number, retyped(self.lines[number])
        line = self.lines[fault.line]
        for number in range(fault.line, max(-1, min(fault.suspects) - 3), -1):
            if colours := _BARE_COLOUR.search(self.lines[number]):  # the comment that it starts hides the bracket
                yield number, Mend("swallowed-colour", _BARE_COLOUR.sub(r'"\1"', colours.string))
        for number in fault.suspects:
            if re.search(r"\{\w+: ", self.lines[number]):
                yield number, closed(self.lines[number])
            if _KEY.match(self.lines[number]) or self.lines[number].lstrip().startswith("- "):
                yield number, quoted(self.lines[number])
        if plain := retyped(line):  # two faults on one line
            for second in (quoted(plain.line), *self._moved(fault.line, plain.line)):
                yield fault.line, second and plain._replace(line=second.line)
        for mend in self._moved(fault.line, line):
            yield fault.line, mend
        for number in fault.suspects:
            if not _KEY.match(self.lines[number]) and (
                words := re.fullmatch(r"( *(?:- )?\w+)(?: *= *| +)(\S.*)", self.lines[number])
            ):
                yield number, Mend("missing-colon", f"{words[1]}: {words[2]}")
        for number in fault.suspects[1:]:
            yield number, closed(self.lines[number])
            for mend in self._moved(number, self.lines[number]):
                yield number, mend

    def _moved(self, number: int, line: str) -> Iterator[Mend]:
        """In line with the entries round it, the nearest first."""
        near = [*reversed(self.lines[max(0, number - 40) : number]), *self.lines[number + 1 : number + 3]]
        keys = [key for other in near if (key := _KEY.match(other))]
        own, body = _KEY.match(line), line.lstrip(" ")
        if own and not own[1]:
            for key in [key for key in keys if key[1] and key[2] == own[2]][:1]:
                yield Mend("lost-dash", key.string[: key.start(2)] + body)
            if number + 1 < len(self.lines) and not any(self.lines[n].strip()[:1] not in "#" for n in range(number)):
                yield Mend("lost-dash", "- " + body)
        if body.startswith("- "):
            indents = [len(other) - len(other.lstrip(" ")) for other in near if other.lstrip(" ").startswith("- ")]
        else:
            indents = [key.start(2) for key in keys] if own else []
        for indent in list(dict.fromkeys(indents))[:4]:
            yield Mend("bad-indent", " " * indent + body)
