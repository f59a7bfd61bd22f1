"""The parser's events as nodes, with aliases and merges worked in and the limits held as it goes."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent, StreamEndEvent

from kitgen.load import limits
from kitgen.load.limits import past_limit
from kitgen.load.yaml.doubts import Doubts
from kitgen.load.yaml.mends import Mend, clipped, quoted, retyped
from kitgen.model import Message, Node, Place, error
from kitgen.model.spelling import hint
from kitgen.schema.vocabulary import role_of, tidy

_PLAIN_TAGS = frozenset(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map"))


class _Anchored(NamedTuple):
    node: Node
    values: int
    letters: int
    depth: int


class _Within(NamedTuple):
    """Where a value stands."""

    key: str
    line: int  # of the key, from 0
    indent: int
    flow: bool
    depth: int
    is_item: bool = False


class Tree:
    def __init__(self, next_event: Callable[[], Any], doubts: Doubts, line_break: str) -> None:
        self.next, self.doubts, self.line_break = next_event, doubts, line_break
        self.lines, self.file, self.findings = doubts.lines, doubts.file, doubts.findings
        self.anchors: dict[str, _Anchored] = {}
        self.unused: dict[str, int] = {}  # anchors on text, by line
        self.values = self.letters = self.deepest = 0

    def documents(self) -> Iterator[Node]:
        self.next()
        while type(self.next()) is not StreamEndEvent:
            event = self.next()
            yield self._node(event, _Within("", min(event.start_mark.line, len(self.lines) - 1), 0, False, 0))
            self.next()
        for line in self.unused.values():  # `&more` at the start of a sentence
            self.doubts.needs_quotes(line, Message.of("mend.symbol", symbol="&"), sure=False)

    def _node(self, event: Any, within: _Within) -> Node:
        place = Place(self.file, within.line + 1)
        if isinstance(event, AliasEvent):
            return self._alias(str(event.anchor), place, within.depth)
        if event.tag and event.tag not in _PLAIN_TAGS and not event.tag.startswith("!ruby/"):
            self.doubts.needs_quotes(event.start_mark.line, Message.of("mend.symbol", symbol="!"))
        if not event.anchor:
            return Node(self._value(event, within, place), place)
        values, letters, deepest, self.deepest = self.values, self.letters, self.deepest, within.depth
        node = Node(self._value(event, within, place), place)
        size = (self.values - values, self.letters - letters, self.deepest - within.depth)
        self.anchors[event.anchor] = _Anchored(node, *size)
        self.deepest = max(deepest, self.deepest)
        if isinstance(node.value, str) and not event.style and not node.value.isdecimal():
            self.unused[event.anchor] = event.start_mark.line
        return node

    def _value(self, event: Any, within: _Within, place: Place) -> str | list[Node] | dict[str, Node]:
        self.values += 1
        if self.values > limits.MOST_VALUES:
            raise past_limit("values", limits.MOST_VALUES, place)
        if type(event) is ScalarEvent:
            return self._scalar(event, within, place)
        self._reach(within.depth + 1, place)
        return self._mapping(event, within) if type(event) is MappingStartEvent else self._list(event, within)

    def _reach(self, depth: int, place: Place) -> None:
        if depth > limits.MOST_DEPTH:
            raise past_limit("depth", limits.MOST_DEPTH, place)
        self.deepest = max(self.deepest, depth)

    def _alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            if self.anchors:
                self.findings.append(
                    error("unknown-alias", place, typed=name, hint=hint(name, list(self.anchors)[:99]))
                )
            else:
                self.doubts.needs_quotes(place.line - 1, Message.of("mend.symbol", symbol="*"))
            return Node("", place)
        anchored = self.anchors[name]
        self.unused.pop(name, None)
        self.values += anchored.values
        self.letters += anchored.letters
        if self.values > limits.MOST_VALUES or self.letters > limits.MOST_EXPANDED_LETTERS:
            raise past_limit("aliases", limits.MOST_VALUES, place)
        self._reach(depth + anchored.depth, place)
        return Node(anchored.node.value, place)

    def _scalar(self, event: Any, within: _Within, place: Place) -> str:
        value: str = event.value
        start, end = event.start_mark, event.end_mark
        self.letters += len(value)
        if len(value) > limits.MOST_LETTERS:
            raise past_limit("letters", limits.MOST_LETTERS, place)
        if end.line > start.line:
            self.doubts.swallowed_lines(start.line, end.line, event.style or "", within.indent)
        if not event.style and end.line < len(self.lines):
            if "#" in self.lines[end.line] and not within.flow:
                column = start.column if start.line == end.line else within.indent
                value = self.doubts.comment_after(within.key, value, end.line, column, end.column)
            if end.line + 1 < len(self.lines) and "#" in self.lines[end.line + 1] and not value.isdecimal():
                self.doubts.comment_below(end.line, within.indent)
            if value and value[0] in "“”‘’＂":
                self.doubts.curly_quotes(within.key, value, start.line)
            if value and (within.is_item or start.line > within.line or not within.depth) and not within.flow:
                self.doubts.entry_as_text(start.line)
        return value.replace(self.line_break, "\n")

    def _list(self, start: Any, within: _Within) -> list[Node]:
        items: list[Node] = []
        indent, flow = start.start_mark.column, bool(start.flow_style)
        could_be_text = flow and not within.is_item and role_of(within.key)[0] in ("name", "text")
        while type(event := self.next()) is not SequenceEndEvent:
            if could_be_text and not items and not self._is_quoted(event, within):
                self.doubts.needs_quotes(start.start_mark.line, Message.of("mend.symbol", symbol="["))
            line = min(event.start_mark.line, len(self.lines) - 1)
            items.append(self._node(event, _Within(within.key, line, indent, flow, within.depth + 1, True)))
            if len(items) > limits.MOST_ROWS:
                raise past_limit("rows", limits.MOST_ROWS, items[-1].place)
        return items

    def _is_quoted(self, item: Any, within: _Within) -> bool:
        """The item, or as in JSON the list's key: then the brackets are meant."""
        return bool(type(item) is ScalarEvent and item.style) or self.lines[within.line][within.indent :].startswith(
            '"'
        )

    def _mapping(self, start: Any, within: _Within) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        flow, depth, run_together = bool(start.flow_style), within.depth + 1, False
        while type(key := self.next()) is not MappingEndEvent:
            line, indent = min(key.start_mark.line, len(self.lines) - 1), key.start_mark.column
            name = self._key(key, _Within("", line, indent, flow, depth))
            event = self.next()
            node = self._node(event, _Within(name or "", line, indent, flow, depth))
            if name is None or (flow and node.value == "" and self._lacks_colon(key)):
                self.doubts.needs_quotes(line, Message.of("mend.comma"))
            elif name == "<<" and not key.style:
                merged = self._merged(node) | merged
            elif name not in entries:
                entries[name] = node
            elif within.is_item and not flow and (name == next(iter(entries)) or role_of(name)[0] in ("name", "id")):
                if not run_together or name == next(iter(entries)):
                    self.doubts.tell(line, Mend("lost-dash", " " * (indent - 2) + "- " + self.lines[line].lstrip()))
                run_together = True
            elif not run_together:
                first, typed = entries[name].place.line, clipped(self.lines[line].strip())
                self.findings.append(error("duplicate-key", node.place, key=name, line=first, typed=typed))
        return merged | entries if merged else entries

    def _key(self, event: Any, within: _Within) -> str | None:
        if type(event) is not ScalarEvent or event.anchor or event.tag:
            name = self._node(event, within).value
            return name if isinstance(name, str) else None
        key: str = event.value
        self.letters += len(key)
        if key.isalnum() or event.style:
            return key
        if key[:1] == ":" and key[1:].isidentifier():  # as Ruby writes a key
            return key[1:]
        # `text： 효과: 1장` has the key `text： 효과`, and `-name: 포졸` the key `-name`.
        misread = any(mark in key for mark in ("：", ":")) or key[:1].isspace() or key[:1] in "-－–—•"
        mend = retyped(self.lines[within.line]) if misread else None
        if mend and (mend.code != "missing-space" or key[0] == "-" or within.flow or role_of(key.split(":")[0])[0]):
            if ": " in mend.line.partition(": ")[2]:
                mend = mend._replace(line=(quoted(mend.line) or mend).line)
            self.doubts.tell(within.line, mend)
        return tidy(key)

    def _lacks_colon(self, key: Any) -> bool:
        end = key.end_mark
        return end.line >= len(self.lines) or not self.lines[end.line][
            end.column : end.column + 80
        ].lstrip().startswith(":")

    def _merged(self, node: Node) -> dict[str, Node]:
        """Of several, the first wins."""
        entries: dict[str, Node] = {}
        for source in reversed(node.value) if isinstance(node.value, list) else [node]:
            if isinstance(source.value, dict):
                entries |= source.value
            elif not any(found.place == node.place for found in self.findings[-1:]):
                self.findings.append(error("bad-merge", node.place))
        return entries
