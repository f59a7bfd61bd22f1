"""Whether the talent deck holds what a quest needs."""

from kitgen.games.joseon.cards import OFFICIAL, is_wild
from kitgen.rules import Card, Game


def shortfalls(quest: Card, game: Game) -> list[tuple[Card, int]]:
    """Each job of which the quest needs more than there are, and how many it needs."""
    needs = quest.fields.get("needs", {})
    return [(job, needs[job.id]) for job in game.decks["talents"].cards if needs.get(job.id, 0) > job.count]


def can_be_met(quest: Card, game: Game) -> bool:
    """With wild cards, but with no bribe and no treasure."""
    needs, short = quest.fields.get("needs", {}), shortfalls(quest, game)
    if not needs or any(job.fields.get("group") == OFFICIAL or is_wild(job) for job, _ in short):
        return False
    wilds = sum(job.count - needs.get(job.id, 0) for job in game.decks["talents"].cards if is_wild(job))
    return sum(number - job.count for job, number in short) <= wilds
