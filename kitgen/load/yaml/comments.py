"""Comments: those that other languages would take for one, and where YAML's own lie."""

import re
from collections.abc import Iterator, Sequence

import yaml

from kitgen.load.yaml.faults import LOADER

_BLOCK_HEAD = re.compile(r"( *(?:- +)*)(.*?: +)?(?:&\S+ +)?[|>][-+\d]{0,2}\s*(?:#.*)?")
_JSON_START = re.compile(r'(?:\s|//.*+|/\*(?s:.*?)\*/)*+(?:\[\s*+)*+\{(?:\s|//.*+)*+"')
_IN_JSON = re.compile(r'"(?:[^"\\\n]|\\.)*+"|(//.*|/\*(?s:.*?)\*/)|(?<![^\s:,\[])(null)(?=\s*[,\]}])')
_HALVES = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


def outside_blocks(lines: Sequence[str]) -> Iterator[int]:
    """The lines, from 0, that are no part of a text that starts with | or >."""
    outer: int | None = None  # the indent of the block's key
    inner = 0  # of its text, once known
    for number, line in enumerate(lines):
        indent = len(line) - len(line.lstrip(" "))
        if outer is not None and line.strip():
            inner = inner or (indent if indent > outer else 0)
            if inner and indent >= inner:
                continue
            outer = None
        yield number
        if line.rstrip()[-1:] != '"' and ("|" in line or ">" in line) and (head := _BLOCK_HEAD.fullmatch(line[:500])):
            outer, inner = len(head[1]) if head[2] else indent, 0


def is_json(text: str, file: str) -> bool:
    return ".json" in file.lower()[-9:] or bool(_JSON_START.match(text[:5000]))


def json_as_yaml(text: str) -> str:
    """Line for line. `null` is nothing, comments go, and an emoji's two halves are joined."""

    def plain(match: re.Match[str]) -> str:
        return "\n" * match[1].count("\n") if match[1] else '""' if match[2] else _HALVES.sub(whole, match[0])

    def whole(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        return f"\\U{0x10000 + (int(match[1], 16) - 0xD800 << 10) + int(match[2], 16) - 0xDC00:08X}"

    return _IN_JSON.sub(plain, text).replace("\t", " ")


def commented_lines(text: str) -> list[int]:
    """From 1."""
    lines = text.split("\n")
    ends = dict.fromkeys(range(len(lines)), 0)  # on each line, where the last value ends
    try:
        for token in yaml.scan(text, LOADER):
            if isinstance(token, yaml.ScalarToken):
                start, end = token.start_mark, token.end_mark
                ends |= {number: len(lines[number]) for number in range(start.line, min(end.line, len(lines)))}
                ends[end.line] = end.column
    except yaml.YAMLError:
        pass  # from here on, any # counts
    return [n + 1 for n, line in enumerate(lines) if "#" in line[ends[n] :] or line[ends[n] :].lstrip()[:2] == "//"]
