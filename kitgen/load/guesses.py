"""What a deck's own fields are meant for, though kitgen has no such names: a picture, a back, another tool's setting.

A field that is guessed at is copied to kitgen's name and kept under its own, where a layout may look for it.
"""

import re
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import PureWindowsPath
from typing import NamedTuple

from kitgen.expr.values import whole_number
from kitgen.load.counts import likely_count
from kitgen.load.fields import Manner, Rows, tell_names
from kitgen.load.foreign_markup import MAY_HOLD_MARKUP, translated
from kitgen.load.limits import MOST_COPIES
from kitgen.load.shape.values import are_sentences, entries_of, is_words
from kitgen.load.templates import PICTURE_SUFFIXES, Templates
from kitgen.model import GameError, Message, Node, Place, warning
from kitgen.model.looks import REVERSE
from kitgen.schema.kinds import Reading
from kitgen.schema.vocabulary import STEERING, folded, guessed_role_of, usual_role_of

_KITGENS = ("id", "name", "count", "text", "picture")
_SHORT_NAME = re.compile(r"\w[\w.()\[\]/\\:-]*(?: [\w.()\[\]/\\-]+){0,2}")
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}")
_NEARLY_NAME = re.compile(r"(?:name|title)[ _-]?[a-z]{2}|[a-z]{2}[ _-](?:name|title)|display[ _-]?name", re.IGNORECASE)
_NEARLY_TEXT = re.compile("desc|text|effect|rule|body|설명|효과", re.IGNORECASE)
_LINE = re.compile(r"(?:line|text|textline|줄)(\d\d?)")
_OF_A_PICTURE = re.compile("image|img|picture|icon|sprite|texture|background|artwork|^art$|그림|이미지")
_PATH = re.compile(r"[\w.-]{2,}(?:[/\\][\w.-]{2,})+")
_IN_A_PROGRAM = re.compile(r"\S*(?:[A-Za-z][_/\\-][A-Za-z]|[a-z\d][A-Z])\S*")
_MOST_THAT_FIT = 8
_NOTHING = ("null", "~")
_SAMPLE = 200


class Guessed(NamedTuple):
    rows: Sequence[Node]
    unprinted: frozenset[str] = frozenset()
    two_sided: bool = False
    back: str = ""  # its layout


def guessed(rows: Rows, manner: Manner, templates: Templates, reading: Reading) -> Guessed:
    """Without `manner.guess` the rows stay as they are, and what would have been taken is a warning."""
    cards = [entries_of(row) for row in rows.nodes]
    if not cards:
        return Guessed(rows.nodes)
    deck = _Fields(cards, manner, templates, rows.header)
    taken = deck.by_name()
    if not any("count" in card for card in cards) and "count" not in taken.values() and rows.header is None:
        take = manner.guess and all(deck.are_counts(key) or not deck.are_numbers(key) for key in deck.likely_counts())
        if count := likely_count(deck.columns, manner.declared, deck.place_of, reading, take=take):
            taken[count] = "count"
    if not manner.guess:
        reading.findings += (
            warning("possible-count", deck.place_of(key), typed=key)
            if field == "count"
            else warning("possible-field", deck.place_of(key), typed=key, field=field)
            for key, field in taken.items()
            if field == "count" or (field in _KITGENS and key not in _KITGENS and not templates.mention(key))
        )
        return Guessed(rows.nodes)
    taken |= deck.backs(taken)
    off = [key for key in deck.columns if key not in taken and deck.steers(key)]
    file, seen = rows.nodes[0].place.file, dict[str, None]()
    files = {"id", "picture", *off, *(key for key, field in taken.items() if field.endswith("picture"))}
    has_reverse = any(field.startswith("back_") for field in taken.values())
    blank = dict.fromkeys(("back_text", "back_picture") if has_reverse else (), Node("", Place(file)))
    marked = {key for key, nodes in deck.nodes.items() if key not in files and _may_hold_markup(nodes)}
    remade = []
    for row, card in zip(rows.nodes, cards, strict=True):
        card = card | {key: _in_our_markup(key, card[key], seen) for key in card if key in marked} if marked else card
        remade.append(Node(blank | card | _copies(card, taken, templates, reading), row.place))
    tell_names(((key, tuple(field.split("_"))) for key, field in taken.items() if key != "back"), file, reading)
    if seen:
        reading.notes.append(Message.of("guess.markup", file=file, marks=list(seen)[:8]))
    if off:
        reading.notes.append(Message.of("guess.steering", file=file, fields=off))
    if two_sided := has_reverse or ("back" in deck.nodes and "back" not in off and "back" not in manner.declared):
        reading.notes.append(Message.of("guess.back", file=file))
    return Guessed(remade, frozenset((*taken, *off)), two_sided, REVERSE if has_reverse else "")


