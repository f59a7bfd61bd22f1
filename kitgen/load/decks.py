"""A game's decks, from their files or from rows that were kept."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any

from kitgen.files.workspace import RULES_FILE, Source, shown
from kitgen.load.card_file import read_rows
from kitgen.load.cards import read_cards, slug
from kitgen.load.deck_files import deck_file, unlisted_files
from kitgen.load.fields import GROUP, Manner, Rows
from kitgen.load.formats import card_record
from kitgen.load.guesses import guessed
from kitgen.load.slips import misspelt_fields
from kitgen.load.templates import Templates
from kitgen.model import Deck, GameError, Message, Node, Size, Text, error, warning
from kitgen.model.game import POKER
from kitgen.schema.kinds import Reading
from kitgen.schema.records import Schema


def manner_of(source: Source, about: Mapping[str, Any], entry: Node, settings: Mapping[str, Any]) -> Manner:
    """`settings` is the deck's `entry` of game.yaml, once typed. The engine's fields are left for the caller."""
    return Manner(
        {},
        guess=source.is_single_file or settings.get("guess", about.get("guess", False)),
        sheet=entry.find("sheet") if "sheet" in settings else None,
        encoding=source.encoding or settings.get("encoding", ""),
    )


def read_decks(
    source: Source,
    root: Node,
    about: dict[str, Any],
    schema: Schema,
    reading: Reading,
    kept: Mapping[str, Sequence[Node]] | None,
) -> dict[str, Deck]:
    """Takes `decks` out of `about`. Where game.yaml lists none, each group of a file is a deck."""
    listed, engine = about.pop("decks", None), about.get("engine", "")
    rule_files = (engine, RULES_FILE) if schema.family else ()
    files = {} if kept is not None else unlisted_files(source, listed or {})
    files = {name: paths for name, paths in files.items() if not paths or paths[0].name not in rule_files}
    settings_of = {name: {} for name in (files if kept is None else kept)} if listed is None else listed
    for needed in schema.decks:
        if needed not in settings_of:
            reading.findings.append(error("needed-deck", root.find("decks").place, engine=engine, deck=needed))
    templates, decks = Templates(source, schema.family or engine), dict[str, Deck]()
    for name, settings in settings_of.items():
        entry = root.find("decks", name)
        manner = manner_of(source, about, entry, settings)._replace(declared=schema.fields_of(name))
        try:
            if kept is not None and name in kept:
                parts = [(name, Rows(kept[name]))]
            else:
                path = deck_file(source, name, entry, settings)
                rows = read_rows(path, manner._replace(name=settings.get("file", path.name)), reading)
                is_whole = listed is not None or name in schema.decks
                parts = [(name, rows)] if is_whole else [*_split(name, rows, {*settings_of, *decks}, templates)]
            for deck_id, rows in parts:
                label = _group_of(rows.nodes[0]) if rows.nodes and listed is None and name not in schema.decks else ""
                named = {"name": Text.plain(label)} if label else {}
                decks[deck_id] = _deck(deck_id, rows, entry, named | settings, manner, templates, reading)
        except GameError as unread:
            reading.findings += unread.findings
    if listed is not None:
        reading.notes += [Message.of("guess.unlisted", file=shown(path)) for paths in files.values() for path in paths]
    return decks


def _group_of(row: Node) -> str:
    return label if row.has(GROUP) and isinstance(label := row.find(GROUP).value, str) else ""


def _split(name: str, rows: Rows, taken: Container[str], templates: Templates) -> Iterator[tuple[str, Rows]]:
    groups: dict[str, list[Node]] = {}
    for row in rows.nodes:
        groups.setdefault(_group_of(row), []).append(row)
    if len(groups) < 2:
        yield name, rows
        return
    made = {*templates.shared_layout_names}  # a deck takes the layout of its name, and `box` is not for cards
    for label, nodes in groups.items():
        deck_id, number = slug(label) or name, 1
        while deck_id in made or (deck_id in taken and deck_id != name):
            deck_id = f"{slug(label) or name}-{(number := number + 1)}"
        made.add(deck_id)
        yield deck_id, rows._replace(nodes=nodes)


def _deck(
    deck_id: str,
    rows: Rows,
    entry: Node,
    settings: Mapping[str, Any],
    manner: Manner,
    templates: Templates,
    reading: Reading,
) -> Deck:
    meant = guessed(rows, manner, templates, reading)
    cards = read_cards(deck_id, zip(rows.nodes, meant.rows, strict=True), card_record(manner.declared), reading)
    reading.findings += misspelt_fields(meant.rows, {*manner.declared, *meant.unprinted}, manner.declared, rows.header)
    deck = Deck(
        deck_id,
        settings.get("name") or Text.plain(deck_id),
        cards,
        entry,
        file=rows.nodes[0].place.file if rows.nodes else entry.place.file,
        size=_turned(settings.get("size", POKER), settings.get("shape")),
        round=settings.get("shape") == "round",
        layout=settings.get("layout", ""),
        back=settings.get("back") or meant.back,
        theme=settings.get("theme", ""),
        slots=settings.get("slots", {}),
        two_sided=settings.get("two_sided", False) or meant.two_sided,
        optional=settings.get("optional", False),
        declared=frozenset(manner.declared),
        unprinted=meant.unprinted,
        italics=manner.guess,
    )
    if settings.get("total", deck.total) != deck.total:
        place = deck.place("total")
        reading.findings.append(warning("deck-total", place, deck=deck_id, count=deck.total, total=settings["total"]))
    return deck


def _turned(size: Size, shape: str | None) -> Size:
    short, long = sorted(size)
    return {"portrait": Size(short, long), "landscape": Size(long, short), "round": Size(short, short)}.get(
        shape or "", size
    )
