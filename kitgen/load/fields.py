"""A file's own names for its fields, resolved: `수량` is the count, and `name.ko` is the name's Korean."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from kitgen.load.amounts import amounts_in, with_amounts
from kitgen.load.counts import choose_count
from kitgen.load.shape.values import are_sentences, entries_of
from kitgen.load.yaml.nodes import parse_yaml
from kitgen.model import Finding, GameError, Message, Node, Place, error, has_errors
from kitgen.model.text import HANGUL
from kitgen.schema.kinds import Kind, Reading, Whole
from kitgen.schema.records import Field, ListOf, MapOf, Record, respelt
from kitgen.schema.vocabulary import STEERING, folded, guessed_role_of, language_of, plain, role_of, split_language

Declared: TypeAlias = Mapping[str, Field | Kind]
Path: TypeAlias = tuple[str, ...]
Columns: TypeAlias = Mapping[str, Sequence[str]]  # each key as typed, with the values under it

GROUP = "_deck"  # the field that says which of a file's decks a card is in
# The likelier first: an `effect` beside an `effect text` is for a program.
_TEXT_OTHERWISE = (
    re.compile(
        "(?:main|body|effect|ability|action|rule|game|card)(?:text|desc|description)|(?:효과|능력|스킬)(?:설명|텍스트)"
    ),
    re.compile("effect|ability|rules|능력|내용"),
)
_MAYBE_TEXT = re.compile("body|contents?|details?|본문|카드내용")  # a `body` may be a strength
_NOT_A_NAME = re.compile(
    r"[\\/\n]|\.(?:png|jpe?g|svg|gif|webp|heic)$|^#|^[\W\d]*$|^(?:true|false|null)$", re.IGNORECASE
)
_LONGEST_NAME, _MOST_STEPS = 40, 8


class Manner(NamedTuple):
    """How a deck's file is to be read."""

    declared: Declared
    guess: bool = False  # as a lone file is
    sheet: Node | None = None
    encoding: str = ""
    name: str = ""  # the file's, from the game's folder


class Rows(NamedTuple):
    nodes: Sequence[Node]
    header: Place | None = None  # where a spreadsheet names its fields


def name_fields(
    columns: Columns, manner: Manner, place: Place, reading: Reading, *, whole: Container[str]
) -> dict[str, Path]:
    """Where in a card each column of a spreadsheet belongs. What its name leaves open goes into the notes.

    The `whole` columns hold lists or mappings.
    """
    declared = manner.declared
    paths = resolve(columns, declared, reading.languages)
    claimed = [key for key, path in paths.items() if path == ("count",)]
    known = {key for key, path in paths.items() if path[0] in declared or len(path) > 1}
    count = choose_count(columns, claimed, known, place, reading)
    paths |= {key: (key,) for key in claimed} | ({count: ("count",)} if count else {})
    if count is None and not declared and all(guessed_role_of(key)[0] != "count" for key in columns):
        reading.notes.append(Message.of("guess.no-count", file=place.file))
    if manner.guess:
        paths |= stand_ins(columns, {key: path for key, path in paths.items() if key not in whole or path != (key,)})
    tell_names(paths.items(), place.file, reading)
    return paths


def declared_names(declared: Declared) -> dict[str, str]:
    """Each way to type a field of the engine's, and that field."""
    fields = {name: spec for name, spec in declared.items() if isinstance(spec, Field)}
    others = {plain(other).replace(" ", ""): name for name, spec in fields.items() for other in spec.also}
    return others | {plain(name): name for name in declared}


