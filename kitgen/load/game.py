"""A game's folder, or a single card file, as a `Game`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from kitgen.files.workspace import Source, shown
from kitgen.load.decks import read_decks
from kitgen.load.formats import FORMAT, game_record
from kitgen.load.limits import MOST_CARDS, past_limit
from kitgen.load.references import ids_of_names, unclear_amounts, unknown_references
from kitgen.load.templates import PICTURE_SUFFIXES
from kitgen.load.words import read_words
from kitgen.load.yaml.nodes import read_yaml
from kitgen.model import Deck, Finding, Game, GameError, Message, Node, Place, Text, error, warning
from kitgen.model.text import ANY_LANGUAGE, HANGUL
from kitgen.schema.kinds import Reading
from kitgen.schema.records import Record, Schema, respelt


class Loaded(NamedTuple):
    """With errors among the findings, the game lacks the values that were refused and the decks that were unread."""

    game: Game
    findings: list[Finding]
    notes: Sequence[Message] = ()  # what was guessed, such as an encoding


class Typed(NamedTuple):
    """A game's data as it was typed. Changed or stored, it can be loaded again in place of the files."""

    root: Node  # game.yaml
    rows: Mapping[str, Sequence[Node]]  # by deck
    rulefile: Node | None = None

    @classmethod
    def of(cls, game: Game) -> "Typed":
        rows = {deck.id: [card.source for card in deck.cards] for deck in game.decks.values()}
        return cls(game.source, rows, game.rulefile)


def load_game(source: Source, schema_of: Callable[[str, Place], Schema], typed: Typed | None = None) -> Loaded:
    """`schema_of` gives what the named engine reads. Raises `GameError` when there is no game to speak of."""
    findings: list[Finding] = []
    notes: list[Message] = []
    if typed:
        root = typed.root
    elif source.is_single_file:
        root = Node({}, Place(shown(source.path)))
    else:
        root = read_yaml(source.inside(source.path, Place(shown(source.path))), findings, notes)
        root = root if root.value else Node({}, root.place)
    engine = _typed_word(root, "engine")
    schema = schema_of(engine, root.find("engine").place) if engine else Schema()
    root = _with_rules_respelt(root, schema)

    def read(ids: Mapping[tuple[str, str], str]) -> tuple[Reading, dict[str, Any], dict[str, Deck]]:
        reading = Reading(("ko", "en", *_declared_languages(root)))
        reading.findings, reading.notes, reading.ids = [*findings], [*notes], dict(ids)
        about = _read_about(root, schema, reading)
        return reading, about, read_decks(source, root, about, schema, reading, typed.rows if typed else None)

    reading, about, decks = read({})
    if ids := ids_of_names(reading, decks):  # known only once every deck is read
        reading, about, decks = read(ids)
    findings, notes = reading.findings, list({repr(note): note for note in reading.notes}.values())
    _check_size(decks, findings)
    languages = tuple(dict.fromkeys(about.pop("languages", ()))) or _languages_of(reading.texts)
    findings += unknown_references(reading, decks)
    findings += unclear_amounts(reading, decks)
    findings += _untranslated(reading.texts, languages, decks)
    about.pop("engine", None)
    game = Game(
        source.id,
        about.pop("title", None) or Text.plain(source.id),
        languages,
        decks,
        root,
        version=about.pop("version", ""),
        engine=schema.family or engine,
        players=_table_sizes(about.pop("players", {}), root, findings),
        rules=about.pop("rules", {}),
        about=about,
        words=read_words(source, schema.family or engine, languages, findings),
    )
    return Loaded(game, findings, notes)


def _typed_word(root: Node, key: str) -> str:
    node = root.find(key)
    return node.value.strip() if node is not root and isinstance(node.value, str) else ""


def _with_rules_respelt(root: Node, schema: Schema) -> Node:
    return respelt(root, Record({"rules": Record(schema.rules)}))


def _declared_languages(root: Node) -> list[str]:
    listed = root.find("languages").value
    return [item.value for item in listed if isinstance(item.value, str)] if isinstance(listed, list) else []


def _read_about(root: Node, schema: Schema, reading: Reading) -> dict[str, Any]:
    typed = _typed_word(root, "format")
    if typed.isdecimal() and len(typed) < 9 and int(typed) > FORMAT:
        raise GameError(error("newer-format", root.find("format").place, format=typed, known=FORMAT))
    if isinstance(root.value, dict):
        # Left out or left empty, these still have their defaults and their required fields.
        entries = {"rules": Node({}, root.place)} | {key: node for key, node in root.value.items() if node.value != ""}
        if "decks" in entries and isinstance(listed := entries["decks"].value, dict):
            filled = {name: node if node.value != "" else Node({}, node.place) for name, node in listed.items()}
            entries["decks"] = Node(filled, entries["decks"].place)
        root = Node(entries, root.place)
    about = game_record(schema).read(root, "game.yaml", reading)
    if about is None:
        raise GameError(*reading.findings)
    if about.get("engine") and "players" not in about:
        reading.findings.append(error("missing-field", root.place, field="players"))
    return about


def _check_size(decks: Mapping[str, Deck], findings: Sequence[Finding]) -> None:
    total = 0
    for card in (card for deck in decks.values() for card in deck.cards):
        total += max(1, card.count)
        if total > MOST_CARDS:
            raise GameError(*findings, *past_limit("cards", MOST_CARDS, card.place("count")).findings)


def _table_sizes(players: Mapping[str, int], root: Node, findings: list[Finding]) -> range:
    if "min" not in players or "max" not in players:
        return range(0)
    if players["min"] > players["max"]:
        findings.append(error("bad-players", root.find("players").place, min=players["min"], max=players["max"]))
    return range(players["min"], players["max"] + 1)


def _languages_of(texts: Sequence[Text]) -> tuple[str, ...]:
    named = dict.fromkeys(lang for text in texts for lang in text.by_language if lang != ANY_LANGUAGE)
    return tuple(named) or (("ko",) if any(HANGUL.search(str(text)) for text in texts) else ("en",))


def _untranslated(texts: Sequence[Text], languages: Sequence[str], decks: Mapping[str, Deck]) -> list[Finding]:
    """A file's name needs no translation."""
    lacking = [*_missing_translations(texts, languages)]
    unprinted = {
        (text.place, text)
        for deck in (decks.values() if lacking else ())
        for card in deck.cards
        for name in ("picture", "back_picture", *deck.unprinted)
        if isinstance(text := card.fields.get(name), Text)
    }
    return [
        warning(
            "missing-translation",
            text.place,
            text=str(text)[:30],
            lang=lang,
            mend=Message.of("hint.add-language", lang=lang),
        )
        for text, lang in lacking
        if text.place and (text.place, text) not in unprinted and not str(text).lower().endswith(PICTURE_SUFFIXES)
    ]


def _missing_translations(texts: Sequence[Text], languages: Sequence[str]) -> Iterator[tuple[Text, str]]:
    for text in texts:
        plain = text.by_language.get(ANY_LANGUAGE)
        if plain is None:
            lacking = [lang for lang in languages if not text.by_language.get(lang)]
        else:
            # Plain text serves every language, which is right for "7" but not for Korean words on an English card.
            lacking = [lang for lang in languages if lang != "ko" and "ko" in languages and HANGUL.search(plain)]
        if lacking and text:
            yield from ((text, lang) for lang in lacking)
