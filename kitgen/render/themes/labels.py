"""What a theme calls a field: the game's own word, else the usual one, else the name as it was typed."""

from collections.abc import Container, Iterable

from kitgen.model import Game
from kitgen.words.prose import Scope

_SHORT_FORMS = frozenset(("hp", "mp", "sp", "ap", "xp", "vp", "atk", "def", "dmg"))  # the same in any language


class Labels:
    """A deck's English names are translated only if all can be, or one card would speak two languages."""

    def __init__(self, game: Game, printed: Iterable[str], in_rules: Container[str]) -> None:
        """The fields `in_rules` keep the names that the rulebook has for them."""
        self.words, self._in_rules = game.words, in_rules
        self._typed = {name for name in printed if f"fields.{name}" not in self.words}
        self._translates: dict[str, bool] = {}

    def of(self, field: str, scope: Scope) -> str:
        if words := self.words.get(f"fields.{field}"):
            return scope.say(words)
        return (self._all_translate(scope.lang) and self._usual(field, scope.lang)) or field

    def _all_translate(self, lang: str) -> bool:
        """Each to a word of its own: `points` and `score` must still be told apart."""
        if lang not in self._translates:
            said = {self._usual(name, lang) or ("" if _is_english(name) else name) for name in self._typed}
            self._translates[lang] = len(said - {""}) == len(self._typed)
        return self._translates[lang]

    def _usual(self, field: str, lang: str) -> str:
        if field.lower() in _SHORT_FORMS and field not in self._in_rules:
            return field.upper()
        words = self.words.get(f"usual-fields.{field.lower()}")
        return words.by_language.get(lang, "") if words and field not in self._in_rules else ""


def _is_english(name: str) -> bool:
    """A word, and not a short form such as HP."""
    return name.isascii() and not (len(name) <= 3 and name.isupper())