def resolve(keys: Collection[str], declared: Declared, languages: Collection[str]) -> dict[str, Path]:
    """By name alone. Several keys may come to the count; of several for another field, the likeliest has it."""
    spelt = declared_names(declared)
    heads = Counter(key.split(".")[0] for key in keys)
    paths: dict[str, Path] = {}
    ranks: dict[str, tuple[int, bool]] = {}
    for key in keys:
        base, language = split_language(key)
        head, *steps = (step.strip() for step in base.split("."))
        own = spelt.get(plain(head)) or spelt.get(plain(head).replace(" ", ""))
        role, rank = (own, -1) if own else role_of(head)
        if steps and (language_of(steps[-1]) or steps[-1] in languages):
            language = language_of(steps[-1]) or steps[-1]
            steps.pop()
        nests = rank < 0 or role == "back" or (not role and heads[head] > 1 and head not in keys)
        if not any(steps) and role:  # as in "Qty."
            steps = []
        if (
            not head
            or not all(steps)
            or len(steps) > _MOST_STEPS
            or (steps and not nests)
            or (language and role in ("id", "count"))
        ):
            paths[key] = (key,)
            continue
        if steps and role == "back":
            steps[0] = role_of(steps[0])[0] or steps[0]
        paths[key] = (role or head, *steps, *[language] * bool(language))
        ranks[key] = (rank, head != role)
    best: dict[Path, str] = {}
    for key in sorted(ranks, key=ranks.__getitem__):
        if paths[key] != ("count",) and best.setdefault(paths[key], key) != key:
            paths[key] = (key,)
    # Beside `name.en`, a plain `name` is the Korean, and a `title` is another field.
    for path, key in best.items():
        given = {other[-1]: best[other] for language in ("ko", "en") if (other := (*path, language)) in best}
        if len(given) == 1 and ranks[key][0] <= max(ranks[other][0] for other in given.values()) + 1:
            paths[key] = (*path, "en" if "ko" in given else "ko")
        elif given and key != path[0]:
            paths[key] = (key,)
    return paths


def stand_ins(columns: Columns, paths: Mapping[str, Path]) -> dict[str, Path]:
    """Where nothing is called the name or the text, the columns that serve the default layout best as those."""
    taken = {path[0] for path in paths.values()} | {guessed_role_of(key)[0] for key in paths}
    own = [key for key, path in paths.items() if path == (key,) and not role_of(key)[0] and not key.startswith("_")]
    own = [key for key in own if guessed_role_of(key)[0] in ("", "art") and not STEERING.fullmatch(folded(key))]
    found: dict[str, Path] = {}
    if "text" not in taken:
        called = [key for names in _TEXT_OTHERWISE for key in own if columns[key] and names.fullmatch(folded(key))]
        maybe = [key for key in own if _MAYBE_TEXT.fullmatch(folded(key))]
        called += [key for key in maybe if "\n" in columns[key] or are_sentences(columns[key])]
        found |= dict.fromkeys(called[:1], ("text",))
    if "name" not in taken and "id" not in taken:
        rows = max(map(len, columns.values()), default=0)
        fit = [key for key in own if key not in found and len(columns[key]) >= 0.8 * rows and _are_names(columns[key])]
        called = [key for key in fit if re.search("name|title|이름|명$", folded(key))]
        if "text" in taken or found:  # what tells such cards apart is their text, and a word that many share is a kind
            fit = [key for key in fit if len(set(columns[key])) * 2 > len(columns[key])]
        if called or fit:
            found[max(called or fit, key=lambda key: len(set(columns[key])))] = ("name",)
    return found


def in_group(row: Node, name: str, manner: Manner) -> Node:
    """The group's name goes on the card too, unless the card says it: it may be all that tells two cards apart."""
    if not name:
        return row
    entries, label = entries_of(row), Node(name, row.place)
    said = {plain(node.value) for node in entries.values() if isinstance(node.value, str) and len(node.value) < 80}
    is_said = bool(manner.declared) or not said.isdisjoint((plain(name), plain(name).removesuffix("s")))
    shown = {} if is_said else {"분류" if HANGUL.search(name) else "group": label}
    return Node(entries | {key: node for key, node in shown.items() if key not in entries} | {GROUP: label}, row.place)


