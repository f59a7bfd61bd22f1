"""The cards of a YAML file, as rows with kitgen's own names for their fields."""

from collections.abc import Sequence

from kitgen.expr.values import whole_number
from kitgen.load import limits
from kitgen.load.fields import Declared, Path, Rows, Shaper, resolve, stand_ins, tell_names
from kitgen.load.limits import past_limit
from kitgen.load.yaml.mends import Mend, retyped
from kitgen.model import GameError, Message, Node, Place, error, warning
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import folded, role_of

_COUNT_OTHERWISE = ("amount", "frequency", "freq")


def read_card_list(root: Node, declared: Declared, reading: Reading, *, lone_file: bool) -> Rows:
    cards = _mappings(_items(root, reading), reading)
    columns: dict[str, list[str]] = {}
    for entries, place in cards:
        for key, node in entries.items():
            columns.setdefault(key, []).append(node.value if isinstance(node.value, str) else "\n")
        if len(columns) > limits.MOST_COLUMNS:
            raise past_limit("columns", limits.MOST_COLUMNS, place)
    # Cards may differ in what they call a field. But a `title` that stands beside a `name` is nowhere the name.
    shapes = {keys: resolve(keys, declared, reading.languages) for keys in {tuple(entries): 0 for entries, _ in cards}}
    paths: dict[str, Path] = {}
    for resolved in shapes.values():
        paths |= {key: path for key, path in resolved.items() if paths.get(key) != (key,) or key == path[0]}
    fixed: dict[str, Path] = {
        key: path for key, path in paths.items() if path == (key,) and role_of(key)[0] not in ("", key)
    }
    if lone_file:
        fixed |= stand_ins(columns, paths)
    for resolved in shapes.values():
        resolved |= {key: fixed[key] for key in resolved if key in fixed}
    tell_names((pair for resolved in shapes.values() for pair in resolved.items()), root.place.file, reading)
    as_typed = {keys for keys, resolved in shapes.items() if all(path == (key,) for key, path in resolved.items())}
    uncounted = [] if ("count",) in paths.values() else [key for key in columns if folded(key) in _COUNT_OTHERWISE]
    shaper, rows = Shaper(declared, reading), []
    for entries, place in cards:
        resolved = shapes[keys := tuple(entries)]
        counts = [key for key in keys if resolved[key] == ("count",)]
        if len(counts) > 1:
            reading.findings.append(error("two-counts", entries[counts[1]].place, names=counts))
        elif counts and entries[counts[0]].value == "":
            reading.findings.append(warning("empty-count", entries[counts[0]].place, field=counts[0]))
        for key in [key for key in uncounted if key in entries and key not in declared]:
            if whole_number(str(entries[key].value)) is not None:
                reading.findings.append(warning("possible-count", entries[key].place, typed=key))
                uncounted.remove(key)
        values = ((resolved[key], node) for key, node in entries.items() if key not in counts[1:])
        rows.append(shaper.respelt(entries, place) if keys in as_typed else shaper.row(values, place, is_table=False))
    return Rows(rows)


def _items(root: Node, reading: Reading) -> Sequence[Node]:
    if isinstance(root.value, list):
        return root.value
    if isinstance(root.value, dict) and root.value:
        lists = {key: node.value for key, node in root.value.items() if isinstance(node.value, list)}
        lists = {key: items for key, items in lists.items() if any(isinstance(item.value, dict) for item in items)}
        key, first = next(iter(root.value.items()))
        named = [key for key in lists if folded(key) in ("cards", "deck", "카드")]
        if len(lists) == 1 and (named or role_of(key)[0] not in ("id", "name")):
            ((key, items),) = lists.items()
            reading.notes.append(Message.of("guess.card-list", file=root.place.file, key=key))
            return items
        if role_of(key)[0] and isinstance(first.value, str):
            line = f"{key}: {first.value}".split("\n")[0]
            raise GameError(Mend("lost-dash", f"- {line}").finding(first.place, line))
    raise GameError(error("no-cards", root.place))


def _mappings(items: Sequence[Node], reading: Reading) -> list[tuple[dict[str, Node], Place]]:
    """A list of nothing but names is a list of cards too."""
    only_names = all(isinstance(item.value, str) for item in items)
    told = {found.place for found in reading.findings if found.level == "error"}
    cards = []
    for item in items:
        if isinstance(item.value, dict):
            cards += [(item.value, item.place)] if item.value else []
        elif item.value == "" or item.place in told:
            continue
        elif not isinstance(item.value, str):
            reading.refuse(item, "-", Message.of("kind.mapping"))
        elif only_names:
            cards.append(({"name": item}, item.place))
        else:
            line = f"- {item.value}".split("\n")[0]
            reading.findings.append(
                (retyped(line) or Mend("bare-card", f"- name: {line[2:]}")).finding(item.place, line)
            )
    return cards
