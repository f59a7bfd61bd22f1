"""The kinds of single value that a file may hold. Each types a node, and describes itself as JSON Schema."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from kitgen.expr.values import LENGTHS, flag_in, narrow, number_in, whole_number
from kitgen.model.finding import Finding, Message, error
from kitgen.model.node import Node, Place
from kitgen.model.spelling import hint
from kitgen.model.text import LANGUAGE_NAMES, Text

LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z]{2,4})?")


class Reference(NamedTuple):
    deck: str
    id: str
    code: str
    place: Place


class Reading:
    """What is gathered while nodes are typed, for checks that need the whole game."""

    def __init__(self, languages: Sequence[str] = ("ko", "en")) -> None:
        self.languages = frozenset(languages)
        self.findings: list[Finding] = []
        self.notes: list[Message] = []  # guesses that the designer should know of, though nothing is wrong
        self.references: list[Reference] = []
        self.amounts: list[Reference] = []  # such as `archer 2`, which must not be what a card is called
        self.texts: list[Text] = []
        self.ids: dict[tuple[str, str], str] = {}  # by deck and a card's name as it was typed

    def refuse(self, node: Node, name: str, wanted: Message) -> None:
        typed = node.value[:40] if isinstance(node.value, str) else "[…]" if isinstance(node.value, list) else "{…}"
        self.findings.append(error("bad-value", node.place, field=name, typed=typed, wanted=wanted))


class Kind(ABC):
    @abstractmethod
    def read(self, node: Node, name: str, reading: Reading) -> Any:
        """The typed value of the field `name`, or None once a finding says why not."""

    @abstractmethod
    def json_schema(self) -> dict[str, Any]: ...


def _folded(node: Node) -> str:
    return narrow(node.value) if isinstance(node.value, str) else ""


class Whole(Kind):
    def __init__(self, least: int = 0, most: int = 1000) -> None:
        self.least, self.most = least, most

    def read(self, node: Node, name: str, reading: Reading) -> int | None:
        number = whole_number(node.value) if isinstance(node.value, str) else None
        if number is not None and self.least <= number <= self.most:
            return number
        reading.refuse(node, name, Message.of("kind.whole", least=self.least, most=self.most))
        return None

    def json_schema(self) -> dict[str, Any]:
        return {
            "type": ["integer", "string"],
            "pattern": r"^\D{0,2}[0-9０-９]",
            "minimum": self.least,
            "maximum": self.most,
        }


class Number(Kind):
    def __init__(self, least: float = -1000, most: float = 1000) -> None:
        self.least, self.most = least, most

    def read(self, node: Node, name: str, reading: Reading) -> float | None:
        number = number_in(_folded(node), LENGTHS)
        if number is not None and self.least <= number <= self.most:
            return float(number)
        reading.refuse(node, name, Message.of("kind.number", least=self.least, most=self.most))
        return None

    def json_schema(self) -> dict[str, Any]:
        return {"type": "number", "minimum": self.least, "maximum": self.most}


class Flag(Kind):
    def read(self, node: Node, name: str, reading: Reading) -> bool | None:
        flag = flag_in(_folded(node))
        if flag is None:
            reading.refuse(node, name, Message.of("kind.flag"))
        return flag

    def json_schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


class Word(Kind):
    """An id, a file name or the like: the same in every language."""

    def read(self, node: Node, name: str, reading: Reading) -> str | None:
        if isinstance(node.value, str) and (word := node.value.strip()):
            return word
        reading.refuse(node, name, Message.of("kind.word"))
        return None

    def json_schema(self) -> dict[str, Any]:
        return {"type": ["string", "number"]}


class Choice(Kind):
    def __init__(self, *options: str, code: str = "unknown-choice") -> None:
        self.options, self.code = options, code

    def read(self, node: Node, name: str, reading: Reading) -> str | None:
        typed = _folded(node)
        if typed in self.options:
            return typed
        if typed.lower() in self.options:  # a spreadsheet capitalises by itself
            return typed.lower()
        reading.findings.append(error(self.code, node.place, field=name, typed=typed, hint=hint(typed, self.options)))
        return None

    def json_schema(self) -> dict[str, Any]:
        return {"enum": list(self.options)}


class CardId(Word):
    """The id of a card in `deck`, looked up once every deck is read. Typed as the card's name, it is still the id."""

    def __init__(self, deck: str, code: str = "unknown-card") -> None:
        self.deck, self.code = deck, code

    def read(self, node: Node, name: str, reading: Reading) -> str | None:
        card_id = super().read(node, name, reading)
        if card_id is not None:
            card_id = reading.ids.get((self.deck, card_id), card_id)
            reading.references.append(Reference(self.deck, card_id, self.code, node.place))
        return card_id


class Prose(Kind):
    """Words to print: plain, or one entry for each language."""

    def read(self, node: Node, name: str, reading: Reading) -> Text | None:
        if isinstance(node.value, str):
            text = Text.plain(node.value.strip(), node.place)
        elif isinstance(node.value, dict) and node.value:
            words = {}
            for lang, said in node.value.items():
                lang = LANGUAGE_NAMES.get(lang.lower(), lang)
                if not LANGUAGE_CODE.fullmatch(lang) or lang in words or not isinstance(said.value, str):
                    reading.findings.append(error("bad-translation", said.place, field=name, typed=lang))
                    return None
                words[lang] = said.value.strip()
            text = Text(words, node.place)
        else:
            reading.refuse(node, name, Message.of("kind.prose"))
            return None
        reading.texts.append(text)
        return text

    def json_schema(self) -> dict[str, Any]:
        words = {"type": ["string", "number", "boolean", "null"]}
        translated = {"type": "object", "properties": {"ko": words, "en": words}, "additionalProperties": words}
        return {"anyOf": [words, translated]}