def _are_names(values: Sequence[str]) -> bool:
    names = sum(len(value) <= _LONGEST_NAME and not _NOT_A_NAME.search(value) for value in values)
    return names * 2 > len(values) and max(map(len, values)) <= 2 * _LONGEST_NAME


def tell_names(paths: Iterable[tuple[str, Path]], file: str, reading: Reading) -> None:
    """Of a dotted name, only the first step is told."""
    fields = {(key.split(".")[0], path[0]) if "." in key[:-1] else (key, ".".join(path)): None for key, path in paths}
    pairs = [Message.of("guess.pair", typed=key, field=field) for key, field in fields if plain(key) != plain(field)]
    if pairs:
        reading.notes.append(Message.of("guess.fields", file=file, pairs=pairs))


class Shaper:
    """Puts values at their paths, to make the row that plain YAML would have given."""

    def __init__(self, declared: Declared, reading: Reading) -> None:
        self.kinds = {name: spec.kind if isinstance(spec, Field) else spec for name, spec in declared.items()}
        self.reading = reading

    def is_number(self, field: str) -> bool:
        return field == "count" or isinstance(self.kinds.get(field), Whole)

    def row(self, values: Iterable[tuple[Path, Node]], place: Place) -> Node:
        entries: dict[str, Node] = {}
        nested: dict[str, None] = {}
        for path, node in values:
            branch = entries
            for step in path[:-1]:
                inner = branch.setdefault(step, Node({}, node.place))
                if not isinstance(inner.value, dict):
                    break
                copy = dict(inner.value)  # through an alias, other cards may hold the same mapping
                branch[step], branch = Node(copy, inner.place), copy
                nested[path[0]] = None
            else:
                if branch.setdefault(path[-1], node) is node:
                    continue
            self.reading.findings.append(error("given-twice", node.place, field=".".join(path)))
        for name in nested:
            if not isinstance(self.kinds.get(name), MapOf):
                entries[name] = _with_lists(entries[name])
        return self.respelt(entries, place)

    def respelt(self, entries: dict[str, Node], place: Place) -> Node:
        if self.kinds:
            kind_of = self.kinds.get
            entries = {
                key: respelt(with_amounts(node, kind_of(key), self.reading), kind_of(key))
                for key, node in entries.items()
            }
        return Node(entries, place)

    def cell(self, path: Path, cell: Node, *, is_yaml: bool) -> Node:
        """One cell may hold a whole mapping or list: `archer: 2, monk: 1`."""
        text, kind = str(cell.value), self.kinds.get(path[0]) if len(path) == 1 else None
        if not is_yaml:
            if not isinstance(kind, MapOf | ListOf | Record) or amounts_in(cell, kind):
                return cell
            if text[0] not in "[{" and "\n" not in text:
                text = f"[{text}]" if isinstance(kind, ListOf) else f"{{{text}}}"
        findings: list[Finding] = []
        try:
            parsed = parse_yaml(text, cell.place.file, findings)
        except GameError as fault:
            findings += fault.findings
        else:
            if not has_errors(findings):
                return _placed(parsed, cell.place)
        if is_yaml:  # any other column's kind will say what is wanted
            self.reading.findings += (replace(found, place=cell.place) for found in findings)
        return cell


def _placed(node: Node, place: Place) -> Node:
    if isinstance(node.value, dict):
        return Node({key: _placed(item, place) for key, item in node.value.items()}, place)
    return Node(node.value if isinstance(node.value, str) else [_placed(item, place) for item in node.value], place)


def _with_lists(node: Node) -> Node:
    """`abilities.1.effect` and `abilities.2.effect` make a list."""
    if not isinstance(node.value, dict):
        return node
    entries = {key: _with_lists(item) for key, item in node.value.items()}
    if entries and all(key.isdecimal() and len(key) < 4 for key in entries):
        return Node([entries[key] for key in sorted(entries, key=int)], node.place)
    return Node(entries, node.place)
