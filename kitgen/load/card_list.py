"""The cards of a YAML or JSON file, as rows with kitgen's own names for their fields."""

from collections.abc import Iterator, Sequence

from kitgen.load import limits
from kitgen.load.counts import numbers_the_cards
from kitgen.load.fields import Manner, Path, Rows, Shaper, declared_names, in_group, resolve, stand_ins, tell_names
from kitgen.load.limits import past_limit
from kitgen.load.shape.cards import cards_in
from kitgen.load.shape.taken import Found
from kitgen.load.shape.values import entries_of, holds_records, is_word_list, is_words
from kitgen.model import GameError, Node, error, warning
from kitgen.model.spelling import hint
from kitgen.schema.kinds import LANGUAGE_CODE, Reading
from kitgen.schema.vocabulary import plain, role_of


def read_card_list(documents: Sequence[Node], file: str, manner: Manner, reading: Reading) -> Rows:
    groups = cards_in(documents, file, declared_names(manner.declared), reading, guess=manner.guess)
    if manner.sheet and len(groups) > 1:
        typed = str(manner.sheet.value)
        chosen = next((cards for name, cards in groups.items() if plain(name) == plain(typed)), None)
        if chosen is None:
            raise GameError(error("unknown-sheet", manner.sheet.place, typed=typed, hint=hint(typed, groups)))
        groups = {"": chosen}
    shaper, rows = Shaper(manner.declared, reading), list[Node]()
    named: list[tuple[str, Path]] = []
    for name, cards in groups.items():
        shapes = _paths(cards, manner, reading)
        named += (pair for paths in shapes.values() for pair in paths.items())
        rows += (in_group(row, name, manner) for row in _rows(cards, shapes, shaper, manner, reading))
    tell_names(named, file, reading)
    return Rows(rows)


def _paths(cards: Sequence[Found], manner: Manner, reading: Reading) -> dict[tuple[str, ...], dict[str, Path]]:
    """For each set of keys that a card has, where they belong."""
    columns: dict[str, list[str]] = {}
    nested = set()
    for card in cards:
        for key, node in card.fields.items():
            columns.setdefault(key, []).append(node.value if isinstance(node.value, str) else "\n")
            if not is_words(node) and not is_word_list(node):
                nested.add(key)
        if len(columns) > limits.MOST_COLUMNS:
            raise past_limit("columns", limits.MOST_COLUMNS, card.place)
    # Cards may differ in what they call a field. But a `title` that stands beside a `name` is nowhere the name.
    every = dict.fromkeys(tuple(card.fields) for card in cards)
    shapes = {keys: resolve(keys, manner.declared, reading.languages) for keys in every}
    paths: dict[str, Path] = {}
    for resolved in shapes.values():
        paths |= {key: path for key, path in resolved.items() if paths.get(key) != (key,) or key == path[0]}
    fixed: dict[str, Path] = {
        key: path for key, path in paths.items() if path == (key,) and role_of(key)[0] not in ("", key)
    }
    for key in [key for key, path in paths.items() if path == ("count",) and numbers_the_cards(key, columns[key])]:
        place = next(card.fields[key].place for card in cards if key in card.fields)
        if not manner.guess:
            reading.findings.append(warning("guessed-count", place, typed=key))
            continue
        fixed[key] = (key,)
        if ("count",) not in (paths | fixed).values():
            reading.findings.append(warning("possible-count", place, typed=key))
    if manner.guess:
        fixed |= stand_ins(columns, {key: path for key, path in paths.items() if key not in nested or role_of(key)[0]})
    for resolved in shapes.values():
        resolved |= {key: fixed[key] for key in resolved if key in fixed}
    return shapes


def _rows(
    cards: Sequence[Found],
    shapes: dict[tuple[str, ...], dict[str, Path]],
    shaper: Shaper,
    manner: Manner,
    reading: Reading,
) -> Iterator[Node]:
    as_typed = {keys for keys, resolved in shapes.items() if all(path == (key,) for key, path in resolved.items())}
    for card in cards:
        entries, place = card.fields, card.place
        resolved = shapes[keys := tuple(entries)]
        counts = [key for key in keys if resolved[key] == ("count",)]
        if len(counts) > 1:
            reading.findings.append(error("two-counts", entries[counts[1]].place, names=counts))
        elif counts and entries[counts[0]].value == "":
            reading.findings.append(warning("empty-count", entries[counts[0]].place, field=counts[0]))
        values = ((resolved[key], node) for key, node in entries.items() if key not in counts[1:])
        row = shaper.respelt(entries, place) if keys in as_typed else shaper.row(values, place)
        if row.has("text") and not isinstance((text := row.find("text")).value, str) and "text" not in manner.declared:
            row = Node(entries_of(row) | {"text": _as_text(text, any_mapping=manner.guess)}, place)
        yield row


def _as_text(node: Node, *, any_mapping: bool) -> Node:
    """A text may be kept as a list of its lines, or in named parts."""
    if (isinstance(node.value, dict) and all(map(LANGUAGE_CODE.fullmatch, node.value))) or is_words(node):
        return Node({key: _joined(item) for key, item in entries_of(node).items()} or node.value, node.place)
    return _joined(node) if is_word_list(node) or any_mapping or holds_records(node) else node


def _joined(node: Node) -> Node:
    if isinstance(node.value, str):
        return node
    if isinstance(node.value, list):
        return Node("\n".join(str(_joined(item).value) for item in node.value), node.place)
    return Node("\n".join(f"{key}: {_joined(item).value}" for key, item in node.value.items()), node.place)
