"""Every message, in Korean and English.

`area.name` is the entry `name` of messages/area.yaml. A key with no dot is a finding's code, and is in one of
messages/findings/*.yaml. In an entry, `{count}` is a value and `{count|card|cards}` the word that suits it.
"""

import re
from functools import cache
from pathlib import Path

import yaml

from kitgen.model import Message, Text
from kitgen.words.agreement import agree
from kitgen.words.placeholders import PLACEHOLDER, filled

LANGUAGES = ("ko", "en")
FOLDER = Path(__file__).parent / "messages"

Entries = dict[str, dict[str, str]]


@cache
def entries(area: str) -> Entries:
    """The entries of one area, or of all findings for the area ''."""
    files = [FOLDER / f"{area}.yaml"] if area else sorted((FOLDER / "findings").glob("*.yaml"))
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return {key: entry for file in files for key, entry in yaml.load(file.read_text("utf-8"), loader).items()}


def say(words: object, lang: str) -> str:
    """A message, a text, a number or a list of them, as a string in `lang`."""
    if isinstance(words, Message):
        return _filled(words, lang)
    if isinstance(words, Text):
        return words.get(lang)
    if isinstance(words, list | tuple):
        return ", ".join(say(item, lang) for item in words)
    return f"{words:g}" if isinstance(words, float) else str(words)


def _filled(message: Message, lang: str) -> str:
    area, _, name = message.key.rpartition(".")
    spoken = lang if lang in LANGUAGES else "en"

    def fill(slot: re.Match[str]) -> str:
        return filled(slot, say(message.values[slot[2]], lang)) if slot[2].isidentifier() and not slot[1] else slot[0]

    return agree(PLACEHOLDER.sub(fill, entries(area)[name][spoken]), spoken)
