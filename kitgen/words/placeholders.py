"""`{count}` in a sentence, and `{count|card|cards}` for the word that suits it."""

import re

from kitgen.words.agreement import inserted

PLACEHOLDER = re.compile(r"\{(?:(cards?):\s*)?([^{}|:\n]+)(?:\|([^{}|]*)\|([^{}|]*))?\}")


def filled(placeholder: re.Match[str], said: str) -> str:
    one, many = placeholder[3], placeholder[4]
    return inserted(said) if one is None else one if said == "1" else many