class _Fields:
    """Each field of a deck that kitgen doesn't read, with its values."""

    def __init__(
        self, cards: Sequence[dict[str, Node]], manner: Manner, templates: Templates, header: Place | None
    ) -> None:
        self.templates, self.header = templates, header
        self.nodes: dict[str, list[Node]] = {}
        for card in cards:
            for key, node in card.items():
                if node.value != "":
                    self.nodes.setdefault(key, []).append(node)
        self.columns = {
            key: [node.value if isinstance(node.value, str) else "\n" for node in nodes]
            for key, nodes in self.nodes.items()
            if key not in _KITGENS and key not in manner.declared and not key.startswith("_")
        }
        self.has = {*self.nodes, *manner.declared}

    def place_of(self, key: str) -> Place:
        return self.header or self.nodes[key][0].place

    def by_name(self) -> dict[str, str]:
        """Which of kitgen's fields some of them stand for. Pictures are also known by their values."""
        fits: dict[str, Callable[[str], bool]] = {
            "name": lambda key: all(map(is_words, self.nodes[key])),
            "text": lambda key: all(map(is_words, self.nodes[key])),
            "count": self.are_numbers,
        }
        taken = {}
        for field, fit in fits.items():
            if field not in self.has and (keys := [*filter(fit, self._called(field) or self._nearly_called(field))]):
                taken[keys[0]] = field
        if "text" not in self.has and "text" not in taken.values():
            lines = {int(line[1]): key for key in self.columns if (line := _LINE.fullmatch(folded(key)))}
            taken |= {lines[number]: "text" for number in sorted(lines) if "\n" not in self.columns[lines[number]]}
        pictures = [key for key in self._called("picture") if self._are_pictures(key) or self._are_short(key)]
        pictures += filter(self._are_paths, self._called("art"))
        others = [key for key in self.columns if guessed_role_of(key)[0] in ("", "art") and "back" not in key.lower()]
        others = [key for key in others if self._are_pictures(key) and not STEERING.fullmatch(folded(key))]
        others.sort(key=lambda key: (-len(set(self.columns[key])), guessed_role_of(key)[0] != "art"))
        if "picture" not in self.has and (ranked := sorted(pictures + others, key=lambda key: not self._found(key))):
            taken[ranked[0]] = "picture"
        elif "picture" not in self.has:  # cards may be listed by their files
            named = (key for key in ("id", "name") if key in self.nodes and _is_file_name(self.nodes[key][0].value))
            taken |= dict.fromkeys(islice(named, 1), "picture")
        return taken

    def backs(self, taken: dict[str, str]) -> dict[str, str]:
        """A back that is more than one value has the front's fields, and is no guess."""
        if "back" in self.has and not ("back" in self.columns and all(map(is_words, self.nodes["back"]))):
            return {}
        backs: dict[str, str] = {}
        for key in [*self._called("back_picture"), *["back"] * ("back" in self.columns), *self._called("back_text")]:
            is_picture = guessed_role_of(key)[0] == "back_picture" or self._are_pictures(key, by_ending=True)
            field = "back_picture" if is_picture else "back_text"
            if key not in taken and field not in backs.values() and (self._found(key) or not self._is_shared(key)):
                backs[key] = field
        return backs

    def steers(self, key: str) -> bool:
        """Nobody wants a colour's code or a file's name printed."""
        if STEERING.fullmatch(folded(key)) or all(map(_COLOUR.fullmatch, self.columns[key])):
            return True
        if _OF_A_PICTURE.search(folded(key)) and all(map(_IN_A_PROGRAM.fullmatch, self._sample(key))):
            return True
        return self._are_pictures(key, by_ending=True)

    def likely_counts(self) -> list[str]:
        return [key for key in self.columns if folded(key) in ("amount", "frequency", "freq")]

    def are_numbers(self, key: str) -> bool:
        return any(whole_number(cell) is not None for cell in self.columns[key])

    def are_counts(self, key: str) -> bool:
        return all(0 <= (whole_number(cell) or 0) <= MOST_COPIES for cell in self.columns[key])

    def _called(self, role: str) -> list[str]:
        return sorted((key for key in self.columns if guessed_role_of(key)[0] == role), key=guessed_role_of)

    def _nearly_called(self, field: str) -> list[str]:
        """`name_fr` is a better title than an id. And of very many fields, the longest is the first to be left off."""
        if field == "name":
            return [key for key in self.columns if _NEARLY_NAME.fullmatch(key)]
        keys = [key for key in self.columns if _NEARLY_TEXT.search(key) and are_sentences(self.columns[key][:_SAMPLE])]
        is_crowded = field == "text" and len(self.columns) > _MOST_THAT_FIT
        return [key for key in keys if not usual_role_of(key)[0]] if is_crowded else []

    def _is_shared(self, key: str) -> bool:
        """One picture for the backs of all cards. Without its file it isn't worth the paper."""
        return len(set(self.columns[key])) == 1 and (self._are_pictures(key, by_ending=True) or self._are_paths(key))

    def _are_paths(self, key: str) -> bool:
        """A game engine leaves out a file's ending."""
        return guessed_role_of(key)[0] not in ("", "back_text") and all(map(_PATH.fullmatch, self._sample(key)))

    def _sample(self, key: str) -> list[str]:
        return [cell[:_SAMPLE] for cell in self.columns[key][:_SAMPLE]]

    def _are_pictures(self, key: str, *, by_ending: bool = False) -> bool:
        cells = self.columns[key][:_SAMPLE]
        endings = sum(map(_is_file_name, cells))
        is_called = guessed_role_of(key)[0] in ("picture", "art") or bool(_OF_A_PICTURE.search(folded(key)))
        return endings * 2 > len(cells) or (is_called and not by_ending and (endings > 0 or self._found(key)))

    def _are_short(self, key: str) -> bool:
        """Under `image`, a sentence is for the illustrator, and a sign is the picture itself."""
        cells = self._sample(key)
        return sum(bool(_SHORT_NAME.fullmatch(cell)) or "://" in cell for cell in cells) * 2 > len(cells)

    def _found(self, key: str) -> bool:
        return any(self.templates.has_picture(cell) for cell in dict.fromkeys(self.columns[key][:_SAMPLE]))


