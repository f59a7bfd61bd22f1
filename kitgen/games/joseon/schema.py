"""What the engine reads: the rule numbers, the card fields, and the effects that a card can name."""

from collections.abc import Mapping
from typing import Any, Final, TypeAlias

from kitgen.rules import (
    Card,
    CardId,
    Choice,
    Field,
    Flag,
    Game,
    Kind,
    ListOf,
    MapOf,
    Prose,
    Record,
    Schema,
    Tagged,
    Whole,
    Word,
)

Ability: TypeAlias = Mapping[str, Any]
Fields: TypeAlias = Mapping[str, Field | Kind]

COMMON: Final = "common"
DARK: Final = "dark"
OFFICIAL: Final = "official"
GROUPS: Final = (COMMON, DARK, OFFICIAL)
MOST_FAME: Final = 100  # a longer track would not fit a board

_JOB = CardId("talents", code="unknown-job")
_CARDS: Fields = {"cards": Field(Whole(1, 99), 1, help="How many cards.")}
_FAME: Fields = {"fame": Field(Whole(1, MOST_FAME), 1, help="How much fame.")}
_NAMED_JOB: Fields = {"job": Field(_JOB, required=True, help="The id of a talent.")}

# Aimed at one opponent, who may block.
ATTACKS: Mapping[str, Fields] = {
    "take-open": _CARDS,
    "take-hand": _CARDS,
    "take-treasure": _CARDS,
    "take-fame": _FAME,
    "lose-fame": _FAME,
    "discard-any": _CARDS,
    "discard-hand": _CARDS,
    "reveal-hand": _CARDS,
}
_ACTIVE: Mapping[str, Fields] = {
    **ATTACKS,
    "draw": _CARDS,
    "search": _CARDS,
    "gain-fame": _FAME,
    "any-quest": {},
    "purge": {},
    "extra-action": {"actions": Field(Whole(1, 9), 1, help="How many more actions.")},
}
HAND_ONLY: Mapping[str, Fields] = {"block": _NAMED_JOB, "wild": {}, "spend-for-fame": {**_CARDS, **_FAME}}
PASSIVE: Mapping[str, Fields] = {"hand-limit": _CARDS, "hold-fame": _FAME, "nothing": {}}
EFFECTS: Mapping[str, Mapping[str, Fields]] = {
    "talents": {**_ACTIVE, **HAND_ONLY, "nothing": {}},
    "treasures": {**_ACTIVE, "change-job": _NAMED_JOB, **PASSIVE},
    "crown": {"use-officials": {}, "buy-hands": _CARDS, "nothing": {}},
}


def _abilities(deck: str) -> Field:
    common = {
        "name": Field(Prose(), help="The ability's title."),
        "text": Field(Prose(), help="Your own sentence, in place of the one made from the effect."),
    }
    return Field(ListOf(Tagged("effect", EFFECTS[deck], common, code="unknown-effect")), help="What the card does.")


_FLAVOR = Field(Prose(), help="A line for atmosphere, with no bearing on play.")
_CROWN_SIDE: Fields = {
    "side": Field(Word(), help="What reports call this side."),
    "abilities": _abilities("crown"),
    "flavor": _FLAVOR,
}
_HAND_LIMIT = Record(
    {
        "from": Field(Whole(0, 1000), required=True, help="The lowest fame of this row."),
        "to": Field(Whole(0, 1000), help="Its highest fame. Leave it out of the last row."),
        "cards": Field(Whole(1, 99), required=True, help="The hand limit."),
    }
)
_REWARD = Record({"fame": Whole(0, MOST_FAME), "treasure": Whole(0, 99)})

SCHEMA = Schema(
    rules={
        "win_fame": Field(Whole(1, MOST_FAME), required=True, help="The fame that wins."),
        "start_fame": Field(Whole(0, MOST_FAME), 0, help="Everyone's fame at the start."),
        "start_hand": Field(Whole(0, 99), required=True, help="Talents dealt to each player."),
        "open_quests": Field(Whole(1, 1000), required=True, help="Quests that lie face up."),
        "dark_cost": Field(Whole(0, MOST_FAME), required=True, help="Fame lost in a turn when dark cards are opened."),
        "crown_fame": Field(Whole(0, 1000), required=True, help="The fame needed to take the crown."),
        "spend_officials": Field(Flag(), False, help="Whether an official is discarded after acting."),
        "hand_limits": Field(ListOf(_HAND_LIMIT), required=True, help="The hand limit at each fame."),
    },
    decks={
        "talents": {
            "group": Field(Choice(*GROUPS), COMMON, help="Decides how the card is opened and who may use it."),
            "needs_fame": Field(Whole(0, 1000), 0, help="The fame needed to use its abilities."),
            "abilities": _abilities("talents"),
            "flavor": _FLAVOR,
        },
        "quests": {
            "needs": Field(MapOf(_JOB, Whole(1, 99)), help="The open cards that it takes: job and number."),
            "reward": Field(_REWARD, help="Fame, treasure or both."),
        },
        "treasures": {"abilities": _abilities("treasures"), "flavor": _FLAVOR},
        "crown": {
            **_CROWN_SIDE,
            "back": Field(Record({"name": Prose(), "text": Prose(), **_CROWN_SIDE}, open=True), help="The other side."),
        },
        "boards": {},
    },
)


def abilities_of(fields: Mapping[str, Any]) -> tuple[Ability, ...]:
    """Those with an effect. One without is only words."""
    return tuple(ability for ability in fields.get("abilities", ()) if "effect" in ability)


def played_abilities(talent: Card) -> tuple[Ability, ...]:
    """An official acts only as an action of its own, so it can't block, stand in, or be spent in a set."""
    official = talent.fields.get("group") == OFFICIAL
    return tuple(
        ability for ability in abilities_of(talent.fields) if not (official and ability["effect"] in HAND_ONLY)
    )


def has_effect(talent: Card, *effects: str) -> bool:
    return any(ability["effect"] in effects for ability in played_abilities(talent))


def can_be_blocked(talent: Card) -> bool:
    return talent.fields.get("group") != OFFICIAL and has_effect(talent, *ATTACKS)


def blockers_of(talent: Card, game: Game) -> tuple[Card, ...]:
    """The jobs in the deck that name `talent` in a block; wild cards come on top of these."""
    if not can_be_blocked(talent):
        return ()
    return tuple(
        card
        for card in game.decks["talents"].printed
        if any(ability["effect"] == "block" and ability.get("job") == talent.id for ability in played_abilities(card))
    )


def crown_sides(crown: Card) -> tuple[Mapping[str, Any], ...]:
    """The fields of the front, and of the back where there is one."""
    front = {**crown.fields, "name": crown.name}
    back = front.pop("back", None)
    if not back:
        return (front,)
    if "abilities" in back:  # the front's own sentence says nothing of these
        return front, {key: value for key, value in front.items() if key != "text"} | back
    return front, front | back


def hand_limit(game: Game, fame: int) -> int:
    """From the highest row that `fame` has reached. Gaps and overlaps are for the checks to report."""
    rows = sorted(game.rules["hand_limits"], key=lambda row: row["from"])
    reached = [row for row in rows if row["from"] <= fame] or rows[:1]
    return int(reached[-1]["cards"] if reached else game.rules["start_hand"])
