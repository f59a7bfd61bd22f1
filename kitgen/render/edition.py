"""One game in one language and style, with all that setting it needs and all that was found on the way."""

from functools import cached_property
from typing import Literal, TypeAlias

from kitgen.model import Finding, Game, Place
from kitgen.render.library import Library
from kitgen.render.missing import Missing
from kitgen.render.pictures import Pictures
from kitgen.render.type.fonts import Fonts
from kitgen.render.type.setter import Setter
from kitgen.words.prose import Scope

Style: TypeAlias = Literal["ink", "color"]


class Edition:
    def __init__(self, game: Game, library: Library, lang: str, style: Style = "ink") -> None:
        self.game, self.library, self.lang, self.style = game, library, lang, style
        self.findings: list[Finding] = []
        self.pictures = Pictures(library)
        self._missing = Missing(game, library, lang)
        fonts = Fonts(library, self.report)
        self.setter = Setter(fonts, self.pictures, lang, lambda lost: self.report(self._missing.finding(lost)))
        self.scope = Scope.of(game, lang).within({"lang": lang, "style": style})

    def report(self, *findings: Finding) -> None:
        self.findings.extend(findings)

    def words(self, key: str, **values: object) -> str:
        """An entry of words.yaml, filled in."""
        return self.scope.within(values).say(self.game.words[key])

    def document(self, name: str) -> tuple[str, Place] | None:
        """`name.LANG.md`, or failing that the English one."""
        found = self.library.document(f"{name}.{self.lang}.md") or self.library.document(f"{name}.en.md")
        self._missing.documents += [found] if found else []
        return found

    @cached_property
    def title(self) -> str:
        return self.scope.say(self.game.title)
