"""What layouts, checks and examples ask about the game's cards."""

from collections.abc import Mapping
from typing import Any, Final, TypeAlias

from kitgen.rules import Card, Game, Text

Ability: TypeAlias = Mapping[str, Any]

COMMON: Final = "common"
DARK: Final = "dark"
OFFICIAL: Final = "official"
ONE_EACH: Final = ("reference", "large-boards")


def abilities_of(fields: Mapping[str, Any]) -> tuple[Ability, ...]:
    return tuple(fields.get("abilities", ()))


def is_wild(talent: Card) -> bool:
    return any(ability["wild"] for ability in abilities_of(talent.fields))


def blockers_of(talent: Card, game: Game) -> tuple[Card, ...]:
    """The talents that can stop `talent`; wild cards come on top of these."""
    cards = game.decks["talents"].printed
    return tuple(card for card in cards if any(talent.key in one["cancels"] for one in abilities_of(card.fields)))


def crown_sides(crown: Card) -> tuple[Mapping[str, Any], ...]:
    """The fields of the front, and of the back where there is one."""
    front = {**crown.fields, "name": crown.name}
    back = front.pop("back", None)
    if not back:
        return (front,)
    if "abilities" in back:  # the front's own sentence says nothing of these
        return front, {key: value for key, value in front.items() if key != "text"} | back
    return front, front | back


def counts_itself(card: Card, game: Game) -> bool:
    """A reference card or large board with no `count`, alone in its deck, comes once for each player."""
    lone = card.deck in ONE_EACH and len(game.decks[card.deck].cards) == 1
    return lone and bool(game.players) and not card.source.has("count") and card.count == 1


def king_of(game: Game) -> Text:
    """The name of the side that officials obey, or of both."""
    sides = (side for crown in game.decks["crown"].printed[:1] for side in crown_sides(crown))
    names = [side["name"] for side in sides if any(one["effect"] == "use-officials" for one in abilities_of(side))]
    if len(names) == 1:
        return names[0]  # type: ignore[no-any-return]
    return Text({lang: "/".join(name.get(lang) for name in names) for lang in game.languages})


def hand_limit(game: Game, fame: int) -> int:
    """From the highest row that `fame` has reached. Gaps and overlaps are for the checks to report."""
    rows = sorted(game.rules["hand_limits"], key=lambda row: row["from"])
    reached = [row for row in rows if row["from"] <= fame] or rows[:1]
    return int(reached[-1]["cards"] if reached else game.rules["start_hand"])
