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
_CARDS: Fields = {"cards": Field(Whole(1, 99), 1, help="How many cards.", also=("장수",))}
_FAME: Fields = {"fame": Field(Whole(1, MOST_FAME), 1, help="How much fame.", also=("명성",))}
_NAMED_JOB: Fields = {"job": Field(_JOB, required=True, help="The id of a talent.", also=("직업",))}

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
    "extra-action": {"actions": Field(Whole(1, 9), 1, help="How many more actions.", also=("행동",))},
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
        "name": Field(Prose(), help="The ability's title.", also=("이름",)),
        "text": Field(Prose(), help="Your own sentence, in place of the one made from the effect.", also=("설명",)),
    }
    ability = Tagged("effect", EFFECTS[deck], common, code="unknown-effect", also=("효과",))
    return Field(ListOf(ability), help="What the card does.", also=("능력",))


_FLAVOR = Field(Prose(), help="A line for atmosphere, with no bearing on play.", also=("대사",))
_CROWN_SIDE: Fields = {
    "side": Field(Word(), help="What reports call this side.", also=("면",)),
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
_REWARD = Record({"fame": Field(Whole(0, MOST_FAME), also=("명성",)), "treasure": Field(Whole(0, 99), also=("보물",))})

SCHEMA = Schema(
    rules={
        "win_fame": Field(Whole(1, MOST_FAME), required=True, help="The fame that wins.", also=("승리 명성",)),
        "start_fame": Field(Whole(0, MOST_FAME), 0, help="Everyone's fame at the start.", also=("시작 명성",)),
        "start_hand": Field(Whole(0, 99), required=True, help="Talents dealt to each player.", also=("시작 손패",)),
        "open_quests": Field(Whole(1, 1000), required=True, help="Quests that lie face up.", also=("공개 방문",)),
        "dark_cost": Field(
            Whole(0, MOST_FAME),
            required=True,
            help="Fame lost in a turn when dark cards are opened.",
            also=("어둠의 대가",),
        ),
        "crown_fame": Field(
            Whole(0, 1000), required=True, help="The fame needed to take the crown.", also=("왕위 명성",)
        ),
        "spend_officials": Field(
            Flag(), False, help="Whether an official is discarded after acting.", also=("관리 소모",)
        ),
        "hand_limits": Field(
            ListOf(_HAND_LIMIT), required=True, help="The hand limit at each fame.", also=("손패 한도",)
        ),
    },
    decks={
        "talents": {
            "group": Field(
                Choice(*GROUPS), COMMON, help="Decides how the card is opened and who may use it.", also=("분류",)
            ),
            "needs_fame": Field(Whole(0, 1000), 0, help="The fame needed to use its abilities.", also=("필요 명성",)),
            "abilities": _abilities("talents"),
            "flavor": _FLAVOR,
        },
        "quests": {
            "needs": Field(
                MapOf(_JOB, Whole(1, 99)), help="The open cards that it takes: job and number.", also=("필요", "조건")
            ),
            "reward": Field(_REWARD, help="Fame, treasure or both.", also=("보상",)),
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
