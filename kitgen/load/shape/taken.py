"""What was taken from one part of a file, and which of the parts beside one another hold cards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from kitgen.load.shape import keys
from kitgen.load.shape.values import are_sentences
from kitgen.model import Finding, Message, Node, Place, warning

# A mapping as it stood; one under its key; `name: text`; `name: 3`; a name alone.
Form: TypeAlias = Literal["listed", "keyed", "pair", "amount", "words"]


class Found(NamedTuple):
    groups: tuple[str, ...]  # that it lies in, outermost first
    fields: dict[str, Node]
    place: Place
    form: Form = "listed"
    key: Node | None = None  # that it stood under, where it has a name of its own


@dataclass
class Taken:
    cards: list[Found] = field(default_factory=list)
    left: list[str] = field(default_factory=list)  # keys
    doubts: list[Finding] = field(default_factory=list)
    is_group: bool = False

    @classmethod
    def joined(cls, parts: Iterable[Taken]) -> Taken:
        whole = cls(is_group=True)
        for part in parts:
            whole.cards += part.cards
            whole.left += part.left
            whole.doubts += part.doubts
        return whole

    def doubting(self, doubt: str, key: str, place: Place) -> Taken:
        self.doubts.append(warning("unsure-shape", place, readings=Message.of(f"shape.{doubt}", key=key[:40])))
        return self

    @property
    def has_records(self) -> bool:
        return any(card.form in ("listed", "keyed") for card in self.cards)

    @property
    def has_sentences(self) -> bool:
        texts = [str(list(card.fields.values())[-1].value) for card in self.cards[:50] if card.fields]
        return not self.has_records and are_sentences(texts)

    @property
    def field_names(self) -> set[str]:
        return {keys.role(key) or key for card in self.cards[:50] for key in card.fields}

    @property
    def is_played(self) -> bool:
        """Its cards have what only cards have, such as a count or a cost."""
        return any(keys.is_played(key) or keys.means(key, "part") for key in self.field_names - {"text"})

    def is_like(self, names: set[str]) -> bool:
        own = self.field_names
        return self.has_records and len(own & names) * 2 >= len(own | names)


def chosen(parts: Mapping[str, Taken], entries: Mapping[str, Node], only: str | None = None) -> Taken:
    """Of a mapping's entries, those that are cards. The rest is about the game."""
    full = {key: part for key, part in parts.items() if part.cards}
    likely = {key: part for key, part in full.items() if not keys.is_about(key) and not _may_be_about(key, part)}
    called = {key: part for key, part in full.items() if part.is_group and (key == only or keys.means(key, "cards"))}
    if not called and not any(part.is_group or part.has_records for part in likely.values()):
        likely |= {key: part for key, part in full.items() if part.is_group and part.has_records}
    rest = _Rest(called or likely, called=bool(called))
    whole = Taken()
    kept = []
    for key, part in parts.items():
        verdict = "cards" if key in called else rest.verdict(key, part) if part.cards else "about"
        if verdict == "cards" and (only is None or key == only):
            kept.append(part)
        elif entries[key].value:
            whole.left.append(key)
            if verdict != "about":
                whole.doubting("left-out", key, entries[key].place)
    return Taken.joined([*kept, whole])


def _may_be_about(key: str, part: Taken) -> bool:
    return keys.means(key, "maybe about") or (keys.means(key, "base") and not part.is_group)


class _Rest:
    """The entries that most surely hold cards, against which each of the others is judged."""

    def __init__(self, surest: Mapping[str, Taken], *, called: bool) -> None:
        self.called, self.surest = called, surest
        self.sentences = any(part.has_sentences for part in surest.values())
        self.groups = any(part.is_group for part in surest.values())
        self.records = any(part.has_records for part in surest.values())
        self.single_records = sum(part.has_records and not part.is_group for part in surest.values())
        self.field_names = {name for part in list(surest.values())[:50] for name in part.field_names}

    def verdict(self, key: str, part: Taken) -> Literal["cards", "about", "unsure"]:
        if key not in self.surest and keys.is_about(key):
            # Among cards by name, one may be called Order.
            return "cards" if keys.is_name(key) and key.isascii() and self._fits_in(part) else "about"
        if key not in self.surest and _may_be_about(key, part):
            is_base = key.islower() and not part.is_group and "text" not in part.field_names
            if not is_base and (part.is_like(self.field_names) or self._fits_in(part)):
                return "cards"
            return "unsure" if part.is_group and part.has_records and part.is_played else "about"
        return self._of_group(key, part) if part.is_group else self._of_one(key, part)

    def _fits_in(self, part: Taken) -> bool:
        if self.groups or part.is_group:
            return False
        return part.is_like(self.field_names) if self.records else part.has_sentences

    def _of_one(self, key: str, part: Taken) -> Literal["cards", "about", "unsure"]:
        if not part.has_records:
            if self.called or (self.groups and self.single_records < 2):
                return "about"
            titles = keys.role(key) in ("name", "text") and (self.records or key.islower())
            return "about" if titles or (self.records and keys.is_field(key) and key.islower()) else "cards"
        if self.called or (self.groups and self.single_records < 2):
            if not part.field_names.isdisjoint(("count", "text")):
                return "cards"
            return "about" if self.called else "cards" if keys.is_name(key) else "unsure" if part.is_played else "about"
        return "cards"

    def _of_group(self, key: str, part: Taken) -> Literal["cards", "about", "unsure"]:
        describes = keys.means(key, "groups") or keys.is_field(key)
        if "card" in key.lower() or "카드" in key:
            return (
                "cards" if part.has_records or not self.called or key.lower().endswith(("cards", "카드")) else "about"
            )
        if not part.has_records and not part.has_sentences:
            if describes and (self.records or self.sentences or self.called):
                return "about"
            return "unsure" if self.records or self.called else "cards"
        if self.called and not (part.is_played or ("text" in part.field_names and part.is_like(self.field_names))):
            return "about" if describes else "cards" if part.is_like(self.field_names) else "unsure"
        return "cards"
