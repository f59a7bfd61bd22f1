"""What a theme calls a field: the game's own word, else the usual one, else the name as it was typed."""

from collections.abc import Container, Iterable

from kitgen.model import Game
from kitgen.words.prose import Scope

_SHORT_FORMS = frozenset(("hp", "mp", "sp", "ap", "xp", "vp", "atk", "def", "dmg"))  # the same in any language
_PAIRS = """
cost:비용 price:가격 mana:마나 value:값 points:점수 score:점수 rank:숫자 level:레벨 tier:등급 rarity:희귀도
attack:공격 defense:방어 defence:방어 armor:방어구 armour:방어구 damage:피해 health:체력 life:생명력
stamina:지구력 energy:기력 power:힘 strength:근력 toughness:방어력 agility:민첩 intelligence:지능 magic:마력
luck:운 speed:속도 move:이동 movement:이동 range:사거리 weight:무게 coins:동전 gold:금화 reward:보상 type:종류
class:직업 faction:진영 element:속성 ability:능력 effect:효과 condition:조건 target:대상
"""
_KOREAN = dict(pair.split(":") for pair in _PAIRS.split())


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
        name = "" if field in self._in_rules else field.lower()
        if name in _KOREAN:
            return {"ko": _KOREAN[name], "en": name.title()}.get(lang, "")
        return name.upper() if name in _SHORT_FORMS else ""


def _is_english(name: str) -> bool:
    """A word, and not a short form such as HP."""
    return name.isascii() and not (len(name) <= 3 and name.isupper())
