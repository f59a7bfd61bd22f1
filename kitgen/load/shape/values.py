"""What a value looks like by itself."""

from collections.abc import Mapping, Sequence

from kitgen.load.shape import keys
from kitgen.model import Node
from kitgen.schema.vocabulary import language_of


def entries_of(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}


def items_of(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else []


def is_words(node: Node) -> bool:
    """One text, plain or in several languages."""
    if isinstance(node.value, dict):
        languages = all(len(key) < 4 or language_of(key) for key in node.value) and any(map(language_of, node.value))
        return languages and all(isinstance(item.value, str) for item in node.value.values())
    return isinstance(node.value, str)


def is_word_list(node: Node) -> bool:
    return isinstance(node.value, list) and all(isinstance(item.value, str) for item in node.value)


def are_sentences(texts: Sequence[str]) -> bool:
    return sum(" " in text and len(text) > 11 for text in texts) * 2 > len(texts)


def roles_in(entries: Mapping[str, Node]) -> set[str]:
    """Which of kitgen's own fields a mapping has."""
    return {role for key, node in entries.items() if (role := keys.role(key)) and is_words(node)}


def is_record(node: Node) -> bool:
    return not roles_in(entries_of(node)).isdisjoint(("name", "text", "count"))


def holds_records(node: Node) -> bool:
    """A list of mappings, or a mapping of collections."""
    if isinstance(node.value, dict):
        return any(not is_words(item) for item in node.value.values())
    return any(isinstance(item.value, dict) for item in items_of(node))


def as_mapping(node: Node) -> Node:
    """A card's fields may each have been given a dash."""
    items = items_of(node)
    if not items or any(len(entries_of(item)) != 1 for item in items):
        return node
    if len(items) == 1 and not roles_in(entries_of(items[0])).isdisjoint(("name", "text", "id")):
        return node
    merged = {key: value for item in items for key, value in entries_of(item).items()}
    fields = sum(keys.is_field(key) and (is_words(value) or is_word_list(value)) for key, value in merged.items())
    return Node(merged, node.place) if len(merged) == len(items) and fields * 2 >= len(merged) else node


def as_rows(node: Node) -> Node:
    """A table, kept as a list for each column or as a header and its rows, as a list of mappings."""
    entries, items = entries_of(node), items_of(node)
    if len(entries) > 1 and all(map(is_word_list, entries.values())) and "name" in map(keys.role, entries):
        names, columns = list(entries), [items_of(column) for column in entries.values()]
        if len(set(map(len, columns))) == 1:
            rows = zip(*columns, strict=True)
            return Node([Node(dict(zip(names, row, strict=True)), row[0].place) for row in rows], node.place)
    if len(items) > 1 and all(map(is_word_list, items)):
        names = [str(cell.value) for cell in items_of(items[0])]
        if "name" in map(keys.role, names) and all(len(items_of(row)) <= len(set(names)) for row in items):
            cards = [Node(dict(zip(names, items_of(row), strict=False)), row.place) for row in items[1:]]
            return Node(cards, node.place)
    return node


def holds_cards(key: str, node: Node, is_played: bool, is_labelled: bool) -> bool:
    """Whether `key` is for the cards of a group, and is no field of a card."""
    if keys.means(key, "cards"):
        return holds_records(node) or not is_played
    if is_played:
        return False
    if any(keys.means(inner, "cards") and holds_records(cards) for inner, cards in entries_of(node).items()):
        return True
    records = [entries_of(item) for item in (*items_of(node), *entries_of(node).values()) if is_record(item)]
    if keys.means(key, "items", "groups") or (keys.means(key, "label") and records):
        return bool(records) or is_labelled or are_sentences([str(item.value) for item in items_of(node)[:50]])
    return bool(records) and (is_labelled or has_counts(node))


def has_counts(node: Node) -> bool:
    inner = () if isinstance(node.value, str) else (*items_of(node), *entries_of(node).values())
    return any({"name", "count"} <= roles_in(entries_of(item)) for item in inner)


def is_plainly_cards(key: str, node: Node) -> bool:
    return (
        keys.means(key, "cards", "groups") or any(keys.means(inner, "cards") for inner in entries_of(node))
    ) and holds_records(node)


def is_a_deck(holder: str, entries: Mapping[str, Node]) -> bool:
    return keys.means(holder, "cards") and (holds_records(entries[holder]) or not {"deck", "덱"}.isdisjoint(entries))


def is_empty_key(item: Node) -> bool:
    return [node.value for node in entries_of(item).values()] == [""]


def said(node: Node) -> str:
    return str(next(iter(node.value.values())).value) if isinstance(node.value, dict) else str(node.value)


def named_beside(entries: Mapping[str, Node]) -> dict[str, Node]:
    """`- Lamp:` with its fields in line with the name."""
    (name, node), *rest = entries.items()
    under = {} if not node.value else {"text": node} if is_words(node) else entries_of(node)
    return {"name": Node(name, node.place), **under, **dict(rest)}
