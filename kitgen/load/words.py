"""The printed words that templates hold, such as an effect's sentence."""

from collections.abc import Iterator, Sequence

from kitgen.files.workspace import Source, shown
from kitgen.load.yaml.nodes import read_yaml
from kitgen.model import Finding, Node, Place, Text
from kitgen.schema.kinds import Prose, Reading

WORDS_FILE = "words.yaml"


def read_words(source: Source, engine: str, languages: Sequence[str], findings: list[Finding]) -> dict[str, Text]:
    """A nearer folder's words win language by language, so a translation need not repeat the rest."""
    reading = Reading(("ko", "en", *languages))
    words: dict[str, Text] = {}
    for folder in reversed(source.template_folders(engine)):
        if (path := folder / WORDS_FILE).is_file():
            for key, text in _flattened(read_yaml(source.inside(path, Place(shown(path))), findings), "", reading):
                inherited = words[key].by_language if key in words and "" not in text.by_language else {}
                words[key] = Text({**inherited, **text.by_language}, text.place)
    findings += reading.findings
    return words


def _flattened(node: Node, key: str, reading: Reading) -> Iterator[tuple[str, Text]]:
    if isinstance(node.value, dict) and reading.languages.isdisjoint(node.value):
        for name, inner in node.value.items():
            yield from _flattened(inner, f"{key}.{name}" if key else name, reading)
    elif text := Prose().read(node, key, reading):
        yield key, text
