"""The walk through a file that tells a card from a collection of cards."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from kitgen.expr.values import whole_number
from kitgen.load.shape import keys
from kitgen.load.shape.taken import Found, Taken, chosen
from kitgen.load.shape.values import (
    are_sentences,
    as_mapping,
    as_rows,
    entries_of,
    has_counts,
    holds_cards,
    holds_records,
    is_a_deck,
    is_empty_key,
    is_plainly_cards,
    is_record,
    is_word_list,
    is_words,
    items_of,
    named_beside,
    roles_in,
    said,
)
from kitgen.model import Node
from kitgen.schema.vocabulary import plain

Groups = tuple[str, ...]

_FEWEST_CARDS_OF_LINES, _MOST_LINES = 5, 8
_FEWEST_PAIRS, _MOST_SIDES = 5, 3


class _Among(NamedTuple):
    """What the values beside one another have in common."""

    shared: Container[str] = ()  # keys that several of them have
    are_lines: bool = False  # they are many short lists, as in a game of forbidden words
    several: bool = False

    @classmethod
    def of(cls, nodes: Sequence[Node]) -> "_Among":
        seen = Counter(key for node in nodes for key in entries_of(node))
        lengths = {len(items_of(node)) if is_word_list(node) else 0 for node in nodes}
        most = _MOST_LINES if len(lengths) == 1 else _MOST_LINES // 2
        are_lines = len(nodes) >= _FEWEST_CARDS_OF_LINES and min(lengths) > 0 and max(lengths) <= most
        # No card says a line twice, but a group may hold a card twice.
        are_lines = are_lines and all(len(set(map(said, items_of(node)))) == len(node.value) for node in nodes)
        shared = {key for key, times in seen.items() if times > 1 and not keys.is_rank(key)}
        return cls(shared, are_lines, len(nodes) > 1)


class ShapeReader:
    """Without `guess`, a file that has long been read one way is read that way still, and a doubt is only told."""

    def __init__(self, declared: Container[str], *, guess: bool) -> None:
        self.declared, self.guess = declared, guess

    def documents(self, documents: Sequence[Node]) -> Taken:
        if len(documents) == 1:
            return self._whole(documents[0], (), only=self._only_list(entries_of(documents[0])))
        parts = [self._group(document, ()) or self._whole(document, ()) for document in documents]
        if parts and not parts[0].is_group and all(part.is_group for part in parts[1:]):  # a heading for the file
            parts[0] = Taken(left=list(entries_of(documents[0])))
        return Taken.joined(parts)

    def _only_list(self, entries: Mapping[str, Node]) -> str | None:
        lists = [key for key, node in entries.items() if isinstance(node.value, list) and holds_records(node)]
        return lists[0] if len(lists) == 1 and not self.guess else None

    def _is_declared(self, key: str) -> bool:
        return plain(key).replace(" ", "") in self.declared if self.declared else False

    def _is_field(self, key: str) -> bool:
        return keys.is_field(key) or self._is_declared(key)

    def _is_part(self, key: str) -> bool:
        return keys.means(key, "part") or bool(keys.role(key)) or self._is_declared(key)

    def _whole(self, node: Node, groups: Groups, only: str | None = None) -> Taken:
        """What is known to hold cards, though perhaps only one."""
        node = as_rows(node)
        if isinstance(node.value, list):
            return self._list(node.value, groups)
        if isinstance(node.value, str):
            return Taken()
        if self._is_one_card(node.value):
            return Taken([Found(groups, node.value, node.place)])
        return self._mapping(node.value, groups, only)

    def _is_one_card(self, entries: Mapping[str, Node]) -> bool:
        texts = [key for key, node in entries.items() if is_words(node)]
        fields = [key for key in texts if self._is_field(key)]
        if not roles_in(entries) and len(fields) * 2 <= len(entries):
            return False
        others = {key: node for key, node in entries.items() if key not in texts and not self._is_part(key)}
        is_played = any(map(keys.is_played, texts))
        if any(keys.means(key, "cards") or (holds_records(node) and not is_played) for key, node in others.items()):
            return False
        if is_played and len(fields) * 3 >= len(texts):
            return True
        lists = any(len(items_of(node)) > 1 and not keys.is_field(key) for key, node in others.items())
        records = sum(isinstance(node.value, dict) for node in others.values())
        pairs = sum(map(keys.is_name, set(texts) - set(fields)))
        if (
            pairs > 1
            and all(key.islower() for key in fields)
            and are_sentences([said(entries[key]) for key in texts if key[:1].isupper()])
        ):
            return False  # fields are written one way, and the cards' names another
        return not lists and records < 2 and (pairs < _FEWEST_PAIRS or pairs <= 2 * len(fields))

    def _mapping(self, entries: Mapping[str, Node], groups: Groups, only: str | None = None) -> Taken:
        among = _Among.of([as_mapping(node) for key, node in entries.items() if not keys.is_about(key)])
        return chosen({key: self._keyed(key, node, among, groups) for key, node in entries.items()}, entries, only)

    def _keyed(self, key: str, node: Node, among: _Among, groups: Groups) -> Taken:
        """The key names either a card or a group."""
        name = {"name": Node(key, node.place)}
        if is_words(node):
            if isinstance(node.value, str) and whole_number(node.value) is not None:
                return Taken([Found(groups, name | {"count": node}, node.place, "amount")])
            if not node.value:
                return Taken([] if keys.means(key, "cards") else [Found(groups, name, node.place, "words")])
            return Taken([Found(groups, name | {"text": node}, node.place, "pair")])
        if keys.means(key, "cards") or (keys.means(key, "items", "groups", "label") and not among.several):
            return Taken.joined([self._whole(node, groups)])
        node = as_mapping(as_rows(node))
        inner = groups if keys.means(key, "groups") else (*groups, key)
        if isinstance(node.value, list):
            if among.are_lines:
                card = Taken([Found(groups, name | {"text": node}, node.place, "pair")])
                return card.doubting("lines", key, node.place)
            return self._list(node.value, inner)
        entries = entries_of(node)
        if group := self._group(node, groups, key):
            return group
        if _has_sides(entries, among):
            return Taken([Found(groups, name | entries, node.place, "keyed")]).doubting("sides", key, node.place)
        if not self._is_card(entries, among):
            return self._mapping(entries, inner)
        if "name" in roles_in(entries):
            return Taken([Found(groups, entries, node.place, "keyed", name["name"])])
        return Taken([Found(groups, name | entries, node.place, "keyed")])

    def _is_card(self, entries: Mapping[str, Node], among: _Among) -> bool:
        if not entries:
            return True
        texts = [key for key, node in entries.items() if is_words(node)]
        cards = sum(
            1 if is_record(node) else 2 * any(map(is_record, items_of(node)))
            for key, node in entries.items()
            if not self._is_part(key)
        )
        if roles := roles_in(entries):
            return "name" in roles or cards < 2 or any(map(keys.is_played, texts))
        fields = sum(self._is_field(key) or key in among.shared for key in texts)
        fields += sum(
            self._is_field(key) if is_word_list(node) else self._is_part(key) and not keys.is_name(key[:1].strip())
            for key, node in entries.items()
            if key not in texts
        )
        if cards > 1 or fields * 3 >= len(entries):
            return cards < 2
        if len(texts) * 2 < len(entries):
            return False
        has_sentences = all(str(entries[key].value).count(" ") > 1 for key in texts) and len(texts) > 2
        return not has_sentences and not all(keys.is_name(key) or keys.is_rank(key) for key in texts)

    def _group(self, node: Node, groups: Groups, key: str = "", holding: Container[str] = ()) -> Taken | None:
        """A mapping that gives a group's name beside its cards. `key` is what it stands under, unless in a list."""
        entries = entries_of(node)
        held = {name: inner for name, inner in entries.items() if inner.value and not is_words(inner)}
        held = {name: inner for name, inner in held.items() if not self._is_part(name)}
        if not held:
            return None
        texts = {name: inner for name, inner in entries.items() if is_words(inner)}
        roles, is_played = roles_in(texts), any(map(keys.is_played, texts))
        labels = [name for name in texts if keys.role(name) == "name"]
        labels += [name for name in texts if keys.means(name, "label")]
        is_labelled = bool(labels) and not roles & {"name", "id", "text"}
        holders = [
            name
            for name, inner in held.items()
            if (name in holding and not is_played) or holds_cards(name, inner, is_played, is_labelled)
        ]
        if not holders:
            return None
        is_sure = not is_played and (
            "name" not in roles or (self.guess and is_plainly_cards(holders[0], held[holders[0]]))
        )
        if not self.guess and not key and not (is_sure and is_a_deck(holders[0], entries)):
            return Taken([Found(groups, entries, node.place)]).doubting("card-or-group", holders[0], node.place)
        labels += [name for name in texts if keys.role(name) == "id" and not key]
        label = said(texts[labels[0]]) if labels else "" if keys.means(key, "label") else key
        within = (*groups, label) if label else groups
        among = _Among(several=len(holders) > 1)
        parts = (
            self._keyed(name, held[name], among, within) if among.several else self._whole(held[name], within)
            for name in holders
        )
        group = Taken.joined(parts)
        group.left += [name for name, inner in entries.items() if inner.value and name not in (*holders, *labels[:1])]
        return group if is_sure else group.doubting("group-or-card", holders[0], node.place)

    def _list(self, items: Sequence[Node], groups: Groups) -> Taken:
        items = [item for item in items if item.value]
        mappings = [entries_of(item) for item in items if isinstance(item.value, dict)]
        seen = Counter(key for entries in mappings for key in entries)
        usual = {key for key, times in seen.items() if times > 1 and times * 2 > len(mappings)}
        heads = [self._head(entries_of(item), usual) for item in items]
        headed = [entries_of(item)[head] for item, head in zip(items, heads, strict=True) if head is not None]
        among, mostly_headed = _Among.of([*map(as_mapping, headed)]), len(headed) * 2 >= len(mappings)
        among = among._replace(several=len(items) > 1)
        mostly_words = sum(isinstance(item.value, str) for item in items) * 2 > len(items)
        # What holds one item's cards holds the others' too.
        holding = {key for entries in mappings for key, node in entries.items() if key in usual and has_counts(node)}
        parts = []
        for item, head in zip(items, heads, strict=True):
            if not isinstance(item.value, dict):
                parts.append(self._bare(item, groups))
            elif head is None or not self._is_named_by(head, item.value, mostly_headed=mostly_headed):
                parts.append(self._item(item, usual, holding, groups))
            elif len(item.value) > 1:
                parts.append(Taken([Found(groups, named_beside(item.value), item.place, "keyed")]))
            elif mostly_words and (rest := item.value[head].value) and isinstance(rest, str) and " " in head + rest:
                parts.append(self._bare(Node(f"{head}: {rest}", item.place), groups))  # a sentence with a colon
            else:
                parts.append(self._keyed(head, item.value[head], among, groups))
        if any(part.is_group and part.cards for part in parts):  # then a key with nothing under it is an empty group
            parts = [part for part, item in zip(parts, items, strict=True) if not is_empty_key(item)]
        return Taken.joined(parts)

    def _head(self, entries: Mapping[str, Node], usual: Container[str]) -> str | None:
        """An item's first key, where that is no field."""
        if not entries:
            return None
        key, node = next(iter(entries.items()))
        if key in usual or keys.is_private(key) or self._is_declared(key):
            return None
        if keys.is_field(key) and not (keys.is_name(key) and key.isascii() and not keys.role(key) and not node.value):
            wraps = len(entries) == 1 and not self._is_part(key) and (is_record(node) or holds_records(node))
            return key if wraps else None
        return None if roles_in(entries) & {"name", "id"} else key

    def _is_named_by(self, head: str, entries: Mapping[str, Node], *, mostly_headed: bool) -> bool:
        node = entries[head]
        if not node.value or (len(entries) == 1 and not is_words(node)):
            return mostly_headed or not is_word_list(node)
        if not mostly_headed or not (keys.is_name(head) or len(entries) == 1) or isinstance(node.value, list):
            return False
        if is_words(node) and whole_number(said(node)) is not None:
            return len(entries) == 1 and self.guess
        return len(entries) == 1 or (all(map(self._is_field, list(entries)[1:])) and "text" not in roles_in(entries))

    def _item(self, item: Node, usual: Container[str], holding: Container[str], groups: Groups) -> Taken:
        entries = entries_of(item)
        if len(entries) == 1:
            ((key, inner),) = entries.items()
            if key in usual and not self._is_part(key) and is_record(inner):  # as in `- card:`
                return self._group(inner, groups) or Taken([Found(groups, entries_of(inner), item.place)])
        return self._group(item, groups, holding=holding) or Taken([Found(groups, entries, item.place)])

    def _bare(self, item: Node, groups: Groups) -> Taken:
        if isinstance(item.value, str):
            return Taken([Found(groups, {"name": item}, item.place, "words")])
        if not is_word_list(item):
            return self._list(items_of(item), groups)
        first, *rest = items_of(item)
        card = Found(groups, {"name": first, "text": Node(rest, item.place)}, item.place, "pair")
        return Taken([card]).doubting("row", str(first.value), item.place)


def _has_sides(entries: Mapping[str, Node], among: _Among) -> bool:
    """A few nameless parts, which its neighbours have too: `unpowered` and `powered`."""
    parts = [key for key in entries if key in among.shared and not keys.is_name(key) and not keys.is_field(key)]
    are_texts = all(roles_in(entries_of(entries[key])) == {"text"} for key in parts)
    return 0 < len(parts) == len(entries) <= _MOST_SIDES and are_texts
