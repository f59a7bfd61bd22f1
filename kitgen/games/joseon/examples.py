"""The rulebook's worked examples. Each finds cards that suit it, plays them, and reports what the engine did."""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from kitgen.games.joseon import codes, schema
from kitgen.games.joseon.schema import COMMON, DARK
from kitgen.games.joseon.stage import Stage, StagingError
from kitgen.rules import Card, Game

Told: TypeAlias = dict[str, Any]
Subject = TypeVar("Subject")


def _first(game: Game, tell: Callable[[Game, Subject], Told], subjects: Iterable[Subject]) -> Told | None:
    for subject in subjects:
        try:
            return tell(game, subject)
        except StagingError:
            continue
    return None


def _talent(game: Game, job: str) -> Card:
    return next(card for card in game.decks["talents"].cards if card.id == job)


def _needed(game: Game, quest: Card) -> list[Card]:
    return [_talent(game, job) for job, number in quest.fields.get("needs", {}).items() for _ in range(number)]


def _fame_quests(game: Game) -> list[Card]:
    """Small enough to picture, and paying in fame alone."""
    return [
        quest
        for quest in game.decks["quests"].printed
        if 2 <= len(_needed(game, quest)) <= 4
        and quest.fields.get("reward", {}).get("fame")
        and not quest.fields["reward"].get("treasure")
    ]


def quest_example(game: Game) -> Told | None:
    return _first(game, _open_then_do, _fame_quests(game))


def _open_then_do(game: Game, quest: Card) -> Told:
    """The last job that the quest needs is opened, with a wild card if there is one. A turn later it is done."""
    needed = _needed(game, quest)
    already = [card for card in needed if card.id != needed[-1].id]
    opened = needed[len(already) :]
    commons = (card for card in game.decks["talents"].printed if card.fields["group"] == COMMON)
    wild = next((card for card in commons if schema.has_effect(card, "wild")), None) if len(opened) > 1 else None
    if needed[-1].fields["group"] != COMMON or wild in needed:
        raise StagingError(quest.id)
    opened[-1] = wild or opened[-1]
    stage = Stage(game)
    stage.post(quest.id)
    stage.lay(0, *(card.id for card in already))
    stage.give(0, *(card.id for card in opened))
    before = stage.fame(0)
    stage.open(*(card.id for card in opened))
    stage.play(codes.PASS)
    held = len(stage.state.clans[0].hand)
    stage.do_quest(quest.id)
    if stage.state.to_move != 1:  # it won, or took the crown: too much for a first example
        raise StagingError(quest.id)
    hand = len(stage.state.clans[0].hand)
    return {
        "quest": quest, "already": already, "opened": opened, "job": needed[-1], "wild": wild,
        "fame_before": before, "fame_after": stage.fame(0), "hand": hand, "drawn": hand - held,
    }  # fmt: skip


def dark_example(game: Game) -> Told | None:
    dark = [card for card in game.decks["talents"].printed if card.fields["group"] == DARK]
    return _first(game, _open_dark, [dark[:2]] if len(dark) > 1 and game.rules["dark_cost"] else [])


def _open_dark(game: Game, cards: list[Card]) -> Told:
    stage, before = Stage(game), 2 * game.rules["dark_cost"] + 1
    if before >= game.rules["win_fame"]:
        raise StagingError(before)
    stage.set_fame(before)
    stage.give(0, *(card.id for card in cards))
    stage.open(*(card.id for card in cards))
    return {"opened": cards, "fame_before": before, "fame_after": stage.fame(0)}


def block_example(game: Game) -> Told | None:
    """With two different cards where there are such, since that is easier to follow."""
    pairs = [(card, blocker) for card in game.decks["talents"].printed for blocker in schema.blockers_of(card, game)]
    return _first(game, _block, sorted(pairs, key=lambda pair: pair[0].id == pair[1].id))


def _block(game: Game, pair: tuple[Card, Card]) -> Told:
    attacker, blocker = pair
    stage = Stage(game)
    stage.give(0, attacker.id)
    stage.give(1, blocker.id)
    defender = stage.state.clans[1]
    stage.state.draw(1, stage.tables.hand_limit[min(defender.fame, stage.tables.win_fame - 1)] - 1)
    before = len(defender.hand)
    stage.use(attacker.id)
    use = stage.state.use
    if use is None:
        raise StagingError(attacker.id)
    stage.play(codes.BLOCK, stage.tables.job_of[blocker.id])
    return {
        "attacker": attacker, "ability": use.name, "blocker": blocker,
        "hand_before": before, "hand_after": len(defender.hand),
    }  # fmt: skip


def crown_example(game: Game) -> Told | None:
    quests = sorted(_fame_quests(game), key=lambda quest: quest.fields["reward"]["fame"])
    return _first(game, _overtake, quests if game.decks["crown"].printed else [])


def _overtake(game: Game, quest: Card) -> Told:
    """Seat 1 holds the crown with just enough fame. Seat 0 comes from behind and passes it."""
    held = game.rules["crown_fame"]
    stage = Stage(game)
    stage.set_fame(held - 1, held)
    stage.state.holder, stage.state.side = 1, 0
    stage.post(quest.id)
    stage.lay(0, *(card.id for card in _needed(game, quest)))
    stage.do_quest(quest.id)
    if held < 1 or stage.state.holder != 0:
        raise StagingError(quest.id)
    return {"quest": quest, "holder_fame": held, "fame_before": held - 1, "fame_after": stage.fame(0)}


EXAMPLES = {"quest": quest_example, "dark": dark_example, "block": block_example, "crown": crown_example}
