"""Written blocks as source. A small block or menu stands in place of what leads to it, which saves a call."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence

_HEAD = re.compile(r"def (\w+)\((.*)\):")
_JUMP = re.compile(r"( +)return (\w+)")
_MENU = re.compile(r"( +)m = (b\d+)\(s, f\)")
_NAME = re.compile(r"\b(?:[bh]\d+|\w+_(?:starts|ends))\b")
_NEAR = {name: re.compile(rf"(?<![\w.]){name}\[") for name in ("z", "c")}
_IDLE = {"c[0 + ": "c[", " - 0)": ")", " + 0]": "]", "(0 + ": "("}
_SMALL, _DEEPEST, _MOST_WITHIN = 700, 10, 8  # letters; indents; blocks inside each other


def _live(lines: Sequence[str]) -> list[str]:
    """Without what follows a `return`, or a `pass` that isn't needed."""
    live: list[str] = []
    returned = 0
    for line in lines:
        depth = len(line) - len(line.lstrip())
        if (returned and depth >= returned) or (line[depth:] == "pass" and not (live and live[-1].endswith(":"))):
            continue
        returned = depth * line.startswith("return ", depth)
        live.append(line)
    return live or [" pass"]


def source_of(functions: Sequence[Sequence[str]], kept: Container[str]) -> Iterator[str]:
    """Each function is its lines. `kept` are the blocks that something outside them names."""
    heads = [head for lines in functions if (head := _HEAD.fullmatch(lines[0]))]
    bodies = {head[1]: _live(lines[1:]) for head, lines in zip(heads, functions, strict=True)}
    sizes = {head[1]: sum(map(len, bodies[head[1]])) for head in heads if head[2] == "s, f"}
    uses = Counter(name for body in bodies.values() for line in body for name in _NAME.findall(line))

    def written_out(name: str, within: tuple[str, ...]) -> Iterator[str]:
        for line in bodies[name]:
            jump = _JUMP.fullmatch(line)
            to = jump[2] if jump and len(jump[1]) < _DEEPEST - len(within) and len(within) < _MOST_WITHIN else ""
            whole = to in sizes and bodies[to][-1].startswith(" return ")
            if (
                jump
                and whole
                and to not in (*within, name)
                and (uses[to] == 1 or sizes[to] * len(within) < _SMALL > sizes[to])
            ):
                yield from (jump[1][1:] + inner for inner in written_out(to, (*within, name)))
            elif (menu := _MENU.fullmatch(line)) and sizes[menu[2]] < _SMALL and bodies[menu[2]][-1] == " return m":
                yield from (menu[1][1:] + inner for inner in bodies[menu[2]][:-1])
            else:
                yield line

    jumped_to = {jump[2] for body in bodies.values() for line in body if (jump := _JUMP.fullmatch(line))}
    if_named = (jumped_to & sizes.keys()) | {name for name in bodies if name[0] == "h"}
    waiting = [name for name in bodies if name in kept or name not in if_named]
    takes, done = {head[1]: head[2] for head in heads}, set(waiting)
    for name in waiting:
        body = "\n".join(written_out(name, ()))
        for idle, plain in _IDLE.items():
            body = body.replace(idle, plain)
        named = [other for other in dict.fromkeys(_NAME.findall(body)) if other not in done and other in takes]
        waiting += named
        done.update(named)
        yield f"def {name}({takes[name]}):"
        yield from (f" {near} = s.{near}" for near, used in _NEAR.items() if used.search(body))
        yield f" me = f[2]\n{body.replace('f[2]', 'me')}" if body.count("f[2]") > 2 else body
