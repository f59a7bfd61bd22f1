"""What quests and abilities do to a position. Whose decision comes next is play.py's business."""

from kitgen.games.joseon.codes import FROM_HAND, FROM_TREASURES, KIND, PICK_HAND, SHIFT
from kitgen.games.joseon.position import Changed, Clan, Position
from kitgen.games.joseon.tables import Use


def pay_head(at: Position, job: int) -> None:
    printed = at.discard_open(at.clans[at.actor], job)
    if at.log is not None:
        at.note("used", at.actor, at.tables.talents[printed].key)


def pay_needs(at: Position, quest: int) -> None:
    """Wild cards make up only what the named jobs can't: keeping one is never worse."""
    counts, lacking = at.clans[at.actor].open, 0
    for job, number in at.tables.quests[quest].needs:
        for _ in range(number):
            if counts[job]:
                pay_head(at, job)
            else:
                lacking += 1
    for wild in at.tables.wilds:
        while lacking and counts[wild]:
            pay_head(at, wild)
            lacking -= 1


def reward(at: Position, index: int) -> None:
    clan, quest = at.clans[at.actor], at.tables.quests[index]
    clan.fame += quest.fame
    for _ in range(quest.treasures):
        if at.stock(at.treasure_deck, at.treasure_discards):
            treasure = at.treasure_deck.pop()
            at.give_treasure(clan, treasure)
            at.note("drawn", at.actor, at.tables.treasures[treasure].key)
            if at.tables.held_fame[treasure] or at.tables.held_limit[treasure]:  # it works by being held
                at.note("used", at.actor, at.tables.treasures[treasure].key)
    if at.log is not None:
        at.note("used", at.actor, at.tables.quest_cards[index].key)
    at.discard_quest(index)
    at.turn_up_quests()


def discard_played(at: Position, seat: int, job: int) -> None:
    at.clans[seat].hand.remove(job)
    at.discards.append(job)
    if at.log is not None:
        at.note("used", seat, at.tables.talents[job].key)


def play_card(at: Position, use: Use) -> None:
    """Moves the card or cards that set off `use` to where they go."""
    if use.official:
        _play_official(at, use)
    elif use.source == FROM_TREASURES:
        at.note("used", at.actor, at.tables.treasures[use.card].key)
        if use.effect != "change-job":  # that one stays until there is a card to lay it on
            at.remove_treasure(at.clans[at.actor], use.card)
            at.treasure_discards.append(use.card)
    elif use.effect == "spend-for-fame":
        hand = at.clans[at.actor].hand
        for _ in range(use.cards):
            discard_played(at, at.actor, next(job for job in (use.owner, *at.tables.wilds) if job in hand))
    else:
        discard_played(at, at.actor, use.card)


def _play_official(at: Position, use: Use) -> None:
    clan = at.clans[at.actor]
    at.note("used", at.actor, at.tables.talents[use.card].key)
    if use.source == FROM_HAND:
        clan.hand.remove(use.card)
        if at.tables.spend_officials:
            at.discards.append(use.card)
        else:
            at.lay(clan, use.card)
    elif at.tables.spend_officials:
        at.discard_open(clan, use.card)


def resolve(at: Position, use: Use) -> bool:
    """Carries out an ability that leaves nothing to choose. Returns False for any other."""
    effect, clan = use.effect, at.clans[at.actor]
    if effect in ("take-hand", "reveal-hand", "discard-hand"):
        _raid_hand(at, use, clan)
    elif effect == "lose-fame":
        at.clans[at.subject].lose_fame(use.fame)
    elif effect == "take-fame":
        clan.fame += at.clans[at.subject].lose_fame(use.fame)
    elif effect in ("spend-for-fame", "gain-fame"):
        clan.fame += use.fame
    elif effect == "draw":
        at.draw(at.actor, use.cards)
    elif effect == "extra-action":
        at.actions += use.cards
    else:
        return False
    return True


def _raid_hand(at: Position, use: Use, clan: Clan) -> None:
    target = at.clans[at.subject]
    for _ in range(min(use.cards, len(target.hand))):
        job = at.pick_blind(target)
        if use.effect == "take-hand":
            clan.hand.append(job)
        elif use.effect == "reveal-hand":
            at.lay_at_cost(at.subject, job)
        else:
            at.discards.append(job)


def pick(at: Position, use: Use, move: int) -> None:
    """One of the choices that `use` leaves to its player."""
    effect, clan, chosen = use.effect, at.clans[at.actor], move >> SHIFT
    if effect == "take-open":
        changed = at.lift(at.clans[at.subject], chosen)
        at.lay(clan, chosen)
        if changed is not None:
            clan.changed += (changed,)
    elif move & KIND == PICK_HAND:
        at.discards.append(at.pick_blind(at.clans[at.subject]))
    elif effect == "discard-any":
        at.discard_open(at.clans[at.subject], chosen)
    elif effect == "take-treasure":
        at.remove_treasure(at.clans[at.subject], chosen)
        at.give_treasure(clan, chosen)
    elif effect == "search":
        at.deck.remove(chosen)
        at.lay_at_cost(at.actor, chosen)
        at.note("drawn", at.actor, at.tables.talents[chosen].key)
    elif effect == "change-job":
        _change_job(at, clan, chosen, use)
    else:
        for other in at.tables.rivals[at.actor]:
            for _ in range(at.clans[other].open[chosen]):
                at.discard_open(at.clans[other], chosen)


def _change_job(at: Position, clan: Clan, job: int, use: Use) -> None:
    before = at.lift(clan, job) or Changed(job, job, ())
    at.remove_treasure(clan, use.card)
    at.lay(clan, use.job)
    clan.changed += (Changed(use.job, before.printed, (*before.markers, use.card)),)
