"""A position in words: its piles, its moves, and why it doesn't end."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from kitgen.games.joseon import codes
from kitgen.games.joseon.codes import KIND, NOBODY, SHIFT
from kitgen.games.joseon.options import target_moves
from kitgen.games.joseon.position import Clan, Position
from kitgen.games.joseon.supply import can_be_met
from kitgen.games.joseon.tables import Use
from kitgen.rules import Card, Message, Pile, Words


def _say(name: str, /, **values: object) -> Message:
    return Message(f"joseon.{name}", values)


def _pile(
    name: Words,
    owner: int | None,
    deck: tuple[Card, ...],
    cards: Iterable[int],
    seen_by: Literal["all", "owner", "nobody"],
) -> Pile:
    return Pile(name, owner, [deck[card].key for card in cards], seen_by)


def piles(at: Position) -> list[Pile]:
    tables, decks = at.tables, at.tables.game.decks
    laid = [_pile(_say("open-quests"), None, tables.quest_cards, at.quests, "all")]
    for deck, cards, discards in (
        (decks["talents"], at.deck, at.discards),
        (decks["quests"], at.quest_deck, at.quest_discards),
        (decks["treasures"], at.treasure_deck, at.treasure_discards),
    ):
        laid.append(_pile(_say("deck", deck=deck.name), None, deck.cards, cards, "nobody"))
        laid.append(_pile(_say("discards", deck=deck.name), None, deck.cards, discards, "all"))
    for seat, clan in enumerate(at.clans):
        laid += _clan_piles(at, seat, clan)
    dealt = ("talents", "quests", "treasures")
    spare = {name: _keys(deck.cards) for name, deck in decks.items() if name not in dealt}
    if tables.sides:
        name = decks["crown"].name if at.side == NOBODY else tables.sides[at.side].name
        laid.append(Pile(name, None if at.holder == NOBODY else at.holder, [spare["crown"].pop(0)], "all"))
    for seat, clan in enumerate(at.clans[: len(spare["boards"])]):
        laid.append(Pile(_say("board", fame=clan.fame), seat, [spare["boards"].pop(0)], "all"))
    laid.append(Pile(_say("box"), None, [key for keys in spare.values() for key in keys], "all"))
    return laid


def glance(at: Position) -> list[Pile | tuple[int | None, Words]]:
    tables, talents = at.tables, at.tables.game.decks["talents"].name
    shown: list[Pile | tuple[int | None, Words]] = [(None, _quest(at, quest)) for quest in at.quests]
    shown.append(_pile(_say("deck", deck=talents), None, tables.talents, at.deck, "nobody"))
    shown.append(_pile(_say("discards", deck=talents), None, tables.talents, at.discards, "all"))
    for seat, clan in enumerate(at.clans):
        limit = tables.hand_limit[min(clan.fame, tables.win_fame - 1)] + clan.held_limit
        shown.append((seat, _say("standing", fame=clan.fame, win=tables.win_fame, limit=limit)))
        if seat == at.holder and at.side != NOBODY:
            shown.append((seat, _say("crowned", side=tables.sides[at.side].name)))
        shown += _clan_piles(at, seat, clan)
    return shown


def _quest(at: Position, quest: int) -> Words:
    card, jobs = at.tables.quest_cards[quest], {job.id: job.name for job in at.tables.talents}
    needs = [_say("need", job=jobs.get(job, job), count=count) for job, count in card.fields.get("needs", {}).items()]
    rewards = [_say(f"reward-{kind}", count=count) for kind, count in card.fields.get("reward", {}).items() if count]
    return _say("quest-terms", quest=card.name, needs=needs, rewards=rewards)


def _keys(cards: tuple[Card, ...]) -> list[str]:
    return [card.key for card in cards for _ in range(card.count)]


def _clan_piles(at: Position, seat: int, clan: Clan) -> list[Pile]:
    talents, treasures = at.tables.talents, at.tables.treasures
    unchanged = Counter(dict(enumerate(clan.open))) - Counter(changed.job for changed in clan.changed)
    laid = [
        _pile(_say("hand"), seat, talents, sorted(clan.hand), "owner"),
        _pile(_say("open-cards"), seat, talents, unchanged.elements(), "all"),
        _pile(_say("treasures"), seat, treasures, clan.treasures, "all"),
    ]
    for changed in clan.changed:
        cards = [talents[changed.printed].key, *(treasures[marker].key for marker in changed.markers)]
        laid.append(Pile(_say("changed", job=talents[changed.job].name), seat, cards, "all"))
    return laid


_PLAIN_MOVES = {codes.DONE: "done", codes.ALLOW: "allow", codes.PASS: "pass", codes.PICK_HAND: "pick-hand"}


def describe(at: Position, move: int) -> Words:
    tables, kind, subject = at.tables, move & KIND, move >> SHIFT
    if kind in _PLAIN_MOVES:
        return _say(_PLAIN_MOVES[kind])
    if kind == codes.USE:
        return _describe_use(at, tables.uses[subject])
    if kind == codes.QUEST:
        return _say("quest", quest=tables.quest_cards[subject].name)
    if kind == codes.TARGET:
        return _say("buy" if at.step == codes.BUYING else "target", seat=subject + 1)
    if kind == codes.SIDE:
        return _say("side", side=tables.sides[subject].name)
    if kind == codes.PICK_TREASURE:
        return _say("pick-treasure", card=tables.treasures[subject].name)
    card = tables.talents[subject].name
    if kind != codes.PICK:
        return _say("open" if kind == codes.OPEN else "block", card=card)
    assert at.use is not None
    if at.use.effect == "change-job":
        return _say("pick-change-job", card=card, job=tables.talents[at.use.job].name)
    return _say(f"pick-{at.use.effect}", card=card)


def announce(at: Position, move: int) -> Words:
    """Every move is made in the open. Where only one seat can be aimed at, no later move names it."""
    said = describe(at, move)
    if move & KIND == codes.USE and (use := at.tables.uses[move >> SHIFT]).aimed:
        targets = target_moves(at, at.actor, use.acts_on)
        if len(targets) == 1:
            return _say("aimed", move=said, seat=(targets[0] >> SHIFT) + 1)
    return said


def _describe_use(at: Position, use: Use) -> Words:
    if use.source == codes.FROM_TREASURES:
        return _say("use-treasure", card=use.name)
    name = "use-open" if use.source == codes.FROM_OPEN else "use"
    return _say(name, card=at.tables.talents[use.card].name, ability=use.name)


def why_stuck(at: Position) -> Words:
    tables = at.tables
    if not any(can_be_met(tables.quest_cards[quest], tables.game) for quest in at.quests):
        return _say("stuck-quests")
    if not at.deck and not at.discards:
        return _say("stuck-deck")
    if not any(quest.fame for quest in tables.quests):
        return _say("stuck-rewards")
    return _say("stuck-fame", fame=tables.win_fame)
