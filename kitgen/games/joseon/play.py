"""The course of a turn: each move leads to the next decision. A step with only one way on is taken unasked."""

from kitgen.games.joseon import effects, options
from kitgen.games.joseon.codes import (
    ACTING,
    AIMING,
    ALLOW,
    BLOCK,
    BLOCKING,
    BUYING,
    CROWNING,
    DONE,
    FROM_TREASURES,
    HANDS,
    KIND,
    NOBODY,
    OPEN,
    OPENING,
    PASS,
    PAYING,
    PICKING,
    QUEST,
    SHIFT,
    SIDE,
    TARGET,
    USE,
)  # fmt: skip
from kitgen.games.joseon.position import Position
from kitgen.games.joseon.tables import Use
from kitgen.rules import OVER, Event


def apply_move(at: Position, move: int) -> None:
    at.options = None
    kind, subject = move & KIND, move >> SHIFT
    if kind == OPEN:
        _open(at, subject)
    elif kind == USE:
        _use(at, at.tables.uses[subject])
    elif kind == DONE:
        _settle(at)
    elif at.use is not None:
        _go_on(at, at.use, move)
    elif kind == QUEST:
        _spend_action(at)
        effects.pay_needs(at, subject)
        effects.reward(at, subject)
        _settle(at)
    elif kind == PASS:
        at.actions = 0
        _settle(at)
    elif kind == SIDE:
        _choose_side(at, subject)
    else:
        _buy(at, subject)


def _spend_action(at: Position) -> None:
    at.actions -= 1
    at.acted = True


def _open(at: Position, job: int) -> None:
    seat, tables = at.actor, at.tables
    clan = at.clans[seat]
    hand = clan.hand
    if at.step == ACTING:
        at.actions, at.acted, at.subject = at.actions - 1, True, job
    hand.remove(job)
    at.lay(clan, job)
    if tables.dark[job]:
        at.pay_for_dark(seat)
    if not tables.opens_with[at.subject].isdisjoint(hand) or (hand and tables.always_asked[seat]):
        at.step = OPENING
    else:
        _settle(at)


def _use(at: Position, use: Use) -> None:
    if use.source != FROM_TREASURES:
        _spend_action(at)
    at.use = use
    effects.play_card(at, use)
    if not use.aimed:
        _take_effect(at, use)
        return
    targets = options.target_moves(at, at.actor, use.acts_on)
    if len(targets) == 1:
        _attack(at, use, targets[0] >> SHIFT)
    else:
        at.step, at.options = AIMING, targets


def _go_on(at: Position, use: Use, move: int) -> None:
    """A further step of the ability in hand."""
    kind, subject = move & KIND, move >> SHIFT
    if kind == TARGET:
        _attack(at, use, subject)
    elif kind == ALLOW:
        at.to_move = at.actor
        _take_effect(at, use)
    elif kind == BLOCK:
        effects.discard_played(at, at.subject, subject)
        _settle(at)
    elif kind == QUEST:
        at.subject, at.left = subject, at.tables.quests[subject].heads
        _ask_payment(at, use)
    elif at.step == PAYING:
        effects.pay_head(at, subject)
        at.left -= 1
        _ask_payment(at, use)
    else:
        effects.pick(at, use, move)
        at.left -= 1
        _ask_pick(at, use)


def _attack(at: Position, use: Use, target: int) -> None:
    at.subject = target
    if use.blockers and at.clans[target].hand:
        answers = options.block_moves(at, use)
        if len(answers) > 1 or at.tables.always_asked[target]:
            at.step, at.to_move, at.options = BLOCKING, target, answers
            return
    _take_effect(at, use)


def _take_effect(at: Position, use: Use) -> None:
    if effects.resolve(at, use):
        _settle(at)
    else:
        at.left = use.cards
        _ask_pick(at, use)


def _ask_pick(at: Position, use: Use) -> None:
    searching = use.effect == "search"
    while at.left:
        if searching:
            at.stock(at.deck, at.discards)
        moves = options.pick_moves(at, use)
        if len(moves) > 1:
            at.step, at.options = PICKING, moves
            return
        if not moves:
            break
        if use.effect == "any-quest":
            _go_on(at, use, moves[0])
            return
        effects.pick(at, use, moves[0])
        at.left -= 1
    if searching:
        at.shuffle(at.deck)
    _settle(at)


def _ask_payment(at: Position, use: Use) -> None:
    while at.left:
        moves = options.paying_moves(at, use)
        if len(moves) > 1 and sum(options.spare_heads(at, use)) > at.left:
            at.step, at.options = PAYING, moves
            return
        effects.pay_head(at, moves[0] >> SHIFT)
        at.left -= 1
    effects.reward(at, at.subject)
    _settle(at)


def _settle(at: Position) -> None:
    """An action or a treasure has fully resolved: look for a winner, then for a new holder of the crown."""
    at.use = None
    tables = at.tables
    if at.clans[at.actor].fame >= tables.win_fame:  # nobody gains fame in another's turn
        at.winner = at.actor
        _finish(at)
        return
    best, leader = tables.crown_fame - 1, NOBODY
    for clan in at.clans:
        if clan.fame >= best:
            leader = at.clans.index(clan) if clan.fame > best else NOBODY
            best = clan.fame
    if leader == NOBODY or leader == at.holder or not tables.sides:
        _resume(at)
        return
    at.holder, at.side = leader, NOBODY
    if len(tables.sides) == 1:
        _choose_side(at, 0)
    else:
        at.step, at.to_move = CROWNING, leader


def _choose_side(at: Position, side: int) -> None:
    at.side, at.left = side, at.tables.sides[side].buys
    at.note("chose", at.holder, at.tables.sides[side].id)
    _buy(at, NOBODY)


def _buy(at: Position, seller: int) -> None:
    """Takes a card from `seller`, if one is named, and goes on until there is a choice of whom to take from."""
    while at.left:
        if seller == NOBODY:
            moves = options.target_moves(at, at.holder, HANDS)
            if not moves:
                break
            if len(moves) > 1 and sum(len(at.clans[move >> SHIFT].hand) for move in moves) > at.left:
                at.step, at.to_move, at.options = BUYING, at.holder, moves
                return
            seller = moves[0] >> SHIFT
        at.lay(at.clans[at.holder], at.pick_blind(at.clans[seller]))
        at.left -= 1
        seller = NOBODY
    _resume(at)


def _resume(at: Position) -> None:
    """On to the actor's next action, or else the next turn."""
    at.step = ACTING
    seat = at.actor
    if at.actions:
        at.to_move = seat
        return
    tables, clan = at.tables, at.clans[seat]
    at.draw(seat, tables.hand_limit[clan.fame] + clan.held_limit - len(clan.hand))
    if at.acted:
        at.passes = at.replaced = 0
    else:
        at.passes += 1
        if at.passes == tables.players and not _replace_quests(at):
            _finish(at)
            return
    at.turns += 1
    at.actor = at.to_move = (seat + 1) % tables.players
    at.actions, at.acted, at.paid = 1, False, 0


def _replace_quests(at: Position) -> bool:
    """After a whole round of passes. Returns False once that has gone through the whole quest deck."""
    if at.log is not None:
        at.log.append(Event("jam", at.turns))
    at.passes = 0
    at.replaced += len(at.quests)
    if at.replaced >= len(at.tables.quest_deck):
        return False
    for quest in at.quests[:]:
        at.discard_quest(quest)
    at.turn_up_quests()
    return True


def _finish(at: Position) -> None:
    at.turns += 1
    at.step, at.to_move, at.options = ACTING, OVER, []
