"""A rulebook of the user's own that can't follow the rules, which have changed."""

from collections.abc import Iterator

from kitgen.files.workspace import Source
from kitgen.load.templates import Templates
from kitgen.model import Finding, Game, warning


def rulebooks_behind(shown: Game, source: Source, family: str) -> Iterator[Finding]:
    """Such as a copy made before the rules were data. The family says whether they differ from its own."""
    if not shown.about.get("told", {}).get("amended"):
        return
    templates = Templates(source, family)
    for lang in shown.languages:
        found = templates.document(f"rules.{lang}.md")
        if found and "passage(" not in found[0]:
            yield warning("rulebook-behind", found[1])
