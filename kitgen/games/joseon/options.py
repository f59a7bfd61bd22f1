"""The legal moves of a position."""

from kitgen.games.joseon.codes import (
    ACTING,
    AIMING,
    ALLOW,
    ALWAYS,
    BLOCK,
    BLOCKING,
    BUYING,
    CROWNING,
    DECK,
    DONE,
    FAME,
    FROM_OPEN,
    HANDS,
    OPEN,
    OPENING,
    OPENS,
    PASS,
    PAYING,
    PICK,
    PICK_HAND,
    PICK_TREASURE,
    QUEST,
    SHIFT,
    SIDE,
    TARGET,
    TREASURES,
)  # fmt: skip
from kitgen.games.joseon.position import Clan, Position
from kitgen.games.joseon.tables import Use


def _step_moves(at: Position) -> list[int]:
    step = at.step
    if step == OPENING:
        return opening_moves(at)
    if step == CROWNING:
        return [side << SHIFT | SIDE for side in range(len(at.tables.sides))]
    if step == BUYING:
        return target_moves(at, at.holder, HANDS)
    use = at.use
    assert use is not None
    if step == AIMING:
        return target_moves(at, at.actor, use.acts_on)
    if step == BLOCKING:
        return block_moves(at, use)
    return paying_moves(at, use) if step == PAYING else pick_moves(at, use)


def legal_moves(at: Position) -> list[int]:  # noqa: C901  # one piece, because calls would slow every game
    if at.options is not None:
        return at.options
    if at.step != ACTING:
        return _step_moves(at)
    tables, seat, clans = at.tables, at.actor, at.clans
    clan = clans[seat]
    chances = ALWAYS | DECK if at.deck or at.discards else ALWAYS
    for other in tables.rivals[seat]:  # `exposure` of them all
        rival = clans[other]
        if rival.hand:
            chances |= HANDS
        if rival.mask:
            chances |= OPENS
        if rival.fame > rival.held_fame:
            chances |= FAME
        if rival.treasures:
            chances |= TREASURES
    moves: list[int] = []
    menu, special = tables.menu, tables.special
    for job in set(clan.hand):
        moves += menu[job][chances]
        if special[job]:
            for use in special[job]:
                if _can_use(at, clan, use, chances):
                    moves.append(use.move)
    if clan.mask:
        absent, wilds = ~clan.mask, clan.wilds
        for index in at.quests:
            quest = tables.quests[index]
            lacking = quest.mask & absent
            if lacking.bit_count() + quest.wild_heads <= wilds and not lacking & quest.rigid:
                move = index << SHIFT | QUEST
                if move not in moves:
                    moves.append(move)
    if at.holder == seat and tables.sides[at.side].rules_officials:
        _add_officials(at, clan, chances, moves)
    if not moves:
        moves.append(PASS)
    if clan.treasures:
        _add_treasures(at, clan, chances, moves)
    return moves


def _add_officials(at: Position, clan: Clan, chances: int, moves: list[int]) -> None:
    for use in at.tables.hand_officials:
        if use.card in clan.hand and _can_use(at, clan, use, chances):
            moves.append(use.move)
    for use in at.tables.open_officials:
        if clan.open[use.card] and _can_use(at, clan, use, chances):
            moves.append(use.move)


def _add_treasures(at: Position, clan: Clan, chances: int, moves: list[int]) -> None:
    for treasure in clan.treasures:
        for use in at.tables.treasure_uses[treasure]:
            if use.move not in moves and _can_use(at, clan, use, chances):
                moves.append(use.move)


def _can_use(at: Position, clan: Clan, use: Use, chances: int) -> bool:
    effect = use.effect
    if clan.fame < use.needs_fame:
        return False
    if effect == "spend-for-fame":
        held = clan.hand.count(use.owner)
        if held and use.card != use.owner:
            return False  # the same set is offered once, under the job itself
        for wild in at.tables.wilds:
            if wild != use.owner:
                held += clan.hand.count(wild)
        return held >= use.cards
    if effect == "change-job":
        return bool(clan.mask & ~at.tables.field[use.job])
    if effect == "any-quest":
        return bool(bribable_quests(at, sum(clan.open) - (use.source == FROM_OPEN)))
    return bool(use.acts_on & chances)


def bribable_quests(at: Position, heads: int) -> list[int]:
    return [quest for quest in dict.fromkeys(at.quests) if 0 < at.tables.quests[quest].heads <= heads]


def exposure(clan: Clan) -> int:
    """What an attack on this clan could affect."""
    return (
        (HANDS if clan.hand else 0)
        | (OPENS if clan.mask else 0)
        | (FAME if clan.fame > clan.held_fame else 0)
        | (TREASURES if clan.treasures else 0)
    )


def opening_moves(at: Position) -> list[int]:
    moves = [DONE]
    for job in at.tables.opens_with[at.subject].intersection(at.clans[at.actor].hand):
        moves.append(job << SHIFT | OPEN)
    return moves


def target_moves(at: Position, seat: int, acts_on: int) -> list[int]:
    moves = []
    for other in at.tables.rivals[seat]:
        if exposure(at.clans[other]) & acts_on:
            moves.append(other << SHIFT | TARGET)
    return moves


def block_moves(at: Position, use: Use) -> list[int]:
    clan = at.clans[at.subject]
    moves = [ALLOW]
    for job, needs_fame in use.blockers.items():
        if job in clan.hand and clan.fame >= needs_fame:
            moves.append(job << SHIFT | BLOCK)
    return moves


def _jobs(counts: list[int]) -> list[int]:
    return [job << SHIFT | PICK for job, count in enumerate(counts) if count]


def spare_heads(at: Position, use: Use) -> list[int]:
    """The actor's open cards, without the official who is acting."""
    counts = at.clans[at.actor].open[:]
    if use.official and not at.tables.spend_officials:
        counts[use.card] -= 1
    return counts


def paying_moves(at: Position, use: Use) -> list[int]:
    return _jobs(spare_heads(at, use))


def pick_moves(at: Position, use: Use) -> list[int]:
    """Empty when the ability has run out of things to affect."""
    effect = use.effect
    if effect == "take-open":
        return _jobs(at.clans[at.subject].open)
    if effect == "discard-any":
        target = at.clans[at.subject]
        return [*_jobs(target.open), PICK_HAND] if target.hand else _jobs(target.open)
    if effect == "take-treasure":
        return [treasure << SHIFT | PICK_TREASURE for treasure in dict.fromkeys(at.clans[at.subject].treasures)]
    if effect == "search":
        return [job << SHIFT | PICK for job in sorted(set(at.deck))]
    if effect == "change-job":
        return [move for move in _jobs(at.clans[at.actor].open) if move >> SHIFT != use.job]
    if effect == "any-quest":
        return [quest << SHIFT | QUEST for quest in bribable_quests(at, sum(spare_heads(at, use)))]
    named = {move for other in at.tables.rivals[at.actor] for move in _jobs(at.clans[other].open)}
    return sorted(named)