def _is_file_name(typed: object) -> bool:
    return isinstance(typed, str) and "\n" not in typed and typed.lower().split("?")[0].endswith(PICTURE_SUFFIXES)


def _may_hold_markup(nodes: Sequence[Node]) -> bool:
    texts = [node.value if isinstance(node.value, str) else "<" for node in nodes]
    return bool(MAY_HOLD_MARKUP.search("".join(texts))) or any(word in texts for word in _NOTHING)


def _in_our_markup(key: str, node: Node, seen: dict[str, None]) -> Node:
    if isinstance(node.value, list):
        return Node([_in_our_markup(key, item, seen) for item in node.value], node.place)
    if isinstance(node.value, dict):
        return Node({inner: _in_our_markup(key, item, seen) for inner, item in node.value.items()}, node.place)
    if node.value in _NOTHING and key != "name":
        seen[node.value] = None
        return Node("", node.place)
    return Node(translated(node.value, seen), node.place) if MAY_HOLD_MARKUP.search(node.value) else node


def _copies(card: dict[str, Node], taken: dict[str, str], templates: Templates, reading: Reading) -> dict[str, Node]:
    """Several fields for one are its lines."""
    copies: dict[str, Node] = {}
    for key, field in taken.items():
        node = card.get(key)
        if node is None or node.value in ("", *_NOTHING):
            continue
        if field.endswith("picture") and isinstance(node.value, str):
            try:
                templates.picture(node.value, node.place)
            except GameError as outside:  # it was only a guess, so the card prints without it
                reading.findings += (warning(one.code, one.place, **one.values) for one in outside.findings)
                continue
        if key == "name" and _is_file_name(node.value):
            copies["name"] = Node(PureWindowsPath(str(node.value)).stem, node.place)
        above = copies.get(field)
        copies[field] = Node(f"{above.value}\n{node.value}", above.place) if above else node
    return copies
