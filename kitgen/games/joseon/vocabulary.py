"""The decks, rule numbers and fields that the family's cards and rulebooks are drawn from."""

from collections.abc import Iterator, Mapping
from typing import Any

from kitgen.games.extras import Outline
from kitgen.rules import Finding, Game, error

_NEEDED = {
    "rules": ("win_fame", "start_fame", "start_hand", "open_quests", "dark_cost", "crown_fame"),
    "decks": ("talents", "quests", "treasures", "crown", "boards"),
}
_MOST_FAME = 1000


def _counts(value: object) -> bool:
    return isinstance(value, Mapping) and all(isinstance(number, int) for number in value.values())


def _declares(rules: Outline, section: str, *path: str) -> bool:
    typed: Any = rules.typed(section)
    for key in path:
        if not isinstance(typed, dict) or key not in typed:
            return False
        typed = typed[key]
    return True


def _missing(game: Game, rules: Outline) -> Iterator[str]:
    """A value that is declared and absent has been refused, with a finding of its own."""
    for name in _NEEDED["rules"]:
        if not _declares(rules, "rules", name) or not isinstance(game.rules.get(name, 0), int):
            yield f"rules.{name}"
    rows = game.rules.get("hand_limits", ())
    if not (_declares(rules, "rules", "hand_limits", "rows", "cards") and all(map(_counts, rows))):
        yield "rules.hand_limits"
    if isinstance(win := game.rules.get("win_fame", 1), int) and not 0 < win <= _MOST_FAME:
        yield "rules.win_fame"
    yield from (f"fields.{deck}" for deck in _NEEDED["decks"] if not _declares(rules, "fields", deck))
    for deck, field, fits in (
        ("talents", "group", lambda value: isinstance(value, str)),
        ("talents", "needs_fame", lambda value: isinstance(value, int)),
        ("quests", "needs", _counts),
        ("quests", "reward", _counts),
    ):
        cards = game.decks[deck].cards if deck in game.decks else ()
        typed = (card.fields[field] for card in cards if field in card.fields)
        if not (_declares(rules, "fields", deck, field) and all(map(fits, typed))):
            yield f"fields.{deck}.{field}"


def lacks(game: Game, rules: Outline) -> Iterator[Finding]:
    if missing := list(dict.fromkeys(_missing(game, rules))):
        yield error("family-needs", rules.place("family"), names=missing)
