"""What things are worth to `greedy`, in fame. Everything here is read from cards that lie face up."""

from typing import Final

from kitgen.games.joseon.position import Clan, Position
from kitgen.games.joseon.tables import Quest

WIN: Final = 100.0
TREASURE: Final = 1.2
STOCK: Final = 0.22  # an open card that no open quest wants yet
HAND_CARD: Final = 0.15  # hands are refilled for nothing
# The share of a quest's reward that a clan can count on, by how many cards it still lacks.
_NEARNESS: Final[tuple[float, ...]] = (0.8, 0.35, 0.15, 0.06, 0.02)


def prize(at: Position, clan: Clan, quest: Quest) -> float:
    if clan.fame + quest.fame >= at.tables.win_fame:
        return quest.fame + 4.0
    return quest.fame + (TREASURE * quest.treasures if at.treasure_deck or at.treasure_discards else 0.0)


def nearness(lacking: int) -> float:
    return _NEARNESS[max(lacking, 0)] if lacking < len(_NEARNESS) else 0.0


class Outlook:
    """How near one clan is to each open quest."""

    __slots__ = ("at", "clan", "goals", "ready", "wanted")

    def __init__(self, at: Position, clan: Clan) -> None:
        self.at, self.clan = at, clan
        self.goals: list[tuple[Quest, int, int, float]] = []  # the bits lacking, how many after wild cards, the prize
        self.wanted = 0
        self.ready = 0  # quests that it could do now
        for index in at.quests:
            quest = at.tables.quests[index]
            lacking = quest.mask & ~clan.mask
            short = lacking.bit_count() + quest.wild_heads - clan.wilds
            if lacking & quest.rigid:
                short = max(short, (lacking & quest.rigid).bit_count())
            self.goals.append((quest, lacking, short, prize(at, clan, quest)))
            self.wanted |= lacking
            self.ready += short <= 0

    def gain(self, job: int, copies: int = 1, wilds: int = 0) -> float:
        """From `copies` more open cards of `job`, and `wilds` wild ones with them."""
        tables = self.at.tables
        if tables.wild[job]:
            copies, wilds = 0, wilds + copies
        field, total = tables.field[job], 0.0
        if wilds or self.wanted & field:
            for _, lacking, short, worth in self.goals:
                met = min(copies, (lacking & field).bit_count()) + wilds
                if met and short > 0:
                    total += worth * (nearness(short - met) - nearness(short))
        return total

    def completes(self, job: int, copies: int = 1, wilds: int = 0) -> bool:
        """Whether those cards would make one more quest possible."""
        tables = self.at.tables
        if tables.wild[job]:
            copies, wilds = 0, wilds + copies
        field = tables.field[job]
        return any(
            0 < short <= min(copies, (lacking & field).bit_count()) + wilds for _, lacking, short, _ in self.goals
        )

    def loss(self, job: int) -> float:
        """From one open card of `job` fewer."""
        tables, held = self.at.tables, self.clan.open[job]
        wild = tables.wild[job]
        bit = tables.bits[job][held - 1] if held <= len(tables.bits[job]) else 0
        total = 2 * STOCK if wild else STOCK / held
        for quest, _, short, worth in self.goals:
            if wild or quest.mask & bit:
                total += worth * (nearness(short) - nearness(short + 1))
        return total


def threat(at: Position, rival: Clan) -> float:
    """What one fame of harm to `rival` is worth. It is shared with the other rivals, who pay nothing for it."""
    return (0.55 + 0.6 * rival.fame / at.tables.win_fame) / (0.2 + 0.8 * (at.tables.players - 1))


def treasure_worth(at: Position, treasure: int) -> float:
    tables = at.tables
    return (
        0.1
        + tables.held_fame[treasure]
        + 0.6 * tables.held_limit[treasure]
        + 0.7 * bool(tables.treasure_uses[treasure])
    )
