"""Nodes as YAML that reads back as the same words. PyYAML's dumper would put needless quotes round `no` and `2`."""

import re
from collections.abc import Iterator, Sequence

import yaml

from kitgen.load.shape.values import entries_of, items_of
from kitgen.model import Node

_NEEDS_QUOTES = re.compile(r"^(?:$|[“”‘’＂]|//)|[#:：\u3000\u00a0]")
_WIDEST_FLOW = 80


def as_yaml(node: Node, *, flow: bool = False) -> str:
    """Without `flow`, only short lists and mappings within it go on one line."""
    start = (yaml.StreamStartEvent(), yaml.DocumentStartEvent())
    events = (*start, *_events(node, flow), yaml.DocumentEndEvent(), yaml.StreamEndEvent())
    text: str = yaml.emit(events, Dumper=_Indenting, allow_unicode=True, width=1 << 20)
    return text.removesuffix("...\n").strip()


def as_card_list(rows: Sequence[Node]) -> str:
    return "\n".join(as_yaml(Node([row], row.place), flow=False) + "\n" for row in rows) or "[]\n"


class _Indenting(yaml.BaseDumper):
    """A list under a key is indented, as people type it."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _events(node: Node, flow: bool, *, is_item: bool = False) -> Iterator[yaml.Event]:
    if isinstance(node.value, str):
        words = node.value.strip("\n")
        style = "|" if "\n" in words and not flow else '"' if _NEEDS_QUOTES.search(words) else None
        yield yaml.ScalarEvent(None, None, (True, True), words, style=style)
    elif isinstance(node.value, list):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=flow)
        for item in node.value:
            yield from _events(item, flow or (is_item and _is_short(item)))
        yield yaml.SequenceEndEvent()
    else:
        yield yaml.MappingStartEvent(None, None, True, flow_style=flow)
        for key, item in node.value.items():
            yield yaml.ScalarEvent(
                None, None, (True, True), key, style='"' if _NEEDS_QUOTES.search(key) or key == "<<" else None
            )
            yield from _events(item, flow or _is_short(item), is_item=True)
        yield yaml.MappingEndEvent()


def _is_short(node: Node) -> bool:
    inner = [*entries_of(node).values(), *items_of(node)]
    words = [item.value for item in inner if isinstance(item.value, str) and "\n" not in item.value]
    letters = sum(map(len, (*words, *entries_of(node)))) + 4 * len(inner)
    return not isinstance(node.value, str) and len(words) == len(inner) and letters <= _WIDEST_FLOW
