"""The rulebook's worked examples. Each finds cards that suit it, plays them, and reports what the engine did."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from kitgen.games.joseon.cards import COMMON, DARK, abilities_of, blockers_of, hand_limit, is_wild
from kitgen.rules import Card, Game

Told: TypeAlias = dict[str, Any]
Staging: TypeAlias = Callable[[], Any]
Subject = TypeVar("Subject")


def _first(
    game: Game, new: Staging, tell: Callable[[Game, Any, Subject], Told], subjects: Iterable[Subject]
) -> Told | None:
    for subject in subjects:
        try:
            return tell(game, new(), subject)
        except LookupError:
            continue
    return None


def _talent(game: Game, job: str) -> Card:
    return {card.id: card for card in game.decks["talents"].cards}[job]


def _needed(game: Game, quest: Card) -> list[Card]:
    return [_talent(game, job) for job, number in quest.fields.get("needs", {}).items() for _ in range(number)]


def _open(stage: Any, cards: list[Card]) -> None:
    """The first turn begins with one whole opening, of all that the hand holds."""
    stage.begin()
    for card in cards:
        stage.play(card.id, effect="", to="open")
    if stage.state.player == 0:
        stage.decline()


def _fame_moved(stage: Any, before: int, by: int) -> int:
    """An example accounts for one change of fame. Where a new rule adds another, its words would be wrong."""
    if stage.count("fame") != before + by:
        raise LookupError(before)
    return before + by


def _fame_quests(game: Game) -> list[Card]:
    """Small enough to picture, and paying in fame alone."""
    return [
        quest
        for quest in game.decks["quests"].printed
        if 2 <= len(_needed(game, quest)) <= 4
        and quest.fields.get("reward", {}).get("fame")
        and not quest.fields["reward"].get("treasure")
    ]


def quest_example(game: Game, new: Staging) -> Told | None:
    return _first(game, new, _open_then_do, _fame_quests(game))


def _open_then_do(game: Game, stage: Any, quest: Card) -> Told:
    """The last job that the quest needs is opened, with a wild card if there is one. A turn later it is done."""
    needed = _needed(game, quest)
    already = [card for card in needed if card.id != needed[-1].id]
    opened = needed[len(already) :]
    commons = (card for card in game.decks["talents"].printed if card.fields.get("group") == COMMON)
    wild = next((card for card in commons if is_wild(card)), None) if len(opened) > 1 else None
    if needed[-1].fields.get("group") != COMMON or wild in needed:
        raise LookupError(quest.id)
    opened[-1] = wild or opened[-1]
    stage.put("quests", quest.id)
    stage.put("open", *(card.id for card in already))
    stage.put("hand", *(card.id for card in opened))
    before = stage.count("fame")
    _open(stage, opened)
    same_turn = stage.state.player == 0
    if not same_turn:
        stage.begin()
    stage.play(quest.id)
    if not stage.state.legal() or stage.cards("throne"):  # it won, or took the crown: too much for a first example
        raise LookupError(quest.id)
    after = _fame_moved(stage, before, quest.fields["reward"]["fame"])
    return {
        "quest": quest, "already": already, "opened": opened, "job": needed[-1], "wild": wild,
        "fame_before": before, "fame_after": after, "same_turn": same_turn,
        "hand": len(stage.cards("hand")), "turn_over": stage.state.player != 0,
    }  # fmt: skip


def dark_example(game: Game, new: Staging) -> Told | None:
    dark = [card for card in game.decks["talents"].printed if card.fields.get("group") == DARK]
    return _first(game, new, _open_dark, [dark[:2]] if len(dark) > 1 and game.rules["dark_cost"] else [])


def _open_dark(game: Game, stage: Any, cards: list[Card]) -> Told:
    before = 2 * game.rules["dark_cost"] + 1
    if before >= game.rules["win_fame"]:
        raise LookupError(before)
    stage.set("fame", before)
    stage.put("hand", *(card.id for card in cards))
    _open(stage, cards)
    return {"opened": cards, "fame_before": before, "fame_after": _fame_moved(stage, before, -game.rules["dark_cost"])}


def block_example(game: Game, new: Staging) -> Told | None:
    """With two different cards where there are such, since that is easier to follow."""
    pairs = [(card, blocker) for card in game.decks["talents"].printed for blocker in blockers_of(card, game)]
    return _first(game, new, _block, sorted(pairs, key=lambda pair: pair[0].id == pair[1].id))


def _block(game: Game, stage: Any, pair: tuple[Card, Card]) -> Told:
    attacker, blocker = pair
    stage.put("hand", attacker.id)
    others = [card.id for card in game.decks["talents"].printed for _ in range(card.count - 2)]
    stage.put("hand", blocker.id, *others[: hand_limit(game, game.rules["start_fame"]) - 1], seat=1)
    before = len(stage.cards("hand", 1))
    stage.begin()
    stage.play(attacker.id, effect="*")
    if stage.moves(1):
        stage.play(1)
    stage.play(blocker.id, effect="*")
    ability = next((one["name"] for one in abilities_of(attacker.fields) if one["aimed"]), None) or attacker.name
    return {
        "attacker": attacker, "ability": ability, "blocker": blocker,
        "hand_before": before, "hand_after": len(stage.cards("hand", 1)),
    }  # fmt: skip


def crown_example(game: Game, new: Staging) -> Told | None:
    quests = sorted(_fame_quests(game), key=lambda quest: quest.fields["reward"]["fame"])
    return _first(game, new, _overtake, quests if game.decks["crown"].printed else [])


def _overtake(game: Game, stage: Any, quest: Card) -> Told:
    """Seat 1 holds the crown with just enough fame. Seat 0 comes from behind and passes it."""
    held = game.rules["crown_fame"]
    stage.set("fame", held - 1, held)
    stage.put("throne", game.decks["crown"].printed[0].id, seat=1)
    stage.put("quests", quest.id)
    stage.put("open", *(card.id for card in _needed(game, quest)))
    stage.begin()
    stage.play(quest.id)
    if held < 1 or not stage.cards("throne"):
        raise LookupError(quest.id)
    after = _fame_moved(stage, held - 1, quest.fields["reward"]["fame"])
    return {"quest": quest, "holder_fame": held, "fame_before": held - 1, "fame_after": after}


EXAMPLES = {"quest": quest_example, "dark": dark_example, "block": block_example, "crown": crown_example}
